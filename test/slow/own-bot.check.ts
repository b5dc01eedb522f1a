import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGame } from "../../host/index.ts";
import { BOT_MAX_LIVE_ENEMIES, playCampaign } from "../../host/tools/bots/index.ts";
import { loadBotFile } from "../../server/tools/sweep/bot-file.ts";
import { assertRefused, endgate, endgateJson, scratchFolder } from "../server/cli/endgate.ts";

const EXAMPLE = join(import.meta.dirname, "../../examples/bot/ring-of-towers.js");

describe("endgate sweep --bot FILE", () => {
  const scratch = scratchFolder();
  const sweep = (bot: string, seeds = "3") => ["sweep", "--bot", bot, "--seeds", seeds, "--waves", "1"];

  function botFile(name: string, source: string): string {
    writeFileSync(scratch(name), source);
    return scratch(name);
  }

  it("plays the example, to the hash that the library reaches with it", async () => {
    const { runs, summary } = await endgateJson(...sweep(EXAMPLE));
    const game = await createGame({ seed: 3, maxLiveEnemies: BOT_MAX_LIVE_ENEMIES });
    const attempts = playCampaign(game, (await import(EXAMPLE)).default, 1);
    assert.deepEqual([summary.wins, runs[0].hash, runs[0].attempts], [1, game.hash(), attempts]);
    assert.ok(game.snapshot().buildings.some(({ domain }) => domain === "wall_tower"));
  });

  it("loads it afresh for each run, keeps what it prints out of the results, and warns of a misspelt command", async () => {
    const bot = botFile(
      "chatty #1.js",
      `\uFEFFlet plans = 0;\r
      export default { *plan() { console.log("plan", ++plans, "\\x1b[2J"); yield { method: "biuld", params: {} }; } };`,
    );
    const { stdout, stderr } = await endgate(...sweep(bot, "1-2"), "--threads", "1", "--json");
    const [{ refusals, attempts }] = JSON.parse(stdout).runs;
    assert.deepEqual(
      refusals.map(({ method, reason, count }) => [method, reason, count]),
      [["biuld", "unknown_method", attempts.length]],
    );
    assert.equal(stderr.match(/^plan 1 \\u001b\[2J$/gm)?.length, 2);
    assert.match(stderr, /^Warning: The bot's biuld was refused\./m);
  });

  const faults = [
    ["cut.js", "export default {", /Cannot load the bot .*cut\.js: SyntaxError: .*node --check/],
    ["empty.js", "export const plan = 1;", /default export must be an object with \*plan/],
    ["typo.js", "export default { *plan() {}, *figth() {} };", /no \*fight, but it has "figth"/],
    ["lonely.js", 'import "./nothing.js";', /Cannot load the bot .*Cannot find module .*nothing\.js/],
    [
      "clumsy.js",
      "export default { *plan(look) {\n\n look().nothing.x; } };",
      /on seed 3, at wave 1\. The bot's plan threw TypeError: .* \(.*clumsy\.js:3\)$/m,
    ],
    ["quitter.js", "export default { *plan() { process.exit(4); } };", /ran .*quitter\.js ended early/],
  ] as const;
  for (const [name, source, sentence] of faults)
    it(`says in a line what is wrong with ${name}`, () =>
      assertRefused(sweep(botFile(name, source)), sentence));

  it("refuses a missing file, and runs none with --redis", async () => {
    await assertRefused(sweep(scratch("none.js")), /none\.js: it does not exist/);
    const marking = `(await import("node:fs")).writeFileSync(${JSON.stringify(scratch("ran"))}, "");`;
    await assertRefused(
      [...sweep(botFile("local.js", marking)), "--redis", "unused"],
      /only on this machine/,
    );
    assert.ok(!existsSync(scratch("ran")));
  });

  it("interrupts a bot that never yields", async () => {
    const game = await createGame();
    for (const plan of ["*plan() { for (;;); }", "plan() { for (;;); }"]) {
      const bot = await loadBotFile(botFile(`stuck-${plan.length}.mjs`, `export default { ${plan} };`), 50);
      assert.throws(() => playCampaign(game, bot, 1), /plan ran for 0\.05 s without yielding/);
    }
  });
});
