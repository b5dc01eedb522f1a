// Plays the first three waves on a running server by doing what the game's guide says.
//   node follow-the-guide.js LINK    (the link that `endgate serve` printed; open it too, and watch)
import { connect } from "endgate/client";

const LAST_WAVE = 3;

const [link] = process.argv.slice(2);
if (!link) {
  console.error("Give the link that the server printed: node follow-the-guide.js LINK");
  process.exit(2);
}

const hub = await connect(link);
await hub.call("run.set_speed", { speed: 16 });

for (;;) {
  const { run, guidance } = await hub.until(({ run }) => run.phase === "planning");
  if (run.currentWave > LAST_WAVE || !guidance.commandId) {
    console.log(`Cleared ${run.currentWave - 1} waves, with ${run.energy} energy left.`);
    break;
  }
  console.log(`Wave ${run.currentWave}: ${guidance.commandId} ${JSON.stringify(guidance.params)}`);
  const reply = await hub.call(guidance.commandId, guidance.params);
  if (!reply.ok) throw new Error(reply.message);
}
hub.close();
