// Runs in the page before the shell does, and counts what it asks of WebGL.
(() => {
  const probe = (window.gpuProbe = { frames: 0, mostDrawCalls: 0, mostBodies: 0, liveObjects: 0 });
  const gl = WebGL2RenderingContext.prototype;
  let drawCalls = 0;

  function after(name, listener) {
    const original = gl[name];
    gl[name] = function (...parameters) {
      listener(...parameters);
      return original.apply(this, parameters);
    };
  }

  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
    after(name, () => {
      // A frame is drawn in one task, so it is over by the next microtask.
      if (drawCalls++ > 0) return;
      queueMicrotask(() => {
        probe.frames++;
        probe.mostDrawCalls = Math.max(probe.mostDrawCalls, drawCalls);
        drawCalls = 0;
      });
    });
  }
  // Only the horde is drawn without indices, at six vertices a body.
  after("drawArrays", (_mode, _first, count) => {
    probe.mostBodies = Math.max(probe.mostBodies, count / 6);
  });
  for (const kind of ["Buffer", "Texture", "Framebuffer", "Renderbuffer", "VertexArray", "Program"]) {
    after(`create${kind}`, () => probe.liveObjects++);
    after(`delete${kind}`, () => probe.liveObjects--);
  }
})();
