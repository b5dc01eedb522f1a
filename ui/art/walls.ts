// Wall cells are painted in decimetres about the cell's middle. A mask adds north 1, east 2, south 4, west 8.
import { box, DARK_WOOD, GOLD, INK, type Painting, type Pen, randomAt, RUNE } from "./pen.ts";

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const HALF = 4.6;
/** Joined pieces overlap a little, so that no seam shows. */
const REACH = 5.4;

interface Material {
  top: string;
  face: string;
  height: number;
}

const TIMBER: Material = { top: "#d9a866", face: "#8f5f34", height: 11 };
const MASONRY: Material = { top: "#d6d1c2", face: "#8b877f", height: 13 };
const RUNE_CUT: Material = { top: "#8e9cc4", face: "#454c74", height: 15 };

const materialOf = (tier: number): Material => [TIMBER, MASONRY][tier - 1] ?? RUNE_CUT;

function cell(key: string, paint: (pen: Pen) => void): Painting {
  return { key, bounds: [-9, -26, 15, 11], metersPerUnit: 0.1, pixelsPerUnit: 5, inkWidth: 0.7, paint };
}

function paintStakes(pen: Pen, mask: number): void {
  const stakes: [side: number, x: number, y: number][] = [
    [NORTH, 0, -2.3],
    [WEST, -3.3, 1],
    [EAST, 3.3, 1],
    [0, 0, 1],
    [SOUTH, 0, 4.3],
  ];
  for (const [side, x, y] of stakes) {
    if (side && !(mask & side)) continue;
    const top = y - TIMBER.height + (x ? 1 : 0);
    // A run seen end on is two stakes thick, or it would be a hairline.
    for (const at of x === 0 && !(mask & (EAST | WEST)) ? [-2, 2] : [x]) {
      pen.solid(`M${at - 1.9} ${y + 2}V${top}l1.9 -3.6l1.9 3.6V${y + 2}z`, "#b57d43", 0.8);
      pen.flat(`M${at - 1.9} ${top}l1.9 -3.6l1.9 3.6z`, "#f0cf94");
    }
  }
  if (mask & WEST) pen.line("M-5 -2H0", DARK_WOOD, 1.2);
  if (mask & EAST) pen.line("M5 -2H0", DARK_WOOD, 1.2);
}

function paintBlock(pen: Pen, mask: number, material: Material): void {
  const reach = (side: number): number => (mask & side ? REACH : HALF);
  const [left, right] = [-reach(WEST), reach(EAST)];
  const [back, front] = [-reach(NORTH) - material.height, reach(SOUTH) - material.height];
  pen.flat(box(left, front, right - left, material.height), material.face);
  pen.courses(left, front, right - left, material.height, 5, 3.3);
  pen.shade(box(left, front + material.height - 3, right - left, 3));
  pen.flat(box(left, back, right - left, front - back), material.top);
  if (!(mask & NORTH)) pen.line(`M${left} ${back}H${right}`, INK, 1);
  if (!(mask & SOUTH)) pen.line(`M${left} ${HALF}H${right}`, INK, 1);
  if (!(mask & WEST)) pen.line(`M${left} ${back}V${HALF}`, INK, 1);
  if (!(mask & EAST)) pen.line(`M${right} ${back}V${HALF}`, INK, 1);
  if (material === RUNE_CUT) {
    const middle = -material.height;
    const veins = { [NORTH]: "v-5", [EAST]: "h5", [SOUTH]: "v5", [WEST]: "h-5" };
    for (const [side, vein] of Object.entries(veins)) {
      if (mask & Number(side)) pen.line(`M0 ${middle}${vein}`, RUNE, 1);
    }
    pen.flat(`M0 ${middle - 2.6}l2.6 2.6l-2.6 2.6l-2.6 -2.6z`, "#d8fdff");
    pen.line("M-1.5 -7v7m0 -7l3 2l-3 2l3 3", RUNE, 0.7);
  } else {
    pen.shade(box(-1.5, -material.height - 1, 5.5, 4.5));
    pen.solid(box(-2.5, -material.height - 4, 5, 5), "#ebe6d7", 0.7);
  }
}

const DOOR = "#e8a93f";

/** A gatepost, which stands over the piece of wall beside the gate. */
function paintPier(pen: Pen, x: number, y: number, half: number, material: Material): void {
  const top = y - material.height - 5;
  pen.solid(box(x - half, top, 2 * half, y + 4.5 - top), material.face);
  pen.courses(
    x - half,
    top,
    2 * half,
    y + 4.5 - top,
    material === TIMBER ? 3 : 5,
    material === TIMBER ? 30 : 3.3,
  );
  pen.solid(box(x - half - 0.7, top - 4, 2 * half + 1.4, 8), material.top);
  const finial = material === RUNE_CUT ? RUNE : GOLD;
  if (material === TIMBER) pen.solid(`M${x - 3} ${top + 2}l3 -8l3 8z`, "#f0cf94", 0.5);
  else pen.solid(`M${x} ${top - 5}l2.6 3.6l-2.6 3.6l-2.6 -3.6z`, finial, 0);
}

