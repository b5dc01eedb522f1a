// Every key, in one table that both binds them and lists them for the player.
import { createKeybindingsHandler } from "tinykeys";
import { camera } from "../state/camera.svelte.ts";
import { hand } from "../state/hand.svelte.ts";
import { jumpToAlarm } from "../state/herald.ts";
import { link } from "../state/link.svelte.ts";
import { screens } from "../state/screens.svelte.ts";
import { slowDown, speedUp, togglePause } from "../state/speed.svelte.ts";
import { WAR_TABLE_SHORTCUTS } from "../war-table/shortcuts.ts";
import { cursor, focusMap, moveCursor } from "./cursor.ts";
import { type ModeEntry, MODES } from "./modes.ts";

type Bindings = Record<string, (event: KeyboardEvent) => unknown>;

export interface Shortcut {
  /** As they are printed on the keys. */
  caps: string[];
  does: string;
  bindings: Bindings;
}

const PAN_PIXELS = 70;
export const ZOOM_STEP = 1.5;

const key = (cap: string, does: string, run: Bindings[string], ...patterns: string[]): Shortcut => ({
  caps: [cap],
  does,
  bindings: Object.fromEntries((patterns.length > 0 ? patterns : [cap]).map((pattern) => [pattern, run])),
});

const directions = (keys: string[], run: (right: number, down: number) => void): Bindings =>
  Object.fromEntries(
    keys.map((name, at) => [name, () => run([0, -1, 0, 1][at] ?? 0, [-1, 0, 1, 0][at] ?? 0)]),
  );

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
      caps: ["W", "A", "S", "D"],
      does: "Pan",
      bindings: directions(["KeyW", "KeyA", "KeyS", "KeyD"], (x, y) =>
        camera.step(x * PAN_PIXELS, y * PAN_PIXELS),
      ),
    },
    key("+", "Zoom in", () => camera.step(0, 0, ZOOM_STEP), "+", "Shift++", "="),
    key("−", "Zoom out", () => camera.step(0, 0, 1 / ZOOM_STEP), "-"),
    key("0", "Frame the village", () => camera.reset(), "Digit0", "Home"),
    {
      caps: ["Arrows"],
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
    key("Ctrl+Z", "Undo", () => link.send(link.game.actions.undo), "$mod+Z"),
    key("Ctrl+Y", "Redo", () => link.send(link.game.actions.redo), "$mod+Y", "$mod+Shift+Z"),
  ],
  Battle: [
    key("N", "Start the wave", () => link.send(link.game.actions.startWave)),
    key("Space", "Pause", togglePause),
    key(".", "Faster", speedUp, ".", "]"),
    key(",", "Slower", slowDown, ",", "["),
    key("1–5", "Choose a hero; again to look, Shift to add", callHero, "(Digit[1-5])", "Shift+(Digit[1-5])"),
    key("Q", "Use the chosen heroes' specials", () => hand.useSpecials(), "KeyQ"),
    key("H", "Heroes", () => hand.toggleSheet("roster")),
    key("U", "Village upgrades", () => hand.toggleSheet("village")),
    key("?", "This list", () => (screens.dialog = "keys"), "?", "Shift+?"),
  ],
  "War table": WAR_TABLE_SHORTCUTS,
};

/** Holding a key repeats it only where that moves something. */
const REPEATS = /^(Arrow|Key[WASDZY]$|Equal|Minus|Numpad(Add|Subtract))/;

const dispatch = createKeybindingsHandler(
  Object.fromEntries(
    Object.values(SHORTCUTS)
      .flatMap((shortcuts) => shortcuts.flatMap(({ bindings }) => Object.entries(bindings)))
      .map(([pattern, run]) => [
        pattern,
        (event: KeyboardEvent) => {
          // Some keys are bound by place and some by letter, so on other layouts one press can match twice.
          if (event.defaultPrevented) return;
          event.preventDefault();
          if (!event.repeat || REPEATS.test(event.code)) run(event);
        },
      ]),
  ),
);

/** Dialogs keep all their keys, and a focused control keeps those that press it. */
export function onKey(event: KeyboardEvent): void {
  const pressesControl =
    (event.key === "Enter" || event.key === " ") && (event.target as Element).closest("button, summary");
  if (!screens.dialog && !screens.question && !pressesControl) dispatch(event);
}
