import type { GoblinLook } from "../../server/protocol/index.ts";
import { BONE, DARK_WOOD, FLAME, GOLD, INK, IRON, oval, type Painting, type Pen, WOOD } from "./pen.ts";

/** Dull and warm, so that a crowd of weapons does not turn the horde grey. */
const BLADE = "#bfa595";

export const STRIDE_FRAMES = 4;
export const GOBLIN_PIXELS = 128;
/** How far down its square a goblin's feet are. */
export const GOBLIN_FEET_Y = 0.9;
/** A goblin in the air shares its square with its shadow, and is painted this much smaller to fit. */
export const AIRBORNE_SCALE = 0.6;

/** What each kind is known by, near by and from afar. Runts have no gear: they are the mass that the rest stand out from. */
export const GEAR_COLORS: Record<GoblinLook["figure"], string> = {
  runt: "#5d3d26",
  scout: "#ffe23d",
  warrior: "#96102a",
  raider: "#3d62d6",
  sapper: "#241c28",
  chief: GOLD,
  slinger: "#9be03a",
  bomber: "#ff4fae",
  shield: "#b4c4d8",
  shaman: "#c07bff",
  flier: "#37d6c4",
};

/** What sets a figure apart. Each faces right; `hand` is drawn about the fist, and `hat` about the head. */
interface Figure {
  girth: number;
  earLength: number;
  cloth: string;
  /** `stride` swings between -1 and 1 as it runs. */
  pack?(pen: Pen, stride: number): void;
  hat?(pen: Pen): void;
  hand(pen: Pen): void;
  shield?(pen: Pen): void;
}

