import assert from "node:assert/strict";
import { mock } from "node:test";
import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { createGame, openReplay } from "../../../host/index.ts";
import { SPECTATORS_MS_PER_SECOND } from "../../../server/common/limits.ts";
import { applyLiveChanged } from "../../../server/protocol/index.ts";
import { Presence } from "../../../server/room/presence.ts";
import { SpectatorQueue } from "../../../server/room/spectator-queue.ts";
import { Room } from "../../../server/room/room.ts";

const CLIENTS = [1, 2, 3];
const LIVE = ["state.live"];
const CALLS = [
  LIVE,
  LIVE,
  ["wave.start_next"],
  ["wave.start_next", { waveSize: 300, spawnRate: 64 }],
  ["wave.abandon_drill"],
  ["run.start"],
  ["character.move_to", { characterId: "main", x: 780, y: 470 }],
  [
    "building.wall_chain.place",
    {
      points: [
        { x: 790, y: 440 },
        { x: 810, y: 440 },
      ],
    },
  ],
  [
    "building.wall_chain.place",
    {
      points: [
        { x: 795, y: 436 },
        { x: 795, y: 444 },
      ],
    },
  ],
  ["building.wall_tower.place", { x: 795, y: 440 }],
  ["building.wall_run.demolish", { x: 795, y: 440 }],
  ["village.zone.purchase", { zoneX: 2, zoneY: 0 }],
  ["plan.undo"],
];

/** Clients that do as the docs say: take each `state.live` answer, and apply every notification after it. */
function openRoom(game, roles = CLIENTS.map(() => "owner")) {
  const [held, answers] = [new Map(), []];
  const post = (event) => {
    if (event.type === "answer") {
      answers.push({ client: event.client, batch: JSON.parse(event.text) });
      for (const { id, result } of JSON.parse(event.text))
        if (id === "state.live") held.set(event.client, result);
      return;
    }
    for (const [message, clients] of event.messages) {
      for (const client of typeof message === "string" ? clients : []) {
        if (held.has(client))
          held.set(client, applyLiveChanged(held.get(client), JSON.parse(message).params));
      }
    }
  };
  const store = { game, tick: () => game.tick(), commit: (call) => ({ ok: true, value: call.commit() }) };
  const room = new Room(store, new Presence({ roomId: "main", name: "Main game", notice: null }), {
    post,
  });
  for (const client of CLIENTS)
    room.receive({ type: "join", client, permissions: { role: roles[client - 1] } });
  const send = (client, calls) => {
    const batch = calls.map(([method, params]) => ({ jsonrpc: "2.0", id: method, method, params }));
    room.receive({ type: "request", client, text: JSON.stringify(batch) });
  };
  return { room, held, send, answers };
}

