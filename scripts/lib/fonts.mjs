import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { root } from "./shell.mjs";

/** @param {number} first @param {number} last */
const characters = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => String.fromCharCode(first + at)).join("");

const italic = (/** @type {string} */ script) => ({
  role: "math",
  style: "italic",
  noLayoutClosure: true,
  from: "@fontsource/stix-two-text",
  file: `files/stix-two-text-${script}-400-italic.woff2`,
});

const faces = [
  {
    role: "text",
    weight: "400 700",
    from: "inter-ui",
    file: "variable/InterVariable.woff2",
    // For names in a reader's data.
    others: characters(0xa0, 0xff),
    variationAxes: { opsz: 14, wght: { min: 400, max: 700 } },
  },
  {
    role: "signs",
    from: "@fontsource/stix-two-math",
    file: "files/stix-two-math-latin-400-normal.woff2",
    // Its variants for scripts and tall brackets would triple its size.
    noLayoutClosure: true,
  },
  ...["latin", "latin-ext", "greek"].map(italic),
];

/** The packages whose licences must go with the type. */
export const fontPackages = [...new Set(faces.map(({ from }) => from))];

/** ASCII, and whatever else the views can write. The readers in `io` know many more. */
function charactersInUse() {
  const sources = readdirSync(join(root, "web"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && !file.startsWith("io"))
    .map((file) => readFileSync(join(root, "web", file), "utf8"));
  return [...new Set(characters(0x20, 0x7e) + sources.join(""))].join("");
}

/** Cuts each face down to the characters in use, and writes them all as a module. */
export async function writeFonts() {
  const text = charactersInUse();
  const cut = await Promise.all(
    faces.map(async ({ role, style, weight, from, file, others = "", ...options }) => {
      const whole = readFileSync(join(root, "node_modules", from, file));
      const bytes = await subsetFont(whole, text + others, { targetFormat: "woff2", ...options });
      return { role, style, weight, bytes: bytes.toString("base64") };
    }),
  );
  writeFileSync(join(root, "build/fonts.mjs"), `export default ${JSON.stringify(cut)};\n`);
}
