import {
  type Camera,
  DstColorFactor,
  NearestFilter,
  NoBlending,
  RepeatWrapping,
  Scene,
  type Texture,
} from "three";
import { Vector2, type WebGLRenderer, WebGLRenderTarget, ZeroFactor } from "three";
import { paintGrain } from "../../art/grain.ts";
import { visibleRect } from "../viewpoint.ts";
import { grown } from "../geometry.ts";
import { type Atlas, paintedTexture } from "../gl/atlas.ts";
import { Sheet } from "../gl/sheet.ts";
import { Sprites } from "../gl/sprites.ts";
import { type Frame, type Layer, watcher } from "../layer.ts";
import { isOwned } from "../zones.ts";
import { softField, ownedField, sharpField } from "./fields.ts";
import { DUSK_SHADER, GROUND_SHADER } from "./ground-shader.ts";
import { OBSTACLES, Scenery, sow, UNDERGROWTH } from "./scatter.ts";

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

export function grainTexture(): Texture {
  return Object.assign(paintedTexture(paintGrain()), { wrapS: RepeatWrapping, wrapT: RepeatWrapping });
}

/** The land. It is painted when the camera moves, and other frames only copy that picture. */
export class Backdrop implements Layer {
  private readonly picture = new WebGLRenderTarget(1, 1, { depthBuffer: false, minFilter: NearestFilter });
  private readonly copy = new Sheet(
    COPY_SHADER,
    { picture: { value: this.picture.texture } },
    { blending: NoBlending },
  );
  readonly objects = [this.copy.object];

  private readonly uniforms = {
    sharpField: { value: null } as Slot,
    softField: { value: null } as Slot,
    ownedField: { value: null } as Slot,
    grain: { value: null } as Slot,
    mapSize: { value: new Vector2() },
    gridStrength: { value: 0 },
  };
  private readonly ground = new Sheet(GROUND_SHADER, this.uniforms, { blending: NoBlending });
  private readonly dusk = new Sheet(DUSK_SHADER, this.uniforms, {
    blendSrc: DstColorFactor,
    blendDst: ZeroFactor,
  });
  private readonly crops: Sprites;
  private readonly undergrowth: Scenery;
  private readonly obstacles: Scenery;
  private readonly scene = new Scene();
  private readonly changed = {
    terrain: watcher(),
    zones: watcher(),
    slots: watcher(),
    owned: watcher(),
    view: watcher(),
  };
  private stale = true;

  constructor(atlas: Atlas, grain: Texture) {
    this.uniforms.grain.value = grain;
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
      replace(this.uniforms.sharpField, sharpField(terrain));
      replace(this.uniforms.softField, softField(terrain));
      this.uniforms.mapSize.value.set(terrain.width, terrain.height);
      this.undergrowth.plant(terrain);
      this.obstacles.plant(terrain);
      this.stale = true;
    }
    if (this.changed.zones(game.zones)) {
      const owned = game.zones.filter(isOwned);
      if (this.changed.owned(...owned.map((zone) => zone.zoneId))) {
        replace(this.uniforms.ownedField, ownedField(terrain, owned));
        this.stale = true;
      }
    }
    if (this.changed.slots(game.slots, terrain)) {
      this.crops.refill(() => game.slots.forEach((slot) => sow(this.crops, slot, terrain)));
      this.stale = true;
    }
    if (this.changed.view(view, tier, terrain)) {
      const visible = grown(visibleRect(view), 1);
      for (const sheet of [this.ground, this.dusk, this.copy]) sheet.cover(visible);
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
