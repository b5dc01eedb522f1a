// Which keys do what, as plain data. Keys go by the names that `keyNamesOf` gives.

/** Every action whose key the player may change: its name, then its keys. The first is the one that is shown. */
const ACTIONS = {
  panUp: ["Pan up", "KeyW"],
  panLeft: ["Pan left", "KeyA"],
  panDown: ["Pan down", "KeyS"],
  panRight: ["Pan right", "KeyD"],
  zoomIn: ["Zoom in", "+", "="],
  zoomOut: ["Zoom out", "-"],
  frame: ["Frame the village", "Digit0", "0", "Home"],
  cursorUp: ["Cursor up", "ArrowUp"],
  cursorLeft: ["Cursor left", "ArrowLeft"],
  cursorDown: ["Cursor down", "ArrowDown"],
  cursorRight: ["Cursor right", "ArrowRight"],
  alert: ["Jump to the alert", "J"],
  select: ["Select", "V"],
  assign: ["Move", "M"],
  wall: ["Wall", "F"],
  gate: ["Gate", "G"],
  tower: ["Tower", "T"],
  trap: ["Traps", "X"],
  build: ["Build", "B"],
  zone_buy: ["Land", "L"],
  rotate: ["Rotate a building", "R"],
  undo: ["Undo", "Mod+Z"],
  redo: ["Redo", "Mod+Y", "Mod+Shift+Z"],
  startWave: ["Start the wave", "N"],
  pause: ["Pause", "Space"],
  faster: ["Faster", ".", "]"],
  slower: ["Slower", ",", "["],
  hero1: ["First hero", "Digit1"],
  hero2: ["Second hero", "Digit2"],
  hero3: ["Third hero", "Digit3"],
  hero4: ["Fourth hero", "Digit4"],
  hero5: ["Fifth hero", "Digit5"],
  specials: ["Use specials", "KeyQ"],
  power: ["Aim a power", "C"],
  roster: ["Heroes", "H"],
  village: ["Village upgrades", "U"],
  relic: ["Choose a relic", "E"],
  run: ["This run", "K"],
  controls: ["Controls", "?"],
  routes: ["Routes", "O"],
  rehearse: ["Rehearse the wave", "P"],
  report: ["Report on the last wave", "I"],
  replay: ["Watch the run's replay", "Y"],
  previousWave: ["Previous wave", "PageUp"],
  nextWave: ["Next wave", "PageDown"],
} as const satisfies Record<string, readonly [name: string, ...keys: string[]]>;

export type KeyAction = keyof typeof ACTIONS;

/** Each action has at least one key, and no key has two actions. */
export type KeyMap = Readonly<Record<KeyAction, readonly string[]>>;

export const KEY_ACTIONS = Object.keys(ACTIONS) as KeyAction[];

/** In the roster's order. */
export const HERO_ACTIONS: readonly KeyAction[] = ["hero1", "hero2", "hero3", "hero4", "hero5"];

/** The page cannot be worked without the first three, and the rest are no key by themselves. */
const RESERVED =
  /(^|\+)(Escape|Enter|Tab|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

const mapOf = (keysOf: (action: KeyAction) => readonly string[]): KeyMap =>
  Object.fromEntries(KEY_ACTIONS.map((action) => [action, keysOf(action)])) as KeyMap;

export const DEFAULT_KEYS = mapOf((action) => ACTIONS[action].slice(1));

export const actionName = (action: KeyAction): string => ACTIONS[action][0];

/** Shift adds a hero to those chosen, whatever it makes the hero's digit type. */
const answersTo = (map: KeyMap, action: KeyAction, name: string): boolean =>
  map[action].includes(name) ||
  (HERO_ACTIONS.includes(action) && map[action].some((key) => name === `Shift+${key}`));

export function actionFor(map: KeyMap, names: readonly string[]): KeyAction | undefined {
  return names.flatMap((name) => KEY_ACTIONS.filter((action) => answersTo(map, action, name)))[0];
}

/**
 * Makes a press the action's only key. An action that this leaves with no key takes the one that is set free.
 * Null if the press cannot be bound.
 */
export function rebind(map: KeyMap, action: KeyAction, names: readonly string[]): KeyMap | null {
  const name =
    names.find((it) => it.startsWith("Digit") || DEFAULT_KEYS[action].includes(it)) ?? names.at(-1);
  if (name === undefined || RESERVED.test(name)) return null;
  const isTaken = (key: string): boolean => names.includes(key);
  const freed = map[action].filter((key) => !isTaken(key));
  const next = mapOf((other) => {
    if (other === action) return [name];
    const kept = map[other].filter((key) => !isTaken(key));
    return kept.length > 0 ? kept : freed.splice(0, 1);
  });
  // On some layouts a press has the names of two actions, and there is only one key to give back.
  const hides = actionFor(next, names) !== action;
  return hides || KEY_ACTIONS.some((other) => next[other].length === 0) ? null : next;
}

/** Only what differs from the defaults, so that a later release can change the rest. */
export function encodeKeyMap(map: KeyMap): string | null {
  const changed = KEY_ACTIONS.filter((action) => map[action].join(" ") !== DEFAULT_KEYS[action].join(" "));
  return changed.length > 0 ? JSON.stringify(Object.fromEntries(changed.map((it) => [it, map[it]]))) : null;
}

/** The defaults, unless the stored value makes a sound map. */
export function decodeKeyMap(stored: unknown): KeyMap {
  const map: KeyMap = mapOf((action) => Object(stored)[action] ?? DEFAULT_KEYS[action]);
  const lists = Object.values(map);
  const keys = lists.flat();
  const isSound =
    lists.every((list) => Array.isArray(list) && list.length > 0) &&
    keys.every((key) => typeof key === "string" && !RESERVED.test(key)) &&
    new Set(keys).size === keys.length;
  return isSound ? map : DEFAULT_KEYS;
}
