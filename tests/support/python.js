import { testProgram } from "../../scripts/lib/conda.mjs";

/** The path of a Python that has NumPy, MkDocs and Sphinx. */
export function python() {
  return testProgram("python");
}

/** The path of a Python 3.9 that has NumPy, Matplotlib, scikit-learn and pytest. */
export function oldestPython() {
  return testProgram("python", "tests/python/environment.yml");
}
