import assert from "node:assert/strict";
import { stockContentFiles } from "../../host/index.ts";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { centerOf, lerpPoint } from "../../ui/common/geometry.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { GPU_PROBE, readProbe } from "../ui/gpu-probe.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

describe("the shell's rarer mishaps", () => {
  const shell = new Shell();

  shell.it("draws the same picture after the WebGL context is lost and comes back", async () => {
    const { page, player } = await shell.open(DESKTOP, GPU_PROBE);
    const picture = () => page.screenshot({ clip: { x: 400, y: 200, width: 220, height: 180 } });
    await shell.button("Hide the guide").click();
    await player.nextFrame();
    const before = await picture();
    const { frames } = await readProbe(page);
    await page.evaluate(`new Promise((restored) => {
      const canvas = document.querySelector("#map canvas");
      const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      canvas.addEventListener("webglcontextlost", () => setTimeout(() => loser.restoreContext()));
      canvas.addEventListener("webglcontextrestored", restored);
      loser.loseContext();
    })`);
    await eventually(async () => (await readProbe(page)).frames > frames);
    await player.nextFrame();
    assert.ok(before.equals(await picture()));
  });

  shell.it(
    "remembers its settings, and is current at once when a frozen tab wakes after a whole wave",
    async () => {
      await shell.downMainHero();
      const { page, player } = await shell.open();
      await shell.button("Mute").click();
      await shell.button("Hide the guide").click();
      await player.open(page.url());
      assert.equal(await shell.button("Mute").getAttribute("aria-pressed"), "true");
      assert.equal(await shell.panel("Guide").count(), 0);

      const session = await page.context().newCDPSession(page);
      await session.send("Debugger.enable");
      await session.send("Debugger.pause");
      await mustCall(shell.hub, "run.set_speed", { speed: 16 });
      await mustCall(shell.hub, "wave.start_next", { waveSize: 1000, spawnRate: 256 });
      await shell.hub.until((game) => game.run.status === "wave_failed_retry_pending");
      await session.send("Debugger.disable");
      await shell.button("Retry drill").waitFor();
    },
  );

  shell.it("shows the penalty for a downed main hero, and revives them", async () => {
    await shell.downMainHero();
    const { page } = await shell.open();
    await page.getByText("The horde strikes the Endgate harder.").waitFor();
    await shell
      .panel("The Endgate")
      .getByRole("button", { name: /^Revive/ })
      .click();
    await shell.until(({ run }) => !run.mainDownedPenalty);
  });
});

describe("a hero's special", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => {
    // The crush would bring the Endgate down before the Warden.
    const files = JSON.parse(JSON.stringify(stockContentFiles()));
    delete files["goblins.json"].crush;
    // One of them changes the crush.
    delete files["relics.json"];
    // A drill's goblins barely scratch him.
    files["characters.json"].roster[0].maxHp = 1;
    return ["--content", writeContent(inFolder(), files)];
  });

  shell.it("is not promised by a cooldown on a fallen hero's skull", async () => {
    const { page } = await shell.open();
    await page.evaluate(`new MutationObserver(() => {
      window.skull = document.querySelector(".portrait.downed")?.textContent ?? window.skull;
      window.cooldownShown ||= / s/.test(window.skull);
    }).observe(document.body, { subtree: true, childList: true, attributes: true })`);
    const fallen = shell.hub.until(({ characters: [warden] }) => warden.downed);
    await mustCall(shell.hub, "run.set_speed", { speed: 0 });
    await mustCall(shell.hub, "wave.start_next", { waveSize: 5000, spawnRate: 512 });
    // He must stand in the drill's way, whichever side it takes.
    const { map, objective } = shell.game;
    const post = lerpPoint(objective, centerOf(map.edgeSpawnArcs[0]!), 0.15);
    await mustCall(shell.hub, "character.move_to", { characterId: "main", ...post });
    await mustCall(shell.hub, "run.set_speed", { speed: 16 });
    assert.ok((await fallen).characters[0].special.readyInTicks > 0);
    await eventually(() => page.evaluate("window.skull"));
    assert.equal(await page.evaluate("window.cooldownShown"), false);
  });
});
