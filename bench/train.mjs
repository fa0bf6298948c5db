// Times the engine against its peers: npm run bench -- [--seeds 4,5] [--scale 0.7] [workload...].
// docs/performance.md has the method.
import assert from "node:assert/strict";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { load } from "../dist/index.js";
import { stop } from "../scripts/lib/shell.mjs";
import { startPeers } from "./peers.mjs";
import { local, race, rounded } from "./timing.mjs";
import { workloads } from "./workloads.mjs";

const { values, positionals } = parseArgs({
  options: {
    seeds: { type: "string", default: "1" },
    scale: { type: "string", default: "1" },
    rounds: { type: "string", default: "5" },
  },
  allowPositionals: true,
});
const names = workloads.map(({ name }) => name);
if (!positionals.every((name) => names.includes(name)))
  stop(`The workloads are ${names.join(", ")}.`);

const lab = await load();
const peers = await startPeers();

function checkAnswer({ w, b }, expected, tolerance = 1e-9) {
  const error = Math.hypot(...[...w, b].map((weight, j) => weight - expected[j]));
  assert.ok(error <= tolerance * Math.hypot(...expected), "The weights differ from the peer's.");
}

async function measure(workload, points, seed) {
  const data = workload.data(points, seed);
  const given = workload.write?.(data) ?? data;
  const prepared = workload.prepare?.(lab, given);
  const contestants = { ours: local(() => workload.ours(lab, given, prepared)) };

  if (workload.peer) {
    const outcome = await workload.ours(lab, given, prepared);
    const { passes, updates, runs } = { ...outcome, ...workload.told?.(lab, data, outcome) };
    const peer = peers.on(data, Buffer.isBuffer(given) ? given : "");
    contestants.peer = async () => {
      const { ms, weights } = await peer(workload.peer, { passes, updates, runs });
      if (workload.agrees) checkAnswer(outcome, weights, workload.tolerance);
      return ms;
    };
  }
  const ms = await race(contestants, Number(values.rounds));
  const ratio = ms.peer / ms.ours;
  const isTooSlow = workload.floor !== undefined && ratio < workload.floor;
  if (isTooSlow) process.exitCode = 1;
  return [
    workload.name.padEnd(20),
    `${points} × ${data.dimensions}`.padEnd(13),
    `seed ${seed}`,
    `${rounded(ms.ours)} ms`.padStart(9),
    workload.peer ? `${String(rounded(ratio)).padStart(6)} × ${workload.peer}` : "",
    isTooSlow ? `UNDER ${workload.floor}` : "",
  ].join("  ");
}

try {
  console.log(`${cpus()[0].model}, Node ${process.version}, ${peers.about}`);
  for (const workload of workloads) {
    if (positionals.length > 0 && !positionals.includes(workload.name)) continue;
    for (const size of workload.sizes) {
      for (const seed of values.seeds.split(",").map(Number)) {
        console.log(await measure(workload, Math.round(size * Number(values.scale)), seed));
      }
    }
  }
} finally {
  peers.stop();
}
