/** What the content offers. It changes only with the run's relics, omens and tribe, and holds nothing that scouting hides. */
import type { GoblinLook, StructureLook, TrapLook } from "../../content/looks.ts";
import type { DamageKind } from "../../content/schemas/abilities.ts";

export interface Named {
  id: string;
  name: string;
  description: string;
}

export interface GoblinTemplateView extends Named {
  archetype: number;
  /** What beats it, in words; null if the content does not say. */
  fears: string | null;
  /** What it goes for, in words. */
  targetPolicy: string;
  hp: number;
  metersPerSecond: number;
  damagePerSecond: number;
  wallDamagePerSecond: number;
  /** What it deals when it blows itself up, in place of its damage a second; null if it does not. */
  explosionDamage: number | null;
  /** What it shoots at towers and heroes; null if it does not. */
  shot: { damagePerSecond: number; rangeMeters: number } | null;
  flies: boolean;
  boss: boolean;
  /** By kind of damage, the percentage that it ignores. Below 0 it takes more. */
  resistances: Partial<Record<DamageKind, number>>;
  look: GoblinLook;
}

export interface StructureKindView {
  kind: string;
  name: string;
  description: string;
  /** What to build it for, in words; null if the content does not say. */
  goodAgainst: string | null;
  domain: "zone_slot" | "wall_tower";
  /** Null for a tower. */
  slotClass: string | null;
  /** The income and rate of fire of the first built, the second and so on. The last holds for the rest. */
  repeatPercents: number[];
  /** How many the village may build for each zone that it owns; null if any number. */
  mostPerZone: number | null;
  /** The footprint before rotation. */
  width: number;
  height: number;
  /** Of the first tier. */
  price: number;
  look: StructureLook;
  /** Each price is for that step alone; `effect` is in words. Bonuses are not counted. */
  tiers: { price: number; maxHp: number; rangeMeters: number; effect: string; forks: ForkView[] }[];
}

/** One of the forms that a tower's last tier may take. The tier itself shows the first. */
export interface ForkView extends Named {
  rangeMeters: number;
  effect: string;
}

export interface TrapKindView {
  kind: string;
  name: string;
  description: string;
  domain: "trap";
  /** For one cell. */
  price: number;
  /** Its uses in each wave; null if it has no end of them. */
  charges: number | null;
  /** 0 if it affects only its own cell. */
  rangeMeters: number;
  /** In words. */
  effect: string;
  look: TrapLook;
}

export interface CatalogView {
  contentName: string;
  buildings: StructureKindView[];
  towers: StructureKindView[];
  traps: TrapKindView[];
  /** Each price is for one cell and that step alone. */
  wallTiers: { name: string; price: number; maxHp: number }[];
  gatePrice: number;
  traits: Named[];
  /** What each scouting level reveals, from level 0. */
  scouting: string[];
  milestones: { id: string; name: string }[];
}
