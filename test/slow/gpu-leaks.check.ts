import assert from "node:assert/strict";
import { editRun, mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { readProbe, UNSHADED_PROBE } from "../ui/gpu-probe.ts";
import { hastyContent } from "../ui/hasty-content.ts";
import { Shell } from "../ui/shell.ts";

const TINY = { viewport: { width: 480, height: 270 } };

describe("the shell, over many runs", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeContent(inFolder(), hastyContent())]);

  shell.it("holds no more GPU objects after ten maps and ten waves than before them", async () => {
    const { hub } = shell;
    const { page, player } = await shell.open(TINY, UNSHADED_PROBE);
    await mustCall(hub, "run.set_speed", { speed: 16 });
    const before = (await readProbe(page)).liveObjects;
    for (let seed = 1; seed <= 10; seed++) {
      await mustCall(hub, "map.regenerate", { seed });
      await editRun(hub, { energy: 5000 });
      // Towers on the border end the wave early.
      await mustCall(hub, "building.wall_chain.place", wallRing(47));
      for (const { x, y } of shell.game.wallPieces.filter((_, at) => at % 32 === 0)) {
        await mustCall(hub, "building.wall_tower.place", { x, y });
      }
      assert.ok((await shell.calls()).filter((call) => call === "map.terrain").length > seed);
      await mustCall(hub, "wave.start_next", { waveSize: 12, spawnRate: 12 });
      await shell.until(({ run }) => run.phase === "planning");
      await player.nextFrame();
    }
    assert.ok(before > 0);
    assert.equal((await readProbe(page)).liveObjects, before);
  });
});