/** In a wall that runs east and west, the doors face the camera. */
function paintGateFaceOn(pen: Pen, material: Material): void {
  pen.flat("M-5 4h10l2 9h-14z", "#c9b48288");
  pen.solid(`M-6 4.5v${-material.height - 1}q6 -6 12 0V4.5z`, DOOR, 0.6);
  pen.line(`M0 ${1 - material.height}V4M-5 -5h10M-5 1h10`, DARK_WOOD, 0.9);
  for (const x of [-9.5, 9.5]) paintPier(pen, x, 0, 4.5, material);
}

/** In one that runs north and south they are seen from above, and the way through runs east and west. */
function paintGateEndOn(pen: Pen, material: Material): void {
  pen.flat("M-15 -11l11 2h8l11 -2v14l-11 -2h-8l-11 2z", "#c9b48288");
  paintPier(pen, 0, -12, 7, material);
  pen.solid(box(-4.2, -21, 8.4, 28), DOOR, 0.8);
  pen.line("M-4.2 -12.5h8.4", INK, 0.9);
  pen.line("M-1.4 -21v24M1.4 -21v24", DARK_WOOD, 0.6);
  paintPier(pen, 0, 17, 7, material);
}

/** Whether more of a piece's neighbours lie north and south of it than east and west. */
function runsNorthSouth(mask: number): boolean {
  const count = (...sides: number[]): number => sides.filter((side) => mask & side).length;
  return count(NORTH, SOUTH) > count(EAST, WEST);
}

function gatePainting(tier: number, isEndOn: boolean): Painting {
  const paint = isEndOn ? paintGateEndOn : paintGateFaceOn;
  return {
    ...cell(`gate ${tier} ${isEndOn}`, (pen) => paint(pen, materialOf(tier))),
    bounds: isEndOn ? [-16, -39, 16, 23] : [-16, -27, 16, 14],
  };
}

export function wallPainting(kind: "wall" | "gate", tier: number, mask: number): Painting {
  if (kind === "gate") return gatePainting(tier, runsNorthSouth(mask));
  const material = materialOf(tier);
  return cell(`wall ${tier} ${mask}`, (pen) =>
    material === TIMBER ? paintStakes(pen, mask) : paintBlock(pen, mask, material),
  );
}

export const WALL_SHADOW = cell("wall shadow", (pen) => pen.glow(5, 2, 9, "#0b0a18", 0.6));

export function crackPainting(deep: boolean): Painting {
  return cell(`cracks ${deep}`, (pen) => {
    pen.line("M1 -15l-2.5 4l3 3l-2.5 4l1.5 4M1.5 -8l2.5 1", INK, deep ? 1.5 : 0.9);
    if (!deep) return;
    pen.line("M-4 -9l2 3l-2 4M4 -4l-2 3l2 3", INK, 1.1);
    pen.glow(0, -7, 8, "#2b0d08", 0.6);
  });
}

/** Splits that glow as a pile bears on a wall, from the first hairline to the last moment. */
export const STRAIN_CRACKS = [
  "M0 -17l-2 4l3 3l-2 4",
  "M0 -18l-2 5l3 3l-3 4l2 5M1 -10l3 -2",
  "M0 -19l-2.5 5l3.5 4l-3 4l2 5l-1 4M1 -10l4 -3M-2 -6l-3 -2M0 -1l4 1",
].map((path, depth) =>
  cell(`strain cracks ${depth}`, (pen) => {
    pen.line(path, INK, 1.6 + depth * 0.6);
    pen.line(path, depth === 0 ? "#ff5a3c" : "#ffe9c2", 0.5 + depth * 0.3);
  }),
);

export function rubblePainting(tier: number, variant: number): Painting {
  return cell(`rubble ${tier} ${variant}`, (pen) => {
    pen.glow(0, 0, 9, "#17100e", 0.8);
    for (let piece = 0; piece < 5; piece++) {
      const pose = {
        x: randomAt(piece, variant) * 10 - 5,
        y: piece * 2 - 4,
        turn: randomAt(variant, piece) * 6,
      };
      const { top, face } = materialOf(tier);
      pen.placed(pose, () =>
        pen.solid(
          tier === 1 ? box(-3, -0.7, 6, 1.4) : "M-2 -1l2 -1l2 2l-2 2l-2 -1z",
          piece % 2 ? top : face,
          0.5,
        ),
      );
    }
  });
}
