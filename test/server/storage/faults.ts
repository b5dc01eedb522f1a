import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { mock } from "node:test";

/** Runs `body` while a function of `fs` fails with this code, on each call that `when` picks. */
export async function withFault(name: string, code: string, when: (path: string) => boolean, body) {
  const real = fs[name];
  const fake = mock.method(fs, name, (path, ...rest) => {
    if (when(String(path))) throw Object.assign(new Error(code), { code, syscall: name, path });
    return real(path, ...rest);
  });
  syncBuiltinESMExports();
  try {
    return await body();
  } finally {
    fake.mock.restore();
    syncBuiltinESMExports();
  }
}
