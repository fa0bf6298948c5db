// Imports run one way. Each layer may use those before it, and none after.
const layers = [
  ...["base", "engine", "strings", "notation", "courses", "model"],
  ...["draw", "io", "lessons", "views", "element"],
].map((folder) => `^web/${folder}/`);

// The files directly in web/views are shared by all of its folders.
const layersOfViews = [
  "^web/views/[^/]+$",
  ...[
    ...["styles", "scene", "marks", "tools", "plot", "arithmetic", "panels", "import", "data"],
    ...[
      "controls",
      "practice",
      "bench",
      "share",
      "homework",
      "teach",
      "experiments",
      "lessons",
      "app",
    ],
  ].map((folder) => `^web/views/${folder}/`),
];

/** @param {string} within @param {string[]} order */
const oneWay = (within, order) => [
  { name: "folder-has-no-layer", from: { path: within, pathNot: order }, to: {} },
  ...order.slice(0, -1).map((layer, at) => ({
    name: "imports-a-later-layer",
    from: { path: layer },
    to: { path: order.slice(at + 1) },
  })),
];

export default {
  forbidden: [
    { name: "imports-in-a-circle", from: {}, to: { circular: true } },
    ...oneWay("^web/", [...layers, "^web/[^/]+$"]),
    ...oneWay("^web/views/", layersOfViews),
  ].map((rule) => ({ ...rule, severity: "error" })),
  // TypeScript 7 has no parser to lend. Imports of types count too.
  options: { parser: "swc", tsPreCompilationDeps: true, includeOnly: "^web/" },
};
