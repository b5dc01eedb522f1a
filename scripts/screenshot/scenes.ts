// The scenes that are photographed. A fight's moment is found by its state, so a change of balance moves it but keeps it.
import type { Page } from "playwright-core";
import type { Point, Rect, Snapshot } from "../../server/protocol/index.ts";
import { centerOf, distance, inflate, lerpPoint } from "../../ui/common/geometry.ts";
import { strainedOf } from "../../ui/common/strain.ts";

export interface Scene {
  /** The wave that its save in `saves/` is about to fight. Without one, it is a new run. */
  save?: number;
  /** How many of the guide's steps are taken first. It stops short of starting the wave. */
  guideSteps?: number;
  /** The wave is fought, with no orders, up to the first moment at which this holds. */
  until?: (game: Snapshot) => boolean;
  /** What the camera frames. Without it, the camera stays where the page puts it. */
  subject?: (game: Snapshot) => Rect;
  /** The page's settings that are switched on. */
  switches?: string[];
  /** It stays on the title screen. */
  title?: boolean;
  /** What is pressed last. */
  press?: (page: Page) => Promise<void>;
}

const around = ({ x, y }: Point, meters: number): Rect => inflate({ x, y, width: 0, height: 0 }, meters);

const burning = ({ fires }: Snapshot): number => fires.reduce((sum, { count }) => sum + count, 0);

const fiercestFire = ({ fires, objective }: Snapshot): Point =>
  fires.toSorted((a, b) => b.count - a.count)[0] ?? objective;

const worstStrain = (game: Snapshot): Point =>
  centerOf(strainedOf(game).at(-1)?.rect ?? game.objective.footprint);

export const SCENES = {
  title: { save: 20, title: true },
  "first-village": { guideSteps: 20, subject: (game) => around(game.objective, 42) },
  "wave-1": {
    guideSteps: 20,
    until: ({ run }) => run.killedEnemies >= 10,
    subject: (game) => around(game.objective, 36),
  },
  camps: {
    save: 15,
    until: ({ run }) => run.activeEnemies > 0,
    subject: ({ map }) => inflate(map.perimeter, 90),
  },
  strain: {
    save: 15,
    until: (game) => strainedOf(game).filter(({ strain }) => strain >= 0.6).length >= 6,
    subject: (game) => around(worstStrain(game), 30),
  },
  fire: {
    save: 20,
    until: (game) => burning(game) >= 300,
    subject: (game) => around(lerpPoint(fiercestFire(game), game.objective, 0.3), 34),
  },
  boss: {
    save: 5,
    switches: ["guideHidden"],
    until: ({ bosses, objective }) => bosses.some((boss) => distance(boss, objective) < 28),
    subject: ({ bosses, objective }) => around(bosses[0] ?? objective, 32),
  },
  finale: {
    save: 25,
    until: ({ wallPieces }) => wallPieces.some(({ strain }) => strain > 0),
    subject: (game) => around(game.objective, 150),
  },
  "late-village": {
    save: 25,
    subject: (game) => around(game.objective, 56),
    switches: ["guideHidden", "routesHidden"],
  },
  summary: {
    save: 25,
    async press(page) {
      await page.getByRole("button", { name: /^The Tide is here/ }).click();
      await page.getByRole("button", { name: "Summary" }).click();
      await page.getByRole("img", { name: "Your village as it grew" }).waitFor();
    },
  },
} satisfies Record<string, Scene>;

export const SIZES = {
  desktop: { viewport: { width: 1920, height: 1080 } },
  portrait: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  landscape: { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
};
