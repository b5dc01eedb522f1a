import { checkLayouts, HANDHELDS } from "./layout.ts";
import { PHONE, Shell } from "./shell.ts";

// test/slow/layout.check.ts does the same on a desktop.
describe("the shell's panels", () => {
  const shell = new Shell();

  shell.it("keep apart, stay inside the window and pass axe on a phone or tablet", () =>
    checkLayouts(shell, PHONE, HANDHELDS),
  );
});
