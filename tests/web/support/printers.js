// Ways to print a run. Each takes a `studentRun` and `say`, through which every value of w, b and
// α goes, so that a test can change one of them.
import { dot } from "./student.js";

export const lines = (...parts) =>
  parts
    .flat(2)
    .filter((line) => line !== false)
    .join("\n");

/** How languages write numbers and vectors. */
export function formats(say = (value) => value) {
  const float = (value) => (Number.isInteger(value) ? `${value}.0` : `${value}`);
  const point = (value) => (Number.isInteger(value) ? `${value}.` : `${value}`);
  const each = (values, write, gap) => values.map((value) => write(say(value))).join(gap);
  return {
    n: (value) => `${say(value)}`,
    float: (value) => float(say(value)),
    fixed: (value, digits = 6) => say(value).toFixed(digits),
    numpy: (values) => `[${each(values, point, " ")}]`,
    repr: (values) => `array([${each(values, point, ", ")}])`,
    column: (values) => `[[${each(values, point, "]\n [")}]]`,
    list: (values) => `[${each(values, String, ", ")}]`,
    floats: (values) => `[${each(values, float, ", ")}]`,
    tuple: (values) => `(${each(values, String, ", ")})`,
    flat: (values, gap = " ") => each(values, String, gap),
    matlab: (values) => each(values, (value) => value.toFixed(4).padStart(10), ""),
  };
}

/** For what is not a weight. */
export const plain = formats();

const gramOf = ({ x }) => x.map((row) => x.map((other) => Number(dot(row, other).toFixed(9))));

const predictions = ({ data }) => data.x.map((x, i) => `${plain.list(x)} -> ${data.y[i]}`);

