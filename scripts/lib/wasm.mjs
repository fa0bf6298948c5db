import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { runTool } from "./conda.mjs";
import { root } from "./shell.mjs";

const folder = join(root, "build/wasm");

/** @param {string} name @param {string} source */
function writeGenerated(name, source) {
  const generated = join(root, "web/engine/generated");
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, name), `// Written by scripts/lib/wasm.mjs.\n${source}`);
}

/** The tables that C++ declares: options, limits and shapes. @param {Buffer} bytes */
async function tablesIn(bytes) {
  const { default: start } = await import(pathToFileURL(join(folder, "engine.mjs")).href);
  const engine = await start({
    instantiateWasm: (imports, receive) =>
      receive(new WebAssembly.Instance(new WebAssembly.Module(bytes), imports)),
  });
  return Object.entries(engine.tables())
    .map(([name, table]) => `export const ${name} = ${JSON.stringify(table, null, 2)} as const;\n`)
    .join("");
}

/** Compiles the engine, and writes its bytes, its declarations and its tables as modules. */
export async function buildWasm() {
  if (!existsSync(join(folder, "build.ninja"))) {
    console.log("Emscripten's first link builds its system libraries: allow a few minutes.");
    runTool("emcmake", "cmake", "--preset", "wasm");
  }
  runTool("cmake", "--build", "--preset", "wasm");

  const bytes = readFileSync(join(folder, "engine.wasm"));
  // A server's own compression does poorly on base 64, so this comes first.
  const packed = deflateRawSync(bytes, { level: 9 }).toString("base64");
  writeFileSync(join(folder, "bytes.mjs"), `export default "${packed}";\n`);
  writeGenerated("tables.ts", await tablesIn(bytes));
  // As source, so that the package's own declarations can refer to it.
  const declarations = readFileSync(join(folder, "engine.d.ts"), "utf8");
  writeGenerated("bindings.ts", declarations.replace(/^export default .*$/m, ""));
}
