import { type Command, InvalidArgumentError } from "commander";
import { LIMITS } from "../../host/common/limits.ts";
import { formatCount } from "../../host/tools/format.ts";
import type { LoadTestOptions, LoadTestReport } from "../tools/loadtest/loadtest.ts";
import { UserError } from "../common/user-error.ts";
import { type Parser, wholeNumber } from "./option-parsers.ts";
import { examples, jsonOption } from "./options.ts";
import { printJson, withProgress } from "./output.ts";

const link: Parser<string> = (text) => {
  const url = URL.parse(text);
  if (url && /^(http|ws)s?:$/.test(url.protocol)) return url.href;
  throw new InvalidArgumentError("Expected the link that the server printed, with its key.");
};

function describe(report: LoadTestReport): string {
  const { replyMs: reply, realTimeShare: pace, framesPerSecond: frames, bytesPerSecond: bytes } = report;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const kilobytes = (count: number): string => `${formatCount(Math.round(count / 1000))} kB/s`;
  return [
    `Rooms      ${report.rooms}, with ${formatCount(report.liveBodies)} live bodies each on average`,
    `Clients    ${report.clients} playing and ${report.spectators} watching, for ${report.seconds} s`,
    `Real time  ${percent(pace.mean)}; the slowest room ${percent(pace.min)}`,
    `Commands   ${formatCount(report.commands)} accepted, ${formatCount(report.failures)} failed`,
    `Replies    ${reply ? `p50 ${reply.p50} ms, p99 ${reply.p99} ms, max ${reply.max} ms` : "none"}`,
    `Frames     ${frames.mean} a second; the slowest client ${frames.min}`,
    `Bytes      ${kilobytes(bytes.client)} a client, ${kilobytes(bytes.total)} in all`,
  ].join("\n");
}

type Options = Omit<LoadTestOptions, "clients"> & { url: string; clients?: number; json?: boolean };

async function run({ url, json, ...options }: Options): Promise<void> {
  const { clients = Math.max(4, options.rooms) } = options;
  if (clients < options.rooms)
    throw new UserError("Every room needs a player, so --clients must be at least --rooms.");
  const { runLoadTest } = await import("../tools/loadtest/loadtest.ts");
  const report = await withProgress("Playing", (onProgress) =>
    runLoadTest(url, { ...options, clients }, onProgress),
  );
  if (json) printJson(report);
  else console.log(describe(report));
  if (report.failures > 0) process.exitCode = 1;
}

export function addLoadtestCommand(program: Command): void {
  program
    .command("loadtest")
    .description("play on a server, in temporary rooms, and measure its replies")
    .requiredOption("--url <link>", "the link that the server printed, with its key", link)
    .option("--clients <n>", "players in all (default: 4, or one a room)", wholeNumber(1, 10_000))
    .option("--spectators <n>", "spectators in all", wholeNumber(0, 10_000), 0)
    .option("--rooms <n>", "the rooms that they share", wholeNumber(1, 10_000), 1)
    .option("--bodies <n>", "the size of each room's drill", wholeNumber(1, LIMITS.waveSize), 1000)
    .option("--seconds <n>", "how long to measure", wholeNumber(1, 86_400), 10)
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples({
        "A crowd round one large wave": "loadtest --url LINK --spectators 100 --bodies 10000",
        "Many games at once": "loadtest --url LINK --rooms 20 --seconds 30",
      }),
    )
    .action(run);
}
