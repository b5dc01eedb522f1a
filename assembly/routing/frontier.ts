import { NONE } from "../abi";
import { Ints, ints, min } from "../platform";

/** A bucket is narrower than the cheapest step, so no node in it can improve another and their order is free. */
const BUCKET_SHIFT = 7;
const BUCKETS = 4096;

/**
 * The nodes that a search has reached and not yet settled, in buckets by cost. The buckets form a wheel: a
 * node that is more than a turn ahead, behind a strong wall, is passed over until its turn comes.
 */
export class Frontier {
  size: i32 = 0;

  private cheapestBucket: i32 = 0;
  /** Circular lists through the nodes, with a head for each bucket after them. */
  private firstHead: i32;
  private after: Ints;
  private before: Ints;

  constructor(nodeCount: i32) {
    this.firstHead = nodeCount;
    this.after = ints(nodeCount + BUCKETS);
    this.before = ints(nodeCount + BUCKETS);
    this.before.fill(NONE);
    for (let head = nodeCount; head < nodeCount + BUCKETS; head++) this.after[head] = head;
  }

  clear(): void {
    for (let head = this.firstHead; this.size > 0; head++) {
      while (this.after[head] != head) this.remove(this.after[head]);
    }
  }

  /** Adds a node, or moves it to the bucket of its new cost. */
  offer(node: i32, cost: i32): void {
    if (this.has(node)) this.remove(node);
    const after = this.after;
    const before = this.before;
    const bucket = cost >> BUCKET_SHIFT;
    this.cheapestBucket = this.size == 0 ? bucket : min(this.cheapestBucket, bucket);
    const head = this.firstHead + (bucket & (BUCKETS - 1));
    const first = after[head];
    after[node] = first;
    before[node] = head;
    before[first] = node;
    after[head] = node;
    this.size++;
  }

  has(node: i32): bool {
    return this.before[node] != NONE;
  }

  /** Whether a node of this cost may still be improved, or be waiting here. */
  mayReach(cost: i32): bool {
    return this.size > 0 && this.cheapestBucket <= cost >> BUCKET_SHIFT;
  }

  /** Moves the cheapest bucket's nodes to `taken` and returns their count. The frontier must not be empty. */
  takeCheapest(cost: Ints, taken: Ints): i32 {
    let count = 0;
    while (count == 0) {
      const bucket = this.cheapestBucket++;
      const head = this.firstHead + (bucket & (BUCKETS - 1));
      for (let node = this.after[head]; node != head; node = this.after[node]) {
        if (cost[node] >> BUCKET_SHIFT != bucket) continue;
        this.remove(node);
        taken[count++] = node;
      }
    }
    return count;
  }

  /** Leaves `after[node]` as it was, so a walk along the list can go on. */
  private remove(node: i32): void {
    const previous = this.before[node];
    const following = this.after[node];
    this.after[previous] = following;
    this.before[following] = previous;
    this.before[node] = NONE;
    this.size--;
  }
}
