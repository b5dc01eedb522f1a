/** Each suite's module, which exports `suite`. */
export const SUITES = {
  engines: { path: "./core/engines.ts", summary: "Wasm with SIMD, Wasm and JavaScript" },
  recast: {
    path: "./core/recast.ts",
    summary: "the siege against recast-navigation's crowd",
    needsPeers: true,
  },
  scale: { path: "./core/scale.ts", summary: "one and two million bodies, and the most that keep real time" },
  threads: {
    path: "./core/threads.ts",
    summary: "a million bodies on one thread and two, and against a commit",
  },
  steadiness: { path: "./core/steadiness.ts", summary: "the slow ticks, while walls break" },
  scenes: { path: "./core/scenes.ts", summary: "the tide and the march, against the siege" },
  chase: { path: "./core/chase.ts", summary: "a goal that moves, and queries by shape" },
  pool: { path: "./core/pool.ts", summary: "a few bodies in a large pool" },
  memory: { path: "./core/memory.ts", summary: "resident and Wasm memory, and their growth" },
  rooms: { path: "./hub/room-memory.ts", summary: "resident memory for each further room of a server" },
  frames: { path: "./wire/frames.ts", summary: "projecting and encoding, against the tick" },
  colyseus: { path: "./wire/colyseus.ts", summary: "body bytes against @colyseus/schema", needsPeers: true },
  traffic: { path: "./wire/traffic.ts", summary: "bytes to each client of a real server" },
  rehearsal: { path: "./war-table/rehearsal.ts", summary: "a rehearsal, against real time" },
  reopen: { path: "./war-table/reopen.ts", summary: "opening a room left in a wave, against playing it" },
  seek: { path: "./war-table/seek.ts", summary: "seeks in a replay, against their waves" },
  sprawl: { path: "./village/largest-village.ts", summary: "commands and snapshots in the largest village" },
  ticks: { path: "./core/ticks.ts", summary: "single ticks, by benchmark.js" },
  fields: { path: "./core/fields.ts", summary: "field rebuilds, by benchmark.js" },
  server: { path: "./wire/server.ts", summary: "queries, commands, projection and frames, by benchmark.js" },
};

export type SuiteName = keyof typeof SUITES;
export const SUITE_NAMES = Object.keys(SUITES) as SuiteName[];
