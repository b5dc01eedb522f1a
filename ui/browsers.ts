/** The oldest browsers that the page and the lab support. Both are built for these, and checked against them. */
export const BROWSERS = { chrome: "114", edge: "114", firefox: "125", safari: "17", ios: "17" };

/** The same, as Vite's `build.target` takes it for scripts and styles. */
export const BUILD_TARGET = Object.entries(BROWSERS).map(([name, version]) => name + version);
