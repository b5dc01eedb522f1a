// A user's program, compiled strictly against the installed package. Each marked line must fail to compile.
import { createGame, type Method, type ParamsOf, type Receipt, type Save } from "endgate";
import { connect, type RoomEntry } from "endgate/client";

const game = await createGame();
const saved = game.call("save.export");
if (saved.ok) game.call("save.load", { save: saved.value satisfies Save });
const paused = game.call("run.set_speed", { speed: 0 });
if (paused.ok) paused.value satisfies Receipt;
game.call("wave.start_next");
game.prepare("wave.start_next", { waveSize: 10 });

// @ts-expect-error There is no such method.
game.call("wave.start_nxt");
// @ts-expect-error There is no such method.
game.prepare("wave.start_nxt", {});
// @ts-expect-error There is no such param.
game.call("wave.start_next", { wavesize: 10 });
// @ts-expect-error The method takes no params.
game.call("save.export", { pretty: true });
// @ts-expect-error The param has another type.
game.call("run.set_speed", { speed: "fast" });
// @ts-expect-error The params are needed.
game.call("run.set_speed");
// @ts-expect-error The result has no such field.
if (saved.ok) void saved.value.noSuchField;
// @ts-expect-error Only the hub has this method.
game.call("rooms.list");

const hub = await connect("");
const rooms = await hub.call("rooms.list");
if (rooms.ok) rooms.value satisfies RoomEntry[];
await hub.call("run.set_speed", { speed: 16 });

// @ts-expect-error There is no such method.
await hub.call("rooms.lst");
// @ts-expect-error There is no such param.
await hub.call("rooms.create", { title: "Mine" });
// @ts-expect-error The params are needed.
await hub.call("rooms.delete");

for (const { method, params } of Object.values(game.snapshot().actions)) {
  const answer = game.call(method, params);
  // @ts-expect-error The result of a method that is known only at run time is unknown.
  if (answer.ok) void answer.value.price;
  await hub.call(method, params);
}

export const isAccepted = <M extends Method>(method: M, params: ParamsOf<M>): boolean =>
  game.call(method, params).ok;
