import type { Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import { canStand } from "../rules/hero-posts.ts";
import type { Run, RunContext } from "../state/run.ts";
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

  /** The core, holding this village. */
  stagedCore(context: RunContext): Core {
    this.#stage(context);
    return this.core;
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
      const { x, y, activity } = this.core.hero(heroDefender(deployment, id));
      if (activity === "walking") this.positions.set(id, { x, y });
      else this.positions.delete(id);
    }
  }

  /** Puts everyone at their post, and gives up the core. */
  finish(): void {
    this.positions.clear();
    this.#staged = null;
  }

  #stage(context: RunContext): Deployment {
    const { village, roster } = context.run;
    if (this.#staged?.village === village && this.#staged.roster === roster) return this.#staged.deployment;

    // A walker whom new building has cut off is put at the post.
    const deployment = deploy(this.core, context, 0, ({ id, post, downed }) => {
      const at = this.positions.get(id);
      if (at && !downed && canStand(context, at) && this.core.checkWalk(at, post) === "ok") return at;
      this.positions.delete(id);
      return post;
    });
    for (const { id, post, unlocked } of roster) {
      if (!unlocked) this.positions.delete(id);
      if (this.positions.has(id)) this.core.orderHero(heroDefender(deployment, id), post);
    }
    this.#staged = { village, roster, deployment };
    return deployment;
  }
}
