import { describeMutations } from "../mutation/suite.ts";

describeMutations({
  saves: 600,
  replays: 400,
  content: 400,
  partialMods: 60,
  roomFiles: 200,
  hubMessages: 1000,
});
