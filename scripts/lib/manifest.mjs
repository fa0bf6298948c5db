// Describes the element to editors and frameworks, as a custom-elements manifest. All of it is read
// from the types, the built script and the manual, so that a new setting needs no line here.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { API, SymbolFlags, TypeFormatFlags } from "typescript/sync";
import { root } from "./shell.mjs";

/** @typedef {{ name: string, type: { text: string }, description?: string, isMethod: boolean }} Member */

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");

/** The rest of the manual's table row that begins with this name. @param {string} name @param {string} manual */
function describe(name, manual) {
  return new RegExp(`^\\|[^|\\n]*\`${name}(?:\\(\\))?\`[^|\\n]*\\| (.*?) +\\|`, "m").exec(
    manual,
  )?.[1];
}

/** The members that we declare, and not those of HTMLElement. @param {[file: string, name: string][]} types @returns {Member[][]} */
function membersOf(...types) {
  const compiler = new API({ cwd: root });
  const [{ program, checker }] = compiler
    .createSnapshot({ openProjects: [join(root, "tsconfig.json")] })
    .getProjects();
  const members = types.map(([file, name]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, file)));
    const type = checker.getExportsOfModule(module).find((symbol) => symbol.name === name);
    return checker
      .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(type))
      .filter(({ declarations }) => !declarations.some(({ path }) => /lib\.dom/.test(path)))
      .map((symbol) => ({
        name: symbol.name,
        isMethod: Boolean(symbol.flags & SymbolFlags.Method),
        type: {
          text: checker.typeToString(
            checker.getTypeOfSymbol(symbol),
            undefined,
            TypeFormatFlags.NoTruncation,
          ),
        },
      }));
  });
  compiler.close();
  return members;
}

export function writeManifest() {
  const [manual, scripting] = [read("docs/settings.md"), read("docs/embedding.md")];
  const script = read("dist/perceptron-lab.js");
  const [settings, members, events] = membersOf(
    ["web/element/api.ts", "SettingValues"],
    ["web/element/api.ts", "PerceptronLab"],
    ["web/element/announcer.ts", "LabEvents"],
  );
  const named = (/** @type {RegExp} */ pattern, text = script) =>
    [...new Set(text.match(pattern))].sort().map((name) => ({ name }));
  const attributeOf = (/** @type {string} */ name) =>
    name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const settingNamed = (/** @type {string} */ name) => settings.find((each) => each.name === name);

  const element = {
    kind: "class",
    name: "PerceptronLab",
    customElement: true,
    tagName: "perceptron-lab",
    description: "The perceptron, one update at a time.",
    attributes: [
      ...settings.map(({ name, type }) => ({ name, type, fieldName: name })),
      ...["data", "state", "step", "lang"].map((name) => ({ name, type: { text: "string" } })),
      { name: "page", type: { text: "boolean" } },
    ].map((each) => ({
      ...each,
      name: attributeOf(each.name),
      description: describe(each.name, manual),
    })),
    members: members.map(({ name, type, isMethod }) => ({
      name,
      description: describe(name, settingNamed(name) ? manual : scripting),
      ...(isMethod
        ? { kind: "method" }
        : { kind: "field", type: settingNamed(name)?.type ?? type }),
    })),
    events: events.map(({ name, type }) => ({
      name,
      type,
      description: describe(name, scripting),
    })),
    cssParts: named(/(?<=\bpart=")[a-z]+/g),
    cssProperties: named(/--perceptron-[a-z-]+/g, scripting),
  };
  const declaration = { name: element.name };
  const module = {
    kind: "javascript-module",
    path: "dist/element.js",
    declarations: [element],
    exports: [{ kind: "custom-element-definition", name: element.tagName, declaration }],
  };
  const manifest = { schemaVersion: "2.1.0", modules: [module] };
  writeFileSync(join(root, "dist/custom-elements.json"), JSON.stringify(manifest, null, 2));
}
