import assert from "node:assert/strict";
import { z } from "zod";
import { isMisspelling } from "../../content/misspelling.ts";
import { validate } from "../../content/validation.ts";

describe("a misspelling", () => {
  it("is one slip away from its word", () => {
    for (const typed of ["figth", "ifght", "figh", "ight", "fightt", "fighr", "FIGHT"])
      assert.ok(isMisspelling(typed, "fight"), typed);
    for (const typed of ["fight", "fighter", "fig", "ifgth", "plan", ""])
      assert.ok(!isMisspelling(typed, "fight"), typed);
  });

  it("of a key is answered with the key", () => {
    const schema = z.strictObject({ hp: z.number(), x: z.number() });
    assert.deepEqual(validate(schema, { hp: 1, x: 1, hpp: 1, z: 1 }), {
      ok: false,
      faults: [{ path: [], expected: 'expected no key "hpp" (perhaps "hp"), "z"' }],
    });
  });
});
