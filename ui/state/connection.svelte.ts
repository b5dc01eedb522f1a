import { type ConnectionStatus, HubClient, type Method } from "../../server/protocol/index.ts";
import type { ParamsOf, Snapshot, TerrainView } from "../../server/protocol/index.ts";
import { CLOSE_CODES } from "../../server/protocol/messages.ts";
import { browserStore } from "../common/browser-storage.ts";
import { notices } from "./notices.svelte.ts";
import { forgetKey, rememberKey, rememberReplay } from "./room/access-keys.ts";
import { currentRoom } from "./room/address.ts";

/** A command that the page put together, or that the server offered as an action. */
export interface Command {
  method: string;
  params: Record<string, unknown>;
}

export const command = <M extends Method>(method: M, params: ParamsOf<M>): Command => ({
  method,
  params: { ...params },
});

/** The game on the server. Bodies stay on `hub`, out of reach of Svelte's reactivity. */
class Connection {
  readonly hub = new HubClient(currentRoom.link, { name: browserStore.get("name") ?? undefined });
  status = $state<ConnectionStatus>("connecting");
  snapshot = $state.raw<Snapshot | null>(null);
  terrain = $state.raw<TerrainView | null>(null);
  achievedSpeed = $state<number | null>(null);
  /** The player's latest command. */
  lastSent: { method: string; atMs: number } | null = null;
  private fetchingTerrain = false;

  constructor() {
    this.hub.on("status", (status) => {
      this.status = status;
      this.noteKey();
    });
    this.hub.on("pace", (speed) => (this.achievedSpeed = speed));
    this.hub.on("snapshot", (snapshot) => {
      this.snapshot = snapshot;
      void this.fetchTerrain();
    });
  }

  /** For all that is shown only once the first snapshot has come. */
  get game(): Snapshot {
    if (!this.snapshot) throw new Error("No snapshot has arrived yet.");
    return this.snapshot;
  }

  /** Sends a command, and tells the player if it is refused. */
  async send({ method, params }: Command): Promise<boolean> {
    this.lastSent = { method, atMs: performance.now() };
    const reply = await this.hub.call(method, params);
    // The page sends only ids that it was given, so a friend or an undo has just taken the thing away.
    if (!reply.ok) notices.refuse(reply.reason === "unknown_id" ? "That is no longer there." : reply.message);
    return reply.ok;
  }

  private noteKey(): void {
    const [{ status, you, room, snapshot, lastClose }, { roomId, key }] = [this.hub, currentRoom];
    if (key === null) return;
    if (lastClose?.code === CLOSE_CODES.badLink) forgetKey(roomId, key);
    if (status !== "open" || !you || !room) return;
    if (snapshot?.run.playback) rememberReplay(room.roomId);
    else rememberKey(roomId, key, you);
  }

  private async fetchTerrain(): Promise<void> {
    const { terrain, game } = this;
    const isCurrent = terrain?.seed === game.run.seed && terrain.landform?.id === game.map.landform?.id;
    if (this.fetchingTerrain || isCurrent) return;
    this.fetchingTerrain = true;
    const reply = await this.hub.call("map.terrain");
    this.fetchingTerrain = false;
    if (!reply.ok) return;
    this.terrain = reply.value;
    // The map may have changed again meanwhile.
    await this.fetchTerrain();
  }
}

export const connection = new Connection();
