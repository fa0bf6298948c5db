import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { settingNames } from "../../web/element/settings.js";
import { frameSnippet } from "../../web/io/embed.js";
import { snippet } from "../support/snippets.js";

test("the manual's tables name every setting", () => {
  const manual = readFileSync(new URL("../../docs/settings.md", import.meta.url), "utf8");
  const rows = manual.slice(manual.indexOf("## Data"), manual.indexOf("## Show and lock"));
  expect(settingNames.filter((name) => !rows.includes(`\`${name}\``))).toEqual([]);
});

test("the manual's frame is the one that Embed writes", () => {
  const written = frameSnippet("index.html", { data: "and", form: "dual" }, "Perceptron Lab");
  expect(snippet("frame").trim().replace(/\s+/g, " ")).toBe(written.replace("&amp;", "&"));
});
