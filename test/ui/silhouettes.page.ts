// Runs in a page, and compares the outlines of the structures' paintings.
import type { StructureKindView } from "../../server/protocol/index.ts";
import { blankCanvas, type Painting, paintOn } from "../../ui/art/pen.ts";
import { rankOf, structurePainting } from "../../ui/art/structures.ts";
import { wallPainting } from "../../ui/art/walls.ts";

const [SIDE, PIXELS_PER_METER] = [300, 12];
const [NORTH_SOUTH, EAST_WEST] = [5, 10];

/** Which pixels it covers. Shadows and glows are too faint to count. */
function outlineOf(painting: Painting): boolean[] {
  const context = blankCanvas(SIDE, SIDE);
  const pixelsPerUnit = painting.metersPerUnit * PIXELS_PER_METER;
  const [left, top] = painting.bounds;
  paintOn(
    context,
    { ...painting, pixelsPerUnit },
    SIDE / 2 + left * pixelsPerUnit,
    SIDE / 2 + top * pixelsPerUnit,
  );
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  return Array.from({ length: SIDE * SIDE }, (_, pixel) => data[4 * pixel + 3]! > 240);
}

/** The share of what either covers that only one does. */
function differenceOf(...paintings: [Painting, Painting]): number {
  const [a, b] = paintings.map(outlineOf) as [boolean[], boolean[]];
  return a.filter((it, at) => it !== b[at]).length / a.filter((it, at) => it || b[at]).length;
}

export function compareAll(kinds: StructureKindView[]): { name: string; difference: number }[] {
  const structures = kinds.flatMap((kind) => {
    const forms = kind.tiers.flatMap(({ forks }, at) =>
      (forks.length > 0 ? forks.map(({ id }) => id) : [null]).map((fork) => ({
        name: fork ?? `${kind.kind} ${at + 1}`,
        painting: structurePainting(kind.look, kind, rankOf(kind, { tier: at + 1, fork })),
      })),
    );
    return forms.flatMap((a, at) =>
      forms
        .slice(at + 1)
        .map((b) => ({ name: `${a.name}, ${b.name}`, difference: differenceOf(a.painting, b.painting) })),
    );
  });
  const gates = [1, 2, 3].map((tier) => ({
    name: `gate ${tier}`,
    difference: differenceOf(wallPainting("gate", tier, NORTH_SOUTH), wallPainting("gate", tier, EAST_WEST)),
  }));
  return [...structures, ...gates];
}
