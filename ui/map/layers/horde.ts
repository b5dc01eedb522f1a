import type { Texture } from "three";
import type { GoblinTemplateView, Point, RunView } from "../../../server/protocol/index.ts";
import { paintedTexture } from "../gl/atlas.ts";
import { RecordQuads } from "../gl/record-quads.ts";
import { HordeMotion } from "./horde-motion.ts";
import { HORDE_SHADERS, MAX_ARCHETYPES } from "./horde-shader.ts";
import { paintHordeSheet } from "./horde-sheet.ts";
import { changeDetector, type Frame, Interpolator, type Layer } from "./layer.ts";

/**
 * Farther out than this zoom, a wave's goblins are drawn larger than life. A handful must be found at a glance,
 * while thousands need room to be told apart.
 */
export function crowdingOf({ queuedEnemies, activeEnemies, killedEnemies, fledEnemies }: RunView): number {
  return Math.max(16, 48 - 9 * Math.log10(1 + queuedEnemies + activeEnemies + killedEnemies + fledEnemies));
}

/** Every goblin but the leaders. The shader slides them between frames, so script runs once a frame received. */
export class HordeLayer implements Layer {
  private readonly uniforms = {
    sheet: { value: null as Texture | null },
    builds: { value: new Float32Array(2 * MAX_ARCHETYPES) },
    progress: { value: 1 },
    marchSeconds: { value: 0 },
    crowding: { value: 0 },
  };
  private readonly quads = new RecordQuads(HORDE_SHADERS, this.uniforms, {
    depthTest: true,
    depthWrite: true,
  });
  readonly objects = [this.quads.object];
  private readonly motion = new HordeMotion();
  private readonly interpolator = new Interpolator();
  private readonly changed = { templates: changeDetector(), bodies: changeDetector() };

  update({ game, bodies, nowMs, reducedMotion }: Frame): boolean {
    const { uniforms, motion } = this;
    if (this.changed.templates(game.goblinTemplates)) this.define(game.goblinTemplates);
    const wasSliding = uniforms.progress.value < 1 && motion.records.length > 0;
    const arrived =
      this.changed.bodies(bodies) && bodies !== null && bodies.count + motion.records.length > 0;
    if (arrived) {
      motion.follow(bodies, this.interpolator.progress(nowMs), game.objective);
      for (const { id } of [...game.bosses, ...game.chiefs]) motion.hide(id);
      this.quads.show(motion.records);
      this.interpolator.restart(nowMs);
      uniforms.crowding.value = crowdingOf(game.run);
    }
    uniforms.progress.value = this.interpolator.progress(nowMs);
    if ((arrived || wasSliding) && !reducedMotion) uniforms.marchSeconds.value = (nowMs / 1000) % 3600;
    return arrived || wasSliding;
  }

  /** Where a body stands in this frame; null if the server has left it out. */
  placeOf(id: number): Point | null {
    return this.motion.placeOf(id, this.uniforms.progress.value);
  }

  private define(templates: readonly GoblinTemplateView[]): void {
    const { builds, sheet } = this.uniforms;
    for (const { archetype, look, flies } of templates)
      builds.value.set([look.scale, Number(flies)], 2 * archetype);
    sheet.value?.dispose();
    sheet.value = paintedTexture(paintHordeSheet(templates));
  }
}
