// What stands on a tower, in decimetres about the middle of its platform. Each faces right.
import { BONE, box, DARK_WOOD, GOLD, INK, IRON, oval, type Pen, STEEL, WOOD } from "./pen.ts";

type Top = (pen: Pen, color: string) => void;

const LAMP = "#ffd777";
const BRONZE = "#d9963f";
const FLAME_PATH = "M0 0q-12 0 -10 -11l3 -7l3 4q-2 -9 5 -14q-1 8 4 12l3 -4q7 20 -8 20z";

/** A lit loft under a pointed roof. */
function loft(pen: Pen, half: number, height: number, roof: number, color: string): void {
  pen.solid(box(3 - half, -height, 2 * half - 6, height), LAMP, 0);
  pen.line(`M0 0v${-height}`, DARK_WOOD, 1.4);
  pen.solid(
    `M${-half} ${-height}q${half * 0.7} -4 ${half} ${-roof}q${half * 0.3} ${roof - 4} ${half} ${roof}q${-half} 5 ${-2 * half} 0z`,
    color,
  );
  pen.shade(
    `M0 ${-height - roof}q${half * 0.3} ${roof - 4} ${half} ${roof}q${-half * 0.4} 2 ${-half * 0.8} 2z`,
  );
}

/** It lies along the x axis, from a round breech at the origin. */
function barrel(pen: Pen, length: number, bore: number, muzzle: number, metal: string, band: string): void {
  pen.solid(
    `M0 ${-bore}L${length} ${-muzzle}v${2 * muzzle}L0 ${bore}a${bore} ${bore} 0 0 1 0 ${-2 * bore}z`,
    metal,
    1.2,
  );
  pen.line(`M${length * 0.3} ${0.8 - bore}v${2 * bore - 1.6}`, band, 2);
  pen.solid(oval(length, 0, 2, muzzle + 0.8), band, 0);
  pen.flat(oval(length + 0.3, 0, 1.1, muzzle - 1), INK);
}

function wheel(pen: Pen, x: number, y: number, radius: number, color: string): void {
  pen.solid(oval(x, y, radius), color, 0.6);
  pen.flat(oval(x, y, radius * 0.3), INK);
}

function crystal(pen: Pen, x: number, turn: number, half: number, height: number, color: string): void {
  pen.placed({ x, y: 1, turn }, () => {
    const left = `M0 0l${-half} ${-height * 0.45}L0 ${-height}`;
    pen.solid(`${left}l${half} ${height * 0.55}z`, color, 0);
    pen.flat(`${left}z`, "#ffffffa0");
  });
}

function flame(pen: Pen, x: number, y: number, scale: number, color: string): void {
  pen.placed({ x, y, scale }, () => pen.solid(FLAME_PATH, color, 0));
  pen.placed({ x, y, scale: scale * 0.62 }, () => pen.flat(FLAME_PATH, "#ffe985"));
}

function bowl(pen: Pen, half: number, depth: number): void {
  pen.solid(
    `M${-half} ${-depth}q${half} 4 ${2 * half} 0q-2 ${depth + 1} ${-half} ${depth + 1}t${-half} ${-depth - 1}z`,
    IRON,
    1.2,
  );
  pen.line(`M${2 - half} ${3 - depth}q${half - 2} 4 ${2 * half - 4} 0`, GOLD, 1.2);
}

function horn(pen: Pen, body: string, mouth: string): void {
  pen.solid("M-6 0q-13 -12 -3 -21q7 -5 21 -11v25q-12 -7 -16 -4q-3 4 3 11z", body, 1.4);
  pen.line("M-10 -19l7 7M0 -26l2 14", GOLD, 1.8);
  pen.solid(oval(12, -19.5, 4.5, 12.5), mouth, 0.6);
  pen.flat(oval(12.6, -19.5, 2.3, 9), INK);
}

