// What stands still in a settlement, and the lamps that light it at dusk.
import type { Point } from "../../../server/protocol/index.ts";
import { cropPainting } from "../../art/crops.ts";
import { BURNT_HOUSE, HOUSES, TRODDEN_GROUND, WELL, WINDMILL, YARD_PROPS } from "../../art/houses.ts";
import { GLOW } from "../../art/particles.ts";
import type { Painting } from "../../art/pen.ts";
import { centerOf } from "../../common/geometry.ts";
import { tint } from "../gl/material.ts";
import type { SpritePose } from "../gl/sprites.ts";
import type { SettledGame, Settlement } from "./settlement.ts";
import type { SpriteSink } from "./sprite-sink.ts";

const SCORCHED: SpritePose = { tint: tint("#85746f") };
const TRAMPLED: SpritePose = { tint: tint("#6b5a55", 0.45) };
/** Light adds up, so what stands within one square of this size shares a lamp. */
const LAMP_SPACING_METERS = 7;

/** `looted` holds the ids of the zones that have burned. */
export function addSettlement(
  sprites: SpriteSink,
  settlement: Settlement,
  looted: ReadonlySet<string>,
): void {
  const { houses, fields, props, wells, windmills } = settlement;
  const poseIn = (zoneId: string): SpritePose => (looted.has(zoneId) ? SCORCHED : {});
  for (const { x, y } of [...houses, ...wells, ...windmills]) sprites.add(TRODDEN_GROUND, x, y + 1);
  for (const field of fields) {
    const { x, y } = centerOf(field);
    sprites.add(
      cropPainting(field.crop, field.width, field.height),
      x,
      y,
      looted.has(field.zoneId) ? TRAMPLED : {},
    );
  }
  const standing: (Point & { painting: Painting | undefined; pose?: SpritePose })[] = [
    ...houses.map((it) => ({
      ...it,
      painting: looted.has(it.zoneId) ? BURNT_HOUSE : HOUSES[it.design]?.painting,
    })),
    ...props.map((it) => ({ ...it, painting: YARD_PROPS[it.variant], pose: poseIn(it.zoneId) })),
    ...wells.map((it) => ({ ...it, painting: WELL, pose: poseIn(it.zoneId) })),
    ...windmills.map((it) => ({ ...it, painting: WINDMILL, pose: poseIn(it.zoneId) })),
  ];
  for (const { painting, x, y, pose } of standing.sort((a, b) => a.y - b.y))
    if (painting) sprites.add(painting, x, y, pose);
}

export function addLamps(
  sprites: SpriteSink,
  { houses }: Settlement,
  { buildings, wallPieces }: SettledGame,
): void {
  const addLamp = ({ x, y }: Point, scale: number, strength: number): void =>
    sprites.add(GLOW, x, y + 1, { scale, tint: tint("#ffffff", strength) });
  const spaced = (places: Point[]): Iterable<Point> =>
    new Map(
      places.map((it) => [[it.x, it.y].map((at) => Math.floor(at / LAMP_SPACING_METERS)).join(), it]),
    ).values();

  for (const house of houses) addLamp(house, 5.5, 0.55);
  for (const lamp of spaced(buildings.filter(({ ruined }) => !ruined).map(centerOf))) addLamp(lamp, 10, 0.5);
  for (const gate of spaced(wallPieces.filter(({ kind }) => kind === "gate"))) addLamp(gate, 7, 0.6);
}
