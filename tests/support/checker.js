import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { oldestPython } from "./python.js";

export const pythonTests = fileURLToPath(new URL("../python", import.meta.url));

/** A new folder with these files, by name. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "perceptron-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs Python in a folder, where it can also import our made-up students. */
export function pythonIn(folder, args, variables = {}) {
  const { status, stdout, stderr } = spawnSync(oldestPython(), ["-B", ...args], {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, PYTHONPATH: pythonTests, PYTHONUTF8: "1", ...variables },
  });
  return { status, output: stdout + stderr };
}

/** What a checker prints for `Student(traits)`. */
export function reportOf(checker, traits) {
  const solution = `from students import Student\nfit = Student(${traits})`;
  const folder = folderWith({ "perceptron_check.py": checker, "solution.py": solution });
  return pythonIn(folder, ["perceptron_check.py", "solution.py"]);
}
