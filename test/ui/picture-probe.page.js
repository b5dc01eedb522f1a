// Runs in the page before the shell does. It keeps the last frame's pixels, on a GPU whose points are tiny.
(() => {
  const MAX_POINT_PIXELS = 4;
  const gl = WebGL2RenderingContext.prototype;
  const { drawArrays, drawElements, getParameter, shaderSource } = gl;
  const probe = (window.pictureProbe = { pixels: null, width: 0, hordeRows: 0 });

  gl.getParameter = function (name) {
    if (name === gl.ALIASED_POINT_SIZE_RANGE) return Float32Array.of(1, MAX_POINT_PIXELS);
    return getParameter.call(this, name);
  };
  gl.shaderSource = function (shader, source) {
    const capped = source.replace(/gl_PointSize = (.+?);/g, `gl_PointSize = min(${MAX_POINT_PIXELS}.0, $1);`);
    shaderSource.call(this, shader, capped);
  };

  function read(context) {
    const { drawingBufferWidth: width, drawingBufferHeight: height } = context;
    const pixels = new Uint8Array(4 * width * height);
    context.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    probe.width = width;
    return pixels;
  }

  // Only the horde is drawn without indices.
  gl.drawArrays = function (...parameters) {
    const before = read(this);
    drawArrays.apply(this, parameters);
    const rows = new Set();
    read(this).forEach((byte, at) => byte !== before[at] && rows.add(Math.floor(at / 4 / probe.width)));
    probe.hordeRows = rows.size;
  };

  let isDrawing = false;
  gl.drawElements = function (...parameters) {
    drawElements.apply(this, parameters);
    if (isDrawing) return;
    isDrawing = true;
    // A frame is drawn in one task, so it is over by the next microtask.
    queueMicrotask(() => {
      probe.pixels = read(this);
      isDrawing = false;
    });
  };

  /** How many pixels are within `tolerance` of a colour on every channel. */
  probe.count = (color, tolerance) =>
    probe.pixels?.filter(
      (_, at, bytes) =>
        at % 4 === 0 && color.every((part, channel) => Math.abs(bytes[at + channel] - part) <= tolerance),
    ).length ?? 0;
})();
