// Buildings are painted in decimetres about the middle of their footprint, seen from the south and above.
import { box, type Brush, DARK_WOOD, FLAME, GOLD, INK, IRON, oval, type Painting } from "./brush.ts";
import { scatter, STEEL, STONE, WOOD } from "./brush.ts";

/** Half of the footprint's width and depth, and the colour that the catalog gives. */
type Painter = (brush: Brush, x: number, y: number, color: string) => void;

const WINDOW_LIGHT = "#ffd777";

function plinth(brush: Brush, x: number, y: number): void {
  brush.solid(box(-x, -y, 2 * x, 2 * y), "#6f6c68");
  brush.flat(box(-x, -y, 2 * x, 2 * y - 4), "#99948a");
  brush.courses(-x, -y, 2 * x, 2 * y - 4, 10, 7);
}

/** Walls under a hipped roof. Returns the height of the eaves. */
function house(brush: Brush, x: number, y: number, wall: string, roof: string): number {
  const eaves = y - 20;
  const back = -y - 12;
  const ridge = back + (eaves - back) * 0.3;
  const hip = Math.min(x * 0.6, y);
  brush.solid(box(2 - x, eaves, 2 * x - 4, 20), wall);
  brush.courses(2 - x, eaves, 2 * x - 4, 20, 9, 5);
  brush.shade(box(2 - x, eaves, 2 * x - 4, 5));
  brush.solid(box(-x, back, 2 * x, eaves - back), roof);
  brush.courses(-x, back, 2 * x, eaves - back, 6, 5);
  brush.light(`M${-x} ${back}L${hip - x} ${ridge}L${-x} ${eaves}z`);
  brush.shade(`M${x} ${eaves}L${x - hip} ${ridge}H${hip - x}L${-x} ${back}H${x}z`);
  brush.line(`M${-x} ${eaves}L${hip - x} ${ridge}H${x - hip}L${x} ${eaves}`, INK, 0.9);
  return eaves;
}

function doorway(brush: Brush, x: number, ground: number, halfWidth: number, color: string): void {
  brush.solid(`M${x - halfWidth} ${ground}v-8a${halfWidth} 6 0 0 1 ${2 * halfWidth} 0v8z`, color, 0);
}

