/** Lets the `commander` bot play a whole `gentle` campaign, and verifies its replay on every engine. It takes minutes. */
import { BOTS } from "../host/tools/bots/registry.ts";
import { BOT_MAX_LIVE_ENEMIES, campaignSteps } from "../host/tools/bots/campaign.ts";
import { createGame, verifyReplay } from "../host/index.ts";
import { ENGINES } from "../host/engine/specs.ts";

const MAX_BYTES = 1_000_000;

const game = await createGame({
  seed: Number(process.argv[2] ?? 4),
  difficulty: "gentle",
  maxLiveEnemies: BOT_MAX_LIVE_ENEMIES,
});
const { finalWave } = game.run();
for (const step of campaignSteps(game, BOTS.commander, finalWave)) {
  if ("attempt" in step)
    console.error(`wave ${step.attempt.wave} ${step.attempt.cleared ? "cleared" : "lost"}`);
}
const exported = game.call("replay.export");
if (!exported.ok) throw new Error(exported.message);
const text = JSON.stringify(exported.value);
const bytes = Buffer.byteLength(text);
const cleared = game.run().currentWave - 1;
console.log(
  `${cleared} waves cleared in ${exported.value.waves.length - 1} attempts, ${bytes} bytes, hash ${game.hash()}`,
);

let isSound = cleared === finalWave && bytes < MAX_BYTES;
for (const engine of ENGINES) {
  const verdict = await verifyReplay(text, { engine });
  if (!verdict.ok) throw new Error(verdict.message);
  console.log(`${engine}: hash ${verdict.value.hash}. ${verdict.value.message}`);
  isSound &&= verdict.value.verified && verdict.value.hash === game.hash();
}
if (!isSound) process.exitCode = 1;