const FIGURES: Record<GoblinLook["figure"], Figure> = {
  scout: {
    girth: 10,
    earLength: 36,
    cloth: "#b8941e",
    hat: (pen) => pen.solid("M-8 -13l-5 -13l9 6l3 -11l5 11l7 -6l-3 13z", GEAR_COLORS.scout),
    hand: (pen) => pen.solid("M-1 -3q4 -14 16 -20q0 14 -10 23z", BLADE, 0.5),
  },
  warrior: {
    girth: 15,
    earLength: 30,
    cloth: "#8c2019",
    hat(pen) {
      pen.solid("M-13 -9q1 -9 10 -10l3 -9l3 9q9 1 10 10z", "#c9703a", 0.6);
    },
    hand(pen) {
      pen.solid("M-2 -5l2 -27l11 -5l-4 32z", BLADE, 0.7);
      pen.stick("M-6 -4h16", GOLD, 2);
    },
    shield(pen) {
      pen.solid(oval(-12, -23, 14, 15), GEAR_COLORS.warrior);
      pen.line(oval(-12, -23, 10.5, 11.5), "#f7b267", 2);
      pen.solid(oval(-12, -23, 3), BLADE, 0.3);
    },
  },
  raider: {
    girth: 12,
    earLength: 31,
    cloth: "#6e1f2b",
    pack: (pen) => pen.solid("M-8 -42q-24 -2 -24 16q2 14 16 11q12 -6 8 -27z", "#c99a5b"),
    hat: (pen) =>
      pen.solid("M17 -5q-2 -17 -20 -17q-14 -2 -24 -6q8 10 9 27q14 -10 35 -4z", GEAR_COLORS.raider),
    hand(pen) {
      pen.stick("M-1 6l7 -28", WOOD, 3.5);
      pen.solid("M6 -20q-13 -6 -5 -18q2 3 4 3q-2 -9 4 -15q1 9 7 14q4 13 -10 16z", FLAME, 0);
      pen.flat("M6 -22q-6 -5 1 -13q8 8 -1 13z", "#fff6c2");
    },
  },
  sapper: {
    girth: 13,
    earLength: 27,
    cloth: "#7b4420",
    pack(pen) {
      pen.stick("M-23 -62q-2 -10 -9 -11", BONE, 1.5);
      pen.solid(oval(-20, -43, 19), GEAR_COLORS.sapper, 1.6);
      pen.flat(oval(-27, -51, 4, 3), "#b9b6cc");
      pen.flat("M-33 -81l2 5l5 1l-4 3l0 5l-4 -3l-5 1l2 -5l-2 -4z", "#ffd23f");
    },
    hat: (pen) => [1, 12].forEach((x) => pen.solid(oval(x, -12, 4.5), "#ffe9a8", 0.4)),
    hand(pen) {
      pen.stick("M-1 6l7 -30", WOOD, 3);
      pen.solid("M-9 -25q16 -10 29 8q-14 -8 -29 -8z", BLADE, 0.4);
    },
  },
  chief: {
    girth: 19,
    earLength: 27,
    cloth: "#43202c",
    pack(pen) {
      pen.stick("M-18 -24v-60", DARK_WOOD, 2.5);
      pen.solid("M-19 -83h-26l7 9l-7 10h26z", "#ff5a26");
      pen.flat(oval(-28, -74, 4), BONE);
    },
    hat(pen) {
      pen.solid("M-11 -13q-14 -6 -9 -21q3 10 15 13zM11 -13q14 -6 9 -21q-3 10 -15 13z", BONE, 0.5);
      pen.solid("M-15 -7l-1 -14l8 5l8 -10l8 10l8 -5l-1 14z", GOLD, 0.7);
    },
    hand(pen) {
      pen.stick("M3 -28l-6 -4M16 -24l6 0M12 -38l2 -5", BONE, 2);
      pen.solid("M-3 6l5 -38q9 -11 15 2l-14 37z", WOOD);
    },
    shield: (pen) => pen.solid("M-22 -34q8 -12 19 -5l-2 9l-5 -3l-4 5l-3 -5z", BONE, 0.6),
  },
  runt: {
    girth: 7,
    earLength: 46,
    cloth: GEAR_COLORS.runt,
    hat: (pen) => pen.stick("M0 -15q-1 -8 6 -9", INK, 0.5),
    hand: (pen) => pen.stick("M0 0l4 -9m-3 -2l6 2", BONE, 3),
  },
  slinger: {
    girth: 10,
    earLength: 28,
    cloth: "#4f5a26",
    pack(pen, stride) {
      pen.stick(oval(4, -77, 30, 8), GEAR_COLORS.slinger, 2.6);
      pen.stick(`M26 -30L${4 + stride * 29} -75`, BONE, 1.4);
      pen.solid(oval(4 + stride * 29, -76, 7), "#b9bcc4");
    },
    hat: (pen) => pen.stick("M-15 -8q15 -5 30 0M-15 -8l-11 9", GEAR_COLORS.slinger, 4),
    hand: (pen) => pen.solid(oval(-13, 10, 6, 7), WOOD),
  },
  bomber: {
    girth: 11,
    earLength: 25,
    cloth: "#2f2a33",
    hat(pen) {
      pen.solid("M-25 -14q-5 -11 0 -22q25 -5 50 0q5 11 0 22q-25 5 -50 0z", GEAR_COLORS.bomber, 1.4);
      pen.line("M-15 -37v24M15 -37v24", INK, 3);
      pen.line("M-6 -31l12 12m0 -12l-12 12", BONE, 3.5);
      pen.stick("M-28 -25q-9 0 -10 -6", BONE, 1.5);
      pen.flat("M-40 -41l2 5l6 1l-4 4l1 6l-5 -3l-6 2l2 -6l-3 -5z", "#fff08a");
    },
    hand: (pen) => pen.stick("M0 0l-1 -34", WOOD, 3),
  },
  shield: {
    girth: 14,
    earLength: 26,
    cloth: "#3c4252",
    hat: (pen) => pen.solid("M-18 -6q1 -14 18 -14t18 14z", IRON),
    hand: (pen) => pen.stick("M-40 14l-4 -50", WOOD, 3),
    shield(pen) {
      pen.solid("M0 -2v-58l20 -12l20 12v58z", GEAR_COLORS.shield, 1.5);
      pen.line("M13 -66v63M27 -66v63", DARK_WOOD, 1.6);
      pen.line("M1 -52h38M1 -14h38", WOOD, 5);
      pen.solid(oval(20, -33, 6), "#d5dce6", 0.5);
    },
  },
  shaman: {
    girth: 15,
    earLength: 22,
    cloth: "#2f6b52",
    pack(pen) {
      for (const turn of [-1.2, -0.6, 0, 0.6])
        pen.placed({ x: 1, y: -52, turn }, () =>
          pen.solid("M0 -8q-10 -16 0 -28q10 12 0 28z", GEAR_COLORS.shaman, 0.5),
        );
    },
    hat(pen) {
      pen.solid("M-11 -13q14 -7 27 0q3 14 -7 19v9h-13v-9q-10 -5 -7 -19z", BONE, 0.6);
      pen.flat(oval(-3, -4, 3.6) + oval(9, -4, 3.6), INK);
    },
    hand(pen) {
      pen.stick("M0 24l3 -60", DARK_WOOD, 3);
      pen.stick(oval(4, -44, 8), "#b8ffd9", 3);
    },
  },
  flier: {
    girth: 9,
    earLength: 24,
    cloth: "#2c3f52",
    pack(pen, stride) {
      const tip = -58 - stride * 20;
      for (const side of [-1, 1]) {
        const [far, mid, near] = [47 * side, 36 * side, 21 * side];
        pen.solid(
          `M0 -38L${near} ${tip - 7}L${far} ${tip}Q${mid} ${tip + 14} ${far * 0.9} ${tip + 28}Q${near} ${tip + 24} ${near} -18L0 -24z`,
          GEAR_COLORS.flier,
        );
        pen.line(`M${near} ${tip - 7}L${far * 0.9} ${tip + 28}M${near} ${tip - 7}V-18`, "#1d5f66", 1.4);
      }
    },
    hand: (pen) => pen.solid("M-2 0l12 14l-4 -16z", BLADE, 0.4),
  },
};

