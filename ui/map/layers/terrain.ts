import {
  type Camera,
  NearestFilter,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RepeatWrapping,
} from "three";
import { Scene, type Texture, Vector2, type WebGLRenderer, WebGLRenderTarget, ZeroFactor } from "three";
import { paintNoise } from "../../art/noise-texture.ts";
import { inflate } from "../../common/geometry.ts";
import { visibleRect } from "../../common/viewport.ts";
import { isOwned } from "../../common/zones.ts";
import { type Atlas, paintedTexture } from "../gl/atlas.ts";
import { ShaderQuad } from "../gl/shader-quad.ts";
import { Sprites } from "../gl/sprites.ts";
import { GROUND_SHADER, LIGHTING_SHADER } from "../ground/ground-shader.ts";
import { OBSTACLES, Scenery, UNDERGROWTH } from "../ground/scenery.ts";
import { addLamps, addSettlement } from "../ground/settlement-sprites.ts";
import { ownedMask, sharpMask, softMask } from "../ground/terrain-masks.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";
import { VillageLifeLayer } from "./village-life.ts";
import { VillageScene } from "./village-scene.ts";

/** Farther out, flowers and shrubs are under a few pixels. */
const UNDERGROWTH_FROM_ZOOM = 2.2;

type Slot = { value: Texture | null };

function replace(slot: Slot, texture: Texture): void {
  slot.value?.dispose();
  slot.value = texture;
}

export function noiseTexture(): Texture {
  return Object.assign(paintedTexture(paintNoise()), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
}

/** Light is kept in the picture's alpha, so lamps leave its colours alone. */
const LAMP_BLENDING = {
  blendSrc: ZeroFactor,
  blendDst: OneFactor,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
};

/** The land and the houses on it. They are painted when they change or the camera moves; other frames only light that picture. */
export class TerrainLayer implements Layer {
  private readonly village = new VillageScene();
  private readonly picture = new WebGLRenderTarget(1, 1, { depthBuffer: false, minFilter: NearestFilter });
  private readonly uniforms = {
    sharpMask: { value: null } as Slot,
    softMask: { value: null } as Slot,
    ownedMask: { value: null } as Slot,
    noise: { value: null } as Slot,
    mapSize: { value: new Vector2() },
    gridStrength: { value: 0 },
    dusk: { value: 0 },
  };
  private readonly lighting = new ShaderQuad(
    LIGHTING_SHADER,
    { ...this.uniforms, picture: { value: this.picture.texture } },
    { blending: NoBlending },
  );
  private readonly life: VillageLifeLayer;
  readonly objects;

  private readonly ground = new ShaderQuad(GROUND_SHADER, this.uniforms, { blending: NoBlending });
  private readonly settlement: Sprites;
  private readonly lamps: Sprites;
  private readonly undergrowth: Scenery;
  private readonly obstacles: Scenery;
  private readonly scene = new Scene();
  private readonly changed = {
    terrain: changeDetector(),
    zones: changeDetector(),
    settlement: changeDetector(),
    owned: changeDetector(),
    view: changeDetector(),
    dusk: changeDetector(),
  };
  private stale = true;

  constructor(atlas: Atlas, noise: Texture) {
    this.uniforms.noise.value = noise;
    this.life = new VillageLifeLayer(atlas, this.village);
    this.objects = [this.lighting.object, ...this.life.objects];
    this.settlement = new Sprites(atlas);
    this.lamps = new Sprites(atlas);
    Object.assign(this.lamps.object.material, LAMP_BLENDING);
    this.undergrowth = new Scenery(atlas, UNDERGROWTH);
    this.obstacles = new Scenery(atlas, OBSTACLES);
    this.scene.add(
      ...[this.ground, this.undergrowth, this.settlement, this.obstacles, this.lamps].map(
        ({ object }) => object,
      ),
    );
  }

  update(frame: Frame): boolean {
    const { terrain, game, view, tier } = frame;
    if (this.changed.terrain(terrain)) {
      replace(this.uniforms.sharpMask, sharpMask(terrain));
      replace(this.uniforms.softMask, softMask(terrain));
      this.uniforms.mapSize.value.set(terrain.width, terrain.height);
      this.undergrowth.plant(terrain);
      this.obstacles.plant(terrain);
      this.stale = true;
    }
    if (this.changed.zones(game.zones)) {
      const owned = game.zones.filter(isOwned);
      if (this.changed.owned(...owned.map((zone) => zone.zoneId))) {
        replace(this.uniforms.ownedMask, ownedMask(terrain, owned));
        this.stale = true;
      }
    }
    this.village.update(frame);
    const { settlement, looted, dusk } = this.village;
    if (this.changed.settlement(settlement, looted)) {
      this.settlement.refill(() => addSettlement(this.settlement, settlement, looted));
      this.lamps.refill(() => addLamps(this.lamps, settlement, game));
      this.stale = true;
    }
    if (this.changed.view(view, tier, terrain)) {
      const visible = inflate(visibleRect(view), 1);
      for (const quad of [this.ground, this.lighting]) quad.cover(visible);
      for (const scenery of [this.undergrowth, this.obstacles]) scenery.cull(visible);
      if (view.zoom < UNDERGROWTH_FROM_ZOOM) this.undergrowth.drawOnly(0, 0);
      this.uniforms.gridStrength.value = tier === "build" ? 0.05 : 0;
      this.stale = true;
    }
    this.uniforms.dusk.value = dusk;
    const changes = [this.changed.dusk(dusk), this.life.update(frame), this.stale];
    return changes.includes(true);
  }

  /** `force` is for when the GPU has lost the picture, or the canvas has changed size. */
  repaint(renderer: WebGLRenderer, camera: Camera, force: boolean): void {
    if (!this.stale && !force) return;
    this.stale = false;
    this.picture.setSize(renderer.domElement.width, renderer.domElement.height);
    renderer.setRenderTarget(this.picture);
    renderer.render(this.scene, camera);
    renderer.setRenderTarget(null);
  }
}
