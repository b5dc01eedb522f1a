import { type Camera, DstColorFactor, NearestFilter, NoBlending, RepeatWrapping } from "three";
import { Scene, type Texture, Vector2, type WebGLRenderer, WebGLRenderTarget, ZeroFactor } from "three";
import { paintNoise } from "../../art/noise-texture.ts";
import { inflate } from "../../common/geometry.ts";
import { visibleRect } from "../../common/viewport.ts";
import { isOwned } from "../../common/zones.ts";
import { type Atlas, paintedTexture } from "../gl/atlas.ts";
import { ShaderQuad } from "../gl/shader-quad.ts";
import { Sprites } from "../gl/sprites.ts";
import { DUSK_SHADER, GROUND_SHADER } from "../ground/ground-shader.ts";
import { addCrop, OBSTACLES, Scenery, UNDERGROWTH } from "../ground/scenery.ts";
import { ownedMask, sharpMask, softMask } from "../ground/terrain-masks.ts";
import { changeDetector, type Frame, type Layer } from "./layer.ts";

const COPY_SHADER = /* glsl */ `
  uniform sampler2D picture;
  void main() {
    color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
  }
`;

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

/** The land. It is painted when the camera moves, and other frames only copy that picture. */
export class TerrainLayer implements Layer {
  private readonly picture = new WebGLRenderTarget(1, 1, { depthBuffer: false, minFilter: NearestFilter });
  private readonly copy = new ShaderQuad(
    COPY_SHADER,
    { picture: { value: this.picture.texture } },
    { blending: NoBlending },
  );
  readonly objects = [this.copy.object];

  private readonly uniforms = {
    sharpMask: { value: null } as Slot,
    softMask: { value: null } as Slot,
    ownedMask: { value: null } as Slot,
    noise: { value: null } as Slot,
    mapSize: { value: new Vector2() },
    gridStrength: { value: 0 },
  };
  private readonly ground = new ShaderQuad(GROUND_SHADER, this.uniforms, { blending: NoBlending });
  private readonly dusk = new ShaderQuad(DUSK_SHADER, this.uniforms, {
    blendSrc: DstColorFactor,
    blendDst: ZeroFactor,
  });
  private readonly crops: Sprites;
  private readonly undergrowth: Scenery;
  private readonly obstacles: Scenery;
  private readonly scene = new Scene();
  private readonly changed = {
    terrain: changeDetector(),
    zones: changeDetector(),
    slots: changeDetector(),
    owned: changeDetector(),
    view: changeDetector(),
  };
  private stale = true;

  constructor(atlas: Atlas, noise: Texture) {
    this.uniforms.noise.value = noise;
    this.crops = new Sprites(atlas);
    this.undergrowth = new Scenery(atlas, UNDERGROWTH);
    this.obstacles = new Scenery(atlas, OBSTACLES);
    this.scene.add(
      this.ground.object,
      ...[this.undergrowth, this.crops, this.obstacles].map(({ object }) => object),
      this.dusk.object,
    );
  }

  update({ terrain, game, view, tier }: Frame): boolean {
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
    if (this.changed.slots(game.slots, terrain)) {
      this.crops.refill(() => game.slots.forEach((slot) => addCrop(this.crops, slot, terrain)));
      this.stale = true;
    }
    if (this.changed.view(view, tier, terrain)) {
      const visible = inflate(visibleRect(view), 1);
      for (const quad of [this.ground, this.dusk, this.copy]) quad.cover(visible);
      for (const scenery of [this.undergrowth, this.obstacles]) scenery.cull(visible);
      if (view.zoom < UNDERGROWTH_FROM_ZOOM) this.undergrowth.drawOnly(0, 0);
      this.uniforms.gridStrength.value = tier === "build" ? 0.05 : 0;
      this.stale = true;
    }
    return this.stale;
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
