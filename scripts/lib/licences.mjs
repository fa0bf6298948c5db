import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { emscriptenFolder } from "./conda.mjs";
import { fontPackages } from "./fonts.mjs";
import { root } from "./shell.mjs";

/** What a package's own licence file does not say. @type {Record<string, string>} */
const remarks = {
  jschardet:
    "jschardet is under the 0BSD licence, as a port of chardet 7. The first author of chardet disputes\nthat version's relicensing: https://github.com/chardet/chardet/issues/327.",
};

/** The npm packages among a bundle's source files, and those of its type. @param {string[]} inputs */
function packagesIn(inputs) {
  const names = inputs.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  return [...new Set([...names, ...fontPackages])].sort();
}

/** One line that travels inside the script. @param {string[]} inputs */
export function credits(inputs) {
  const others = [...packagesIn(inputs), "Emscripten", "Boost"].join(", ");
  return `Perceptron Lab, MIT licence. Includes ${others}: see LICENSES.txt, released with this file.`;
}

/** The licence of everything in the built files. @param {string[]} inputs */
export function licences(inputs) {
  const emscripten = emscriptenFolder();
  const files = [
    ["Perceptron Lab", join(root, "LICENSE")],
    ...packagesIn(inputs).map((name) => {
      const folder = join(root, "node_modules", name);
      return [
        name,
        join(folder, readdirSync(folder).find((file) => /^licen[cs]e/i.test(file)) ?? ""),
      ];
    }),
    ["Emscripten", join(emscripten, "LICENSE")],
    ["musl", join(emscripten, "system/lib/libc/musl/COPYRIGHT")],
    ["libc++, libc++abi and compiler-rt", join(emscripten, "system/lib/libcxx/LICENSE.TXT")],
  ];
  const sections = files.map(([name, path]) =>
    [name, readFileSync(path, "utf8").trim(), remarks[name] ?? []].flat().join("\n\n"),
  );
  const boost =
    "Boost.Multiprecision and Boost.PFR\n\nBoost Software License 1.0, which needs no notice in object code.";
  const [digits] = readFileSync(join(root, "web/model/digit-scans.txt"), "utf8").split(/\s+---/);
  return `${[...sections, boost, digits].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}
