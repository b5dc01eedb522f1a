import assert from "node:assert/strict";
import fc from "fast-check";
import { actionFor, decodeKeyMap, DEFAULT_KEYS, encodeKeyMap } from "../../../ui/input/key-map.ts";
import { KEY_ACTIONS, rebind } from "../../../ui/input/key-map.ts";

describe("the map of keys", () => {
  it("swaps two actions' keys, but only takes a spare key from one that has another", () => {
    const swapped = rebind(DEFAULT_KEYS, "wall", ["KeyW", "W"])!;
    assert.equal(actionFor(swapped, ["KeyW", "W"]), "wall");
    assert.equal(actionFor(swapped, ["KeyF", "F"]), "panUp");
    assert.deepEqual(rebind(DEFAULT_KEYS, "wall", ["Equal", "="])!.zoomIn, ["+"]);
  });

  it("lets Shift add a hero on whatever key the hero has", () => {
    const onSix = rebind(DEFAULT_KEYS, "hero1", ["Digit6", "6"])!;
    assert.equal(actionFor(onSix, ["Shift+Digit6", "^"]), "hero1");
    assert.equal(actionFor(onSix, ["Shift+Digit1", "!"]), undefined);
  });

  it("refuses the keys that the page cannot do without", () => {
    for (const names of [["Enter", "Enter"], ["NumpadEnter", "Enter"], ["Mod+Tab"], ["Quote", "Dead"], []])
      assert.equal(rebind(DEFAULT_KEYS, "wall", names), null, String(names));
  });

  it("stays sound through any changes, on a US or a French keyboard, and is stored whole", () => {
    const press = fc.constantFrom(
      ...[..."WASDQFTZ"].map((letter) => [`Key${letter}`, letter]),
      ...[
        ["KeyW", "Z"],
        ["KeyQ", "A"],
        ["Digit1", "1"],
        ["Digit6", "-"],
        ["Shift+Digit1", "+"],
      ],
      ...[["Digit0", "0"], ["Space", "Space"], ["Mod+Z"], ["Mod+Shift+Z"], ["ArrowUp", "ArrowUp"]],
    );
    const changes = fc.array(fc.tuple(fc.constantFrom(...KEY_ACTIONS), press), { maxLength: 30 });
    fc.assert(
      fc.property(changes, (list) => {
        let map = DEFAULT_KEYS;
        for (const [action, names] of list) {
          const next = rebind(map, action, names);
          if (next) assert.equal(actionFor((map = next), names), action);
        }
        assert.deepEqual(decodeKeyMap(JSON.parse(encodeKeyMap(map) ?? "null")), map);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it("falls back on the defaults if what was stored is damaged", () => {
    for (const stored of [null, 7, "x", { wall: [] }, { wall: "Z" }, { wall: [1] }, { wall: ["T"] }])
      assert.deepEqual(decodeKeyMap(stored), DEFAULT_KEYS, JSON.stringify(stored));
  });
});
