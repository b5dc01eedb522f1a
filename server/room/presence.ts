import { randomUUID } from "node:crypto";
import type { Receipt } from "../../host/index.ts";
import { notification } from "../protocol/messages.ts";
import type { GivenOrder, Person, RoomView } from "../protocol/rooms.ts";

const ORDERS_SHOWN = 8;

type RoomInfo = Pick<RoomView, "roomId" | "name" | "notice">;

/** Who is in a room, and whose order was whose. Its size does not grow with the run or with the audience. */
export class Presence {
  readonly #info: RoomInfo & Pick<RoomView, "noticeId" | "renewals">;
  readonly #people = new Map<number, Person>();
  #orders: GivenOrder[] = [];
  #changedMessage: string | null = null;

  constructor(info: RoomInfo) {
    this.#info = { ...info, noticeId: info.notice ? randomUUID() : null, renewals: 0 };
  }

  get view(): RoomView {
    const people = [...this.#people.values()].filter(({ role }) => role !== "spectator");
    return { ...this.#info, people, spectators: this.#people.size - people.length, orders: this.#orders };
  }

  /** The `RoomChanged` message, encoded once for all. */
  get changedMessage(): string {
    return (this.#changedMessage ??= notification("RoomChanged", this.view));
  }

  /** Adds a newcomer, or a new name. Without one, a person is the first "Player N" that is free. */
  add({ id, role }: Omit<Person, "name">, name?: string): Person {
    const taken = new Set([...this.#people.values()].map((other) => other.id !== id && other.name));
    const stem = name ?? role.charAt(0).toUpperCase() + role.slice(1);
    const person = { id, role, name: stem };
    for (let number = 2; taken.has(person.name); number++) person.name = `${stem} ${number}`;
    this.#people.set(id, person);
    this.#changedMessage = null;
    return person;
  }

  remove(id: number): void {
    this.#people.delete(id);
    this.#changedMessage = null;
  }

  renameRoom(name: string): void {
    this.#info.name = name;
    this.#changedMessage = null;
  }

  noteRenewal(): void {
    this.#info.renewals++;
    this.#changedMessage = null;
  }

  /** `params` have passed the game's checks. */
  recordOrder(by: Person, method: string, params: unknown, { cells, footprint }: Receipt): void {
    const { characterId, x, y } = (params ?? {}) as { characterId?: string; x?: number; y?: number };
    const place = x !== undefined && y !== undefined ? { x, y } : (cells?.[cells.length >> 1] ?? footprint);
    const id = (this.#orders.at(-1)?.id ?? 0) + 1;
    const orders = [
      ...this.#orders,
      { id, by, method, characterId, at: place && { x: place.x, y: place.y } },
    ];
    this.#orders = orders.filter(
      (order) =>
        order.id > id - ORDERS_SHOWN ||
        (order.characterId && order === orders.findLast((it) => it.characterId === order.characterId)),
    );
    this.#changedMessage = null;
  }
}
