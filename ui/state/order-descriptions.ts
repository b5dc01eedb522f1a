import type { GivenOrder, Method, Snapshot } from "../../server/protocol/index.ts";

/** `#` stands for the hero's name. */
const DESCRIPTIONS: Partial<Record<Method, string>> = {
  "run.start": "began a new run",
  "run.set_speed": "set the speed",
  "map.regenerate": "made a new map",
  "replay.seek": "wound the replay",
  "save.load": "loaded a run",
  "plan.undo": "took a step back",
  "plan.redo": "took a step again",
  "wave.start_next": "sounded the horn",
  "wave.abandon_drill": "abandoned the drill",
  "scouting.upgrade": "sent out scouts",
  "village.zone.purchase": "bought land",
  "village.upgrade.purchase": "improved the village",
  "relic.choose": "took a relic",
  "building.place": "put up a building",
  "building.relocate": "moved a building",
  "building.rotate": "turned a building",
  "building.upgrade": "bought an upgrade",
  "building.repair": "made a repair",
  "building.repair_all": "repaired everything",
  "building.salvage": "salvaged a structure",
  "building.wall_chain.place": "built a wall",
  "building.wall_gate.toggle": "changed a gate",
  "building.wall_tower.place": "built a tower",
  "building.wall_run.upgrade": "strengthened a wall",
  "building.wall_run.demolish": "pulled down a wall",
  "building.trap.place": "laid a trap",
  "building.trap_chain.place": "laid traps",
  "building.trap_patch.salvage": "took up traps",
  "character.move_to": "sent #",
  "character.special": "used #’s special",
  "character.power": "used #’s power",
  "character.unlock": "recruited #",
  "character.upgrade": "trained #",
  "character.revive": "revived #",
};

/** What follows a person's name, such as "built a tower". */
export function describeOrder({ method, characterId }: GivenOrder, { characters }: Snapshot): string {
  const hero = characters.find((it) => it.characterId === characterId)?.name ?? "a hero";
  return (DESCRIPTIONS[method as Method] ?? "gave an order").replace("#", () => hero);
}
