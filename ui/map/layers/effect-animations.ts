// What each kind of combat event looks like over its short life.
import type { CombatEventRow, Point, StructureLook } from "../../../server/protocol/index.ts";
import { FLAMES, PUFF } from "../../art/fire.ts";
import { PALETTE } from "../../art/palette.ts";
import { ARROW, CHEVRON, CROSS, FIREBALL, GLOW, SLASH, STAR } from "../../art/particles.ts";
import { STONE_SHOT, WHITE_FLAG, WIND } from "../../art/particles.ts";
import { randomAt } from "../../art/pen.ts";
import { bearing, distance, lerpPoint, pointAround } from "../../common/geometry.ts";
import { light, tint } from "../gl/material.ts";
import type { Shapes } from "../gl/shapes.ts";
import type { Sprites } from "../gl/sprites.ts";

export interface EffectBatches {
  sprites: Sprites;
  shapes: Shapes;
  /** For sudden light. Null when motion is reduced. */
  flashes: Sprites | null;
}

export interface Effect {
  durationMs: number;
  /** `age` runs from 0 to 1. */
  draw(batches: EffectBatches, age: number): void;
}

/** What an effect takes from the tower, building, trap or hero that its row names. */
export interface Look extends Pick<StructureLook, "projectile" | "color"> {
  /** A hero's power runs along a line. */
  hasLinePower?: boolean;
  /** A trap gives off gas. */
  hasFumes?: boolean;
}

const trueFromZoom = 14;
const MUZZLE_METERS = 2.5;
/** How high a projectile rises, as a share of its flight. */
const ARCHES: Partial<Record<Look["projectile"], number>> = { shell: 0.28, fire: 0.16, arrow: 0.08 };

function then(first: Effect, second: Effect): Effect {
  const durationMs = first.durationMs + second.durationMs;
  const split = first.durationMs / durationMs;
  return {
    durationMs,
    draw: (batches, age) =>
      age < split ? first.draw(batches, age / split) : second.draw(batches, (age - split) / (1 - split)),
  };
}

export function together(...effects: Effect[]): Effect {
  const durationMs = Math.max(...effects.map((effect) => effect.durationMs));
  return {
    durationMs,
    draw(batches, age) {
      for (const effect of effects)
        if (age * durationMs < effect.durationMs)
          effect.draw(batches, (age * durationMs) / effect.durationMs);
    },
  };
}

function flight(row: CombatEventRow, { projectile, color }: Look): Effect {
  const reach = distance(row.from, row);
  const arch = reach * (ARCHES[projectile] ?? 0);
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
      // A flame trails behind its foot.
      if (projectile === "fire" && FLAMES[0]) {
        const turn = bearing(head, at(age + 0.01)) - Math.PI / 2;
        sprites.add(FLAMES[0], head.x, head.y, { scale: 1.5, turn, trueFromZoom });
      }
    },
  };
}

