import { readFileSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";

/** Changes one line of a room's file, with a sound checksum. Returns the file's new text. */
export function rewriteRecord(path: string, change: (data) => object, lineIndex = 0): string {
  const lines = readFileSync(path, "utf8").split("\n");
  const json = JSON.stringify(change(JSON.parse(lines[lineIndex]).data));
  const text = lines.with(lineIndex, `{"crc":${crc32(json)},"data":${json}}`).join("\n");
  writeFileSync(path, text);
  return text;
}
