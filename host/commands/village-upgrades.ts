import { z } from "zod";
import { quote } from "../../content/validation.ts";
import { refuse } from "../common/result.ts";
import { idSchema } from "../common/schemas.ts";
import { upgradeLevel } from "../rules/bonuses.ts";
import { withVillage } from "../state/run.ts";
import { definePlanningCommand } from "./define-operation.ts";

export const purchaseUpgrade = definePlanningCommand({
  method: "village.upgrade.purchase",
  summary: "Buy the next level of an upgrade that applies to the whole village.",
  params: z.strictObject({ upgradeId: idSchema.describe("From `villageUpgrades`.") }),
  check({ content, run }, { upgradeId }) {
    const upgrade = content.economy.upgrades.find(({ id }) => id === upgradeId);
    if (!upgrade) return refuse("unknown_id", `There is no village upgrade ${quote(upgradeId)}.`);
    const level = upgradeLevel(run.village, upgradeId);
    const price = upgrade.prices[level];
    if (price === undefined) return refuse("max_level", `${upgrade.name} is at its highest level.`);
    return { price, bought: { id: upgradeId, level: level + 1 } };
  },
  apply: (run, { bought }) =>
    withVillage(run, { upgrades: [...run.village.upgrades.filter(({ id }) => id !== bought.id), bought] }),
});
