import type { GuidanceView } from "./snapshot-types.ts";

export const GUIDE_STEPS = {
  move_hero: {
    title: "Post your hero",
    text: "Goblins are coming for the Endgate. Send your hero to stand beside it: heroes fight by themselves.",
    mapMode: "assign",
  },
  build_wall: {
    title: "Wall the Endgate in",
    text: "Drag a wall round the Endgate. Goblins must go round a wall or break it, and that takes time.",
    mapMode: "wall",
  },
  close_wall: {
    title: "Close the gap",
    text: "Goblins walk straight through a gap. Drag a wall across it.",
    mapMode: "wall",
  },
  build_tower: {
    title: "Raise a tower",
    text: "Walls only delay; towers kill. Put a few on your wall, where they are safe while it stands.",
    mapMode: "tower",
  },
  build_gate: {
    title: "Add a gate",
    text: "Heroes walk through gates, but goblins must break them like any wall.",
    mapMode: "gate",
  },
  send_hero_out: {
    title: "Send your hero out",
    text: "A sword does not reach over a wall. Post your hero just outside it, on the side that the goblins come from.",
    mapMode: "assign",
  },
  shelter_hero: {
    title: "Bring your hero in",
    text: "Your hero cannot hold out there. Behind the wall a hero is safe, and meets whatever breaks through.",
    mapMode: "assign",
  },
  upgrade_wall: {
    title: "Strengthen the wall",
    text: "Select a cell of wall, and upgrade the whole wall at once.",
    mapMode: "select",
  },
  lay_traps: {
    title: "Lay traps",
    text: "Drag traps across the horde's way. They are armed again for every wave, free.",
    mapMode: "trap",
  },
  use_power: {
    title: "Use your hero's power",
    text: "A power never fires by itself. Aim it just outside your wall, where your towers and traps can do the rest.",
    mapMode: "power",
  },
  buy_zone: {
    title: "Buy land",
    text: "New land brings room to build, and some pays energy. A zone that goblins overrun is looted: it pays nothing, and costs you part of the reward.",
    mapMode: "zone_buy",
  },
  repair: {
    title: "Repair the damage",
    text: "Damage stays from one wave to the next until you repair it. Repair one structure at a time, or all at once.",
    mapMode: "select",
  },
  revive: {
    title: "Revive your hero",
    text: "While your main hero is down, the horde hits the Endgate harder. You can always afford this.",
    mapMode: "select",
  },
  abandon_drill: {
    title: "Leave the drill",
    text: "A drill costs you nothing. Abandon it, and its losses are undone. What you have built since stays.",
    mapMode: "select",
  },
  start_wave: {
    title: "Sound the horn",
    text: "The horde waits until you are ready. Clear the wave to earn energy.",
    mapMode: "select",
  },
  choose_relic: {
    title: "Choose a relic",
    text: "Take one of the relics on offer. It changes a rule for the rest of the run, so build to suit it.",
    mapMode: "select",
  },
  face_tide: {
    title: "Face the Tide",
    text: "It stands on the field whole when the horn sounds. Let fire thin the runts, and then send your hero against its boss.",
    mapMode: "select",
  },
  meet_boss: {
    title: "Meet the boss",
    text: "A Tide does not break while its boss lives. Its horde has thinned, so send your hero in.",
    mapMode: "assign",
  },
  retry_wave: {
    title: "Try again",
    text: "Your village stands as it did, and the same wave will come. See in the report where it broke through, and build there.",
    mapMode: "select",
  },
  fight: {
    title: "Hold the Endgate",
    text: "Your heroes and towers fight by themselves. Send a hero wherever the wall is hardest pressed.",
    mapMode: "select",
  },
  done: {
    title: "The village is yours",
    text: "The waves grow fast from here. Wall your border so that your land keeps paying, recruit heroes, and build in layers.",
    mapMode: "select",
  },
} as const satisfies Record<string, Pick<GuidanceView, "title" | "text" | "mapMode">>;

export type GuideStep = keyof typeof GUIDE_STEPS;
