import type { Point } from "../../server/protocol/index.ts";
import { formatList } from "../common/format.ts";
import { pointAround } from "../common/geometry.ts";
import { connection } from "./connection.svelte.ts";
import type { MoveOrder } from "./map-ui-state.ts";
import { notices } from "./notices.svelte.ts";

const SHOWN_MS = { accepted: 1600, partial: 5000, rejected: 5000 };
const FORMATION_METERS = 3;

/** The first hero takes the spot and the others stand around it, or on it too if their place is refused. */
async function sendHero(characterId: string, rank: number, spot: Point): Promise<string | null> {
  const angle = (rank * Math.PI) / 2 + Math.PI / 4;
  const reach = rank === 0 ? 0 : FORMATION_METERS;
  const place = pointAround(spot, angle, reach);
  const reply = await connection.hub.call("character.move_to", { characterId, ...place });
  if (reply.ok) return null;
  return rank === 0 ? reply.message : sendHero(characterId, 0, spot);
}

/** `refusals` has an entry for each hero: the server's sentence, or null if that hero goes. */
function answerTo(
  heroIds: readonly string[],
  refusals: readonly (string | null)[],
): { state: keyof typeof SHOWN_MS; message?: string } {
  const reasons = [...new Set(refusals.filter((refusal) => refusal !== null))].join(" ");
  if (reasons === "") return { state: "accepted" };
  if (!refusals.includes(null)) return { state: "rejected", message: reasons };
  const going = connection.game.characters.filter(
    ({ characterId }) => refusals[heroIds.indexOf(characterId)] === null,
  );
  const names = formatList(going.map(({ name }) => name));
  return { state: "partial", message: `Only ${names} ${going.length > 1 ? "go" : "goes"}. ${reasons}` };
}

/** Move orders and their markers. */
class MoveOrders {
  shown = $state.raw<readonly MoveOrder[]>([]);
  private nextId = 0;

  async give(heroIds: readonly string[], spot: Point): Promise<void> {
    const id = this.nextId++;
    this.shown = [
      ...this.shown.filter(({ state }) => state === "pending"),
      { ...spot, id, state: "pending" },
    ];
    const refusals = await Promise.all(heroIds.map((heroId, rank) => sendHero(heroId, rank, spot)));
    const { state, message } = answerTo(heroIds, refusals);
    this.shown = this.shown.map((order) => (order.id === id ? { ...order, state, message } : order));
    notices.announce(message ?? "Order accepted.");
    setTimeout(() => (this.shown = this.shown.filter((order) => order.id !== id)), SHOWN_MS[state]);
  }
}

export const orders = new MoveOrders();
