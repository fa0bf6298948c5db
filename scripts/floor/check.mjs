// Lists what the page's source uses that the oldest supported browsers lack, and fails if there is any.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { API } from "typescript/sync";
import { root, stop } from "../lib/shell.mjs";
import { markupUses, patternUses, scriptUses } from "./script.mjs";
import { styleUses } from "./style.mjs";
import { lacking } from "./support.mjs";

/** A browser that ignores one of these loses nothing that a reader needs. */
const dispensable = new Set([
  "contain-intrinsic-inline-size",
  "font-family: ui-monospace",
  "overflow-anchor",
  "overflow-anchor: none",
  "scrollbar-width",
  "scrollbar-width: thin",
  // Each is styled beside the other, and every browser has one of the two.
  ":-moz-range-thumb",
  ":-webkit-slider-thumb",
]);

const project = resolve(process.argv[2] ?? root);
const compiler = new API({ cwd: project });
const [{ program, checker }] = compiler
  .createSnapshot({ openProjects: [join(project, "tsconfig.json")] })
  .getProjects();

/** @param {string} path */
function usesIn(path) {
  if (path.endsWith(".css")) return styleUses(readFileSync(path, "utf8"));
  const file = /(?<!\.d)\.ts$/.test(path) && program.getSourceFile(path);
  return file ? [...scriptUses(file, checker), ...patternUses(file), ...markupUses(file.text)] : [];
}

const findings = readdirSync(join(project, "web"), { recursive: true })
  .map((name) => join(project, "web", name))
  .flatMap((path) =>
    usesIn(path).flatMap(({ name, line, entry }) => {
      // esbuild adds the prefixes that styles need.
      const browsers = lacking(entry, { prefixed: path.endsWith(".css") });
      if (browsers.length === 0 || dispensable.has(name)) return [];
      return `${relative(project, path)}:${line}: ${name} is not in ${browsers.join(", ")}`;
    }),
  );
compiler.close();
if (findings.length > 0) stop(findings.join("\n"));
