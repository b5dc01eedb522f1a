// Towers are painted in decimetres about their cell's middle, far wider than the cell so that they read.
import { box, type Brush, DARK_WOOD, GOLD, INK, IRON, oval, type Painting, STONE, WOOD } from "./brush.ts";

function drum(brush: Brush, radius: number, height: number, color: string): void {
  const body = `M${-radius - 1} 2L${-radius} ${-height}H${radius}L${radius + 1} 2q${-radius - 1} 9 ${-2 * radius - 2} 0z`;
  brush.solid(body, color, 2.2);
  brush.inside(body, () => brush.courses(-radius - 2, -height, 2 * radius + 4, height + 9, 6, 4));
}

const PAINTERS = {
  arrow(brush, color) {
    brush.stick("M-8 -4L7 -20M8 -4L-7 -20", DARK_WOOD, 1.6);
    brush.stick("M-9 4l2 -40M9 4l-2 -40", WOOD, 2.6);
    brush.flat(box(-6, -36, 12, 9), "#ffd777");
    brush.solid(box(-11, -28, 22, 9), "#b98249");
    brush.line("M-5.5 -28v9M0 -28v9M5.5 -28v9", DARK_WOOD, 0.7);
    brush.solid("M-14 -34l14 -18l14 18q-14 4 -28 0z", color);
    brush.shade("M0 -52l14 18q-6 2 -11 2z");
  },
  bombard(brush, color) {
    drum(brush, 12, 20, STONE);
    brush.solid(box(-4, -14, 8, 12), color, 0.6);
    brush.solid(oval(0, -22, 14, 8), "#c2bdb0");
    brush.flat(oval(0, -22, 10, 5), "#57524f");
    brush.placed({ x: -2, y: -25, turn: -0.55 }, () => {
      brush.solid("M-4 -6l20 1.5v9l-20 1.5a6 6 0 0 1 0 -12z", IRON, 1.3);
      brush.line("M4 -5v10", GOLD, 1.6);
      brush.solid(oval(16, 0, 2.5, 5.5), "#8d95a8", 0);
      brush.flat(oval(16.3, 0, 1.3, 3.4), INK);
    });
    for (const x of [-12, -2.5, 7]) brush.solid(box(x, x === -2.5 ? -18 : -20, 5, 5), "#c2bdb0", 0.6);
  },
  frost(brush, color) {
    drum(brush, 8, 20, "#8d9fba");
    brush.solid(oval(0, -21, 11, 5), "#d5e6f5");
    brush.glow(0, -35, 19, color, 0.7);
    brush.solid("M-5 -21l-7 -9l0 -8l7 7zM5 -21l7 -9l0 -8l-7 7z", color, 0.5);
    brush.solid("M0 -20l-6 -15l6 -18l6 18z", color, 0);
    brush.flat("M0 -20l-6 -15l6 -18z", "#ffffffa0");
  },
} satisfies Record<string, (brush: Brush, color: string) => void>;

export type TowerShape = keyof typeof PAINTERS;

export const isTowerShape = (shape: string): shape is TowerShape => Object.hasOwn(PAINTERS, shape);

export function towerPainting(shape: TowerShape, color: string): Painting {
  return {
    key: `tower ${shape} ${color}`,
    bounds: [-22, -56, 32, 16],
    metersPerUnit: 0.09,
    pixelsPerUnit: 4,
    inkWidth: 1,
    paint(brush) {
      brush.shadow(9, 4, 22);
      PAINTERS[shape](brush, color);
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
    paint(brush) {
      for (let star = 0; star < stars; star++) {
        const x = (star - (stars - 1) / 2) * 10;
        brush.solid(
          `M${x} -5l1.5 3.3l3.5 .4l-2.6 2.4l.7 3.5l-3.1 -1.8l-3.1 1.8l.7 -3.5l-2.6 -2.4l3.5 -.4z`,
          GOLD,
          0,
        );
      }
    },
  };
}
