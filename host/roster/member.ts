import { type CharacterStats, compileCharacter } from "../../content/compile.ts";
import { quote } from "../../content/expectation.ts";
import { byId } from "../../content/files.ts";
import type { CharacterKind } from "../../content/schemas/characters.ts";
import { identifier } from "../router/params.ts";
import { isRefusal, type Refusal, refuse } from "../router/refusal.ts";
import type { Character, Realm } from "../run/run.ts";

/** A character with what the content says of it. */
export interface Member extends Character {
  kind: CharacterKind;
}

export const characterId = identifier.describe("From `characters`.");

export function statsOf({ content }: Realm, { id, levels }: Character): CharacterStats {
  return compileCharacter(content, byId(content.characters.roster, id), levels);
}

export function findMember({ content, run }: Realm, id: string): Member | Refusal {
  const character = run.roster.find((it) => it.id === id);
  if (!character) return refuse("unknown_id", `There is no character ${quote(id)}.`);
  return { ...character, kind: byId(content.characters.roster, id) };
}

export function findUnlocked(realm: Realm, id: string): Member | Refusal {
  const member = findMember(realm, id);
  if (isRefusal(member) || member.unlocked) return member;
  return refuse("character_locked", `${member.kind.name} has not joined you yet.`);
}
