import { type Texture, Vector2 } from "three";
import {
  BODY_STATUS,
  type BodyFrame,
  type GoblinTemplateView,
  type Point,
} from "../../../server/protocol/index.ts";
import {
  AIRBORNE_SCALE,
  GOBLIN_FEET_Y,
  GOBLIN_PIXELS,
  goblinPainting,
  STRIDE_FRAMES,
} from "../../art/goblins.ts";
import { blankCanvas, paintOn } from "../../art/pen.ts";
import { paintedTexture } from "../gl/atlas.ts";
import { Batch } from "../gl/batch.ts";
import { mapMaterial } from "../gl/material.ts";
import { StatusMarks } from "./horde-statuses.ts";
import { changeDetector, type Frame, Interpolator, type Layer } from "./layer.ts";

const MAX_ARCHETYPES = 64;
/** Each archetype's run from the front, then from behind. */
const POSES = 2 * STRIDE_FRAMES;
const SHEET_COLUMNS = 2 * POSES;
const FLOATS_PER_BODY = 9;
/** An id that moves farther than this between frames belongs to a new body. */
const MAX_STEP_METERS = 20;

const vertex = /* glsl */ `
  uniform float progress, marchSeconds, crowding;
  // Each archetype's scale, and 1 if it flies.
  uniform vec2 builds[${MAX_ARCHETYPES}];
  in vec2 from, to, heading;
  in float archetype, phase, status;
  flat out vec2 tile;
  flat out float facing, smallness, brightness, flies;
  flat out vec3 stain;
  void main() {
    vec2 feet = mix(from, to, progress);
    flies = builds[int(archetype)].y;
    float size = builds[int(archetype)].x / mix(1.0, ${AIRBORNE_SCALE}, flies);
    float meters = 1.9 * size * exaggeration(crowding);
    stain = (int(status) & ${BODY_STATUS.burning}) > 0 ? vec3(0.22, 0.15, 0.14) : status > 0.0 ? vec3(0.5, 1.5, 0.6) : vec3(1.0);
    float stride = marchSeconds * (1.9 + phase * 0.7) + phase * 7.0;
    float bob = abs(sin(stride * 6.2832)) * 0.06;
    float away = heading.y < -0.7 * abs(heading.x) ? ${STRIDE_FRAMES}.0 : 0.0;
    float pose = archetype * ${POSES}.0 + away + floor(fract(stride) * ${STRIDE_FRAMES}.0);
    tile = vec2(mod(pose, ${SHEET_COLUMNS}.0), floor(pose / ${SHEET_COLUMNS}.0));
    facing = heading.x < 0.0 ? -1.0 : 1.0;
    float pixels = max(6.0, meters * zoom);
    smallness = 1.0 - smoothstep(8.0, 38.0, pixels / size);
    // From afar, swells of light run through the mass.
    float swell = sin(feet.x * 0.13 + marchSeconds * 1.7 + 2.0 * sin(feet.y * 0.09 - marchSeconds));
    brightness = 0.82 + 0.28 * fract(phase * 13.0) + 0.11 * swell * smallness;
    gl_PointSize = pixels * pixelRatio;
    // A flier counts as standing far to the south, which puts it over walls and walkers.
    gl_Position = project(feet - vec2(0.0, meters * (${GOBLIN_FEET_Y} - 0.5 + bob)), feet.y + 60.0 * flies);
  }
`;

// A figure of a few pixels would be mostly ink, so the smaller it is the more it glows.
const fragment = /* glsl */ `
  uniform sampler2D atlas;
  uniform vec2 tileSize;
  flat in vec2 tile;
  flat in float facing, smallness, brightness, flies;
  flat in vec3 stain;
  void main() {
    vec2 within = vec2(0.5 + (gl_PointCoord.x - 0.5) * facing, gl_PointCoord.y);
    vec4 paint = texture(atlas, (tile + within) * tileSize, -0.5);
    if (paint.a < 0.3) discard;
    vec3 figure = paint.rgb / paint.a;
    vec3 ember = vec3(0.26, 0.03, 0.02) + figure.r * vec3(0.95, 0.2, 0.08) + figure.g * vec3(0.0, 0.36, 0.1);
    float alpha = min(1.0, paint.a * (1.0 + smallness));
    color = vec4(mix(figure, ember, smallness * 0.85 * (1.0 - flies)) * stain * brightness * alpha, alpha);
  }
`;

/** Every goblin, as one point sprite each. The shader slides them between frames, so script runs once a frame received. */
export class HordeLayer implements Layer {
  private readonly uniforms = {
    atlas: { value: null as Texture | null },
    tileSize: { value: new Vector2() },
    builds: { value: new Float32Array(2 * MAX_ARCHETYPES) },
    progress: { value: 1 },
    marchSeconds: { value: 0 },
    crowding: { value: 0 },
  };
  private readonly batch = new Batch(
    "points",
    { from: 2, to: 2, heading: 2, archetype: 1, phase: 1, status: 1 },
    mapMaterial({ vertex, fragment }, this.uniforms, { depthTest: true, depthWrite: true }),
  );
  private readonly marks = new StatusMarks(this.uniforms);
  readonly objects = [this.batch.object, this.marks.object];
  private readonly interpolator = new Interpolator();
  private readonly changed = { templates: changeDetector(), bodies: changeDetector() };
  private shownIds: Uint32Array = new Uint32Array();

