import { browserStore } from "../common/browser-storage.ts";

/** A switch that is remembered between visits. A browser that forbids storage keeps it for this visit. */
class Setting {
  on: boolean;

  constructor(private readonly name: string) {
    this.on = $state(browserStore.get(name) === "true");
  }

  toggle = (): void => {
    this.on = !this.on;
    browserStore.set(this.name, String(this.on));
  };
}

/** A volume from 0 to 100, remembered as a switch is. */
export class VolumeSetting {
  percent: number;

  constructor(
    private readonly name: string,
    initial: number,
  ) {
    const stored = Number.parseFloat(browserStore.get(name) ?? "");
    this.percent = $state(stored >= 0 && stored <= 100 ? stored : initial);
  }

  set(percent: number): void {
    this.percent = percent;
    browserStore.set(this.name, String(percent));
  }
}

export const muted = new Setting("muted");
export const musicVolume = new VolumeSetting("musicVolume", 70);
export const effectsVolume = new VolumeSetting("effectsVolume", 80);
export const guideHidden = new Setting("guideHidden");
export const routesHidden = new Setting("routesHidden");
