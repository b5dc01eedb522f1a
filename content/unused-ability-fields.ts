/** The fields of an ability that do nothing, given its other fields and who has it. This follows assembly/combat/. */
import type { Path } from "./fault-helpers.ts";
import type { Content } from "./files.ts";
import { modifierLists } from "./modifier-checks.ts";
import type { Tier } from "./schemas/structures.ts";

type Bearer = "structure" | "trapStep" | "trapBurst" | "hero" | "reaction" | "attack" | "aura" | "death";
type Fields = Record<string, unknown>;

/** These fields are unused if it holds. */
type Rule = [fields: string[], holds: boolean, reason: string];

const HARMS = ["damage", "slowPercent"];
const STATUSES = ["burnPerSecond", "poisonPerSecond", "oilTicks", "knockbackMeters", "routTicks"];
const TIMED = ["slowPercent", "hastePercent", "empowerPercent", "coverPercent"];
const HELPS_GOBLINS = ["heal", "hastePercent", "empowerPercent", "coverPercent", "douse", "feed"];

function* abilitiesOf(content: Content): Generator<[Path, Fields | undefined, Bearer]> {
  const { goblins, structures, characters } = content;
  for (const [index, { strike, shot, aura, onDeath }] of goblins.templates.entries()) {
    const path = ["goblins", "templates", index];
    yield [[...path, "strike"], strike, "attack"];
    yield [[...path, "shot"], shot, "attack"];
    yield [[...path, "aura"], aura, "aura"];
    yield [[...path, "onDeath"], onDeath, "death"];
  }
  for (const list of ["buildings", "towers"] as const) {
    for (const [index, { tiers }] of structures[list].entries()) {
      for (const [level, tier] of (tiers as Tier[]).entries()) {
        const path = ["structures", list, index, "tiers", level];
        yield [[...path, "ability"], tier.ability, "structure"];
        for (const [fork, { ability }] of (tier.forks ?? []).entries())
          yield [[...path, "forks", fork, "ability"], ability, "structure"];
      }
    }
  }
  for (const [index, { onStep, setOff }] of (structures.traps ?? []).entries()) {
    yield [["structures", "traps", index, "onStep"], onStep, "trapStep"];
    yield [["structures", "traps", index, "setOff", "ability"], setOff?.ability, "trapBurst"];
  }
  for (const [index, { attack, special, power }] of characters.roster.entries()) {
    const path = ["characters", "roster", index];
    yield [[...path, "attack"], attack, "hero"];
    yield [[...path, "special", "ability"], special.ability, "hero"];
    yield [[...path, "power", "ability"], power?.ability, "hero"];
  }
  for (const [path, modifiers] of modifierLists(content)) {
    for (const [index, { reaction }] of modifiers.entries())
      yield [[...path, index, "reaction", "burst"], reaction?.burst, "reaction"];
  }
}

function rulesFor(ability: Fields, bearer: Bearer): Rule[] {
  const has = (...fields: string[]): boolean => fields.some((field) => ability[field]);
  const is = (...bearers: Bearer[]): boolean => bearers.includes(bearer);
  const [isLiving, isGoblin] = [is("attack", "aura"), is("attack", "aura", "death")];
  const isPoint = !has("radiusMeters");
  const isBlast = ability.damageKind === "blast" && has("damage");
  const reachesGoblins = isLiving
    ? !isPoint && (has(...HELPS_GOBLINS) || (is("attack") && isBlast))
    : is("death") || has(...HARMS, ...STATUSES);
  return [
    [["durationTicks"], !has(...TIMED), `without one of ${TIMED.join(", ")}`],
    [["burnTicks"], !has("burnPerSecond"), "without burnPerSecond"],
    [["poisonTicks"], !has("poisonPerSecond"), "without poisonPerSecond"],
    [["pulseTicks"], !has("lingerTicks"), "without lingerTicks"],
    [["harmsVillage"], !has(...HARMS), "without damage or slowPercent"],
    [["priority", "minTargets", "mend"], isGoblin, "on a goblin"],
    [["priority"], !has("rangeMeters"), "without rangeMeters"],
    [["coverPercent"], !isGoblin, "on anyone but a goblin"],
    [
      ["damageKind"],
      is("aura", "death") && !has("damage", "coverPercent", "knockbackMeters"),
      "without damage",
    ],
    [["rangeMeters"], is("aura") && !isPoint, "in a goblin's aura, which is centred on the goblin"],
    [["groundOnly"], is("trapStep", "trapBurst"), "on a trap, which never reaches fliers"],
    [["groundOnly"], has("melee"), "beside melee, which misses fliers too"],
    [["maxTargets", "feed"], isPoint && !is("trapStep"), "without radiusMeters"],
    [["maxTargets"], !reachesGoblins && !is("trapStep"), "on an ability that does nothing to goblins"],
    [["groundOnly"], isLiving && !reachesGoblins, "on an ability that does nothing to goblins"],
    [[...HARMS, "silenceTicks"], isPoint && is("aura"), "in an aura without radiusMeters"],
    [
      ["heal", "hastePercent"],
      isPoint && is("structure", "trapStep"),
      "without radiusMeters to reach a hero",
    ],
    [["mend"], isPoint && is("hero", "trapStep"), "without radiusMeters to reach a structure"],
    [["empowerPercent"], isPoint && is("trapStep"), "without radiusMeters to reach a friend"],
  ];
}

/** Each with the reason, which completes "it has no effect …". */
export function* unusedAbilityFields(content: Content): Generator<[Path, string]> {
  for (const [path, ability, bearer] of abilitiesOf(content)) {
    if (!ability) continue;
    const rules = rulesFor(ability, bearer);
    for (const field of Object.keys(ability).filter((it) => ability[it])) {
      const rule = rules.find(([fields, holds]) => holds && fields.includes(field));
      if (rule) yield [[...path, field], rule[2]];
    }
  }
}
