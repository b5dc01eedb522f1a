/** Which wave is which: an exact one, a Tide, or one that follows a script. */
import type { Content } from "../../content/files.ts";
import { entryAt } from "../../content/lookup.ts";
import type { Tide } from "../../content/schemas/campaign.ts";
import type { ExactWave, WaveScript } from "../../content/schemas/waves.ts";
import { pickWeighted, type Random, randomStream } from "../common/random.ts";

export function exactWaveAt({ waves }: Content, wave: number): ExactWave | undefined {
  return waves.exactWaves?.find((it) => it.wave === wave);
}

/** Past the end of the list the last Tide comes again, under each boss in turn. */
export function tideAt(content: Content, wave: number): Tide | null {
  if (!content.campaign || exactWaveAt(content, wave)) return null;
  const { tides, tideEveryWaves } = content.campaign;
  if (wave % tideEveryWaves !== 0) return null;
  const index = wave / tideEveryWaves - 1;
  return (
    tides[index] ?? { ...entryAt(tides, tides.length - 1), boss: entryAt(tides, index % tides.length).boss }
  );
}

/** The first Tide from this wave on. */
export function nextTide(content: Content, fromWave: number): { wave: number; tide: Tide } | null {
  if (!content.campaign) return null;
  for (let wave = fromWave; ; wave++) {
    const tide = tideAt(content, wave);
    if (tide) return { wave, tide };
  }
}

/** `random` is the wave's own stream, of which this takes the first draw. */
export function pickScript(content: Content, seed: number, wave: number, random: Random): WaveScript {
  const { noRepeatWaves = 1 } = content.waves;
  const used: WaveScript[] = [];
  for (let earlier = wave - ((wave - 1) % noRepeatWaves); earlier < wave; earlier++) {
    if (exactWaveAt(content, earlier) ?? tideAt(content, earlier)) continue;
    used.push(pickUnused(content, earlier, used, waveStream(seed, earlier)));
  }
  return pickUnused(content, wave, used, random);
}

export function waveStream(seed: number, wave: number): Random {
  return randomStream(seed, `wave ${wave}`);
}

function pickUnused({ waves }: Content, wave: number, used: WaveScript[], random: Random): WaveScript {
  const possible = waves.scripts.filter(
    ({ fromWave, untilWave = Infinity, everyWaves = 1 }) =>
      wave >= fromWave && wave <= untilWave && (wave - fromWave) % everyWaves === 0,
  );
  const debuts = waves.noRepeatWaves ? [] : possible.filter(({ fromWave }) => fromWave === wave);
  const due = possible.filter(({ everyWaves }) => everyWaves);
  const unused = possible.filter((script) => !used.includes(script));
  const choices = [debuts, due, unused].find((scripts) => scripts.length > 0) ?? possible;
  return pickWeighted(random, choices, ({ weight }) => weight);
}
