// The villagers' houses and yards, about the middle of the ground that they stand on.
// They are small and have no ink, like all scenery, so that nobody takes one for a defence.
import { box, oval, type Painting, type Pen, randomAt } from "./pen.ts";

/** Lit and shaded. */
type Tones = readonly [string, string];
const THATCH: Tones = ["#e6c066", "#b98c45"];
const OLD_THATCH: Tones = ["#cfa45a", "#9c7440"];
const TILE: Tones = ["#d97f55", "#a85542"];
const OLD_TILE: Tones = ["#c2694e", "#8f4a40"];

const PLASTER = "#f3e5c4";
const BEAM = "#7a5538";
const DARK = "#54392c";
const CAST_SHADOW = "#1d2a3a60";

/** A house has its door at the origin's x, on its front. */
export interface HouseDesign {
  painting: Painting;
  /** Its windows alone, lit. */
  windows: Painting;
  /** In metres from its origin. */
  chimney: { x: number; y: number };
}

interface Plan {
  /** Half of its width. */
  half: number;
  wall: number;
  roof: Tones;
  /** Whether its gable faces the camera. */
  gabled: boolean;
}

/** The front wall's foot. */
const FRONT = 11;
/** A little larger than life, so that they read from afar. */
const METERS_PER_UNIT = 0.12;
export const DOORSTEP_METERS = (FRONT + 2) * METERS_PER_UNIT;

function piece(
  key: string,
  paint: (pen: Pen) => void,
  bounds: Painting["bounds"] = [-26, -46, 38, 20],
): Painting {
  return { key, bounds, metersPerUnit: METERS_PER_UNIT, pixelsPerUnit: 2.6, inkWidth: 0.8, paint };
}

function windowsOf({ half, wall }: Plan): string {
  const floors = wall > 16 ? [FRONT - 8.5, FRONT - 17.5] : [FRONT - 8];
  return floors.flatMap((y) => [-1, 1].map((side) => box(side * half * 0.58 - 2, y, 4, 4))).join("");
}

function paintGabledRoof(pen: Pen, half: number, eaves: number, [lit, shaded]: Tones): void {
  const [reach, peak, depth] = [half + 3, eaves - half * 0.8, 17];
  pen.flat(`M${-half} ${eaves + 0.5}L0 ${peak}L${half} ${eaves + 0.5}z`, PLASTER);
  pen.line(`M0 ${peak}V${eaves}`, BEAM, 0.9);
  pen.line(
    `M${-reach} ${eaves + 2}v${-depth}L0 ${peak - depth}L${reach} ${eaves + 2 - depth}v${depth}`,
    BEAM,
    1.6,
  );
  for (const side of [-1, 1]) {
    const slope = `M0 ${peak}L${side * reach} ${eaves + 2}v${-depth}L0 ${peak - depth}z`;
    pen.flat(slope, side < 0 ? lit : shaded);
    for (const share of [0.33, 0.66])
      pen.line(
        `M${side * reach * share} ${peak + (eaves + 2 - peak) * share - 1}v${2 - depth}`,
        "#4a2a1a28",
        0.8,
      );
  }
  pen.line(`M${-reach} ${eaves + 2}L0 ${peak}L${reach} ${eaves + 2}`, BEAM, 1.3);
  pen.line(`M0 ${peak - 1}v${1 - depth}`, "#fff3d070", 1);
}

function paintHippedRoof(pen: Pen, half: number, eaves: number, [lit, shaded]: Tones): void {
  const [reach, ridge] = [half + 3, eaves - 19];
  pen.flat(box(-half, eaves, 2 * half, 3.4), "#54392c50");
  const whole = `M${-reach} ${eaves + 1}v-9L${5 - half} ${ridge}H${half - 6}L${reach} ${eaves - 11}V${eaves + 1}z`;
  pen.line(whole, BEAM, 1.6);
  pen.flat(whole, shaded);
  const front = `M${-reach} ${eaves + 1}v-9L${5 - half} ${ridge}H${half - 6}L${reach - 3} ${eaves + 1}z`;
  pen.flat(front, lit);
  pen.inside(front, () =>
    pen.line(`M${-reach} ${eaves - 5}h${2 * reach}M${-reach} ${eaves - 11.5}h${2 * reach}`, "#4a2a1a28", 0.9),
  );
  pen.line(`M${5 - half} ${ridge}H${half - 6}`, "#fff3d090", 1.4);
  pen.line(`M${-reach} ${eaves + 1}H${reach}`, shaded, 1.3);
}

