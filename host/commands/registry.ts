import { placeBuilding, relocateBuilding, rotateBuilding } from "./buildings.ts";
import { moveHero, usePower, useSpecial } from "./hero-orders.ts";
import { reviveHero, unlockHero, upgradeHero } from "./hero-purchases.ts";
import { loadSave } from "./load-save.ts";
import { chooseRelic } from "./relics.ts";
import { redo, regenerateMap, seekReplay, setSpeed, startRun, undo } from "./run-controls.ts";
import { placeTower } from "./towers.ts";
import { placeTrap, placeTrapChain, salvageTrapPatch } from "./traps.ts";
import { repairAll, repairStructure, salvageStructure, upgradeStructure } from "./upgrade-repair-salvage.ts";
import { purchaseUpgrade } from "./village-upgrades.ts";
import { placeWallChain } from "./wall-chain.ts";
import { demolishWallRun, toggleGate, upgradeWallRun } from "./walls.ts";
import { abandonDrill, startWave, upgradeScouting } from "./waves.ts";
import { purchaseZone } from "./zones.ts";

export const COMMANDS = [
  ...[startRun, setSpeed, regenerateMap, loadSave, undo, redo, seekReplay],
  ...[startWave, abandonDrill, upgradeScouting],
  ...[purchaseZone, purchaseUpgrade, chooseRelic],
  ...[placeBuilding, relocateBuilding, rotateBuilding],
  ...[upgradeStructure, repairStructure, repairAll, salvageStructure],
  ...[placeWallChain, toggleGate, placeTower, upgradeWallRun, demolishWallRun],
  ...[placeTrap, placeTrapChain, salvageTrapPatch],
  ...[moveHero, useSpecial, usePower, unlockHero, upgradeHero, reviveHero],
];