function paintHead(pen: Pen, figure: Figure, skin: string, away: boolean): void {
  const ear = figure.earLength;
  pen.solid(`M-12 -6L${-ear} -15Q${6 - ear} 5 -12 7zM12 -6L${ear - 4} -16Q${ear - 8} 4 12 7z`, skin, 0.6);
  pen.solid(oval(0, 0, 17, 15), skin);
  if (!away) {
    pen.stick("M-4 -2l5 2M14 -2l-4 2", "#fff7a8", 2.6);
    pen.flat("M-5 6q10 3 19 0q-3 8 -10 7q-6 0 -9 -7z", INK);
    pen.flat("M-2 11l2 -6l3 7zM7 12l3 -7l2 6z", BONE);
  }
  figure.hat?.(pen);
}

/** A goblin's square, with its shadow on the ground. */
export function goblinSquare(key: string, airborne: boolean, paintBody: (pen: Pen) => void): Painting {
  return {
    key: `${key} ${airborne}`,
    bounds: [-50, -100 * GOBLIN_FEET_Y, 50, 100 - 100 * GOBLIN_FEET_Y],
    metersPerUnit: 0.02,
    pixelsPerUnit: GOBLIN_PIXELS / 100,
    inkWidth: 2.1,
    paint(pen) {
      pen.flat(oval(2, 1, 21, 6), "rgb(20 6 10 / 0.45)");
      pen.placed(airborne ? { y: -35, scale: AIRBORNE_SCALE } : {}, () => paintBody(pen));
    },
  };
}

/** One frame of a goblin's run, seen from the front or, when it runs `away`, from behind. */
export function goblinPainting(
  { figure: name, color: skin }: GoblinLook,
  { frame = 0, away = false, airborne = false } = {},
): Painting {
  const figure = FIGURES[name];
  const stride = Math.cos((frame / STRIDE_FRAMES) * 2 * Math.PI);
  const lift = Math.sin((frame / STRIDE_FRAMES) * 2 * Math.PI);
  const { girth } = figure;
  const paintBody = (pen: Pen): void => {
    pen.stick(`M-5 -16L${-4 - stride * 10} ${-2 - Math.max(0, lift) * 7}h4`, skin, 5);
    pen.stick(`M5 -16L${4 + stride * 10} ${-2 - Math.max(0, -lift) * 7}h4`, skin, 5);
    if (!away) figure.pack?.(pen, stride);
    pen.solid(oval(0, -27, girth, 15), skin);
    pen.solid(
      `M${-girth} -24h${2 * girth}l1 12l${-girth * 0.6} -2l-5 5l-5 -5L${-girth - 1} -12z`,
      figure.cloth,
    );
    const fist = { x: 24, y: -27 + stride * 2 };
    pen.stick(`M8 -33L${fist.x} ${fist.y}`, skin, 5);
    pen.placed({ x: 3, y: -49, turn: stride * 0.06 }, () => paintHead(pen, figure, skin, away));
    pen.placed({ ...fist, turn: 0.1 + stride * 0.14 }, () => {
      figure.hand(pen);
      pen.solid(oval(0, 0, 3.5), skin, 0.3);
    });
    figure.shield?.(pen);
    if (away) figure.pack?.(pen, stride);
  };
  return goblinSquare(`goblin ${name} ${skin} ${frame} ${away}`, airborne, paintBody);
}
