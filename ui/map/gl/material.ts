import { CustomBlending, DoubleSide, GLSL3, type IUniform } from "three";
import { OneFactor, OneMinusSrcAlphaFactor, RawShaderMaterial, type ShaderMaterialParameters } from "three";

/** Shared by every material; the renderer sets them before each frame. */
export const FRAME_UNIFORMS = {
  /** CSS pixels a metre. */
  zoom: { value: 1 },
  pixelRatio: { value: 1 },
  /** Stands still when motion is reduced. */
  seconds: { value: 0 },
};

/** Unless told, a fragment shader's integers and any shader's texels may have 16 bits or fewer, as on phones. */
const COMMON = /* glsl */ `
  precision highp float;
  precision highp int;
  precision highp sampler2D;
  uniform float zoom, pixelRatio, seconds;
`;

const VERTEX_COMMON = /* glsl */ `
  uniform mat4 projectionMatrix, viewMatrix;

  // Whatever stands farther south is in front.
  vec4 project(vec2 meters, float standsAtY) {
    vec4 clip = projectionMatrix * viewMatrix * vec4(meters, 0.0, 1.0);
    return vec4(clip.xy, 0.5 - standsAtY / 2048.0, 1.0);
  }

  float exaggeration(float trueFromZoom) {
    return pow(max(1.0, trueFromZoom / zoom), 0.6);
  }
`;

/** How much larger than life a thing is drawn when the camera is farther out than `trueFromZoom`. */
export const exaggeration = (trueFromZoom: number, zoom: number): number =>
  Math.max(1, trueFromZoom / zoom) ** 0.6;

/** Colours are sRGB and premultiplied throughout, so a colour without alpha adds light. */
export function mapMaterial(
  shaders: { vertex: string; fragment: string },
  uniforms: Record<string, IUniform> = {},
  options: ShaderMaterialParameters = {},
): RawShaderMaterial {
  return new RawShaderMaterial({
    glslVersion: GLSL3,
    vertexShader: COMMON + VERTEX_COMMON + shaders.vertex,
    fragmentShader: `${COMMON} out vec4 color; ${shaders.fragment}`,
    uniforms: { ...FRAME_UNIFORMS, ...uniforms },
    side: DoubleSide,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    depthTest: false,
    depthWrite: false,
    ...options,
  });
}

export type Tint = readonly [red: number, green: number, blue: number, alpha: number];

/** Paint of a `#rrggbb` colour. */
export function tint(color: string, alpha = 1): Tint {
  const bits = Number.parseInt(color.slice(1), 16);
  const scale = alpha / 255;
  return [(bits >> 16) * scale, ((bits >> 8) & 255) * scale, (bits & 255) * scale, alpha];
}

/** Light of a `#rrggbb` colour. */
export function light(color: string, strength = 1): Tint {
  const [red, green, blue] = tint(color, strength);
  return [red, green, blue, 0];
}
