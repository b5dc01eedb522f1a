// Buildings are painted in decimetres about the middle of their footprint, seen from the south and above.
// Each stands on a paved plinth and is inked, which tells it from a villager's house.
import { box, DARK_WOOD, FLAME, GOLD, INK, IRON } from "./pen.ts";
import { oval, type Painting, type Pen, randomAt, STEEL, STONE, WOOD } from "./pen.ts";
import { paintExtraRank, type Rank, type Stage, stageOf } from "./rank.ts";

/** Half of the footprint's width and depth, and the colour that the catalog gives. */
type Painter = (pen: Pen, x: number, y: number, color: string, stage: Stage) => void;

const WINDOW_LIGHT = "#ffd777";
const COPPER = "#d28f48";
const MARBLE = "#f4eedd";
const SLATE = "#4f78b8";

function plinth(pen: Pen, x: number, y: number): void {
  pen.flat(box(5 - x, 4 - y, 2 * x + 1, 2 * y + 1), "#0b0a1840");
  pen.solid(box(-x, -y, 2 * x, 2 * y), "#6f6c68");
  pen.flat(box(-x, -y, 2 * x, 2 * y - 4), "#a39e92");
  pen.courses(-x, -y, 2 * x, 2 * y - 4, 10, 7);
}

/** Walls of the given height on a rectangle, under a hipped roof. */
function hall(
  pen: Pen,
  [left, back, right, front]: Painting["bounds"],
  height: number,
  wall: string,
  roof: string,
): void {
  const [eaves, top, width] = [front - height, back - height, right - left];
  const hip = Math.min(width / 2, (eaves - top) / 2);
  const [ridgeBack, ridgeFront] = [top + hip * 0.6, eaves - hip * 1.4];
  pen.solid(box(left + 2, eaves, width - 4, height), wall);
  pen.courses(left + 2, eaves, width - 4, height, 9, 5);
  pen.shade(box(left + 2, eaves, width - 4, 4));
  pen.solid(box(left, top, width, eaves - top), roof);
  pen.courses(left, top, width, eaves - top, 6, 5);
  pen.light(`M${left} ${top}L${left + hip} ${ridgeBack}V${ridgeFront}L${left} ${eaves}z`);
  pen.shade(
    `M${right} ${eaves}L${right - hip} ${ridgeFront}V${ridgeBack}H${left + hip}L${left} ${top}H${right}z`,
  );
  pen.line(`M${left} ${eaves}L${left + hip} ${ridgeFront}H${right - hip}L${right} ${eaves}`, INK, 0.9);
}

function doorway(pen: Pen, x: number, ground: number, halfWidth: number, color: string): void {
  pen.solid(`M${x - halfWidth} ${ground}v-7a${halfWidth} 6 0 0 1 ${2 * halfWidth} 0v7z`, color, 0);
}

/** A square shaft of masonry that stands on a point. */
function shaft(pen: Pen, x: number, y: number, half: number, height: number, color: string): void {
  pen.solid(box(x - half, y - height, 2 * half, height), color, 1.6);
  pen.courses(x - half, y - height, 2 * half, height, 7, 4);
}

function spire(pen: Pen, x: number, y: number, half: number, height: number, color: string): void {
  pen.solid(`M${x - half} ${y}l${half} ${-height}l${half} ${height}z`, color, 0);
  pen.shade(`M${x} ${y - height}l${half} ${height}h${-half * 0.8}z`);
}

function gem(pen: Pen, x: number, y: number, scale: number, color: string): void {
  const [half, waist, tip] = [12 * scale, y - 24 * scale, y - 52 * scale];
  pen.solid(`M${x} ${y}L${x - half} ${waist}L${x} ${tip}L${x + half} ${waist}z`, color, 0);
  pen.flat(`M${x} ${y}L${x - half} ${waist}L${x} ${tip}l${-half / 6} ${30 * scale}z`, "#ffffff70");
  pen.shade(`M${x} ${y}L${x + half} ${waist}l${-half * 1.15} ${2 * scale}z`);
}

function cog(pen: Pen, x: number, y: number, radius: number, color: string): void {
  const teeth = Array.from({ length: 32 }, (_, at) => {
    const [angle, reach] = [(at * Math.PI) / 16, radius * (at % 4 < 2 ? 1 : 0.76)];
    return `${x + Math.cos(angle) * reach} ${y + Math.sin(angle) * reach}`;
  });
  pen.solid(`M${teeth.join("L")}z`, color, 0.7);
  pen.flat(oval(x, y, radius * 0.28), INK);
}

function mortarBarrel(pen: Pen, pose: Parameters<Pen["placed"]>[0], metal: string, band: string): void {
  pen.placed(pose, () => {
    pen.solid("M-10 -4q10 12 20 0l3 -32h-26z", metal, 2);
    pen.line("M-10 -12q10 6 20 0M-11 -23q11 6 22 0", band, 3);
    pen.solid(oval(0, -36, 14, 7), band);
    pen.flat(oval(0, -36, 10, 4.5), INK);
  });
}

