/** How things are drawn. Content picks from these, so a new goblin or tower needs no drawing code. */
import { z } from "zod";

const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#c8501e"')
  .describe("Its accent colour, as #rrggbb.");

const projectile = z
  .enum(["none", "arrow", "shell", "frost", "magic", "fire", "gust"])
  .describe("What flies when it attacks.");

export const goblinLook = z.strictObject({
  figure: z
    .enum([
      "scout",
      "warrior",
      "raider",
      "sapper",
      "chief",
      "runt",
      "slinger",
      "bomber",
      "shield",
      "shaman",
      "flier",
    ])
    .describe("The figure that is drawn."),
  color,
  scale: z
    .number()
    .min(0.5)
    .max(4)
    .describe("Drawn size; 1 is an ordinary goblin. Collision is not affected."),
});

export const structureLook = z.strictObject({
  shape: z
    .enum(["generator", "workshop", "shrine", "forge", "mortar", "arrow", "bombard", "frost", "fire", "gust"])
    .describe("The silhouette that is drawn."),
  color,
  projectile,
});

export const trapLook = z.strictObject({
  shape: z.enum(["tar", "spikes", "oil", "keg", "poison"]).describe("What is drawn on its cell."),
  color,
});

export const characterLook = z.strictObject({
  emblem: z.enum(["sword", "shield", "bow", "staff", "cross"]).describe("The emblem that is drawn."),
  color,
  projectile,
});

export type GoblinLook = z.infer<typeof goblinLook>;
export type StructureLook = z.infer<typeof structureLook>;
export type TrapLook = z.infer<typeof trapLook>;
export type CharacterLook = z.infer<typeof characterLook>;
