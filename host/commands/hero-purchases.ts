/** What energy buys for the roster. */
import { z } from "zod";
import { revivePrice } from "../../content/compile.ts";
import { MAIN_HERO, TRACKS } from "../../content/schemas/characters.ts";
import { isRefusal, refuse } from "../common/result.ts";
import { findHero, findUnlockedHero, heroIdSchema, heroStats } from "../rules/hero-lookup.ts";
import { priceOnCredit } from "../rules/prices.ts";
import { withHero } from "../state/run.ts";
import { ANY_PHASE, defineCommand, definePlanningCommand } from "./define-operation.ts";

export const unlockHero = definePlanningCommand({
  method: "character.unlock",
  summary: "Pay for a character to join the roster.",
  params: z.strictObject({ characterId: heroIdSchema }),
  check(context, { characterId }) {
    const hero = findHero(context, characterId);
    if (isRefusal(hero)) return hero;
    if (hero.unlocked) return refuse("already_owned", `${hero.kind.name} has already joined you.`);
    return { price: hero.kind.unlockPrice ?? 0, characterId };
  },
  apply: (run, { characterId }) => withHero(run, characterId, { unlocked: true }),
});

export const upgradeHero = definePlanningCommand({
  method: "character.upgrade",
  summary: "Buy a character the next level of one track.",
  params: z.strictObject({ characterId: heroIdSchema, track: z.enum(TRACKS) }),
  check(context, { characterId, track }) {
    const hero = findUnlockedHero(context, characterId);
    if (isRefusal(hero)) return hero;
    const { name, prices } = context.content.characters.tracks[track];
    const level = hero.levels[track] ?? 0;
    const price = prices[level];
    if (price === undefined) return refuse("max_level", `${name} is at its highest level.`);
    return { price, characterId, levels: { ...hero.levels, [track]: level + 1 } };
  },
  apply: (run, { characterId, levels }) => withHero(run, characterId, { levels }),
});

export const reviveHero = defineCommand({
  method: "character.revive",
  summary: "Pay to raise a downed character. In planning the main character is raised even on credit.",
  params: z.strictObject({ characterId: heroIdSchema }),
  phases: ANY_PHASE,
  undoable: true,
  check(game, { characterId }) {
    const { run, battle } = game;
    const hero = findUnlockedHero(game, characterId);
    if (isRefusal(hero)) return hero;
    if (!game.isDowned(hero)) return refuse("not_downed", `${hero.kind.name} is not down.`);
    const price = revivePrice(game.content, hero.kind, hero.levels);
    const onCredit = characterId === MAIN_HERO && !battle;
    return { price: onCredit ? priceOnCredit(run.energy, price) : price, onCredit, hero };
  },
  apply(session, { hero }) {
    const { battle, context, run } = session;
    battle?.revive(hero.id, heroStats(context, hero).maxHp);
    // In combat it rises where it fell, and stays there.
    const { x, y } = battle?.hero(hero.id) ?? hero.post;
    session.run = withHero(run, hero.id, { downed: false, ...(battle && { post: { x, y } }) });
  },
});
