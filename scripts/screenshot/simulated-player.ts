import type { Page } from "playwright-core";
import type { Point } from "../../server/protocol/index.ts";
import { DEFAULT_SERVER_NAME } from "../../server/protocol/messages.ts";

/** A mouse, fingers and a keyboard on the page's map, aimed in metres. */
export class SimulatedPlayer {
  constructor(readonly page: Page) {}

  /** A link that names its room goes past the title screen, so one that names none is given the default room. */
  async open(url: string): Promise<void> {
    const link = new URL(url);
    if (!link.searchParams.has("room")) link.searchParams.set("room", DEFAULT_SERVER_NAME);
    await this.page.goto(link.href);
    await this.page.locator("#map canvas").waitFor();
    await this.nextFrame();
  }

  /** Resolves once the page has drawn what it knows now. */
  async nextFrame(): Promise<void> {
    await this.page.evaluate(
      "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
    );
  }

  async camera(): Promise<Point & { zoom: number }> {
    const pose = await this.page.locator("#map").getAttribute("data-camera");
    const [x = NaN, y = NaN, zoom = NaN] = pose?.split(" ").map(Number) ?? [];
    return { x, y, zoom };
  }

  async pixelOf(place: Point): Promise<Point> {
    const { x, y, zoom } = await this.camera();
    const { width = NaN, height = NaN } = this.page.viewportSize() ?? {};
    return { x: width / 2 + (place.x - x) * zoom, y: height / 2 + (place.y - y) * zoom };
  }

  async hover(place: Point): Promise<void> {
    const { x, y } = await this.pixelOf(place);
    await this.page.mouse.move(x, y);
  }

  async click(place: Point, button: "left" | "right" = "left"): Promise<void> {
    const { x, y } = await this.pixelOf(place);
    await this.page.mouse.click(x, y, { button });
  }

  async drag(from: Point, to: Point, { release = true } = {}): Promise<void> {
    await this.hover(from);
    await this.page.mouse.down();
    await this.hover(to);
    if (release) await this.page.mouse.up();
  }

  async tap(place: Point): Promise<void> {
    const { x, y } = await this.pixelOf(place);
    await this.page.touchscreen.tap(x, y);
  }

  /** Each finger goes from one place to another, as they lie on the screen before it starts. */
  async swipe(...fingers: [from: Point, to: Point][]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const [starts, ends] = await Promise.all(
      ([0, 1] as const).map((end) =>
        Promise.all(fingers.map(async (path, id) => ({ id, ...(await this.pixelOf(path[end])) }))),
      ),
    );
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: starts ?? [] });
    // The second move rests the fingers, so that lifting them is not a fling.
    for (let move = 0; move < 2; move++) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: ends ?? [] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** Drags the map with the middle button and turns the wheel until the place is in the middle, at the zoom. */
  async lookAt(place: Point, zoom: number): Promise<void> {
    const { mouse } = this.page;
    const start = await this.camera();
    await this.hover(start);
    await mouse.down({ button: "middle" });
    await this.hover({ x: 2 * start.x - place.x, y: 2 * start.y - place.y });
    await mouse.up({ button: "middle" });
    await this.hover(await this.camera());
    const pixelRatio = await this.page.evaluate(() => devicePixelRatio);
    await mouse.wheel(0, -420 * Math.log2(zoom / start.zoom) * pixelRatio);
    await this.nextFrame();
  }
}
