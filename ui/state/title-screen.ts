// When the title screen shows. It is the owner's front door, and any link that names a room goes past it.
import { tabStore } from "../common/browser-storage.ts";
import { panels } from "./open-panels.svelte.ts";
import { presence } from "./presence.svelte.ts";
import { currentRoom } from "./room/address.ts";
import { selection } from "./selection.svelte.ts";

export function showTitle(): void {
  selection.enterMode("select");
  [panels.title, panels.dialog] = [true, null];
}

/** The tab remembers, so that a reload or the way back from a replay returns to the game. */
export function enterGame(): void {
  panels.title = false;
  tabStore.set("hasEntered", "true");
}

export function chooseFirstScreen(): void {
  if (presence.isOwner && currentRoom.roomId === null && !tabStore.get("hasEntered")) panels.title = true;
  else enterGame();
}
