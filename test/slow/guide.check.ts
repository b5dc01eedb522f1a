import assert from "node:assert/strict";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { readProbe, UNSHADED_PROBE } from "../ui/gpu-probe.ts";
import { planAsGuided, seeCleared, takeStep } from "../ui/guide.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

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
      await planAsGuided(shell);
      await page.getByText("The horde marches.").waitFor();
      assert.equal(await shell.button("Speed 1×").getAttribute("aria-pressed"), "true");

      for (const step of ["use_power", "meet_boss"]) {
        await setSpeed(4);
        await shell.until(({ guidance }) => guidance.step === step);
        await setSpeed(0);
        // The camera has come back from the camps.
        if (step === "use_power")
          await eventually(async () => Math.abs((await player.camera()).x - 800) <= 16);
        await takeStep(shell);
      }
      await setSpeed(16);
      await seeCleared(shell, 5);
      assert.equal(shell.game.guidance.milestones.length, shell.game.catalog.milestones.length);
      await shell.button("Choose a relic").waitFor();
      const { mostDrawCalls } = await readProbe(page);
      assert.ok(mostDrawCalls <= 40, `${mostDrawCalls} draw calls`);
    },
  );
});
