// Towers are painted in decimetres about their cell's middle, far wider than the cell so that they read.
import { BONE, box, DARK_WOOD, GOLD, INK, IRON, oval, type Painting, type Pen, STONE, WOOD } from "./pen.ts";

function drum(pen: Pen, radius: number, height: number, color: string): void {
  const body = `M${-radius - 1} 2L${-radius} ${-height}H${radius}L${radius + 1} 2q${-radius - 1} 9 ${-2 * radius - 2} 0z`;
  pen.solid(body, color, 2.2);
  pen.inside(body, () => pen.courses(-radius - 2, -height, 2 * radius + 4, height + 9, 6, 4));
}

const PAINTERS = {
  arrow(pen, color) {
    pen.stick("M-8 -4L7 -20M8 -4L-7 -20", DARK_WOOD, 1.6);
    pen.stick("M-9 4l2 -40M9 4l-2 -40", WOOD, 2.6);
    pen.flat(box(-6, -36, 12, 9), "#ffd777");
    pen.solid(box(-11, -28, 22, 9), "#b98249");
    pen.line("M-5.5 -28v9M0 -28v9M5.5 -28v9", DARK_WOOD, 0.7);
    pen.solid("M-14 -34l14 -18l14 18q-14 4 -28 0z", color);
    pen.shade("M0 -52l14 18q-6 2 -11 2z");
  },
  bombard(pen, color) {
    drum(pen, 12, 20, STONE);
    pen.solid(box(-4, -14, 8, 12), color, 0.6);
    pen.solid(oval(0, -22, 14, 8), "#c2bdb0");
    pen.flat(oval(0, -22, 10, 5), "#57524f");
    pen.placed({ x: -2, y: -25, turn: -0.55 }, () => {
      pen.solid("M-4 -6l20 1.5v9l-20 1.5a6 6 0 0 1 0 -12z", IRON, 1.3);
      pen.line("M4 -5v10", GOLD, 1.6);
      pen.solid(oval(16, 0, 2.5, 5.5), "#8d95a8", 0);
      pen.flat(oval(16.3, 0, 1.3, 3.4), INK);
    });
    for (const x of [-12, -2.5, 7]) pen.solid(box(x, x === -2.5 ? -18 : -20, 5, 5), "#c2bdb0", 0.6);
  },
  frost(pen, color) {
    drum(pen, 8, 20, "#8d9fba");
    pen.solid(oval(0, -21, 11, 5), "#d5e6f5");
    pen.glow(0, -35, 19, color, 0.7);
    pen.solid("M-5 -21l-7 -9l0 -8l7 7zM5 -21l7 -9l0 -8l-7 7z", color, 0.5);
    pen.solid("M0 -20l-6 -15l6 -18l6 18z", color, 0);
    pen.flat("M0 -20l-6 -15l6 -18z", "#ffffffa0");
  },
  fire(pen, color) {
    drum(pen, 7, 18, "#6e5a56");
    pen.solid("M-3 2v-7a3 3 0 0 1 6 0v7z", color, 0);
    pen.glow(0, -36, 20, color, 0.8);
    const flame = "M0 0q-12 0 -10 -11l3 -7l3 4q-2 -9 5 -14q-1 8 4 12l3 -4q7 20 -8 20z";
    pen.placed({ y: -26 }, () => pen.solid(flame, color, 0));
    pen.placed({ y: -27, scale: 0.62 }, () => pen.flat(flame, "#ffe985"));
    pen.solid("M-15 -30q15 5 30 0q-2 13 -15 13t-15 -13z", IRON, 1.4);
    pen.line("M-13 -26q13 5 26 0", GOLD, 1.3);
  },
  gust(pen, color) {
    drum(pen, 9, 14, STONE);
    pen.solid(oval(0, -15, 11, 5), WOOD);
    pen.solid("M-6 -15q-13 -12 -3 -23q7 -6 21 -14v28q-12 -7 -16 -4q-3 5 3 12z", BONE, 1.4);
    pen.line("M-10 -35l7 7M0 -44l2 15", GOLD, 1.8);
    pen.solid(oval(12, -38, 5, 14), color, 0.6);
    pen.flat(oval(12.6, -38, 2.6, 10), INK);
    pen.line("M21 -46q4 8 0 16M26 -49q5 11 0 22", color, 1.5);
  },
} satisfies Record<string, (pen: Pen, color: string) => void>;

export type TowerShape = keyof typeof PAINTERS;

export const isTowerShape = (shape: string): shape is TowerShape => Object.hasOwn(PAINTERS, shape);

export function towerPainting(shape: TowerShape, color: string): Painting {
  return {
    key: `tower ${shape} ${color}`,
    bounds: [-22, -56, 32, 16],
    metersPerUnit: 0.09,
    pixelsPerUnit: 4,
    inkWidth: 1,
    paint(pen) {
      pen.shadow(9, 4, 22);
      PAINTERS[shape](pen, color);
    },
  };
}

/** A star for each tier above the first. */
export function rankPainting(stars: number): Painting {
  return {
    key: `rank ${stars}`,
    bounds: [-5 * stars - 2, -7, 5 * stars + 2, 7],
    metersPerUnit: 0.08,
    pixelsPerUnit: 3,
    inkWidth: 1,
    paint(pen) {
      for (let star = 0; star < stars; star++) {
        const x = (star - (stars - 1) / 2) * 10;
        pen.solid(
          `M${x} -5l1.5 3.3l3.5 .4l-2.6 2.4l.7 3.5l-3.1 -1.8l-3.1 1.8l.7 -3.5l-2.6 -2.4l3.5 -.4z`,
          GOLD,
          0,
        );
      }
    },
  };
}
