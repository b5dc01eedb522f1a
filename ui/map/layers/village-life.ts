import type { Point } from "../../../server/protocol/index.ts";
import { FLAMES, PUFF } from "../../art/fire.ts";
import { HOUSES, WINDMILL_HUB_METERS, WINDMILL_SAILS } from "../../art/houses.ts";
import { randomAt } from "../../art/pen.ts";
import { VILLAGERS } from "../../art/villagers.ts";
import { clamp, contains, inflate, lerp } from "../../common/geometry.ts";
import { visibleRect } from "../../common/viewport.ts";
import type { Atlas } from "../gl/atlas.ts";
import { tint } from "../gl/material.ts";
import { Sprites } from "../gl/sprites.ts";
import { doorOf, type House } from "../ground/settlement.ts";
import type { SpriteSink } from "../ground/sprite-sink.ts";
import { villagerAt } from "../ground/villager-walks.ts";
import { BattleClock, changeDetector, type Frame, type Layer } from "./layer.ts";
import type { VillageScene } from "./village-scene.ts";

const STEPS_A_SECOND = 24;
/** Farther out, a villager is a speck. */
const VILLAGERS_FROM_ZOOM = 2.2;
const SIGHT_MARGIN_METERS = 16;
/** A page opens on a day that is this old, with people already out. With reduced motion the day stays there. */
export const MIDDAY_SECONDS = 100;

interface Smoke {
  color: string;
  opacity: number;
  puffs: number;
  /** How high it rises, and how wide it gets. */
  meters: readonly [number, number];
}

const HEARTH_SMOKE: Smoke = { color: "#f4f1ea", opacity: 0.6, puffs: 4, meters: [4, 1] };
const BLACK_SMOKE: Smoke = { color: "#17131a", opacity: 0.7, puffs: 4, meters: [10, 3] };

const BLAZE_SECONDS = 12;
const FLICKERS_A_SECOND = 8;
const HOUSE_FLAMES = [
  { east: -0.4, south: -0.6, scale: 1 },
  { east: 1.1, south: 0.4, scale: 0.65 },
];
/** Redder and duller than the fire that burns goblins, which matters more. */
const EMBER_RED = tint("#f2733f");

function addSmoke(sprites: SpriteSink, { x, y }: Point, smoke: Smoke, seed: number, seconds: number): void {
  const [height, width] = smoke.meters;
  for (let puff = 0; puff < smoke.puffs; puff++) {
    const age = (seconds * 0.2 + puff / smoke.puffs + randomAt(seed)) % 1;
    sprites.add(PUFF, x + 0.6 * height * age ** 2, y, {
      scale: width * (0.3 + 0.7 * age),
      lift: height * age,
      turn: seed + puff + age,
      tint: tint(smoke.color, smoke.opacity * Math.min(1, 8 * age) * (1 - age)),
    });
  }
}

export function addHearthSmoke(
  sprites: SpriteSink,
  { x, y, design, seed }: House,
  seconds: number,
  dusk = 0,
): void {
  const smoke = { ...HEARTH_SMOKE, opacity: HEARTH_SMOKE.opacity * (1 - dusk) };
  const chimney = HOUSES[design]?.chimney;
  if (chimney && seed % 3 > 0)
    addSmoke(sprites, { x: x + chimney.x, y: y + chimney.y }, smoke, seed, seconds);
}

export function addVillagers(
  sprites: SpriteSink,
  house: House,
  sinceDawn: number,
  sinceHorn: number | null,
): void {
  house.errands.forEach((goal, person) => {
    const seed = house.seed + person;
    const villager = villagerAt({ door: doorOf(house), goal, seed }, sinceDawn, sinceHorn);
    const painting = villager && VILLAGERS[seed % VILLAGERS.length]?.[villager.posture];
    if (painting)
      sprites.add(painting, villager.x, villager.y, {
        stretch: villager.facing,
        lift: villager.hop,
        trueFromZoom: 13,
      });
  });
}

export function addSails(sprites: SpriteSink, { x, y }: Point, seconds: number, dusk = 0): void {
  const shade = [1 - 0.55 * dusk, 1 - 0.52 * dusk, 1 - 0.35 * dusk, 1] as const;
  sprites.add(WINDMILL_SAILS, x, y, { lift: WINDMILL_HUB_METERS, turn: x + 0.5 * seconds, tint: shade });
}

