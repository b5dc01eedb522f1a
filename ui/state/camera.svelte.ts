import { cubicInOut, cubicOut } from "svelte/easing";
import { prefersReducedMotion, Tween } from "svelte/motion";
import type { Point, Rect } from "../../server/protocol/index.ts";
import { boundsOf, centerOf, clamp, contains, inflate, unionOf } from "../common/geometry.ts";
import { type CameraPose, type Viewport, visibleRect, type ZoomTier } from "../common/viewport.ts";
import { isOnOffer, isOwned } from "../common/zones.ts";
import { connection } from "./connection.svelte.ts";

const MAX_ZOOM = 44;
const BUILD_ZOOM = 9;
const ZOOM_STEP = 1.5;
const GLIDE_MS = 260;
const OWN_LAND_MARGIN_METERS = 26;
/** What the panels leave free while land is bought, in shares of the window's height. */
const OFFERS_BAND = { portrait: { top: 0.12, bottom: 0.6 }, landscape: { top: 0.08, bottom: 0.8 } };

/** What they leave free in a fight, in shares of the window. */
const CLEAR_AREA = {
  portrait: { x: 0.02, y: 0.4, width: 0.96, height: 0.4 },
  landscape: { x: 0.19, y: 0.15, width: 0.6, height: 0.75 },
};
const PLACE_MARGIN_METERS = 16;

type Areas = Record<"portrait" | "landscape", Rect>;

/** Drags and wheel turns are immediate; moves that a key or a button asks for glide. */
class Camera {
  private readonly pose = new Tween<CameraPose>({ x: 0, y: 0, zoom: 1 }, { easing: cubicOut });
  private window = $state.raw({ width: innerWidth, height: innerHeight });
  readonly view: Viewport = $derived({ ...this.pose.current, ...this.window });

  get tier(): ZoomTier {
    const home = this.zoomToFit(connection.game.map.startingEnvelope);
    if (this.view.zoom >= Math.max(BUILD_ZOOM, home * 1.2)) return "build";
    return this.view.zoom >= home * 0.65 ? "tactical" : "strategic";
  }

  /** Where it is, or is gliding to. Every move makes it a new object. */
  get target(): CameraPose {
    return this.pose.target;
  }

  get gliding(): boolean {
    return this.pose.current !== this.pose.target;
  }

  resize(width: number, height: number): void {
    if (width > 0 && height > 0) this.window = { width, height };
  }

  toMeters({ x, y }: Point): Point {
    const { view } = this;
    return { x: view.x + (x - view.width / 2) / view.zoom, y: view.y + (y - view.height / 2) / view.zoom };
  }

  toPixels({ x, y }: Point): Point {
    const { view } = this;
    return { x: view.width / 2 + (x - view.x) * view.zoom, y: view.height / 2 + (y - view.y) * view.zoom };
  }

  sees(point: Point): boolean {
    return contains(visibleRect(this.view), point);
  }

  reset(): void {
    this.frame(connection.game.map.startingEnvelope);
  }

  frame(rect: Rect, glide = true): void {
    this.moveTo({ ...centerOf(rect), zoom: this.zoomToFit(rect) }, glide);
  }

  /** Fits the subject into a part of the window, given in shares of it for each way that it may be held. */
  frameWithin(subject: Rect, areas: Areas): void {
    this.moveTo(this.poseWithin(subject, areas), true);
  }

  showWithOwnLand(places: readonly Point[], areas = CLEAR_AREA): void {
    this.moveTo(this.poseWithOwnLand(boundsOf(places), areas), true);
  }

  poseWithOwnLand(subject: Rect, areas = CLEAR_AREA): CameraPose {
    const around = inflate(subject, PLACE_MARGIN_METERS);
    return this.poseWithin(unionOf([around, ...connection.game.zones.filter(isOwned)]), areas);
  }

  jumpTo(pose: CameraPose): void {
    this.moveTo(pose, false);
  }

  /** A slow glide. It resolves on arrival, and never if another move cuts it short. */
  flyTo(pose: CameraPose, durationMs: number): Promise<void> {
    const duration = prefersReducedMotion.current ? 0 : durationMs;
    return this.pose.set(this.confined(pose), { duration, easing: cubicInOut });
  }

