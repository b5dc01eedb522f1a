import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mapMaterial } from "../../ui/map/gl/material.ts";
import { lackingInScript } from "./compatibility/scripts.ts";
import { lackingInStyles } from "./compatibility/styles.ts";

const BUILT = join(import.meta.dirname, "../../dist/ui");

/** What the bundles name, and a browser can do without. */
const HARMLESS = [
  // Their libraries look for these before they use them.
  ...["Error.captureStackTrace", "Float16Array", "VideoFrame", "requestIdleCallback", ".createPolicy()"],
  ...[".clipControlEXT()", ".multiDrawArraysWEBGL()", ".multiDrawElementsWEBGL()"],
  // Parts of three.js that the map does not use: WebXR, HTML as a texture, and a hook of its own.
  ...[
    "XRWebGLBinding",
    "XRWebGLLayer",
    ".makeXRCompatible()",
    ".requestReferenceSpace()",
    ".updateRenderState()",
  ],
  ...[".createProjectionLayer()", ".getCameraImage()", ".getDepthInformation()", ".getViewSubImage()"],
  ...[".getJointPose()", ".getPose()", ".getViewerPose()"],
  ...[".getElementImageDefaultSize()", ".requestPaint()", ".texElementSubImage2D()", ".renderStart()"],
  // The page looks for `navigator.keyboard` first.
  ".getLayoutMap()",
  // A method of Svelte's transitions.
  ".in()",
  // Firefox 115 drops these rules, which only tidy the panels of a small window.
  ":has",
  // Looks alone. iOS has no cursor to change.
  ...["-webkit-tap-highlight-color", "scrollbar-width", /^cursor: /],
];

const isHarmless = (feature: string) =>
  HARMLESS.some((it) => (it instanceof RegExp ? it.test(feature) : it === feature));

describe("the supported browsers", () => {
  it("have all that the built page and lab need", () => {
    const files = readdirSync(BUILT, { recursive: true, encoding: "utf8" }).filter((file) =>
      /\.(js|css)$/.test(file),
    );
    assert.ok(
      files.some((file) => file.startsWith("lab")) && files.some((file) => file.startsWith("assets")),
    );
    const lacking = files.flatMap((file) =>
      (file.endsWith(".js") ? lackingInScript : lackingInStyles)(readFileSync(join(BUILT, file), "utf8"))
        .filter((feature) => !isHarmless(feature))
        .map((feature) => `${file}: ${feature}`),
    );
    assert.deepEqual(lacking, []);
  });

  it("are seen to lack newer syntax and library calls", () => {
    for (const [code, ...lacking] of [
      ["{ using file = open(); }", "syntax"],
      ["RegExp(`(?i:a)/`, `u`)", "RegExp modifier"],
      ["/(?<n>a)|(?<n>b)/", "RegExp repeated name"],
      ["Promise.try(work); globalThis.URL.parse(text)", "Promise.try", "URL.parse"],
      ["new Float16Array(1)", "Float16Array"],
      ["var ML = 1; function f() { return ML; }"],
      ["let GPU; new window.GPU()", "GPU"],
      ["one.isSubsetOf(other)", ".isSubsetOf()"],
      ["heroes.values().map(name)", "Iterator.map"],
      ["document.startViewTransition(draw)", "document.startViewTransition"],
      ["Object.values(all).map(name).at(-1); node.moveBefore?.(one); RegExp(`a/${b}`, `g`)"],
    ])
      assert.deepEqual(lackingInScript(code), lacking, code);
  });

  it("are seen to lack newer styles", () => {
    for (const [css, ...lacking] of [
      ["@scope (p) { a:state(on) { field-sizing: content } }", ":state", "@scope", "field-sizing"],
      ["a { color: light-dark(red, blue); text-wrap: pretty }", "light-dark()", "text-wrap"],
      ["a { backdrop-filter: blur(1px) }", "backdrop-filter"],
      [
        "a:hover { -webkit-backdrop-filter: none; backdrop-filter: none; background: var(--text); height: 1dvh }",
      ],
    ])
      assert.deepEqual(lackingInStyles(css), lacking, css);
  });

  it("are asked for full precision in both shaders, which a phone's GPU does not give unasked", () => {
    const { vertexShader, fragmentShader } = mapMaterial({ vertex: "", fragment: "" });
    for (const type of ["float", "int", "sampler2D"]) {
      for (const shader of [vertexShader, fragmentShader])
        assert.ok(shader.includes(`precision highp ${type};`), type);
    }
  });
});
