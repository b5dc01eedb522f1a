/** Finds the fields of valid content that have no effect where they stand. */
import type { Path } from "./fault-helpers.ts";
import type { Content } from "./files.ts";
import { modifierLists } from "./modifier-checks.ts";
import { applyModifiers } from "./modifiers.ts";
import { keyedPath } from "./mods.ts";
import { unusedAbilityFields } from "./unused-ability-fields.ts";
import { pathText, type SchemaFault } from "./validation.ts";
import { namedWaves } from "./wave-checks.ts";

/** Each with the reason, which completes "it has no effect …". */
type Unused = Generator<[Path, string]>;

const BURST_FIELDS = ["chancePercent", "burstsPerSecond", "bursts", "scatterMeters", "atDefender"] as const;

/** A field that some relic, omen or tribe puts to use is left out. Its `key` stays the same as entries come and go. */
export function unusedFields(content: Content): { key: string; fault: SchemaFault }[] {
  let unused = [...findUnused(content)];
  for (const [, modifiers] of modifierLists(content)) {
    if (unused.length === 0 || !modifiers.some(({ grant, set }) => grant ?? set)) continue;
    const still = new Set(
      [...findUnused(applyModifiers(content, modifiers))].map(([path]) => pathText(path)),
    );
    unused = unused.filter(([path]) => still.has(pathText(path)));
  }
  return unused.map(([path, reason]) => ({
    key: pathText(keyedPath(content, path)),
    fault: { path, expected: `expected none, since it has no effect ${reason}` },
  }));
}

function* findUnused(content: Content): Unused {
  yield* inGoblins(content);
  yield* unusedAbilityFields(content);
  yield* inTraps(content);
  yield* inReactions(content);
  yield* inMixes(content);
  yield* inGuide(content);
}

function* inGoblins(content: Content): Unused {
  const { movements, behaviors, templates } = content.goblins;
  const inWaves = new Set([
    ...namedWaves(content).flatMap(({ mix }) => mix.map(({ template }) => template)),
    ...(content.campaign?.tides ?? []).map(({ boss }) => boss),
  ]);
  for (const [index, { id }] of templates.entries())
    if (!inWaves.has(id)) yield [["goblins", "templates", index], "until a wave's mix names it"];
  for (const [index, { id, seeks, seekMeters }] of movements.entries()) {
    const path = ["goblins", "movements", index];
    // Routes are drawn by the first.
    if (index > 0 && !templates.some(({ movement }) => movement === id))
      yield [path, "until a goblin names it"];
    if (seekMeters > 0 && seeks.length === 0) yield [[...path, "seekMeters"], "without seeks"];
  }
  for (const [index, behavior] of behaviors.entries()) {
    const path = ["goblins", "behaviors", index];
    if (!templates.some((it) => it.behavior === behavior.id)) yield [path, "until a goblin names it"];
    for (const lure of ["heroLureMeters", "towerLureMeters"] as const)
      if (behavior[lure] > 0 && behavior.leashMeters === 0) yield [[...path, lure], "while leashMeters is 0"];
  }
}

function* inTraps({ structures: { traps = [] } }: Content): Unused {
  for (const [index, { charges, setOff }] of traps.entries()) {
    if (setOff?.charges && !charges)
      yield [["structures", "traps", index, "setOff", "charges"], "on a trap with endless charges"];
  }
}

function* inReactions(content: Content): Unused {
  for (const [listPath, modifiers] of modifierLists(content)) {
    for (const [index, { reaction }] of modifiers.entries()) {
      if (!reaction) continue;
      const path = [...listPath, index, "reaction"];
      if (!reaction.burst)
        for (const field of BURST_FIELDS) if (reaction[field]) yield [[...path, field], "without a burst"];
      if (reaction.atDefender && (reaction.on === "struck" || reaction.on === "fall"))
        yield [[...path, "atDefender"], `on ${reaction.on}, whose spot is always the defender's`];
    }
  }
}

function* inMixes({ waves, campaign }: Content): Unused {
  function* joiningAfter(lastWave: number, path: Path, mix: readonly { fromWave: number }[]): Unused {
    for (const [index, { fromWave }] of mix.entries())
      if (fromWave > lastWave)
        yield [[...path, "mix", index], `from wave ${fromWave}, as this ends with wave ${lastWave}`];
  }
  for (const [index, { untilWave = Infinity, mix }] of waves.scripts.entries())
    yield* joiningAfter(untilWave, ["waves", "scripts", index], mix);
  if (!campaign) return;
  // The last Tide comes again and again.
  for (const [index, { mix }] of campaign.tides.slice(0, -1).entries())
    yield* joiningAfter((index + 1) * campaign.tideEveryWaves, ["campaign", "tides", index], mix);
}

function* inGuide({ guide: { towersByWave, powerFromWave = 1, lessons = [] } }: Content): Unused {
  const reason = `after wave ${towersByWave.length}, where towersByWave ends the guide`;
  if (powerFromWave > towersByWave.length) yield [["guide", "powerFromWave"], reason];
  for (const [index, { fromWave }] of lessons.entries())
    if (fromWave > towersByWave.length) yield [["guide", "lessons", index], reason];
}
