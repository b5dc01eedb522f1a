import type { Sprites } from "../gl/sprites.ts";

/** Takes paintings from back to front: a batch on the GPU, or a 2D canvas. */
export type SpriteSink = Pick<Sprites, "add">;
