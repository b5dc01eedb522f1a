import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { mustCall, wallRing } from "../../scripts/screenshot/village.ts";
import { serve } from "../server/serve.ts";
import { eventually, Shell } from "./shell.ts";

describe("the shell's saves and mishaps", () => {
  const shell = new Shell();

  shell.it("downloads a save and loads it again, asking before each run is lost", async () => {
    await mustCall(shell.hub, "building.wall_chain.place", wallRing(10));
    const saved = shell.game.wallPieces;
    const { page, player } = await shell.open();
    const opening = await player.camera();
    await page.keyboard.press("-");
    await shell.button("Menu").click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      shell.button("Download a save").click(),
    ]);
    const buffer = await readFile(await download.path());

    await mustCall(shell.hub, "wave.start_next");
    await shell.button("Menu").click();
    await shell.button("New run").click();
    await page.getByLabel("Seed", { exact: true }).fill("1.5");
    await page.getByText("A seed is a whole number").waitFor();
    await page.getByLabel("Seed", { exact: true }).fill(" 1,234 ");
    await shell.button("Start the run").click();
    await shell.button("Keep playing").click();
    assert.ok(!(await shell.calls()).includes("run.start"));
    await shell.button("Start the run").click();
    await shell.button("Start the new run").click();
    await shell.until((game) => game.run.seed === 1234 && game.wallPieces.length === 0);

    await shell.button("Menu").click();
    const [picker] = await Promise.all([
      page.waitForEvent("filechooser"),
      shell.button("Load a save").click(),
    ]);
    await picker.setFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer });
    await shell.button("Load").click();
    await shell.until((game) => game.run.seed === 7);
    assert.deepEqual(shell.game.wallPieces, saved);
    assert.deepEqual(await player.camera(), opening);
  });

  shell.it("takes a dropped file or backup, and shows a name and a refusal as text", async () => {
    const save = JSON.stringify({ ...(await mustCall(shell.hub, "save.export")), "<b id=marked>": 1 });
    const refusal = await shell.hub.call("save.load", { save });
    assert.ok(!refusal.ok);
    const { page } = await shell.open();
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "<i id=marked>.json"));
      return transfer;
    }, save);
    await page.dispatchEvent("#map", "drop", { dataTransfer });
    await page.getByRole("heading", { name: "Load <i id=marked>.json?" }).waitFor();
    await shell.button("Load").click();
    await page.getByText(refusal.message).waitFor();
    assert.equal(await page.locator("#marked").count(), 0);

    const backup = new URL(
      "../fixtures/v1/data/rooms/default/backups/1798715250418-wave20-seed1.json",
      import.meta.url,
    );
    const dropped = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "backup.json"));
        return transfer;
      },
      await readFile(backup, "utf8"),
    );
    await page.dispatchEvent("#map", "drop", { dataTransfer: dropped });
    // A mouse that stayed on the last Load would make this half of a double click.
    await page.mouse.move(0, 0);
    await shell.button("Load").click();
    await shell.until(({ run }) => run.currentWave === 20);
  });

  shell.it("shows a lost connection, and plays on when the server is back", async () => {
    const { page, player } = await shell.open();
    await shell.server.stop();
    const lost = page.getByText("The connection is lost");
    await lost.waitFor();
    shell.server = await serve("--port", String(shell.server.port), "--seed", "99");
    await lost.waitFor({ state: "detached" });
    await eventually(() => shell.hub.status === "open");
    assert.equal((await shell.calls()).filter((call) => call === "map.terrain").length, 2);
    await player.click({ x: 830, y: 440 }, "right");
    await shell.until(({ characters, run }) => run.seed === 99 && characters[0]!.post.x > 829);
    // The browser itself reports each attempt that finds no server.
    shell.faults = shell.faults.filter((fault) => !/^WebSocket connection to .* failed/.test(fault));
  });

  shell.it("says so if the browser has no WebGL", async () => {
    const page = await shell.newPage();
    await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    await page.goto(shell.server.url);
    await page.getByText("WebGL 2, which this browser lacks").waitFor();
  });
});
