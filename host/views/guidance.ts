/** What a first-time player should do next: the first piece of advice that the rules would accept. */
import { checkCommand } from "../commands/check-command.ts";
import { memoFor } from "../common/memo.ts";
import { isRefusal } from "../common/result.ts";
import { CENTER } from "../map/dimensions.ts";
import type { GameState } from "../session/game-state.ts";
import type { Advice, PlayerView } from "./guide-advice.ts";
import { combatAdvice } from "./guide-combat.ts";
import { planningAdvice } from "./guide-planning.ts";
import { GUIDE_STEPS, type GuideStep } from "./guide-steps.ts";
import type { GuidanceView } from "./snapshot-types.ts";

/** The same object for as long as the advice is the same. */
export function guidanceView(game: GameState, seen: PlayerView): GuidanceView {
  const { content, run, battle } = game;
  const keep = memoFor(game);
  if (run.currentWave > content.guide.towersByWave.length)
    return keep("guidance", [run], () => viewOf(game, "done"));
  if (battle) {
    const advice = firstAccepted(game, combatAdvice(game, seen));
    const inputs = [run, advice?.step, advice?.focus.x, advice?.focus.y];
    return keep("combat guidance", inputs, () => viewOf(game, advice?.step ?? "fight", advice));
  }
  return keep("guidance", [run], () => {
    const advice = firstAccepted(game, planningAdvice(game, seen));
    if (!advice) throw new Error("A wave can always be started in planning.");
    return viewOf(game, advice.step, advice);
  });
}

function firstAccepted(game: GameState, candidates: Iterable<Advice>): Advice | undefined {
  for (const advice of candidates) {
    if (!isRefusal(checkCommand(game, advice.command, advice.params))) return advice;
  }
  return undefined;
}

function viewOf({ run }: GameState, step: GuideStep, advice?: Advice): GuidanceView {
  const { title, text } = advice?.lesson ?? GUIDE_STEPS[step];
  return {
    step,
    title,
    text,
    mapMode: GUIDE_STEPS[step].mapMode,
    commandId: advice?.command.method ?? null,
    params: advice?.params ?? null,
    focus: advice?.focus ?? CENTER,
    milestones: [...run.milestones],
  };
}
