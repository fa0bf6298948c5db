import { errorsFrom } from "../base/errors.js";
import { count, plural, translated } from "../base/language.js";
import { descentTable, perceptronTable, shapes } from "./generated/tables.js";

type Cell = { point: number; feature: number; value: unknown };
type Size = { count: number; limit: number };
type Length = { length: number; dimensions: number };
type Setting = { option: string; value: unknown };

/** Without its n, a BigInt would look like a number that is allowed. */
const marked = (value: unknown): unknown => (typeof value === "bigint" ? `${value}n` : value);

/** A value that the user gave, kept short. */
function shown(value: unknown): string {
  const text =
    typeof value === "string" || value?.constructor === Object
      ? JSON.stringify(value, (_, part) => marked(part))
      : String(Array.isArray(value) ? value.map(marked) : marked(value));
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

// The page counts points from 1 and the API from 0, so messages give both.
const row = (point: number): string => `Row ${point + 1} (index ${point})`;
const rowZh = (point: number): string => `第 ${point + 1} 行（下标 ${point}）`;

const counts = "0, 1, 2, …";

/** What an option takes, where that needs no translation. */
const takes: Record<string, string> = { shape: shapes.join(", ") };
for (const option of ["updates", "point", "count", "runs", "curve", "classCount"])
  takes[option] = counts;
for (const [option, row] of Object.entries({ ...descentTable, ...perceptronTable })) {
  const names = "choices" in row ? row.choices.join(", ") : "";
  takes[option] = {
    choice: names,
    order: `${names}, [0, 2, …]`,
    number: "1, 0.5, 0.1, …",
    index: counts,
    whole: counts,
    batch: "1, 2, …, all",
    flag: "true, false",
    bias: "true, false, fixed",
    numbers: "[0, 0.5, …]",
    products: "[[0, 1], [0, 0], …]",
    kernel: '{ type: "polynomial", degree, constant }, { type: "rbf", gamma }',
  }[row.kind];
}

const messages = translated(
  {
    "wasm-missing": () =>
      "This browser has WebAssembly turned off or missing. Use a current browser; if the site has a Content Security Policy, its script-src needs 'wasm-unsafe-eval'.",
    "wasm-refused": ({ reason }: { reason: string }) =>
      `WebAssembly could not start. If the site has a Content Security Policy, add 'wasm-unsafe-eval' to its script-src; otherwise update the browser. (${reason})`,
    "out-of-memory": () => "Out of memory. Use fewer points, or set a lower limit on updates.",
    internal: ({ reason }: { reason: string }) => `The engine failed unexpectedly: ${reason}`,
    disposed: () => "This trainer has been disposed. Make a new one.",
    unrepresentable: () =>
      "A result is too large or too small for a double. Rescale the data, or lower the kernel's degree.",

    "not-data": () =>
      "Data needs x and y: x as an array of rows, or as a Float64Array with dimensions beside it.",
    "no-points": () => "There are no points. Give at least one.",
    "no-features": () => "The points have no features. Give each at least one.",
    "too-many-points": (size: Size) =>
      `${count(size.count)} points is past the limit of ${count(size.limit)}.`,
    "too-many-features": (size: Size) =>
      `${count(size.count)} features is past the limit of ${count(size.limit)}.`,
    "too-many-values": (size: Size) =>
      `${count(size.count)} values (points × features) is past the limit of ${count(size.limit)}.`,
    "not-a-row": ({ point }: { point: number }) => `${row(point)} of x is not an array of numbers.`,
    "ragged-row": ({ point, length, dimensions }: Length & { point: number }) =>
      `${row(point)} has ${plural(length, "feature")}, but the first row has ${dimensions}.`,
    "partial-row": ({ values, dimensions }: { values: number; dimensions: number }) =>
      `x has ${plural(values, "value")}, which does not make whole rows of ${dimensions} dimensions.`,
    "label-count": ({ points, labels }: { points: number; labels: number }) =>
      `x has ${plural(points, "point")} but y has ${plural(labels, "label")}. Give one label for each point.`,
    "bad-label": ({ point, value }: Omit<Cell, "feature">) =>
      `${row(point)} has the label ${shown(value)}, but labels must be 1 or -1. Map one class to 1 and the other to -1 (for 0 and 1, turn each 0 into -1).`,
    "bad-class": ({ point, value }: Omit<Cell, "feature">) =>
      `${row(point)} has the label ${shown(value)}, but classes must be whole numbers from 0 to 99.`,
    "too-many-classes": (size: Size) => `${size.count} classes is past the limit of ${size.limit}.`,
    "not-finite": ({ point, feature, value }: Cell) =>
      `${row(point)}, feature ${feature + 1}, is ${shown(value)}, which is not a finite number.`,
    "inexact-integer": ({ point, feature, value }: Cell) =>
      `${row(point)}, feature ${feature + 1}, is ${shown(value)}, which has more digits than a double keeps. Round or rescale it.`,
    "out-of-range": ({ point, feature, value, after }: Cell & { after?: "standardize" }) =>
      `${row(point)}, feature ${feature + 1}, ${after ? "would be standardised to" : "is"} ${value}. A number must be 0, or between 1e-60 and 1e60 in size.`,
    "test-dimensions": ({ length, dimensions }: Length) =>
      `The test points have ${plural(length, "feature")}, but the training points have ${dimensions}.`,
    "gram-too-large": ({ entries, products }: { entries: number; products: number }) =>
      `The Gram matrix is too large to return: the limits are ${count(entries)} entries and ${count(products)} products. Training does not need it whole.`,
    "too-few-to-split": () => "A split needs at least two points.",
    "no-exercise": () =>
      "No problem that is fit for paper was found under these options. Try a smaller margin or start, a larger η, or no kernel.",
    "question-needs-two-classes": () => "Questions can be set only on two classes.",
    "too-much-by-hand": ({ points, dimensions }: { points: number; dimensions: number }) =>
      `That is too much to work by hand. Choose data with at most ${points} points and ${dimensions} features.`,
    "no-trace-by-hand": ({ updates, lines }: { updates: number; lines: number }) =>
      `A run to trace must end after 1 to ${updates} updates, in at most ${lines} lines. Set Most updates under Options, or choose other data.`,
    "bound-needs-separable": () => "No line separates these points, so they have no bound.",
    "gram-too-large-by-hand": ({ points }: { points: number }) =>
      `A Gram matrix to write by hand can have at most ${points} points.`,
    "run-over": () => "The run has no update left to make.",
    "exercise-has-no-test": () => "An exercise has no test points. Choose another shape.",

    "unknown-option": ({ option, known }: { option: string; known: string[] }) =>
      `There is no option ${shown(option)}. The options are ${known.join(", ")}.`,
    "bad-option": ({ option, value }: Setting) =>
      `${option} cannot be ${shown(value)}.${takes[option] ? ` It takes: ${takes[option]}` : ""}`,
    "option-not-positive": ({ option, value }: Setting) =>
      `${option} must be above 0, but it is ${value}.`,
    "option-out-of-range": ({ option, value }: Setting) =>
      `${option} has the value ${value}. A number other than 0 must be between 1e-60 and 1e60 in size.`,
    "option-not-between": (range: Setting & { low: number; high: number }) =>
      `${range.option} must be from ${range.low} to ${count(range.high)}, but it is ${range.value}.`,
    "no-such-point": ({
      option,
      point,
      points,
    }: {
      option: string;
      point: number;
      points: number;
    }) =>
      `${option} names point ${point + 1} (index ${point}), but the data has ${plural(points, "point")}.`,
    "w0-length": ({ length, dimensions }: Length) =>
      `w0 has ${plural(length, "weight")}, but the points have ${plural(dimensions, "feature")}.`,
    "alpha-length": ({ length, points }: { length: number; points: number }) =>
      `α has ${plural(length, "value")}, but the data has ${plural(points, "point")}.`,
    "class-count": ({ rows, classes }: { rows: number; classes: number }) =>
      `w0 needs a row, and b0 an entry, for each class: ${classes}, and not ${rows}.`,
    "unknown-name": () => "An option has a value that the engine does not know.",
    "option-negative": ({ option, value }: Setting) =>
      `${option} must be 0 or more, but it is ${value}.`,
    "option-needs-two-classes": ({ option }: { option: string }) =>
      `${option} applies only to two classes. Leave it out.`,
    "option-does-not-apply": ({ option, learner }: { option: string; learner: string }) =>
      `The learner "${learner}" does not take that ${option}. Leave it out.`,
    "margin-needs-tie-mistake": () =>
      'A margin counts a score of 0 as a mistake. Set tie to "mistake", or the margin to 0.',
    "difference-needs-prediction": () =>
      'The step η(y − ŷ) needs a prediction at a score of 0. Set tie to "positive" or "negative".',
    "bad-lift": ({ dimensions, limit }: { dimensions: number; limit: number }) =>
      `Each product in lift needs 1 to ${limit} features, each with an index from 0 to ${dimensions - 1}.`,
    "lift-out-of-range": ({ point, value }: Omit<Cell, "feature">) =>
      `${row(point)} would be lifted to a product of ${value}. A number must be 0, or between 1e-60 and 1e60 in size. Rescale the data.`,
    "batch-takes-all": () =>
      "Batch descent updates on all the mistakes at once, so one cannot be chosen.",
    "b0-without-bias": () => "b0 must be 0 when bias is off.",
    "dual-needs-zero-start": () =>
      "The dual form starts from zero. Clear w0 and b0, or use the primal form.",
    "kernel-needs-dual": () => 'A kernel needs the dual form. Set form to "dual".',
    "bad-polynomial": ({ limit }: { limit: number }) =>
      `A polynomial kernel needs a degree from 1 to ${limit} and a constant of 0 or more.`,
    "not-misclassified": ({ point }: { point: number }) =>
      `Point ${point + 1} (index ${point}) is not misclassified, so there is no update to make on it.`,
    "listed-point-correct": ({ point, update }: { point: number; update: number }) =>
      `order names point ${point + 1} (index ${point}) for update ${update}, but it is not misclassified then.`,
  },
  {
    "wasm-missing": () =>
      "此浏览器未启用或不支持 WebAssembly。请使用较新的浏览器；若网站设有内容安全策略，其 script-src 需要包含 'wasm-unsafe-eval'。",
    "wasm-refused": ({ reason }) =>
      `WebAssembly 无法启动。若网站设有内容安全策略，请在 script-src 中加入 'wasm-unsafe-eval'；否则请更新浏览器。（${reason}）`,
    "out-of-memory": () => "内存不足。请减少点数，或调低更新次数上限。",
    internal: ({ reason }) => `引擎意外出错：${reason}`,
    disposed: () => "此训练器已释放，请新建一个。",
    unrepresentable: () => "结果超出双精度浮点数的范围。请缩放数据，或降低核函数的次数。",

    "not-data": () => "数据需要 x 和 y：x 为行的数组，或为 Float64Array 并附 dimensions。",
    "no-points": () => "没有任何点，请至少给出一个。",
    "no-features": () => "这些点没有特征，每个点至少需要一个。",
    "too-many-points": (size) => `${count(size.count)} 个点超过了上限 ${count(size.limit)}。`,
    "too-many-features": (size) => `${count(size.count)} 个特征超过了上限 ${count(size.limit)}。`,
    "too-many-values": (size) =>
      `${count(size.count)} 个数值（点数 × 特征数）超过了上限 ${count(size.limit)}。`,
    "not-a-row": ({ point }) => `x 的${rowZh(point)}不是数字数组。`,
    "ragged-row": ({ point, length, dimensions }) =>
      `${rowZh(point)}有 ${length} 个特征，而第一行有 ${dimensions} 个。`,
    "partial-row": ({ values, dimensions }) =>
      `x 有 ${values} 个数值，无法分成每行 ${dimensions} 个。`,
    "label-count": ({ points, labels }) =>
      `x 有 ${points} 个点，y 却有 ${labels} 个标记。每个点需要一个标记。`,
    "bad-label": ({ point, value }) =>
      `${rowZh(point)}的标记是 ${shown(value)}，但标记只能是 1 或 -1。请把一类记为 1，另一类记为 -1（若为 0 和 1，把 0 改为 -1）。`,
    "bad-class": ({ point, value }) =>
      `${rowZh(point)}的标记是 ${shown(value)}，但类别须为 0 到 99 的整数。`,
    "too-many-classes": (size) => `${size.count} 个类别超过了上限 ${size.limit}。`,
    "not-finite": ({ point, feature, value }) =>
      `${rowZh(point)}的第 ${feature + 1} 个特征是 ${shown(value)}，不是有限的数。`,
    "inexact-integer": ({ point, feature, value }) =>
      `${rowZh(point)}的第 ${feature + 1} 个特征是 ${shown(value)}，位数超出了双精度浮点数的精度。请先舍入或缩放。`,
    "out-of-range": ({ point, feature, value, after }) =>
      `${rowZh(point)}的第 ${feature + 1} 个特征${after ? "标准化后将变为" : "是"} ${value}。数值须为 0，或绝对值在 1e-60 到 1e60 之间。`,
    "test-dimensions": ({ length, dimensions }) =>
      `测试点有 ${length} 个特征，而训练点有 ${dimensions} 个。`,
    "gram-too-large": ({ entries, products }) =>
      `Gram 矩阵太大，无法返回：上限为 ${count(entries)} 个元素、${count(products)} 次乘法。训练并不需要完整的矩阵。`,
    "too-few-to-split": () => "至少要有两个点才能划分。",
    "no-exercise": () => "在这些选项下找不到适合手算的题。请减小间隔或初值、增大 η，或不用核函数。",
    "question-needs-two-classes": () => "只能用二分类的数据出题。",
    "too-much-by-hand": ({ points, dimensions }) =>
      `数据太多，不适合手算。请选择不超过 ${points} 个点、${dimensions} 个特征的数据。`,
    "no-trace-by-hand": ({ updates, lines }) =>
      `供手算的训练须在 1 到 ${updates} 次更新后结束，且不超过 ${lines} 行。请在“选项”里限定更新次数，或换一份数据。`,
    "bound-needs-separable": () => "这些点线性不可分，没有更新次数的上界。",
    "gram-too-large-by-hand": ({ points }) => `手算的 Gram 矩阵最多只能有 ${points} 个点。`,
    "run-over": () => "训练已经结束，没有下一次更新。",
    "exercise-has-no-test": () => "习题没有测试点，请选择其他数据。",

    "unknown-option": ({ option, known }) =>
      `没有名为 ${shown(option)} 的选项。可用选项：${known.join("、")}。`,
    "bad-option": ({ option, value }) =>
      `${option} 不能取 ${shown(value)}。${takes[option] ? `可取：${takes[option]}` : ""}`,
    "option-not-positive": ({ option, value }) => `${option} 必须大于 0，现在是 ${value}。`,
    "option-out-of-range": ({ option, value }) =>
      `${option} 的取值为 ${value}。非零数的绝对值须在 1e-60 到 1e60 之间。`,
    "option-not-between": (range) =>
      `${range.option} 须在 ${range.low} 到 ${count(range.high)} 之间，现在是 ${range.value}。`,
    "no-such-point": ({ option, point, points }) =>
      `${option} 指定了点 ${point + 1}（下标 ${point}），但数据只有 ${points} 个点。`,
    "w0-length": ({ length, dimensions }) =>
      `w0 有 ${length} 个权值，而每个点有 ${dimensions} 个特征。`,
    "alpha-length": ({ length, points }) => `α 有 ${length} 个值，而数据有 ${points} 个点。`,
    "class-count": ({ rows, classes }) =>
      `每个类别在 w0 中占一行，在 b0 中占一项：应有 ${classes} 个，现在是 ${rows} 个。`,
    "unknown-name": () => "某个选项的取值无法识别。",
    "option-negative": ({ option, value }) => `${option} 不能为负，现在是 ${value}。`,
    "option-needs-two-classes": ({ option }) => `${option} 只适用于二分类，请去掉它。`,
    "option-does-not-apply": ({ option, learner }) =>
      `学习算法 "${learner}" 不接受这样的 ${option}，请去掉它。`,
    "margin-needs-tie-mistake": () =>
      '设有间隔时，得分为 0 算误分类。请把 tie 设为 "mistake"，或把间隔设为 0。',
    "difference-needs-prediction": () =>
      '步长 η(y − ŷ) 要求得分为 0 时也有预测值。请把 tie 设为 "positive" 或 "negative"。',
    "bad-lift": ({ dimensions, limit }) =>
      `lift 中每个乘积须含 1 到 ${limit} 个特征，下标在 0 到 ${dimensions - 1} 之间。`,
    "lift-out-of-range": ({ point, value }) =>
      `${rowZh(point)}升维后将有一个乘积为 ${value}。数值须为 0，或绝对值在 1e-60 到 1e60 之间，请缩放数据。`,
    "batch-takes-all": () => "批量梯度下降一次用全部误分类点更新，不能单独选一个。",
    "b0-without-bias": () => "不使用偏置时，b0 必须为 0。",
    "dual-needs-zero-start": () => "对偶形式从零开始。请清除 w0 和 b0，或改用原始形式。",
    "kernel-needs-dual": () => '核函数只能用于对偶形式，请把 form 设为 "dual"。',
    "bad-polynomial": ({ limit }) => `多项式核的次数须在 1 到 ${limit} 之间，常数项不能为负。`,
    "not-misclassified": ({ point }) =>
      `点 ${point + 1}（下标 ${point}）不是误分类点，无需用它更新。`,
    "listed-point-correct": ({ point, update }) =>
      `order 指定第 ${update} 次更新使用点 ${point + 1}（下标 ${point}），但那时它不是误分类点。`,
  },
);

export const engineError = errorsFrom(messages);
