/** The references and orderings in waves.json and campaign.json. */
import { demand, type Faults, known, type Path, unique } from "./fault-helpers.ts";
import type { Content } from "./files.ts";
import { entryAt } from "./lookup.ts";
import { DIFFICULTIES } from "./schemas/campaign.ts";
import { MAX_WAVE_SIZE, type WaveScript } from "./schemas/waves.ts";

type NamedWave = Pick<WaveScript, "id" | "name" | "description" | "targetPolicy"> & {
  mix: readonly { template: string }[];
};

/** All that a wave's `scriptId` may name. */
export function namedWaves(content: Content): NamedWave[] {
  return withPaths(content).map(([, wave]) => wave);
}

function withPaths({ waves, campaign }: Content): [Path, NamedWave][] {
  const each = (path: Path, list: readonly NamedWave[] = []): [Path, NamedWave][] =>
    list.map((wave, index) => [[...path, index], wave]);
  return [
    ...each(["waves", "scripts"], waves.scripts),
    ...each(["waves", "exactWaves"], waves.exactWaves),
    ...(waves.drill ? [[["waves", "drill"], waves.drill] satisfies [Path, NamedWave]] : []),
    ...each(["campaign", "tides"], campaign?.tides),
  ];
}

export function* waveFaults(content: Content): Faults {
  const { waves, goblins } = content;
  yield* unique(["waves", "targetPolicies"], waves.targetPolicies, "id");
  for (const [index, band] of waves.sizeBands.entries()) {
    const rises = index === 0 ? band.from === 1 : band.from > entryAt(waves.sizeBands, index - 1).from;
    yield* demand(["waves", "sizeBands", index, "from"], rises, "sizes that rise from 1");
  }
  const ids = new Set<string>();
  for (const [path, { id, targetPolicy, mix }] of withPaths(content)) {
    yield* demand([...path, "id"], !ids.has(id), `no second ${JSON.stringify(id)}`);
    ids.add(id);
    yield* known([...path, "targetPolicy"], targetPolicy, waves.targetPolicies);
    yield* unique([...path, "mix"], mix, "template");
    for (const [entry, { template }] of mix.entries())
      yield* known([...path, "mix", entry, "template"], template, goblins.templates);
  }
  yield* scriptFaults(content);
  yield* exactWaveFaults(content);
  yield* tideFaults(content);
  yield* tribeAndOmenFaults(content);
}

function* peopledBy(wave: number, path: Path, mix: WaveScript["mix"]): Faults {
  const isPeopled = mix.some(({ fromWave }) => fromWave <= wave);
  yield* demand([...path, "mix"], isPeopled, `a goblin that appears by wave ${wave}`);
}

function* scriptFaults({ waves }: Content): Faults {
  for (const [index, script] of waves.scripts.entries()) {
    const path = ["waves", "scripts", index];
    const isEverPicked = script.fromWave <= (script.untilWave ?? Infinity);
    yield* demand([...path, "untilWave"], isEverPicked, `at least its fromWave, ${script.fromWave}`);
    yield* unique([...path, "arcs"], script.arcs, "turn");
    yield* peopledBy(script.fromWave, path, script.mix);
  }
  if (waves.drill) {
    yield* unique(["waves", "drill", "arcs"], waves.drill.arcs, "turn");
    yield* peopledBy(1, ["waves", "drill"], waves.drill.mix);
  }
  const gap = firstWaveWithoutScript(waves);
  yield* demand(
    ["waves", "scripts"],
    gap === Infinity,
    `a script without everyWaves that may be wave ${gap}`,
  );
}

function firstWaveWithoutScript({ scripts }: Content["waves"]): number {
  let wave = 1;
  for (const script of scripts.toSorted((a, b) => a.fromWave - b.fromWave)) {
    if (!script.everyWaves && script.fromWave <= wave)
      wave = Math.max(wave, (script.untilWave ?? Infinity) + 1);
  }
  return wave;
}

function* exactWaveFaults({ waves: { exactWaves = [] } }: Content): Faults {
  yield* unique(["waves", "exactWaves"], exactWaves, "wave");
  for (const [index, { arcs, mix }] of exactWaves.entries()) {
    const path = ["waves", "exactWaves", index];
    yield* unique([...path, "arcs"], arcs, "side");
    for (const [arc, { fromPercent, toPercent }] of arcs.entries()) {
      const least = fromPercent + 5;
      yield* demand([...path, "arcs", arc, "toPercent"], toPercent >= least, `at least ${least}`);
    }
    const size = mix.reduce((sum, { count }) => sum + count, 0);
    yield* demand([...path, "mix"], size <= MAX_WAVE_SIZE, `at most ${MAX_WAVE_SIZE} goblins in all`);
  }
}

function* tideFaults({ campaign, goblins }: Content): Faults {
  if (!campaign) return;
  const { tides, tideEveryWaves, difficulties } = campaign;
  const bosses = tides.map(({ boss }) => boss);
  for (const [index, { boss, formations, mix }] of tides.entries()) {
    const path = ["campaign", "tides", index];
    if (boss) yield* known([...path, "boss"], boss, goblins.templates);
    for (const [formation, arcs] of formations.entries())
      yield* unique([...path, "formations", formation], arcs, "turn");
    const ranks = mix.filter(({ template }) => !bosses.includes(template));
    yield* peopledBy((index + 1) * tideEveryWaves, path, ranks);
  }
  for (const id of DIFFICULTIES) {
    const isWhole = difficulties[id].tideSizes.length === tides.length;
    yield* demand(
      ["campaign", "difficulties", id, "tideSizes"],
      isWhole,
      `${tides.length} sizes, one for each Tide`,
    );
  }
}

function* tribeAndOmenFaults({ campaign, goblins }: Content): Faults {
  if (!campaign) return;
  yield* unique(["campaign", "omens"], campaign.omens, "id");
  yield* unique(["campaign", "tribes"], campaign.tribes, "id");
  for (const [index, { favors }] of campaign.tribes.entries()) {
    const path = ["campaign", "tribes", index, "favors"];
    yield* unique(path, favors, "template");
    for (const [entry, { template }] of favors.entries())
      yield* known([...path, entry, "template"], template, goblins.templates);
  }
}
