/** The operations that the hub adds to the game's. The compiler holds them to the types in `protocol/`. */
import { z } from "zod";
import { idSchema, seedSchema } from "../../host/common/schemas.ts";
import { refusal, type Reply, success } from "../protocol/calls.ts";
import { MAX_NAME_CHARACTERS, type RoomMethods } from "../protocol/rooms.ts";
import { loadCheckpoint } from "../storage/checkpoint-format.ts";
import { NewerReleaseError } from "../storage/checksummed-records.ts";
import type { CallContext } from "./call-context.ts";
import { runCommand } from "./game-calls.ts";
import type { HubRole } from "./permissions.ts";

export interface HubOperation<Params, Result> {
  summary: string;
  params: { [Name in keyof Params]-?: z.ZodType<Params[Name]> };
  role: HubRole;
  /** Ticks and other calls go on before it is answered, so it cannot be part of a batch. */
  answersLater?: true;
  handle(context: CallContext, params: Params): Reply<Result> | Promise<Reply<Result>>;
}

const extent = z.number().min(0).max(1e6);
const offset = z.number().min(-1e6).max(1e6);
const nameText = z
  .string()
  .trim()
  .max(MAX_NAME_CHARACTERS)
  .regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u, "expected text without control characters");
const name = nameText
  .transform((text) => text || undefined)
  .optional()
  .describe(`At most ${MAX_NAME_CHARACTERS} characters.`);

export const HUB_OPERATIONS: {
  [M in keyof RoomMethods]: HubOperation<RoomMethods[M]["params"], RoomMethods[M]["result"]>;
} = {
  "view.set": {
    summary:
      "Say where the client is looking, to get the bodies there. It is in metres, and `x` and `y` are its top left corner.",
    params: {
      x: offset,
      y: offset,
      width: extent,
      height: extent,
      statuses: z.boolean().optional().describe("Also get which bodies burn or are poisoned."),
      deaths: z.boolean().optional().describe("Also get where this wave's dead lie."),
    },
    role: "spectator",
    handle({ client }, view) {
      client.stream.setView(view);
      return success(null);
    },
  },
  "room.join": {
    summary: "Gives `{ you, room }`, and `RoomChanged` from then on. Call it again to change the name.",
    params: { name },
    role: "spectator",
    handle({ client, presence }, { name }) {
      client.person = presence.add(client.person, name);
      client.stream.follow(presence);
      return success({ you: { ...client.person, ...client.permissions }, room: presence.view });
    },
  },
  "room.rename": {
    summary: "Give the room a new name. Its links stay the same.",
    params: {
      name: nameText.min(1, "expected a name").describe(`From 1 to ${MAX_NAME_CHARACTERS} characters.`),
    },
    role: "owner",
    answersLater: true,
    async handle({ client, askLobby, presence }, { name }) {
      const reply = await askLobby(client.id, "room.rename", { name });
      if (reply.ok) presence.renameRoom(name);
      return reply;
    },
  },
  "room.links": {
    summary: "The room's links: `{ owner, player, spectator }`.",
    params: {},
    role: "owner",
    answersLater: true,
    handle: ({ client, askLobby }) => askLobby(client.id, "room.links", {}),
  },
  "room.renew_links": {
    summary:
      "Make the links anew and give them. Clients on the old ones are closed. Only the server's owner renews `owner`.",
    params: {},
    role: "owner",
    answersLater: true,
    async handle({ client, askLobby, presence }) {
      const reply = await askLobby(client.id, "room.renew_links", {});
      if (reply.ok) presence.noteRenewal();
      return reply;
    },
  },
  "backup.list": {
    summary: "The runs that the room has replaced: `[{ backupId, atMs, wave, seed }]`, newest first.",
    params: {},
    role: "owner",
    handle: ({ store }) => success(store.backups.list()),
  },
  "backup.preview": {
    summary:
      "`{ isKept, deletes }`: whether replacing the run now would keep it, and the backups that would go for it.",
    params: {},
    role: "owner",
    handle: ({ store }) => success(store.previewBackup()),
  },
  "backup.restore": {
    summary: "Replace the run with a backup, as `save.load` does.",
    params: { backupId: idSchema },
    role: "owner",
    handle(context, { backupId }) {
      try {
        const checkpoint = context.store.backups.read(backupId);
        if (!checkpoint) return refusal("unknown_id", "That backup is gone or damaged.");
        return loadCheckpoint(checkpoint, (params) => runCommand(context, "save.load", params));
      } catch (error) {
        if (!(error instanceof NewerReleaseError)) throw error;
        return refusal("unsupported_version", "That backup is from a newer Endgate.");
      }
    },
  },
  "rehearsal.progress": {
    summary:
      "`{ share }` of the caller's `wave.rehearse` that is done, from 0 to 1; null if it waits for none.",
    params: {},
    role: "player",
    handle: ({ jobs, client }) => success({ share: jobs.progress(client.id) }),
  },
  "rehearsal.cancel": {
    summary: "Stop waiting for `wave.rehearse`, which is then refused with `cancelled`.",
    params: {},
    role: "player",
    handle({ jobs, client }) {
      jobs.cancel(client.id);
      return success(null);
    },
  },
  "replay.open": {
    summary: "Show a replay in a temporary room of its own. Gives `{ roomId, link }`.",
    params: { replay: z.unknown().optional().describe("A replay or its text. Without it, this room's own.") },
    role: "owner",
    answersLater: true,
    async handle({ client, store, jobs, askLobby }, { replay }) {
      if (replay === undefined) {
        const own = store.game.call("replay.export");
        return own.ok ? askLobby(client.id, "replay.open", JSON.stringify(own.value)) : own;
      }
      const checked = await jobs.checkReplay(replay);
      return checked.ok ? askLobby(client.id, "replay.open", checked.value) : checked;
    },
  },
  "replay.take_over": {
    summary: "In a replay's room: play on from this tick in a new, lasting room. Gives `{ roomId, link }`.",
    params: {},
    role: "owner",
    answersLater: true,
    handle({ client, store, askLobby }) {
      const fork = store.game.call("replay.fork");
      return fork.ok ? askLobby(client.id, "replay.take_over", fork.value) : fork;
    },
  },
  "rooms.list": {
    summary:
      "`[{ roomId, name, isDefault, temporary, wave, clients, isOpen, link, links }]`. `clients` leaves out those who are away. `link` holds the server owner's key.",
    params: {},
    role: "serverOwner",
    answersLater: true,
    handle: ({ client, askLobby }) => askLobby(client.id, "rooms.list", {}),
  },
  "rooms.create": {
    summary: "Make a room. Gives its entry in `rooms.list`.",
    params: {
      name,
      seed: seedSchema.optional(),
      temporary: z.boolean().optional().describe("Delete it once it is idle."),
    },
    role: "serverOwner",
    answersLater: true,
    handle: ({ client, askLobby }, params) => askLobby(client.id, "rooms.create", params),
  },
  "rooms.delete": {
    summary: "Delete a room. It cannot be the default room, or the caller's.",
    params: { roomId: idSchema },
    role: "serverOwner",
    answersLater: true,
    handle: ({ client, askLobby }, params) => askLobby(client.id, "rooms.delete", params),
  },
};
