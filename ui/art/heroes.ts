import type { CharacterLook } from "../../server/protocol/index.ts";
import { DARK_WOOD, GOLD, INK, oval, type Painting, type Pen, STEEL, WOOD } from "./pen.ts";

const SKIN = "#f3c9a0";

/** What sets a figure apart. Each faces right; `head` is drawn about the head, and `hand` about the fist. */
interface Figure {
  armored: boolean;
  head(pen: Pen, color: string): void;
  hand(pen: Pen, color: string): void;
  shield?(pen: Pen, color: string): void;
}

function paintFace(pen: Pen): void {
  pen.solid(oval(2, 2, 10.5, 10), SKIN, 0.6);
  pen.line("M1 1v3M8 1v3", INK, 2.2);
}

const FIGURES: Record<CharacterLook["emblem"], Figure> = {
  sword: {
    armored: true,
    head(pen) {
      pen.solid("M2 -12q-4 -17 -24 -9q8 3 5 14q8 -8 19 -5z", GOLD);
      pen.solid("M-12 11v-13q1 -13 13 -13t13 13v13q-13 5 -26 0z", STEEL);
      pen.line("M-4 0h16M5 0v9", INK, 3.2);
    },
    hand(pen) {
      pen.solid("M-3.5 -6v-40l3.5 -8l3.5 8v40z", "#f2fbff", 0.6);
      pen.stick("M-8 -5h16M0 -4v10", GOLD, 2.6);
    },
    shield(pen, color) {
      pen.solid("M-27 -42q11 -5 22 0q1 20 -11 27q-12 -7 -11 -27z", color);
      pen.line("M-16 -40v20M-23 -33h14", GOLD, 3);
    },
  },
  shield: {
    armored: true,
    head(pen) {
      paintFace(pen);
      pen.flat("M-7 7q9 2 19 0q-2 11 -9 11t-10 -11z", "#8a4b25");
      pen.solid("M-17 0l5 -4q2 -12 13 -12t13 12l5 4z", STEEL);
    },
    hand(pen) {
      pen.stick("M0 26v-68", WOOD, 3);
      pen.solid("M0 -58l5 14l-3 3q12 -4 12 7t-12 5h-4l-3 -15z", STEEL, 0.6);
    },
    shield(pen, color) {
      pen.solid("M-28 -48q16 -6 32 0v38q-16 8 -32 0z", color, 1.3);
      pen.line("M-24 -45q12 -4 24 0v32q-12 6 -24 0z", STEEL, 2);
      pen.solid(oval(-12, -29, 5), GOLD, 0.5);
    },
  },
  bow: {
    armored: false,
    head(pen, color) {
      pen.stick("M-16 10l-8 -14M-19 13l-10 -11", "#fff2d4", 2.4);
      pen.solid("M-14 12q-4 -14 -7 -27q14 -4 24 0q14 6 12 27z", color);
      paintFace(pen);
    },
    hand(pen) {
      pen.line("M-6 -32v56", "#fff2d4", 1.4);
      pen.stick("M-6 -32q22 28 0 56", "#d69a4e", 3.4);
      pen.stick("M-14 -3h28", STEEL, 1.4);
    },
  },
  staff: {
    armored: false,
    head(pen, color) {
      paintFace(pen);
      pen.solid("M-7 7q9 2 19 0q-1 14 -9 21q-9 -7 -10 -21z", "#f4f1ff", 0.5);
      pen.solid("M-21 -1l11 -6q3 -14 -5 -22q22 0 27 22l11 6q-22 4 -44 0z", color);
      pen.line("M-9 -7h20", GOLD, 2.5);
    },
    hand(pen) {
      pen.stick("M0 26v-58", DARK_WOOD, 3);
      pen.glow(0, -40, 17, "#d9a8ff");
      pen.solid(oval(0, -40, 6.5), "#f3dcff", 0.5);
    },
  },
  cross: {
    armored: false,
    head(pen) {
      pen.solid("M-15 16q-3 -31 16 -31t15 31z", "#fbf6e6");
      paintFace(pen);
      pen.line(oval(1, -21, 11, 3.5), GOLD, 2.6);
    },
    hand(pen) {
      pen.stick("M0 26v-56", GOLD, 2.6);
      pen.glow(0, -38, 17, "#a8ffc8");
      pen.stick("M0 -46v16M-8 -38h16", "#e6ffee", 4);
    },
  },
};

export function heroPainting({ emblem, color }: Pick<CharacterLook, "emblem" | "color">): Painting {
  const figure = FIGURES[emblem];
  return {
    key: `hero ${emblem} ${color}`,
    bounds: [-46, -94, 46, 8],
    metersPerUnit: 0.04,
    pixelsPerUnit: 2.4,
    inkWidth: 1.9,
    paint(pen) {
      pen.solid("M-9 -48q-17 14 -23 42q12 -3 18 2q10 -5 24 -3l0 -41z", color, 1.5);
      pen.stick("M-6 -16v13h3M7 -16v13h3", figure.armored ? "#98a3b5" : DARK_WOOD, 6);
      pen.solid("M-11 -47h22l4 34q-15 5 -30 0z", figure.armored ? STEEL : color, 1.3);
      pen.flat("M-4 -46h10l1 35h-12z", figure.armored ? color : "#fff2d4");
      pen.line("M-12 -27h25", GOLD, 3);
      pen.stick("M10 -42l13 11", figure.armored ? STEEL : color, 6);
      pen.placed({ y: -58 }, () => figure.head(pen, color));
      pen.placed({ x: 24, y: -30, turn: 0.08 }, () => {
        figure.hand(pen, color);
        pen.solid(oval(0, 0, 3.5), SKIN, 0.3);
      });
      figure.shield?.(pen, color);
    },
  };
}

/** A badge that bears an icon, given as a path in a square of 512. */
export function emblemPainting(iconPath: string, color: string): Painting {
  return {
    key: `emblem ${color} ${iconPath}`,
    bounds: [-32, -32, 32, 36],
    metersPerUnit: 0.024,
    pixelsPerUnit: 1,
    inkWidth: 2.5,
    paint(pen) {
      const shield = "M-26 -24q26 -8 52 0q3 40 -26 55q-29 -15 -26 -55z";
      pen.stick(shield, GOLD, 4);
      pen.flat(shield, color);
      pen.shade(shield);
      pen.placed({ x: -19, y: -21, scale: 38 / 512 }, () => pen.flat(iconPath, "#ffffff"));
    },
  };
}
