import type { EffectSpec } from "./body-specs.ts";
import { Limit, NONE, Status, TICKS_PER_SECOND } from "./built/abi.ts";
import { type AnyAbility, encodeAbility, encodeEffects, encodeOptions } from "./encoding.ts";
import { CoreError, orThrow, orThrowIfFull } from "./errors.ts";
import type { Instance } from "./instance.ts";
import { hitPoints, int32 } from "./units.ts";

/** The rest are kept for goblins and defenders. */
const MAX_REUSABLE = Limit.Abilities / 2;
/** The key of effects with no burn and no poison, which all share one ability. */
const BRIEF = ";";
const TABLE_LIMIT = `a world has at most ${Limit.Abilities} different abilities`;

/** Defines each different ability once, so that a hundred towers of one kind share one. */
export class AbilityTable {
  private ids = new Map<string, number>();
  /** Those of `affectBodies`, by their burn and poison, the least lately used first. */
  private reusable = new Map<string, number>();

  constructor(private readonly raw: Instance["exports"]) {}

  idOf(spec: AnyAbility | undefined): number {
    if (spec === undefined) return NONE;
    const shape = encodeAbility(spec);
    const effects = encodeEffects(spec);
    const options = encodeOptions(spec);
    const key = [shape, effects, options, spec.enoughTargets].join(";");
    const id =
      this.ids.get(key) ?? orThrowIfFull(this.raw.defineAbility(...shape), "define the ability", TABLE_LIMIT);
    // Kept before its effects are given, so that repeating a refused call takes no more room.
    this.ids.set(key, id);
    this.give(id, effects, options);
    if (spec.enoughTargets !== undefined)
      orThrow(this.raw.aimAtCrowd(id, int32(spec.enoughTargets)), "aim the ability at crowds");
    return id;
  }

  /** An ability for one use, at once. Only its burn and poison hold after that, for as long as a body feels them. */
  idForOneUse(spec: EffectSpec): number {
    const ability = { ...spec, cooldownTicks: TICKS_PER_SECOND };
    const burn = spec.burnPerSecond ? [hitPoints(spec.burnPerSecond), spec.burnTicks] : [];
    const poison = spec.poisonPerSecond
      ? [hitPoints(spec.poisonPerSecond), spec.poisonTicks, spec.damageKind]
      : [];
    const key = [burn, poison].join(";");
    const id = key === BRIEF ? this.briefId(ability) : this.lastingId(key, ability);
    orThrow(this.raw.clearAbility(id, spec.durationTicks ?? TICKS_PER_SECOND), "clear the ability");
    this.give(id, encodeEffects(ability), encodeOptions(ability));
    return id;
  }

  clear(): void {
    this.ids.clear();
    this.reusable.clear();
  }

  /** For a snapshot's note. */
  save(): string {
    return JSON.stringify([[...this.ids], [...this.reusable]]);
  }

  load(saved: string | null): void {
    const [ids, reusable] = JSON.parse(saved ?? "[]");
    this.ids = new Map(ids);
    this.reusable = new Map(reusable);
  }

  private give(id: number, effects: [number, number][], options: [number, number][]): void {
    for (const effect of effects) orThrow(this.raw.addEffect(id, ...effect), "give the ability its effect");
    for (const option of options)
      orThrow(this.raw.setAbilityOption(id, ...option), "set the ability's option");
  }

  private briefId(spec: AnyAbility): number {
    const id =
      this.ids.get(BRIEF) ??
      orThrowIfFull(this.raw.defineAbility(...encodeAbility(spec)), "affect the bodies", TABLE_LIMIT);
    this.ids.set(BRIEF, id);
    return id;
  }

  private lastingId(key: string, spec: AnyAbility): number {
    const id = this.reusable.get(key) ?? this.takeReusable(spec);
    this.markUsed(key, id);
    return id;
  }

  /** A new ability while there is room, and then one that no body feels any longer. */
  private takeReusable(spec: AnyAbility): number {
    const action = "affect the bodies";
    const fresh =
      this.reusable.size < MAX_REUSABLE ? this.raw.defineAbility(...encodeAbility(spec)) : Status.Full;
    if (fresh !== Status.Full || this.reusable.size === 0) return orThrowIfFull(fresh, action, TABLE_LIMIT);
    for (const [key, id] of [...this.reusable]) {
      if (orThrow(this.raw.isAbilityFelt(id), action) === 0) {
        this.reusable.delete(key);
        return id;
      }
      // Asking costs a pass over the horde, so a long fire goes to the back.
      this.markUsed(key, id);
    }
    throw new CoreError(
      "full",
      `Cannot ${action}: ${this.reusable.size} different burns and poisons are at work, and there is no room for more. Round their strengths and ticks to fewer values.`,
    );
  }

  private markUsed(key: string, id: number): void {
    this.reusable.delete(key);
    this.reusable.set(key, id);
  }
}
