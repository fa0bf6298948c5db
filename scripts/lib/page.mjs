import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { ensureEnvironment } from "./conda.mjs";

/** @param {Buffer} input */
function packed(input) {
  const zstd = join(ensureEnvironment("environment.yml"), "bin/zstd");
  return execFileSync(zstd, ["-19", "--quiet"], { input }).toString("base64");
}

/**
 * The constants that web/unpack.ts rebuilds the script from, as esbuild's `define` takes them.
 * @param {string} script @returns {Promise<Record<string, string>>}
 */
export async function packedConstants(script) {
  const { default: inlined } = await import("#native/bytes");
  const wasmMarker = "@wasm@";
  // Still the deflate stream that the engine expects, but stored, so that Zstandard can pack it.
  const stored = deflateSync(inflateSync(Buffer.from(inlined, "base64")), { level: 0 });
  const text = Buffer.from(script.replace(inlined, wasmMarker));
  return {
    packed: JSON.stringify(packed(Buffer.concat([text, stored]))),
    scriptBytes: String(text.length),
    wasmMarker: JSON.stringify(wasmMarker),
  };
}
