import { OWNED_TEXEL_METERS } from "./terrain-masks.ts";

export const GROUND_SHADER = /* glsl */ `
  uniform sampler2D sharpMask, softMask, ownedMask, noise;
  uniform vec2 mapSize;
  uniform float gridStrength;
  in vec2 meters;

  vec3 rgb(int hex) {
    return vec3(hex >> 16, (hex >> 8) & 255, hex & 255) / 255.0;
  }

  // Where a field passes a level, with an edge about one pixel wide.
  float beyond(float level, float field) {
    float blur = 0.12 / zoom + 0.002;
    return smoothstep(level - blur, level + blur, field);
  }

  void main() {
    vec2 uv = meters / mapSize;
    vec4 sharp = texture(sharpMask, uv), soft = texture(softMask, uv);
    float lakeCover = sharp.r + sharp.a, ford = sharp.a, rock = sharp.g, roadCover = sharp.b;
    float depth = soft.r, marsh = soft.g, brush = soft.b, forest = soft.a;
    float owned = texture(ownedMask, uv).r;
    vec3 broad = texture(noise, mat2(0.8, 0.6, -0.6, 0.8) * meters / 610.0).rgb - 0.5;
    vec3 middle = texture(noise, meters / 127.0).rgb - 0.5;
    vec3 fine = texture(noise, meters / 31.0).rgb - 0.5;
    float ragged = middle.r * 0.5 + middle.g * 0.2 + fine.g * 0.15;

    vec3 paint = mix(rgb(0x4c7c48), rgb(0x6a9548), clamp(0.5 + broad.r * 1.5 + middle.r * 0.6, 0.0, 1.0));
    // Washes of dry grass and of clover, with the hard edge that a brush leaves.
    float wash = broad.r + broad.g * 0.35 + middle.r * 0.45 + middle.g * 0.12;
    paint = mix(paint, rgb(0x93a24e), (0.36 - 0.16 * owned) * smoothstep(0.13, 0.16, wash));
    paint = mix(paint, rgb(0x3f754e), 0.36 * smoothstep(0.13, 0.16, -wash));
    paint = mix(paint, rgb(0x456f3e), 0.7 * smoothstep(0.38, 0.58, brush + ragged));
    paint = mix(paint, rgb(0x596540), 0.9 * smoothstep(0.36, 0.56, marsh + ragged));
    paint = mix(paint, rgb(0x4f918a), beyond(0.56, marsh * (0.5 + middle.r * 0.5 + middle.g * 0.9 + fine.r * 0.9)));
    paint = mix(paint, paint * vec3(1.16, 1.09, 0.98) + 0.02, owned);
    paint = mix(paint, rgb(0x7f7d6c), smoothstep(0.15, 0.5, rock + ragged * 0.4));
    paint = mix(paint, rgb(0x234236), 0.85 * smoothstep(0.1, 0.7, forest));

    float road = roadCover + ragged * 0.45;
    vec3 dirt = mix(rgb(0xa08c58), rgb(0xbaa268), smoothstep(0.6, 0.85, road));
    paint = mix(paint, dirt, 0.14 * smoothstep(0.2, 0.55, road) + 0.68 * beyond(0.56, road + fine.r * 0.12));
    paint *= 1.0 + middle.g * 0.08 + fine.g * 0.09 + fine.r * 0.07;

    float water = lakeCover + middle.r * 0.14;
    paint = mix(paint, rgb(0xbfb27c), 0.8 * smoothstep(0.05, 0.24, water + ragged * 0.2 * min(1.0, lakeCover * 9.0)));
    paint = mix(paint, rgb(0x77805a), beyond(0.35, water));
    vec3 lake = mix(rgb(0x4aa5a4), rgb(0x28688a), smoothstep(0.35, 1.0, depth + broad.g * 0.15));
    lake += (max(middle.b, 0.0) * 0.12 + max(fine.b, 0.0) * 0.07) * vec3(0.7, 1.0, 1.0);
    // Gravel shows through a ford, and breaks its surface.
    vec3 shallows = mix(rgb(0x7dbdaa), rgb(0xc6bd8c), beyond(0.1, fine.r * 0.8 + middle.g * 0.6));
    lake = mix(lake, shallows, smoothstep(0.3, 0.7, ford / max(lakeCover, 0.01)));
    lake = mix(rgb(0xb5e0d4), lake, 0.35 + 0.65 * beyond(0.5, water + fine.r * 0.15));
    paint = mix(paint, lake, beyond(0.42, water));

    float borderPixels = abs(owned - 0.5) * ${OWNED_TEXEL_METERS}.0 * zoom;
    paint = mix(paint, rgb(0xf7dc8a), 0.75 * clamp(min(1.4, zoom * 0.95) - borderPixels, 0.0, 1.0));
    vec2 gridPixels = abs(fract(meters + 0.5) - 0.5) * zoom;
    paint += gridStrength * (0.25 + 0.75 * owned) * clamp(1.0 - min(gridPixels.x, gridPixels.y), 0.0, 1.0);
    color = vec4(paint, 1.0);
  }
`;

/**
 * Lights the painted land, whose alpha is lowered where lamps shine. The day fades a little with distance from the
 * Endgate. Dusk passes through a golden hour to a blue that the horde stands out against. Night lies beyond the map.
 */
export const LIGHTING_SHADER = /* glsl */ `
  uniform sampler2D picture, noise;
  uniform vec2 mapSize;
  uniform float dusk;
  in vec2 meters;
  void main() {
    vec4 land = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    vec2 fromMiddle = meters - mapSize / 2.0;
    float far = smoothstep(40.0, 260.0, length(fromMiddle * vec2(0.8, 1.0)));
    vec3 day = land.rgb * mix(vec3(1.0), vec3(0.82, 0.87, 0.92), far);
    vec3 faded = mix(land.rgb, vec3(dot(land.rgb, vec3(0.3, 0.55, 0.15))), 0.42);
    vec3 evening = faded * mix(vec3(0.5, 0.53, 0.76), vec3(0.38, 0.43, 0.68), far);
    evening = mix(faded * vec3(1.16, 0.84, 0.6), evening, land.a);
    vec3 lit = mix(day, evening, dusk) * mix(vec3(1.0), vec3(1.2, 0.95, 0.82), 4.0 * dusk * (1.0 - dusk));

    vec2 inside = mapSize / 2.0 - abs(fromMiddle);
    float edge = min(inside.x, inside.y);
    if (edge < 46.0) lit *= smoothstep(0.0, 26.0, edge + (textureLod(noise, meters / 400.0, 0.0).r - 0.5) * 40.0);
    color = vec4(lit, 1.0);
  }
`;
