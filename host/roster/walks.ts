import type { Core } from "../engine/index.ts";
import type { Point } from "../engine/specs.ts";
import type { Realm, Run } from "../run/run.ts";
import { deploy, type Deployment, heroOf } from "../waves/deployment.ts";
import { canStand } from "./posts.ts";

/**
 * Shows characters walking to their posts between waves, on the core, which is otherwise idle then.
 * Where they are on the way decides nothing.
 */
export class Walks {
  /** Of those under way, by character id. */
  readonly positions = new Map<string, Point>();
  #staged: (Pick<Run, "village" | "roster"> & { deployment: Deployment }) | null = null;

  constructor(private readonly core: Core) {}

  /** The core, holding this village. */
  stagedCore(realm: Realm): Core {
    this.#stage(realm);
    return this.core;
  }

  /** `roster` is the realm's with this character's new post. */
  order(realm: Realm, roster: Run["roster"], id: string, to: Point): void {
    const deployment = this.#stage(realm);
    const hero = heroOf(deployment, id);
    const { x, y } = this.core.hero(hero);
    this.positions.set(id, { x, y });
    this.core.orderHero(hero, to);
    this.#staged = { village: realm.run.village, roster, deployment };
  }

  tick(realm: Realm): void {
    if (this.positions.size === 0) return;
    const deployment = this.#stage(realm);
    this.core.tick();
    for (const id of this.positions.keys()) {
      const { x, y, activity } = this.core.hero(heroOf(deployment, id));
      if (activity === "walking") this.positions.set(id, { x, y });
      else this.positions.delete(id);
    }
  }

  /** Puts everyone at their post, and gives up the core. */
  finish(): void {
    this.positions.clear();
    this.#staged = null;
  }

  #stage(realm: Realm): Deployment {
    const { village, roster } = realm.run;
    if (this.#staged?.village === village && this.#staged.roster === roster) return this.#staged.deployment;

    // A walker whom new building has cut off is put at the post.
    const deployment = deploy(this.core, realm, 0, ({ id, post, downed }) => {
      const at = this.positions.get(id);
      if (at && !downed && canStand(realm, at) && this.core.checkWalk(at, post) === "ok") return at;
      this.positions.delete(id);
      return post;
    });
    for (const { id, post, unlocked } of roster) {
      if (!unlocked) this.positions.delete(id);
      if (this.positions.has(id)) this.core.orderHero(heroOf(deployment, id), post);
    }
    this.#staged = { village, roster, deployment };
    return deployment;
  }
}
