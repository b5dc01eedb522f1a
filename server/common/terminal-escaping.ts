/** Keeps text from files, file names and peers from steering the terminal that shows it. */
import { format } from "node:util";

/** Control characters but tab and line feed, the marks that reorder text, and Unicode's own line breaks. */
const UNSAFE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Writes those characters as JSON would escape them, so JSON stays valid and means the same. */
export function escapeForTerminal(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** From now on, all that this process prints through `console` is escaped, and so is the error that ends it. */
export function escapeConsoleOutput(): void {
  for (const method of ["log", "info", "warn", "error"] as const) {
    const print = console[method];
    console[method] = (...values: unknown[]) => print(escapeForTerminal(format(...values)));
  }
  process.on("uncaughtException", (error) => {
    console.error(error);
    process.exit(1);
  });
}
