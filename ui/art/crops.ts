// What grows on a building slot until it is built on, in decimetres about the slot's middle.
import { oval, type Painting, type Pen, randomAt } from "./pen.ts";

/** Paints one plant at the origin; `chance` differs from plant to plant. */
type Plant = (pen: Pen, chance: number) => void;

const CROPS: { soil: string; spacing: number; plant: Plant }[] = [
  {
    soil: "#7d6a36",
    spacing: 2.6,
    plant(pen, chance) {
      pen.line(`M0 2l${chance * 2 - 1} -6`, "#97823f", 1.6);
      pen.line(`M${chance * 2 - 1} -3v${-2 - chance * 2}`, chance > 0.5 ? "#c4a750" : "#b09545", 1.8);
    },
  },
  {
    soil: "#62502f",
    spacing: 9,
    plant(pen, chance) {
      pen.flat(oval(1, 1.2, 3.6, 2.6), "#4a3c26");
      pen.flat(oval(0, 0, 3 + chance, 2.6 + chance), "#57773c");
      pen.flat(oval(-0.7, -0.9, 1.7), "#83a054");
    },
  },
  {
    soil: "#5d5a31",
    spacing: 6,
    plant(pen, chance) {
      pen.flat(oval(0, 0, 3.6, 2.4), "#5a7038");
      if (chance > 0.72) pen.flat(oval(0, 0, 2.2, 1.8), "#c9a548");
    },
  },
];

export const CROP_VARIANTS = CROPS.length;
const ROW_SPACING = 11;

export function cropPainting(variant: number, width: number, depth: number): Painting {
  const [x, y] = [width * 5 - 6, depth * 5 - 6];
  return {
    key: `crop ${variant} ${width} ${depth}`,
    bounds: [-x - 10, -y - 10, x + 10, y + 10],
    metersPerUnit: 0.1,
    pixelsPerUnit: Math.min(2, 130 / Math.max(x, y)),
    inkWidth: 1,
    paint(pen) {
      const { soil, spacing, plant } = CROPS[variant] ?? {};
      if (!soil || !spacing || !plant) return;
      for (let row = 0; row * ROW_SPACING <= 2 * y - 6; row++) {
        const level = 4 - y + row * ROW_SPACING;
        const [left, right] = [-x + randomAt(row, variant) * 8, x - randomAt(variant, row, 1) * 8];
        pen.line(`M${left} ${level}H${right}`, `${soil}a0`, ROW_SPACING + 2);
        pen.line(`M${left} ${level + 3.5}H${right}`, "#2b231438", 2);
        for (let at = left; at < right; at += spacing) {
          pen.placed({ x: at, y: level }, () => plant(pen, randomAt(at * 10, row, variant)));
        }
      }
    },
  };
}
