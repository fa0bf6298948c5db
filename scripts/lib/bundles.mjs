import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { build, transform } from "esbuild";
import { floorTargets } from "./floor.mjs";
import { writeFonts } from "./fonts.mjs";
import { credits, licences } from "./licences.mjs";
import { root } from "./shell.mjs";

/** Styles live in a shadow root, so a stylesheet is imported as its minified text. */
const stylesAsText = {
  name: "styles-as-text",
  /** @param {import("esbuild").PluginBuild} bundler */
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), {
        loader: "css",
        minify: true,
        target: floorTargets,
      });
      return { contents: code, loader: "text" };
    });
  },
};

/** A browser can be told that it is too old only by a script that it can parse. */
const supported = { "class-static-blocks": false, "regexp-lookbehind-assertions": false };

/** @param {string} entry @param {import("esbuild").BuildOptions} options */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    charset: "utf8",
    target: ["es2022", ...floorTargets],
    legalComments: "none",
    plugins: [stylesAsText],
    loader: { ".py": "text", ".cpp": "text" },
    ...options,
    metafile: true,
    write: false,
  });
  return { code: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/**
 * A host page in another encoding would garble anything but ASCII, which esbuild leaves in tagged
 * templates and regular expressions. "<!--" would confuse the parser of an inline script.
 * @param {string} code
 */
function safeInAnyPage(code) {
  const hex = (/** @type {string} */ unit) => unit.charCodeAt(0).toString(16).padStart(4, "0");
  return code.replace(/[\u0080-\uffff]|<(?=!--)/g, (unit) => `\\u${hex(unit)}`);
}

/** @param {string} name @param {string} text */
function write(name, text) {
  mkdirSync(join(root, "dist"), { recursive: true });
  writeFileSync(join(root, "dist", name), text);
}

/** The checker of programs, written by the code with which the page saves it. */
async function writeChecker() {
  const { code } = await bundle("scripts/lib/checker.mjs", { format: "esm" });
  const { checkerName, text } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  write(checkerName, text);
}

export async function writeBundles() {
  // Not minified: its users read its stack traces, and their own bundlers do the rest.
  write("index.js", (await bundle("web/index.ts", { format: "esm" })).code);

  await writeFonts();
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const define = { perceptronLabVersion: JSON.stringify(version) };
  const classic = { format: "iife", minify: true };
  const tooOld = await bundle("web/too-old.ts", { ...classic, target: "es2015" });
  const { code, inputs } = await bundle("web/define.ts", { ...classic, supported, define });
  const licenceText = licences(inputs);
  // Carried, so that the lab can put it in a handout or a package (web/io/own-licences.ts).
  const carried = `const perceptronLabLicences="${deflateRawSync(licenceText).toString("base64")}";`;
  const body = `/*! ${credits(inputs)} */${carried}${safeInAnyPage(tooOld.code + code)}`;
  // Named, so that the lab can write itself into a handout (web/io/own-script.ts).
  const named = `function perceptronLabScript(){${body}}`;
  const script = `(${named})()`;
  write("perceptron-lab.js", script);

  // A host's bundler moves parts of a function out of it, so this one carries its text as a string.
  // A server that renders an app imports it too, and has no DOM.
  write(
    "element.js",
    `const perceptronLabScript=${JSON.stringify(named)};if(globalThis.customElements){${body}}`,
  );

  const page = readFileSync(join(root, "web/index.html"), "utf8");
  // Also by itself, for the browsers that cannot parse the rest.
  const scripts = `<script>${tooOld.code}</script><script>${script}</script>`;
  write(
    "index.html",
    page.replace("<script></script>", () => scripts),
  );
  write("LICENSES.txt", licenceText);
  await writeChecker();
}
