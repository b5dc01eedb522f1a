import { compileHorde } from "../../content/compile.ts";
import { at, byId } from "../../content/files.ts";
import { Battle, type Outcome } from "../battle/battle.ts";
import type { Feedback } from "../battle/feedback.ts";
import type { Core } from "../engine/index.ts";
import type { CharacterRoot } from "../engine/readings.ts";
import type { Point } from "../engine/specs.ts";
import type { Realm } from "../run/run.ts";
import type { SpawnArc } from "../snapshot/wave-shape.ts";
import { layoutOf, type Site } from "../village/layout.ts";
import { Chronicle } from "../war-table/chronicle.ts";
import { spawnArcs } from "./arcs.ts";
import { deploy, type Deployment, heroOf, structureOf } from "./deployment.ts";
import { sizeOf, type Wave } from "./director.ts";

/** One wave against one village, on a core. It changes no planning state. */
export class Combat {
  readonly chronicle: Chronicle;
  readonly arcs: readonly SpawnArc[];
  readonly deployment: Deployment;
  readonly #battle: Battle;
  /** By defender. */
  readonly #startingHp: number[] = [];

  constructor(
    private readonly core: Core,
    realm: Realm,
    readonly wave: Wave,
    feedback: Feedback,
  ) {
    this.deployment = deploy(core, realm, wave.streamSeed);
    this.arcs = spawnArcs(realm, wave.arcs);
    this.#muster(realm);

    const { objective, heroes } = this.deployment;
    const defenderIds: string[] = [];
    defenderIds[objective] = "endgate";
    for (const [id, hero] of heroes) defenderIds[hero] = id;
    for (const site of layoutOf(realm).byId.values()) {
      const structure = structureOf(this.deployment, site);
      defenderIds[structure] = site.id;
      this.#startingHp[structure] = core.hp(structure);
    }
    this.#battle = new Battle(core, objective, feedback, defenderIds);
    this.chronicle = new Chronicle(core, realm, this.deployment, sizeOf(wave));
  }

  /** Advances to tick `now`, and tells how the wave has ended, if it has. */
  tick(now: number): Outcome | null {
    const outcome = this.#battle.tick(now);
    this.chronicle.follow(outcome !== null);
    return outcome;
  }

  #muster({ content }: Realm): void {
    const { core, wave } = this;
    const horde = compileHorde(content.goblins, byId(content.waves.targetPolicies, wave.targetPolicy));
    const movements = horde.movements.map((movement) => core.defineMovement(movement));
    for (const goblin of horde.goblins)
      core.defineGoblin({ ...goblin, movement: at(movements, goblin.movement) });
    for (const { x, y, width, height } of this.arcs) core.addEntrance({ x, y, width, height });
    for (const { templateId, count } of wave.mix) {
      core.enqueue(
        content.goblins.templates.findIndex(({ id }) => id === templateId),
        count,
      );
    }
    core.setCadence(wave.cadence);
  }

  get objectiveHp(): number {
    return this.core.hp(this.deployment.objective);
  }

  /** The share of its hit points that it has lost: exactly the planned share while it is untouched. */
  damageOf(site: Site): number {
    const structure = structureOf(this.deployment, site);
    const hp = this.core.hp(structure);
    return hp === this.#startingHp[structure] ? site.holding.damage : 1 - hp / site.maxHp;
  }

  hero(characterId: string): CharacterRoot {
    return this.core.hero(heroOf(this.deployment, characterId));
  }

  order(characterId: string, to: Point): void {
    this.core.orderHero(heroOf(this.deployment, characterId), to);
  }

  revive(characterId: string, hp: number): void {
    this.core.setHp(heroOf(this.deployment, characterId), hp);
  }

  specialReadiness(characterId: string): ReturnType<Core["canUseSpecial"]> {
    return this.core.canUseSpecial(heroOf(this.deployment, characterId));
  }

  useSpecial(characterId: string): void {
    this.core.useSpecial(heroOf(this.deployment, characterId));
  }
}
