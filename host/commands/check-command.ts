/** The one check that commands, previews, offered actions and the guide all go through. */
import { entryAt } from "../../content/lookup.ts";
import { pathText, quote, validate } from "../../content/validation.ts";
import { cellsOf } from "../common/geometry.ts";
import { isRefusal, type Refusal, refuse, type Result } from "../common/result.ts";
import type { GameState } from "../session/game-state.ts";
import type { Command, RefusedOffer, Offer, Operation, Role } from "./define-operation.ts";
import type { Action, Receipt } from "./receipt-types.ts";

export interface Request {
  method: unknown;
  params?: unknown;
}

export function phaseRefusal(game: GameState, { phases }: Pick<Operation, "phases">): Refusal | null {
  if (phases.includes(game.phase)) return null;
  const when = game.phase === "combat" ? "between waves" : "during a wave";
  return refuse("wrong_phase", `That can only be done ${when}.`);
}

/** An opened replay gives its own orders; whoever watches may only change how it is played back. */
export function replayRefusal(
  game: GameState,
  command: Pick<Command, "isPlaybackControl"> | undefined,
): Refusal | null {
  if (!game.playback || !command || command.isPlaybackControl) return null;
  return refuse("watching_replay", "This is a replay. Take over from here to give orders.");
}

/** The command's own check, and then the funds. */
export function checkCommand<Params>(
  game: GameState,
  command: Command<string, Params>,
  params: Params,
): Offer | RefusedOffer {
  const offer = command.check(game, params);
  if (isRefusal(offer)) return offer;
  const { energy } = game.run;
  if (offer.price <= 0 || offer.price <= energy || offer.onCredit) return offer;
  return {
    ...refuse("insufficient_energy", `That costs ${offer.price} energy, and you have ${energy}.`),
    offer,
  };
}

export function offeredAction<Params extends Record<string, unknown>>(
  game: GameState,
  command: Command<string, Params>,
  params: NoInfer<Params>,
  label: string,
): Action {
  const verdict = checkCommand(game, command, params);
  const refusal =
    replayRefusal(game, command) ?? phaseRefusal(game, command) ?? (isRefusal(verdict) ? verdict : null);
  return {
    method: command.method,
    params,
    label,
    price: (isRefusal(verdict) ? verdict.offer : verdict)?.price ?? null,
    available: !refusal,
    reason: refusal?.reason ?? null,
    message: refusal?.message ?? null,
  };
}

export function receiptOf({ price, footprint, rangeMeters, buildingId, ...offer }: Offer): Receipt {
  const cells = offer.cells ?? (footprint && buildingId ? cellsOf(footprint) : undefined);
  return {
    price,
    ...(cells && { cells: cells.map(({ x, y }) => ({ x, y })) }),
    ...(footprint && { footprint: { ...footprint } }),
    ...(rangeMeters && { rangeMeters }),
    ...(buildingId && { buildingId }),
  };
}

export function noReplayRefusal(): Refusal {
  return refuse("no_replay", "This game is being played, not replayed.");
}

export function findOperation<Known extends Operation>(
  operations: readonly Known[],
  method: unknown,
): Known | undefined {
  return operations.find((known) => known.method === method);
}

export function parseRequest<Known extends Operation>(
  game: GameState,
  operations: readonly Known[],
  { method, params }: Request,
): Result<{ operation: Known; params: unknown }> {
  if (typeof method !== "string") return refuse("unknown_method", "A method's name must be text.");
  const operation = findOperation(operations, method);
  if (!operation) return refuse("unknown_method", `${quote(method)} is not a method that can be used here.`);

  const parsed = parseParams(operation, params);
  if (!parsed.ok) return parsed;
  return phaseRefusal(game, operation) ?? { ok: true, value: { operation, params: parsed.value } };
}

export function parseParams(
  operation: Pick<Operation, "method" | "params">,
  params: unknown,
): Result<unknown> {
  const parsed = validate(operation.params, params ?? {});
  if (parsed.ok) return parsed;
  const { path, expected } = entryAt(parsed.faults, 0);
  return refuse("invalid_params", `Bad ${pathText(path) || "params"} for ${operation.method}: ${expected}.`);
}

/** The least role for this call, whose params need not be checked. Anyone may call a method that does not exist. */
export function requiredRoleOf<Least extends string>(
  operation: (Pick<Operation, "roleFor"> & { role: Least }) | undefined,
  params: unknown,
  run: { drill: boolean },
): Least | Role {
  return operation?.roleFor?.(Object(params), run) ?? operation?.role ?? "spectator";
}
