// Buildings are painted in decimetres about the middle of their footprint, seen from the south and above.
import { box, DARK_WOOD, FLAME, GOLD, INK, IRON } from "./pen.ts";
import { oval, type Painting, type Pen, randomAt, STEEL, STONE, WOOD } from "./pen.ts";

/** Half of the footprint's width and depth, and the colour that the catalog gives. */
type Painter = (pen: Pen, x: number, y: number, color: string) => void;

const WINDOW_LIGHT = "#ffd777";

function plinth(pen: Pen, x: number, y: number): void {
  pen.solid(box(-x, -y, 2 * x, 2 * y), "#6f6c68");
  pen.flat(box(-x, -y, 2 * x, 2 * y - 4), "#99948a");
  pen.courses(-x, -y, 2 * x, 2 * y - 4, 10, 7);
}

/** Walls under a hipped roof. Returns the height of the eaves. */
function house(pen: Pen, x: number, y: number, wall: string, roof: string): number {
  const eaves = y - 20;
  const back = -y - 12;
  const ridge = back + (eaves - back) * 0.3;
  const hip = Math.min(x * 0.6, y);
  pen.solid(box(2 - x, eaves, 2 * x - 4, 20), wall);
  pen.courses(2 - x, eaves, 2 * x - 4, 20, 9, 5);
  pen.shade(box(2 - x, eaves, 2 * x - 4, 5));
  pen.solid(box(-x, back, 2 * x, eaves - back), roof);
  pen.courses(-x, back, 2 * x, eaves - back, 6, 5);
  pen.light(`M${-x} ${back}L${hip - x} ${ridge}L${-x} ${eaves}z`);
  pen.shade(`M${x} ${eaves}L${x - hip} ${ridge}H${hip - x}L${-x} ${back}H${x}z`);
  pen.line(`M${-x} ${eaves}L${hip - x} ${ridge}H${x - hip}L${x} ${eaves}`, INK, 0.9);
  return eaves;
}

function doorway(pen: Pen, x: number, ground: number, halfWidth: number, color: string): void {
  pen.solid(`M${x - halfWidth} ${ground}v-8a${halfWidth} 6 0 0 1 ${2 * halfWidth} 0v8z`, color, 0);
}

