// The recipes of docs/hosts.md whose hosts need a large install, and the exported LaTeX.
// Arguments go to Playwright.
import { ensureChromium } from "./lib/browsers.mjs";
import { ensureEnvironment } from "./lib/conda.mjs";
import { ensurePackages } from "./lib/packages.mjs";
import { runPackage } from "./lib/shell.mjs";
import { ensureTex } from "./lib/tex.mjs";

await import("./build.mjs");
await ensureChromium();
ensureTex();
ensureEnvironment("tests/hosts/environment.yml");
ensurePackages("tests/hosts");
runPackage("playwright", "test", "--config", "tests/hosts", ...process.argv.slice(2));
