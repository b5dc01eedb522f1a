// What each kind of combat event looks like over its short life.
import type { CombatEventRow, Point, StructureLook } from "../../../server/protocol/index.ts";
import { PALETTE } from "../../art/palette.ts";
import { ARROW, CROSS, FIREBALL, GLOW, SLASH, STAR } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { distance, lerpPoint } from "../../common/geometry.ts";
import { light, tint } from "../gl/material.ts";
import type { Shapes } from "../gl/shapes.ts";
import type { Sprites } from "../gl/sprites.ts";

export interface EffectBatches {
  sprites: Sprites;
  shapes: Shapes;
}

export interface Effect {
  durationMs: number;
  /** `age` runs from 0 to 1. */
  draw(batches: EffectBatches, age: number): void;
}

type Look = Pick<StructureLook, "projectile" | "color">;

const trueFromZoom = 14;
const MUZZLE_METERS = 2.5;

const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

function then(first: Effect, second: Effect): Effect {
  const durationMs = first.durationMs + second.durationMs;
  const split = first.durationMs / durationMs;
  return {
    durationMs,
    draw: (batches, age) =>
      age < split ? first.draw(batches, age / split) : second.draw(batches, (age - split) / (1 - split)),
  };
}

function flight(row: CombatEventRow, { projectile, color }: Look): Effect {
  const reach = distance(row.from, row);
  const arch = reach * (projectile === "shell" ? 0.28 : projectile === "arrow" ? 0.08 : 0);
  const at = (age: number): Point => {
    const { x, y } = lerpPoint(row.from, row, age);
    return { x, y: y - MUZZLE_METERS * (1 - age) - 4 * arch * age * (1 - age) };
  };
  return {
    durationMs: projectile === "shell" ? 320 : 230,
    draw({ sprites }, age) {
      const head = at(age);
      if (projectile === "arrow") {
        return sprites.add(ARROW, head.x, head.y, {
          turn: bearing(head, at(age + 0.01)),
          stretch: 1.4,
          trueFromZoom: 20,
        });
      }
      const glow = projectile === "shell" ? "#ffa23e" : color;
      for (let tail = 0; tail < 4; tail++) {
        const { x, y } = at(Math.max(0, age - tail * 0.035));
        sprites.add(GLOW, x, y, {
          scale: 0.9 - tail * 0.17,
          tint: light(tail ? glow : PALETTE.chalk),
          trueFromZoom,
        });
      }
    },
  };
}

function flash({ x, y }: Point, color: string, size: number): Effect {
  return {
    durationMs: 180,
    draw: ({ sprites }, age) =>
      sprites.add(STAR, x, y, {
        scale: size * (1 - age * 0.6),
        turn: x + age,
        lift: 0.6,
        tint: tint(color, 1 - age),
        trueFromZoom,
      }),
  };
}

function burst(row: CombatEventRow, radius: number): Effect {
  return {
    durationMs: 480,
    draw({ sprites }, age) {
      const scale = radius * (0.6 + 0.7 * Math.sqrt(age));
      const heat = Math.min(1, 2.2 * (1 - age) ** 1.5);
      sprites.add(GLOW, row.x, row.y, {
        scale: scale * 1.5,
        lift: age * 2,
        tint: tint("#1d1518", 0.8 * (1 - age)),
      });
      sprites.add(FIREBALL, row.x, row.y, {
        scale,
        turn: row.id,
        tint: [heat, heat * (1 - 0.5 * age), heat * (1 - age), heat * 0.85],
      });
      for (let spark = 0; spark < 5; spark++) {
        const angle = randomAt(row.id, spark) * 2 * Math.PI;
        const [x, y] = [
          row.x + Math.cos(angle) * radius * 1.6 * age,
          row.y + Math.sin(angle) * radius * 1.6 * age,
        ];
        sprites.add(STAR, x, y, { scale: 0.4, tint: light("#ffd27a", 1 - age), trueFromZoom });
      }
    },
  };
}

function ripple(row: CombatEventRow, color: string, strength: number): Effect {
  return {
    durationMs: 650,
    draw({ shapes }, age) {
      const radius = Math.max(2, row.radiusMeters) * (1 - (1 - age) ** 3);
      const fade = strength * (1 - age);
      shapes.circle(row, radius, {
        fill: light(color, 0.3 * fade),
        stroke: tint(color, fade),
        width: 1 + 5 * fade,
      });
      shapes.circle(row, radius * (0.4 + 0.5 * age), { stroke: light(PALETTE.chalk, 0.7 * fade) });
    },
  };
}

function slash(row: CombatEventRow): Effect {
  const turn = bearing(row.from, row) - 0.6;
  return {
    durationMs: 200,
    draw: ({ sprites }, age) =>
      sprites.add(SLASH, row.x, row.y, {
        scale: 1.7,
        lift: 0.8,
        turn: turn + age * 1.2,
        tint: tint(PALETTE.chalk, 1 - age * age),
        trueFromZoom,
      }),
  };
}

function mending({ x, y }: Point): Effect {
  return {
    durationMs: 700,
    draw: ({ sprites }, age) =>
      sprites.add(CROSS, x, y, {
        scale: 0.7,
        lift: 1.5 + age * 2.5,
        tint: tint(PALETTE.good, 1 - age),
        trueFromZoom,
      }),
  };
}

function attack(row: CombatEventRow, look: Look): Effect {
  if (look.projectile === "none") return slash(row);
  if (look.projectile === "shell")
    return then(flight(row, look), burst(row, Math.max(1.5, row.radiusMeters)));
  return then(
    flight(row, look),
    row.radiusMeters > 0 ? ripple(row, look.color, 0.6) : flash(row, PALETTE.chalk, 0.7),
  );
}

/** `look` is that of the tower, building or hero that the row names, if it names one. */
export function effectFor(row: CombatEventRow, look: Look | undefined): Effect | null {
  const byGoblin = row.archetype !== null;
  switch (row.kind) {
    case "attack":
      return look && !byGoblin ? attack(row, look) : null;
    case "special":
      return ripple(row, look?.color ?? PALETTE.gold, 1);
    case "aura":
      return byGoblin ? null : ripple(row, look?.color ?? PALETTE.gold, 0.15);
    case "heal":
      return mending(row);
    case "heroDamage":
      return flash(row, PALETTE.bad, 1);
    case "structureDamage":
      return flash(row, "#ffe2a8", 0.7);
    case "objectiveDamage":
      return flash(row, PALETTE.rune, 1.2);
    case "fall":
      return burst(row, 2.5);
  }
}