function design(plan: Plan): HouseDesign {
  const { half, wall, roof, gabled } = plan;
  const eaves = FRONT - wall;
  const chimney = { x: half * 0.45, y: eaves - (gabled ? 25 : 23) };
  const key = `house ${half} ${wall} ${roof[0]} ${gabled}`;
  const paint = (pen: Pen): void => {
    pen.flat(`M${-half} ${FRONT}l7 6H${half + wall * 0.8}V-4L${half} -12z`, CAST_SHADOW);
    pen.flat(box(-half, eaves, 2 * half, wall), PLASTER);
    pen.flat(box(-half, FRONT - 2, 2 * half, 2), "#a8987c");
    pen.line(`M${-half} ${FRONT}V${eaves}H${half}V${FRONT}`, BEAM, 1);
    if (wall > 16) pen.line(`M${-half} ${FRONT - 11}H${half}`, BEAM, 1);
    pen.flat(`M-2.8 ${FRONT}v-6a2.8 2.8 0 0 1 5.6 0v6z`, BEAM);
    pen.flat(windowsOf(plan), "#5d6b78");
    (gabled ? paintGabledRoof : paintHippedRoof)(pen, half, eaves, roof);
    pen.flat(box(chimney.x - 2, chimney.y, 4, 9), "#9a8f86");
    pen.flat(box(chimney.x - 2.6, chimney.y - 1, 5.2, 2), "#6a5f5a");
  };
  const paintWindows = (pen: Pen): void => {
    pen.line(windowsOf(plan), "#ff9d3c50", 3);
    pen.flat(windowsOf(plan), "#ffdf8a");
  };
  return {
    painting: piece(key, paint),
    windows: piece(`windows ${half} ${wall}`, paintWindows, [-20, -10, 20, 10]),
    chimney: { x: chimney.x * METERS_PER_UNIT, y: chimney.y * METERS_PER_UNIT },
  };
}

/** From the humblest to the finest. */
export const HOUSES: readonly HouseDesign[] = [
  design({ half: 13, wall: 11, roof: OLD_THATCH, gabled: true }),
  design({ half: 15, wall: 11, roof: THATCH, gabled: false }),
  design({ half: 14, wall: 12, roof: THATCH, gabled: true }),
  design({ half: 19, wall: 12, roof: OLD_THATCH, gabled: false }),
  design({ half: 18, wall: 12, roof: TILE, gabled: false }),
  design({ half: 14, wall: 13, roof: OLD_TILE, gabled: true }),
  design({ half: 15, wall: 21, roof: TILE, gabled: true }),
  design({ half: 19, wall: 21, roof: OLD_TILE, gabled: false }),
];

export const BURNT_HOUSE = piece("burnt house", (pen) => {
  pen.glow(2, 0, 26, "#17100e", 0.55, 0.75);
  pen.flat("M-15 11v-14l5 3l3 -4l4 8l6 2l4 -7l4 3l4 -8v17z", "#b09c88");
  pen.flat("M-3 11v-6h6v6zM-11 3h4v4h-4zM7 3h4v4h-4z", "#1d1517");
  pen.line("M-15 -3L-3 -21L4 -12M15 -6l-5 -9M-9 -12l9 9M-3 -21l1 -8", "#241a1a", 2);
  pen.flat(box(6, -24, 4, 16), "#857a74");
});

/** Bare earth, which joins up between neighbours. */
export const TRODDEN_GROUND: Painting = {
  ...piece("trodden ground", (pen) => pen.glow(0, 0, 48, "#a8935c", 0.8, 0.8), [-48, -40, 48, 40]),
  pixelsPerUnit: 0.6,
};

const prop = (key: string, paint: (pen: Pen) => void): Painting => piece(key, paint, [-18, -34, 28, 12]);

