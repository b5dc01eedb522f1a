import { describeMutations } from "./suite.ts";

describeMutations({ saves: 25, replays: 15, content: 15, roomFiles: 5, hubMessages: 40 });
