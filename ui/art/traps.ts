// Traps are painted in decimetres about the cell's middle, in three coats, so that neighbours join into one patch.
import type { TrapLook } from "../../server/protocol/index.ts";
import { BONE, box, DARK_WOOD, INK, IRON, oval, type Painting, type Pen, randomAt } from "./pen.ts";

export const TRAP_VARIANTS = 3;

/** A patch is every cell's edge, then every cell's bed, then every cell's top. */
export const TRAP_COATS = ["edge", "bed", "top"] as const;

interface Design {
  /** What lies on the ground; without it, the trap's own colour. */
  bed?: string;
  edge: string;
  armed(pen: Pen, color: string, variant: number): void;
  spent(pen: Pen, variant: number): void;
}

const SPENT = { edge: "#4a4636", bed: "#6d6650" };
const STAKES = [
  [-2.6, -1.6],
  [2.6, -1],
  [0, 3.6],
] as const;

function paintDryCracks(pen: Pen, variant: number): void {
  pen.placed({ turn: variant * 2.1 }, () => pen.line("M-4 -2l3 2l2 -3M-1 0l1 4M0 2l4 -1", SPENT.edge, 0.7));
}

const DESIGNS: Record<TrapLook["shape"], Design> = {
  tar: {
    edge: "#0d0b0e",
    armed(pen, _, variant) {
      const [x, y] = [randomAt(variant, 1) * 4 - 2, randomAt(variant, 2) * 4 - 2];
      pen.line(oval(x, y, 2 - variant * 0.4, 1.6 - variant * 0.3), "#8d8798", 0.6);
      pen.flat(oval(x - 0.6, y - 0.6, 0.5), "#e8e4f2");
      pen.flat(oval(-x * 1.6, -y * 1.6, 0.7), "#5b5664");
    },
    spent: paintDryCracks,
  },
  oil: {
    edge: "#35240b",
    armed(pen, _, variant) {
      pen.line(`M-5 ${variant - 3}q2.5 -2 5 0t5 0`, "#f5d77a", 0.8);
      pen.line(`M-4 ${variant + 0.5}q2 -1.6 4 0t4 0`, variant === 1 ? "#d79be0" : "#7fd0c4", 0.6);
    },
    spent: paintDryCracks,
  },
  poison: {
    edge: "#1d2f12",
    armed(pen, _, variant) {
      pen.placed({ x: variant - 1, y: 2.5, turn: (variant - 1) * 0.2 }, () => {
        pen.stick("M0 0v-4", BONE, 1.4);
        pen.solid("M-3.6 -3.4a3.6 3.8 0 0 1 7.2 0z", "#a23fd0", 0.6);
        pen.flat(oval(-1.2, -5, 0.7) + oval(1.4, -4.6, 0.6), BONE);
      });
    },
    spent: paintDryCracks,
  },
  spikes: {
    bed: "#6b4c30",
    edge: "#33231a",
    armed(pen, color) {
      for (const [x, y] of STAKES) pen.solid(`M${x - 1.4} ${y}l1.4 -7l1.4 7z`, color, 0.8);
    },
    spent(pen) {
      for (const [x, y] of STAKES) pen.stick(`M${x} ${y}l${x * 0.3 + 0.6} -1`, "#8a8578", 1);
    },
  },
  keg: {
    bed: "#4b4236",
    edge: "#2b251f",
    armed(pen, color) {
      pen.solid("M-5 2q-2.5 -6.5 0 -13h10q2.5 6.5 0 13q-5 3 -10 0z", color, 1.6);
      pen.line("M-6 -1q6 3 12 0M-6 -8.5q6 3 12 0", IRON, 1.1);
      pen.line("M-2 -5.6l4 4m0 -4l-4 4", BONE, 1.1);
      pen.solid(oval(0, -11, 5, 2.2), DARK_WOOD, 0);
      pen.stick("M0 -11q0 -4 3.5 -4", BONE, 0.7);
    },
    spent(pen) {
      pen.glow(0, 0, 9, INK);
      for (const turn of [0.4, 2.3, 4.4])
        pen.placed({ turn }, () => pen.solid(box(3, -0.6, 4, 1.2), DARK_WOOD, 0));
    },
  },
};

/** A cell's square with round corners, wide enough to overlap its neighbours. */
const puddle = (half: number): string =>
  `M${-half} 0q0 ${-half} ${half} ${-half}t${half} ${half}t${-half} ${half}t${-half} ${-half}z`;

function cell(key: string, paint: (pen: Pen) => void): Painting {
  return { key, bounds: [-10, -17, 10, 10], metersPerUnit: 0.1, pixelsPerUnit: 4.5, inkWidth: 0.5, paint };
}

export function trapCoatPainting(
  { shape, color }: TrapLook,
  coat: (typeof TRAP_COATS)[number],
  isSpent: boolean,
  variant: number,
): Painting {
  const design = DESIGNS[shape];
  const { edge, bed = color } = isSpent ? SPENT : design;
  if (coat === "edge") return cell(`trap edge ${edge}`, (pen) => pen.flat(puddle(7.8), edge));
  if (coat === "bed") return cell(`trap bed ${bed}`, (pen) => pen.flat(puddle(6.8), bed));
  return cell(`trap ${shape} ${color} ${isSpent} ${variant}`, (pen) =>
    isSpent ? design.spent(pen, variant) : design.armed(pen, color, variant),
  );
}

/** One trap by itself. */
export function trapPainting(look: TrapLook, isSpent = false): Painting {
  return cell(`whole trap ${look.shape} ${look.color} ${isSpent}`, (pen) => {
    for (const coat of TRAP_COATS) trapCoatPainting(look, coat, isSpent, 1).paint(pen);
  });
}
