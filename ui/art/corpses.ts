// The dead. They are ashen and lie flat, so that none is taken for a living goblin.
import { BONE, INK, oval, type Painting, type Pen, randomAt } from "./pen.ts";

export const CORPSE_VARIANTS = 4;
export const CORPSE_PIXELS = 64;
const FLESH = ["#8a6a62", "#75595c", "#94756a", "#6c5652"];
const RAGS = "#3d2a30";
const BLOOD = "#3a0c14";

function paintBody(pen: Pen, variant: number): void {
  const flesh = FLESH[variant % FLESH.length] as string;
  const [arm = 0, leg = 0, other = 0] = [0, 1, 2].map((limb) => randomAt(variant, limb, 3) * 12 - 6);
  pen.stick(`M-8 -2l-14 ${leg - 5}M-8 2l-13 ${other + 5}M2 -4l${arm} -13M2 4l${-leg} 12`, flesh, 3);
  pen.solid(oval(-3, 0, 10, 7), RAGS, 0.5);
  pen.solid("M9 -5l10 -13l-1 15zM9 5l10 13l-1 -15z", flesh, 0.3);
  pen.solid(oval(13, 0, 8), variant === 3 ? "#b9ad98" : flesh, 0.6);
  pen.line("M12 -5l3 3m0 -3l-3 3M12 2l3 3m0 -3l-3 3", INK, 1.2);
  if (variant === 1) pen.line("M-3 0l-9 -17", BONE, 1.4);
}

/** About a metre and a half across, round its origin. */
export function corpsePainting(variant: number, { bleeding = false } = {}): Painting {
  return {
    key: `corpse ${variant} ${bleeding}`,
    bounds: [-32, -32, 32, 32],
    metersPerUnit: 1 / 40,
    pixelsPerUnit: CORPSE_PIXELS / 64,
    inkWidth: 1.3,
    paint(pen) {
      for (let drop = 0; bleeding && drop < 10; drop++) {
        const [reach, angle] = [drop * 2.9, randomAt(drop, variant) * 2 * Math.PI];
        pen.flat(oval(Math.cos(angle) * reach, Math.sin(angle) * reach, 21 - drop * 2), BLOOD);
      }
      paintBody(pen, variant);
    },
  };
}