  /** Where a run opens. */
  showOwnLand(glide = false): void {
    this.frame(inflate(unionOf(connection.game.zones.filter(isOwned)), OWN_LAND_MARGIN_METERS), glide);
  }

  /** Frames all the land that is for sale, clear of the panels above and below it. */
  showOffers(): void {
    const offers = connection.game.zones.filter(isOnOffer);
    if (offers.length === 0) return;
    const land = unionOf(offers);
    const { width, height } = this.window;
    const { top, bottom } = width < height ? OFFERS_BAND.portrait : OFFERS_BAND.landscape;
    const zoom = Math.min(this.zoomToFit(land), ((bottom - top) * height) / land.height);
    const { x, y } = centerOf(land);
    this.moveTo({ x, y: y + (((1 - top - bottom) / 2) * height) / zoom, zoom }, true);
  }

  lookAt({ x, y }: Point, glide = true): void {
    this.moveTo({ x, y, zoom: this.pose.target.zoom }, glide);
  }

  /** Looks at the point from near enough to build there. */
  closeIn({ x, y }: Point): void {
    this.moveTo({ x, y, zoom: Math.max(this.pose.target.zoom, BUILD_ZOOM * 1.25) }, true);
  }

  /** Brings the point back if it has left the middle of the window, where no panel hides it. */
  keepInSight(point: Point): void {
    const visible = visibleRect(this.view);
    if (!contains(inflate(visible, -0.2 * Math.min(visible.width, visible.height)), point))
      this.lookAt(point);
  }

  /** Puts the ground that is under one pixel under another, at `factor` times the zoom. */
  drag(from: Point, to: Point, factor = 1): void {
    const held = this.toMeters(from);
    const zoom = this.allowed(this.view.zoom * factor);
    const { width, height } = this.window;
    this.moveTo(
      { x: held.x - (to.x - width / 2) / zoom, y: held.y - (to.y - height / 2) / zoom, zoom },
      false,
    );
  }

  step(pixelsX: number, pixelsY: number, factor = 1): void {
    const { x, y, zoom } = this.pose.target;
    this.moveTo({ x: x + pixelsX / zoom, y: y + pixelsY / zoom, zoom: zoom * factor }, true);
  }

  zoomIn = (): void => this.step(0, 0, ZOOM_STEP);

  zoomOut = (): void => this.step(0, 0, 1 / ZOOM_STEP);

  private poseWithin(subject: Rect, areas: Areas): CameraPose {
    const { width, height } = this.window;
    const area = width < height ? areas.portrait : areas.landscape;
    const zoom = Math.min((area.width * width) / subject.width, (area.height * height) / subject.height);
    const [middle, free] = [centerOf(subject), centerOf(area)];
    const [across, down] = [width / zoom, height / zoom];
    return {
      x: middle.x + (0.5 - free.x) * across,
      y: middle.y + (0.5 - free.y) * down,
      zoom: this.zoomToFit({ width: across, height: down }),
    };
  }

  private zoomToFit({ width, height }: { width: number; height: number }): number {
    return Math.min((0.96 * this.window.width) / width, (0.9 * this.window.height) / height);
  }

  private allowed(zoom: number): number {
    return clamp(zoom, this.zoomToFit(connection.game.map), MAX_ZOOM);
  }

  private moveTo(pose: CameraPose, glide: boolean): void {
    void this.pose.set(this.confined(pose), {
      duration: glide && !prefersReducedMotion.current ? GLIDE_MS : 0,
    });
  }

  private confined(pose: CameraPose): CameraPose {
    const { map } = connection.game;
    const zoom = this.allowed(pose.zoom);
    // The map's edge may come in far enough to clear the panels, and no farther.
    const within = (at: number, mapMeters: number, windowPixels: number): number => {
      const margin = Math.min(mapMeters / 2, (0.28 * windowPixels) / zoom);
      return clamp(at, margin, mapMeters - margin);
    };
    const x = within(pose.x, map.width, this.window.width);
    const y = within(pose.y, map.height, this.window.height);
    return { x, y, zoom };
  }
}

export const camera = new Camera();
