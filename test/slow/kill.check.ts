import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { BOTS } from "../../host/tools/bots/registry.ts";
import { createGame } from "../../host/index.ts";
import { connect } from "../../server/protocol/index.ts";
import { serveBundled } from "../server/bundled.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { eventually } from "../server/clients.ts";
import { seeded } from "../server/stream/crowd.ts";

const POOL = 2000;
const TWO_SECONDS_TICKS = 40;
const bot = BOTS.builder;

/** All but the speed, the count of loads, and the walks of planning, which decide nothing. */
const substance = ({ run, objective, zones, buildings, wallPieces, villageUpgrades, characters }) =>
  JSON.parse(
    JSON.stringify({
      run: { ...run, speed: 0, serial: 0 },
      ...{ objective, zones, buildings, wallPieces, villageUpgrades },
      characters:
        run.phase === "combat" ? characters : characters.map((it) => [it.post, it.unlocked, it.tracks]),
    }),
  );

/** The bot plays on the server until it is killed. `twin` takes each acknowledged command at the same tick. */
async function playUntilKilled(hub, twin, kill, callsToLive) {
  const seen = { unanswered: null, combatTick: 0, commands: 0 };
  hub.on("snapshot", ({ run }) => (seen.combatTick = run.phase === "combat" ? run.tick : seen.combatTick));
  const send = async (method, params) => {
    if (--callsToLive === 0) kill();
    seen.unanswered = { method, params };
    const reply = await hub.call(method, params);
    if (reply.reason === "disconnected") throw seen;
    seen.unanswered = null;
    assert.equal(twin.call(method, params).ok, reply.ok, method);
    if (reply.ok && method !== "run.set_speed") seen.commands++;
    return reply.ok;
  };
  // Orders are given in a pause, so that even one whose answer is lost has a known tick.
  await send("run.set_speed", { speed: 0 });
  for (;;) {
    twin.tick(hub.snapshot.run.tick - twin.run().tick);
    const planning = twin.run().phase === "planning";
    const turn = planning ? bot.plan(twin.sharedSnapshot) : bot.fight(twin.sharedSnapshot);
    for (let next = turn.next(); !next.done;)
      next = turn.next(await send(next.value.method, next.value.params));
    if (planning) await send("wave.start_next", {});
    await send("run.set_speed", { speed: 16 });
    await eventually(() => hub.status !== "open" || hub.snapshot.run.tick >= twin.run().tick + 64);
    await send("run.set_speed", { speed: 0 });
  }
}

describe("a server that is killed", () => {
  const scratch = scratchFolder();

  async function killRepeatedly(seed, kills) {
    const options = ["--seed", `${seed}`, "--max-live-enemies", `${POOL}`, "--data-dir", scratch(`${seed}`)];
    const [twin, random] = [await createGame({ seed, maxLiveEnemies: POOL }), seeded(seed)];
    const tally = { planning: 0, combat: 0, commands: 0 };
    let seen = null;
    const hasSeenAll = () =>
      tally.planning > 0 &&
      tally.combat > 0 &&
      tally.commands > 5 &&
      twin.run().currentWave + twin.run().waveAttempt > 2;
    // How far a life gets depends on the machine, so there may have to be more of them.
    for (let life = 0; ; life++) {
      const server = await serveBundled(...options);
      const hub = await connect(server.url);
      try {
        const { run } = hub.snapshot;
        if (seen) {
          assert.equal(run.speed, 0);
          assert.ok(run.tick >= seen.combatTick - TWO_SECONDS_TICKS, `${run.tick} after ${seen.combatTick}`);
          twin.tick(run.tick - twin.run().tick);
          const [back, { unanswered }] = [substance(hub.snapshot), seen];
          if (unanswered && !isDeepStrictEqual(back, substance(twin.snapshot())))
            twin.call(unanswered.method, unanswered.params);
          assert.deepEqual(back, substance(twin.snapshot()), `after kill ${life} on seed ${seed}`);
          tally[run.phase]++;
          tally.commands += seen.commands;
        }
        if (life >= kills && hasSeenAll()) break;
        assert.ok(life < 4 * kills, `On wave ${twin.run().currentWave} after ${JSON.stringify(tally)}`);
        const [callsToLive, delayMs] = [2 + Math.floor(random() * 6), random() < 0.5 ? 0 : random() * 200];
        const kill = () => void sleep(delayMs).then(() => server.stop("SIGKILL"));
        seen = await playUntilKilled(hub, twin, kill, callsToLive).catch((thrown) => {
          if (thrown instanceof Error) throw thrown;
          return thrown;
        });
      } finally {
        hub.close();
        await server.stop("SIGKILL");
      }
    }
  }

  it("at 50 or more seeded moments of a bot's runs keeps every acknowledged command, and returns paused", async () => {
    await Promise.all([killRepeatedly(3, 25), killRepeatedly(7, 25)]);
  }).timeout(600_000);
});
