// Every key, in one table that both binds them and lists them for the player.
import { camera } from "../state/camera.svelte.ts";
import { hand } from "../state/hand.svelte.ts";
import { jumpToAlarm } from "../state/herald.ts";
import { link } from "../state/link.svelte.ts";
import { screens } from "../state/screens.svelte.ts";
import { slowDown, speedUp, togglePause } from "../state/speed.svelte.ts";
import { WAR_TABLE_SHORTCUTS } from "../war-table/shortcuts.ts";
import { cursor, focusMap, moveCursor } from "./cursor.ts";
import { namesOf } from "./key-names.ts";
import { IS_APPLE, noteCap, REDO_CAP, UNDO_CAP } from "./keyboard.svelte.ts";
import { type ModeEntry, MODES } from "./modes.ts";

/** By the names that `namesOf` gives. */
type Bindings = Record<string, (event: KeyboardEvent) => unknown>;

export interface Shortcut {
  /** As they are printed on the keys, or a place such as "KeyW" for `capOf` to name. */
  caps: string[];
  does: string;
  bindings: Bindings;
  /** Whether holding the key repeats it. */
  repeats?: boolean;
}

const PAN_PIXELS = 70;
export const ZOOM_STEP = 1.5;

const key = (cap: string, does: string, run: Bindings[string], ...names: string[]): Shortcut => ({
  caps: [cap],
  does,
  bindings: Object.fromEntries((names.length > 0 ? names : [cap]).map((name) => [name, run])),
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
function enterOrCycle({ mode, inCombat }: ModeEntry): void {
  const { tool } = hand;
  const { run, catalog } = link.game;
  if (run.phase === "combat" && !inCombat) return;
  const kinds = (mode === "tower" ? catalog.towers : catalog.buildings).map(({ kind }) => kind);
  if (mode === "wall" && tool.mode === mode)
    hand.take({ mode, shape: tool.shape === "line" ? "ring" : "line" });
  else
    hand.enter(mode, tool.mode === mode && "kind" in tool ? kinds[kinds.indexOf(tool.kind) + 1] : undefined);
  focusMap();
}

function callHero(event: KeyboardEvent): void {
  const hero = link.game.characters[Number(event.code.at(-1)) - 1];
  if (hero) hand.callHero(hero.characterId, event.shiftKey);
}

function leave(): void {
  hand.back();
  focusMap();
}

export const SHORTCUTS: Record<string, Shortcut[]> = {
  Map: [
    {
      caps: PAN_KEYS,
      repeats: true,
      does: "Pan",
      bindings: directions(PAN_KEYS, (x, y) => camera.step(x * PAN_PIXELS, y * PAN_PIXELS)),
    },
    repeating(key("+", "Zoom in", () => camera.step(0, 0, ZOOM_STEP), "+", "=")),
    repeating(key("−", "Zoom out", () => camera.step(0, 0, 1 / ZOOM_STEP), "-")),
    key("0", "Frame the village", () => camera.reset(), "Digit0", "0", "Home"),
    {
      caps: ["Arrows"],
      repeats: true,
      does: "Move the cursor; faster with Shift",
      bindings: {
        ...directions(ARROWS, (x, y) => moveCursor(x, y, false)),
        ...directions(
          ARROWS.map((arrow) => `Shift+${arrow}`),
          (x, y) => moveCursor(x, y, true),
        ),
      },
    },
    key("Enter", "Click at the cursor", () => hand.press(cursor())),
    key("Esc", "Leave a mode", leave, "Escape"),
    key("J", "Jump to the alert", jumpToAlarm),
  ],
  Building: [
    ...MODES.map((entry) => key(entry.key, entry.tip, () => enterOrCycle(entry))),
    key("R", "Rotate a building", () => hand.rotate()),
    repeating(key(UNDO_CAP, "Undo", () => link.send(link.game.actions.undo), "Mod+Z")),
    repeating(key(REDO_CAP, "Redo", () => link.send(link.game.actions.redo), "Mod+Y", "Mod+Shift+Z")),
  ],
  Battle: [
    key("N", "Start the wave", () => link.send(link.game.actions.startWave)),
    key("Space", "Pause", togglePause),
    key(".", "Faster", speedUp, ".", "]"),
    key(",", "Slower", slowDown, ",", "["),
    key("1–5", "Choose a hero; again to look, Shift to add", callHero, ...HERO_KEYS),
    key("KeyQ", "Use the chosen heroes' specials", () => hand.useSpecials()),
    key("H", "Heroes", () => hand.toggleSheet("roster")),
    key("U", "Village upgrades", () => hand.toggleSheet("village")),
    key("?", "This list", () => (screens.dialog = "keys")),
  ],
  "War table": WAR_TABLE_SHORTCUTS,
};

const BOUND = new Map(
  Object.values(SHORTCUTS)
    .flat()
    .flatMap(({ bindings, repeats }) =>
      Object.entries(bindings).map(([name, run]) => [name, { run, repeats }]),
    ),
);

function dispatch(event: KeyboardEvent): void {
  const binding = namesOf(event, IS_APPLE)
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
  if (!event.shiftKey && !event.altKey && !event.getModifierState("AltGraph")) noteCap(event.code, event.key);
  const pressesControl =
    (event.key === "Enter" || event.key === " ") && (event.target as Element).closest("button, summary");
  if (!screens.dialog && !screens.question && !pressesControl) dispatch(event);
}
