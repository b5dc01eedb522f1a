import { createRequire } from "node:module";
import { UserError } from "../../common/user-error.ts";

const require = createRequire(import.meta.url);

function isInstalled(name: string): boolean {
  try {
    require.resolve(name);
    return true;
  } catch {
    return false;
  }
}

/** BullMQ and ioredis are optional peers, so that a plain install has no Redis client. */
export function checkRedisPackages(): void {
  const peers = Object.entries<string>(require("endgate/package.json").peerDependencies);
  if (peers.every(([name]) => isInstalled(name))) return;
  const packages = peers.map(([name, range]) => `${name}@${/\d+/.exec(range)}`).join(" ");
  throw new UserError(
    `--redis needs BullMQ and ioredis. Run "npm install ${packages}" where you installed Endgate, with --global if you used that.`,
  );
}
