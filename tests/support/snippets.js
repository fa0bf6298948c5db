import { readFileSync } from "node:fs";

const manual = ["embedding", "hosts"]
  .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), "utf8"))
  .join("\n");

/** The code block of the manual that has this name after its language. */
export function snippet(name) {
  const block = new RegExp(`^(\`{3,})\\w+ ${name}\\n(.*?)^\\1$`, "ms").exec(manual);
  if (!block) throw new Error(`The manual has no snippet named ${name}`);
  return block[2];
}
