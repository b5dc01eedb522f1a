#!/usr/bin/env node
/** The `endgate` command. The rest is loaded after the check, since an unsupported Node may not even parse it. */
import { requireSupportedNode } from "../common/node-version.js";
import { stopWithNpm, surviveClosedTerminal } from "../common/signals.js";

requireSupportedNode();
stopWithNpm();
surviveClosedTerminal();
const { runProgram } = await import("./program.ts");
await runProgram();