/** Paints in a space where the footprint's shorter side runs from -30 to 30. */
const fitted = (pen: Pen, x: number, y: number, paint: () => void): void =>
  pen.placed({ scale: Math.min(x, y, 40) / 30 }, paint);

const PAINTERS = {
  generator(pen, x, y, color, stage) {
    const pylon = (across: number, down: number): void => {
      shaft(pen, across, down, 3.5, 10 + 7 * stage, stage === 2 ? MARBLE : STONE);
      gem(pen, across, down - 9 - 7 * stage, 0.2 + 0.06 * stage, color);
    };
    fitted(pen, x, y, () => {
      if (stage > 0) for (const side of [-1, 1]) pylon(23 * side, -21);
      pen.solid(oval(0, 4, 16 + 2 * stage, 12 + stage), "#b9773a");
      pen.solid(oval(0, 2, 11 + 2 * stage, 7 + stage), "#2c2a3a", 0);
      pen.glow(0, -10, 22 + 5 * stage, color, 0.7);
      if (stage === 2) pen.stick(oval(0, -29, 22), COPPER, 3.4);
      else
        for (const side of [-1, 1])
          pen.stick(`M${side * 15} 8q${side * 5} -12 ${side * -2} ${-20 - 9 * stage}`, COPPER, 3);
      gem(pen, 0, 2 - 2 * stage, ([0.65, 1.05, 1.2] as const)[stage], color);
      if (stage > 0) for (const side of [-1, 1]) pylon(23 * side, 23);
    });
  },
  workshop(pen, x, y, color, stage) {
    // The hall takes one end of the plinth, and the yard the other.
    const isWide = x >= y;
    const share = 0.1 + 0.2 * stage;
    const [right, front] = isWide ? [x * share, y - 8] : [x - 5, y * share];
    const yard = isWide ? { x: (right + x) / 2, y: y - 14 } : { x: 0, y: y - 14 };
    const height = 14 + 7 * stage;
    hall(pen, [5 - x, 14 - y - 5 * stage, right, front], height, stage === 0 ? "#b98249" : "#e4d6b0", SLATE);
    doorway(pen, right - 16, front, 7, DARK_WOOD);
    if (stage < 2) cog(pen, 19 - x, front - height, 8 + 2 * stage, color);
    else {
      const top = Math.max(-y - 20, front - 110);
      shaft(pen, 20 - x, front + 2, 14, front + 2 - top, MARBLE);
      spire(pen, 20 - x, top, 18, 28, SLATE);
      cog(pen, 20 - x, top + 18, 12, color);
      pen.solid(box(16 - x, front - 16, 8, 9), WINDOW_LIGHT, 0);
    }
    pen.placed(yard, () => {
      if (stage > 0) {
        const mast = isWide ? 66 + 18 * stage : 40 + 8 * stage;
        pen.line(`M-16 ${-mast}v16`, INK);
        pen.stick(`M11 -6V${-mast}h-28M11 ${14 - mast}l-14 -14`, WOOD, 3.4);
        pen.solid(box(-22, 14 - mast, 12, 9), STONE);
      }
      for (const [across, up] of [
        [-8, 0],
        [0, 0],
        [8, 0],
        [-4, -7],
        [4, -7],
      ] as const) {
        pen.stick(`M${across} ${up}l4 -12`, WOOD, 6);
        pen.solid(oval(across, up, 3.4), "#e8c58a", 0);
      }
    });
  },
  shrine(pen, x, y, color, stage) {
    fitted(pen, x, y, () => {
      if (stage === 2) {
        for (const side of [-1, 1]) {
          shaft(pen, 23 * side, -4, 5.5, 40, MARBLE);
          spire(pen, 23 * side, -44, 8, 22, SLATE);
        }
      }
      pen.solid(oval(0, 6, 24, 15), "#e6e0cf");
      pen.glow(0, 0, 26, color, 0.9);
      if (stage === 0) {
        pen.stick("M-13 6v-18a13 13 0 0 1 26 0v18", MARBLE, 5);
        pen.solid(oval(0, 7, 8, 4.5), "#8fe8c4", 0);
        return pen.stick("M0 -28v-11m-4 4h8", GOLD, 2.4);
      }
      const roof = -22 - 5 * stage;
      for (const at of [-0.85, -0.33, 0.33, 0.85])
        pen.stick(`M${at * 23} ${6 + 12 * Math.sqrt(1 - at * at)}V${roof}`, MARBLE, 4);
      pen.solid(oval(0, roof, 24, 11), MARBLE);
      pen.solid(
        `M-19 ${roof - 2}a19 ${16 + 4 * stage} 0 0 1 38 0a19 8 0 0 1 -38 0z`,
        stage === 2 ? GOLD : color,
        2.5,
      );
      pen.stick(`M0 ${roof - 18 - 4 * stage}v-12m-4 4h8`, GOLD, 2.4);
    });
  },
  forge(pen, x, y, color, stage) {
    const chimney = (across: number, height: number): void => {
      shaft(pen, across, -8, 6, height, "#9a7466");
      pen.glow(across, -14 - height, 12, FLAME, 0.9);
      pen.solid(box(across - 7.5, -12 - height, 15, 5), color, 0);
    };
    const [right, front] = [x - 28 + 12 * stage, y - 7];
    hall(pen, [4 - x, 14 - y - 4 * stage, right, front], 15 + 5 * stage, "#8a8580", "#4b5068");
    const hearth = (4 - x + right) / 2;
    pen.glow(hearth, front - 2, 16 + 3 * stage, "#ff7b2e", 0.85);
    doorway(pen, hearth, front, 7 + 3 * stage, FLAME);
    chimney(right - 12, 20 + 19 * stage);
    if (stage === 2) chimney(16 - x, 46);
    pen.placed({ x: stage === 2 ? hearth : x - 13, y: y - 6 }, () =>
      pen.solid("M-10 -10h18v3l-5 2v2l3 3h-12l3 -3v-2q-5 0 -7 -5z", stage === 2 ? IRON : STEEL, 0.6),
    );
  },
  mortar(pen, x, y, color, stage) {
    fitted(pen, x, y, () => {
      if (stage === 0) {
        pen.flat(oval(0, 0, 22, 20), "#54402e");
        for (let bag = 0; bag < 14; bag++) {
          const angle = (bag / 14) * 2 * Math.PI;
          pen.solid(oval(Math.cos(angle) * 21, Math.sin(angle) * 19 - 1, 5.5, 4.2), "#bda678");
        }
        pen.solid(box(-11, -2, 22, 10), WOOD);
        return mortarBarrel(pen, { y: 4, turn: 0.35, scale: 0.7 }, IRON, color);
      }
      const rise = 7 * stage;
      const bastion = `M-26 ${-rise}v${rise + 4}a26 19 0 0 0 52 0v${-rise - 4}z`;
      pen.solid(bastion, stage === 2 ? "#e4dcc6" : "#8b877f", 2);
      pen.inside(bastion, () => pen.courses(-26, -rise, 52, 40, 8, 5));
      pen.solid(oval(0, -rise, 26, 19), stage === 2 ? GOLD : "#cfcabb");
      pen.solid(oval(0, -rise, 21, 14.5), "#57524f", 0);
      if (stage === 1) return mortarBarrel(pen, { y: -4, turn: 0.35, scale: 1.1 }, IRON, color);
      for (const side of [-1, 1])
        mortarBarrel(pen, { x: 8 * side, y: -12, turn: 0.55 * side, scale: 0.82 }, IRON, color);
      mortarBarrel(pen, { y: -7, scale: 1.25 }, "#3f4455", GOLD);
    });
  },
} satisfies Record<string, Painter>;

