import type { ZoneView } from "../../server/protocol/index.ts";

export const isOwned = ({ state }: ZoneView): boolean =>
  state === "owned_buildable" || state === "owned_reserved";

/** It is for sale, whether or not the village can pay. */
export const isOnOffer = ({ state }: ZoneView): boolean =>
  state === "purchasable" || state === "unaffordable";
