import { describe, expect, test } from "vitest";
import { load, readLog } from "../../web/index.ts";
import traces from "../fixtures/traces.json" with { type: "json" };

const { textbook, iris } = traces.data;
const lab = await load();

const judge = (text, data = textbook, options = {}) =>
  lab.explain(data, readLog(text, data).answer, options);

describe("an answer as it is typed", () => {
  test.each([
    ["w is [1,1] and b is minus 3", "w is [1,1] and b is minus 5"],
    ["w=(1,1), b=- 3", "w=(1,1), b=- 5"],
    ["w=(1,1), b = minus three", "w=(1,1), b = three"],
    ["w=(1,1)，b为负三", "w=(1,1)，b为负十三"],
    ["w=(1,1), b=-3 after seven updates", "w=(1,1), b=-3 after twenty-seven updates"],
    ["w=(1,1)，b=-3，共更新七次", "w=(1,1)，b=-3，共更新八次"],
    ["w=(1,1), b=-3,7 updates", "w=(1,1), b=-3,5"],
    ["w1=w2=1, b=-3", "w1=w2=2, b=-3"],
    ["w=-(-1,-1), b=-3", "w=-(1,1), b=-3"],
    ["w={1.0f, 1.0f}, b=-3.0f", "w={1.0f, 2.0f}, b=-3.0f"],
    [`${"(".repeat(40)}\nw=(1,1), b=-3`, "w=(1,2), b=-3"],
    ["w=(1,1), b=-3, updates: 7", "w=(1,1), b=-3, updates: 7.5"],
    ["w=(1,1), b=-3, bias input = 1", "w=(1,1), b=-3\nw normalized = (0.71, 0.71)"],
    ["w=(1,1), b=-3\n0 updates in the last pass", "w=(1,1), b=-3\n0 updates"],
    ["w: [1 1] b: - 3", "w: [1 1] b: 3"],
    ["w2 = 1\nw1 = 1\nb = -3", "w2 = 1\nw3 = 1\nb = -3"],
    ["w = (1, 1)", "w = (1, 1), b = ?"],
    ["x1 + x2 = 3", "x1 + x2 = -3"],
    ["f(x) = sign(x1 + x2 - 3)", "f(x) = -sign(x1 + x2 - 3)"],
    ["sign((x1 + x2 - 3))", "sign(-(x1 + x2 - 3))"],
    ["w=(1,1), b=-3\n-----", "w=(1,1), b=--3"],
    ["w=(1,1), b=-3.", "w=(1,1), b=-3π"],
    ["w=(1,1), b ≈ -3", "w=(1,1), b < -3"],
    ["w=(1,1), b -> -3", "w=(1,1), b ≠ -3"],
    ["(a) w=(1,1), b=-3\n(b) 7 updates", "(a) w=(1,1), b=-3\n(b) 8 updates"],
    ["w=(1,1), b=-3\nintercept: -3", "w=(1,1), b=-3\nintercept: -4"],
    ["w=(1,1), b=-3\nProcess returned 0 (0x0)", "w=(1,1), b=-5\nProcess returned 0 (0x0)"],
  ])("%j is right, and %j is not", (right, wrong) => {
    expect(judge(right).verdict).toBe("right");
    expect(judge(wrong).verdict).not.toBe("right");
  });

  test.each([
    "w=(1,1), b=-3, slope = -1, intercept = 3",
    "w=(1,1)，b=-3，斜率 -1，截距 3",
    "w=(1,1), b=-3\nx-intercept 3, y-intercept 3",
  ])("the intercept of the line in %j does not replace b", (text) => {
    expect(readLog(text, textbook).answer).toMatchObject({ w: [1, 1], b: -3 });
    expect(judge(text).verdict).toBe("unclear");
  });

  test.each([", line: 2x1 + 2x2 - 6 = 0", "\n-x1 - x2 + 3 = 0"])(
    "the same line multiplied through, as in %j, is asked about",
    (line) => {
      const text = `w=(1,1), b=-3${line}`;
      expect(readLog(text, textbook).answer).toMatchObject({ w: [1, 1], b: -3 });
      expect(judge(text)).toMatchObject({ verdict: "unclear", doubt: "unread" });
    },
  );

  test("an equation of another line is not taken for a multiple", () => {
    expect(judge("w=(1,1), b=-3\n2x1 + 2x2 - 5 = 0").verdict).toBe("unmatched");
  });

  test("a number alone is judged as the same number of updates is", () => {
    for (const count of ["1518", "1562", "3", "99999"])
      expect(judge(count, iris).verdict).toBe(judge(`${count} updates`, iris).verdict);
  });

  test("the letter of a part of the question is not b", () => {
    const text = "(a) w=(1,1), b=-3\n(b) 7";
    expect(readLog(text, textbook).answer.b).toBe(-3);
    expect(["right", "unclear"]).toContain(judge(text).verdict);
  });

  test("a line solved for x2 has no weights to call wrong", () => {
    expect(() => readLog("x2 = -x1 + 3", textbook)).toThrow(/No answer found/);
  });

  test.each(["b: 1\nb: 0", "x1\nx3\nx3", "Converged after 6 epochs", "input: [3 3] prediction: 1"])(
    "%j has no weights, and is told what to print",
    (text) => expect(() => readLog(text, textbook)).toThrow(/add print\(/),
  );
});

describe("a tiny log with no names", () => {
  // biome-ignore format: a case to a line
  test.each([
    ["w is as long as α", [[0, 3], [4, 2]], "[0 0] 0 [0 3] 1\n[0 3] 1 [-4 1] 0"],
    ["every w is a point", [[2, 2], [0, 0], [1, 3]], "[0 0] 0 [2 2] 1\n[2 2] 1 [2 2] 0\n[2 2] 0 [2 2] -1"],
    ["one row begins with its point", [[4, 3], [-2, -2], [0, 3]], "0 [4 3] 1"],
  ])("is read where %s", (_, x, text) => {
    const data = { x, y: [1, -1, 1].slice(0, x.length) };
    expect(judge(text, data).verdict).toBe("right");
    expect(judge(text.replace(/\d$/, "7"), data).verdict).not.toBe("right");
  });
});

test.each(["0", "—"])("a table's closing row, with %s for its point, is no count", (none) => {
  const rows = ["1 (3,3) 1", "3 (2,2) 0", "3 (1,1) -1", "3 (0,0) -2", "1 (3,3) -1", "3 (2,2) -2"];
  const table = (b) =>
    [
      "iteration point w b score",
      ...[...rows, "3 (1,1) -3"].map((row, k) => `${k + 1} x${row} 0.5`),
      `8 ${none} (1,1) ${b}`,
    ]
      .join("\n")
      .replaceAll(" ", "\t");
  expect(judge(table(-3)).verdict).toBe("right");
  expect(judge(table(-4)).verdict).not.toBe("right");
});

describe("under a random order", () => {
  const shown = { order: "reshuffled", seed: 1 };
  const stateAt = (limit) => lab.train(iris, { ...shown, seed: 2, ...limit });
  const line = ({ w, b }) => `w = [${w}] b = ${b}`;

  test("another seed's result, or its log of passes, is untraced", () => {
    const passes = [1, 2, 3, 4].map((maxPasses) => line(stateAt({ maxPasses }))).join("\n");
    for (const text of [line(stateAt()), passes])
      expect(judge(text, iris, shown)).toMatchObject({ verdict: "unmatched", untraced: true });
    expect(judge("w = [5 9] b = 4").untraced).toBeUndefined();
  });

  test("a slip in a log of updates is still found", () => {
    const states = [1, 2, 3, 4, 5, 6].map((maxUpdates) => stateAt({ maxUpdates }));
    states[4].b += 5;
    const { untraced, closest } = judge(states.map(line).join("\n"), iris, shown);
    expect([untraced, closest.firstDifference]).toEqual([undefined, 5]);
  });
});

test("a faulty log of visits, printed before each update, goes wrong at its first update", () => {
  const text = [
    "x=[3 3] w=[0 0] b=0",
    "x=[4 3] w=[-3 -3] b=-1",
    "x=[1 1] w=[-7 -6] b=-2",
    "x=[3 3] w=[-7 -6] b=-2",
    "x=[4 3] w=[-10 -9] b=-3",
  ].join("\n");
  expect(judge(text)).toMatchObject({ fault: "wrong-sign", closest: { firstDifference: 1 } });
});

test("weights that are printed again after the epoch's number are the result", () => {
  const text = "[3 3] 1\n[3 3] 1\n[2 2] 0\nepoch number is 0\n[2 2] 0";
  expect(judge(text).verdict).toBe("unfinished");
});

test("a threshold beside weights that hold their own b is not b", () => {
  expect(judge("weights=[-3.0, 1.0, 1.0], threshold=0.0").verdict).toBe("right");
});

test.each([
  "w = [0.4265, 0.3898], b = -1.2663\n".repeat(2),
  "update 1: w = [0.4265, 0.3898], b = -1.2663",
])("weights from a random start that show no update get no fault: %j", (text) => {
  expect(judge(text)).toMatchObject({ verdict: "unmatched", mistakes: 0 });
});

test("a tie rule with rounding is not taken for a fault of logic", () => {
  const data = {
    x: [
      [3, 1],
      [2, 2],
      [4, 3],
      [3, -2],
      [-1, 1],
    ],
    y: [-1, -1, -1, 1, 1],
  };
  const text = `${"w=[0,0] b=0\n".repeat(3)}w=[0.9,-0.6] b=0.3\nw=[0.6,-0.3] b=0.6\n${"w=[-0.3,-0.6] b=0.3\n".repeat(10)}`;
  expect(judge(text, data).fault).toBe("rounding");
});
