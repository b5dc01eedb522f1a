import { checkLayouts } from "../ui/layout.ts";
import { Shell } from "../ui/shell.ts";

describe("the shell's panels", () => {
  const shell = new Shell();

  shell.it("keep apart, stay inside the window and pass axe on a desktop", () =>
    checkLayouts(shell, {}, [
      { width: 1920, height: 1080 },
      { width: 1366, height: 768 },
    ]),
  );
});