/** For each shape: its first tier, its second, and the two forks of its third. */
export const TOWER_TOPS = {
  arrow: [
    (pen, color) => loft(pen, 10, 8, 11, color),
    (pen, color) => {
      loft(pen, 14, 10, 15, color);
      pen.solid(box(-11, -4, 22, 7), "#b98249");
      pen.line("M-5.5 -4v7M0 -4v7M5.5 -4v7", DARK_WOOD, 0.7);
    },
    (pen, color) => {
      pen.placed({ y: -5, turn: -0.15 }, () => barrel(pen, 17, 1.4, 2.2, GOLD, STEEL));
      loft(pen, 10, 11, 27, color);
      pen.solid(oval(0, -38, 2), GOLD, 0);
    },
    (pen, color) => {
      pen.solid("M-6 1l3 -11h6l3 11z", DARK_WOOD);
      pen.placed({ y: -12, turn: 0.55 }, () => {
        pen.line("M-17 -2L0 8L17 -2", BONE, 1);
        pen.stick("M0 10v-20", WOOD, 4);
        pen.stick("M-17 -2q17 -15 34 0", color, 3.4);
        pen.stick("M0 7v-22", STEEL, 1.2);
        pen.solid("M0 -23l4 8h-8z", STEEL, 0);
      });
    },
  ],
  bombard: [
    (pen, color) => {
      pen.placed({ x: -3, y: -6, turn: -0.4 }, () => barrel(pen, 13, 4.2, 3.4, IRON, color));
      wheel(pen, -2, -2, 3.6, WOOD);
    },
    (pen, color) => {
      pen.placed({ x: -4, y: -7, turn: -0.6 }, () => barrel(pen, 18, 6.4, 5, IRON, color));
      wheel(pen, -3, -2, 4.8, color);
    },
    (pen, color) => {
      pen.placed({ x: -5, y: -8, turn: -0.85 }, () => {
        barrel(pen, 31, 7.5, 4.6, "#3f4455", GOLD);
        pen.line("M19 -5v10", color, 2.4);
      });
      wheel(pen, -4, -3, 6, color);
    },
    (pen, color) => {
      for (const turn of [-2.5, -0.64, -1.95, -1.2])
        pen.placed({ y: -3, turn }, () => barrel(pen, 18, 2.4, 3.8, BRONZE, IRON));
      pen.solid("M-8 1a8 9 0 0 1 16 0z", color);
    },
  ],
  frost: [
    (pen, color) => crystal(pen, 0, 0, 5.5, 20, color),
    (pen, color) => {
      for (const side of [-1, 1]) crystal(pen, 3 * side, 0.6 * side, 3.6, 17, color);
      crystal(pen, 0, 0, 6, 27, color);
    },
    (pen, color) => {
      for (const side of [-1, 1]) crystal(pen, 7 * side, 0.75 * side, 3.4, 15, color);
      for (const side of [-1, 1]) crystal(pen, 4 * side, 0.3 * side, 5, 27, "#5fb0f0");
      crystal(pen, 0, 0, 7.5, 39, color);
      pen.solid("M-12 1h24l-2 9l-3 -5l-3 9l-4 -8l-3 6l-3 -6l-3 8z", "#eefaff", 0.5);
    },
    (pen, color) => {
      crystal(pen, 0, 0, 4, 12, color);
      pen.glow(0, -22, 18, color, 0.7);
      const arms = [0, 1, 2, 3, 4, 5].map((arm) => ({ y: -22, turn: (arm * Math.PI) / 3 }));
      const arm = "M0 0v-14M-4 -12l4 4l4 -4";
      for (const pose of arms) pen.placed(pose, () => pen.line(arm, INK, 4));
      for (const pose of arms) pen.placed(pose, () => pen.line(arm, "#f2fbff", 2.2));
      pen.solid(oval(0, -22, 3), color, 0);
    },
  ],
  fire: [
    (pen, color) => {
      flame(pen, 0, -5, 0.62, color);
      bowl(pen, 7, 7);
    },
    (pen, color) => {
      flame(pen, 0, -6, 0.9, color);
      bowl(pen, 13, 9);
    },
    (pen, color) => {
      pen.glow(0, -20, 22, color, 0.7);
      for (const side of [-1, 1]) flame(pen, 8 * side, -7, 0.72, color);
      flame(pen, 0, -6, 1.25, color);
      pen.placed({ y: -7, scale: 0.42 }, () => pen.flat(FLAME_PATH, "#ffffff"));
      for (const side of [-1, 1])
        pen.solid(
          `M${9 * side} -2q${11 * side} -4 ${8 * side} -18q${-2 * side} 8 ${-8 * side} 9z`,
          GOLD,
          0.5,
        );
      bowl(pen, 14, 10);
    },
    (pen, color) => {
      pen.stick("M-8 0L1 -13L9 0", DARK_WOOD, 2.6);
      pen.stick("M9 -7L-11 -22", WOOD, 2.8);
      pen.solid(box(6, -9, 9, 8), IRON);
      wheel(pen, 1, -13, 2.2, GOLD);
      flame(pen, -11, -23, 0.6, color);
      pen.solid("M-18 -25a7 7 0 0 0 14 0z", "#2a2420", 0.6);
    },
  ],
  gust: [
    (pen, color) => pen.placed({ scale: 0.66 }, () => horn(pen, BONE, color)),
    (pen, color) => horn(pen, BONE, color),
    (pen, color) => {
      pen.placed({ x: -1, turn: -1, scale: 0.72 }, () => horn(pen, BONE, color));
      pen.placed({ y: -7, turn: -0.3, scale: 0.95 }, () => horn(pen, BRONZE, color));
      pen.placed({ x: 3, turn: 0.35, scale: 0.72 }, () => horn(pen, BONE, color));
      pen.line("M17 -38q5 6 4 14M22 -40q5 8 4 16", color, 1.4);
    },
    (pen, color) => {
      for (const side of [-1, 1]) {
        pen.solid(
          `M${3 * side} -4q${20 * side} -3 ${15 * side} -28h${-11 * side}q${5 * side} 14 ${-4 * side} 17z`,
          "#4a3d63",
          1.2,
        );
        pen.solid(oval(12.5 * side, -32, 6, 2.6), color, 0);
        pen.flat(oval(12.5 * side, -32, 3.8, 1.2), INK);
      }
      pen.solid("M-4 1v-4q-4 -1 -4 -6a8 8 0 0 1 16 0q0 5 -4 6v4z", BONE);
      pen.flat(oval(-3.2, -8, 2.1) + oval(3.2, -8, 2.1), INK);
    },
  ],
} satisfies Record<string, [Top, Top, Top, Top]>;
