import { register } from "node:module";
import packageTests from "../package/playwright.config.js";

// The tests of LaTeX import the page's source, and with it the digits.
register("../support/raw-imports.js", import.meta.url);

export default { ...packageTests, use: { ...packageTests.use, actionTimeout: 60_000 } };
