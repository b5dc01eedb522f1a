import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { mustCall } from "../../scripts/screenshot/village.ts";
import type { Point } from "../../server/protocol/index.ts";
import { FixedPointer, SLOW_MS } from "../ui/fixed-pointer.ts";
import { batter, pressOften, TOWER, WALL } from "../ui/presses.ts";
import { DESKTOP, PHONE, Shell } from "../ui/shell.ts";

const LAYOUTS = {
  "a desktop": DESKTOP,
  "an upright phone": PHONE,
  "a phone on its side": { ...PHONE, viewport: { width: 844, height: 390 } },
};

for (const [layout, options] of Object.entries(LAYOUTS)) {
  describe(`repeated presses at one place on ${layout}`, () => {
    const shell = new Shell();
    const open = async () => {
      await batter(shell);
      await shell.open(options);
    };
    const inSheet = (name: RegExp) =>
      shell.page.locator("section.side-panel").getByRole("button", { name }).first();
    const select = async (place: Point) => {
      await shell.page.keyboard.press("Escape");
      await shell.player.click(place);
      await shell.settle();
    };
    const unfold = async () => {
      if (options !== DESKTOP) await shell.button("Scouts and drills").tap();
    };

    /** Three quick presses are one. Slow ones after them may do the same again, but nothing else. */
    async function check(control: Locator, slowPresses = 2) {
      await shell.settle();
      const pointer = await FixedPointer.on(control);
      const name = await control.textContent();
      const quick = await pressOften(shell, pointer, 3);
      assert.equal(quick.length, 1, `${name} sent: ${quick}`);
      const slow = await pressOften(shell, pointer, slowPresses, SLOW_MS);
      assert.deepEqual(
        slow.filter((method) => method !== quick[0]),
        [],
        `after ${name}`,
      );
      return slow.length;
    }

    /** The control also stays under the pointer, up to its last level and past it. */
    const checkStays = async (control: Locator, slowPresses = 2) =>
      assert.equal(await check(control, slowPresses), slowPresses, `${control} has moved.`);

    shell.it("do one thing in the inspector", async () => {
      await open();
      await select(TOWER);
      for (const name of [/^Repair/, /^Upgrade/]) await checkStays(inSheet(name), 3);
      assert.deepEqual(
        await pressOften(shell, await FixedPointer.on(inSheet(/^Select its wall/)), 2, SLOW_MS),
        [],
      );
      await select(TOWER);
      await check(inSheet(/^Salvage/));
      await select(WALL);
      for (const name of [/^Repair/, /^Upgrade whole/, /^Make gate/]) await checkStays(inSheet(name), 3);
      await check(inSheet(/^Demolish/));
    });

    shell.it("do one thing among the heroes and the upgrades", async () => {
      await open();
      await shell.page.keyboard.press("h");
      await check(inSheet(/^Revive/));
      await checkStays(inSheet(/^Improve/), shell.game.characters[0].tracks[0].maxLevel);
      await shell.page.keyboard.press("2");
      await check(inSheet(/^Recruit/));
      await shell.page.keyboard.press("u");
      await checkStays(inSheet(/^Improve/), shell.game.villageUpgrades[0].maxLevel);
    });

    shell.it("do one thing in the command panel and the bars", async () => {
      await open();
      await mustCall(shell.hub, "run.set_speed", { speed: 0 });
      await unfold();
      await checkStays(shell.button(/^Send scouts/), 3);
      await check(shell.button("Drill of 1,000 goblins"));
      await checkStays(shell.button("Abandon drill"));
      await mustCall(shell.hub, "wave.start_next", { waveSize: 5000, spawnRate: 512 });
      await mustCall(shell.hub, "run.set_speed", { speed: 16 });
      await shell.button("Retry drill").waitFor();
      await mustCall(shell.hub, "run.set_speed", { speed: 0 });
      await check(shell.button("Retry drill"));
      await mustCall(shell.hub, "run.set_speed", { speed: 16 });
      await shell.button("Retry drill").waitFor();
      await mustCall(shell.hub, "run.set_speed", { speed: 0 });
      await checkStays(shell.button("Abandon drill"));
      await check(shell.panel("The Endgate").getByRole("button", { name: /^Revive/ }));
      await check(shell.button("Do it for me"), 0);

      await checkStays(shell.button(/^Repair all/));
      for (const [name, { method }] of [
        ["Undo", shell.game.actions.undo],
        ["Redo", shell.game.actions.redo],
      ] as const) {
        assert.deepEqual(
          await pressOften(shell, await FixedPointer.on(shell.button(name)), 5),
          Array(5).fill(method),
        );
      }
      assert.ok(!shell.game.actions.repairAll.available, "The repair was not redone.");
      await check(shell.button(/^Start wave/));
    });

    shell.it("leave a tool's choices where they are", async () => {
      await open();
      for (const key of "tbxf") {
        await shell.page.keyboard.press(key);
        const choices = shell.panel("Tool in hand").locator("[aria-pressed]");
        const tops = () => choices.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().y));
        const before = await tops();
        for (const choice of await choices.all()) {
          await choice.dispatchEvent("click");
          assert.deepEqual(await tops(), before);
        }
      }
    });
  });
}
