// Small things that effects are made of, each about a metre across. The white ones are tinted as they are drawn.
import { BONE, oval, type Painting, type Pen, randomAt } from "./pen.ts";

function particle(key: string, paint: (pen: Pen) => void): Painting {
  return { key, bounds: [-32, -32, 32, 32], metersPerUnit: 1 / 32, pixelsPerUnit: 1, inkWidth: 2, paint };
}

export const GLOW = particle("glow", (pen) => pen.glow(0, 0, 32, "#ffffff"));

export const ARROW = particle("arrow", (pen) => {
  pen.glow(-4, 0, 28, "#ffe9b0", 0.7, 0.2);
  pen.line("M-20 0H22M-20 0l-5 -4M-20 0l-5 4", "#fff6dc", 3);
  pen.flat("M31 0l-11 -5v10z", "#ffffff");
});

export const SLASH = particle("slash", (pen) => pen.flat("M0 -30q44 30 0 60q24 -30 0 -60z", "#ffffff"));

export const STAR = particle("star", (pen) => {
  pen.flat("M0 -30q3 27 30 30q-27 3 -30 30q-3 -27 -30 -30q27 -3 30 -30z", "#ffffff");
});

export const CROSS = particle("cross", (pen) => pen.line("M0 -16v32M-16 0h32", "#ffffff", 11));

export const FIREBALL = {
  ...particle("fireball", (pen) => {
    pen.glow(0, 0, 32, "#ff7a1a");
    ["#f2590f", "#ffa928", "#ffe985"].forEach((flame, layer) => {
      for (let puff = 0; puff < 9; puff++) {
        const reach = (18 - layer * 5.5) * (0.6 + 0.4 * randomAt(puff, layer));
        pen.flat(
          oval(Math.cos(puff * 2.4 + layer) * reach, Math.sin(puff * 2.4 + layer) * reach, 8.5 - layer),
          flame,
        );
      }
    });
    pen.glow(0, 0, 13, "#ffffff");
  }),
  pixelsPerUnit: 2.5,
};

export function stainPainting(variant: number): Painting {
  return particle(`stain ${variant}`, (pen) => {
    for (let drop = 0; drop < 10; drop++) {
      const reach = drop * 2.6;
      const angle = randomAt(drop, variant) * 2 * Math.PI;
      const radius = 14 - drop * 1.3;
      pen.flat(oval(Math.cos(angle) * reach, Math.sin(angle) * reach * 0.7, radius, radius * 0.7), "#431419");
    }
    if (variant === 0) pen.line("M-8 3l12 -5", BONE, 2);
  });
}

export const CHEVRON = {
  ...particle("chevron", (pen) =>
    pen.solid("M-16 -29q12 18 32 29q-20 11 -32 29q3 -17 12 -29q-9 -12 -12 -29z", "#ffffff", 0.8),
  ),
  pixelsPerUnit: 3,
  inkWidth: 1,
};
