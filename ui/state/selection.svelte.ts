import type { CharacterView, Point, Rect } from "../../server/protocol/index.ts";
import { kindsFor } from "../common/catalog-lookup.ts";
import { contains } from "../common/geometry.ts";
import { camera } from "./camera.svelte.ts";
import { command, connection } from "./connection.svelte.ts";
import { idOf, type Rotation, type Structure, type Tool, type ToolbarMode } from "./map-ui-state.ts";
import { orders } from "./move-orders.svelte.ts";
import { notices } from "./notices.svelte.ts";
import { panels, type SidePanelName } from "./open-panels.svelte.ts";
import { presence } from "./presence.svelte.ts";
import { guideHidden } from "./settings.svelte.ts";
import { type MapPointer, toolCommand, type ToolCommand } from "./tool-command.ts";

export type Device = "mouse" | "touch" | "keyboard";

const quarterTurned = (rotation: number): Rotation => ((rotation + 90) % 360) as Rotation;

/** The current tool, the pointer and what is selected, the same for mouse, finger and keyboard. */
class Selection {
  tool = $state.raw<Tool>({ mode: "select" });
  device = $state<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  pointer = $state.raw<MapPointer | null>(null);
  /** Where the line being drawn starts. */
  lineStart = $state.raw<Point | null>(null);
  /** The selection box being dragged. */
  box = $state.raw<Rect | null>(null);
  /** A finger has no Shift. While this is on, picking a hero adds them to those chosen, or drops them. */
  isGrouping = $state(false);
  private chosenHeroIds = $state.raw<readonly string[]>([]);
  private selectedId = $state<string | null>(null);

  private readonly roster = $derived(connection.game.characters);
  /** Orders always have someone to go to: the main hero, if nobody else is chosen. */
  readonly heroIds: readonly string[] = $derived.by(() => {
    const chosen = this.chosenHeroIds.filter((id) =>
      this.roster.some((hero) => hero.characterId === id && hero.unlocked),
    );
    return chosen.length > 0 ? chosen : ["main"];
  });

  readonly structure: Structure | null = $derived.by(() => {
    if (this.selectedId === null) return null;
    const { buildings, wallPieces, traps } = connection.game;
    const isSelected = (structure: Structure): boolean => idOf(structure) === this.selectedId;
    return buildings.find(isSelected) ?? wallPieces.find(isSelected) ?? traps.find(isSelected) ?? null;
  });

  /** The hero whose power is in hand. */
  readonly aimingHero: CharacterView | null = $derived.by(() => {
    const { tool } = this;
    return (
      (tool.mode === "power" && this.roster.find((hero) => hero.characterId === tool.characterId)) || null
    );
  });

  readonly toolCommand: ToolCommand | null = $derived(
    this.pointer && toolCommand(connection.game, this.tool, this.pointer, this.lineStart),
  );

  /** Whether the tool spends energy on the map. */
  readonly isBuilding: boolean = $derived(!["select", "assign", "power"].includes(this.tool.mode));

  setTool(tool: Tool): void {
    this.tool = presence.canPlay ? tool : { mode: "select" };
    this.lineStart = this.selectedId = panels.side = null;
    if (this.device === "touch") this.pointer = null;
  }

  /** Takes a mode's tool, set up as the guide suggests unless a kind is given. */
  enterMode(mode: ToolbarMode, kind?: string): void {
    const { catalog, guidance } = connection.game;
    const { kind: suggestedKind, points } =
      (guidance.mapMode === mode && !guideHidden.on && guidance.params) || {};
    if (typeof suggestedKind === "string") kind ??= suggestedKind;
    kind ??= kindsFor(catalog, mode)[0]?.kind ?? "";
    const shape = Array.isArray(points) && points.length > 2 ? "ring" : "line";
    if (mode === "wall") this.setTool({ mode, shape });
    else if (mode === "trap")
      this.setTool({ mode, kind, shape: this.tool.mode === mode ? this.tool.shape : shape });
    else if (mode === "tower") this.setTool({ mode, kind });
    else if (mode === "build") this.setTool({ mode, kind, rotation: 0 });
    else this.setTool({ mode });
    if (this.tool.mode === "zone_buy") camera.showOffers();
  }

  /** Backs out by one step: a half-drawn line, then the tool and whatever is open. */
  back(): void {
    if (this.lineStart) this.lineStart = null;
    else this.setTool({ mode: "select" });
  }

