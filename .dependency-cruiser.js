/** Imports run one way: ui -> server/protocol, and server -> host -> content and the built core. */
export default {
  forbidden: [
    { name: "resolvable", from: {}, to: { couldNotResolve: true } },
    {
      name: "no-cycles",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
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
      name: "shell-sees-only-the-protocol",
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
