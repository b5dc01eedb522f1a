// What a breach, a chain of blasts and a boss's death look like on the map.
import type { Point } from "../../../server/protocol/index.ts";
import { PUFF } from "../../art/fire.ts";
import { PALETTE } from "../../art/palette.ts";
import { CROWN, GLOW, STAR, STONE_SHOT } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { pointAround } from "../../common/geometry.ts";
import type { Moment } from "../../common/moments.ts";
import { light, tint } from "../gl/material.ts";
import { type Effect, together } from "./effect-animations.ts";

const trueFromZoom = 10;
const easeOut = (age: number): number => 1 - (1 - age) ** 3;

function shockwave(at: Point, meters: number, color: string, durationMs: number): Effect {
  return {
    durationMs,
    draw: ({ shapes }, age) =>
      shapes.circle(at, meters * easeOut(age), {
        fill: light(color, 0.12 * (1 - age)),
        stroke: tint(color, 1 - age),
        width: 2 + 9 * (1 - age),
      }),
  };
}

/** Billows that roll outward and rise. */
function cloud(at: Moment, meters: number, color: string): Effect {
  return {
    durationMs: 2200,
    draw({ sprites }, age) {
      for (let puff = 0; puff < 12; puff++) {
        const { x, y } = pointAround(
          at,
          puff * 2.4,
          meters * easeOut(age) * (0.3 + 0.7 * randomAt(at.id, puff)),
        );
        sprites.add(PUFF, x, y, {
          scale: meters * (0.2 + 0.3 * age),
          lift: meters * 0.3 * age,
          turn: puff + age,
          tint: tint(color, 0.75 * (1 - age) ** 1.5),
        });
      }
    },
  };
}

/** Pieces that are thrown up, and come down all round. */
function debris(at: Moment, meters: number, color: string): Effect {
  return {
    durationMs: 1100,
    draw({ sprites }, age) {
      for (let piece = 0; piece < 22; piece++) {
        const [reach = 0, height = 0, size = 0] = [1, 2, 3].map(
          (salt) => 0.3 + 0.7 * randomAt(at.id, piece, salt),
        );
        const { x, y } = pointAround(at, piece * 2.4, meters * reach * age);
        sprites.add(STONE_SHOT, x, y, {
          scale: 1.8 * size,
          lift: 2.5 * meters * height * age * (1 - age),
          turn: piece + age * 9,
          tint: tint(color, Math.min(1, 6 * (1 - age))),
          trueFromZoom,
        });
      }
    },
  };
}

function glare({ x, y }: Point, meters: number, color: string): Effect {
  return {
    durationMs: 500,
    draw({ flashes }, age) {
      flashes?.add(GLOW, x, y, { scale: meters, tint: light(color, 0.8 * (1 - age)) });
      flashes?.add(STAR, x, y, { scale: meters * (0.5 + 0.5 * age), tint: light("#ffffff", (1 - age) ** 2) });
    },
  };
}

function tumblingCrown({ x, y }: Point): Effect {
  return {
    durationMs: 2600,
    draw: ({ sprites }, age) =>
      sprites.add(CROWN, x + 8 * age, y, {
        scale: 2.4,
        lift: 70 * age * (1 - age),
        turn: age * 14,
        tint: tint("#ffffff", Math.min(1, 8 * (1 - age))),
        trueFromZoom,
      }),
  };
}

export function effectOfMoment(moment: Moment): Effect {
  switch (moment.kind) {
    case "breach":
      return together(
        cloud(moment, 12, "#d8c6a6"),
        shockwave(moment, 20, PALETTE.bad, 800),
        debris(moment, 16, "#c9b08a"),
      );
    case "chain": {
      const meters = 8 + 5 * Math.log2(moment.blasts);
      return together(shockwave(moment, meters, PALETTE.fire, 700), debris(moment, meters * 0.7, "#7b4420"));
    }
    case "boss":
      return together(
        cloud(moment, 22, "#4a0d18"),
        shockwave(moment, 90, PALETTE.gold, 1800),
        shockwave(moment, 45, PALETTE.chalk, 1100),
        debris(moment, 30, "#f3e6c8"),
        glare(moment, 36, PALETTE.gold),
        tumblingCrown(moment),
      );
  }
}
