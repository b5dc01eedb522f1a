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

export const muted = new Setting("muted");
export const guideHidden = new Setting("guideHidden");
export const routesHidden = new Setting("routesHidden");