describe("a room's clients", () => {
  let game;
  before(async () => (game = await createGame({ seed: 7, maxLiveEnemies: 500 })));
  beforeEach(() => game.call("run.start", { seed: 7 }));

  it("are answered while another's seek goes on, whose own calls wait for it", async () => {
    game.call("wave.start_next");
    game.tick(100);
    const { room, send, answers } = openRoom((await openReplay(game.call("replay.export").value)).value);
    const ticksSeen = () => answers.map(({ client, batch }) => [client, batch.at(-1).result.run.tick]);
    send(1, [["replay.seek", { tick: 90 }], LIVE]);
    send(1, [LIVE]);
    for (let beat = 1; room.speed > 0; beat++) {
      for (let tick = 0; tick < 30; tick++) room.tick();
      if (beat === 1) send(2, [LIVE]);
      room.publish(beat * 50, null);
      await setImmediate();
    }
    assert.deepEqual(ticksSeen(), [
      [2, 30],
      [1, 90],
      [1, 90],
    ]);
  });

  it("are told when another's seek has called theirs off", async () => {
    game.call("wave.start_next");
    game.tick(100);
    const { room, send, answers } = openRoom((await openReplay(game.call("replay.export").value)).value);
    send(1, [["replay.seek", { tick: 90 }]]);
    send(2, [["replay.seek", { tick: 20 }]]);
    while (room.speed > 0) room.tick();
    room.publish(50, null);
    await setImmediate();
    const reasons = answers.map(({ client, batch }) => [client, batch[0].error?.data.reason ?? "reached"]);
    assert.deepEqual(Object.fromEntries(reasons), { 1: "cancelled", 2: "reached" });
  });

  it("stay off the list of people if they leave while their calls wait for a seek", async () => {
    game.call("wave.start_next");
    game.tick(100);
    const { room, send } = openRoom((await openReplay(game.call("replay.export").value)).value);
    send(1, [["replay.seek", { tick: 90 }]]);
    send(1, [["room.join", {}]]);
    room.receive({ type: "leave", client: 1 });
    while (room.speed > 0) room.tick();
    room.publish(50, null);
    await setImmediate();
    assert.deepEqual(
      room.presence.view.people.map(({ id }) => id),
      [2, 3],
    );
  });

  it("hold its snapshot, however ticks, calls, batches and stalls interleave", () => {
    const client = fc.constantFrom(...CLIENTS);
    const step = fc.oneof(
      fc.record({ client, calls: fc.array(fc.constantFrom(...CALLS), { minLength: 1, maxLength: 3 }) }),
      fc.record({ ticks: fc.constantFrom(1, 16, 200) }),
      fc.record({ client, isBehind: fc.boolean() }),
    );
    const seen = new Set();
    const holds = (steps) => {
      game.call("run.start");
      const { room, held, send } = openRoom(game);
      const behind = new Set();
      send(1, [LIVE]);
      for (const { client, calls, ticks, isBehind } of steps) {
        if (calls) send(client, calls);
        else if (ticks) for (let tick = 0; tick < ticks; tick++) room.tick();
        else {
          room.receive({ type: "behind", client, isBehind });
          behind[isBehind ? "add" : "delete"](client);
        }
        if (!ticks) continue;
        // A client that a heartbeat has no time or bytes for is served by a later one.
        for (let beat = 0; beat < 5; beat++) room.publish((nowMs += 1000), null);
        const now = JSON.parse(JSON.stringify(game.snapshot()));
        for (const [id, snapshot] of held) if (!behind.has(id)) assert.deepEqual(snapshot, now);
        for (const list of ["wallPieces", "buildings", "corpses", "combatEvents"])
          if (now[list].length) seen.add(list);
      }
    };
    let nowMs = 0;
    fc.assert(fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), holds), { seed: 1, numRuns: 10 });
    assert.equal(seen.size, 4, `only ${[...seen]} ever had rows`);
  });

  it("see a command's effect before its answer", () => {
    const { held, send } = openRoom(game);
    send(1, [LIVE]);
    send(1, [["wave.start_next"]]);
    assert.equal(held.get(1).run.phase, "combat");
  });

  it("pause a wave while every player is silent, and for good when the last has left", () => {
    const { room, send } = openRoom(game, ["owner", "player", "spectator"]);
    send(1, [["wave.start_next"], ["run.set_speed", { speed: 4 }]]);
    const speeds = [
      { type: "away", client: 1, isAway: true },
      { type: "away", client: 2, isAway: true },
      { type: "away", client: 3, isAway: true },
      { type: "away", client: 3, isAway: false },
      { type: "away", client: 2, isAway: false },
      { type: "leave", client: 2 },
      { type: "leave", client: 1 },
    ].map((event) => (room.receive(event), game.speed));
    assert.deepEqual(speeds, [4, 0, 0, 0, 4, 0, 0]);
  });

  it("are answered ahead of a spectator who floods the room, and the terrain is made once a seed", () => {
    const call = mock.method(game, "call");
    const { send, answers } = openRoom(game, ["owner", "player", "spectator"]);
    for (let count = 0; count < 200; count++) send(3, Array(64).fill(["map.terrain"]));
    send(1, [["map.terrain"], ["map.regenerate", { seed: 8 }], ["map.terrain"]]);
    assert.ok(answers.length < 200);
    assert.equal(
      answers[0].batch.findIndex(({ error }) => error?.data.reason === "limit_exceeded"),
      3,
    );
    assert.deepEqual(
      answers.at(-1).batch.map(({ result }) => result.seed),
      [7, undefined, 8],
    );
    assert.equal(call.mock.callCount(), 2);
  });
});

describe("spectators' requests", () => {
  it("are answered in order, within their share of the time", () => {
    let nowMs = 0;
    const [queue, answered] = [new SpectatorQueue(() => nowMs), []];
    for (let index = 0; index < 1000; index++) queue.add(() => (answered.push(index), (nowMs += 10)));
    for (; nowMs < 10_000; nowMs += 20) queue.serve();
    assert.deepEqual(answered, [...answered.keys()]);
    assert.ok(Math.abs(answered.length - SPECTATORS_MS_PER_SECOND) < 5, `${answered.length} answered`);
  });
});
