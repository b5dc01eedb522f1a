/** Who may call what. It is decided before the game looks at a call, so a refused one costs nothing. */
import type { Role, RunView } from "../../host/index.ts";
import { OPERATIONS } from "../../host/router/operations.ts";
import { type Refused, refusal } from "../protocol/calls.ts";
import type { Permissions } from "./worker-messages.ts";

const RANKS = ["spectator", "player", "owner", "serverOwner"] as const;
export type Rank = (typeof RANKS)[number];

const GAME_ROLES = new Map<unknown, Role>(OPERATIONS.map(({ method, role }) => [method, role]));

const fieldOf = (params: unknown, name: string): unknown =>
  (params as Record<string, unknown> | null)?.[name];

export function gameRoleFor(method: unknown, params: unknown, run: Pick<RunView, "drill">): Role {
  if (method === "plan.preview")
    return gameRoleFor(fieldOf(params, "method"), fieldOf(params, "params"), run);
  const asksForDrill = (fieldOf(params, "waveSize") ?? fieldOf(params, "spawnRate")) !== undefined;
  if (method === "wave.start_next" && (asksForDrill || run.drill)) return "owner";
  // A save shows what scouting hides, and is the players' own.
  if (method === "save.export") return "player";
  if (method === "wave.routes" && fieldOf(params, "plan") !== undefined) return "player";
  return GAME_ROLES.get(method) ?? "spectator";
}

export function forbid(pass: Permissions, needed: Rank): Refused | null {
  if (pass.ownsServer || RANKS.indexOf(pass.role) >= RANKS.indexOf(needed)) return null;
  if (pass.role === "spectator") return refusal("forbidden", "Spectators only watch.");
  return refusal("forbidden", `Only the ${needed === "owner" ? "room" : "server"}'s owner may do that.`);
}
