import { shownStrain } from "../common/rounding.ts";
import type { Core } from "../engine/index.ts";
import type { Layout, Structure } from "../rules/structure-index.ts";
import { type Deployment, structureDefender } from "./deployment.ts";

/** Returns what lists the structures whose hit points, shown strain, silence or charges have changed since its last call. */
export function watchStructures(core: Core, deployment: Deployment, layout: Layout): () => Structure[] {
  const structures = [...layout.byId.values()];
  const defenders = Int32Array.from(structures, (structure) => structureDefender(deployment, structure));
  const firstTrap = structures.length - layout.traps.length;
  // A trap's charges stand for its hit points.
  const [hps, strains] = [new Float64Array(structures.length), new Float64Array(structures.length)];
  const silences = new Uint8Array(structures.length);
  const changedSince = (): Structure[] => {
    const changed: Structure[] = [];
    for (let index = 0; index < defenders.length; index++) {
      const defender = defenders[index] as number;
      const hp = index < firstTrap ? core.hp(defender) : core.trap(defender).charges;
      const strain = shownStrain(core.strain(defender));
      const silence = Number(core.isSilenced(defender));
      if (hp === hps[index] && strain === strains[index] && silence === silences[index]) continue;
      hps[index] = hp;
      strains[index] = strain;
      silences[index] = silence;
      changed.push(structures[index] as Structure);
    }
    return changed;
  };
  changedSince();
  return changedSince;
}
