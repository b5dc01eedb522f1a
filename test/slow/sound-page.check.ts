import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mustCall } from "../../scripts/screenshot/village.ts";
import { BLANK_MAP } from "../ui/gpu-probe.ts";
import { DESKTOP, eventually, Shell } from "../ui/shell.ts";

const SPEAKER_PROBE = readFileSync(new URL("../ui/audio/speaker-probe.page.js", import.meta.url), "utf8");
/** Tests are silent by default. Volumes that are no numbers give way to those of a new player. */
const DAMAGED_VOLUMES = `if (!sessionStorage.visited) {
  sessionStorage.visited = true;
  localStorage["endgate.musicVolume"] = localStorage["endgate.effectsVolume"] = "damaged";
}`;

describe("the sound in the page", () => {
  const shell = new Shell();
  const speakersAre = (state: string) =>
    eventually(async () => (await shell.page.evaluate("speakers()")) === state, state);

  shell.it("starts at a gesture, rests while hidden or muted, and remembers its volumes", async () => {
    const { page, player } = await shell.open(DESKTOP, `${BLANK_MAP}; ${SPEAKER_PROBE} ${DAMAGED_VOLUMES}`);
    const isLoaded = () =>
      page.evaluate(
        `performance.getEntriesByType("resource").some(({ name }) => name.includes("live-audio"))`,
      );
    await page.waitForLoadState("networkidle");
    assert.equal(await isLoaded(), false);
    await player.click({ x: 820, y: 470 });
    await speakersAre("sounding");
    assert.equal(await isLoaded(), true);

    for (const [hidden, state] of [
      [true, "suspended"],
      [false, "sounding"],
    ] as const) {
      await page.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"))`);
      await speakersAre(state);
    }
    await shell.button("Mute").click();
    await speakersAre("suspended");

    for (const name of ["Menu", "Settings"]) await shell.button(name).click();
    const music = page.getByRole("slider", { name: "Music" });
    assert.equal(await music.inputValue(), "70");
    await music.press("Home");
    await speakersAre("silent");
    await mustCall(shell.hub, "wave.start_next", { waveSize: 1000 });
    await speakersAre("sounding");

    await player.open(shell.server.url);
    for (const name of ["Menu", "Settings"]) await shell.button(name).click();
    assert.equal(await music.inputValue(), "0");
  });
});