const PAINTERS = {
  generator(pen, x, y, color) {
    const reach = Math.min(x, y);
    plinth(pen, x, y);
    pen.solid(oval(0, 0, reach * 0.72, reach * 0.55), "#b9773a");
    pen.solid(oval(0, -2, reach * 0.5, reach * 0.36), "#2c2a3a", 0);
    pen.glow(0, -14, reach * 1.3, color, 0.75);
    pen.placed({ y: -4, scale: reach / 30 }, () => {
      pen.solid("M0 0l-12 -24l12 -28l12 28z", color, 0);
      pen.light("M0 0l-12 -24l12 -28l-2 30z");
      pen.shade("M0 0l12 -24l-14 2z");
      for (const side of [-1, 1]) {
        pen.stick(`M${side * 22} 14q${side * 6} -20 ${side * -3} -34`, "#d28f48", 4);
        pen.solid(oval(side * 19, -22, 3), color, 0.4);
      }
    });
  },
  workshop(pen, x, y, color) {
    const eaves = house(pen, x, y, "#dcc79a", color);
    for (const at of [-0.85, 0, 0.85]) pen.line(`M${x * at} ${eaves + 2}V${y - 1}`, DARK_WOOD, 2);
    doorway(pen, -x * 0.42, y, 5, WOOD);
    pen.solid(box(x * 0.42 - 4, eaves + 7, 8, 7), WINDOW_LIGHT, 0);
    pen.stick(`M${x * 0.45} ${eaves - 14}V${-y - 30}h${-x}M${x * 0.45} ${-y - 18}l-12 -12`, WOOD, 3);
    pen.line(`M${-x * 0.5} ${-y - 29}v10`, INK);
    pen.solid(box(-x * 0.5 - 5, -y - 20, 10, 8), STONE);
  },
  shrine(pen, x, y, color) {
    const reach = Math.min(x, y) * 0.8;
    plinth(pen, x, y);
    pen.solid(oval(0, 4, reach, reach * 0.62), "#e6e0cf");
    pen.glow(0, 0, reach * 1.2, color, 0.9);
    for (const at of [-0.85, -0.33, 0.33, 0.85]) {
      pen.stick(`M${at * reach} ${4 + reach * 0.5 * Math.sqrt(1 - at * at)}v-22`, "#f7f2e2", 3.4);
    }
    pen.solid(oval(0, -20, reach * 1.05, reach * 0.52), "#f1ead6");
    const dome = reach * 0.85;
    pen.solid(
      `M${-dome} -22a${dome} ${dome} 0 0 1 ${2 * dome} 0a${dome} ${dome * 0.4} 0 0 1 ${-2 * dome} 0z`,
      color,
      2.5,
    );
    pen.stick(`M0 ${-22 - dome}v-11m-4 4h8`, GOLD, 2);
  },
  forge(pen, x, y, color) {
    const eaves = house(pen, x, y, "#8a8580", "#4b5068");
    pen.glow(-x * 0.25, y - 2, 20, "#ff7b2e", 0.85);
    doorway(pen, -x * 0.25, y, 8, FLAME);
    pen.flat(`M${-x * 0.25 - 6} ${y - 8}h12l-4 3l1 5h-6l1 -5z`, INK);
    pen.solid(box(x * 0.3, -y - 26, 14, y + eaves + 14), "#8f7f78");
    pen.courses(x * 0.3, -y - 26, 14, y + eaves + 14, 7, 4);
    pen.solid(box(x * 0.3 - 1, -y - 30, 16, 6), color, 0);
    pen.glow(x * 0.3 + 7, -y - 30, 14, FLAME, 0.9);
  },
  mortar(pen, x, y, color) {
    pen.solid(oval(0, 0, x - 3, y - 3), "#54402e");
    for (let bag = 0; bag < 16; bag++) {
      const angle = (bag / 16) * 2 * Math.PI;
      pen.solid(oval(Math.cos(angle) * (x - 6), Math.sin(angle) * (y - 6), x * 0.2, y * 0.15), "#bda678");
    }
    pen.placed({ y: 6, scale: Math.min(x, y) / 30 }, () => {
      pen.solid(box(-15, -8, 30, 14), WOOD);
      pen.placed({ turn: 0.35 }, () => {
        pen.solid("M-10 -4q10 12 20 0l3 -32h-26z", IRON, 2);
        pen.line("M-10 -12q10 6 20 0M-11 -23q11 6 22 0", color, 3);
        pen.solid(oval(0, -36, 14, 7), STEEL);
        pen.flat(oval(0, -36, 10, 4.5), INK);
      });
    });
  },
} satisfies Record<string, Painter>;

export type BuildingShape = keyof typeof PAINTERS;

function onFootprint(key: string, width: number, depth: number, paint: Painter, color = ""): Painting {
  const [x, y] = [width * 5, depth * 5];
  return {
    key: `${key} ${width} ${depth} ${color}`,
    bounds: [-x - 12, -y - 46, x + 22, y + 16],
    metersPerUnit: 0.1,
    pixelsPerUnit: Math.min(3.8, 220 / Math.max(x, y)),
    inkWidth: 1.1,
    paint: (pen) => paint(pen, x, y, color),
  };
}

export function buildingPainting(
  shape: BuildingShape,
  color: string,
  width: number,
  depth: number,
): Painting {
  const paint: Painter = (pen, x, y) => {
    for (const reach of [8, 11, 14]) {
      pen.flat(
        `M${-x + 4} ${y - 4}l${reach} ${reach * 0.7}H${x + reach - 4}V${8 - y}L${x - 6} ${4 - y}z`,
        "#0b0a1824",
      );
    }
    PAINTERS[shape](pen, x, y, color);
  };
  return onFootprint(shape, width, depth, paint, color);
}

export function ruinPainting(width: number, depth: number): Painting {
  return onFootprint("ruin", width, depth, (pen, x, y) => {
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
