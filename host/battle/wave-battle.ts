import { compileHorde } from "../../content/compile.ts";
import { byId, entryAt } from "../../content/lookup.ts";
import type { Area, Core, FireTile } from "../engine/index.ts";
import type { Census, CharacterRoot, GoblinState } from "../engine/result-types.ts";
import type { Point } from "../engine/specs.ts";
import { contentInForce } from "../rules/modifiers.ts";
import { type Layout, layoutOf, type Structure, type TrapStructure } from "../rules/structure-index.ts";
import { spawnArcs } from "../rules/spawn-arcs.ts";
import { waveSizeOf } from "../rules/wave-director.ts";
import type { RunContext } from "../state/run.ts";
import type { SpawnArc, Wave } from "../state/wave-schema.ts";
import { Battle, type Outcome } from "./battle.ts";
import { deploy, type Deployment, heroDefender, structureDefender } from "./deployment.ts";
import type { Feedback } from "./feedback.ts";
import { Looting } from "./looting.ts";
import { March } from "./march.ts";
import { muster } from "./muster.ts";
import { watchStructures } from "./structure-watcher.ts";
import { WaveReporter } from "./wave-reporter.ts";

/** One wave against one village, on a core. It changes no planning state. */
export class WaveBattle {
  readonly reporter: WaveReporter;
  readonly march: March;
  readonly looting: Looting;
  readonly arcs: readonly SpawnArc[];
  readonly deployment: Deployment;
  /** By defender, the id that the snapshot gives it. */
  readonly defenderIds: string[] = [];
  readonly #battle: Battle;
  /** By defender. */
  readonly #startingHp: number[] = [];

  constructor(
    private readonly core: Core,
    context: RunContext,
    readonly wave: Wave,
    feedback: Feedback,
  ) {
    this.deployment = deploy(core, context, wave.streamSeed);
    this.arcs = spawnArcs(context, wave.arcs);
    this.#defineHorde(context);
    this.looting = new Looting(core, context);
    const buildings = layoutOf(context)
      .buildings.filter(({ role }) => role === "building")
      .map((it) => structureDefender(this.deployment, it));
    this.march = new March(
      core,
      new Set(buildings),
      wave.practice ? undefined : context.content.campaign?.march,
    );

    const { objective, heroes } = this.deployment;
    const { defenderIds } = this;
    defenderIds[objective] = "endgate";
    for (const [id, hero] of heroes) defenderIds[hero] = id;
    for (const structure of layoutOf(context).byId.values()) {
      const defender = structureDefender(this.deployment, structure);
      defenderIds[defender] = structure.id;
      this.#startingHp[defender] = core.hp(defender);
    }
    this.#battle = new Battle(core, objective, feedback, defenderIds);
    this.reporter = new WaveReporter(core, context, this.deployment, this.looting, waveSizeOf(wave));
  }

  /** Advances to tick `now`, and tells how the wave has ended, if it has. */
  tick(now: number): Outcome | null {
    const outcome = this.#battle.tick(now);
    this.march.follow();
    this.looting.follow();
    this.reporter.follow(outcome !== null);
    return outcome;
  }

  #defineHorde(context: RunContext): void {
    const content = contentInForce(context);
    const { core, wave } = this;
    const horde = compileHorde(content.goblins, byId(content.waves.targetPolicies, wave.targetPolicy));
    const movements = horde.movements.map((movement) => core.defineMovement(movement));
    for (const goblin of horde.goblins)
      core.defineGoblin({ ...goblin, movement: entryAt(movements, goblin.movement) });
    for (const { x, y, width, height } of this.arcs) core.addEntrance({ x, y, width, height });
    muster(core, context, wave);
    core.setCadence(wave.cadence);
    const { crush, fire, morale, fanOut = false } = content.goblins;
    if (crush) core.setCrush(crush);
    if (fire) core.setFire(fire);
    if (morale) core.setMorale(morale);
    core.setFanning(fanOut);
    for (const reaction of content.reactions) core.addReaction(reaction);
  }

  get objectiveHp(): number {
    return this.core.hp(this.deployment.objective);
  }

  /** The share of its hit points that it has lost: exactly the planned share while it is untouched. */
  damageOf(structure: Structure): number {
    const defender = structureDefender(this.deployment, structure);
    const hp = this.core.hp(defender);
    return hp === this.#startingHp[defender] ? structure.state.damage : 1 - hp / structure.maxHp;
  }

  /** From 0 to 1: how near the crush is to breaking it. The Endgate's, unless a structure is given. */
  strainOf(structure?: Structure): number {
    return this.core.strain(
      structure ? structureDefender(this.deployment, structure) : this.deployment.objective,
    );
  }

  isSilenced(structure: Structure): boolean {
    return this.core.isSilenced(structureDefender(this.deployment, structure));
  }

  chargesOf(trap: TrapStructure): number {
    return this.core.trap(structureDefender(this.deployment, trap)).charges;
  }

  findGoblins(archetypes: readonly number[]): GoblinState[] {
    return this.core.findGoblins(archetypes);
  }

  watchStructures(layout: Layout): () => Structure[] {
    return watchStructures(this.core, this.deployment, layout);
  }

  fires(): FireTile[] {
    return this.core.fires();
  }

  areas(): Area[] {
    return this.core.areas();
  }

  hero(characterId: string): CharacterRoot {
    return this.core.hero(heroDefender(this.deployment, characterId));
  }

  census(): Census {
    return this.core.census();
  }

  checkWalk(characterId: string, to: Point): ReturnType<Core["checkWalk"]> {
    return this.core.checkWalk(this.hero(characterId), to);
  }

  order(characterId: string, to: Point): void {
    this.core.orderHero(heroDefender(this.deployment, characterId), to);
  }

  revive(characterId: string, hp: number): void {
    this.core.setHp(heroDefender(this.deployment, characterId), hp);
  }

  specialReadiness(characterId: string): ReturnType<Core["canUseSpecial"]> {
    return this.core.canUseSpecial(heroDefender(this.deployment, characterId));
  }

  powerReadiness(characterId: string, aim: Point): ReturnType<Core["canUsePower"]> {
    return this.core.canUsePower(heroDefender(this.deployment, characterId), aim);
  }

  powerReadyInTicks(characterId: string): number {
    return this.core.powerReadyInTicks(heroDefender(this.deployment, characterId));
  }

  usePower(characterId: string, aim: Point): void {
    this.core.usePower(heroDefender(this.deployment, characterId), aim);
  }

  useSpecial(characterId: string): void {
    this.core.useSpecial(heroDefender(this.deployment, characterId));
  }
}
