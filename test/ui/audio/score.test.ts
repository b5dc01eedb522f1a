import assert from "node:assert/strict";
import { notesInBar, PIECES, STEPS_PER_BAR } from "../../../ui/audio/score.ts";

/** Every pattern has come round by then. */
const BARS = [...Array(32).keys()];

describe("the score", () => {
  for (const [mood, piece] of Object.entries(PIECES)) {
    it(`fills each bar of "${mood}" with real pitches, on whole steps`, () => {
      for (const [, instrument, pattern] of piece.parts)
        assert.equal(BARS.length % pattern.split("|").length, 0, `${instrument} drifts from the chords`);
      for (const bar of BARS) {
        assert.ok(notesInBar(piece, bar, 0).some(({ length }) => length === STEPS_PER_BAR));
        for (const { pitches, start, length } of notesInBar(piece, bar, 1)) {
          assert.ok(Number.isInteger(start) && start + length <= STEPS_PER_BAR, `bar ${bar}: ${pitches}`);
          for (const pitch of pitches) assert.match(pitch, /^[A-G][#b]?[2-6]$/);
        }
      }
    });
  }

  it("adds parts as the danger grows", () => {
    for (const piece of [PIECES.battle, PIECES.boss]) {
      const counts = [0, 0.45, 0.7, 1].map((danger) => notesInBar(piece, 0, danger).length);
      assert.ok(
        counts.every((count, at) => count > (counts[at - 1] ?? 0)),
        String(counts),
      );
    }
  });
});