export function paintFruitTree(pen: Pen, [lit, shaded]: Tones, fruit: string): void {
  pen.flat(oval(9, 2, 13, 6), CAST_SHADOW);
  pen.line("M0 2v-10", BEAM, 2.6);
  pen.flat(oval(-5, -13, 8) + oval(6, -13, 8) + oval(0, -20, 9), shaded);
  pen.flat(oval(-5, -15, 6.4) + oval(-1, -21, 7), lit);
  for (let at = 0; at < 7; at++)
    pen.flat(oval(randomAt(at, 1) * 18 - 9, randomAt(at, 2) * 15 - 24, 1.1), fruit);
}

export const APPLE_LEAVES: Tones = ["#79ad4e", "#477f42"];

/** What stands between the houses. */
export const YARD_PROPS: readonly Painting[] = [
  prop("apple tree", (pen) => paintFruitTree(pen, APPLE_LEAVES, "#e9674a")),
  prop("cherry tree", (pen) => paintFruitTree(pen, ["#f6cfd6", "#d59bb2"], "#fff5f2")),
  prop("pear tree", (pen) => paintFruitTree(pen, ["#9dba4e", "#5d8a3e"], "#f1e07a")),
  prop("haystacks", (pen) => {
    for (const [x, y, scale] of [
      [-5, -2, 1],
      [7, 4, 0.7],
    ] as const) {
      pen.placed({ x, y, scale }, () => {
        pen.flat(oval(6, 1, 11, 4), CAST_SHADOW);
        pen.flat("M-9 0q1 -17 9 -17t9 17q-9 5 -18 0z", THATCH[1]);
        pen.flat("M-9 0q1 -17 9 -17q5 4 3 19q-7 1 -12 -2z", THATCH[0]);
      });
    }
  }),
  prop("washing", (pen) => {
    pen.flat(box(-9, 2, 26, 3), CAST_SHADOW);
    pen.line("M-14 2v-14M14 2v-14M-14 -11q14 3 28 0", BEAM, 1);
    ["#f7f2e4", "#8fb4d9", "#f7f2e4"].forEach((cloth, at) =>
      pen.flat(box(at * 8 - 11, -10, 6, 8 - at), cloth),
    );
  }),
];

export const WELL = prop("well", (pen) => {
  pen.flat(oval(6, 3, 11, 5), CAST_SHADOW);
  pen.flat("M-7 -3v5q7 6 14 0v-5z", "#9a9488");
  pen.flat(oval(0, -3, 7, 4), "#cfc9b8");
  pen.flat(oval(0, -3, 4.6, 2.4), "#3f6f86");
  pen.line("M-6 -3v-11M6 -3v-11M0 -13v6", BEAM, 1.1);
  pen.flat("M-9 -12l3 -6h12l3 6z", TILE[0]);
});

export const WINDMILL = piece("windmill", (pen) => {
  pen.flat("M-11 10l9 8l38 -3l-25 -17z", CAST_SHADOW);
  pen.flat("M-13 9l4 -36h18l4 36q-13 6 -26 0z", "#cdbb9a");
  pen.flat("M-13 9l4 -36h12l2 39q-10 1 -18 -3z", PLASTER);
  pen.flat("M-2.8 12v-6a2.8 2.8 0 0 1 5.6 0v6z", BEAM);
  pen.flat("M-12 -25q4 -15 12 -17q8 2 12 17q-12 4 -24 0z", THATCH[1]);
  pen.flat("M-12 -25q4 -15 12 -17l3 19q-8 0 -15 -2z", THATCH[0]);
});

export const WINDMILL_HUB_METERS = 26 * METERS_PER_UNIT;

/** Painted about their hub, so that they can be turned. */
export const WINDMILL_SAILS = piece(
  "windmill sails",
  (pen) => {
    for (let sail = 0; sail < 4; sail++) {
      pen.placed({ turn: (sail * Math.PI) / 2 }, () => {
        pen.flat(box(0, -27, 7.5, 20), "#fffaea");
        pen.line("M0 -22h7.5M0 -17h7.5M0 -12h7.5M0 -27h7.5v20H0", "#b79f7c", 0.6);
        pen.line("M0 0v-28", BEAM, 1.3);
      });
    }
    pen.flat(oval(0, 0, 2), DARK);
  },
  [-30, -30, 30, 30],
);
