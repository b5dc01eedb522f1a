import { clamp, mulDiv } from "../arithmetic";
import { max, min } from "../platform";

/** A box, or all that is within a radius of a segment: a ray, or with no length a circle. @scratch */
class Shape {
  private isBox: bool = false;
  private fromX: i32 = 0;
  private fromY: i32 = 0;
  private toX: i32 = 0;
  private toY: i32 = 0;
  private radius: i32 = 0;

  setSegment(fromX: i32, fromY: i32, toX: i32, toY: i32, radius: i32): void {
    this.isBox = false;
    this.fromX = fromX;
    this.fromY = fromY;
    this.toX = toX;
    this.toY = toY;
    this.radius = radius;
  }

  /** Its right and bottom edges are outside it, so boxes that touch share no body. */
  setBox(left: i32, top: i32, right: i32, bottom: i32): void {
    this.setSegment(left, top, right, bottom, 0);
    this.isBox = true;
  }

  top(): i32 {
    return min(this.fromY, this.toY) - this.radius;
  }

  bottom(): i32 {
    return max(this.fromY, this.toY) + this.radius;
  }

  /** Bounds on the part of it that lies between two heights. */
  leftBetween(top: i32, bottom: i32): i32 {
    if (this.isBox || this.fromY == this.toY) return min(this.fromX, this.toX) - this.radius;
    return min(this.xAt(top - this.radius), this.xAt(bottom + this.radius)) - this.radius - 1;
  }

  rightBetween(top: i32, bottom: i32): i32 {
    if (this.isBox || this.fromY == this.toY) return max(this.fromX, this.toX) + this.radius;
    return max(this.xAt(top - this.radius), this.xAt(bottom + this.radius)) + this.radius + 1;
  }

  contains(x: i32, y: i32): bool {
    if (this.isBox) return x >= this.fromX && x < this.toX && y >= this.fromY && y < this.toY;
    const spanX = (this.toX - this.fromX) as f64;
    const spanY = (this.toY - this.fromY) as f64;
    let dx = (x - this.fromX) as f64;
    let dy = (y - this.fromY) as f64;
    const along = dx * spanX + dy * spanY;
    if (along > 0) {
      const share = Math.min(along / (spanX * spanX + spanY * spanY), 1);
      dx -= share * spanX;
      dy -= share * spanY;
    }
    return dx * dx + dy * dy <= (this.radius as f64) * (this.radius as f64);
  }

  /** Where the segment is at a height, or at its nearer end. */
  private xAt(y: i32): i32 {
    const onSegment = clamp(y, min(this.fromY, this.toY), max(this.fromY, this.toY));
    return this.fromX + mulDiv(this.toX - this.fromX, onSegment - this.fromY, this.toY - this.fromY);
  }
}

export const shape = new Shape();
