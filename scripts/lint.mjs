import { readdirSync } from "node:fs";
import { join } from "node:path";
import { emscriptenFolder, runTool, testProgram } from "./lib/conda.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { root, run, runPackage } from "./lib/shell.mjs";

ensurePackages();
runPackage("biome", "ci", "--error-on-warnings");
run(testProgram("actionlint"), [
  "-shellcheck",
  testProgram("shellcheck"),
  ".github/workflows/ci.yml",
]);

const pythonTool = (/** @type {string} */ name) =>
  testProgram(name, "tests/python/environment.yml");
run(pythonTool("ruff"), ["check", "--no-cache"]);
run(pythonTool("ruff"), ["format", "--no-cache", "--check"]);
run(pythonTool("mypy"), ["--strict", "--cache-dir=build/mypy", "web/io/program", "tests/python"]);

const cppFiles = ["cpp", "tests/cpp", "web/io/program"]
  .flatMap((top) =>
    readdirSync(join(root, top), { recursive: true }).map((file) => `${top}/${file}`),
  )
  .filter((file) => /\.[ch]pp$/.test(file));
runTool("clang-format", "--dry-run", "--Werror", ...cppFiles);

// The quick checks are over. These need the declarations and modules that the build writes.
await import("./build.mjs");
runPackage("tsc", "--noEmit");
runPackage("depcruise", "web");
runPackage("knip");
run(process.execPath, ["scripts/floor/check.mjs"]);

runTool("cmake", "--preset", "native");
runTool("run-clang-tidy", "-quiet", "-p", "build/native");

// The bindings compile only against Emscripten's headers, which its driver adds out of sight.
runTool(
  "run-clang-tidy",
  "-quiet",
  "-p=build/wasm",
  "-extra-arg=--target=wasm32-unknown-emscripten",
  `-extra-arg=--sysroot=${join(emscriptenFolder(), "cache/sysroot")}`,
  "-extra-arg=-iwithsysroot/include/compat",
  // With this target, clang-tidy 19 crashes when that check reaches a constant in Boost.
  "-checks=-bugprone-dynamic-static-initializers",
  "cpp/bindings/",
);
