import type { ICON_SOURCES } from "./icon-sources.ts";

declare const BUNDLED_ICON_PATHS: Record<keyof typeof ICON_SOURCES, string>;

/** SVG paths in a square of 512. */
export const ICON_PATHS = {
  ...BUNDLED_ICON_PATHS,
  plus: "M224 80h64v144h144v64H288v144h-64V288H80v-64h144z",
  minus: "M80 224h352v64H80z",
  spectator:
    "M16 256Q256-24 496 256Q256 536 16 256zM152 256a104 104 0 1 0 208 0a104 104 0 1 0-208 0zM204 256a52 52 0 1 1 104 0a52 52 0 1 1-104 0z",
  close: "M136 88l120 120L376 88l48 48l-120 120l120 120l-48 48l-120-120l-120 120l-48-48l120-120L88 136z",
};

export type IconName = keyof typeof ICON_PATHS;
