/**
 * What each kind of purchase is worth. `builder`'s village of wave 15 gets the same energy for one line of
 * defence at a time, and then meets waves that it cannot hold. The score is the hit points of the goblins slain.
 */
import { BOTS } from "../../host/bots/bots.ts";
import { BOT_POOL, campaignSteps, carryOut } from "../../host/bots/campaign.ts";
import { BUILDER } from "../../host/bots/doctrines.ts";
import { arm } from "../../host/bots/strategist.ts";
import { sumOf } from "../../host/bots/survey.ts";
import { createGame, type Save } from "../../host/index.ts";

const SEED = Number(process.argv[2] ?? 1);
const GRANT_ENERGY = 1200;
const WAVES = [20, 22];

const game = await createGame({ seed: SEED, maxLiveEnemies: BOT_POOL });

function exported(): Save {
  const answer = game.call("save.export");
  if (!answer.ok) throw new Error(answer.message);
  return answer.value;
}

function hpOnField(): number {
  const { goblinTemplates } = game.sharedSnapshot();
  return sumOf([...game.enemies().archetype], (archetype) => goblinTemplates[archetype]?.hp ?? 0);
}

/** Fights the planned wave once, with the heroes commanded as `builder` does. */
function hpSlain(): number {
  const { wavePlan, goblinTemplates } = game.sharedSnapshot();
  const hpOf = (id: string): number => goblinTemplates.find((it) => it.id === id)?.hp ?? 0;
  const total = sumOf(wavePlan.mix ?? [], ({ templateId, count }) => count * hpOf(templateId));
  let standing = total;
  for (const step of campaignSteps(game, { ...BOTS.builder, *plan() {} }, Infinity)) {
    if ("attempt" in step) return step.attempt.cleared ? total : total - standing;
    if ("ticks" in step && game.run().phase === "combat") standing = hpOnField();
  }
  throw new Error("No wave was fought.");
}

function trial(village: Save, line: string): { spent: number; slain: number[] } {
  const spent: number[] = [];
  const slain = WAVES.map((currentWave) => {
    game.call("save.load", { save: { ...village, currentWave, scoutingLevel: 3, energy: GRANT_ENERGY } });
    Array.from(carryOut(game, arm(game.sharedSnapshot, { ...BUILDER, appetite: { [line]: 1 } }, Infinity)));
    spent.push(GRANT_ENERGY - game.run().energy);
    return hpSlain();
  });
  return { spent: Math.max(...spent), slain };
}

Array.from(campaignSteps(game, BOTS.builder, 14));
Array.from(carryOut(game, BOTS.builder.plan(game.sharedSnapshot)));
const village = exported();
const unaided = trial(village, "nothing").slain;
console.log(`line\tspent\t${WAVES.map((wave, index) => `wave ${wave} (${unaided[index]} HP)`).join("\t")}`);
for (const line of Object.keys(BUILDER.appetite).filter((it) => it !== "scouting")) {
  const { spent, slain } = trial(village, line);
  const gains = slain.map((hp, index) => `${Math.round((100 * hp) / (unaided[index] ?? 1) - 100)}%`);
  console.log([line, spent, ...gains].join("\t"));
}
