#!/usr/bin/env node
/** The `endgate` command. The rest is loaded after the check, since an unfit Node may not even parse it. */
import { requireFitNode } from "../common/node-version.js";
import { outliveTerminal, stopWithNpm } from "../common/signals.js";

requireFitNode();
stopWithNpm();
outliveTerminal();
await import("./program.ts");
