import { layerRules } from "./scripts/layers.js";

const ENTRIES = ["^host/index\\.ts$", "^host/engine/index\\.ts$"];

/** Imports run one way: ui -> server/protocol, and server -> host -> content and the built core. */
export default {
  forbidden: [
    { name: "resolvable", from: {}, to: { couldNotResolve: true } },
    {
      name: "no-cycles",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    ...["assembly", "host", "server", "ui"].flatMap(layerRules),
    {
      name: "tools-stand-on-the-public-entries",
      from: { path: "^(host|server)/tools/", pathNot: "^host/tools/siege/" },
      to: {
        path: "^(host|server)/",
        pathNot: ["^(host|server)/(tools|common)/", "^server/protocol/", ...ENTRIES],
      },
    },
    {
      name: "the-siege-runs-the-game's-own-tick",
      from: { path: "^host/tools/siege/" },
      to: {
        path: "^host/",
        pathNot: ["^host/(tools|common)/", "^host/battle/(battle|feedback)\\.ts$", ...ENTRIES],
      },
    },
    {
      name: "the-game-uses-no-tool",
      from: { path: "^server/", pathNot: "^server/(tools|cli)/" },
      to: { path: "^host/tools/" },
    },
    { name: "core-stands-alone", from: { path: "^assembly/" }, to: { pathNot: "^assembly/" } },
    { name: "only-the-built-core", from: { pathNot: "^assembly/" }, to: { path: "^assembly/" } },
    { name: "content-is-below-host", from: { path: "^content/" }, to: { path: "^(host|server|ui)/" } },
    { name: "host-is-below-server", from: { path: "^host/" }, to: { path: "^(server|ui)/" } },
    {
      name: "engine-knows-no-game",
      from: { path: "^host/engine/" },
      to: { path: "^(host|content)/", pathNot: "^host/engine/" },
    },
    { name: "server-has-no-ui", from: { path: "^server/" }, to: { path: "^ui/" } },
    {
      name: "runs-in-any-runtime",
      from: { path: "^(host|content|server/protocol)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "protocol-takes-only-types",
      from: { path: "^server/protocol/" },
      to: { path: "^(host|content)/", dependencyTypesNot: ["type-only"] },
    },
    {
      name: "protocol-has-no-server",
      from: { path: "^server/protocol/" },
      to: { path: "^server/", pathNot: "^server/protocol/" },
    },
    {
      name: "page-sees-only-the-protocol",
      from: { path: "^ui/", pathNot: "^ui/lab/" },
      to: { path: "^(host|content|server|ui/lab)/", pathNot: "^server/protocol/" },
    },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "browser", "node", "default", "types"],
    },
  },
};
