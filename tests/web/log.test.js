import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LabError, load, readLog } from "../../web/index.ts";
import traces from "../fixtures/traces.json" with { type: "json" };

const { textbook, iris } = traces.data;
const lab = await load();

/** The numbers of the likeliest reading. */
function read(text, data = textbook, options = {}) {
  const { alternatives: _, guessed: __, ...reading } = readLog(text, data, options).answer;
  return reading;
}
const roles = (text) => readLog(text, textbook).lines.map(({ role }) => role);
const refusal = (text) => {
  try {
    return readLog(text, textbook);
  } catch (error) {
    return error;
  }
};

const weights = [
  { w: [3, 3], b: 1 },
  { w: [2, 2], b: 0 },
  { w: [1, 1], b: -1 },
];
const withPoints = weights.map((step, k) => ({ point: [0, 2, 2][k], ...step }));

const logsOfWeights = {
  "NumPy's brackets": "w: [3. 3.] b: 1\nw: [2. 2.] b: 0\nw: [1. 1.] b: -1",
  "named components": "w1=3, w2=3, b=1\nw1=2, w2=2, b=0\nw1=1, w2=1, b=-1",
  "subscripted components": "w[0]=3 w[1]=3 b=1\nw[0]=2 w[1]=2 b=0\nw[0]=1 w[1]=1 b=-1",
  "words between the numbers":
    "The weights after the update are 3 and 3, the bias is now 1\n" +
    "The weights after the update are 2 and 2, the bias is now 0\n" +
    "The weights after the update are 1 and 1, the bias is now -1",
  "column vectors": "w = [[3.]\n [3.]] b = 1\nw = [[2.]\n [2.]] b = 0\nw = [[1.]\n [1.]] b = -1",
  "Python's repr":
    "(array([3., 3.], dtype=float32), np.float64(1.))\n" +
    "(array([2., 2.]), np.int64(0))\n([np.float64(1.), np.float64(1.)], -1)",
  "print(w, b)": "[3 3] 1\r\n[2 2] 0\r\n[1 1] -1\r\n",
  "one field a line": "w:\n[3 3]\nb: 1\n\nw:\n[2 2]\nb: 0\n\nw:\n[1 1]\nb: -1",
  "both names first": "w, b = [3, 3] 1\nw, b = [2, 2] 0\nw, b = [1, 1] -1",
  "b at the end of w": "w = [3 3 1]\nw = [2 2 0]\nw = [1 1 -1]",
  "b at the start of w": "w = [1 3 3]\nw = [0 2 2]\nw = [-1 1 1]",
  "w0 for b": "w0=1 w1=3 w2=3\nw0=0 w1=2 w2=2\nw0=-1 w1=1 w2=1",
  "text from a PDF": "w₁ = (3, 3)ᵀ, b₁ = 1\nw₂ = (2, 2)ᵀ, b₂ = 0\nw₃ = (1, 1)ᵀ, b₃ = −1",
  "full-width punctuation":
    "权值：（３，３），偏置：１\n权值：（2，2），偏置：0\n权值：（1，1），偏置：－1",
  "other numbers beside them":
    "eta = 1\nw [3 3] loss 7 b 1\nw [2 2] loss 4 b 0\nw [1 1] loss 1 b -1",
};

const logsWithPoints = {
  "in Chinese":
    "第1次迭代 误分类点 x1 w=[3, 3] b=1" +
    "\n第2次迭代 误分类点 x3 w=[2, 2] b=0\n第3次迭代 误分类点 x3 w=[1, 1] b=-1",
  "as ordinals":
    "第1个点分错了，更新后w为[3 3]，b为1\n第3个点分错了，更新后w为[2 2]，b为0\n第3个点分错了，更新后w为[1 1]，b为-1",
  "before a colon": "x1: w=[3 3] b=1\nx3: w=[2 2] b=0\nx3: w=[1 1] b=-1",
  "from 0": "iter 0: i=0 w=[3 3] b=1\niter 1: i=2 w=[2 2] b=0\niter 2: i=2 w=[1 1] b=-1",
  "by coordinates":
    "x=[3 3] y=1 w=[3 3] b=1\nx=[1 1] y=-1 w=[2 2] b=0\nx=[1. 1.] y=-1 w=[1 1] b=-1",
  "on lines of their own":
    "Update 1\nmisclassified point: 1\nw = 3, 3\nb = 1\nUpdate 2\nmisclassified point: 3\n" +
    "w = 2, 2\nb = 0\nUpdate 3\nmisclassified point: 3\nw = 1, 1\nb = -1",
  "in a CSV table": "k,point,b,w1,w2\n1,1,1,3,3\n2,3,0,2,2\n3,3,-1,1,1",
  "in a Markdown table":
    "| step | x | w | b |\n|---|---|---|---|\n| 1 | [3 3] | [3 3] | 1 |\n" +
    "| 2 | [1 1] | [2 2] | 0 |\n| 3 | [1 1] | [1 1] | -1 |",
  "in a table with no header": "1 1 3 3 1\n2 3 2 2 0\n3 3 1 1 -1",
};

