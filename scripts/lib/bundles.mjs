import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { minify } from "terser";
import { trimmed, trimmedFiles } from "./libraries.mjs";
import { credits, licences } from "./licences.mjs";
import { packedConstants } from "./page.mjs";
import { root } from "./shell.mjs";

/** Styles live in a shadow root, so a stylesheet is imported as its minified text. */
const stylesAsText = {
  name: "styles-as-text",
  /** @param {import("esbuild").PluginBuild} bundler */
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/** The indentation of the views' templates means nothing to a browser, and no minifier removes it. */
const unindentViews = {
  name: "unindent-views",
  /** @param {import("esbuild").PluginBuild} bundler */
  setup(bundler) {
    bundler.onLoad({ filter: /web[\\/]views[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

export const trimLibraries = {
  name: "trim-libraries",
  /** @param {import("esbuild").PluginBuild} bundler */
  setup(bundler) {
    bundler.onLoad({ filter: trimmedFiles }, ({ path }) => ({ contents: trimmed(path) }));
  },
};

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    charset: "utf8",
    target: "es2022",
    legalComments: "none",
    plugins: [stylesAsText, unindentViews, trimLibraries],
    ...options,
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/** The element as one classic script, as small as it can be made. */
async function elementScript() {
  // Gzip sees only 32 kB at a time, so like must lie beside like: the WebAssembly, then the prose,
  // then the code. Importing them in that order saves 5 kB, and Terser finds 5 more.
  const tables = readdirSync(join(root, "web/strings")).map((file) => `./web/strings/${file}`);
  const modules = ["#native/bytes", "./web/lessons/text.ts", ...tables, "./web/define.ts"];
  const contents = modules.map((path) => `import "${path}";`).join("");
  const stdin = { contents, resolveDir: root };
  const { code, inputs } = await bundle({ stdin, format: "iife", minify: true });
  const { code: smaller = "" } = await minify(code, {
    ecma: 2020,
    compress: { passes: 3 },
  });

  // Named, so that the page can write itself into a handout. "<!--" would confuse an inline script.
  const body = `/*! ${credits(inputs)} */${smaller.replaceAll("<!--", "\\x3C!--")}`;
  return { code: `(function perceptronLabScript(){${body}})()`, inputs };
}

/** The whole page, which unpacks the script as it loads. @param {string} script @param {string[]} inputs */
async function pageAround(script, inputs) {
  const define = await packedConstants(script);
  const loader = await bundle({
    entryPoints: ["web/unpack.ts"],
    define,
    format: "iife",
    minify: true,
  });
  const everything = [...inputs, ...loader.inputs];
  const html = readFileSync(join(root, "web/index.html"), "utf8").replace(
    "<script></script>",
    () => `<script>/*! ${credits(everything)} */${loader.code}</script>`,
  );
  return { html, inputs: everything };
}

/** A host page in another encoding would garble anything else. @param {string} code */
function ascii(code) {
  const escaped = (/** @type {string} */ unit) => unit.charCodeAt(0).toString(16).padStart(4, "0");
  return code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${escaped(unit)}`);
}

/** @param {string} name @param {string} text */
function write(name, text) {
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(join(root, "dist", name), text);
}

export async function writeBundles() {
  // Not minified: its users read its stack traces, and their own bundlers do the rest.
  write("index.js", (await bundle({ entryPoints: ["web/index.ts"], format: "esm" })).code);

  const { code, inputs } = await elementScript();
  write("perceptron-lab.js", ascii(code));
  // A server that renders an app imports this too, and has no DOM.
  write("element.js", `if(globalThis.customElements)${ascii(code)}`);
  const page = await pageAround(code, inputs);
  write("index.html", page.html);
  write("LICENSES.txt", licences(page.inputs));
}
