// Scenery is painted in decimetres about the middle of what it stands on, without ink, so that it stays calm.
import { BONE, DARK_WOOD, INK, oval, type Painting, type Pen, randomAt } from "./pen.ts";

export const SCENERY_VARIANTS = 6;

/** Dark, middle and lit. */
type Tones = readonly [string, string, string];
const OAK: Tones = ["#22463a", "#3a7043", "#64a04e"];
const BEECH: Tones = ["#2f4f34", "#5a8240", "#98b654"];
const PINE: Tones = ["#1b3f3c", "#2d6650", "#52976a"];

function piece(key: string, paint: (pen: Pen) => void): Painting {
  return { key, bounds: [-34, -52, 50, 36], metersPerUnit: 0.1, pixelsPerUnit: 2.8, inkWidth: 1, paint };
}

const smallPiece: typeof piece = (key, paint) => ({ ...piece(key, paint), bounds: [-25, -25, 25, 20] });

function paintCrown(pen: Pen, tones: Tones, variant: number): void {
  tones.forEach((tone, layer) => {
    const spread = 17 - layer * 3.5;
    for (let clump = 0; clump < 9 + layer * 3; clump++) {
      const angle = clump * 2.4 + variant;
      const distance = spread * Math.sqrt(randomAt(clump, layer, variant) * 0.8 + 0.2);
      const radius = (12 - layer * 3.8) * (0.75 + 0.4 * randomAt(layer, clump, variant));
      const [x, y] = [Math.cos(angle) * distance - layer * 3, Math.sin(angle) * distance - 9 - layer * 4];
      pen.flat(oval(x, y, radius, radius * 0.85), tone);
    }
  });
}

function paintPine(pen: Pen, [dark, middle, lit]: Tones): void {
  for (let tier = 0; tier < 4; tier++) {
    const [half, base] = [23 - tier * 4.8, 12 - tier * 12];
    const apex = `M0 ${base - 26}L${-half} ${base}`;
    pen.flat(`${apex}q${half} 14 ${2 * half} 0z`, dark);
    pen.flat(`${apex}l${half * 0.4} 0l${half * 0.2} 4l${half * 0.3} -3l${half * 0.4} 3z`, middle);
    pen.flat(`${apex}l${half * 0.35} -2l${half * 0.2} 1z`, lit);
  }
}

export function treePainting(variant: number): Painting {
  return piece(`tree ${variant}`, (pen) => {
    pen.shadow(13, 10, 36, 0.7);
    if (variant >= 4) paintPine(pen, PINE);
    else paintCrown(pen, variant === 3 ? BEECH : OAK, variant);
  });
}

export function rockPainting(variant: number): Painting {
  return piece(`rock ${variant}`, (pen) => {
    const corners = Array.from({ length: 7 }, (_, corner) => {
      const angle = ((corner + randomAt(corner, variant) * 0.6) / 7) * 2 * Math.PI;
      const reach = 21 + randomAt(variant, corner) * 6;
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.85 };
    });
    const rise = 11 + variant * 2;
    const foot = corners.map(({ x, y }) => `${x} ${y}`);
    const top = corners.map(({ x, y }) => `${x * 0.62 - 2} ${y * 0.55 - rise}`);
    pen.shadow(11, 8, 38, 0.7);
    pen.line(`M${foot.join("L")}z`, "#3a4150", 2);
    const faces = ["#585e6e", "#6f747e", "#8b8d8e", "#a3a29a", "#84868c", "#5e6474", "#4d5365"];
    for (const side of [4, 5, 3, 6, 2, 0, 1]) {
      const next = (side + 1) % 7;
      const face = `M${foot[side]}L${foot[next]}L${top[next]}L${top[side]}z`;
      pen.flat(face, faces[side] ?? "");
      pen.line(face, faces[side] ?? "", 0.6);
    }
    pen.flat(`M${top.join("L")}z`, "#b0afa2");
    pen.line(`M${top.slice(2, 6).join("L")}`, "#d3cfba", 1.2);
    pen.inside(`M${top.join("L")}z`, () => pen.glow(variant * 4 - 10, 6 - rise, 13, "#76944f", 0.8));
  });
}

export function shrubPainting(variant: number): Painting {
  return smallPiece(`shrub ${variant}`, (pen) => {
    pen.placed({ scale: 0.36 }, () => {
      pen.shadow(8, 8, 34, 0.6);
      paintCrown(pen, ["#3c6638", "#548443", "#7aa554"], variant);
    });
  });
}

export function reedPainting(variant: number): Painting {
  return smallPiece(`reeds ${variant}`, (pen) => {
    pen.glow(0, 1, 15, "#21464a", 0.8, 0.45);
    for (let stem = 0; stem < 7; stem++) {
      const [x, height] = [stem * 2 - 6, 8 + randomAt(stem, variant) * 8];
      pen.line(`M${x} 1q0 ${-height / 2} ${x * 0.5} ${-height}`, stem % 2 ? "#93ab5e" : "#678c54", 0.9);
      if (stem % 3 === 0) pen.line(`M${x * 1.5} ${1 - height}v-2`, "#5a4029", 1.6);
    }
  });
}

export function flowerPainting(variant: number): Painting {
  return smallPiece(`flowers ${variant}`, (pen) => {
    for (let tuft = 0; tuft < 6; tuft++) {
      const [x, y] = [randomAt(tuft, variant) * 44 - 22, randomAt(variant, tuft, 3) * 36 - 18];
      pen.line(`M${x} ${y}l-1.8 -3.4M${x} ${y}v-4.4M${x} ${y}l1.8 -3.4`, "#93b85e", 0.7);
      if (variant < 3) pen.flat(oval(x, y - 5, 1.1), ["#fbf4d8", "#c6bdf2", "#f5dc78"][variant] ?? "");
    }
  });
}

/** Marks where the horde enters. */
export const WAR_BANNER = piece("war banner", (pen) => {
  pen.glow(0, 0, 30, "#ff5a26", 0.45, 0.6);
  pen.stick("M0 0v-46M-12 -40h24", DARK_WOOD, 2);
  pen.solid("M-10 -39h20v28l-5 -6l-5 8l-4 -7l-6 4z", "#d8321a", 1.4);
  pen.flat(`${oval(0, -30, 5, 4.5)}M-3 -27h6v4h-6z`, BONE);
  pen.flat(oval(-2, -30, 1.3) + oval(2, -30, 1.3), INK);
});
