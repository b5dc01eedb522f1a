// The Endgate is painted in decimetres: a paved circle, and the stones that are set around it.
import { oval, type Painting, RUNE } from "./pen.ts";

export const ENDGATE_DAIS: Painting = {
  key: "dais",
  bounds: [-80, -70, 80, 74],
  metersPerUnit: 0.1,
  pixelsPerUnit: 3.2,
  inkWidth: 0.8,
  paint(pen) {
    pen.shadow(2, 4, 78, 0.88);
    pen.solid(oval(0, 2, 60, 52), "#454c60");
    pen.flat(oval(0, 0, 59, 50), "#7f8aa0");
    for (let slab = 0; slab < 20; slab++) {
      const [x, y] = [Math.cos((slab * Math.PI) / 10), Math.sin((slab * Math.PI) / 10) * 0.85];
      pen.line(`M${x * 30} ${y * 30}L${x * 59} ${y * 59}`, "#454c60", 0.8);
    }
    pen.line(oval(0, 0, 48, 41), "#454c60", 0.8);
    pen.line(oval(0, 0, 33, 28), RUNE, 1.2);
    pen.solid(oval(0, 0, 27, 23), "#0b4f86", 0);
  },
};

/** Painted round, so that it can be turned. */
export const ENDGATE_WHIRL: Painting = {
  key: "whirl",
  bounds: [-28, -28, 28, 28],
  metersPerUnit: 0.1,
  pixelsPerUnit: 3,
  inkWidth: 1,
  paint(pen) {
    pen.glow(0, 0, 28, "#22b4f0");
    for (let arm = 0; arm < 5; arm++) {
      pen.placed({ turn: (arm * 2 * Math.PI) / 5 }, () =>
        pen.flat("M0 0q16 -10 12 -21q10 18 -12 21z", "#62e3f7c0"),
      );
    }
    pen.glow(0, 0, 8, "#c9fcff");
  },
};

export function standingStonePainting(variant: number): Painting {
  const height = 27 + variant * 3;
  return {
    key: `standing stone ${variant}`,
    bounds: [-12, -40, 20, 9],
    metersPerUnit: 0.1,
    pixelsPerUnit: 3.2,
    inkWidth: 0.9,
    paint(pen) {
      pen.shadow(5, 2, 14, 0.45);
      pen.solid(`M-6 2L-7 ${9 - height}l3 -8l7 ${variant - 2}l4 7L6 2q-6 3 -12 0z`, "#b9c3d2", 2);
      pen.glow(0, -height / 2, 8, "#123a5c", 0.7);
      const rune = ["v13m0 -13l3 3l-3 3", "v13m-3 -10l6 5", "l-3 5l3 4l3 -4l-3 -5m0 9v4"][variant];
      pen.line(`M-0.5 ${-height / 2 - 6}${rune}`, RUNE, 1.4);
    },
  };
}
