/** The core's raw exports. Every argument and result is a 32-bit integer in the units of the ABI. */
export interface CoreExports {
  abiVersion(): number;
  create(
    ...sizes: [
      width: number,
      height: number,
      ...window: Cells,
      bodies: number,
      structures: number,
      policies: number,
    ]
  ): number;
  applyTerrain(): number;
  reset(seed: number): number;
  tick(): number;
  tickPhase(): number;

  defineMovement(breakLength: number, seeks: number, seekMeters: number): number;
  defineAbility(
    cooldownTicks: number,
    range: number,
    radius: number,
    priority: number,
    minTargets: number,
    maxTargets: number,
    melee: number,
    durationTicks: number,
  ): number;
  addEffect(ability: number, effect: number, strength: number): number;
  defineGoblin(
    hp: number,
    speed: number,
    movement: number,
    strike: number,
    wallDamagePercent: number,
    aura: number,
    heroLure: number,
    towerLure: number,
    leash: number,
    patienceTicks: number,
    attacksOnSight: number,
  ): number;

  addStructure(
    ...structure: [role: number, ...footprint: Cells, hp: number, maxHp: number, ability: number]
  ): number;
  removeStructure(id: number): number;
  setHp(id: number, hp: number): number;

  addHero(
    x: number,
    y: number,
    hp: number,
    maxHp: number,
    speed: number,
    armorPercent: number,
    attack: number,
    special: number,
  ): number;
  setLeader(hero: number, objectiveDamagePercent: number, lurePercent: number): number;
  checkWalk(fromX: number, fromY: number, toX: number, toY: number): number;
  orderHero(hero: number, x: number, y: number): number;
  checkSpecial(hero: number): number;
  orderSpecial(hero: number): number;

  spawn(archetype: number, x: number, y: number): number;
  enqueue(archetype: number, count: number): number;
  addEntrance(...cells: Cells): number;
  setCadence(bodies: number, everyTicks: number): number;

  routeStep(movement: number, x: number, y: number): number;
  beginSurvey(): number;
  addSurveyGoal(x: number, y: number): number;
  survey(): number;

  counter(which: number): number;
  hashLow(): number;
  hashHigh(): number;
}

export type Cells = [left: number, top: number, width: number, height: number];
