// Flames, smoke and fumes. The horde is orange, so fire is told from it by its white heart and its black smoke.
import { INK, oval, type Painting, type Pen, randomAt } from "./pen.ts";

export const FLICKER_FRAMES = 4;
const FLICKER_PIXELS = 96;

/** About a metre wide, and standing on its origin. */
function flicker(name: string, paint: (pen: Pen, frame: number) => void): Painting[] {
  return Array.from({ length: FLICKER_FRAMES }, (_, frame) => ({
    key: `${name} ${frame}`,
    bounds: [-32, -56, 32, 8],
    metersPerUnit: 1 / 32,
    pixelsPerUnit: FLICKER_PIXELS / 64,
    inkWidth: 1.5,
    paint: (pen) => paint(pen, frame),
  }));
}

export const FLAMES = flicker("flame", (pen, frame) => {
  const [lean = 0, left = 0, right = 0] = [0, 1, 2].map((part) => randomAt(frame, part, 5) * 12 - 6);
  const tongues = `M0 4q-19 0 -17 -18q1 -8 ${left / 2 - 1} ${left - 16}q8 4 9 11q-2 -16 ${9 + lean} -${29 + left}
    Q${4 + lean} -36 9 -24q4 -3 ${6 + right / 2} ${right - 12}Q22 -8 13 0q-5 4 -13 4z`;
  pen.line(tongues, "#6b1206", 3);
  pen.flat(tongues, "#ff9412");
  pen.placed({ y: 1, scale: 0.78 }, () => pen.flat(tongues, "#ffdf3d"));
  pen.placed({ y: 1, scale: 0.48 }, () => pen.flat(tongues, "#fffdea"));
});

export const FUMES = flicker("fumes", (pen, frame) => {
  for (let bubble = 0; bubble < 3; bubble++) {
    const rise = (frame / FLICKER_FRAMES + bubble) / 3;
    const shape = oval((bubble - 1) * 11, -26 - 22 * rise, 3.5 + 3.5 * rise);
    pen.line(shape, INK, 3);
    pen.flat(shape, "#b6ff5c");
  }
});

/** A white billow, a metre in radius, to be tinted as smoke, dust or gas. */
export const PUFF: Painting = {
  key: "puff",
  bounds: [-32, -32, 32, 32],
  metersPerUnit: 1 / 32,
  pixelsPerUnit: 1.5,
  inkWidth: 1,
  paint(pen) {
    for (let lobe = 0; lobe < 7; lobe++) {
      const [x, y] = [Math.cos(lobe * 0.9) * 13, Math.sin(lobe * 0.9) * 12];
      pen.glow(x, y, 15 + 4 * randomAt(lobe), y > 0 ? "#c8c8c8" : "#ffffff");
    }
    pen.glow(0, 0, 20, "#ffffff");
  },
};

/** A torn bank of dark dust, a metre in radius. */
export const MURK: Painting = {
  ...PUFF,
  key: "murk",
  pixelsPerUnit: 3,
  paint(pen) {
    pen.glow(0, 0, 24, "#170d14");
    for (let wisp = 0; wisp < 130; wisp++) {
      const reach = 27 * Math.sqrt(randomAt(wisp, 1)) * (0.78 + 0.22 * Math.sin(wisp * 7.2));
      const [x, y] = [Math.cos(wisp * 2.4) * reach, Math.sin(wisp * 2.4) * reach];
      pen.glow(x, y, 9 - reach / 4, wisp % 4 ? "#1c1016" : "#52201c", 0.75, 0.6);
    }
  },
};