  select(structureId: string | null): void {
    this.selectedId = structureId;
    if (structureId !== null) panels.side = null;
  }

  togglePanel(side: SidePanelName): void {
    const wasOpen = panels.side === side;
    this.setTool({ mode: "select" });
    if (!wasOpen) panels.side = side;
  }

  chooseHeroes(ids: readonly string[], adding = false): void {
    this.chosenHeroIds = adding ? [...this.heroIds.filter((id) => !ids.includes(id)), ...ids] : ids;
  }

  /** It begins with every hero who is standing, and ends with the first of those chosen. */
  toggleGrouping(): void {
    this.isGrouping = !this.isGrouping;
    const standing = this.roster.filter(({ unlocked, downed }) => unlocked && !downed);
    this.chooseHeroes(this.isGrouping ? standing.map((it) => it.characterId) : this.heroIds.slice(0, 1));
  }

  /** A click or a tap on a hero. The last of a group cannot be dropped. */
  pickHero(id: string, adding: boolean): void {
    const others = this.heroIds.filter((other) => other !== id);
    if (this.isGrouping && others.length > 0 && this.heroIds.includes(id)) this.chooseHeroes(others);
    else this.chooseHeroes([id], adding || this.isGrouping);
  }

  /** Choosing the only one chosen looks at them. One who must first be recruited or revived opens the roster. */
  focusHero(id: string, adding = false): void {
    const hero = this.roster.find(({ characterId }) => characterId === id);
    if (!hero) return;
    if (!hero.unlocked || (hero.downed && presence.canPlay)) {
      this.setTool({ mode: "select" });
      [panels.side, panels.rosterId] = ["roster", id];
      return;
    }
    if (this.aimingHero && hero.power) return this.aimPower(id);
    if (this.heroIds.length === 1 && this.heroIds[0] === id) camera.lookAt(hero);
    this.pickHero(id, adding);
    panels.rosterId = id;
  }

  finishBox(adding: boolean): void {
    const { box } = this;
    const boxed = this.roster.filter((hero) => hero.unlocked && box && contains(box, hero));
    const ids = boxed.map((hero) => hero.characterId);
    if (ids.length > 0) this.chooseHeroes(ids, adding);
    this.box = null;
  }

  moveHeroes({ x, y }: Point): void {
    void orders.give(this.heroIds, { x, y });
  }

  useSpecials(): void {
    for (const characterId of this.heroIds)
      void connection.send(command("character.special", { characterId }));
  }

  aimPower(characterId: string): void {
    this.isGrouping = false;
    this.chooseHeroes([characterId]);
    this.setTool({ mode: "power", characterId });
  }

  /** Takes up the first chosen hero's power, and after that the next hero's. */
  aimNextPower(): void {
    const able = this.roster.filter(({ unlocked, downed, power }) => unlocked && !downed && power);
    const chosen = able.findIndex(({ characterId }) => this.heroIds.includes(characterId));
    const hero = able[this.aimingHero ? (chosen + 1) % able.length : Math.max(0, chosen)];
    if (connection.game.run.phase !== "combat") notices.refuse("Powers are used during a wave.");
    else if (hero) this.aimPower(hero.characterId);
    else notices.refuse("No hero who is standing has a power.");
  }

  async commit(): Promise<void> {
    const { toolCommand, tool } = this;
    this.lineStart = null;
    // Until the pointer moves on, a ghost would only complain of what has just been built.
    if (this.device !== "keyboard" && tool.mode !== "zone_buy") this.pointer = null;
    if (!toolCommand || !(await connection.send(toolCommand.command))) return;
    if (toolCommand.removesGate) notices.inform("The gate is removed. Heroes can no longer pass there.");
    const isDone = tool.mode === "power" || (tool.mode === "build" && tool.movingId !== undefined);
    if (isDone && this.tool === tool) this.setTool({ mode: "select" });
  }

  rotate(): void {
    const { tool, structure } = this;
    if (tool.mode === "build" && tool.movingId === undefined) {
      this.tool = { ...tool, rotation: quarterTurned(tool.rotation) };
    } else if (structure && "buildingId" in structure) {
      const { buildingId, rotation } = structure;
      void connection.send(command("building.rotate", { buildingId, rotation: quarterTurned(rotation) }));
    }
  }
}

export const selection = new Selection();
