import type { CDPSession, Locator, Page } from "playwright-core";
import type { Point } from "../../server/protocol/index.ts";

export const [QUICK_MS, SLOW_MS] = [150, 2000];

let atMs = 0;

/** A mouse or a finger that stays where it is. Its presses carry their own times, so load changes no gap. */
export class FixedPointer {
  private constructor(
    private readonly session: CDPSession,
    private readonly isFinger: boolean,
    readonly pixel: Point,
  ) {}

  static async at(page: Page, pixel: Point) {
    atMs = Math.max(atMs + SLOW_MS, Date.now());
    const isFinger = await page.evaluate(() => navigator.maxTouchPoints > 0);
    if (!isFinger) for (const { x, y } of [{ x: 0, y: 0 }, pixel]) await page.mouse.move(x, y);
    return new FixedPointer(await page.context().newCDPSession(page), isFinger, pixel);
  }

  static async on(control: Locator) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await control.boundingBox())!;
    return FixedPointer.at(control.page(), { x: x + width / 2, y: y + height / 2 });
  }

  async press(afterMs = QUICK_MS) {
    const timestamp = (atMs += afterMs) / 1000;
    if (this.isFinger) {
      await this.session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [this.pixel],
        timestamp,
      });
      await this.session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.02,
      });
      return;
    }
    for (const type of ["mousePressed", "mouseReleased"] as const)
      await this.session.send("Input.dispatchMouseEvent", {
        type,
        ...this.pixel,
        button: "left",
        clickCount: 1,
        timestamp,
      });
  }
}
