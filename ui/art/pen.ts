/** A picture in its own units. The origin is the point that stands on the map, and y runs down. */
export interface Painting {
  /** Equal keys promise equal pictures. */
  key: string;
  /** Left, top, right, bottom. */
  bounds: readonly [number, number, number, number];
  metersPerUnit: number;
  pixelsPerUnit: number;
  /** The outline's width, in units. */
  inkWidth: number;
  paint(pen: Pen): void;
}

export const INK = "#1b1116";
export const WOOD = "#96653a";
export const DARK_WOOD = "#5d3d26";
export const IRON = "#565d6e";
export const STEEL = "#c9d3de";
export const STONE = "#a7a398";
export const GOLD = "#f2c35b";
export const BONE = "#f3e6c8";
export const RUNE = "#6df3ff";
export const FLAME = "#ffb03a";

const SUNLIGHT = "rgb(255 236 190 / 0.38)";
const SHADE = "rgb(30 14 52 / 0.36)";

export const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): string =>
  `M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** A repeatable stand-in for chance, from 0 up to 1. */
export function randomAt(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b + 17, 0x165667b1) ^ Math.imul(c + 91, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A canvas kept in main memory, so that its pixels outlive a lost GPU. */
export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser has no 2D canvas.");
  return context;
}

/** Paints with the top left corner of the bounds at the given pixel. */
export function paintOn(context: CanvasRenderingContext2D, painting: Painting, x = 0, y = 0): void {
  const [left, top, right, bottom] = painting.bounds;
  context.save();
  context.translate(x, y);
  context.scale(painting.pixelsPerUnit, painting.pixelsPerUnit);
  context.translate(-left, -top);
  context.clip(new Path2D(box(left, top, right - left, bottom - top)));
  context.lineJoin = context.lineCap = "round";
  painting.paint(new Pen(context, painting.inkWidth));
  context.restore();
}

/** Paints SVG paths in the game's one style: inked, and lit by a low sun from the top left. */
export class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly inkWidth: number,
  ) {}

  /** An outlined body with a lit rim and a shaded side. */
  solid(path: string, color: string, relief = 1): void {
    const step = this.inkWidth * relief;
    this.line(path, INK, this.inkWidth * 2);
    this.flat(path, color);
    this.rim(path, SHADE, -step * 1.7, -step * 1.3);
    this.rim(path, SUNLIGHT, step * 0.7, step * 0.8);
  }

  /** An outlined stroke: a limb, a pole, a blade. */
  stick(path: string, color: string, width: number): void {
    this.line(path, INK, width + this.inkWidth * 2);
    this.line(path, color, width);
  }

  flat(path: string, color: string): void {
    this.context.fillStyle = color;
    this.context.fill(new Path2D(path));
  }

  shade(path: string): void {
    this.flat(path, SHADE);
  }

  light(path: string): void {
    this.flat(path, SUNLIGHT);
  }

  line(path: string, color: string, width = this.inkWidth): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  /** A soft patch of a `#rrggbb` colour. */
  glow(x: number, y: number, radius: number, color: string, strength = 1, squash = 1): void {
    const gradient = this.context.createRadialGradient(0, 0, 0, 0, 0, radius);
    gradient.addColorStop(0, color);
    gradient.addColorStop(0.45, `${color}90`);
    gradient.addColorStop(1, `${color}00`);
    this.placed({ x, y }, () => {
      this.context.scale(1, squash);
      this.context.globalAlpha = strength;
      this.context.fillStyle = gradient;
      this.context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    });
  }

  /** What stands at a point throws this on the ground. */
  shadow(x: number, y: number, radius: number, squash = 0.5): void {
    this.glow(x, y, radius, "#0b0a18", 0.75, squash);
  }

  placed(pose: { x?: number; y?: number; turn?: number; scale?: number }, paint: () => void): void {
    const { x = 0, y = 0, turn = 0, scale = 1 } = pose;
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    this.context.scale(scale, scale);
    paint();
    this.context.restore();
  }

  inside(path: string, paint: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(path));
    paint();
    this.context.restore();
  }

  /** Rows of bricks, planks or tiles over a rectangle. */
  courses(x: number, y: number, width: number, height: number, unitWidth: number, unitHeight: number): void {
    this.inside(box(x, y, width, height), () => {
      for (let row = 0; row * unitHeight < height; row++) {
        for (let column = -1; column * unitWidth < width; column++) {
          const left = x + (column + (row % 2) / 2) * unitWidth;
          const unit = box(left, y + row * unitHeight, unitWidth, unitHeight);
          this.flat(unit, `rgb(255 240 210 / ${0.16 * randomAt(row, column)})`);
          this.line(unit, "rgb(27 17 22 / 0.3)", this.inkWidth * 0.45);
        }
      }
    });
  }

  /** Tints the part of a shape that its shifted copy leaves uncovered. */
  private rim(path: string, color: string, shiftX: number, shiftY: number): void {
    const uncovered = new Path2D(box(-1e3, -1e3, 2e3, 2e3));
    uncovered.addPath(new Path2D(path), new DOMMatrix().translate(shiftX, shiftY));
    this.inside(path, () => {
      this.context.fillStyle = color;
      this.context.fill(uncovered, "evenodd");
    });
  }
}
