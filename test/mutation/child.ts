/** Runs the cases that it is sent, and names each before it starts, since it may not live to say so after. */
import { join } from "node:path";
import { dice } from "../host/random-play.ts";
import { TARGETS } from "./targets.ts";

process.on("message", async ({ target, seeds, folder }) => {
  const attempt = await TARGETS[target](join(folder, target));
  for (const seed of seeds) {
    // Near seeds begin alike, so the first draws are thrown away.
    const draw = dice(seed);
    for (let count = 0; count < 16; count++) draw(0, 1);
    await attempt(draw, ({ text, what }, file = "") => {
      process.send({ starting: `${target}, seed ${seed}, ${file} ${what}` });
      return text;
    });
    await new Promise(setImmediate);
  }
  process.send({ done: true });
});
