export const MILESTONES = {
  moved_hero: "Move a hero",
  built_wall: "Build a wall",
  built_tower: "Build a tower",
  cleared_wave: "Clear a wave",
  bought_zone: "Buy a zone",
  laid_trap: "Lay a trap",
  used_power: "Use a hero's power",
} as const;

export type Milestone = keyof typeof MILESTONES;

export function withMilestone(
  reached: readonly Milestone[],
  milestone: Milestone | undefined,
): readonly Milestone[] {
  return !milestone || reached.includes(milestone) ? reached : [...reached, milestone];
}
