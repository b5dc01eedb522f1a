/** What a schema cannot say: unique ids, references between entries, and orderings. */
import { demand, type Faults, known, unique } from "./fault-helpers.ts";
import type { Content } from "./files.ts";
import { modifierFaults, modifierLists } from "./modifier-checks.ts";
import { MAIN_HERO } from "./schemas/characters.ts";
import { waveFaults } from "./wave-checks.ts";

export function* referenceFaults(content: Content): Faults {
  yield* goblinFaults(content);
  yield* villageFaults(content);
  yield* forkFaults(content);
  yield* varietyFaults(content);
  yield* unique(["relics", "relics"], content.relics?.relics ?? [], "id");
  yield* modifierFaults(content);
  yield* rosterFaults(content);
  yield* waveFaults(content);
  yield* guideFaults(content);
}

function* goblinFaults({ goblins, characters }: Content): Faults {
  const breaksCharms = characters.roster.some(
    ({ power }) => power?.ability.damage ?? power?.ability.burnPerSecond,
  );
  for (const list of ["movements", "behaviors", "templates"] as const) {
    yield* unique<{ id: string }>(["goblins", list], goblins[list], "id");
  }
  for (const [index, archetype] of goblins.templates.entries()) {
    yield* known(["goblins", "templates", index, "movement"], archetype.movement, goblins.movements);
    yield* known(["goblins", "templates", index, "behavior"], archetype.behavior, goblins.behaviors);
    yield* demand(
      ["goblins", "templates", index, "charms"],
      !archetype.charms || breaksCharms,
      "none, unless some hero has a power that deals damage or burns",
    );
  }
}

function* villageFaults({ structures, land, economy }: Content): Faults {
  yield* unique(["economy", "upgrades"], economy.upgrades, "id");
  yield* unique(["land", "traits"], land.traits, "id");
  yield* unique(["land", "landforms"], land.landforms ?? [], "id");
  for (const list of ["slots", "buildings", "towers"] as const) {
    yield* unique<{ id: string }>(["structures", list], structures[list], "id");
  }
  yield* unique(["structures", "traps"], structures.traps ?? [], "id");
  const classes = structures.slots.map((slot) => ({ id: slot.slotClass }));
  for (const [index, building] of structures.buildings.entries()) {
    const path = ["structures", "buildings", index];
    yield* known([...path, "slotClass"], building.slotClass, classes);
    yield* demand(
      [...path, "id"],
      !structures.towers.some(({ id }) => id === building.id),
      "an id that no tower has",
    );
  }
  for (const [index, step] of land.envelope.entries()) {
    const before = land.envelope[index - 1];
    const path = ["land", "envelope", index];
    if (!before) yield* demand([...path, "purchases"], step.purchases === 0, "0 for the first step");
    else {
      const grows = step.radiusX >= before.radiusX && step.radiusY >= before.radiusY;
      yield* demand(path, grows && step.purchases > before.purchases, "more purchases and no smaller radius");
    }
  }
}

function* forkFaults({ structures }: Content): Faults {
  for (const [index, { tiers }] of structures.towers.entries()) {
    for (const [level, { forks }] of tiers.entries()) {
      if (!forks) continue;
      const path = ["structures", "towers", index, "tiers", level, "forks"];
      yield* demand(
        path,
        level > 0 && level === tiers.length - 1,
        "forks only on the last tier of two or more",
      );
      yield* unique(path, forks, "id");
    }
  }
}

/** The core tells 1,024 abilities apart; the rest of them are kept for strikes, auras, attacks and specials. */
const STRUCTURE_ABILITIES = 850;

/** A tier's ability is another one in each mix of traits that changes range or damage. */
function* varietyFaults(content: Content): Faults {
  const { structures, land, goblins, characters } = content;
  const forks = structures.towers.flatMap((kind) => kind.tiers.flatMap((tier) => tier.forks ?? []));
  const tiers = [
    ...structures.buildings.flatMap(({ tiers, repeatPercents = [100] }) =>
      repeatPercents.flatMap(() => tiers),
    ),
    ...structures.towers.flatMap((kind) => kind.tiers),
    ...forks,
  ];
  const modifiers = [...modifierLists(content)].flatMap(([, list]) => list);
  const isGiven = (field: string): boolean =>
    modifiers.some(({ grant, set }) => field in { ...grant, ...set });
  const mixes = 1 << land.traits.filter((trait) => trait.rangePercent || trait.damagePercent).length;
  const others = [
    ...(structures.traps ?? []).flatMap(({ onStep, setOff }) => [
      onStep ?? isGiven("onStep"),
      setOff ?? isGiven("setOff"),
    ]),
    ...goblins.templates.flatMap(({ shot, onDeath }) => [
      shot ?? isGiven("shot"),
      onDeath ?? isGiven("onDeath"),
    ]),
    ...modifiers.map(({ reaction }) => reaction?.burst),
    ...characters.roster.map(({ power }) => power),
  ];
  const allowed = Math.floor((STRUCTURE_ABILITIES - others.filter(Boolean).length) / mixes);
  yield* demand(
    ["structures"],
    tiers.filter((tier) => tier.ability).length <= allowed,
    `at most ${allowed} tiers with an ability; each trait that changes range or damage halves that`,
  );
}

function* guideFaults({ guide, structures: { towers, traps = [], wallTiers } }: Content): Faults {
  for (const [index, lesson] of (guide.lessons ?? []).entries()) {
    const path = ["guide", "lessons", index];
    if (lesson.build === "wall")
      yield* demand([...path, "tier"], lesson.tier <= wallTiers.length, `at most ${wallTiers.length}`);
    else yield* known([...path, "kind"], lesson.kind, lesson.build === "tower" ? towers : traps);
  }
}

function* rosterFaults({ characters: { roster } }: Content): Faults {
  const path = ["characters", "roster"];
  const hasMain = roster.some(({ id, unlockPrice }) => id === MAIN_HERO && !unlockPrice);
  yield* unique(path, roster, "id");
  yield* demand(path, hasMain, `a character "${MAIN_HERO}" with no unlockPrice`);
}
