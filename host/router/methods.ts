import type { Point } from "../engine/specs.ts";
import type { TerrainView } from "../map/terrain-shape.ts";
import type { Snapshot, Speed } from "../snapshot/shape.ts";
import type { Action, Preview, Receipt } from "./receipt.ts";

type None = Record<string, never>;
type Command<Params> = { params: Params; result: Receipt };

/** Each method's params and result. */
export interface Methods {
  "state.live": { params: None; result: Snapshot };
  "map.terrain": { params: None; result: TerrainView };
  "plan.preview": { params: { method: string; params?: unknown }; result: Preview };
  "building.actions": { params: { buildingId: string }; result: Action[] };
  "save.export": { params: None; result: { version: number; seed: number; energy: number } };
  "save.load": Command<{ save: unknown }>;
  "run.start": Command<{ seed?: number }>;
  "run.set_speed": Command<{ speed: Speed }>;
  "map.regenerate": Command<{ seed: number }>;
  "wave.start_next": Command<{ waveSize?: number; spawnRate?: number }>;
  "wave.abandon_drill": Command<None>;
  "scouting.upgrade": Command<None>;
  "plan.undo": Command<None>;
  "plan.redo": Command<None>;
  "building.repair_all": Command<None>;
  "village.zone.purchase": Command<{ zoneX: number; zoneY: number }>;
  "village.upgrade.purchase": Command<{ upgradeId: string }>;
  "building.place": Command<{ kind: string; slotId: string; rotation?: 0 | 90 | 180 | 270 }>;
  "building.relocate": Command<{ buildingId: string; slotId: string }>;
  "building.rotate": Command<{ buildingId: string; rotation: 0 | 90 | 180 | 270 }>;
  "building.upgrade": Command<{ buildingId: string }>;
  "building.repair": Command<{ buildingId: string }>;
  "building.salvage": Command<{ buildingId: string }>;
  "building.wall_chain.place": Command<{ points: Point[] }>;
  "building.wall_gate.toggle": Command<Point>;
  "building.wall_run.upgrade": Command<Point>;
  "building.wall_run.demolish": Command<Point>;
  "building.wall_tower.place": Command<Point & { kind?: string }>;
  "character.move_to": Command<Point & { characterId: string }>;
  "character.unlock": Command<{ characterId: string }>;
  "character.revive": Command<{ characterId: string }>;
  "character.special": Command<{ characterId: string }>;
  "character.upgrade": Command<{ characterId: string; track: string }>;
}

export type Method = keyof Methods;
export type ParamsOf<M extends Method> = Methods[M]["params"];
export type ResultOf<M extends Method> = Methods[M]["result"];
