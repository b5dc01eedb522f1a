/**
 * A run's planning state. It is plain data and is never changed in place: a command makes a new `Run` that
 * shares what it left alone. So undo, drills and saves keep references, and what is derived is cached by identity.
 */
import type { TrackLevels } from "../../content/compile.ts";
import type { Content } from "../../content/files.ts";
import type { Point } from "../engine/specs.ts";
import type { Battlefield } from "../map/battlefield.ts";
import { STARTING_ZONES, type ZoneCoordinates } from "../map/dimensions.ts";
import { freshHero } from "../rules/fresh-run.ts";
import type { Wave } from "../rules/wave-director.ts";
import type { Status } from "../views/snapshot-types.ts";
import type { Milestone } from "./milestones.ts";

export type Rotation = 0 | 90 | 180 | 270;

/** What walls, towers and buildings share. */
export interface StructureState {
  /** From 1. */
  readonly tier: number;
  /** The share of its hit points lost; 1 is a ruin. */
  readonly damage: number;
  /** What it cost in this planning phase. */
  readonly paid: number;
}

export interface Wall extends StructureState, Readonly<Point> {
  readonly gate: boolean;
}

export interface Tower extends StructureState, Readonly<Point> {
  readonly id: string;
  readonly kind: string;
}

export interface Building extends StructureState {
  readonly id: string;
  readonly kind: string;
  readonly slotId: string;
  readonly rotation: Rotation;
}

export interface Village {
  readonly zones: readonly ZoneCoordinates[];
  readonly walls: readonly Wall[];
  readonly towers: readonly Tower[];
  readonly buildings: readonly Building[];
  readonly upgrades: readonly { readonly id: string; readonly level: number }[];
}

export interface Hero {
  readonly id: string;
  readonly unlocked: boolean;
  readonly downed: boolean;
  readonly post: Readonly<Point>;
  readonly levels: Readonly<TrackLevels>;
}

export interface Run {
  readonly seed: number;
  readonly status: Status;
  readonly currentWave: number;
  readonly waveAttempt: number;
  readonly energy: number;
  /** Failure energy received, which this wave's reward repays. */
  readonly energyAdvance: number;
  readonly scoutingLevel: number;
  readonly milestones: readonly Milestone[];
  /** In the wave last fought. */
  readonly killedEnemies: number;
  readonly nextBuildingNumber: number;
  readonly retry: Wave | null;
  /** Set while a drill is running or waiting for its retry. */
  readonly beforeDrill: Run | null;
  /** In combat, the village as the wave found it. */
  readonly village: Village;
  readonly roster: readonly Hero[];
}

/** A run with what gives it meaning. The planning rules are functions of this alone. */
export interface RunContext {
  readonly content: Content;
  readonly map: Battlefield;
  readonly run: Run;
}

export function freshRun(content: Content, seed: number): Run {
  return {
    seed,
    status: "ready",
    currentWave: 1,
    waveAttempt: 1,
    energy: content.economy.startingEnergy,
    energyAdvance: 0,
    scoutingLevel: 0,
    milestones: [],
    killedEnemies: 0,
    nextBuildingNumber: 1,
    retry: null,
    beforeDrill: null,
    village: { zones: STARTING_ZONES, walls: [], towers: [], buildings: [], upgrades: [] },
    roster: content.characters.roster.map(freshHero),
  };
}

export function withVillage(run: Run, change: Partial<Village>): Run {
  return { ...run, village: { ...run.village, ...change } };
}

export function withHero(run: Run, id: string, change: Partial<Hero>): Run {
  return { ...run, roster: run.roster.map((it) => (it.id === id ? { ...it, ...change } : it)) };
}
