import assert from "node:assert/strict";
import { layoutFaults } from "../ui/audit.ts";
import { checkCampaignLayouts, checkLayouts, HANDHELDS, PHONES } from "../ui/layout.ts";
import { checkDialogLayouts, checkSheetLayouts } from "../ui/sheet-layouts.ts";
import { PHONE, Shell } from "../ui/shell.ts";

const DESKTOPS = [
  { width: 1920, height: 1080 },
  { width: 1366, height: 768 },
];

describe("the shell's panels", () => {
  const shell = new Shell();

  shell.it("keep apart, stay inside the window and pass axe on a desktop", () =>
    checkLayouts(shell, {}, DESKTOPS),
  );

  shell.it("do so on a phone or tablet", () => checkLayouts(shell, PHONE, HANDHELDS));

  shell.it("do so through the campaign's screens on a desktop", () =>
    checkCampaignLayouts(shell, {}, DESKTOPS),
  );

  shell.it("do so through the campaign's screens on a phone or tablet", () =>
    checkCampaignLayouts(shell, PHONE, HANDHELDS),
  );

  shell.it("do so on the title screen and in every dialog, on a phone", () =>
    checkDialogLayouts(shell, PHONES),
  );

  shell.it("do so in every other sheet, on a phone", () => checkSheetLayouts(shell, PHONES));

  shell.it(
    "are found at fault if a control is small, clipped or covered, or a word is the engine's",
    async () => {
      const { page } = await shell.open(PHONE);
      const [menu, pause] = [shell.button("Menu"), shell.button("Pause")];
      for (const [element, css, fault] of [
        [menu, "min-height: 40px", /^Menu is too small/],
        [menu, "translate: 30px", /^Menu is clipped/],
        [page.getByRole("navigation"), "height: 30px; overflow: hidden", /^Menu is clipped/],
        [pause, "translate: 70px", /^Menu is covered by Pause/],
        [shell.panel("Guide"), "max-height: 40px", /scrolls in only/],
      ] as const) {
        const restyle = (text: string) => element.evaluate((it, css) => (it.style.cssText = css), text);
        await restyle(css);
        assert.match((await layoutFaults(page)).join("\n"), new RegExp(fault, "m"), css);
        await restyle("");
      }
      await menu.evaluate((it) => it.setAttribute("data-tip", "Queued bodies at building:10"));
      assert.equal((await layoutFaults(page)).length, 3);
    },
  );
});
