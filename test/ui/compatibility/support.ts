import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import semver from "semver";
import { BROWSERS } from "../../../ui/browsers.ts";

/** MDN's record of which browser has had which feature since when. */
export const MDN: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

const version = (text: string) => semver.coerce(text)!;

/** Whether any supported browser lacks the feature under its standard name, or this prefix. An unknown one passes. */
export function isLacking(feature: Identifier | undefined, prefix?: string): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return Object.entries(BROWSERS).some(([browser, oldest]) =>
    [support[browser === "ios" ? "safari_ios" : browser]]
      .flat()
      .every(
        (entry) =>
          entry.flags ||
          entry.alternative_name ||
          (entry.prefix && entry.prefix !== prefix) ||
          !semver.coerce(entry.version_added || "") ||
          semver.gt(version(entry.version_added), version(oldest)) ||
          (entry.version_removed &&
            semver.lte(version(entry.version_removed) ?? "9999.0.0", version(oldest))),
      ),
  );
}

/** The feature of that name, never a property that every object has. */
export const child = (parent: Identifier | undefined, name: string): Identifier | undefined =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;
