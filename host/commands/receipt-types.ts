import type { Point, Rect } from "../engine/specs.ts";
import type { Reason } from "../common/result.ts";

/** What a command did. */
export interface Receipt {
  /** Energy charged; below zero for a refund. */
  price: number;
  /** The cells built on, changed or cleared. */
  cells?: Point[];
  /** Where a zone, building or tower lies. */
  footprint?: Rect;
  /** The reach of that building or tower, from its centre. */
  rangeMeters?: number;
  buildingId?: string;
}

/** What a command would do. A refused one still gives its price and cells where they are known. */
export interface Preview extends Partial<Receipt> {
  ok: boolean;
  reason?: Reason;
  message?: string;
}

/** A command ready to send, with what it costs and whether it would be accepted now. */
export interface Action {
  method: string;
  params: Record<string, unknown>;
  label: string;
  /** Below zero for a refund; null if there is nothing to buy, as at the highest tier. */
  price: number | null;
  available: boolean;
  /** Why not; both are null if it is available. */
  reason: Reason | null;
  message: string | null;
}
