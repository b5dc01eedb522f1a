import { OrthographicCamera, Scene, WebGLRenderer } from "three";
import { visibleRect } from "../common/viewport.ts";
import { Atlas } from "./gl/atlas.ts";
import { FRAME_UNIFORMS } from "./gl/material.ts";
import { AimLayer } from "./layers/power-aim.ts";
import { AreaLayer } from "./layers/ability-areas.ts";
import { BuildPreviewLayer } from "./layers/build-preview.ts";
import { CorpseLayer } from "./layers/corpses.ts";
import { EffectLayer } from "./layers/effects.ts";
import { EndgateLayer } from "./layers/endgate.ts";
import { FireLayer } from "./layers/fires.ts";
import { HeapLayer } from "./layers/heaps.ts";
import { HeroLayer } from "./layers/heroes.ts";
import { HordeDensityLayer } from "./layers/horde-density.ts";
import { HordeLayer } from "./layers/horde.ts";
import { changeDetector, type Frame, type Layer } from "./layers/layer.ts";
import { LeaderLayer } from "./layers/leaders.ts";
import { RoutesAndReportLayer } from "./layers/routes-and-report.ts";
import { SelectionLayer } from "./layers/selection.ts";
import { SpawnWarningLayer } from "./layers/spawn-warnings.ts";
import { StrainLayer } from "./layers/strain.ts";
import { StructureLayer } from "./layers/structures.ts";
import { noiseTexture, TerrainLayer } from "./layers/terrain.ts";
import { TrapLayer } from "./layers/traps.ts";
import { ZonesAndSlotsLayer } from "./layers/zones-and-slots.ts";

/** Past this, more pixels cost battery and show nothing. */
const MAX_PIXEL_RATIO = 3;
/** While only the Endgate's glow moves, frames are at least this far apart. */
const IDLE_FRAME_MS = 45;
/** And on a slow renderer, they take at most this share of its time. */
const IDLE_LOAD = 0.1;

/** Draws the map, and only when its picture has changed. */
export class MapRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  private readonly scene = new Scene();
  private readonly terrain: TerrainLayer;
  private readonly layers: Layer[];
  private readonly resized = changeDetector();
  private restored = false;
  private drawnAtMs = 0;
  /** The time from the last drawn frame to the browser's next; null until that comes. */
  private frameCostMs: number | null = null;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.sortObjects = false;
    this.renderer.autoClearColor = false;
    canvas.addEventListener("webglcontextrestored", () => (this.restored = true));
    const atlas = new Atlas();
    const noise = noiseTexture();
    this.terrain = new TerrainLayer(atlas, noise);
    const ground = [
      this.terrain,
      new ZonesAndSlotsLayer(),
      new HeapLayer(noise),
      new TrapLayer(atlas),
      new RoutesAndReportLayer(atlas),
      new CorpseLayer(atlas),
    ];
    const horde = new HordeLayer();
    const standing: Layer[] = [
      new HordeDensityLayer(noise),
      horde,
      new SpawnWarningLayer(atlas),
      new StrainLayer(atlas),
      new EndgateLayer(atlas),
      new StructureLayer(atlas),
      new FireLayer(atlas),
      new AreaLayer(atlas),
      new LeaderLayer(atlas, horde),
      new HeroLayer(atlas),
      new EffectLayer(atlas),
      new BuildPreviewLayer(atlas),
      new AimLayer(),
      new SelectionLayer(),
    ];
    this.layers = [...ground, ...standing];
    this.scene.add(...ground.flatMap((layer) => layer.objects));
    this.scene.add(...standing.flatMap((layer) => layer.underHorde ?? []));
    this.scene.add(...standing.flatMap((layer) => layer.objects));
    this.scene.add(...this.layers.flatMap((layer) => layer.topmost ?? []));
  }

  /** Call it on every animation frame. */
  render(frame: Frame): void {
    const { view, nowMs } = frame;
    const sinceDrawnMs = nowMs - this.drawnAtMs;
    this.frameCostMs ??= sinceDrawnMs;
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const resized = this.resized(view.width, view.height, pixelRatio);
    if (resized) this.renderer.setDrawingBufferSize(view.width, view.height, pixelRatio);
    const changed = this.layers.filter((layer) => layer.update(frame)).length > 0;
    const restMs = this.frameCostMs < IDLE_FRAME_MS ? IDLE_FRAME_MS : this.frameCostMs / IDLE_LOAD;
    if (!changed && !resized && !this.restored && (frame.reducedMotion || sinceDrawnMs < restMs)) return;

    const { x, y, width, height } = visibleRect(view);
    Object.assign(this.camera, { left: x, right: x + width, top: y, bottom: y + height });
    this.camera.updateProjectionMatrix();
    FRAME_UNIFORMS.zoom.value = view.zoom;
    FRAME_UNIFORMS.pixelRatio.value = pixelRatio;
    FRAME_UNIFORMS.seconds.value = frame.reducedMotion ? 0 : (nowMs / 1000) % 3600;
    this.terrain.repaint(this.renderer, this.camera, resized || this.restored);
    // The first frame draws the empty batches too, so that no shader is compiled in the middle of a wave.
    const empty = this.drawnAtMs === 0 ? this.scene.children.filter(({ visible }) => !visible) : [];
    for (const object of empty) object.visible = true;
    this.renderer.render(this.scene, this.camera);
    for (const object of empty) object.visible = false;
    this.restored = false;
    this.drawnAtMs = nowMs;
    this.frameCostMs = null;
  }
}
