import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { maxBy } from "../../host/common/statistics.ts";
import { stockContentFiles } from "../../host/index.ts";
import { mustCall, editRun } from "../../scripts/screenshot/village.ts";
import { distance } from "../../ui/common/geometry.ts";
import { writeContent } from "../host/content-folder.ts";
import { scratchFolder } from "../server/cli/endgate.ts";
import { GPU_PROBE } from "../ui/gpu-probe.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

const MARKUP = "<b id=marked>x</b>";

/** The stock content with another goblin, another tower and no traps, and markup before every name and description. */
function writeMod(folder: string): string {
  const files = JSON.parse(JSON.stringify(stockContentFiles()), (key, value) =>
    (key === "name" || key === "description") && typeof value === "string" ? MARKUP + value : value,
  );
  const { templates } = files["goblins.json"];
  templates.push({
    ...templates[0],
    id: "GoblinGhost",
    name: "Ghost",
    look: { figure: "raider", color: "#0000ff", scale: 3 },
  });
  const { towers } = files["structures.json"];
  towers.push({
    ...towers[0],
    id: "chapel",
    name: "Chapel",
    look: { shape: "shrine", color: "#ff00ff", projectile: "magic" },
  });
  delete files["structures.json"].traps;
  const needsNoTraps = (entry: object) => !/"(target|build)":"trap/.test(JSON.stringify(entry));
  files["relics.json"].relics = files["relics.json"].relics.filter(needsNoTraps);
  files["guide.json"].lessons = files["guide.json"].lessons.filter(needsNoTraps);
  for (const script of files["waves.json"].scripts) script.mix = [{ template: "GoblinGhost", weight: 1 }];
  return writeContent(folder, files);
}

async function bluePixels(page: Page): Promise<number> {
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
      context.drawImage(picture, 0, 0);
      const { data } = context.getImageData(0, 0, picture.width, picture.height);
      return data.filter((blue, at) => at % 4 === 2 && blue > 150 && data[at - 1]! < 40 && data[at - 2]! < 40)
        .length;
    },
    [...(await page.screenshot())],
  );
}

describe("the shell, on modded content", () => {
  const inFolder = scratchFolder();
  const shell = new Shell(() => ["--content", writeMod(inFolder())]);

  shell.it("offers what is new, and shows all its text as text", async () => {
    await editRun(shell.hub, { energy: 5000, currentWave: 4 });
    const { page } = await shell.open();
    const showsAsText = async (text: string) => {
      await page
        .getByText(MARKUP + text)
        .first()
        .waitFor();
      assert.equal(await page.locator("#marked").count(), 0);
    };
    await page.keyboard.press("x");
    assert.equal(await page.locator("#map").getAttribute("data-mode"), "select");
    assert.equal(await shell.button("Traps").count(), 0);
    await shell.button("Tower").click();
    await page.getByRole("button", { name: "Chapel" }).click();
    await showsAsText("Arrow");
    await shell.button("Heroes").click();
    await showsAsText("Warden");
    await shell.button("Close").click();
    await shell.button("Bestiary").click();
    await page.getByRole("heading", { name: "Ghost" }).waitFor();
    await showsAsText("Scout");
    await page.keyboard.press("Escape");
    await shell.button("Choose a relic").click();
    await showsAsText(shell.game.relicOffer!.choices[0]!.name.replace(MARKUP, ""));
    await page.keyboard.press("Escape");
    await shell.button(/^Tide in 1 wave/).click();
    await showsAsText("The first Tide");
    await shell.button("Summary").click();
    await shell.button("New run").click();
    await showsAsText("Blood moon");
  });

  shell.it("draws a new goblin in its own colour", async () => {
    const { page, player } = await shell.open(DESKTOP, GPU_PROBE);
    await mustCall(shell.hub, "wave.start_next");
    // The murk over the entrance hides those in it, so the camera goes to the foremost, well out of it.
    const foremost = () => {
      const { x, y, count } = shell.hub.bodies!;
      const places = Array.from({ length: count }, (_, body) => ({ x: x[body]!, y: y[body]! }));
      return maxBy(places, (place) => -distance(place, shell.game.objective))!;
    };
    await eventually(() => shell.hub.bodies?.count && distance(foremost(), shell.game.objective) < 40);
    await mustCall(shell.hub, "run.set_speed", { speed: 0 });
    await eventually(() => shell.hub.bodies?.tick === shell.game.run.tick);
    await player.lookAt(foremost(), 30);
    await eventually(async () => (await bluePixels(page)) > 100);
  });
});
