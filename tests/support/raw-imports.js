// A hook for Node, which gives a file's text to an import that ends in ?raw, as the bundlers do.
import { readFileSync } from "node:fs";

export function load(url, context, next) {
  if (!/\.(?:txt|py|cpp)(?:\?raw)?$/.test(url)) return next(url, context);
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), "utf8"))}`;
  return { format: "module", source, shortCircuit: true };
}
