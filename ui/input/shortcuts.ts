// Every key, in one table that both binds them and lists them for the player.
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
import { IS_APPLE, REDO_KEY, rememberKeyLabel, UNDO_KEY } from "./key-labels.svelte.ts";
import { keyNamesOf } from "./key-names.ts";
import { cursor, focusMap, moveCursor } from "./keyboard-cursor.ts";
import { isOffered, MAP_MODES, type MapModeInfo } from "./map-modes.ts";

/** By the names that `keyNamesOf` gives. */
type Bindings = Record<string, (event: KeyboardEvent) => unknown>;

export interface Shortcut {
  /** As they are printed on the keys, or a place such as "KeyW" for `keyLabel` to name. */
  labels: string[];
  description: string;
  bindings: Bindings;
  /** Whether holding the key repeats it. */
  repeats?: boolean;
}

const PAN_PIXELS = 70;

const key = (label: string, description: string, run: Bindings[string], ...names: string[]): Shortcut => ({
  labels: [label],
  description,
  bindings: Object.fromEntries((names.length > 0 ? names : [label]).map((name) => [name, run])),
});

const repeating = (shortcut: Shortcut): Shortcut => ({ ...shortcut, repeats: true });

const directions = (keys: string[], run: (right: number, down: number) => void): Bindings =>
  Object.fromEntries(
    keys.map((name, at) => [name, () => run([0, -1, 0, 1][at] ?? 0, [-1, 0, 1, 0][at] ?? 0)]),
  );

const PAN_KEYS = ["KeyW", "KeyA", "KeyS", "KeyD"];
const HERO_KEYS = [1, 2, 3, 4, 5].flatMap((digit) => [`Digit${digit}`, `Shift+Digit${digit}`]);
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];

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

function callHero(event: KeyboardEvent): void {
  const hero = connection.game.characters[Number(event.code.at(-1)) - 1];
  if (hero) selection.focusHero(hero.characterId, event.shiftKey);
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
    {
      labels: PAN_KEYS,
      repeats: true,
      description: "Pan",
      bindings: directions(PAN_KEYS, (x, y) => camera.step(x * PAN_PIXELS, y * PAN_PIXELS)),
    },
    repeating(key("+", "Zoom in", camera.zoomIn, "+", "=")),
    repeating(key("−", "Zoom out", camera.zoomOut, "-")),
    key("0", "Frame the village", () => camera.reset(), "Digit0", "0", "Home"),
    {
      labels: ["Arrows"],
      repeats: true,
      description: "Move the cursor; faster with Shift",
      bindings: {
        ...directions(ARROWS, (x, y) => moveCursor(x, y, false)),
        ...directions(
          ARROWS.map((arrow) => `Shift+${arrow}`),
          (x, y) => moveCursor(x, y, true),
        ),
      },
    },
    key("Enter", "Click at the cursor", () => clickMap(cursor())),
    key("Esc", "Leave a mode", leave, "Escape"),
    key("J", "Jump to the alert", jumpToAlarm),
  ],
  Building: [
    ...MAP_MODES.map((entry) => key(entry.key, entry.tip, () => enterOrCycle(entry))),
    key("R", "Rotate a building", () => selection.rotate()),
    repeating(key(UNDO_KEY, "Undo", () => connection.send(connection.game.actions.undo), "Mod+Z")),
    repeating(
      key(REDO_KEY, "Redo", () => connection.send(connection.game.actions.redo), "Mod+Y", "Mod+Shift+Z"),
    ),
  ],
  Battle: [
    key("N", "Start the wave", () => connection.send(connection.game.actions.startWave)),
    key("Space", "Pause", togglePause),
    key(".", "Faster", speedUp, ".", "]"),
    key(",", "Slower", slowDown, ",", "["),
    key("1–5", "Choose a hero; again to look, Shift to add", callHero, ...HERO_KEYS),
    key("KeyQ", "Use the chosen heroes' specials", () => selection.useSpecials()),
    key("C", "Aim the chosen hero's power; again for the next hero's", aimPower),
    key("H", "Heroes", () => selection.togglePanel("roster")),
    key("U", "Village upgrades", () => selection.togglePanel("village")),
    key("E", "Choose a relic", openRelicOffer),
    key("K", "This run: its Tide, tribe, relics and score", () => selection.togglePanel("run")),
    key("?", "This list", () => (panels.dialog = "keys")),
  ],
  "War table": [
    key("O", "Show or hide the horde's routes", toggleRoutes),
    key("P", "Rehearse the wave", reportViewer.toggleRehearsal),
    key("I", "Report on the last wave", reportViewer.toggleReport),
    key("Y", "Watch the run's replay", () => replayPlayer.timeline ?? watchReplay()),
    {
      labels: ["PgUp", "PgDn"],
      description: "In a replay, the wave before or after",
      bindings: { PageUp: replayPlayer.previousWave, PageDown: replayPlayer.nextWave },
    },
  ],
};

const BOUND = new Map(
  Object.values(SHORTCUTS)
    .flat()
    .flatMap(({ bindings, repeats }) =>
      Object.entries(bindings).map(([name, run]) => [name, { run, repeats }]),
    ),
);

function dispatch(event: KeyboardEvent): void {
  const binding = keyNamesOf(event, IS_APPLE)
    .map((name) => BOUND.get(name))
    .find(Boolean);
  if (!binding || event.defaultPrevented) return;
  event.preventDefault();
  if (!event.repeat || binding.repeats) binding.run(event);
}

/** Dialogs keep all their keys, and a focused control keeps those that press it. */
export function onKey(event: KeyboardEvent): void {
  // A browser's autofill sends a bare Event under this name.
  if (!(event instanceof KeyboardEvent)) return;
  if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph"))
    rememberKeyLabel(event.code, event.key);
  const pressesControl =
    (event.key === "Enter" || event.key === " ") && (event.target as Element).closest("button, summary");
  if (!pressesControl && !document.querySelector("dialog[open]")) dispatch(event);
}
