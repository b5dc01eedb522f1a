// What each key's action does, and how the actions are listed for the player.
import { kindsFor } from "../common/catalog-lookup.ts";
import { jumpToAlarm } from "../state/announcements.ts";
import { camera } from "../state/camera.svelte.ts";
import { connection } from "../state/connection.svelte.ts";
import { toggleRoutes } from "../state/horde-routes.svelte.ts";
import { panels } from "../state/open-panels.svelte.ts";
import { openRelicOffer } from "../state/relic-offer.ts";
import { watchReplay } from "../state/replay-actions.ts";
import { replayPlayer } from "../state/replay-player.svelte.ts";
import { reportViewer } from "../state/report-viewer.svelte.ts";
import { selection } from "../state/selection.svelte.ts";
import { slowDown, speedUp, togglePause } from "../state/speed.svelte.ts";
import { clickMap } from "./click-map.ts";
import { keyBindings } from "./key-bindings.svelte.ts";
import { IS_APPLE, rememberKeyLabel } from "./key-labels.svelte.ts";
import { actionFor, actionName, HERO_ACTIONS, type KeyAction } from "./key-map.ts";
import { keyNamesOf } from "./key-names.ts";
import { cursor, focusMap, moveCursor } from "./keyboard-cursor.ts";
import { isOffered, MAP_MODES, type MapModeInfo } from "./map-modes.ts";

/** A row of the list of controls. */
interface Shortcut {
  actions: readonly KeyAction[];
  description: string;
  /** `index` is the place in `actions` of the one that was pressed. */
  run(index: number, isShifted: boolean): unknown;
  /** Whether holding the key repeats it. */
  repeats?: boolean;
}

const PAN_PIXELS = 70;

const key = (action: KeyAction, run: () => unknown, description = actionName(action)): Shortcut => ({
  actions: [action],
  description,
  run: () => run(),
});

const repeating = (shortcut: Shortcut): Shortcut => ({ ...shortcut, repeats: true });

/** The actions go up, left, down and right. */
const directions = (
  actions: KeyAction[],
  description: string,
  move: (right: number, down: number, isShifted: boolean) => void,
): Shortcut => ({
  actions,
  description,
  repeats: true,
  run: (index, isShifted) => move([0, -1, 0, 1][index] ?? 0, [-1, 0, 1, 0][index] ?? 0, isShifted),
});

/** A mode's key, pressed again, steps through the mode's choices. */
function enterOrCycle(entry: MapModeInfo): void {
  const [{ tool }, { mode }] = [selection, entry];
  if (!isOffered(entry, connection.game)) return;
  const kinds = kindsFor(connection.game.catalog, mode).map(({ kind }) => kind);
  if (mode === "wall" && tool.mode === mode)
    selection.setTool({ mode, shape: tool.shape === "line" ? "ring" : "line" });
  else
    selection.enterMode(
      mode,
      tool.mode === mode && "kind" in tool ? kinds[kinds.indexOf(tool.kind) + 1] : undefined,
    );
  focusMap();
}

function callHero(rank: number, adding: boolean): void {
  const hero = connection.game.characters[rank];
  if (hero) selection.focusHero(hero.characterId, adding);
}

function aimPower(): void {
  selection.aimNextPower();
  // A mouse on the map aims by itself.
  if (selection.aimingHero && (selection.device !== "mouse" || !selection.pointer)) cursor();
  focusMap();
}

function leave(): void {
  selection.back();
  focusMap();
}

export const SHORTCUTS: Record<string, Shortcut[]> = {
  Map: [
    directions(["panUp", "panLeft", "panDown", "panRight"], "Pan", (right, down) =>
      camera.step(right * PAN_PIXELS, down * PAN_PIXELS),
    ),
    repeating(key("zoomIn", camera.zoomIn)),
    repeating(key("zoomOut", camera.zoomOut)),
    key("frame", () => camera.reset()),
    directions(
      ["cursorUp", "cursorLeft", "cursorDown", "cursorRight"],
      "Move the cursor; faster with Shift",
      moveCursor,
    ),
    key("alert", jumpToAlarm),
  ],
  Building: [
    ...MAP_MODES.map((entry) => key(entry.mode, () => enterOrCycle(entry), entry.tip)),
    key("rotate", () => selection.rotate()),
    repeating(key("undo", () => connection.send(connection.game.actions.undo))),
    repeating(key("redo", () => connection.send(connection.game.actions.redo))),
  ],
  Battle: [
    key("startWave", () => connection.send(connection.game.actions.startWave)),
    key("pause", togglePause),
    key("faster", speedUp),
    key("slower", slowDown),
    { actions: HERO_ACTIONS, description: "Choose a hero; again to look, Shift to add", run: callHero },
    key("specials", () => selection.useSpecials(), "Use the chosen heroes' specials"),
    key("power", aimPower, "Aim the chosen hero's power; again for the next hero's"),
    key("roster", () => selection.togglePanel("roster")),
    key("village", () => selection.togglePanel("village")),
    key("relic", openRelicOffer),
    key("run", () => selection.togglePanel("run"), "This run: its Tide, tribe, relics and score"),
    key("controls", () => (panels.dialog = "keys"), "This list"),
  ],
  "War table": [
    key("routes", toggleRoutes, "Show or hide the horde's routes"),
    key("rehearse", reportViewer.toggleRehearsal),
    key("report", reportViewer.toggleReport),
    key("replay", () => replayPlayer.timeline ?? watchReplay()),
    key("previousWave", replayPlayer.previousWave, "In a replay, the wave before"),
    key("nextWave", replayPlayer.nextWave, "In a replay, the wave after"),
  ],
};

/** These cannot be changed. */
const FIXED_KEYS = new Map([
  ["Enter", () => clickMap(cursor())],
  ["Escape", leave],
]);

function dispatch(event: KeyboardEvent): void {
  const names = keyNamesOf(event, IS_APPLE);
  const fixed = FIXED_KEYS.get(names.at(-1) ?? "");
  const action = actionFor(keyBindings.map, names);
  if ((!fixed && !action) || event.defaultPrevented) return;
  event.preventDefault();
  if (!event.repeat) fixed?.();
  for (const { actions, run, repeats } of Object.values(SHORTCUTS).flat()) {
    const index = actions.findIndex((it) => it === action);
    if (index >= 0 && (repeats || !event.repeat)) run(index, event.shiftKey);
  }
}

/** Dialogs and the title screen keep all their keys, and a focused control keeps those that press it. */
export function onKey(event: KeyboardEvent): void {
  // A browser's autofill sends a bare Event under this name.
  if (!(event instanceof KeyboardEvent)) return;
  if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph"))
    rememberKeyLabel(event.code, event.key);
  const pressesControl =
    (event.key === "Enter" || event.key === " ") && (event.target as Element).closest("button, summary");
  if (!pressesControl && !panels.title && !document.querySelector("dialog[open]")) dispatch(event);
}
