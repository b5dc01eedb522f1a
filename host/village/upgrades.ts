import { z } from "zod";
import { quote } from "../../content/expectation.ts";
import { definePlan } from "../router/operation.ts";
import { identifier } from "../router/params.ts";
import { refuse } from "../router/refusal.ts";
import { withVillage } from "../run/run.ts";
import { upgradeLevel } from "./bonuses.ts";

export const purchaseUpgrade = definePlan({
  method: "village.upgrade.purchase",
  summary: "Buy the next level of an upgrade that applies to the whole village.",
  params: z.strictObject({ upgradeId: identifier.describe("From `villageUpgrades`.") }),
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
