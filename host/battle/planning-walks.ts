import type { Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import { canStand } from "../rules/hero-posts.ts";
import type { Hero, Run, RunContext } from "../state/run.ts";
import { deploy, type Deployment, heroDefender } from "./deployment.ts";

/**
 * Shows heroes walking to their posts between waves, on the core, which is otherwise idle then.
 * Where they are on the way decides nothing.
 */
export class PlanningWalks {
  /** Of those under way, by hero id. */
  readonly positions = new Map<string, Point>();
  #staged: (Pick<Run, "village" | "roster"> & { deployment: Deployment }) | null = null;

  constructor(private readonly core: Core) {}

  /** Whether a hero could walk there in this village. It changes no position. */
  checkWalk(context: RunContext, from: Point, to: Point): ReturnType<Core["checkWalk"]> {
    this.#stage(context);
    return this.core.checkWalk(from, to);
  }

  /** `roster` is the context's with this hero's new post. */
  order(context: RunContext, roster: Run["roster"], id: string, to: Point): void {
    const deployment = this.#stage(context);
    const hero = heroDefender(deployment, id);
    const { x, y } = this.core.hero(hero);
    this.positions.set(id, { x, y });
    this.core.orderHero(hero, to);
    this.#staged = { village: context.run.village, roster, deployment };
  }

  tick(context: RunContext): void {
    if (this.positions.size === 0) return;
    const deployment = this.#stage(context);
    this.core.tick();
    for (const id of this.positions.keys()) {
      const hero = deployment.heroes.has(id) ? this.core.hero(heroDefender(deployment, id)) : null;
      if (hero?.activity === "walking") this.positions.set(id, { x: hero.x, y: hero.y });
      else this.positions.delete(id);
    }
  }

  /** Puts everyone at their post, and gives up the core. */
  finish(): void {
    this.positions.clear();
    this.#staged = null;
  }

  /** Loads the village and the walkers into the core, unless they are there. */
  #stage(context: RunContext): Deployment {
    const { village, roster } = context.run;
    if (this.#staged?.village === village && this.#staged.roster === roster) return this.#staged.deployment;

    // A walker whom new building has cut off is put at the post.
    const walkers: Hero[] = [];
    const deployment = deploy(this.core, context, 0, (hero) => {
      const at = this.positions.get(hero.id);
      if (!at || hero.downed || !canStand(context, at) || this.core.checkWalk(at, hero.post) !== "ok")
        return hero.post;
      walkers.push(hero);
      return at;
    });
    for (const { id, post } of walkers) this.core.orderHero(heroDefender(deployment, id), post);
    this.#staged = { village, roster, deployment };
    return deployment;
  }
}
