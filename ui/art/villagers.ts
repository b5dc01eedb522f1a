// Villagers are painted in decimetres about their feet, facing right. They wear no red or orange, which is the horde's.
import { INK, oval, type Painting, type Pen } from "./pen.ts";

const SKIN = "#f3c9a0";
const LINEN = "#fbf4e2";

const FOLK: { clothes: string; hat(pen: Pen): void }[] = [
  {
    clothes: "#5b8fd0",
    hat: (pen) => pen.flat(`${oval(0.3, -12, 4.4, 1.1)}M-2 -12a2.3 2.6 0 0 1 4.6 0z`, "#ecd07a"),
  },
  { clothes: LINEN, hat: (pen) => pen.flat("M-2.6 -9a2.9 3.4 0 1 1 5.4 -2.6q-3 -1 -3.4 2.6z", "#7d9fd6") },
  { clothes: "#9a7cc0", hat: (pen) => pen.flat("M-2.6 -9a2.9 3.4 0 1 1 5.4 -2.6q-3 -1 -3.4 2.6z", LINEN) },
  { clothes: "#4fa39a", hat: (pen) => pen.flat("M-2.4 -10a2.7 2.9 0 1 1 5.2 -1.6h-3.4z", "#6b4428") },
];

const POSTURES = {
  standing: { legs: "M-1 -3v3M1 -3v3", arms: "M-2 -7l-.8 3M2 -7l.8 3" },
  striding: { legs: "M-.6 -3l-1.8 2.8M.6 -3l1.8 2.8", arms: "M-2 -7l-1.8 2.4M2 -7l2 2" },
  fleeing: { legs: "M-.6 -3l-3 1.6M.6 -3l2.6 2.6", arms: "M-2 -7l-2.6 -4M2 -7l2.8 -4" },
};

export type Posture = keyof typeof POSTURES;

function villager(folk: (typeof FOLK)[number], posture: Posture): Painting {
  const { legs, arms } = POSTURES[posture];
  const [smock, head] = ["M-1.8 -8h3.6l1.3 5.6h-6.2z", oval(0.3, -10.3, 2.4)];
  return {
    key: `villager ${folk.clothes} ${posture}`,
    bounds: [-7, -24, 8, 3],
    metersPerUnit: 0.1,
    pixelsPerUnit: 4,
    inkWidth: 0.5,
    paint(pen) {
      pen.flat(oval(2, 0.3, 4.4, 1.5), "#1d2a3a4a");
      pen.line(legs + smock + head, "#54392c", 1.3);
      pen.line(arms, SKIN, 1.2);
      pen.flat(smock, folk.clothes);
      pen.flat(head, SKIN);
      pen.flat(oval(1.5, -10.2, 0.4), INK);
      folk.hat(pen);
      if (posture === "fleeing") pen.stick("M0 -22v3.4M0 -16.2v.1", "#ffffff", 1.5);
    },
  };
}

export const VILLAGERS: readonly Record<Posture, Painting>[] = FOLK.map((folk) => ({
  standing: villager(folk, "standing"),
  striding: villager(folk, "striding"),
  fleeing: villager(folk, "fleeing"),
}));
