import assert from "node:assert/strict";
import { CALL_BURST } from "../../server/common/limits.ts";
import { Presence } from "../../server/room/presence.ts";
import { Room } from "../../server/room/room.ts";
import type { RoomStore } from "../../server/storage/room-store.ts";

/** Sends a request's text, and throws unless the answer is a result. */
export type Call = (method: string, params?: object) => void;

/** A player in a real room, with no socket or thread between them. */
export function createRoomCaller(store: RoomStore): Call {
  let answer: string | null = null;
  const room = new Room(store, new Presence({ roomId: "bench", name: "Bench", notice: null }), {
    post: (message) => void (message.type === "answer" && (answer = message.text)),
    askLobby: () => assert.fail("No case needs the lobby."),
  });
  let calls = 0;
  return (method, params) => {
    // A benchmark calls faster than a client may, so it comes back as a new one after each burst.
    if (calls++ % CALL_BURST === 0) {
      room.receive({ client: 0, type: "leave" });
      room.receive({ client: 0, type: "join", permissions: { role: "owner", ownsServer: true } });
    }
    answer = null;
    room.receive({
      client: 0,
      type: "request",
      text: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
    });
    if (!String(answer).startsWith('{"jsonrpc":"2.0","id":1,"result"'))
      assert.fail(`${method} failed: ${answer}`);
  };
}
