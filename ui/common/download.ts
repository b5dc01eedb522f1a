/** Hands the player a JSON file. */
export function download(name: string, data: unknown): void {
  downloadText(name, JSON.stringify(data), "application/json");
}

export function downloadText(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
