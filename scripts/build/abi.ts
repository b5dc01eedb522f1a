import * as abi from "../../host/engine/built/abi.ts";
import { readSignatures } from "./interface.ts";

export interface AbiDescription {
  constants: Record<string, number>;
  enums: Record<string, Record<string, number>>;
  /** Each export's parameters, in order. */
  exports: Record<string, string[]>;
}

/** What ships as `endgate/abi.json`. */
export function describeAbi(): AbiDescription {
  const enums = Object.entries(abi).filter(([, value]) => typeof value === "object");
  return {
    constants: numbersIn(abi),
    enums: Object.fromEntries(enums.map(([name, members]) => [name, numbersIn(members as object)])),
    exports: Object.fromEntries(readSignatures().map(({ name, parameters }) => [name, parameters])),
  };
}

function numbersIn(record: object): Record<string, number> {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => typeof value === "number"));
}
