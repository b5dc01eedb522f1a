import type { GivenOrder, Person, RoomView, You } from "../../server/protocol/index.ts";
import { connection } from "./connection.svelte.ts";
import { notices } from "./notices.svelte.ts";

const ORDER_SHOWN_MS = 3000;
/** A newcomer's name arrives just after the newcomer. */
const GREETING_DELAY_MS = 500;

/** The room, who is in it, and what this visitor may do there. The server enforces that; the page only follows. */
class Presence {
  room = $state.raw<RoomView | null>(null);
  you = $state.raw<You | null>(null);
  /** The orders that others have just given. */
  recentOrders = $state.raw<readonly GivenOrder[]>([]);

  /** A replay takes no orders from anyone, but its players still set its pace. */
  readonly isReplay = $derived(Boolean(connection.snapshot?.run.playback));
  readonly canSetSpeed = $derived(this.you !== null && this.you.role !== "spectator");
  readonly canPlay = $derived(this.canSetSpeed && !this.isReplay);
  readonly isOwner = $derived(this.you?.role === "owner" && !this.isReplay);
  readonly others = $derived(this.room?.people.filter(({ id }) => id !== this.you?.id) ?? []);

  constructor() {
    connection.hub.on("room", (room) => {
      const before = connection.status === "open" ? this.room : null;
      [this.room, this.you] = [room, connection.hub.you];
      if (before) this.noteChanges(before, room);
    });
  }

  /** Under their present name, if they are still here. */
  authorOf({ by }: GivenOrder): Person {
    return this.room?.people.find(({ id }) => id === by.id) ?? by;
  }

  private noteChanges(before: RoomView, now: RoomView): void {
    const lacks = ({ people }: RoomView, { id }: Person): boolean => !people.some((it) => it.id === id);
    for (const { name } of before.people.filter((person) => lacks(now, person))) {
      notices.inform(`${name} has left.`);
    }
    for (const { id } of now.people.filter((person) => lacks(before, person))) {
      setTimeout(() => {
        const name = this.others.find((person) => person.id === id)?.name;
        if (name) notices.inform(`${name} has joined.`);
      }, GREETING_DELAY_MS);
    }

    const seenId = before.orders.at(-1)?.id ?? 0;
    for (const order of now.orders.filter(({ id, by }) => id > seenId && by.id !== this.you?.id)) {
      this.recentOrders = [...this.recentOrders.filter(({ by }) => by.id !== order.by.id), order];
      setTimeout(
        () => (this.recentOrders = this.recentOrders.filter((other) => other !== order)),
        ORDER_SHOWN_MS,
      );
    }
  }
}

export const presence = new Presence();
