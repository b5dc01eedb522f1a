import assert from "node:assert/strict";
import { formatCount } from "../../host/tools/format.ts";
import { createSiege } from "../../host/tools/siege/siege.ts";
import { FrameDecoder } from "../../server/protocol/frames/decoder.ts";
import { STEPS_PER_METER } from "../../server/protocol/frames/layout.ts";
import { HordeFrames, type VisibleBodies } from "../../server/stream/horde-frames.ts";
import { loadColyseus } from "../peers.ts";
import type { Suite } from "../results.ts";

const BODIES = 10_000;
const FRAMES = 200;

export const suite: Suite = async () => {
  const peer = (await loadColyseus()).createWire(STEPS_PER_METER);
  const siege = await createSiege({ bodies: BODIES });
  const decoder = new FrameDecoder();
  const bytes = { ours: 0, peer: 0 };
  let held: VisibleBodies | null = null;
  for (let tick = 0; tick < FRAMES; tick++, siege.tick()) {
    const bodies = siege.enemies();
    const horde = new HordeFrames(tick, siege.hordeInPlace());
    const visible = horde.visibleBodies(null, held);
    const frame = horde.frame(held, visible);
    held = visible;
    bytes.ours += frame.length;
    bytes.peer += peer.send(bodies).length;

    // Both clients must hold every body, at the very same place.
    const seen = decoder.decode(frame);
    assert.ok("count" in seen && seen.count === bodies.count);
    seen.id.forEach((id, body) => {
      const theirs = peer.held(id);
      assert.ok(theirs && theirs.x === seen.x[body] && theirs.y === seen.y[body], "The two wires disagree.");
    });
  }
  const aFrame = (total: number): string => `${formatCount(Math.round(total / FRAMES))} B`;
  return {
    targets: [
      {
        measure: "body bytes / Colyseus's, 10,000 visible",
        ratio: bytes.ours / bytes.peer,
        atMost: 1 / 3,
        from: `${aFrame(bytes.ours)} / ${aFrame(bytes.peer)} a frame`,
      },
    ],
  };
};