  update({ game, bodies, nowMs, reducedMotion }: Frame): boolean {
    const { uniforms } = this;
    if (this.changed.templates(game.goblinTemplates)) this.paintSheet(game.goblinTemplates);
    const wasSliding = uniforms.progress.value < 1 && this.shownIds.length > 0;
    const arrived = this.changed.bodies(bodies) && bodies !== null && bodies.count + this.shownIds.length > 0;
    if (arrived) {
      const progress = this.interpolator.progress(nowMs);
      this.batch.refill(() => this.marks.refill(() => this.follow(bodies, progress, game.objective)));
      this.interpolator.restart(nowMs);
      // A handful must be found at a glance, while thousands need room to be told apart.
      const { queuedEnemies, activeEnemies, killedEnemies, fledEnemies } = game.run;
      const waveSize = queuedEnemies + activeEnemies + killedEnemies + fledEnemies;
      uniforms.crowding.value = Math.max(16, 48 - 9 * Math.log10(1 + waveSize));
    }
    uniforms.progress.value = this.interpolator.progress(nowMs);
    if ((arrived || wasSliding) && !reducedMotion) uniforms.marchSeconds.value = (nowMs / 1000) % 3600;
    return arrived || wasSliding;
  }

  /** Each body sets out from where it is shown now. Both frames list ids in ascending order. */
  private follow({ count, id, x, y, archetype, status }: BodyFrame, progress: number, goal: Point): void {
    const { shownIds } = this;
    const shown = this.batch.floats.slice(0, shownIds.length * FLOATS_PER_BODY);
    let at = this.batch.claim(count);
    const { floats } = this.batch;
    for (let body = 0, match = 0; body < count; body++) {
      const bodyId = id[body] ?? 0;
      const toX = x[body] ?? 0;
      const toY = y[body] ?? 0;
      while (match < shownIds.length && (shownIds[match] ?? 0) < bodyId) match++;
      const last = match * FLOATS_PER_BODY;
      const lastX = shown[last + 2] ?? 0;
      const lastY = shown[last + 3] ?? 0;
      const known =
        shownIds[match] === bodyId && Math.abs(toX - lastX) + Math.abs(toY - lastY) < MAX_STEP_METERS;
      floats[at++] = known ? lastX + ((shown[last] ?? 0) - lastX) * (1 - progress) : toX;
      floats[at++] = known ? lastY + ((shown[last + 1] ?? 0) - lastY) * (1 - progress) : toY;
      floats[at++] = toX;
      floats[at++] = toY;
      // The heading remembers recent steps and leans toward the Endgate, so a jostled body does not spin.
      floats[at++] = (known ? (shown[last + 4] ?? 0) * 0.85 + toX - lastX : 0) + (goal.x - toX) / 2000;
      floats[at++] = (known ? (shown[last + 5] ?? 0) * 0.85 + toY - lastY : 0) + (goal.y - toY) / 2000;
      floats[at++] = archetype[body] ?? 0;
      const phase = (floats[at++] = (bodyId * 0.618034) % 1);
      const bits = (floats[at++] = status?.[body] ?? 0);
      if (bits > 0) this.marks.add(floats, at - FLOATS_PER_BODY, phase, bits);
    }
    this.shownIds = id.subarray(0, count);
  }

  private paintSheet(templates: readonly GoblinTemplateView[]): void {
    const rows = Math.ceil((templates.length * POSES) / SHEET_COLUMNS);
    const context = blankCanvas(SHEET_COLUMNS * GOBLIN_PIXELS, rows * GOBLIN_PIXELS);
    for (const { archetype, look, flies } of templates) {
      this.uniforms.builds.value.set([look.scale, Number(flies)], 2 * archetype);
      for (let pose = 0; pose < POSES; pose++) {
        const tile = archetype * POSES + pose;
        const painting = goblinPainting(look, {
          frame: pose % STRIDE_FRAMES,
          away: pose >= STRIDE_FRAMES,
          airborne: flies,
        });
        paintOn(
          context,
          painting,
          (tile % SHEET_COLUMNS) * GOBLIN_PIXELS,
          Math.floor(tile / SHEET_COLUMNS) * GOBLIN_PIXELS,
        );
      }
    }
    this.uniforms.atlas.value?.dispose();
    this.uniforms.atlas.value = paintedTexture(context.canvas);
    this.uniforms.tileSize.value.set(1 / SHEET_COLUMNS, 1 / rows);
  }
}