describe("a log", () => {
  test.each(Object.entries(logsOfWeights))("is read with %s", (_, text) => {
    expect(read(text)).toEqual({ steps: weights });
  });

  test.each(Object.entries(logsWithPoints))("may give its points %s", (_, text) => {
    expect(read(text)).toEqual({ steps: withPoints });
  });

  test("keeps the pass of each step", () => {
    const text = "epoch 1 w [3 3] b 1\nepoch 1 w [2 2] b 0\nepoch 2 w [1 1] b -1";
    expect(read(text).steps).toEqual(weights.map((step, k) => ({ ...step, pass: [1, 1, 2][k] })));
  });

  test.each([
    ["w = [1 1], b = -3", undefined],
    ["[1 1] -3", true],
    ["w = [1 1 -3]", true],
  ])("%j is guessed: %s", (text, guessed) => {
    expect(readLog(text, textbook).answer.guessed).toBe(guessed);
  });

  test("may be the book's table, with its row of zeros and its column of scores", () => {
    const table = `迭代次数 误分类点 w b w·x+b
      0 0 0 0
      1 x₁ (3,3)ᵀ 1 3x⁽¹⁾+3x⁽²⁾+1
      2 x₃ (2,2)ᵀ 0 2x⁽¹⁾+2x⁽²⁾
      3 x₃ (1,1)ᵀ −1 x⁽¹⁾+x⁽²⁾−1`;
    expect(read(table).steps).toEqual([{ w: [0, 0], b: 0 }, ...withPoints]);
    expect(readLog(table, textbook).unchecked).toEqual([]);
  });

  test("of the dual form may wrap α over several lines", () => {
    const { alpha, b } = lab.train(iris, { maxUpdates: 9 });
    const wrapped = `${alpha.join(". ")}.`.replace(/.{72}/g, "$&\n");
    expect(read(`alpha: [${wrapped}] b: ${b}`, iris)).toEqual({ alpha, b });
  });

  test("keeps the digits that a number alone would lose", () => {
    expect(read("w: [2.7027462e+07 3.10] b: -3080.")).toEqual({
      w: ["2.7027462e+07", "3.10"],
      b: -3080,
    });
  });

  test("comes with an account of every line", () => {
    const text = "Training…\nk w b\n1 [3 3] 1\n2 [2\n 2] 0\n\nConverged after 7 updates";
    const { lines } = readLog(text, textbook);
    expect(lines.map((line) => line.text).join("\n")).toBe(text);
    expect(roles(text)).toEqual(["ignored", "header", "step", "step", "step", "ignored", "result"]);
    expect(lines.flatMap((line) => line.step ?? [])).toEqual([0, 1, 1]);
  });

  test("with a gap is read past the gap, and its last line is the result", () => {
    const text = "w [3 3] b 1\nw [2 2] b 0\n……\nw [2 2] b -2\nw [1 1] b -3";
    expect(read(text)).toEqual({
      steps: [...weights.slice(0, 2), { w: [2, 2], b: -2, skips: true }],
      w: [1, 1],
      b: -3,
    });
    expect(roles(text)).toEqual(["step", "step", "ignored", "step", "result"]);
  });
});

describe("the numbering of points", () => {
  test("is told from the first update when no point is 0 or the last", () => {
    const baseOf = (text) => {
      const { answer, accounts } = readLog(text, textbook);
      return accounts[lab.explain(textbook, answer).reading].base;
    };
    expect(["k=1 i=1 w=[4 3] b=1", "k=1 i=1 w=[3 3] b=1"].map(baseOf)).toEqual([0, 1]);
  });

  test("and the place of b can be given", () => {
    expect(read("point 2 w [-3 1 1]", textbook, { base: 0, biasFirst: true })).toEqual({
      steps: [{ point: 2, w: [1, 1], b: -3 }],
    });
  });
});

