import assert from "node:assert/strict";
import { editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { BLANK_MAP } from "../ui/gpu-probe.ts";
import { hastyCampaign } from "../ui/hasty-content.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

/** Notes what the page animates and shows. While `clock.isHeld`, its time stands still, and so does a sweep. */
const WATCHER = `${BLANK_MAP};
  window.clock = { isHeld: false, ms: 0 };
  const now = performance.now.bind(performance);
  performance.now = () => (clock.isHeld ? clock.ms : (clock.ms = now()));
  window.seen = { animated: [], texts: new Set(), poses: new Set() };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, options) {
    seen.animated.push(...Object.keys(keyframes));
    return animate.call(this, keyframes, options);
  };
  new MutationObserver(() => {
    for (const it of document.querySelectorAll(".moments b, [data-sweep]")) seen.texts.add(it.textContent.trim());
    seen.poses.add(document.querySelector("#map")?.dataset.camera);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });`;

describe("a Tide's moments", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeContent(inFolder(), hastyCampaign())]);
  const inPage = <Value>(script: string) => shell.page.evaluate<Value>(script);

  /** A paused game just before a Tide, with towers that soon kill its boss. */
  async function beforeTide(reducedMotion: "reduce" | "no-preference") {
    const { hub } = shell;
    await editRun(hub, { currentWave: 5, energy: 100_000 });
    await mustCall(hub, "building.wall_chain.place", wallRing(12));
    for (const { x, y } of shell.game.wallPieces.filter((_, at) => at % 8 === 0))
      await hub.call("building.wall_tower.place", { x, y });
    await mustCall(hub, "run.set_speed", { speed: 0 });
    const { page, player } = await shell.open({ ...DESKTOP, reducedMotion }, WATCHER);
    await inPage("seen.poses.clear()");
    return { page, player, home: await player.camera() };
  }

  async function soundHorn() {
    await mustCall(shell.hub, "wave.start_next");
    const [boss] = (await shell.until(({ bosses }) => bosses.length > 0)).bosses;
    await shell.panel(boss.name).waitFor();
    return boss;
  }

  async function seeBossFall({ name }: { name: string }) {
    await mustCall(shell.hub, "run.set_speed", { speed: 16 });
    await eventually(() => inPage(`seen.texts.has("${name} falls")`));
  }

  shell.it("sweep to the boss and draw back, and his death shakes and flashes", async () => {
    const { page, player, home } = await beforeTide("no-preference");
    const boss = await soundHorn();
    await eventually(() => inPage('seen.texts.has("Skip")'));
    await page.locator("[data-sweep]").waitFor({ state: "detached" });
    const poses = (await inPage<string[]>("[...seen.poses]")).map((pose) => pose.split(" ").map(Number));
    assert.ok(poses.some(([x, y, zoom]) => Math.hypot(x - boss.x, y - boss.y) < 1 && zoom > home.zoom));
    assert.ok((await player.camera()).zoom < home.zoom);
    await seeBossFall(boss);
    assert.deepEqual((await inPage<string[]>("seen.animated")).slice(-2), ["translate", "opacity"]);
  });

  shell.it("neither sweep, shake nor flash when motion is reduced", async () => {
    const { player, home } = await beforeTide("reduce");
    const boss = await soundHorn();
    await eventually(async () => (await player.camera()).zoom < home.zoom);
    await seeBossFall(boss);
    assert.deepEqual(await inPage('[seen.animated, seen.texts.has("Skip")]'), [[], false]);
    // The village, the camps, and the village again.
    assert.ok((await inPage<number>("seen.poses.size")) <= 3);
  });

  for (const [how, skip] of Object.entries({
    "its button": () => shell.button("Skip").click(),
    "a key": () => shell.page.keyboard.press("Shift"),
    "a right click, which gives no order": () => shell.page.mouse.click(512, 250, { button: "right" }),
  })) {
    shell.it(`give the view back when the sweep is skipped by ${how}`, async () => {
      const { page, player, home } = await beforeTide("no-preference");
      await inPage("clock.isHeld = true");
      await shell.button("Start wave 5").click();
      await shell.button("Skip").waitFor();
      await inPage("clock.ms += 400");
      await eventually(async () => (await player.camera()).x !== home.x);
      await skip();
      await page.locator("[data-sweep]").waitFor({ state: "detached" });
      await inPage("clock.ms += 10_000");
      await player.nextFrame();
      assert.deepEqual(await player.camera(), home);
      assert.ok(!(await shell.calls()).includes("character.move_to"));
    });
  }

  shell.it("leave the camera to a player who is giving orders when a friend sounds the horn", async () => {
    const { player, home } = await beforeTide("no-preference");
    await inPage("clock.isHeld = true");
    await player.click({ x: 805, y: 458 }, "right");
    await seeBossFall(await soundHorn());
    await inPage("clock.ms += 10_000");
    await player.nextFrame();
    assert.deepEqual([await player.camera(), await inPage('seen.texts.has("Skip")')], [home, false]);
  });
});
