// Memory never grows, so a snapshot passes through one column, a piece at a time. A piece is a heading and one
// stretch of the state, packed. Its checksum goes on from that of the piece before, so none can be lost or swapped.
import { Feature, SNAPSHOT_PIECE_BYTES, Status } from "../abi";
import { GOLDEN_RATIO, HASH_MULTIPLIER, hash32, within } from "../arithmetic";
import { STRETCH_WORDS, carrier } from "../carrier";
import { features } from "../features";
import { lendColumns } from "../horde/lent-columns";
import { pool } from "../horde/pool";
import { Ints, ints, mul } from "../platform";
import { routing } from "../routing/fields";
import { defenders } from "../world/defenders";
import { grid } from "../world/grid";
import { land } from "../world/passability";
import { BUILD_ID, carryColumns, carryNumbers } from "./all-state";
import { packRuns, unpackRuns } from "./run-lengths";

enum Heading {
  ChecksumLow,
  ChecksumHigh,
  Words,
  IsLast,
  Build,
  World,
  Terrain,
  /** How many bytes of the caller's own must follow the piece. */
  NoteBytes,
  Count,
}

/** @scratch */
class Pieces {
  piece: Ints = ints(0);
  /** Whether the latest piece was the snapshot's last. */
  ended: bool = false;
  /** The checksum so far. */
  low: i32 = 0;
  high: i32 = 0;
  /** The length of the note that the caller will put after the last piece. */
  noteBytes: i32 = 0;

  private terrain: i32 = 0;
  private numberCount: i32 = 0;

  create(): void {
    this.piece = ints(SNAPSHOT_PIECE_BYTES >> 2);
    carrier.words = ints(STRETCH_WORDS);
  }

  rewind(): void {
    this.ended = false;
    this.low = 0;
    this.high = 0;
    this.terrain = digestTerrain();
    carrier.start = 0;
  }

  /** Fills `piece` with the next one, and returns its length in bytes. */
  write(): i32 {
    const piece = this.piece;
    carrier.words.fill(0);
    this.carryStretch(false);
    this.ended = carrier.position <= carrier.start;
    piece[Heading.Words] = packRuns(carrier.words, piece, Heading.Count);
    piece[Heading.IsLast] = this.ended ? 1 : 0;
    piece[Heading.Build] = BUILD_ID;
    piece[Heading.World] = digestSizes();
    piece[Heading.Terrain] = this.terrain;
    piece[Heading.NoteBytes] = this.ended ? this.noteBytes : 0;
    if (this.ended) this.noteBytes = 0;
    this.addToChecksum();
    piece[Heading.ChecksumLow] = this.low;
    piece[Heading.ChecksumHigh] = this.high;
    return 4 * piece[Heading.Words];
  }

  /** The length in bytes of the piece in `piece`, if it is the next one, whole and of this world; or a `Status`. */
  check(bytesLeft: i32): i32 {
    const piece = this.piece;
    const words = piece[Heading.Words];
    if (!within(words, Heading.Count, piece.length) || 4 * words > bytesLeft) return Status.Damaged;
    this.addToChecksum();
    if (piece[Heading.ChecksumLow] != this.low || piece[Heading.ChecksumHigh] != this.high)
      return Status.Damaged;
    if (piece[Heading.Build] != BUILD_ID) return Status.OtherBuild;
    if (piece[Heading.NoteBytes] > bytesLeft - 4 * words) return Status.Damaged;
    if (piece[Heading.World] != digestSizes()) return Status.OtherWorld;
    if (piece[Heading.Terrain] != this.terrain) return Status.OtherTerrain;
    this.ended = piece[Heading.IsLast] != 0;
    return 4 * words;
  }

  /** Gives the world the piece that has just passed `check`. */
  restore(): void {
    unpackRuns(this.piece, Heading.Count, this.piece[Heading.Words], carrier.words);
    this.carryStretch(true);
    carrier.halfRestored = !this.ended;
    lendColumns();
  }

  /** The numbers come first, since they say how much of each column is live. */
  private carryStretch(restoring: bool): void {
    carrier.restoring = restoring;
    if (carrier.start <= this.numberCount) {
      carrier.position = 0;
      carryNumbers();
      this.numberCount = carrier.position;
    }
    carrier.position = this.numberCount;
    carrier.capacity = pool.capacity;
    carrier.bodies = pool.count;
    carrier.slots = pool.untouchedSlot;
    carryColumns();
    carrier.start += STRETCH_WORDS;
  }

  /** The halves take alternate words, so that the processor works on both at once. */
  private addToChecksum(): void {
    const piece = this.piece;
    const end = piece[Heading.Words];
    let low = this.low;
    let high = this.high;
    let index: i32 = Heading.Words;
    for (; index + 1 < end; index += 2) {
      low = mix(low, piece[index]);
      high = mix(high, piece[index + 1]);
    }
    if (index < end) low = mix(low, piece[index]);
    this.low = hash32(low ^ HASH_MULTIPLIER);
    this.high = hash32(high ^ low);
  }
}

export const pieces = new Pieces();

function mix(digest: i32, value: i32): i32 {
  const product = mul(digest ^ value, GOLDEN_RATIO);
  return ((product << 13) | (product >>> 19)) ^ 1;
}

/** Covers the features, and every argument of `create`. */
function digestSizes(): i32 {
  const world = mix(mix(mix(0, features.bits), grid.width), grid.height);
  const corner = mix(mix(world, grid.windowX), grid.windowY);
  const window = mix(mix(corner, grid.windowWidth), grid.windowHeight);
  return mix(mix(mix(window, pool.capacity), defenders.capacity), routing.fields.length);
}

/** Terrain that a snapshot holds need not match. */
function digestTerrain(): i32 {
  if (features.has(Feature.EditableTerrain)) return 0;
  const ground = land.ground;
  let digest = 0;
  for (let node = 0; node < grid.nodeCount; node++) digest = mix(digest, ground[node] as i32);
  return digest;
}