export const printers = {
  "a line for each update": ({ updates }, f) =>
    lines(updates.map(({ w, b }) => `w: ${f.numpy(w)} b: ${f.n(b)}`)),
  "print(w, b)": ({ updates }, f) =>
    lines(updates.map(({ w, b }) => `${f.numpy(w)} ${f.float(b)}`)),
  "print(b, w)": ({ updates }, f) => lines(updates.map(({ w, b }) => `${f.n(b)} ${f.list(w)}`)),
  "print(w) and print(b)": ({ updates }, f) =>
    lines(updates.map(({ w, b }) => [f.numpy(w), f.n(b)])),
  "x, y, w and b on lines of their own": ({ updates }, f) =>
    lines(updates.map(({ x, y, w, b }) => [plain.numpy(x), y, f.numpy(w), f.n(b)])),
  "x, y, w and b with no names": ({ updates }, f) =>
    lines(updates.map(({ x, y, w, b }) => `${plain.numpy(x)} ${y} ${f.numpy(w)} ${f.n(b)}`)),
  "bare columns": ({ updates }, f) =>
    lines(updates.map(({ k, point, w, b }) => `${k} ${point + 1} ${f.flat(w)} ${f.n(b)}`)),
  "b first in w": ({ updates }, f) =>
    lines(updates.map(({ w, b }) => `weights: ${f.numpy([b, ...w])}`)),
  "b last in a nameless w": ({ updates }, f) =>
    lines(updates.map(({ w, b }) => f.floats([...w, b]))),
  "a threshold": ({ updates }, f) =>
    lines(updates.map(({ w, b }) => `w = ${f.tuple(w)}, θ = ${f.n(0 - b)}`)),
  dictionaries: ({ updates }, f) =>
    lines(
      updates.map(
        ({ k, point, w, b }) =>
          `{'step': ${k}, 'index': ${point}, 'w': ${f.repr(w)}, 'b': np.float64(${f.float(b)})}`,
      ),
    ),
  "indented JSON": ({ end }, f) =>
    `{\n  "weights": [\n    ${f.flat(end.w, ",\n    ")}\n  ],\n  "bias": ${f.n(end.b)}\n}`,
  "a list of tuples": ({ start, updates }, f) =>
    `[${[start, ...updates].map(({ w, b }) => `(${f.repr(w)}, ${f.n(b)})`).join(", ")}]`,
  "before and after": ({ updates }, f) =>
    lines(
      updates.map(
        ({ before, w, b }) =>
          `w: ${f.list(before.w)} -> ${f.list(w)}, b: ${f.n(before.b)} -> ${f.n(b)}`,
      ),
    ),
  "old and new on two lines": ({ updates }, f) =>
    lines(
      updates.map(({ x, before, w, b }) => [
        `Misclassified ${plain.numpy(x)}`,
        `  old w = ${f.numpy(before.w)}, old b = ${f.n(before.b)}`,
        `  new w = ${f.numpy(w)}, new b = ${f.n(b)}`,
      ]),
    ),
  "a line for each visit": ({ visits }, f) =>
    lines(
      visits.map(
        ({ pass, x, y, score, w, b }) =>
          `epoch ${pass} x=${plain.list(x)} y=${y} score=${score} w=${f.list(w)} b=${f.n(b)}`,
      ),
    ),
  "the weights before each visit": ({ visits }, f) =>
    lines(
      visits.map(
        ({ point, before }) => `i = ${point}, w = ${f.list(before.w)}, b = ${f.n(before.b)}`,
      ),
    ),
  "a score for each visit": ({ visits }, f) =>
    lines(
      visits.map(({ score, mistake, w, b }) => [
        `w_x + b ${plain.float(score)}`,
        mistake && `w: ${f.numpy(w)} b: ${f.n(b)}`,
      ]),
    ),
  "updates numbered by their visits": ({ updates }, f) =>
    lines(updates.map(({ visit, w, b }) => `iteration ${visit}: w = ${f.list(w)}, b = ${f.n(b)}`)),
  "a line for each pass": ({ passes, end }, f) =>
    lines(
      passes.map(
        ({ pass, errors, w, b }) =>
          `Epoch ${pass}/50 - errors: ${errors} - weights: ${f.numpy(w)} - bias: ${f.fixed(b, 2)}`,
      ),
      `Converged after ${passes.length} epochs`,
      `Final weights: ${f.numpy(end.w)}`,
      `Final bias: ${f.float(end.b)}`,
    ),
  "every other pass": ({ passes, end }, f) =>
    lines(
      passes
        .filter(({ pass }) => pass % 2 === 0)
        .map(({ pass, w, b }) => `epoch ${pass}: w=${f.numpy(w)} b=${f.n(b)}`),
      `final w=${f.numpy(end.w)} b=${f.n(end.b)}`,
    ),
  "updates, and the end of each pass": ({ updates, passes }, f) =>
    lines(
      passes.map((pass) => [
        `--- Epoch ${pass.pass} ---`,
        ...updates
          .filter((update) => update.pass === pass.pass)
          .map(({ point, w, b }) => `  sample ${point}: w -> ${f.numpy(w)}, b -> ${f.n(b)}`),
        `End of epoch: weights ${f.numpy(pass.w)}, bias ${f.n(pass.b)}`,
      ]),
    ),
  "timestamps, predictions and accuracy": (run, f) =>
    lines(
      `2026-03-01 09:15:00,120 INFO loaded ${run.data.y.length} samples, lr=${run.eta}`,
      run.updates.map(
        ({ k, w, b }) =>
          `2026-03-01 09:15:01,${100 + k} INFO update ${k}: w=${f.floats(w)} b=${f.float(b)}`,
      ),
      predictions(run),
      "Accuracy: 100.00%",
      "took 0.003 s",
    ),
  "the book's table": ({ updates, end }, f) =>
    lines(
      "迭代次数\t误分类点\tw\tb",
      `0\t\t0\t0`,
      updates.map(
        ({ k, point, w, b }) => `${k}\tx${point + 1}\t${f.tuple(w)}ᵀ\t${f.n(b).replace("-", "−")}`,
      ),
      `${updates.length + 1}\t0\t${f.tuple(end.w)}ᵀ\t${f.n(end.b)}`,
    ),
  "a problem sheet": ({ visits, start }, f) =>
    lines(
      `| ${start.w.map((_, j) => `x${j + 1}`).join(" | ")} | target | net | wrong? | ${start.w.map((_, j) => `w${j + 1}`).join(" | ")} | b |`,
      "|---|---|",
      visits.map(
        ({ x, y, score, mistake, w, b }) =>
          `| ${x.join(" | ")} | ${y} | ${score} | ${mistake ? "yes" : "no"} | ${f.flat(w, " | ")} | ${f.n(b)} |`,
      ),
    ),
  Chinese: ({ updates, end }, f) =>
    lines(
      updates.map(
        ({ k, x, y, w, b }) =>
          `第${k}次迭代，误分类点${plain.tuple(x)}，标签${y}，将w更新为${f.numpy(w)}，将b更新为 ${f.n(b).replace("-", "−")}`,
      ),
      `共迭代${updates.length}次，最终权重：${f.numpy(end.w)}，偏置：${f.n(end.b)}`,
    ),
  "the dual form": ({ data, updates, end }, f) =>
    lines(
      `[${gramOf(data).map(plain.numpy).join("\n ")}]`,
      updates.map(({ alpha, b }) => `alpha = ${f.numpy(alpha)} b = ${f.n(b)}`),
      `w = ${f.numpy(end.w)}`,
    ),
  "the book's table of the dual form": ({ start, updates }, f) =>
    lines(
      ["k", 0, ...updates.map(({ k }) => k)].join("\t"),
      ["", "", ...updates.map(({ point }) => `x${point + 1}`)].join("\t"),
      start.alpha.map(
        (_, i) =>
          `α${i + 1}\t${f.flat(
            [start, ...updates].map(({ alpha }) => alpha[i]),
            "\t",
          )}`,
      ),
      `b\t${f.flat(
        [start, ...updates].map(({ b }) => b),
        "\t",
      )}`,
    ),
  "the data first": ({ data, end }, f) =>
    lines(
      `[${data.x.map(plain.numpy).join("\n ")}]`,
      plain.numpy(data.y),
      `${f.numpy(end.w)} ${f.n(end.b)}`,
    ),
  "α and b with no names": ({ updates }, f) =>
    lines(updates.map(({ alpha, b }) => `${f.numpy(alpha)} ${f.n(b)}`)),
  MATLAB: ({ updates }, f) =>
    lines(
      updates.map(({ w, b }) => ["", "w =", "", f.matlab(w), "", "", "b =", "", f.matlab([b]), ""]),
    ),
  "MATLAB's columns": ({ updates }, f) =>
    lines(
      updates.map(({ w, b }) => [
        "w =",
        ...w.map((weight) => f.matlab([weight])),
        "b =",
        f.matlab([b]),
      ]),
    ),
  R: ({ updates }, f) => lines(updates.map(({ w, b }) => [`[1] ${f.flat(w)}`, `[1] ${f.n(b)}`])),
  "R's list": ({ end, updates }, f) =>
    lines(
      "$w",
      `[1] ${f.flat(end.w)}`,
      "",
      "$b",
      `[1] ${f.n(end.b)}`,
      "",
      "$updates",
      `[1] ${updates.length}`,
    ),
  C: ({ updates }, f) =>
    lines(
      updates.map(
        ({ k, w, b }) =>
          `iter=${k}\t${w.map((weight, j) => `w[${j}]=${f.fixed(weight)}`).join(" ")} b=${f.fixed(b)}`,
      ),
    ),
  "C, a weight on each line": ({ end }, f) =>
    lines([...end.w, end.b].map((weight, j) => `weights[${j}] = ${f.fixed(weight)}`)),
  Java: ({ updates }, f) =>
    lines(
      updates.map(({ k, w, b }) => [
        `Update #${k}`,
        `Weights: ${f.floats(w)}`,
        `Bias: ${f.float(b)}`,
      ]),
    ),
  "a closing sentence": ({ updates, end }, f) =>
    `Converged after ${updates.length} updates: ${f.numpy(end.w)} ${f.n(end.b)}`,
  "a returned tuple": ({ end }, f) => `(${f.repr(end.w)}, ${f.n(end.b)})`,
  "an equation": ({ end }, f) =>
    `f(x) = sign(${end.w.map((weight, j) => `${f.n(weight)}*x${j + 1}`).join(" + ")} + ${f.n(end.b)})`,
  "scikit-learn": ({ end }, f) => `coef_: [${f.numpy(end.w)}]\nintercept_: ${f.numpy([end.b])}`,
};
