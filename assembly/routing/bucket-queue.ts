import { NONE, NO_ROUTE } from "../abi";
import { Bytes, Ints, bytes, ints, min } from "../platform";

/** A bucket is narrower than the cheapest step, so no node in it can improve another and their order is free. */
const BUCKET_SHIFT = 7;
const BUCKETS = 4096;

/** The most nodes that one `offer` takes. */
export const MAX_NODES_PER_OFFER = 256;

/**
 * The nodes that a search has reached and not yet settled, in buckets by cost. The buckets form a wheel: a
 * node that is more than a turn ahead, behind a strong wall, is passed over until its turn comes.
 *
 * A search waits mostly on the pages of memory that its front crosses. So a node has only a flag here,
 * and a bucket is a list of tickets, which are reused and stay in the cache. A node that is offered again gets
 * another ticket, and the old one is dropped when it comes up.
 */
export class BucketQueue {
  size: i32 = 0;

  private cheapestBucket: i32 = 0;
  /** Borrowed from the search. @scratch */
  private cost: Ints;
  private waiting: Bytes;
  private firstTicket: Ints = ints(BUCKETS);
  /** For each ticket, its node and the next ticket of its bucket, or of the spares. @live this.printed */
  private holder: Ints;
  /** @live this.printed */
  private after: Ints;
  private printed: i32 = 0;
  private spares: i32 = 0;
  private firstSpare: i32 = NONE;

  constructor(cost: Ints) {
    const tickets = cost.length + (cost.length >> 2) + MAX_NODES_PER_OFFER;
    this.cost = cost;
    this.waiting = bytes(cost.length);
    this.holder = ints(tickets);
    this.after = ints(tickets);
    this.dropTickets();
  }

  clear(): void {
    this.dropTickets();
    this.waiting.fill(0);
    this.size = 0;
  }

  /** Adds nodes, or moves them to the buckets of their new costs. */
  offer(nodes: Ints, count: i32): void {
    if (this.printed - this.spares + count > this.holder.length) this.reissue();
    while (this.spares < count) this.release(this.printed++);
    const cost = this.cost;
    const waiting = this.waiting;
    const firstTicket = this.firstTicket;
    const holder = this.holder;
    const after = this.after;
    let cheapest = this.size == 0 ? NO_ROUTE : this.cheapestBucket;
    let newcomers = 0;
    let spare = this.firstSpare;
    for (let index = 0; index < count; index++) {
      const node = nodes[index];
      const bucket = cost[node] >> BUCKET_SHIFT;
      const ticket = spare;
      spare = after[ticket];
      holder[ticket] = node;
      after[ticket] = firstTicket[spokeOf(bucket)];
      firstTicket[spokeOf(bucket)] = ticket;
      cheapest = min(cheapest, bucket);
      newcomers += 1 - (waiting[node] as i32);
      waiting[node] = 1;
    }
    this.cheapestBucket = cheapest;
    this.size += newcomers;
    this.firstSpare = spare;
    this.spares -= count;
  }

  has(node: i32): bool {
    return this.waiting[node] != 0;
  }

  /** Whether a node of this cost may still be improved, or be waiting here. */
  mayReach(cost: i32): bool {
    return this.size > 0 && this.cheapestBucket <= cost >> BUCKET_SHIFT;
  }

  /** Moves the cheapest bucket's nodes to `taken` and returns their count. The frontier must not be empty. */
  takeCheapest(taken: Ints): i32 {
    let count = 0;
    while (count == 0) count = this.takeBucket(this.cheapestBucket++, taken);
    this.size -= count;
    return count;
  }

  private takeBucket(bucket: i32, taken: Ints): i32 {
    const cost = this.cost;
    const waiting = this.waiting;
    const holder = this.holder;
    const after = this.after;
    let count = 0;
    let lastKept = NONE;
    let following = this.firstTicket[spokeOf(bucket)];
    while (following != NONE) {
      const ticket = following;
      const node = holder[ticket];
      following = after[ticket];
      if (waiting[node] != 0) {
        if (cost[node] >> BUCKET_SHIFT > bucket) {
          lastKept = ticket;
          continue;
        }
        waiting[node] = 0;
        taken[count++] = node;
      }
      if (lastKept == NONE) this.firstTicket[spokeOf(bucket)] = following;
      else after[lastKept] = following;
      this.release(ticket);
    }
    return count;
  }

  private release(ticket: i32): void {
    this.after[ticket] = this.firstSpare;
    this.firstSpare = ticket;
    this.spares++;
  }

  /** Old tickets have taken all the room, so each waiting node starts again with one. */
  private reissue(): void {
    this.dropTickets();
    for (let node = 0; node < this.cost.length; node++) {
      if (!this.has(node)) continue;
      const spoke = spokeOf(this.cost[node] >> BUCKET_SHIFT);
      this.holder[this.printed] = node;
      this.after[this.printed] = this.firstTicket[spoke];
      this.firstTicket[spoke] = this.printed++;
    }
  }

  private dropTickets(): void {
    this.firstTicket.fill(NONE);
    this.printed = 0;
    this.spares = 0;
    this.firstSpare = NONE;
  }
}

function spokeOf(bucket: i32): i32 {
  return bucket & (BUCKETS - 1);
}
