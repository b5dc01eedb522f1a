// The name that others see. A browser that forbids storage keeps it until the page is closed.
const KEY = "endgate.name";

export function rememberedName(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberName(name: string): void {
  try {
    localStorage.setItem(KEY, name);
  } catch {
    // The connection still carries it.
  }
}