const PAINTERS = {
  generator(brush, x, y, color) {
    const reach = Math.min(x, y);
    plinth(brush, x, y);
    brush.solid(oval(0, 0, reach * 0.72, reach * 0.55), "#b9773a");
    brush.solid(oval(0, -2, reach * 0.5, reach * 0.36), "#2c2a3a", 0);
    brush.glow(0, -14, reach * 1.3, color, 0.75);
    brush.placed({ y: -4, scale: reach / 30 }, () => {
      brush.solid("M0 0l-12 -24l12 -28l12 28z", color, 0);
      brush.light("M0 0l-12 -24l12 -28l-2 30z");
      brush.shade("M0 0l12 -24l-14 2z");
      for (const side of [-1, 1]) {
        brush.stick(`M${side * 22} 14q${side * 6} -20 ${side * -3} -34`, "#d28f48", 4);
        brush.solid(oval(side * 19, -22, 3), color, 0.4);
      }
    });
  },
  workshop(brush, x, y, color) {
    const eaves = house(brush, x, y, "#dcc79a", color);
    for (const at of [-0.85, 0, 0.85]) brush.line(`M${x * at} ${eaves + 2}V${y - 1}`, DARK_WOOD, 2);
    doorway(brush, -x * 0.42, y, 5, WOOD);
    brush.solid(box(x * 0.42 - 4, eaves + 7, 8, 7), WINDOW_LIGHT, 0);
    brush.stick(`M${x * 0.45} ${eaves - 14}V${-y - 30}h${-x}M${x * 0.45} ${-y - 18}l-12 -12`, WOOD, 3);
    brush.line(`M${-x * 0.5} ${-y - 29}v10`, INK);
    brush.solid(box(-x * 0.5 - 5, -y - 20, 10, 8), STONE);
  },
  shrine(brush, x, y, color) {
    const reach = Math.min(x, y) * 0.8;
    plinth(brush, x, y);
    brush.solid(oval(0, 4, reach, reach * 0.62), "#e6e0cf");
    brush.glow(0, 0, reach * 1.2, color, 0.9);
    for (const at of [-0.85, -0.33, 0.33, 0.85]) {
      brush.stick(`M${at * reach} ${4 + reach * 0.5 * Math.sqrt(1 - at * at)}v-22`, "#f7f2e2", 3.4);
    }
    brush.solid(oval(0, -20, reach * 1.05, reach * 0.52), "#f1ead6");
    const dome = reach * 0.85;
    brush.solid(
      `M${-dome} -22a${dome} ${dome} 0 0 1 ${2 * dome} 0a${dome} ${dome * 0.4} 0 0 1 ${-2 * dome} 0z`,
      color,
      2.5,
    );
    brush.stick(`M0 ${-22 - dome}v-11m-4 4h8`, GOLD, 2);
  },
  forge(brush, x, y, color) {
    const eaves = house(brush, x, y, "#8a8580", "#4b5068");
    brush.glow(-x * 0.25, y - 2, 20, "#ff7b2e", 0.85);
    doorway(brush, -x * 0.25, y, 8, FLAME);
    brush.flat(`M${-x * 0.25 - 6} ${y - 8}h12l-4 3l1 5h-6l1 -5z`, INK);
    brush.solid(box(x * 0.3, -y - 26, 14, y + eaves + 14), "#8f7f78");
    brush.courses(x * 0.3, -y - 26, 14, y + eaves + 14, 7, 4);
    brush.solid(box(x * 0.3 - 1, -y - 30, 16, 6), color, 0);
    brush.glow(x * 0.3 + 7, -y - 30, 14, FLAME, 0.9);
  },
  mortar(brush, x, y, color) {
    brush.solid(oval(0, 0, x - 3, y - 3), "#54402e");
    for (let bag = 0; bag < 16; bag++) {
      const angle = (bag / 16) * 2 * Math.PI;
      brush.solid(oval(Math.cos(angle) * (x - 6), Math.sin(angle) * (y - 6), x * 0.2, y * 0.15), "#bda678");
    }
    brush.placed({ y: 6, scale: Math.min(x, y) / 30 }, () => {
      brush.solid(box(-15, -8, 30, 14), WOOD);
      brush.placed({ turn: 0.35 }, () => {
        brush.solid("M-10 -4q10 12 20 0l3 -32h-26z", IRON, 2);
        brush.line("M-10 -12q10 6 20 0M-11 -23q11 6 22 0", color, 3);
        brush.solid(oval(0, -36, 14, 7), STEEL);
        brush.flat(oval(0, -36, 10, 4.5), INK);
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
    paint: (brush) => paint(brush, x, y, color),
  };
}

export function buildingPainting(
  shape: BuildingShape,
  color: string,
  width: number,
  depth: number,
): Painting {
  const paint: Painter = (brush, x, y) => {
    for (const reach of [8, 11, 14]) {
      brush.flat(
        `M${-x + 4} ${y - 4}l${reach} ${reach * 0.7}H${x + reach - 4}V${8 - y}L${x - 6} ${4 - y}z`,
        "#0b0a1824",
      );
    }
    PAINTERS[shape](brush, x, y, color);
  };
  return onFootprint(shape, width, depth, paint, color);
}

export function ruinPainting(width: number, depth: number): Painting {
  return onFootprint("ruin", width, depth, (brush, x, y) => {
    brush.shadow(0, 0, x + 8, y / x);
    for (let piece = 0; piece < 18; piece++) {
      const pose = { x: (scatter(piece, 1) - 0.5) * 1.7 * x, y: (piece / 18 - 0.5) * 1.7 * y, turn: piece };
      brush.placed(pose, () => {
        if (piece % 3 === 0) brush.stick("M-7 0h14", "#3a2a24", 2);
        else brush.solid("M-4 -2l5 -2l3 4l-3 3l-5 -1z", "#77726e");
      });
    }
  });
}
