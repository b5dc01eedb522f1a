import assert from "node:assert/strict";
import { mustCall } from "../../scripts/screenshot/village.ts";
import type { Snapshot } from "../../server/protocol/index.ts";
import { readProbe, UNSHADED_PROBE } from "../ui/gpu-probe.ts";
import { planAsGuided, seeCleared, takeStep } from "../ui/guide.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

/** Notes which speed is shown as chosen while the page tells of the march, which is soon over. */
const NOTE_MARCH = `new MutationObserver(() => {
  if (document.body.textContent.includes("The horde marches."))
    window.speedInMarch ??= document.querySelector("[aria-label^=Speed][aria-pressed=true]")?.ariaLabel;
}).observe(document.body, { subtree: true, childList: true })`;

const isAt = (step: string) => (game: Snapshot) => game.guidance.step === step;

describe("the guide in the shell", () => {
  const shell = new Shell();
  const setSpeed = (speed: 0 | 1 | 4 | 16) => mustCall(shell.hub, "run.set_speed", { speed });

  shell.it(
    "takes a player with a mouse through the first Tide, its march, a power and its boss",
    async () => {
      const { page, player } = await shell.open(DESKTOP, UNSHADED_PROBE);
      await setSpeed(16);
      for (let wave = 1; wave <= 4; wave++) {
        await planAsGuided(shell);
        await seeCleared(shell, wave);
      }

      await setSpeed(1);
      await page.evaluate(NOTE_MARCH);
      await Promise.all([shell.pauseWhen(isAt("use_power")), planAsGuided(shell)]);
      assert.equal(await page.evaluate("window.speedInMarch"), "Speed 1×");

      // The camera comes back from the camps only while time runs, so a page that has fallen behind needs some.
      const isBack = async () => Math.abs((await player.camera()).x - 800) <= 16;
      if (!(await isBack())) {
        await setSpeed(1);
        await eventually(isBack);
        await setSpeed(0);
      }
      await takeStep(shell);
      await setSpeed(4);
      await shell.pauseWhen(isAt("meet_boss"));
      await takeStep(shell);
      await setSpeed(16);
      await seeCleared(shell, 5);
      assert.equal(shell.game.guidance.milestones.length, shell.game.catalog.milestones.length);
      await shell.button("Choose a relic").waitFor();
      const { mostDrawCalls } = await readProbe(page);
      assert.ok(mostDrawCalls <= 40, `${mostDrawCalls} draw calls`);
    },
  );
});
