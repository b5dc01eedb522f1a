import type { CampaignView, Snapshot } from "../../server/protocol/index.ts";

interface RunSetup {
  /** Undefined if the content has no campaign. */
  difficulty: CampaignView["difficulties"][number] | undefined;
  omens: CampaignView["omens"];
}

/** What the run was begun with, by name. */
export const setupOf = ({ run, campaign }: Snapshot): RunSetup => ({
  difficulty: campaign.difficulties.find(({ id }) => id === run.difficulty),
  omens: campaign.omens.filter(({ id }) => run.omens.includes(id)),
});
