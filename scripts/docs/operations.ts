/** The operation reference, as Markdown, from the operations' own definitions. */
import { z } from "zod";
import { LIMITS } from "../../host/common/limits.ts";
import { REASONS } from "../../host/common/result.ts";
import { SERVER_OPERATIONS, type ServerOperation } from "../../server/room/operations.ts";
import { generatedPage, table } from "./markdown.ts";

export const OPERATIONS_PAGE = new URL("../../docs/operations.md", import.meta.url);

type Schema = z.core.JSONSchema.JSONSchema;

const LIMIT_MEANINGS: Record<keyof typeof LIMITS, string> = {
  seed: "The largest seed.",
  liveEnemies: "The largest `maxLiveEnemies`.",
  waveSize: "Bodies in a wave or drill.",
  spawnRate: "Bodies that enter in a tick.",
  chainPoints: "Points in a wall chain.",
  wallCells: "Wall cells in a village, and steps along one chain.",
  towers: "Towers in a village.",
  traps: "Traps in a village, and steps along one chain of them.",
  undoSteps: "Steps that can be undone; older ones are forgotten.",
  saveCharacters: "Characters in a save that is given as text.",
  recordCharacters: "Characters of JSON in a run's replay; past it the earliest waves are forgotten.",
  replayCharacters: "Characters in a replay that is given as text.",
  jsonValues: "Values, at any depth, in the text of a save or a replay.",
  jsonKeys: "Keys of one object in such a text.",
  jsonDepth: "Levels of nesting in such a text.",
};

const INTRODUCTION = `Every query and command of the game, as \`game.call(method, params)\` and the hub take them. Params are named, and an
unknown one is refused. An operation works in both phases unless it says otherwise. A query or a refusal changes nothing.

A command answers with a receipt: the \`price\` charged (below zero for a refund) and, where they apply, the \`cells\` built
on or cleared, a \`footprint\`, a \`rangeMeters\` and a \`buildingId\`. \`plan.preview\` gives the same fields beside \`ok\`, or a
\`reason\` and a \`message\`. [The library](library.md) describes the snapshot, and [the rules](rules.md) the game.

On a server, each operation needs a role. From least to most, the roles are spectator, player, owner and server's owner.
A client with a lower one is refused with \`forbidden\`.`;

/** For the operations whose role depends on the call. */
const ROLE_NOTES: Record<string, string> = {
  "plan.preview": "that of the command",
  "wave.routes": "spectator, or player with a `plan`",
  "wave.start_next": "player, or owner for a drill",
};

const entriesOf = (kind: ServerOperation["kind"]): string[] =>
  [...SERVER_OPERATIONS.values()].filter((operation) => operation.kind === kind).map(entry);

export function operationsPage(): Promise<string> {
  const blocks = [
    INTRODUCTION,
    "## Queries",
    ...entriesOf("query"),
    "## Commands",
    ...entriesOf("command"),
    "## The hub's own operations",
    "Only [the hub](hub.md) takes these, and not the library.",
    ...entriesOf("hub"),
    "## Reasons for a refusal",
    table(
      ["reason", "meaning"],
      Object.entries(REASONS).map(([reason, meaning]) => [`\`${reason}\``, meaning]),
    ),
    "## Limits",
    "The package exports these as `LIMITS`.",
    table(
      ["name", "value", "meaning"],
      Object.entries(LIMITS).map(([name, value]) => [
        `\`${name}\``,
        figure(value),
        LIMIT_MEANINGS[name as keyof typeof LIMITS],
      ]),
    ),
  ];
  return generatedPage(OPERATIONS_PAGE, "Operations", "the definitions in host/ and server/room/", blocks);
}

function entry(operation: ServerOperation): string {
  const { properties = {}, required = [] } = z.toJSONSchema(operation.params, { io: "input" });
  const rows = Object.entries(properties as Record<string, Schema>).map(([name, schema]) => [
    `\`${name}\`${required.includes(name) ? "" : " (optional)"}`,
    valueInWords(schema),
    schema.description ?? "",
  ]);
  const role = ROLE_NOTES[operation.method] ?? operation.role.replace("serverOwner", "server's owner");
  const sentences = [
    operation.summary,
    operation.phases?.length === 1 && `In ${operation.phases[0]} only.`,
    operation.undoable && "`plan.undo` takes it back.",
    operation.answersLater && "It cannot be part of a batch, and later calls may be answered first.",
    `Role: ${role}.`,
  ];
  const params = rows.length > 0 ? table(["param", "value", "notes"], rows) : "No params.";
  return `### \`${operation.method}\`\n\n${sentences.filter(Boolean).join(" ")}\n\n${params}`;
}

function valueInWords({ type, enum: choices, minimum, maximum, minItems, maxItems, items }: Schema): string {
  if (choices) return choices.map((choice) => `\`${choice}\``).join(", ");
  if (type === "array") {
    return `${minItems} to ${figure(maxItems)} of \`{ ${Object.keys((items as Schema).properties ?? {}).join(", ")} }\``;
  }
  if (type !== "integer") return type === "string" ? "text" : String(type ?? "any");
  return maximum === Number.MAX_SAFE_INTEGER
    ? "whole number"
    : `whole number, ${minimum} to ${figure(maximum)}`;
}

function figure(value = 0): string {
  return value.toLocaleString("en");
}
