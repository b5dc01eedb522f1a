import assert from "node:assert/strict";
import { createGame, type Game } from "../../host/index.ts";
import { type CueName, CUES } from "../../ui/audio/synthesis/cues.ts";
import { must } from "../host/play.ts";
import { offlineRenderer } from "../ui/audio/offline.ts";
import { listen, type Moment, record, VILLAGE_VIEW } from "../ui/audio/recording.ts";
import { tabs } from "../ui/tabs.ts";

const EFFECTS_ONLY = { music: 0, effects: 1 };
const MUSIC_ONLY = { music: 1, effects: 0 };
const AUDIBLE_DECIBELS = -45;
/** A level has glided to its place by then. */
const SETTLED_SECONDS = 1.5;

describe("the sound, rendered offline", () => {
  let render: Awaited<ReturnType<typeof offlineRenderer>>;
  let game: Game;
  before(async () => {
    render = await offlineRenderer(await tabs.fresh({}));
    game = await createGame({ maxLiveEnemies: 131_072 });
  });
  beforeEach(() => must(game, "run.start", { seed: 7 }));
  after(() => tabs.stop());

  /** Takes the guide's step, or else plays so many ticks. */
  function obey(ticks: number): void {
    const { commandId, params } = game.sharedSnapshot().guidance;
    if (commandId) must(game, commandId, params ?? {});
    else game.tick(ticks);
  }

  function recordWave(wave: number, speed: number): Moment[] {
    while (game.run().currentWave < wave || game.sharedSnapshot().guidance.commandId !== "wave.start_next")
      obey(20);
    return record(game, () => game.run().currentWave === wave && (obey(speed), true));
  }

  function gather(waveSize: number): void {
    must(game, "run.start", { seed: 7 });
    must(game, "wave.start_next", { waveSize, spawnRate: 512 });
    while (game.run().queuedEnemies > 0) game.tick();
  }

  for (const [name, wave, speed, expectedCues] of [
    ["the first wave", 1, 2, ["horn", "arrow", "kill", "clear"]],
    ["a Tide at speed 16", 5, 16, ["horn", "bossArrives", "blaze", "power", "clear"]],
  ] as const) {
    it(`is never silent in ${name}, and never clips`, async () => {
      const moments = recordWave(wave, speed);
      const heard = new Set(moments.flatMap(({ cues = [] }) => cues.map(({ cue }) => cue)));
      for (const cue of expectedCues) assert.ok(heard.has(cue), cue);
      const { seconds } = moments.at(-1)!;
      const sound = await render(moments, seconds + 2);
      const quietest = sound.slice(0.1, seconds).quietest(0.25);
      assert.ok(quietest > AUDIBLE_DECIBELS, `${quietest} dB`);
      assert.ok(sound.peak < 0, `${sound.peak} dB`);
    });
  }

  it("does not clip with the largest horde, the fullest music and every cue at once", async () => {
    const crowd = { count: 1_000_000, pan: 1, nearness: 1 };
    const soundscape = { mood: "boss", danger: 1, horde: crowd, burning: crowd, paused: false } as const;
    const cues = (Object.keys(CUES) as CueName[]).map((cue) => ({ cue, pan: 1, gain: 1 }));
    const flood = Array.from({ length: 80 }, (_, beat) => ({ seconds: 1 + beat / 20, cues }));
    const { peak } = await render([{ seconds: 0, soundscape }, ...flood], 6);
    assert.ok(peak < 0 && peak > -6, `${peak} dB`);
  });

  it("is louder for a larger horde", async () => {
    const levels: number[] = [];
    for (const size of [100, 1000, 10_000, 100_000]) {
      gather(size);
      const sound = await render([{ seconds: 0, soundscape: listen(game) }], 5, EFFECTS_ONLY);
      levels.push(sound.slice(SETTLED_SECONDS).level);
    }
    assert.ok(
      levels.every((level, at) => level > (levels[at - 1] ?? -60) + 2),
      String(levels),
    );
  });

  it("comes from the horde's side of the view, and fades as the camera leaves", async () => {
    gather(5000);
    const { x, y } = game.enemies();
    const mean = (values: Float32Array) => values.reduce((sum, value) => sum + value) / values.length;
    const from = async (metersEast: number) => {
      const soundscape = listen(game, { ...VILLAGE_VIEW, x: mean(x) + metersEast, y: mean(y) });
      return (await render([{ seconds: 0, soundscape }], 4, EFFECTS_ONLY)).slice(SETTLED_SECONDS);
    };
    const [west, east, farEast] = [await from(-150), await from(150), await from(600)];
    assert.ok(west.balance > 6 && east.balance < -6, `${west.balance} and ${east.balance} dB`);
    assert.ok(farEast.level < east.level - 2, `${farEast.level} and ${east.level} dB`);
  });

  it("has fuller music for more danger", async () => {
    const levels: number[] = [];
    for (const danger of [0, 0.45, 1]) {
      const soundscape = { ...listen(game), mood: "battle", danger } as const;
      levels.push((await render([{ seconds: 0, soundscape }], 4, MUSIC_ONLY)).level);
    }
    assert.ok(levels[0] + 1 < levels[1] && levels[1] + 1 < levels[2], String(levels));
  });

  it("makes every cue heard, on its side", async () => {
    for (const cue of Object.keys(CUES) as CueName[]) {
      const sound = await render([{ seconds: 0.2, cues: [{ cue, pan: -1, gain: 1 }] }], 2, EFFECTS_ONLY);
      assert.ok(sound.peak > -25 && sound.balance < -3, `${cue}: ${sound.peak} dB, ${sound.balance} dB`);
    }
  });

  it("gives music and effects a volume each", async () => {
    const music = [{ seconds: 0, soundscape: listen(game) }];
    const effect: Moment[] = [{ seconds: 0.2, cues: [{ cue: "gust", pan: 0, gain: 1 }] }];
    for (const [moments, own, other] of [
      [music, "music", "effects"],
      [effect, "effects", "music"],
    ] as const) {
      const levelAt = async (volume: number) =>
        (await render(moments, 2, { ...MUSIC_ONLY, [own]: volume, [other]: 1 })).level;
      const [full, half, off] = [await levelAt(1), await levelAt(0.5), await levelAt(0)];
      assert.ok(Math.abs(full - half - 12) < 1, `${own}: ${full} and ${half} dB`);
      assert.equal(off, -Infinity, own);
    }
  });
});
