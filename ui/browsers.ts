/** The oldest browsers that the page and the lab support. Both are built for these, and checked against them. */
export const BROWSERS = { chrome: "111", edge: "111", firefox: "115", safari: "16.4", ios: "16.4" };

/** The same, as Vite's `build.target` takes it for scripts and styles. */
export const BUILD_TARGET = Object.entries(BROWSERS).map(([name, version]) => name + version);
