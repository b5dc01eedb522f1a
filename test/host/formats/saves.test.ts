import assert from "node:assert/strict";
import { finishWave, must, playWave, provingGame, refused, ring } from "../play.ts";

function reversedKeys(data) {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(reversedKeys);
  return Object.fromEntries(
    Object.entries(data)
      .reverse()
      .map(([key, value]) => [key, reversedKeys(value)]),
  );
}

describe("saves", () => {
  let original, other, save;

  /** A run with some of everything, down to a failed drill. */
  before(async () => {
    original = await provingGame(undefined, { seed: 3 });
    other = await provingGame(undefined, { engine: "js" });
    ring(original);
    must(original, "village.zone.purchase", { zoneX: 2, zoneY: 0 });
    must(original, "building.place", { kind: "generator", slotId: "slot:2:0:d", rotation: 90 });
    playWave(original);
    must(original, "building.wall_tower.place", { x: 792, y: 442 });
    must(original, "character.unlock", { characterId: "guard" });
    must(original, "character.upgrade", { characterId: "guard", track: "armor" });
    must(original, "village.upgrade.purchase", { upgradeId: "wallHp" });
    assert.equal(playWave(original, { waveSize: 300, spawnRate: 50 }).outcome, "failed");
    must(original, "scouting.upgrade");
    must(original, "building.wall_gate.toggle", { x: 799, y: 457 });
    save = must(original, "save.export");
  });

  const edited = (edit) => {
    const copy = structuredClone(save);
    edit(copy);
    return { save: copy };
  };

  it("are plain JSON that loads into the same run, which plays on in the same way", () => {
    assert.deepEqual([save.version, save.seed, save.energy], [3, 3, original.run().energy]);
    assert.deepEqual(JSON.parse(JSON.stringify(save)), save);
    must(other, "wave.start_next");
    other.tick(30);
    must(other, "save.load", { save });
    assert.deepEqual(
      [other.hash(), must(other, "save.export"), other.enemies().count],
      [original.hash(), save, 0],
    );

    const onward = (game) => [
      playWave(game).ticks,
      game.hash(),
      must(game, "wave.abandon_drill"),
      game.hash(),
    ];
    assert.deepEqual(onward(other), onward(original));
  });

  it("read the same with a byte-order mark, CRLF, other indents and keys in another order", () => {
    must(other, "save.load", { save });
    const clean = other.hash();
    const text = JSON.stringify(reversedKeys(save), null, "\t").replaceAll("\n", "\r\n");
    must(other, "run.start");
    must(other, "save.load", { save: `\uFEFF${text}\r\n` });
    assert.equal(other.hash(), clean);
  });

  it("are refused by name when cut short, empty, foreign or newer", () => {
    const text = JSON.stringify(save);
    const cases = [
      [text.slice(0, -40), /cut short/],
      [" \n", /empty/],
      ["PK\u0003\u0004", /not JSON/],
      [Buffer.from(`\uFEFF${text}`, "utf16le").toString(), /UTF-8/],
      [{ version: 9, level: "E1M1" }, /not an Endgate save/],
      [null, /not an Endgate save/],
    ];
    for (const [file, cause] of cases)
      assert.match(refused(other, "invalid_save", "save.load", { save: file }), cause);
    assert.match(
      refused(
        other,
        "unsupported_version",
        "save.load",
        edited((it) => (it.version = 4)),
      ),
      /version 4.*newer/,
    );
  });

  const nonsense = {
    "energy: expected a number": (it) => (it.energy = "lots"),
    "version: expected 3, found 0": (it) => (it.version = 0),
    "village.walls[3].damage: expected at most 1": (it) => (it.village.walls[3].damage = 2),
    'expected no key "cheats"': (it) => (it.cheats = true),
    "status: expected one of": (it) => (it.status = "wave_active"),
    "status, attempt and retry disagree": (it) => (it.retry = null),
    "advanced more energy": (it) => (it.energyAdvance = 1e6),
    "larger or faster": (it) => (it.retry.cadence.bodies = 513),
    "spawn arc": (it) => it.retry.arcs.push(it.retry.arcs[0]),
    'the tower "laser"': (it) => (it.village.towers[0].kind = "laser"),
    'level 4 of the building "generator"': (it) => (it.village.buildings[0].tier = 4),
    'the character "bard"': (it) => (it.roster[1].id = "bard"),
    'the goblin "dragon"': (it) => (it.retry.mix[0].templateId = "dragon"),
    "does not own the zone at (-1, -1)": (it) => it.village.zones.shift(),
    "borders no land": (it) => it.village.zones.push({ zoneX: 4, zoneY: 3 }),
    "outside the envelope": (it) => it.village.zones.push({ zoneX: 400, zoneY: 0 }),
    "not a large slot on owned land": (it) => it.village.zones.pop(),
    "(700, 442) is on land that is not owned": (it) => (it.village.walls[5].x = 700),
    "wall cell": (it) => it.village.walls.push(it.village.walls[0]),
    "(800, 450) overlaps": (it) => Object.assign(it.village.walls[5], { x: 800, y: 450 }),
    "(855, 455) overlaps": (it) => Object.assign(it.village.walls[5], { x: 855, y: 455 }),
    "(792, 442) overlaps": (it) =>
      it.village.towers.push({ ...it.village.towers[0], id: `building:${it.nextBuildingNumber++}` }),
    "has no wall": (it) => (it.village.towers[0].x = 780),
    "id is in use": (it) => (it.nextBuildingNumber = 1),
    "cost more this phase": (it) => (it.village.walls[5].paid = 5000),
    "generator cost more this phase": (it) => (it.beforeDrill.village.buildings[0].paid = 5000),
    "owes more energy": (it) => (it.energy = -51),
    'leaves out the character "main"': (it) => it.roster.shift(),
    'leaves out the character "guard"': (it) => it.beforeDrill.roster.pop(),
    'unknown character "bard"': (it) => it.roster.push({ ...it.roster[1], id: "bard", unlocked: false }),
    "where nobody can stand": (it) => (it.roster[0].post.x = -5),
    "cannot be locked": (it) => (it.roster[0].unlocked = false),
    'character "main" twice': (it) => it.roster.push(it.roster[0]),
    "(1, 442) is on land that is not owned": (it) => (it.beforeDrill.village.walls[5].x = 1),
  };
  it("are refused with the cause when edited into nonsense", () => {
    for (const [cause, edit] of Object.entries(nonsense)) {
      const message = refused(other, "invalid_save", "save.load", edited(edit));
      assert.ok(message.includes(cause), `${message} does not say: ${cause}`);
    }
  });

  it("leave a wave in progress alone when refused, or only previewed", () => {
    const outcomes = [false, true].map((disturbed) => {
      must(other, "save.load", { save });
      must(other, "wave.start_next");
      if (disturbed) {
        refused(other, "invalid_save", "save.load", edited(nonsense["has no wall"]));
        assert.ok(must(other, "plan.preview", { method: "save.load", params: { save } }).ok);
      }
      return [finishWave(other).ticks, other.hash()];
    });
    assert.deepEqual(outcomes[1], outcomes[0]);
  });

  it("outlive a change of numbers, and a character being added", async () => {
    const retuned = await provingGame((content) => {
      content["structures.json"].wallTiers[0].maxHp = 500;
      content["structures.json"].gatePrice = 1;
      const { roster } = content["characters.json"];
      roster.unshift({ ...roster[1], id: "bard" });
    });
    must(retuned, "save.load", { save });
    const { characters, wallPieces } = retuned.snapshot();
    assert.deepEqual(
      [characters.map(({ unlocked }) => unlocked), wallPieces[0].maxHp],
      [[false, true, true], 1000],
    );
  });

  it("still load when saved again under lower prices than they paid", async () => {
    const cheaper = await provingGame((content) => {
      content["structures.json"].gatePrice = 1;
      content["structures.json"].towers[0].tiers[0].price = 10;
      content["characters.json"].roster[0].revivePrice = 20;
    });
    must(
      cheaper,
      "save.load",
      edited((it) => (it.energy = -50)),
    );
    const loadsItsOwnSave = () => {
      const hash = cheaper.hash();
      must(cheaper, "save.load", { save: must(cheaper, "save.export") });
      assert.equal(cheaper.hash(), hash);
    };
    loadsItsOwnSave();
    assert.equal(cheaper.run().energy, -20);
    must(cheaper, "wave.abandon_drill");
    loadsItsOwnSave();
    assert.equal(must(cheaper, "building.salvage", { buildingId: "building:2" }).price, -10);
  });

  it("name their content, and all that is missing, when loaded under another", async () => {
    const lacking = await provingGame((content) => {
      content["structures.json"].towers[0].id = "sling";
      content["characters.json"].roster.pop();
    });
    const message = refused(lacking, "content_mismatch", "save.load", { save });
    assert.match(message, /"Proving ground".*the tower "arrow", the character "guard"/);
  });
});
