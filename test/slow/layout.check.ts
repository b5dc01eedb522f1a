import { checkCampaignLayouts, checkLayouts, HANDHELDS } from "../ui/layout.ts";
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

  shell.it("do so through the campaign's screens on a desktop", () =>
    checkCampaignLayouts(shell, {}, DESKTOPS),
  );

  shell.it("do so through the campaign's screens on a phone or tablet", () =>
    checkCampaignLayouts(shell, PHONE, HANDHELDS),
  );
});
