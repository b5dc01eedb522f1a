import { RULES_VERSION } from "../../host/rules/version.ts";
import { type Build, type Machine, UNKNOWN_PROCESSOR } from "../../host/tools/provenance.ts";
import { version } from "../../package.json";

/** As much as a browser tells. */
export const PROVENANCE: Build & Machine = {
  version,
  rules: RULES_VERSION,
  processor: UNKNOWN_PROCESSOR,
  cores: navigator.hardwareConcurrency,
  system: navigator.platform,
  runtime: navigator.userAgent,
};