export type BuildingShape = keyof typeof PAINTERS;

/** `rise` is how far it may reach above the footprint. */
function onFootprint(
  key: string,
  [width, depth, rise]: readonly [number, number, number],
  paint: (pen: Pen, x: number, y: number) => void,
): Painting {
  const [x, y] = [width * 5, depth * 5];
  return {
    key: `${key} ${width} ${depth}`,
    bounds: [-x - 12, -y - rise, x + 12, y + 10],
    metersPerUnit: 0.1,
    pixelsPerUnit: Math.min(2.8, 180 / Math.max(x, y)),
    inkWidth: 1.1,
    paint: (pen) => paint(pen, x, y),
  };
}

export function buildingPainting(
  shape: BuildingShape,
  color: string,
  width: number,
  depth: number,
  rank: Rank,
): Painting {
  const stage = stageOf(rank);
  const key = `${shape} ${color} ${rank.tier} ${rank.fork}`;
  return onFootprint(key, [width, depth, 20 + 18 * stage], (pen, x, y) => {
    plinth(pen, x, y);
    PAINTERS[shape](pen, x, y, color, stage);
    pen.placed({ x: 2 - x, y: y - 5 }, () => paintExtraRank(pen, rank));
  });
}

export function ruinPainting(width: number, depth: number): Painting {
  return onFootprint("ruin", [width, depth, 10], (pen, x, y) => {
    pen.shadow(0, 0, x + 8, y / x);
    for (let piece = 0; piece < 18; piece++) {
      const pose = { x: (randomAt(piece, 1) - 0.5) * 1.7 * x, y: (piece / 18 - 0.5) * 1.7 * y, turn: piece };
      pen.placed(pose, () => {
        if (piece % 3 === 0) pen.stick("M-7 0h14", "#3a2a24", 2);
        else pen.solid("M-4 -2l5 -2l3 4l-3 3l-5 -1z", "#77726e");
      });
    }
  });
}
