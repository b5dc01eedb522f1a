/** Where a measurement comes from. */

export interface Build {
  /** Of the package. */
  version: string;
  /** Its `RULES_VERSION`. */
  rules: string;
}

export interface Machine {
  processor: string;
  cores: number;
  system: string;
  runtime: string;
}

export const UNKNOWN_PROCESSOR = "unknown processor";

export const describeBuild = ({ version, rules }: Build): string => `Endgate ${version} with rules ${rules}`;

export function describeMachine({ processor, cores, system, runtime }: Machine): string {
  return `${processor}, ${cores} ${cores === 1 ? "core" : "cores"}, ${system}, ${runtime}`;
}
