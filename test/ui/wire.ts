import { readFileSync } from "node:fs";

export const WIRE = readFileSync(new URL("wire.page.js", import.meta.url), "utf8");

/** Brings the page up to the game as it is now. A page that holds no game has nothing to wait for. */
export const CATCH_UP = "window.wire?.catchUp()";
