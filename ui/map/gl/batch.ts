import { BufferAttribute, BufferGeometry, DynamicDrawUsage, InterleavedBuffer } from "three";
import { InterleavedBufferAttribute, type Material, Mesh } from "three";

const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

/** Any number of quads in one buffer, which is one draw call. */
export class Batch {
  readonly object: Mesh;
  /** It is replaced when the batch grows, so read it after `claim`. */
  floats = new Float32Array();
  private buffer = new InterleavedBuffer(this.floats, 1);
  protected count = 0;
  private readonly floatsPerVertex: number;
  private readonly floatsPerItem: number;

  /** `attributes` gives the size of each, in the order in which they are written. */
  constructor(
    private readonly attributes: Record<string, number>,
    material: Material,
  ) {
    this.floatsPerVertex = Object.values(attributes).reduce((sum, size) => sum + size);
    this.floatsPerItem = this.floatsPerVertex * 4;
    this.object = new Mesh(new BufferGeometry(), material);
    this.object.frustumCulled = false;
    this.allocate(64);
    this.drawOnly(0, 0);
  }

  /** Replaces the contents with what `write` claims. */
  refill(write: () => void): void {
    this.count = 0;
    write();
    this.drawOnly(0, this.count);
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.count * this.floatsPerItem);
    this.buffer.needsUpdate = true;
  }

  /** Draws the items from `first` up to `end`; with none, it costs no draw call. */
  drawOnly(first: number, end: number): void {
    this.object.visible = end > first;
    this.object.geometry.setDrawRange(first * QUAD_CORNERS.length, (end - first) * QUAD_CORNERS.length);
  }

  /** Makes room for more items, and returns where the first starts in `floats`. */
  claim(items = 1): number {
    const start = this.count * this.floatsPerItem;
    this.count += items;
    if (this.count * this.floatsPerItem > this.floats.length) this.allocate(this.count * 2);
    return start;
  }

  private allocate(items: number): void {
    const floats = new Float32Array(items * this.floatsPerItem);
    floats.set(this.floats);
    this.floats = floats;
    this.buffer = new InterleavedBuffer(floats, this.floatsPerVertex).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry();
    let offset = 0;
    for (const [name, size] of Object.entries(this.attributes)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    const corners = new Uint32Array(items * QUAD_CORNERS.length);
    const index = corners.map((_, at) => 4 * Math.floor(at / 6) + (QUAD_CORNERS[at % 6] ?? 0));
    geometry.setIndex(new BufferAttribute(index, 1));
    this.object.geometry.dispose();
    this.object.geometry = geometry;
  }
}
