/** The one check that commands, previews, offered actions and the guide all go through. */
import { cellsOf } from "../common/geometry.ts";
import { isRefusal, type Refusal, refuse } from "../common/result.ts";
import type { Session } from "../session/session.ts";
import type { Command, Declined, Offer, Operation } from "./define.ts";
import type { Action, Receipt } from "./receipt-types.ts";

export function phaseRefusal(session: Session, { phases }: Pick<Operation, "phases">): Refusal | null {
  if (phases.includes(session.phase)) return null;
  const when = session.phase === "combat" ? "between waves" : "during a wave";
  return refuse("wrong_phase", `That can only be done ${when}.`);
}

/** An opened replay gives its own orders; whoever watches may only change how it is played back. */
export function replayRefusal(
  session: Session,
  command: Pick<Command, "isPlaybackControl"> | undefined,
): Refusal | null {
  if (!session.playback || !command || command.isPlaybackControl) return null;
  return refuse("watching_replay", "This is a replay. Take over from here to give orders.");
}

/** The command's own check, and then the funds. */
export function checkCommand<Params>(
  session: Session,
  command: Command<string, Params>,
  params: Params,
): Offer | Declined {
  const offer = command.check(session, params);
  if (isRefusal(offer)) return offer;
  const { energy } = session.run;
  if (offer.price <= 0 || offer.price <= energy || offer.onCredit) return offer;
  return {
    ...refuse("insufficient_energy", `That costs ${offer.price} energy, and you have ${energy}.`),
    offer,
  };
}

export function actionFor<Params extends Record<string, unknown>>(
  session: Session,
  command: Command<string, Params>,
  params: NoInfer<Params>,
  label: string,
): Action {
  const verdict = checkCommand(session, command, params);
  const refusal =
    replayRefusal(session, command) ??
    phaseRefusal(session, command) ??
    (isRefusal(verdict) ? verdict : null);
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
