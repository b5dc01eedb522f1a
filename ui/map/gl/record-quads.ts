import { BufferGeometry, DataTexture, FloatType, type IUniform, Mesh, RGBAFormat } from "three";
import type { ShaderMaterialParameters } from "three";
import { mapMaterial } from "./material.ts";

/** Two texels. */
export const FLOATS_PER_RECORD = 8;
const RECORDS_PER_ROW = 512;
const VERTICES_PER_QUAD = 6;

const READERS = /* glsl */ `
  uniform sampler2D records;

  // The first or second four floats of this quad's record.
  vec4 recordPart(int part) {
    int quad = gl_VertexID / ${VERTICES_PER_QUAD};
    return texelFetch(records, ivec2(2 * (quad % ${RECORDS_PER_ROW}) + part, quad / ${RECORDS_PER_ROW}), 0);
  }

  // From (0, 0) at the top left to (1, 1).
  vec2 quadCorner() {
    int vertex = gl_VertexID % ${VERTICES_PER_QUAD};
    int corner = vertex < 3 ? vertex : vertex - 2;
    return vec2(corner & 1, corner >> 1);
  }
`;

function recordTexture(rows: number): DataTexture {
  const floats = new Float32Array(rows * RECORDS_PER_ROW * FLOATS_PER_RECORD);
  const texture = new DataTexture(floats, 2 * RECORDS_PER_ROW, rows, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

/**
 * Quads that the vertex shader builds from one record each, in one draw call. Script writes as little as it would
 * for points, which some GPUs cap at 64 pixels, or for instances, which software renderers draw one at a time.
 */
export class RecordQuads {
  readonly object: Mesh;
  private readonly records = { value: recordTexture(1) };

  constructor(
    { vertex, fragment }: { vertex: string; fragment: string },
    uniforms: Record<string, IUniform>,
    options?: ShaderMaterialParameters,
  ) {
    const shaders = { vertex: READERS + vertex, fragment };
    this.object = new Mesh(
      new BufferGeometry(),
      mapMaterial(shaders, { ...uniforms, records: this.records }, options),
    );
    this.object.frustumCulled = false;
    this.show(new Float32Array());
  }

  /** Replaces the quads with a copy of these records. */
  show(floats: Float32Array): void {
    const count = floats.length / FLOATS_PER_RECORD;
    this.object.visible = count > 0;
    this.object.geometry.setDrawRange(0, count * VERTICES_PER_QUAD);
    if (count === 0) return;
    // The whole texture is uploaded, so it also shrinks.
    const [rows, held] = [Math.ceil(count / RECORDS_PER_ROW), this.records.value.image.height];
    if (rows > held || rows < held / 3) {
      this.records.value.dispose();
      this.records.value = recordTexture(Math.floor(rows * 1.3));
    }
    (this.records.value.image.data as Float32Array).set(floats);
    this.records.value.needsUpdate = true;
  }
}
