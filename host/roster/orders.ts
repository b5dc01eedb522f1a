import { z } from "zod";
import { isOpenGround } from "../map/battlefield.ts";
import { contains, MAP } from "../map/geometry.ts";
import { ANY_PHASE, defineCommand } from "../router/operation.ts";
import { isRefusal, type Refusal, refuse } from "../router/refusal.ts";
import { withCharacter } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { characterId, findUnlocked, type Member } from "./member.ts";

export const moveCharacter = defineCommand({
  method: "character.move_to",
  summary: "Send a character to any point that it can walk to, through gates. That point becomes its post.",
  params: z.strictObject({ characterId, x: z.number(), y: z.number() }),
  phases: ANY_PHASE,
  milestone: "moved_hero",
  check(session, { characterId, x, y }) {
    const member = findStanding(session, characterId);
    if (isRefusal(member)) return member;
    const post = { x, y };
    if (!contains(MAP, post)) return refuse("out_of_bounds", "That is off the map.");

    const { core, combat, walks, realm } = session;
    const walk = combat
      ? core.checkWalk(combat.hero(member.id), post)
      : walks.stagedCore(realm).checkWalk(member.post, post);
    if (walk === "unreachable")
      return refuse("unreachable", `${member.kind.name} has no way there. Walls need a gate.`);
    if (walk === "ok") return { price: 0, characterId, post };
    return isOpenGround(realm.map, post)
      ? refuse("occupied", "Something is built there.")
      : refuse("blocked_terrain", "Nobody can stand on rock, in deep water or in thick forest.");
  },
  apply(session, { characterId, post }) {
    const run = withCharacter(session.run, characterId, { post });
    if (session.combat) session.combat.order(characterId, post);
    else session.walks.order(session.realm, run.roster, characterId, post);
    session.run = run;
  },
});

export const useSpecial = defineCommand({
  method: "character.special",
  summary: "Fire a character's special now, without waiting for it to be worthwhile.",
  params: z.strictObject({ characterId }),
  phases: ["combat"],
  check(session, { characterId }) {
    const member = findStanding(session, characterId);
    if (isRefusal(member)) return member;
    const { name } = member.kind.special;
    const readiness = session.combat?.specialReadiness(characterId);
    if (readiness === "cooling") return refuse("cooling_down", `${name} is not ready yet.`);
    if (readiness === "no_target") return refuse("no_target", `No goblin is within reach of ${name}.`);
    return { price: 0, characterId };
  },
  apply: (session, { characterId }) => session.combat?.useSpecial(characterId),
});

function findStanding(session: Session, id: string): Member | Refusal {
  const member = findUnlocked(session.realm, id);
  if (isRefusal(member) || !session.isDowned(member)) return member;
  return refuse("character_downed", `${member.kind.name} is down, and must be revived first.`);
}
