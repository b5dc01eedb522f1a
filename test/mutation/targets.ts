/** Each kind of input: its samples, and a way to hand one in that asserts a clean answer. */
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import { createGame, openReplay, stockContentFiles, takeOver } from "../../host/index.ts";
import { readContentFolders } from "../../server/content/folder.ts";
import { Presence } from "../../server/room/presence.ts";
import { Room } from "../../server/room/room.ts";
import { NewerReleaseError } from "../../server/storage/checksummed-records.ts";
import { RoomStore } from "../../server/storage/room-store.ts";
import { UserError } from "../../server/common/user-error.ts";
import { writeContent } from "../host/content-folder.ts";
import { must, playWave, ring } from "../host/play.ts";
import { randomRequest } from "../host/random-play.ts";
import { mutate, pick } from "./mutate.ts";

const LARGEST = 15_000_000;
const fixture = (name) => fileURLToPath(new URL(`../fixtures/v1/${name}`, import.meta.url));
const sample = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

function assertPlain(message) {
  assert.ok(message.length < 4000, `A message has ${message.length} characters.`);
  assert.doesNotMatch(message, /[\p{Cc}\p{Bidi_Control}]/u);
}

/** Whatever was accepted must be a game that can be shown, saved and played. */
function playOn(game) {
  game.snapshot();
  if (game.run().phase === "planning") {
    must(game, "save.load", { save: JSON.stringify(must(game, "save.export")) });
    must(game, "wave.start_next");
  }
  game.tick(3);
}

async function saves() {
  const game = await createGame();
  const samples = ["pending-drill.json", "slab.json", "data/rooms/default/save-49.json"].map(sample);
  return (draw, announce) => {
    const save = announce(mutate(draw, pick(draw, samples), LARGEST));
    const before = game.hash();
    const { ok, message } = game.call("save.load", { save });
    if (ok) return playOn(game);
    assertPlain(message);
    assert.equal(game.hash(), before);
  };
}

async function replays() {
  const game = await createGame();
  ring(game);
  must(game, "building.wall_tower.place", { x: 792, y: 442 });
  playWave(game, { waveSize: 2 });
  for (const method of ["plan.undo", "plan.undo", "plan.redo", "wave.start_next"]) must(game, method);
  game.tick(20);
  const current = must(game, "replay.export");
  const samples = [current, current, sample("replay.json")];
  return async (draw, announce) => {
    const opened = await openReplay(announce(mutate(draw, pick(draw, samples), LARGEST)));
    if (!opened.ok) return assertPlain(opened.message);
    const watched = opened.value;
    const { waves, caveat } = must(watched, "replay.timeline");
    for (const tick of [waves.at(-1).toTick, pick(draw, waves).fightTick + 5])
      watched.call("replay.seek", { tick });
    assertPlain(`${caveat} ${watched.snapshot().run.playback.difference?.message}`);
    const heir = await takeOver(must(watched, "replay.fork"));
    return heir.ok ? playOn(heir.value) : assertPlain(heir.message);
  };
}

/** Each file of the folder is damaged in turn, and then put back. */
async function contentFolder(folder, files) {
  writeContent(folder, files);
  return async (draw, announce) => {
    const file = pick(draw, Object.keys(files));
    writeFileSync(join(folder, file), announce(mutate(draw, files[file], LARGEST), file));
    const read = await readContentFolders([folder]).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      error.message.split("\n").forEach(assertPlain);
    });
    writeFileSync(join(folder, file), JSON.stringify(files[file]));
    if (read) playOn(await createGame({ content: read.files }));
  };
}

const content = (folder) => contentFolder(folder, stockContentFiles());

const partialMods = (folder) =>
  contentFolder(folder, {
    "goblins.json": {
      morale: null,
      templates: {
        Imp: { $like: "GoblinScout", hp: 5, strike: { damage: 2 } },
        Ogre: { $like: "Imp", look: { scale: 2 }, resistances: { fire: 50 } },
      },
    },
    "structures.json": { towers: { arrow: { tiers: { 0: { price: 9 } } } }, wallTiers: { 1: { $like: 0 } } },
    "waves.json": {
      scripts: { scout_probe: { mix: { Imp: { weight: 5 } }, arcs: [{ turn: 1, widthPercent: 20 }] } },
    },
  });

/** Most lines get a checksum that fits, or the damage would be seen at once. */
function roomFiles(folder) {
  const original = fixture("data/rooms/main-13540f3d6893");
  return async (draw, announce) => {
    rmSync(folder, { recursive: true, force: true });
    cpSync(original, folder, { recursive: true });
    const file = pick(draw, ["journal.jsonl", "journal.jsonl", "save-2.json"]);
    const lines = readFileSync(join(folder, file), "utf8").trimEnd().split("\n");
    const line = draw(0, lines.length - 1);
    const data = announce(mutate(draw, JSON.parse(lines[line]).data, LARGEST), `${file}:${line + 1}`);
    lines[line] = `{"crc":${draw(0, 7) ? crc32(data) : 1},"data":${data}}`;
    writeFileSync(join(folder, file), `${lines.join("\n")}\n`);
    const store = await RoomStore.open(folder, {}).catch((error) =>
      assert.ok(error instanceof NewerReleaseError, error),
    );
    if (!store) return;
    assertPlain(store.notice ?? "");
    store.close();
    playOn(store.game);
  };
}

async function hubMessages() {
  const game = await createGame();
  const store = { game, tick: () => game.tick(), commit: (call) => ({ ok: true, value: call.commit() }) };
  const presence = new Presence({ roomId: "main", name: "Main game", notice: null });
  let answered;
  const room = new Room(store, presence, {
    post: (message) => message.type === "answer" && answered(message.text),
    askLobby: async () => ({ ok: true, value: null }),
  });
  room.receive({ type: "join", client: 1, permissions: { role: "owner", ownsServer: true } });
  const { save, replay } = sample("data/rooms/main-13540f3d6893/save-2.json").data;
  return async (draw, announce) => {
    const [method, params] = randomRequest(game.sharedSnapshot(), draw);
    const calls = [
      { method, params },
      { method: "plan.preview", params: { method, params } },
      { method: "wave.routes", params: { plan: { method, params } } },
      { method: "save.load", params: { save, replay } },
      { method: "view.set", params: { x: 0, y: 0, width: 10, height: 10 } },
      { method: "room.join", params: { name: "Ada" } },
      { method: "rooms.create", params: { name: "Hill", seed: 1 } },
    ].map((call, id) => ({ jsonrpc: "2.0", id, ...call }));
    const text = announce(mutate(draw, draw(0, 4) ? pick(draw, calls) : calls, LARGEST));
    const answer = await new Promise((resolve) => {
      answered = resolve;
      room.receive({ type: "request", client: 1, text });
    });
    for (const { error } of [JSON.parse(answer ?? "[]")].flat().filter(({ error }) => error)) {
      assert.notEqual(error.data.reason, "internal_error");
      assertPlain(error.message);
    }
  };
}

export const TARGETS = { saves, replays, content, partialMods, roomFiles, hubMessages };
