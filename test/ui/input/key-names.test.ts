import assert from "node:assert/strict";
import { keyNamesOf } from "../../../ui/input/key-names.ts";

const names = (code: string, key: string, held = "", isApple = false) =>
  keyNamesOf(
    {
      code,
      key,
      ctrlKey: held.includes("Ctrl"),
      metaKey: held.includes("Meta"),
      altKey: held.includes("Alt"),
      shiftKey: held.includes("Shift"),
      getModifierState: (name) => held.includes(name),
    },
    isApple,
  );

describe("the name of a key press", () => {
  it("is that of the US key on a layout in another script", () => {
    assert.deepEqual(names("KeyF", "а"), ["KeyF", "F"]);
    assert.deepEqual(names("KeyN", "ν"), ["KeyN", "N"]);
    assert.deepEqual(names("Period", "ю"), ["Period", "."]);
    assert.deepEqual(names("KeyT", "Process"), ["KeyT", "T"]);
    assert.deepEqual(names("KeyZ", "я", "Ctrl"), ["Mod+Z"]);
  });

  it("is what is printed on a Latin layout, whatever it takes to type it", () => {
    assert.deepEqual(names("Semicolon", "m"), ["Semicolon", "M"]);
    assert.deepEqual(names("Comma", ".", "Shift"), ["Shift+Comma", "."]);
    assert.deepEqual(names("KeyW", "z", "Ctrl"), ["Mod+Z"]);
    assert.deepEqual(names("Digit5", "[", "Ctrl AltGraph"), ["["]);
    assert.deepEqual(names("BracketLeft", "ü"), ["BracketLeft", "Ü"]);
  });

  it("takes Command on a Mac and Ctrl elsewhere, and leaves other chords to the browser", () => {
    assert.deepEqual(names("KeyZ", "z", "Meta Shift", true), ["Mod+Shift+Z"]);
    assert.deepEqual(names("KeyZ", "z", "Ctrl", true), []);
    assert.deepEqual(names("KeyZ", "z", "Meta"), []);
    assert.deepEqual(names("KeyF", "f", "Alt"), []);
  });
});
