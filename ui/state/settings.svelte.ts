/** A switch that is remembered between visits. A browser that forbids storage keeps it for this visit. */
class Setting {
  private value = $state(false);

  constructor(private readonly key: string) {
    try {
      this.value = localStorage.getItem(key) === "true";
    } catch {
      // It starts off.
    }
  }

  get on(): boolean {
    return this.value;
  }

  toggle = (): void => {
    this.value = !this.value;
    try {
      localStorage.setItem(this.key, String(this.value));
    } catch {
      // It still holds until the page is closed.
    }
  };
}

export const muted = new Setting("endgate.muted");
export const guideHidden = new Setting("endgate.guideHidden");
export const routesHidden = new Setting("endgate.routesHidden");
