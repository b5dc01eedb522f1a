import { NONE } from "./built/abi.ts";
import { type AnyAbility, encodeAbility, encodeEffects, encodeOptions } from "./encoding.ts";
import { orThrow } from "./errors.ts";
import type { Instance } from "./instance.ts";
import { int32 } from "./units.ts";

/** Defines each different ability once, so that a hundred towers of one kind share one. */
export class AbilityTable {
  private ids = new Map<string, number>();

  constructor(private readonly raw: Instance["exports"]) {}

  idOf(spec: AnyAbility | undefined): number {
    if (spec === undefined) return NONE;
    const shape = encodeAbility(spec);
    const effects = encodeEffects(spec);
    const options = encodeOptions(spec);
    const key = [shape, effects, options, spec.enoughTargets].join(";");
    const id = this.ids.get(key) ?? orThrow(this.raw.defineAbility(...shape), "define the ability");
    // Kept before its effects are given, so that repeating a refused call takes no more room.
    this.ids.set(key, id);
    for (const effect of effects) orThrow(this.raw.addEffect(id, ...effect), "give the ability its effect");
    for (const option of options)
      orThrow(this.raw.setAbilityOption(id, ...option), "set the ability's option");
    if (spec.enoughTargets !== undefined)
      orThrow(this.raw.aimAtCrowd(id, int32(spec.enoughTargets)), "aim the ability at crowds");
    return id;
  }

  clear(): void {
    this.ids.clear();
  }

  /** For a snapshot's note. */
  save(): string {
    return JSON.stringify([...this.ids]);
  }

  load(saved: string | null): void {
    this.ids = new Map(JSON.parse(saved ?? "[]"));
  }
}
