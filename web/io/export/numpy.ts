import type { Job } from "../../base/slices.js";
import { rowOf } from "../../engine/data.js";
import type { Lab } from "../../engine/lab.js";
import type { Options } from "../../engine/options.js";
import { Run } from "../../model/run.js";
import type { Names } from "../../strings/names.js";
import { pythonText } from "./escape.js";
import { descending } from "./numpy/descent.js";
import { type Dialect, dialectOf, indented, type Lines } from "./numpy/dialect.js";
import { type Keeping, keeping } from "./numpy/keeping.js";
import { learner } from "./numpy/learner.js";
import { ordering } from "./numpy/order.js";
import { inPieces } from "./pieces.js";

/** Several classes index the rows of w, so they count from 0 whatever the page calls them. */
function pointLine({ notation, points }: Run, point: number): string {
  const y = points.y[point] as number;
  return `${rowOf(points, point).join(" ")} ${notation.classes ? y : notation.target(y)}\n`;
}

function training(run: Run, { mistake }: Dialect, kept: Keeping): Lines {
  const { status, updates } = run.now;
  const { setup, choice } = ordering(run);
  const anyMistake = "any(map(is_mistake, range(n)))";
  return [
    ...setup,
    "\nupdates = visits = 0",
    ...(kept.setup ?? []),
    status === "converged"
      ? `while ${anyMistake}:`
      : `while updates < ${updates} and ${anyMistake}:  # where the page stopped: ${status}`,
    ...indented([
      ...choice,
      `mistakes = ${mistake === "i" ? "picked" : "[(i, output_at(i)) for i in picked]"}`,
      `for ${mistake} in mistakes:`,
      `    update(${mistake}, eta)`,
      "updates += 1",
      ...(kept.notice ?? []),
    ]),
  ];
}

function printing({ notation, options }: Run, { w, b, signs }: Dialect, prefix: string): Lines {
  const print = (name: string, value = name): string =>
    `print("${prefix}${name} =", np.array(${value}, dtype=float).tolist())`;
  const recovered = `[dot(alpha * ${signs}, column) for column in X.T]`;
  return [
    notation.dual && print("alpha"),
    !options.kernel && print(w, notation.dual ? recovered : w),
    !notation.folded && print(b),
  ];
}

function naming({ notation }: Run, { features, classes }: Names): Lines {
  const labels = notation.classes ? notation.classes.keys() : [notation.target(-1), 1];
  const entries =
    classes && Array.from(labels, (y, at) => `${y}: ${pythonText(classes[at] ?? "")}`);
  return [
    features && `\nfeatures = ${pythonText(features)}`,
    entries && `classes = {${entries.join(", ")}}`,
  ];
}

/** `predict` takes a point in the data's own units, and treats it as the page treated the rows. */
function predicting({ options, scaling, relative }: Run, prediction: Lines): Lines {
  const { lift = [], arithmetic } = options;
  return [
    "\ndef predict(x):",
    ...indented([
      lift.length > 0 &&
        `x = [*x, *(float(np.prod([Fraction(str(x[j])) for j in factors])) for factors in ${JSON.stringify(lift)})]`,
      scaling &&
        `x = [(v - m) / s if s else 0 for v, m, s in zip(x, [${scaling.means.join(", ")}], [${scaling.deviations.join(", ")}])]`,
      `x = np.array([${relative || arithmetic === "float64" ? "float(v)" : "Fraction(str(v))"} for v in x])`,
      ...prediction,
    ]),
  ];
}

function perceptronLines(run: Run, names: Names): Lines {
  const dialect = dialectOf(run);
  const kept = keeping(run, dialect);
  return [
    ...learner(run, dialect),
    ...training(run, dialect, kept),
    '\nprint("updates =", updates)',
    ...printing(run, dialect, ""),
    ...(kept.result ?? []),
    ...(kept.result && !kept.prediction ? printing(run, dialect, "kept ") : []),
    ...naming(run, names),
    ...predicting(
      run,
      kept.prediction ?? [`return classify(score(x, ${dialect.held.join(", ")}))`],
    ),
  ];
}

function bodyOf(run: Run, names: Names): string {
  const lines = run.relative
    ? [
        ...descending(run),
        ...naming(run, names),
        ...predicting(run, ["return 1 if x @ w + b >= 0 else -1"]),
      ]
    : perceptronLines(run, names);
  return `${lines.filter((line) => typeof line === "string").join("\n")}\n`;
}

/** A script that repeats the run to its end. It uses fractions wherever the page is exact. */
export function* numpyExport(lab: Lab, shown: Run, options: Options, names: Names): Job<string[]> {
  const run = new Run(lab, shown.problem, options);
  run.writeAs(shown.writing);
  try {
    yield* run.reaching({ step: "end", picks: shown.position.picks });
    run.refresh();
    const body = bodyOf(run, names);
    const modules = ["copy", "itertools"].filter(
      (name) => body.includes(` ${name}.`) || body.includes(`[${name}.`),
    );
    const kinds = [run.options.lift?.length && "lifted", run.scaling && "standardised"].filter(
      Boolean,
    );
    return [
      "# Repeats a run of Perceptron Lab. Fractions keep 0.1 one tenth, so a score of 0 is exactly 0.\n",
      ...modules.map((name) => `import ${name}\n`),
      'from fractions import Fraction\n\nimport numpy as np\n\nrows = """\n',
      ...(yield* inPieces(run.size, (point) => pointLine(run, point))),
      `"""  # ${[...kinds, "features, then the label"].join(" ")}\n`,
      "data = np.array([[Fraction(v) for v in row.split()] for row in rows.strip().splitlines()])\n",
      body,
    ];
  } finally {
    run.dispose();
  }
}
