// Small things that effects are made of, each about a metre across. The white ones are tinted as they are drawn.
import { box, DARK_WOOD, GOLD, INK, oval, type Painting, type Pen, randomAt } from "./pen.ts";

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

export const STONE_SHOT = particle("stone shot", (pen) => pen.solid(oval(0, 0, 11, 9), "#d5d7dc"));

export const WIND = particle("wind", (pen) => {
  pen.flat("M4 -31q34 31 0 62q22 -31 0 -62zM-12 -22q24 22 0 44q15 -22 0 -44z", "#ffffff");
  pen.line("M-30 -9h16M-26 0h18M-30 9h16", "#ffffff", 1.5);
});

/** The same, sharp enough to be drawn several metres across. */
function emblem(key: string, paint: (pen: Pen) => void): Painting {
  return { ...particle(key, paint), pixelsPerUnit: 2.5 };
}

export const WHITE_FLAG = emblem("white flag", (pen) => {
  pen.stick("M-14 28l4 -55", DARK_WOOD, 3);
  pen.solid("M-9 -26q9 -5 18 0t18 0l-2 24q-9 5 -18 0t-18 0z", "#ffffff");
});

export const PAVISE = emblem("pavise", (pen) => {
  pen.solid("M-16 -24q16 -8 32 0v42q-16 10 -32 0z", "#8fc4ff", 1.3);
  pen.line("M-11 -20q11 -5 22 0v35q-11 7 -22 0z", "#f2fbff", 2.5);
  pen.solid(oval(0, -2, 5), GOLD, 0.5);
});

export const WARNING_SIGN = emblem("warning sign", (pen) => {
  const triangle = "M0 -25L27 22H-27z";
  pen.stick(triangle, "#ffffff", 5);
  pen.flat(triangle, "#e0102f");
  pen.line("M0 -9V6M0 15v.1", INK, 8);
  pen.line("M0 -9V6M0 15v.1", "#ffffff", 5.5);
});

export const FIREBALL = emblem("fireball", (pen) => {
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
});

export const CROWN = emblem("crown", (pen) => {
  pen.solid("M-21 17l-6 -32l16 13l11 -20l11 20l16 -13l-6 32z", GOLD);
  pen.solid(oval(0, 7, 4), "#e0102f", 0.3);
});

/** It lies on the ground. */
export const RING = emblem("ring", (pen) => pen.stick(oval(0, 0, 27, 13), "#ffffff", 2.5));

/** A metre high and eight wide. */
export const BAR: Painting = {
  ...particle("bar", (pen) => pen.flat(box(-128, -16, 256, 32), "#ffffff")),
  bounds: [-128, -16, 128, 16],
};

export const CHEVRON = {
  ...particle("chevron", (pen) =>
    pen.solid("M-16 -29q12 18 32 29q-20 11 -32 29q3 -17 12 -29q-9 -12 -12 -29z", "#ffffff", 0.8),
  ),
  pixelsPerUnit: 3,
  inkWidth: 1,
};
