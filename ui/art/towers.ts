// Towers are painted in decimetres about their cell's middle, far wider than the cell so that they read.
// The base tells the tier, and the top tells the kind and the fork.
import { box, DARK_WOOD, GOLD, INK, oval, type Painting, type Pen, STONE, WOOD } from "./pen.ts";
import { paintExtraRank, type Rank, stageOf } from "./rank.ts";
import { TOWER_TOPS } from "./tower-tops.ts";

interface Base {
  /** Of its platform. */
  height: number;
  paint(pen: Pen, color: string): void;
}

function masonry(pen: Pen, body: string, color: string): void {
  pen.solid(body, color, 2);
  pen.inside(body, () => pen.courses(-16, -28, 32, 38, 6, 4));
}

const TRESTLE: Base = {
  height: 15,
  paint(pen) {
    pen.stick("M-7 1L6 -12M7 1L-6 -12", DARK_WOOD, 1.5);
    pen.stick("M-8 4l2 -18M8 4l-2 -18", WOOD, 2.4);
    pen.solid("M-10 -12v-4l2 -3h16l2 3v4z", "#c8935a");
    pen.line("M-10 -15h20", DARK_WOOD, 0.7);
  },
};

const DRUM: Base = {
  height: 19,
  paint(pen, color) {
    masonry(pen, "M-10 2l1 -19h18l1 19q-10 8 -20 0z", STONE);
    pen.solid("M-2.5 -2v-6a2.5 2.5 0 0 1 5 0v6z", color, 0);
    pen.solid("M-11 -19v3q11 8 22 0v-3z", "#8b877f", 0.5);
    pen.solid(oval(0, -19, 11, 4.6), "#cfcabb", 0.6);
  },
};

const KEEP: Base = {
  height: 24,
  paint(pen, color) {
    masonry(pen, "M-13 6v-6l3 -5v-14h20v14l3 5v6z", "#e4dcc6");
    pen.solid("M-4.5 -16h9v17l-4.5 -3.5l-4.5 3.5z", color, 0.6);
    pen.solid(box(-13, -28, 26, 8), "#77726e", 0);
    pen.solid("M-13 -24h5v3h5v-2h6v2h5v-3h5v7l-3 2h-20l-3 -2z", "#f3ecd8", 0.6);
    pen.line("M-11 -16.5h22", GOLD, 1.6);
  },
};

const BASES = [TRESTLE, DRUM, KEEP] as const;

export type TowerShape = keyof typeof TOWER_TOPS;

export const isTowerShape = (shape: string): shape is TowerShape => Object.hasOwn(TOWER_TOPS, shape);

export function towerPainting(shape: TowerShape, color: string, rank: Rank): Painting {
  const stage = stageOf(rank);
  const base = BASES[stage];
  const paintTop = TOWER_TOPS[shape][rank.fork === null ? stage : rank.fork % 2 ? 3 : 2];
  return {
    key: `tower ${shape} ${color} ${rank.tier} ${rank.fork}`,
    bounds: [-24, -43 - base.height, 30, 14],
    metersPerUnit: 0.09,
    pixelsPerUnit: 3.2,
    inkWidth: 1,
    paint(pen) {
      pen.shadow(8, 4, 21, 0.45);
      pen.placed({ x: -14, y: -12 }, () => paintExtraRank(pen, rank));
      base.paint(pen, color);
      pen.placed({ y: -base.height }, () => paintTop(pen, color));
    },
  };
}

/** Hangs over a tower or building that a curse has stopped: a barred ring. */
export const SILENCE_MARK: Painting = {
  key: "silence",
  bounds: [-18, -18, 18, 18],
  metersPerUnit: 0.09,
  pixelsPerUnit: 3,
  inkWidth: 1,
  paint(pen) {
    pen.glow(0, 0, 18, "#b44dff", 0.9);
    pen.flat(oval(0, 0, 9), "#3a1259");
    const sign = `${oval(0, 0, 9)}M-6 -6L6 6`;
    pen.line(sign, INK, 4.6);
    pen.line(sign, "#efcfff", 2.6);
  },
};
