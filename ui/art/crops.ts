// What grows on a building slot until it is built on, in decimetres about the slot's middle.
import { APPLE_LEAVES, paintFruitTree } from "./houses.ts";
import { oval, type Painting, type Pen, randomAt } from "./pen.ts";

interface Crop {
  soil: string;
  /** Between plants, and between rows. */
  spacing: readonly [number, number];
  /** Paints one plant at the origin; `chance` differs from plant to plant. */
  plant(pen: Pen, chance: number): void;
  fenced?: boolean;
}

const WHEAT: Crop = {
  soil: "#c9a54c",
  spacing: [2.4, 9],
  plant(pen, chance) {
    pen.line(`M0 3l${chance * 2 - 1} -4`, "#b08c3e", 1.5);
    pen.line(`M${chance * 2 - 1} -1l.6 ${-3 - chance * 2}`, chance > 0.5 ? "#ecd075" : "#dfbd5e", 2);
  },
};

const CROPS: Crop[] = [
  WHEAT,
  {
    soil: "#86683f",
    spacing: [8, 11],
    plant(pen, chance) {
      pen.flat(oval(1, 1.6, 4.6, 2.6), "#6b5133");
      pen.flat(oval(0, 0, 2.8 + chance, 2.4 + chance), "#62994a");
      pen.flat(oval(-0.7, -0.9, 1.7), "#a3cb6c");
    },
  },
  {
    soil: "#86ad55",
    spacing: [21, 19],
    fenced: true,
    plant(pen, chance) {
      if (chance > 0.45) return pen.line("M0 0l-1.6 -3M0 0v-4M0 0l1.6 -3", "#6a9446", 0.9);
      const facing = chance > 0.22 ? 1 : -1;
      pen.placed({ x: chance * 24 - 5, y: ((chance * 90) % 8) - 3 }, () => {
        pen.flat(oval(2, 3.4, 6, 2), "#1d2a3a40");
        pen.line("M-2.4 1v2.6M2.4 1v2.6", "#54463e", 1.1);
        pen.flat(oval(0, -1, 5.2, 3.6), "#fbf6e8");
        pen.flat(oval(5 * facing, -1, 2, 1.7), "#54463e");
      });
    },
  },
  {
    soil: "#7c7f4c",
    spacing: [3.6, 12],
    plant(pen, chance) {
      pen.flat(oval(0.5, 2, 3.2, 2.6), "#566644");
      pen.flat(oval(0, -0.5, 2.8, 2.8 + chance), chance > 0.5 ? "#9d8bc4" : "#8c7db6");
    },
  },
  {
    soil: "#79a04e",
    spacing: [27, 27],
    plant: (pen) => pen.placed({ y: 9, scale: 0.8 }, () => paintFruitTree(pen, APPLE_LEAVES, "#e9674a")),
  },
];

export const CROP_VARIANTS = CROPS.length;

function paintFence(pen: Pen, x: number, y: number): void {
  pen.line(`M${-x} ${-y - 3}H${x}V${y - 3}H${-x}z`, "#c9ab78", 1.1);
  const posts = Math.round(x / 6);
  for (let post = 0; post <= posts; post++) {
    const share = (2 * post) / posts - 1;
    pen.line(
      `M${x * share} ${-y}v-5M${x * share} ${y}v-5M${-x} ${y * share}v-5M${x} ${y * share}v-5`,
      "#8a6844",
      1.4,
    );
  }
}

export function cropPainting(variant: number, width: number, depth: number): Painting {
  const [x, y] = [width * 5 - 3, depth * 5 - 3];
  const { soil, spacing, plant, fenced } = CROPS[variant] ?? WHEAT;
  return {
    key: `crop ${variant} ${width} ${depth}`,
    bounds: [-x - 6, -y - 8, x + 6, y + 6],
    metersPerUnit: 0.1,
    pixelsPerUnit: Math.min(1.8, 130 / Math.max(x, y)),
    inkWidth: 1,
    paint(pen) {
      const bed = `M${3 - x} ${4 - y}L${x - 4} ${2 - y}L${x - 2} ${y - 4}L${4 - x} ${y - 2}z`;
      pen.line(bed, "#3d4f2a38", 10);
      pen.line(bed, soil, 6);
      pen.flat(bed, soil);
      const columns = Math.max(1, Math.floor((2 * x - 6) / spacing[0]));
      const rows = Math.max(1, Math.floor((2 * y - 4) / spacing[1]));
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const pose = {
            x: (column - (columns - 1) / 2) * spacing[0],
            y: (row - (rows - 1) / 2) * spacing[1],
          };
          pen.placed(pose, () => plant(pen, randomAt(column, row, variant)));
        }
      }
      if (fenced) paintFence(pen, x, y);
    },
  };
}
