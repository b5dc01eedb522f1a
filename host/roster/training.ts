/** What energy buys for the roster. */
import { z } from "zod";
import { revivePrice } from "../../content/compile.ts";
import { MAIN_CHARACTER, TRACKS } from "../../content/schemas/characters.ts";
import { clamp } from "../map/geometry.ts";
import { ANY_PHASE, defineCommand, definePlan } from "../router/operation.ts";
import { isRefusal, refuse } from "../router/refusal.ts";
import { withCharacter } from "../run/run.ts";
import { characterId, findMember, findUnlocked, statsOf } from "./member.ts";

export const unlockCharacter = definePlan({
  method: "character.unlock",
  summary: "Pay for a character to join the roster.",
  params: z.strictObject({ characterId }),
  check(realm, { characterId }) {
    const member = findMember(realm, characterId);
    if (isRefusal(member)) return member;
    if (member.unlocked) return refuse("already_owned", `${member.kind.name} has already joined you.`);
    return { price: member.kind.unlockPrice ?? 0, characterId };
  },
  apply: (run, { characterId }) => withCharacter(run, characterId, { unlocked: true }),
});

export const upgradeCharacter = definePlan({
  method: "character.upgrade",
  summary: "Buy a character the next level of one track.",
  params: z.strictObject({ characterId, track: z.enum(TRACKS) }),
  check(realm, { characterId, track }) {
    const member = findUnlocked(realm, characterId);
    if (isRefusal(member)) return member;
    const { name, prices } = realm.content.characters.tracks[track];
    const level = member.levels[track] ?? 0;
    const price = prices[level];
    if (price === undefined) return refuse("max_level", `${name} is at its highest level.`);
    return { price, characterId, levels: { ...member.levels, [track]: level + 1 } };
  },
  apply: (run, { characterId, levels }) => withCharacter(run, characterId, { levels }),
});

/** The debt may reach the price and no further; the rest is waived. */
export function priceOnCredit(energy: number, price: number): number {
  return clamp(energy + price, 0, price);
}

export const reviveCharacter = defineCommand({
  method: "character.revive",
  summary: "Pay to raise a downed character. In planning the main character is raised even on credit.",
  params: z.strictObject({ characterId }),
  phases: ANY_PHASE,
  undoable: true,
  check(session, { characterId }) {
    const { realm, run, combat } = session;
    const member = findUnlocked(realm, characterId);
    if (isRefusal(member)) return member;
    if (!session.isDowned(member)) return refuse("not_downed", `${member.kind.name} is not down.`);
    const price = revivePrice(realm.content, member.kind, member.levels);
    const onCredit = characterId === MAIN_CHARACTER && !combat;
    return { price: onCredit ? priceOnCredit(run.energy, price) : price, onCredit, member };
  },
  apply(session, { member }) {
    const { combat, realm, run } = session;
    combat?.revive(member.id, statsOf(realm, member).maxHp);
    // In combat it rises where it fell, and stays there.
    const { x, y } = combat?.hero(member.id) ?? member.post;
    session.run = withCharacter(run, member.id, { downed: false, ...(combat && { post: { x, y } }) });
  },
});
