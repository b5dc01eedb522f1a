// Draws the records of `HordeMotion`, one quad each.
import { BODY_STATUS } from "../../../server/protocol/index.ts";
import { FLICKER_FRAMES } from "../../art/fire.ts";
import { SILHOUETTE_FRAMES } from "../../art/goblin-silhouettes.ts";
import { AIRBORNE_SCALE, GOBLIN_FEET_Y, GOBLIN_PIXELS, STRIDE_FRAMES } from "../../art/goblins.ts";
import { HIDDEN, STATUS_MARK, STATUS_SHIFT } from "./horde-motion.ts";
import { FIRST_GOBLIN_TILE, SHEET_COLUMNS, TILES_PER_ARCHETYPE } from "./horde-sheet.ts";

export const MAX_ARCHETYPES = 64;
/** The side of the square of a goblin whose scale is 1. */
export const GOBLIN_METERS = 1.9;
/** While that square has fewer CSS pixels than this, goblins are silhouettes. */
const FIGURE_FROM_PIXELS = 29;

const vertex = /* glsl */ `
  uniform sampler2D sheet;
  uniform float progress, marchSeconds, crowding;
  // Each archetype's scale, and 1 if it flies.
  uniform vec2 builds[${MAX_ARCHETYPES}];
  out vec2 uv;
  flat out vec3 shade;
  flat out float ember;

  void place(int tile, vec2 center, float meters, float facing, float standsAtY) {
    vec2 corner = quadCorner();
    vec2 tiles = vec2(textureSize(sheet, 0)) / ${GOBLIN_PIXELS}.0;
    uv = (vec2(tile % ${SHEET_COLUMNS}, tile / ${SHEET_COLUMNS}) + corner) / tiles;
    gl_Position = project(center + (corner - 0.5) * vec2(facing, 1.0) * meters, standsAtY);
  }

  void placeMark(vec2 feet, float phase, bool burns) {
    float meters = max(8.0 / zoom, (1.25 + 0.7 * phase) * exaggeration(crowding));
    int frame = int(fract(marchSeconds * 2.6 + phase * 7.0) * ${FLICKER_FRAMES}.0);
    shade = vec3(1.0);
    ember = 0.0;
    place(frame + (burns ? 0 : ${FLICKER_FRAMES}), feet - vec2(0.0, meters * 0.85), meters, 1.0, feet.y + 2.0 * meters);
  }

  void main() {
    vec4 path = recordPart(0), rest = recordPart(1);
    vec2 feet = mix(path.xy, path.zw, progress), heading = rest.xy;
    float phase = rest.z;
    int bits = int(rest.w), archetype = bits % ${MAX_ARCHETYPES}, status = (bits >> ${STATUS_SHIFT}) & 3;
    bool burns = (status & ${BODY_STATUS.burning}) > 0;
    if ((bits & ${STATUS_MARK}) > 0) {
      placeMark(feet, phase, burns);
      return;
    }

    float scale = builds[archetype].x, flies = builds[archetype].y;
    float plainMeters = max(8.0 / zoom, ${GOBLIN_METERS} * exaggeration(crowding));
    float meters = (bits & ${HIDDEN}) > 0 ? 0.0 : plainMeters * scale / mix(1.0, ${AIRBORNE_SCALE}, flies);
    bool isFar = plainMeters * zoom < ${FIGURE_FROM_PIXELS}.0;
    // A camp stands in ranks, and a jam in a lattice. Uneven heights and places make a mob of either.
    meters *= 0.88 + 0.24 * fract(phase * 29.0);
    if (isFar) feet += (fract(phase * vec2(53.0, 97.0)) - 0.5) * 0.25 * plainMeters;
    float stride = fract(marchSeconds * (1.9 + phase * 0.7) + phase * 7.0);
    int pose = isFar
      ? ${2 * STRIDE_FRAMES} + int(stride * ${SILHOUETTE_FRAMES}.0)
      : (heading.y < -0.7 * abs(heading.x) ? ${STRIDE_FRAMES} : 0) + int(stride * ${STRIDE_FRAMES}.0);

    // From afar, swells of light run through the mass.
    float swell = isFar ? sin(feet.x * 0.13 + marchSeconds * 1.7 + 2.0 * sin(feet.y * 0.09 - marchSeconds)) : 0.0;
    shade = burns ? vec3(0.22, 0.15, 0.14) : status > 0 ? vec3(0.5, 1.5, 0.6) : vec3(1.0);
    shade *= 0.84 + 0.24 * fract(phase * 13.0) + 0.11 * swell;
    // Figures redden as they shrink, toward the colour of their silhouettes.
    if (!isFar) shade *= mix(vec3(1.0, 0.7, 0.62), vec3(1.0), smoothstep(${FIGURE_FROM_PIXELS}.0, 70.0, plainMeters * zoom));
    // Farther out than shapes can be told apart, colours would be mere speckle.
    ember = (1.0 - flies) * (1.0 - smoothstep(11.5, 15.5, plainMeters * zoom * sqrt(pixelRatio)));

    // The larger count as standing a little to the south, so that runts do not bury them; a flier is over everything.
    float standsAtY = feet.y + (isFar ? 0.6 * plainMeters * (min(scale, 1.2) - 0.65) : 0.0) + 60.0 * flies;
    float rise = meters * (${GOBLIN_FEET_Y} - 0.5 + 0.06 * abs(sin(stride * 6.2832)));
    int tile = ${FIRST_GOBLIN_TILE} + archetype * ${TILES_PER_ARCHETYPE} + pose;
    place(tile, feet - vec2(0.0, rise), meters, heading.x < 0.0 ? -1.0 : 1.0, standsAtY);
  }
`;

const fragment = /* glsl */ `
  uniform sampler2D sheet;
  in vec2 uv;
  flat in vec3 shade;
  flat in float ember;
  void main() {
    vec4 paint = texture(sheet, uv, -0.5);
    if (paint.a < 0.3) discard;
    vec3 glowing = vec3(0.2, 0.02, 0.01) * paint.a + max(paint.r, paint.b) * vec3(0.85, 0.3, 0.1);
    color = vec4(mix(paint.rgb, glowing, 0.9 * ember) * shade, paint.a);
  }
`;

export const HORDE_SHADERS = { vertex, fragment };
