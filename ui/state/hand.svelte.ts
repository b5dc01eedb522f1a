import type { BuildingView, MapMode, Point, Rect, WallPieceView } from "../../server/protocol/index.ts";
import { aim, type Aim, type Spot, thingAt } from "../input/aim.ts";
import { contains } from "../map/geometry.ts";
import type { Rotation, Tool } from "../map/marks.ts";
import { company } from "../rooms/company.svelte.ts";
import { camera } from "./camera.svelte.ts";
import { command, link } from "./link.svelte.ts";
import { notices } from "./notices.svelte.ts";
import { orders } from "./orders.svelte.ts";
import { screens, type SheetName } from "./screens.svelte.ts";
import { guideHidden } from "./settings.svelte.ts";
import { play } from "./sound.ts";

export type Device = "mouse" | "touch" | "keyboard";

const quarterTurned = (rotation: number): Rotation => ((rotation + 90) % 360) as Rotation;

/** What the player holds and points at, the same for mouse, finger and keyboard. */
class Hand {
  tool = $state.raw<Tool>({ mode: "select" });
  device = $state<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  spot = $state.raw<Spot | null>(null);
  /** Where the wall being drawn starts. */
  anchor = $state.raw<Point | null>(null);
  /** The selection box being dragged. */
  box = $state.raw<Rect | null>(null);
  private chosenHeroIds = $state.raw<readonly string[]>([]);
  private selectedId = $state<string | null>(null);

  private readonly roster = $derived(link.game.characters);
  /** Orders always have someone to go to: the main character, if nobody else is chosen. */
  readonly heroIds: readonly string[] = $derived.by(() => {
    const chosen = this.chosenHeroIds.filter((id) =>
      this.roster.some((hero) => hero.characterId === id && hero.unlocked),
    );
    return chosen.length > 0 ? chosen : ["main"];
  });

  readonly selected: BuildingView | WallPieceView | null = $derived.by(() => {
    if (this.selectedId === null) return null;
    const building = link.game.buildings.find(({ buildingId }) => buildingId === this.selectedId);
    return building ?? link.game.wallPieces.find(({ cellId }) => cellId === this.selectedId) ?? null;
  });

  readonly aim: Aim | null = $derived(this.spot && aim(link.game, this.tool, this.spot, this.anchor));

  /** Whether the tool spends energy on the map. */
  readonly builds: boolean = $derived(this.tool.mode !== "select" && this.tool.mode !== "assign");

  take(tool: Tool): void {
    this.tool = company.plays ? tool : { mode: "select" };
    this.anchor = this.selectedId = screens.sheet = null;
    if (this.device === "touch") this.spot = null;
  }

  /** Takes a mode's tool, set up as the guide suggests unless a kind is given. */
  enter(mode: MapMode, kind?: string): void {
    const { catalog, guidance } = link.game;
    const { towers, buildings } = catalog;
    const { kind: suggestedKind, points } =
      (guidance.mapMode === mode && !guideHidden.on && guidance.params) || {};
    if (typeof suggestedKind === "string") kind ??= suggestedKind;
    if (mode === "wall")
      this.take({ mode, shape: Array.isArray(points) && points.length > 2 ? "ring" : "line" });
    else if (mode === "tower") this.take({ mode, kind: kind ?? towers[0]?.kind ?? "" });
    else if (mode === "build") this.take({ mode, kind: kind ?? buildings[0]?.kind ?? "", rotation: 0 });
    else this.take({ mode });
    if (this.tool.mode === "zone_buy") camera.showOffers();
  }

  /** Backs out by one step: a half-drawn wall, then the tool and whatever is open. */
  back(): void {
    if (this.anchor) this.anchor = null;
    else this.take({ mode: "select" });
  }

  select(structureId: string | null): void {
    this.selectedId = structureId;
    if (structureId !== null) screens.sheet = null;
  }

  toggleSheet(sheet: SheetName): void {
    const wasOpen = screens.sheet === sheet;
    this.take({ mode: "select" });
    if (!wasOpen) screens.sheet = sheet;
  }

  chooseHeroes(ids: readonly string[], adding = false): void {
    this.chosenHeroIds = adding ? [...this.heroIds.filter((id) => !ids.includes(id)), ...ids] : ids;
  }

  /** Choosing the only one chosen looks at them. One who must first be recruited or revived opens the roster. */
  callHero(id: string, adding = false): void {
    const hero = this.roster.find(({ characterId }) => characterId === id);
    if (!hero) return;
    if (!hero.unlocked || (hero.downed && company.plays)) {
      this.take({ mode: "select" });
      [screens.sheet, screens.rosterId] = ["roster", id];
      return;
    }
    if (this.heroIds.length === 1 && this.heroIds[0] === id) camera.lookAt(hero);
    this.chooseHeroes([id], adding);
    screens.rosterId = id;
  }

  closeBox(adding: boolean): void {
    const { box } = this;
    const boxed = this.roster.filter((hero) => hero.unlocked && box && contains(box, hero));
    if (boxed.length > 0)
      this.chooseHeroes(
        boxed.map((hero) => hero.characterId),
        adding,
      );
    this.box = null;
  }

  /** A left click, a tap or Enter. A finger cannot hover, so what it would build or buy waits for `commit`. */
  press(spot: Spot, adding = false): void {
    const { mode } = this.tool;
    this.spot = spot;
    if (mode === "select") this.pick(spot, adding);
    else if (mode === "assign") this.order(spot);
    else if (mode === "wall" && this.device !== "mouse" && !this.anchor) this.anchor = spot;
    else if (this.device !== "touch") void this.commit();
  }

  order({ x, y }: Point): void {
    void orders.give(this.heroIds, { x, y });
  }

  useSpecials(): void {
    for (const characterId of this.heroIds) void link.send(command("character.special", { characterId }));
  }

  async commit(): Promise<void> {
    const { aim, tool } = this;
    this.anchor = null;
    // Until the pointer moves on, a ghost would only complain of what has just been built.
    if (this.device !== "keyboard" && tool.mode !== "zone_buy") this.spot = null;
    if (!aim || !(await link.send(aim.command))) return;
    play("build");
    if (aim.removesGate)
      notices.post({ tone: "news", text: "The gate is removed. Heroes can no longer pass there." });
    if (tool.mode === "build" && tool.movingId !== undefined) this.take({ mode: "select" });
  }

  rotate(): void {
    const { tool, selected } = this;
    if (tool.mode === "build" && tool.movingId === undefined) {
      this.tool = { ...tool, rotation: quarterTurned(tool.rotation) };
    } else if (selected && "buildingId" in selected) {
      const { buildingId, rotation } = selected;
      void link.send(command("building.rotate", { buildingId, rotation: quarterTurned(rotation) }));
    }
  }

  private pick(spot: Spot, adding: boolean): void {
    const thing = thingAt(link.game, spot, camera.view.zoom);
    if (thing && "characterId" in thing) this.chooseHeroes([thing.characterId], adding);
    this.select(
      !thing || "characterId" in thing ? null : "buildingId" in thing ? thing.buildingId : thing.cellId,
    );
  }
}

export const hand = new Hand();
