import assert from "node:assert/strict";
import { editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { readProbe, UNSHADED_PROBE } from "../ui/gpu-probe.ts";
import { planAsGuided, seeCleared } from "../ui/guide.ts";
import { cell, DESKTOP, eventually, Shell } from "../ui/shell.ts";

describe("the shell, with a mouse", () => {
  const shell = new Shell();

  // test/slow/guide.check.ts goes on through the Tide.
  shell.it("leads a new player up to the first Tide", async () => {
    const { page } = await shell.open(DESKTOP, UNSHADED_PROBE);
    await shell.button("Speed 16×").click();
    for (let wave = 1; wave <= 4; wave++) {
      await planAsGuided(shell);
      await seeCleared(shell, wave);
    }
    assert.deepEqual(
      shell.game.guidance.milestones.toSorted(),
      shell.game.catalog.milestones.flatMap(({ id }) => (id === "used_power" ? [] : id)).sort(),
    );
    await page.getByRole("heading", { name: "Wave 5" }).waitFor();
    assert.ok((await readProbe(page)).mostBodies > 0, "No goblin was drawn.");
  });

  shell.it("marks a rejected order with its reason, and moves nobody while building", async () => {
    const { page, player } = await shell.open();
    const post = () => shell.game.characters[0]!.post;
    const start = post();
    await player.click({ x: 800, y: 450 }, "right");
    const refusal = await shell.hub.call("character.move_to", { characterId: "main", x: 800, y: 450 });
    assert.ok(!refusal.ok);
    await page.locator(".callout").getByText(refusal.message).waitFor();

    await shell.forgetCalls();
    for (const tool of ["Build", "Land"]) {
      await shell.button(tool).click();
      await player.click({ x: 810, y: 440 });
      await player.click({ x: 810, y: 440 }, "right");
    }
    await shell.settle();
    assert.deepEqual(post(), start);
    await player.click({ x: 830, y: 440 }, "right");
    await shell.until(() => Math.hypot(post().x - 830, post().y - 440) < 1);
    assert.equal((await shell.calls()).filter((method) => method === "character.move_to").length, 1);
  });

  shell.it("previews a wall at the server's price, and offers a structure's actions", async () => {
    await editRun(shell.hub, { energy: 5000 });
    const { page, player } = await shell.open();
    await player.lookAt({ x: 800, y: 440 }, 8);
    await shell.button("Wall").click();
    await shell.button("Line").click();
    await player.drag(cell(790, 440), cell(809, 440), { release: false });
    const price = 20 * shell.game.catalog.wallTiers[0]!.price;
    await page.locator(".callout").getByText(`20 m of wall ${price} energy`).waitFor();
    await shell.settle();
    assert.equal(shell.game.wallPieces.length, 0);
    await page.mouse.up();
    await shell.until((game) => game.wallPieces.length === 20 && game.run.energy === 5000 - price);

    await shell.button("Select").click();
    await player.click(cell(792, 440));
    await page.getByRole("button", { name: "Upgrade whole wall" }).click();
    await shell.until((game) => game.wallPieces.every(({ tier }) => tier === 2));
    await shell.button("Undo").click();
    await shell.until((game) => game.wallPieces.every(({ tier }) => tier === 1));
  });

  shell.it("places, turns, moves and salvages a building", async () => {
    await editRun(shell.hub, { energy: 5000 });
    const { page, player } = await shell.open();
    const kind = shell.game.catalog.buildings.find(({ width, height }) => width !== height)!;
    const slots = shell.game.slots.filter(
      ({ slotClass, zoneY }) => slotClass === kind.slotClass && zoneY === -1,
    );
    const [first, last] = [slots[0]!, slots.at(-1)!];
    await shell.button("Build").click();
    await page.getByRole("button", { name: kind.name }).click();
    await shell.button("Rotate").click();
    await player.click({ x: first.x + 5, y: first.y + 5 });
    await shell.until(
      ({ buildings }) => buildings[0]?.slotId === first.slotId && buildings[0].rotation === 90,
    );

    await shell.button("Done").click();
    await player.click({ x: first.x + 6, y: first.y + 5 });
    await shell.button("Move to another slot").click();
    await player.click({ x: last.x + 5, y: last.y + 5 });
    await shell.until(({ buildings }) => buildings[0]?.slotId === last.slotId);
    await shell.panel("Tool in hand").waitFor({ state: "detached" });
    await player.click({ x: last.x + 6, y: last.y + 5 });
    await page.getByRole("button", { name: /^Salvage/ }).click();
    await shell.until(({ buildings, run }) => buildings.length === 0 && run.energy === 5000);
  });

  shell.it("recruits, trains, upgrades and scouts, and orders the heroes in a box", async () => {
    await editRun(shell.hub, { energy: 5000 });
    const { page, player } = await shell.open();
    await page.getByRole("button", { name: "Send scouts" }).click();
    await shell.button("Village").click();
    await page
      .getByRole("button", { name: /^Improve/ })
      .first()
      .click();
    await shell.button("Heroes").click();
    const recruit = shell.game.characters[1]!;
    await shell.button(`${recruit.name}, not yet recruited`).click();
    await page.getByRole("button", { name: /^Recruit/ }).click();
    await shell.settle();
    await page
      .getByRole("button", { name: /^Improve/ })
      .first()
      .click();
    await shell.until((game) => game.characters[1]!.tracks[0]?.level === 1);
    assert.equal(shell.game.run.scoutingLevel, 1);
    assert.equal(shell.game.villageUpgrades[0]!.level, 1);

    await player.drag({ x: 770, y: 425 }, { x: 830, y: 480 });
    await player.click({ x: 840, y: 420 }, "right");
    await shell.until(({ characters }) =>
      characters.slice(0, 2).every(({ post }) => Math.hypot(post.x - 840, post.y - 420) < 5),
    );
  });

  shell.it("zooms toward the pointer, through three tiers, and follows the minimap", async () => {
    const { page, player } = await shell.open();
    const tierIs = (tier: string) => page.locator(`#map[data-tier=${tier}]`).waitFor();
    await shell.button("Frame the village").click();
    await tierIs("tactical");
    const corner = await player.pixelOf(shell.game.map.startingEnvelope);
    assert.ok(corner.x > 0 && corner.y > 0 && corner.y < 40);
    const place = { x: 850, y: 420 };
    const pixel = await player.pixelOf(place);
    await player.hover(place);
    await page.mouse.wheel(0, -600);
    await tierIs("build");
    const moved = await player.pixelOf(place);
    assert.ok(Math.hypot(moved.x - pixel.x, moved.y - pixel.y) < 8);

    const chart = page.getByRole("img", { name: "The whole battlefield" });
    const { width, height } = (await chart.boundingBox())!;
    await chart.click({ position: { x: width / 4, y: height / 3 } });
    const camera = await player.camera();
    assert.ok(Math.hypot(camera.x - 400, camera.y - 300) < 15);
    await player.hover(camera);
    await page.mouse.wheel(0, 5000);
    await tierIs("strategic");
    assert.ok((await player.camera()).zoom * 1600 <= 1024);
  });

  shell.it("counts a drill, alerts to a breach off the screen, and shows the loss", async () => {
    await shell.downMainHero();
    await mustCall(shell.hub, "building.wall_chain.place", wallRing(12));
    const { page, player } = await shell.open();
    await shell.button("Pause").click();
    await shell.button("Drill of 1,000 goblins").click();
    await shell.panel("Command").getByText("Coming 1,000").waitFor();
    await player.lookAt({ x: 900, y: 480 }, 20);
    await Promise.all([
      shell.pauseWhen((game) => game.wallPieces.some((piece) => piece.breached)),
      shell.button("Speed 8×").click(),
    ]);
    await shell.button("Go there").click();
    await eventually(async () => Math.abs((await player.camera()).x - 800) < 14);

    await shell.button("Speed 16×").click();
    await shell.panel("Outcome").getByText("Drill lost").waitFor();
    await page.getByRole("button", { name: shell.game.actions.abandonDrill.label }).click();
    await shell.until(({ run }) => !run.drill && run.waveAttempt === 1);
  });
});