describe("a result", () => {
  const closings = [
    ["Converged after 7 updates.", { updates: 7, converged: true }],
    ["number of updates: 7", { updates: 7 }],
    ["共迭代7次", { iterations: 7 }],
    ["Converged after 6 epochs", { passes: 6, converged: true }],
    ["Finished in 6 epochs", {}],
    ["Final w: [1. 1.] b: -3 updates: 7", { updates: 7, w: [1, 1], b: -3 }],
    ["最终结果：\nw = [1 1]\nb = -3\n迭代次数：7", { iterations: 7, w: [1, 1], b: -3 }],
    ["w: [1. 1.] b: -1", weights[2]],
  ];

  test.each(closings)("may close a log as %j", (closing, result) => {
    expect(read(`${logsOfWeights["NumPy's brackets"]}\n${closing}`)).toEqual({
      steps: weights,
      ...result,
    });
  });

  test.each([
    ["1562", { updates: 1562 }],
    ["更新7次", { updates: 7 }],
    ["final weights after training on all samples: [5 9], b = -3", { w: [5, 9], b: -3 }],
    ["w = [1 1]\nbias of the output = -2", { w: [1, 1], b: -2 }],
    ["Learned weight vector (with bias): [1 1 -3]", { w: [1, 1], b: -3 }],
    ["w = [1 1], b = -3\nDecision boundary: x2 = -1.0*x1 + 3.0", { w: [1, 1], b: -3 }],
    ["1,562 updates", { updates: 1562 }],
    ["w: [3. 3.] b: 1", { w: [3, 3], b: 1 }],
    ["α = (2, 0, 5), b = −3", { alpha: [2, 0, 5], b: -3 }],
  ])("may stand alone as %j", (text, result) => {
    expect(read(text)).toEqual(result);
  });
});

test.each([
  "[[18 21  6]\n [21 25  7]\n [ 6  7  2]]",
  "18 21 6\n21 25 7\n6 7 2",
  "Gram matrix:\n18 21 6\n21 25 7\n6 7 2",
  "G = array([[18., 21., 6.], [21., 25., 7.], [6., 7., 2.]])",
  "Gram矩阵为\n[18, 21, 6]\n[21, 25, 7]\n[6, 7, 2]",
])("a Gram matrix is read from %j", (text) => {
  expect(read(text)).toEqual({ gram: lab.gram(textbook) });
});

test("a Gram matrix may be followed by a log", () => {
  expect(read("Gram:\n18 21 6\n21 25 7\n6 7 2\na=[1 0 0] b=1\na=[1 0 1] b=0")).toEqual({
    gram: lab.gram(textbook),
    steps: [
      { alpha: [1, 0, 0], b: 1 },
      { alpha: [1, 0, 1], b: 0 },
    ],
  });
});

test("the published dual log, pasted, names both of its faults", () => {
  const text =
    "w: [0. 0.] b: -1\nw: [5.7 2.8] b: -2\nw: [17.1  8.4] b: -3\n...\nw: [2.7027462e+07 1.3276648e+07] b: -3080";
  expect(lab.explain(iris, read(text, iris), { form: "dual" }).matches[0]).toMatchObject({
    faults: ["wrong-index", "w-not-reset"],
    updates: 3080,
  });
});

describe("what cannot be read", () => {
  test.each([
    ["", "empty-answer"],
    ["Traceback (most recent call last):", "empty-answer"],
    ["w [3 3] b 1\nw [2 2 2 2] b 0", "log-length"],
    ["Gram:\n18 21 6\n21 25 7", "answer-length"],
  ])("%j is refused as %s", (text, code) => {
    expect(refusal(text)).toMatchObject({ code });
  });

  test("is refused by its line", () => {
    expect(refusal("w [3 3] b 1\nw [2 2 2 2] b 0").message).toMatch(/^Line 2: .* w needs 2/);
  });

  test("includes a log past the limit", () => {
    expect(refusal("w [3 3] b 1\n".repeat(50_000))).toMatchObject({ code: "log-too-large" });
    expect(refusal("1".repeat(2_000_001))).toMatchObject({ code: "log-too-large" });
  });

  test("never escapes as anything but a coded error, however a log is damaged", () => {
    const logs = fc.constantFrom(...Object.values({ ...logsOfWeights, ...logsWithPoints }));
    const scraps = fc.oneof(
      fc.string({ unit: "grapheme", maxLength: 3 }),
      fc.constantFrom(
        "[",
        "]",
        "\n",
        "-",
        "e999",
        "nan",
        "...",
        "gram",
        " x",
        "次",
        "9".repeat(400),
      ),
    );
    const cuts = fc.array(fc.tuple(fc.nat(150), fc.nat(8), scraps), { minLength: 1, maxLength: 5 });
    const damage = (text, [at, length, scrap]) =>
      text.slice(0, at) + scrap + text.slice(at + length);

    const check = (log, edits) => {
      const text = edits.reduce(damage, log);
      try {
        const { answer, lines } = readLog(text, textbook);
        expect(lines).toHaveLength(text.split(/\r\n?|\n/).length);
        expect(lab.explain(textbook, answer).closest.expected.w).toHaveLength(2);
      } catch (error) {
        if (!(error instanceof LabError)) throw error;
        expect(error.code).toMatch(/answer|log/);
        expect(error.wording.zh).toMatch(/\p{Script=Han}/u);
      }
    };
    fc.assert(fc.property(logs, cuts, check), { seed: 7, numRuns: 300 });
  });
});

