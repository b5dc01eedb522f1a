import type { Point } from "../../../server/protocol/index.ts";
import { PALETTE } from "../../art/palette.ts";
import { cellAt, centerOf, inflate } from "../../common/geometry.ts";
import type { MapUiState, MoveOrder } from "../../state/map-ui-state.ts";
import { tint } from "../gl/material.ts";
import { Shapes } from "../gl/shapes.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const CHALK = tint(PALETTE.chalk);

/** The selection, the selection box, the keyboard's cursor and the markers of orders. */
export class SelectionLayer implements Layer {
  private readonly shapes = new Shapes();
  readonly objects = [this.shapes.object];
  private readonly changed = changeDetector();

  update({ ui, view }: Frame): boolean {
    if (!this.changed(ui.selected, ui.box, ui.cursor, ui.orders, view.zoom)) return false;
    this.shapes.refill(() => this.draw(ui, 1 / view.zoom));
    return true;
  }

  /** `pixel` is one CSS pixel in metres. */
  private draw({ selected, box, cursor, orders }: MapUiState, pixel: number): void {
    const { shapes } = this;
    if (selected) {
      const footprint = "buildingId" in selected ? selected : cellAt(selected);
      shapes.rect(inflate(footprint, 4 * pixel), { stroke: CHALK }, 3 * pixel);
      if ("rangeMeters" in selected && selected.rangeMeters > 0) {
        const style = { fill: tint(PALETTE.chalk, 0.06), stroke: tint(PALETTE.chalk, 0.7), dash: 12 };
        shapes.circle(centerOf(footprint), selected.rangeMeters, style);
      }
    }
    if (box) shapes.rect(box, { fill: tint(PALETTE.chalk, 0.1), stroke: CHALK, width: 1 });
    if (cursor) {
      const cell = cellAt(cursor);
      shapes.rect(inflate(cell, pixel), { stroke: CHALK });
      this.spokes(centerOf(cell), 0, 0.5 + 6 * pixel, 0.5 + 20 * pixel, PALETTE.chalk);
    }
    for (const order of orders) this.drawOrder(order, pixel);
  }

  /** A broken ring while pending, a target once anyone goes, and a cross once rejected. */
  private drawOrder(order: MoveOrder, pixel: number): void {
    if (order.state === "rejected") return this.spokes(order, Math.PI / 4, 0, 13 * pixel, PALETTE.bad);
    if (order.state === "pending") return this.shapes.circle(order, 13 * pixel, { stroke: CHALK, dash: 8 });
    this.shapes.circle(order, 13 * pixel, {
      fill: tint(PALETTE.good, 0.25),
      stroke: tint(PALETTE.good),
      width: 3,
    });
    this.shapes.circle(order, 3 * pixel, { fill: tint(PALETTE.good) });
  }

  private spokes({ x, y }: Point, turn: number, inner: number, outer: number, color: string): void {
    for (const style of [
      { stroke: tint(PALETTE.night), width: 6 },
      { stroke: tint(color), width: 3 },
    ]) {
      for (let spoke = 0; spoke < 4; spoke++) {
        const angle = turn + (spoke * Math.PI) / 2;
        const at = (reach: number): Point => ({
          x: x + Math.cos(angle) * reach,
          y: y + Math.sin(angle) * reach,
        });
        this.shapes.line(at(inner), at(outer), style);
      }
    }
  }
}
