// node siege.js | deno run siege.js | bun siege.js
import { TICKS, createSiege, summary } from "./scenario.js";

const { core } = await createSiege();
for (let tick = 0; tick < TICKS; tick++) core.tick();
console.log(summary(core));
