import { type Refused, refusal } from "../protocol/calls.ts";
import type { Permissions } from "./worker-messages.ts";

/** Each may do all that those before it may. */
export const HUB_ROLES = ["spectator", "player", "owner", "serverOwner"] as const;
export type HubRole = (typeof HUB_ROLES)[number];

export function checkPermission({ role, ownsServer }: Permissions, needed: HubRole): Refused | null {
  if (ownsServer || HUB_ROLES.indexOf(role) >= HUB_ROLES.indexOf(needed)) return null;
  if (role === "spectator") return refusal("forbidden", "Spectators only watch.");
  return refusal("forbidden", `Only the ${needed === "owner" ? "room" : "server"}'s owner may do that.`);
}
