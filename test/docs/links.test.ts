import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { CODE_BLOCK, PAGES, read, ROOT } from "./pages.ts";

const prose = (page) => read(page).replace(CODE_BLOCK, "");

/** As GitHub makes them from headings. */
const anchors = (page) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOn = (page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

describe("the docs", () => {
  it("link only to files and headings that exist", () => {
    const broken = PAGES.flatMap(linksOn).filter(
      ({ target, anchor }) =>
        !existsSync(join(ROOT, target)) || (anchor && !anchors(target).includes(anchor)),
    );
    assert.deepEqual(broken, []);
  });

  it("name only source files that exist", () => {
    const path = /(?<=`|tsx )(?:assembly|bench|content|host|scripts|server|test|ui)\/[\w./-]*(?=[` ])/g;
    const named = PAGES.flatMap((page) => prose(page).match(path) ?? []);
    assert.deepEqual(
      named.filter((it) => !existsSync(join(ROOT, it))),
      [],
    );
  });

  it("are all listed in the README", () => {
    const listed = linksOn("README.md").map(({ target }) => target);
    assert.deepEqual(
      PAGES.filter((page) => !listed.includes(page)),
      ["README.md"],
    );
  });
});