describe("no number is dropped or misread", () => {
  test.each([
    "45 updates, last index 136",
    "updates: 45, index: 136",
    "index: 136\nupdates: 45",
    "更新次数 45，最后一个点 136",
    "更新次数 45\n最后一个点 136",
  ])("%j is a count and the last point updated", (text) => {
    expect(read(text)).toEqual({ updates: 45, lastPoint: 136 });
  });

  test.each(["1,518", "updates: 1,518", "更新次数：1,518"])("%j is one count", (text) => {
    expect(read(text, iris)).toEqual({ updates: 1518 });
  });

  test("a fraction is matched exactly", () => {
    const match = (text) => lab.explain(textbook, read(text)).matches[0];
    expect(match("w = (1/2, 1/2), b = -3/2")).toMatchObject({ options: { eta: 0.5 } });
    expect(match("w = (1/2, 1/2), b = -1.53")).toBeUndefined();
  });

  test.each([
    ["k=1 w=[3 3] b=1\nk=2 w=[2 2] b=0", []],
    ["w=[3 3] b=1 loss=4\nw=[2 2] b=0 loss=2.5", [4, 2.5]],
    ["7 updates in 7 epochs", [7]],
    ["Δw = [3 3], w = [3 3], b = 1", [3, 3]],
  ])("%j leaves %j unchecked, and says so", (text, numbers) => {
    expect(readLog(text, textbook).unchecked.map(Number)).toEqual(numbers);
  });

  test.each([
    "99 updates\n7 updates",
    "w = (1, 1), b = -3, 12",
    "Converged after 7 updates: [5 9 4 2]",
    "Converged after 7 updates, w = [nan nan]",
    "w = [1 1], foo = 4",
    "[5 9] 4",
    "7 iterations",
    "(3, 2) (3, 1)\nw = [1 1] b = -3",
    "k=1 w=[3 3] b=1\nk=1 w=[2 2] b=0",
    "i=1 x=[1 1] w=[3 3] b=1\ni=3 x=[1 1] w=[2 2] b=0",
    "loss: [5 9]\nupdates: 7",
    "α1 = 1, b = 1\nα3 = 1, b = 0",
    "w = [1 1] b = -3\nbest w = [5 9]",
  ])("%j is asked about", (text) => {
    expect(lab.explain(textbook, readLog(text, textbook).answer).verdict).toBe("unclear");
  });

  test("the reader's correction of a column settles it", () => {
    const text = "w = [1 1] b = -3\nbest w = [5 9]";
    const { columns } = readLog(text, textbook);
    expect(columns.map(({ title, meaning }) => [title, meaning])).toEqual([
      ["w", "w"],
      ["b", "b"],
      ["best w", "unread"],
    ]);
    const { answer } = readLog(text, textbook, { columns: { 2: "other" } });
    expect(lab.explain(textbook, answer).verdict).toBe("right");
  });

  test("a number with no name is the threshold, in a course that writes one", () => {
    expect(read("(1, 1), 3", textbook, { threshold: true })).toEqual({ w: [1, 1], b: -3 });
  });

  test("MATLAB's common factor scales the numbers under it", () => {
    expect(
      read("w =\n\n   1.0e+03 *\n\n    1.2340   -0.0020\n\nb =\n\n    -3").w.map(Number),
    ).toEqual([1234, -2]);
  });
});
