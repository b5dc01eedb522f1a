import type { ICON_SOURCES } from "./icon-sources.ts";

declare const BUNDLED_ICON_PATHS: Record<keyof typeof ICON_SOURCES, string>;

/** SVG paths in a square of 512. */
export const ICON_PATHS = {
  ...BUNDLED_ICON_PATHS,
  plus: "M224 80h64v144h144v64H288v144h-64V288H80v-64h144z",
  minus: "M80 224h352v64H80z",
  close: "M136 88l120 120L376 88l48 48l-120 120l120 120l-48 48l-120-120l-120 120l-48-48l120-120L88 136z",
};

export type IconName = keyof typeof ICON_PATHS;
