/** The scouting level from which each is known. */
export const SCOUTING_LEVEL_FOR = { arcs: 1, templates: 2, plan: 3 };
