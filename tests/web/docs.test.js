import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as entry from "../../web/index.js";
import { parseState } from "../../web/io/state-format.js";
import { iris, modelOf } from "./support/examples.js";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const pages = [
  "README.md",
  "README.zh.md",
  "CHANGELOG.md",
  ...readdirSync(new URL("docs", root))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function blocks(path, language) {
  return Array.from(
    read(path).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "gms")),
    ([, code]) => code,
  );
}

test.each(["docs/api.md", "docs/data.md", "docs/checking.md"])(
  "the examples of %s give the values that they show",
  async (path) => {
    const code = blocks(path, "js")
      .join("\n")
      .replace(/^import (\{.*\}) from "perceptron-lab";$/gm, "const $1 = entry;")
      .replace(/^(.*);\s\/\/ => (.*)$/gm, "expect({ value: $1 }).toMatchObject({ value: $2 });");
    expect.hasAssertions();
    const AsyncFunction = (async () => {}).constructor;
    await AsyncFunction("entry", "expect", "iris", code)(entry, expect, iris);
  },
);

test("the saved state in the manual opens on the book's other solution", async () => {
  const model = modelOf(parseState(blocks("docs/sharing.md", "json")[0]));
  await model.transport.settled();
  expect(model.run.now).toMatchObject({ w: [2, 1], b: -5 });
});

test.each(pages)("every link in %s leads to a file and a heading that exist", (path) => {
  const broken = Array.from(read(path).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)).filter(
    ([, file, anchor]) => {
      const target = new URL(file, new URL(path, root));
      const anchors = () =>
        readFileSync(target, "utf8")
          .match(/(?<=^#+ ).*/gm)
          .map((heading) =>
            heading
              .toLowerCase()
              .replace(/[^\w -]/g, "")
              .replaceAll(" ", "-"),
          );
      return !existsSync(target) || (anchor && !anchors().includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
