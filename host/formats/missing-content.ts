import type { Content } from "../../content/files.ts";
import { TRACKS } from "../../content/schemas/characters.ts";
import { quote } from "../../content/validation.ts";
import { namedWaves } from "../../content/wave-checks.ts";
import type { Run } from "../state/run.ts";

/** What this run names that the content does not have, in words. */
export function* missingContent(content: Content, run: Run): Generator<string> {
  const { structures, economy, characters, waves, goblins } = content;
  const { village, roster, retry, beforeDrill } = run;

  for (const { tier } of village.walls) if (tier > structures.wallTiers.length) yield `wall tier ${tier}`;
  for (const { kind, tier } of village.towers)
    yield* need("tower", structures.towers, kind, tier, (it) => it.tiers);
  for (const { kind, tier, fork } of village.towers) {
    const forks = structures.towers.find(({ id }) => id === kind)?.tiers[tier - 1]?.forks;
    if (fork !== undefined) yield* need(`tier ${tier} fork`, forks ?? [], fork);
  }
  for (const id of run.relics) yield* need("relic", content.relics?.relics ?? [], id);
  for (const { kind, tier } of village.buildings) {
    yield* need("building", structures.buildings, kind, tier, (it) => it.tiers);
  }
  for (const { kind, tier } of village.traps)
    yield* need("trap", structures.traps ?? [], kind, tier, () => [1]);
  for (const { id, level } of village.upgrades)
    yield* need("upgrade", economy.upgrades, id, level, (it) => it.prices);

  for (const { id, levels } of roster.filter(({ unlocked }) => unlocked)) {
    yield* need("character", characters.roster, id);
    for (const track of TRACKS) {
      const level = levels[track] ?? 0;
      if (level > characters.tracks[track].prices.length) yield `level ${level} of the track "${track}"`;
    }
  }
  for (const id of run.omens) yield* need("omen", content.campaign?.omens ?? [], id);
  if (retry) {
    yield* need("wave script", namedWaves(content), retry.scriptId);
    yield* need("target policy", waves.targetPolicies, retry.targetPolicy);
    for (const { templateId } of retry.mix) yield* need("goblin", goblins.templates, templateId);
  }
  if (beforeDrill) yield* missingContent(content, beforeDrill);
}

function* need<Entry extends { id: string }>(
  noun: string,
  entries: readonly Entry[],
  id: string,
  level = 0,
  levelsOf: (entry: Entry) => unknown[] = () => [],
): Generator<string> {
  const entry = entries.find((it) => it.id === id);
  if (!entry) yield `the ${noun} ${quote(id)}`;
  else if (level > levelsOf(entry).length) yield `level ${level} of the ${noun} ${quote(id)}`;
}
