/** What a browser keeps for this origin, port and all. One that forbids storage keeps nothing. */
class Store {
  constructor(private readonly storage: () => Storage) {}

  get(name: string): string | null {
    try {
      return this.storage().getItem(`endgate.${name}`);
    } catch {
      return null;
    }
  }

  /** Null if it is missing or is not JSON. */
  getJson(name: string): unknown {
    try {
      return JSON.parse(this.get(name) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null removes it. Tells whether the browser has done so. */
  set(name: string, value: string | null): boolean {
    try {
      if (value === null) this.storage().removeItem(`endgate.${name}`);
      else this.storage().setItem(`endgate.${name}`, value);
      return true;
    } catch {
      return false;
    }
  }
}

export const browserStore = new Store(() => localStorage);
export const tabStore = new Store(() => sessionStorage);
