import type { Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import { canStand } from "../rules/hero-posts.ts";
import { contentInForce } from "../rules/modifiers.ts";
import { type Layout, layoutOf } from "../rules/structure-index.ts";
import type { Hero, Run, RunContext } from "../state/run.ts";
import { deploy, type Deployment, heroDefender, redeployForWalks } from "./deployment.ts";

/** What the core holds. */
interface Stage {
  roster: Run["roster"];
  /** Heroes' stats follow these. */
  bonuses: unknown[];
  layout: Layout;
  deployment: Deployment;
}

const bonusesOf = (context: RunContext): unknown[] => [contentInForce(context), context.run.village.upgrades];

/**
 * Shows heroes walking to their posts between waves, on the core, which is otherwise idle then.
 * Where they are on the way decides nothing.
 */
export class PlanningWalks {
  /** Of those under way, by hero id. */
  readonly positions = new Map<string, Point>();
  #staged: Stage | null = null;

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
    this.#staged = { roster, bonuses: bonusesOf(context), layout: layoutOf(context), deployment };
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
    const [{ roster }, bonuses, layout] = [context.run, bonusesOf(context), layoutOf(context)];
    const staged = this.#staged;
    const hasSameHeroes =
      staged?.roster === roster && staged.bonuses.every((it, index) => it === bonuses[index]);
    const deployment = (hasSameHeroes && this.#update(staged, layout)) || this.#deploy(context);
    this.#staged = { roster, bonuses, layout, deployment };
    return deployment;
  }

  /** Changes only the structures that differ. Null if that is not enough. */
  #update(staged: Stage, layout: Layout): Deployment | null {
    const { roster, deployment } = staged;
    if (staged.layout === layout) return deployment;
    if (!redeployForWalks(this.core, deployment, staged.layout, layout)) return null;
    for (const { id, post } of roster) {
      const at = this.positions.get(id);
      if (!at) continue;
      if (this.core.checkWalk(at, post) !== "ok") return null;
      this.core.orderHero(heroDefender(deployment, id), post);
    }
    return deployment;
  }

  #deploy(context: RunContext): Deployment {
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
    return deployment;
  }
}
