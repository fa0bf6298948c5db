import { ensureChromium, ensureOtherBrowsers } from "./lib/browsers.mjs";
import { runTool } from "./lib/conda.mjs";
import { findProgram, runPackage } from "./lib/shell.mjs";

await import("./build.mjs");
await ensureChromium();
ensureOtherBrowsers();

runTool("cmake", "--workflow", "--preset", "native");
runTool("cmake", "--workflow", "--preset", "sanitized");
if (findProgram("g++")) {
  runTool("cmake", "--preset", "gcc");
  runTool("cmake", "--build", "--preset", "gcc");
}
runPackage("vitest", "run");
runPackage("playwright", "test");
runPackage("playwright", "test", "--config", "tests/package");
runPackage("playwright", "test", "--config", "tests/screens");
