import assert from "node:assert/strict";
import { must } from "../play.ts";
import {
  assertLost,
  assertWon,
  buildFort,
  fight,
  gameAgainst,
  layTraps,
  reset,
  row,
  sizesOf,
  structureCost,
} from "./set-piece.ts";

function buildMortars(game, count) {
  const slots = game.sharedSnapshot().slots.filter((it) => it.slotClass === "large" && it.zoneY === 0);
  for (const { slotId } of slots.slice(0, count)) must(game, "building.place", { kind: "mortar", slotId });
}

const MATCHES = [
  {
    title: "runts crush a wall of arrow towers, and burn before one of fire towers",
    horde: { Runt: 2400 },
    spawnTicks: 300,
    loser: (game) => buildFort(game, 2, { arrow: 10 }),
    winner: (game) => buildFort(game, 2, { fire: 3 }),
    how: (lost) => lost.crush.destroyed > 0,
  },
  {
    title: "slingers stone fire towers to pieces, and are outranged by mortars",
    horde: { Slinger: 150 },
    spawnTicks: 100,
    loser: (game) => buildFort(game, 2, { fire: 3 }),
    winner(game) {
      buildFort(game, 1);
      buildMortars(game, 3);
    },
    how: (lost) => lost.goblins[0].destroyed.tower === 3,
  },
  {
    title: "bombers blow through the best wall, and never reach a poor one with arrow towers",
    horde: { Bomber: 150 },
    spawnTicks: 900,
    loser: (game) => buildFort(game, 3, { fire: 1 }),
    winner: (game) => buildFort(game, 1, { arrow: 15 }),
    how: (lost, won) => lost.breaches > 0 && won.breaches === 0,
  },
  {
    title: "shield-bearers walk through arrows and spikes, and burn",
    horde: { ShieldBearer: 100 },
    spawnTicks: 100,
    loser(game) {
      buildFort(game, 2, { arrow: 7 });
      layTraps(game, "spikes", row(-9), row(-10));
    },
    winner: (game) => buildFort(game, 2, { fire: 2, arrow: 3 }),
    how: (lost, won) => won.causes.fire.kills > won.causes.weapon.kills,
  },
  {
    title: "shamans lead warriors through fire, and fall to shells",
    horde: { Warrior: 100, BoneShaman: 20 },
    spawnTicks: 100,
    loser: (game) => buildFort(game, 2, { fire: 3, arrow: 2 }),
    winner: (game) => buildFort(game, 2, { bombard: 3, arrow: 3 }),
    // The fire did more damage than killed anyone: the rest was healed.
    how: ({ causes: { fire } }) => fire.damage > 2 * 30 * fire.kills,
  },
  {
    title: "fliers pass over shells, fire and spikes, and fall to arrows and frost",
    horde: { Flier: 100 },
    spawnTicks: 200,
    loser(game) {
      buildFort(game, 1, { bombard: 2, fire: 1 });
      layTraps(game, "spikes", row(-9));
    },
    winner: (game) => buildFort(game, 1, { arrow: 7, frost: 2 }),
    how: (lost) => lost.killed === 0 && lost.breaches === 0,
  },
];

describe("each stock goblin beats one defence and loses to another of like cost", () => {
  for (const { title, horde, spawnTicks, loser, winner, how } of MATCHES) {
    it(title, async () => {
      const game = await gameAgainst(horde, spawnTicks);
      const play = (build, waveSize) => {
        reset(game);
        build(game);
        return { cost: structureCost(game), report: fight(game, { waveSize }) };
      };
      for (const waveSize of sizesOf(horde)) {
        const [lost, won] = [play(loser, waveSize), play(winner, waveSize)];
        assert.ok(Math.abs(won.cost / lost.cost - 1) < 0.1, `They cost ${lost.cost} and ${won.cost}.`);
        assertLost(lost.report);
        assertWon(won.report);
        assert.ok(how(lost.report, won.report), `${waveSize} of them won or lost for another reason.`);
      }
    });
  }
});