function flash({ x, y }: Point, color: string, size: number): Effect {
  return {
    durationMs: 180,
    draw: ({ flashes }, age) =>
      flashes?.add(STAR, x, y, {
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
        const { x, y } = pointAround(row, angle, radius * 1.6 * age);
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

/** A fireball, a ring of force, and the smoke that they leave. */
function blast(row: CombatEventRow): Effect {
  const radius = Math.max(1.5, row.radiusMeters);
  const smoke: Effect = {
    durationMs: 1300,
    draw: ({ sprites }, age) =>
      sprites.add(PUFF, row.x, row.y, {
        scale: radius * (0.7 + 0.6 * age),
        lift: age * radius,
        turn: row.id + age,
        tint: tint("#221c1e", 0.85 * Math.sin(age * Math.PI)),
      }),
  };
  const flare: Effect = {
    durationMs: 260,
    draw: ({ flashes }, age) =>
      flashes?.add(STAR, row.x, row.y, {
        scale: radius * (1 + age),
        turn: row.id,
        tint: light("#ffffff", 1 - age),
      }),
  };
  return together(smoke, burst(row, radius * 0.85), flare, ripple(row, PALETTE.chalk, 0.8));
}

/** Three waves of air, which widen as they go on past their mark. */
function gust(row: CombatEventRow, color: string): Effect {
  const turn = bearing(row.from, row);
  const reach = distance(row.from, row) + row.radiusMeters * 1.5;
  return {
    durationMs: 620,
    draw({ sprites }, age) {
      for (const lag of [0, 0.16, 0.32]) {
        const share = Math.max(0, age * 1.32 - lag);
        const { x, y } = pointAround(row.from, turn, reach * share);
        const paint = tint(color, Math.max(0, Math.min(1, 1.6 * Math.sin(share * Math.PI))));
        sprites.add(WIND, x, y, { scale: 1 + row.radiusMeters * share, turn, lift: 1, tint: paint });
      }
    },
  };
}

function slungStone(row: CombatEventRow): Effect {
  const arch = distance(row.from, row) * 0.25;
  const stone: Effect = {
    durationMs: 420,
    draw({ sprites }, age) {
      for (const lag of [0.1, 0.05, 0]) {
        const share = Math.max(0, age - lag);
        const { x, y } = lerpPoint(row.from, row, share);
        const paint = tint("#ffffff", 1 - lag * 7);
        sprites.add(STONE_SHOT, x, y - 1.5 - 4 * arch * share * (1 - share), { tint: paint, trueFromZoom });
      }
    },
  };
  return then(stone, flash(row, PALETTE.chalk, 0.8));
}

function whiteFlag({ x, y }: Point, scale = 1): Effect {
  return {
    durationMs: 2000,
    draw: ({ sprites }, age) =>
      sprites.add(WHITE_FLAG, x, y, {
        scale,
        lift: scale * 0.8,
        turn: 0.15 * Math.sin(age * 16 + x),
        tint: tint("#ffffff", Math.min(1, 3 * (1 - age))),
        trueFromZoom,
      }),
  };
}

/** Arrows that fly apart. */
function scattering(row: CombatEventRow): Effect {
  return {
    durationMs: 2000,
    draw({ sprites }, age) {
      const paint = tint("#ffffff", Math.min(1, 3 * (1 - age)));
      for (let spoke = 0; spoke < 10; spoke++) {
        const turn = (spoke * Math.PI) / 5;
        const { x, y } = pointAround(row, turn, row.radiusMeters * (0.25 + 0.75 * Math.sqrt(age)));
        sprites.add(CHEVRON, x, y, { scale: 1.2, turn, tint: paint, trueFromZoom: 8 });
      }
    },
  };
}

/** One great arrow, and the lane that it leaves. */
function piercingLine(row: CombatEventRow, color: string): Effect {
  return {
    durationMs: 1100,
    draw({ shapes, sprites }, age) {
      const head = lerpPoint(row.from, row, Math.min(1, age * 4));
      const fade = Math.min(1, 1.8 * (1 - age));
      shapes.band(row.from, head, row.radiusMeters, {
        fill: tint(color, 0.6 * fade),
        stroke: tint(color, fade),
      });
      shapes.line(row.from, head, { stroke: tint("#ffffff", fade), width: 1 + 4 * fade });
      const pose = { scale: 4, turn: bearing(row.from, row), tint: tint("#ffffff", fade), trueFromZoom: 8 };
      sprites.add(ARROW, head.x, head.y, pose);
    },
  };
}

/** Light runs from the hero to the aim, and rises there. */
function invocation(row: CombatEventRow, color: string): Effect {
  const pillar: Effect = {
    durationMs: 1100,
    draw({ shapes, sprites }, age) {
      shapes.line(row.from, row, { stroke: light(color, (1 - age) ** 2), width: 4 });
      const pose = { scale: 12, stretch: 0.3 * (1 - age), lift: 8, tint: light(color, 1 - age) };
      sprites.add(GLOW, row.x, row.y, pose);
    },
  };
  return together(pillar, ripple(row, color, 1));
}

function fumes(row: CombatEventRow, color: string): Effect {
  return {
    durationMs: 700,
    draw: ({ sprites }, age) =>
      sprites.add(PUFF, row.x, row.y, {
        scale: Math.max(1, row.radiusMeters) * (0.5 + 0.6 * age),
        lift: age,
        turn: row.id,
        tint: tint(color, 0.6 * (1 - age)),
      }),
  };
}

function attack(row: CombatEventRow, look: Look): Effect {
  if (look.projectile === "none") return slash(row);
  if (look.projectile === "gust") return gust(row, look.color);
  if (look.projectile === "shell" || look.projectile === "fire")
    return then(flight(row, look), burst(row, Math.max(1.5, row.radiusMeters)));
  return then(
    flight(row, look),
    row.radiusMeters > 0 ? ripple(row, look.color, 0.6) : flash(row, PALETTE.chalk, 0.7),
  );
}

/** `look` is absent if the row names nobody, or a wall. */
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
      // The crush shows as strain.
      return byGoblin ? flash(row, "#ffe2a8", 0.7) : null;
    case "objectiveDamage":
      return flash(row, PALETTE.rune, 1.2);
    case "fall":
      return byGoblin ? burst(row, 2.5) : fumes({ ...row, radiusMeters: 2 }, "#cdbb9a");
    case "blast":
      // A shell bursts at the end of its own flight.
      return look?.projectile === "shell" && !byGoblin ? null : blast(row);
    case "ignition":
      return flash(row, PALETTE.fire, 0.55);
    case "trap":
      if (look?.hasFumes) return fumes(row, look.color);
      return row.amount > 0 ? flash(row, PALETTE.chalk, 0.6) : null;
    case "power":
      return (look?.hasLinePower ? piercingLine : invocation)(row, look?.color ?? PALETTE.gold);
    case "rout":
      return row.radiusMeters > 0 ? together(scattering(row), whiteFlag(row, 2.4)) : whiteFlag(row);
    case "shot":
      return slungStone(row);
  }
}
