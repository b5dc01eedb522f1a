// Goblins as they are drawn at a dozen pixels: a red body under one bold shape, in a colour of that kind's own.
import type { GoblinLook } from "../../server/protocol/index.ts";
import { GEAR_COLORS, goblinSquare } from "./goblins.ts";
import { BONE, INK, oval, type Painting, type Pen } from "./pen.ts";

export const SILHOUETTE_FRAMES = 2;
/** Laid over any skin, so that the horde is one mass and only its gear stands out. */
const EMBER = "rgb(206 44 16 / 0.6)";
const OUTLINE = 9;

function outlined(pen: Pen, path: string, color: string, ink = INK): void {
  pen.line(path, ink, OUTLINE);
  pen.flat(path, color);
}

/** In a crowd only the top of a goblin shows, so the gear is high. `beat` is -1 or 1 as it runs. */
const GEAR: Record<GoblinLook["figure"], (pen: Pen, color: string, beat: number) => void> = {
  runt: () => {},
  scout: (pen, color) => outlined(pen, "M-30 -84L34 -64L-30 -50L-14 -66z", color),
  warrior(pen, color) {
    outlined(pen, "M20 -34l8 -38l14 -10l-6 50z", "#b9a79c");
    outlined(pen, "M-22 -60Q-22 -80 0 -80T22 -60z" + oval(-14, -34, 22), color);
  },
  raider: (pen, color) => outlined(pen, "M-8 -84L24 -50H-26z", color),
  sapper(pen, color) {
    outlined(pen, oval(-12, -58, 22), color);
    pen.flat(oval(-19, -65, 8, 6), "#a9a6c0");
    pen.flat(oval(8, -79, 8), "#ffd23f");
  },
  chief: (pen, color) => outlined(pen, "M-28 -50l-6 -32l20 13l14 -16l14 16l20 -13l-6 32z", color),
  slinger(pen, color, beat) {
    pen.stick(oval(0, -66, 30, 13), color, 10);
    pen.flat(oval(beat * 30, -66, 10), BONE);
  },
  bomber(pen, color) {
    outlined(pen, "M-34 -50q-8 -15 0 -30q34 -6 68 0q8 15 0 30q-34 6 -68 0z", color);
    pen.line("M0 -80v30", BONE, 11);
  },
  shield(pen, color) {
    outlined(pen, "M-4 -74q22 -14 44 0v34q-2 24 -22 34q-20 -10 -22 -34z", color);
    pen.line("M18 -78v66M-2 -52h40", "#4a5468", 7);
  },
  shaman(pen, color) {
    outlined(pen, "M-14 -50L-42 -76L-14 -68L0 -86L14 -68L42 -76L14 -50z", color);
    pen.flat(oval(0, -48, 12), BONE);
  },
  flier: (pen, color, beat) =>
    outlined(pen, `M0 -48L68 ${-58 + beat * 18}L30 -14L0 -26L-30 -14L-68 ${-58 + beat * 18}z`, color),
};

export function silhouettePainting(
  { figure, color: skin }: GoblinLook,
  { frame = 0, airborne = false } = {},
): Painting {
  const beat = frame % 2 ? 1 : -1;
  const legs = `M-14 -22L${-10 - beat * 9} 0h12L0 -14L${2 + beat * 9} 0h12L14 -22z`;
  const head = "M-14 -58L-44 -70Q-36 -42 -16 -38H16Q36 -42 44 -70L14 -58z" + oval(0, -50, 21, 18);
  return goblinSquare(`silhouette ${figure} ${skin} ${frame}`, airborne, (pen) => {
    for (const [part, shade] of [
      [legs + oval(0, -26, 17, 16), "rgb(60 6 6 / 0.45)"],
      [head, "transparent"],
    ] as const) {
      outlined(pen, part, skin, "#3a0806");
      pen.flat(part, EMBER);
      pen.flat(part, shade);
    }
    pen.flat(oval(-3, -56, 13, 8), "rgb(255 170 80 / 0.5)");
    GEAR[figure](pen, GEAR_COLORS[figure], beat);
  });
}