/** What moves or shines in the village. All of it lies under the horde, so none of it hides the fight. */
export class VillageLifeLayer implements Layer {
  private readonly life: Sprites;
  readonly objects;
  private readonly clock = new BattleClock();
  private readonly changed = { time: changeDetector(), scene: changeDetector() };
  /** On the clock, in seconds. The horn has not sounded while it is null. */
  private dawnAt = -MIDDAY_SECONDS;
  private hornAt: number | null = null;
  private isFirstFrame = true;
  /** When each looted zone caught fire, by its id. */
  private litAt = new Map<string, number>();

  constructor(
    atlas: Atlas,
    private readonly scene: VillageScene,
  ) {
    this.life = new Sprites(atlas);
    this.objects = [this.life.object];
  }

  update(frame: Frame): boolean {
    const { settlement, looted, dusk } = this.scene;
    const seconds = Math.floor(this.clock.loopSeconds(frame) * STEPS_A_SECOND) / STEPS_A_SECOND;
    const isFight = frame.game.run.phase === "combat";
    this.followPhase(isFight, seconds, frame.reducedMotion);
    const isNewScene = this.changed.scene(settlement, looted, dusk, isFight, frame.view);
    if (!this.changed.time(seconds) && !isNewScene) return false;
    if (isNewScene)
      this.litAt = new Map([...looted].map((zoneId) => [zoneId, this.litAt.get(zoneId) ?? seconds]));

    const sight = inflate(visibleRect(frame.view), SIGHT_MARGIN_METERS);
    const houses = settlement.houses.filter((house) => contains(sight, house));
    this.life.refill(() => {
      for (const house of houses)
        if (!looted.has(house.zoneId)) this.addHousehold(house, seconds, frame.view.zoom);
      for (const mill of settlement.windmills)
        if (!looted.has(mill.zoneId)) addSails(this.life, mill, seconds, dusk);
      for (const house of houses) if (looted.has(house.zoneId)) this.addHouseFire(house, seconds, isFight);
    });
    // As with the Endgate's glow, the renderer's idle frames are enough to show it move.
    return isNewScene;
  }

  private followPhase(isFight: boolean, seconds: number, reducedMotion: boolean): void {
    const isSudden = this.isFirstFrame || reducedMotion;
    this.isFirstFrame = false;
    if (isFight) this.hornAt = isSudden ? seconds - MIDDAY_SECONDS : (this.hornAt ?? seconds);
    else if (isSudden || this.hornAt !== null)
      [this.dawnAt, this.hornAt] = [seconds - (isSudden ? MIDDAY_SECONDS : 0), null];
  }

  private addHousehold(house: House, seconds: number, zoom: number): void {
    const { life, dawnAt, hornAt } = this;
    const { dusk } = this.scene;
    const windows = HOUSES[house.design]?.windows;
    if (windows && dusk > 0) life.add(windows, house.x, house.y, { tint: tint("#ffffff", dusk) });
    if (zoom < VILLAGERS_FROM_ZOOM) return;
    addVillagers(life, house, (hornAt ?? seconds) - dawnAt, hornAt === null ? null : seconds - hornAt);
    if (dusk < 1) addHearthSmoke(life, house, seconds, dusk);
  }

  /** It blazes and then burns low. After the fight it only smokes. */
  private addHouseFire({ x, y, seed, zoneId }: House, seconds: number, isFight: boolean): void {
    addSmoke(this.life, { x, y: y - 1.5 }, BLACK_SMOKE, seed, seconds);
    if (!isFight) return;
    const burnedFor = seconds - (this.litAt.get(zoneId) ?? seconds);
    const size = lerp(1.9, 0.8, clamp(burnedFor / BLAZE_SECONDS, 0, 1));
    HOUSE_FLAMES.forEach(({ east, south, scale }, at) => {
      const flame = FLAMES[Math.floor(seconds * FLICKERS_A_SECOND + seed + 2 * at) % FLAMES.length];
      if (flame) this.life.add(flame, x + east, y + south, { scale: size * scale, tint: EMBER_RED });
    });
  }
}
