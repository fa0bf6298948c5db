import { describe, expect, test } from "vitest";
import { readData } from "../../web/io/read/index.ts";
import { refusal, textbook } from "./read-fixtures.js";

const X = "[[3, 3], [4, 3], [1, 1]]";
const y = "[1, 1, -1]";

describe("the book's three points are read from", () => {
  test.each(
    Object.entries({
      "below a docstring": `"""\nX = [[9, 9], [8, 8], [7, 7]]\n"""\nX = ${X}\ny = ${y}`,
      "below a block comment of C":
        "/*\nint X[3][2] = {{9,9},{8,8},{7,7}};\n*/\nint X[3][2] = {{3,3},{4,3},{1,1}};\nint y[3] = {1,1,-1};",
      "below a block comment of MATLAB":
        "%{\nX = [9 9; 8 8; 7 7];\n%}\nX = [3 3; 4 3; 1 1];\ny = [1 1 -1];",
      "Java's nested arrays":
        "double[][] X = {new double[] {3d, 3F}, new double[] {4, 3}, new double[] {1, 1}};\nint[] y = {1, 1, -1};",
      "Java's objects":
        "List<Point> data = List.of(new Point(3, 3, 1), new Point(4, 3, 1), new Point(1, 1, -1));",
      "a sheet that gives the weights in words":
        "Positive (3, 3), (4, 3); negative (1, 1). The initial weight is (0, 0).",
      "the same in Chinese": "正例：(3,3)，(4,3)；负例：(1,1)。取初值(0,0)，求感知机模型",
      "rows after names and colons": "x1: 3 4 1\nx2: 3 3 1\ny: 1 1 -1",
      "rows after names and equals signs": "x1 = 3, 4, 1\nx2 = 3, 3, 1\nlabel = yes, yes, no",
      "between a long string and a docstring": `s = """\nhi\n"""\nX = ${X}\ny = ${y}\ndef f():\n    """doc"""`,
      "rows x1 and x2 above any other name": "x1 3 4 1\nx2 3 3 1\npassed 1 1 0",
      "labels before points": `y = ${y}\nX = ${X}`,
      "one assignment of both": `X, y = ${X}, ${y}`,
      "a pair of arrays": `(array(${X}), array(${y}))`,
      "a whole script": `"""Li's example (2.1)."""
import numpy as np
class Model:
    def fit(self, X, y, eta=1):
        self.w = np.zeros((2, 1))
        for i in range(0, len(X)):
            if y[i] * (X[i] @ self.w) <= 0: print("it's wrong: %d" % i)
if __name__ == "__main__":
    w = [0, 0]
    X = np.array(${X}, dtype=np.float64)
    y = np.array(${y})
    plt.plot([0, 5], [3, -2])
    Model().fit(X, y)`,
      "the end of a long script": `import numpy as np\n${"n = n + 1\n".repeat(300)}X = ${X}\ny = ${y}`,
      "a row of labels, reshaped": `X = ${X}\nY = np.array([${y}]).reshape(3, 1)`,
      "data that is turned for NumPy": `data = np.array(${X}, float).transpose()\nlabel = np.array(${y}, float)`,
      tensors: `X = torch.tensor(${X}, dtype=torch.float32)\ny = torch.FloatTensor(${y}).view(-1, 1)`,
      "printed tensors":
        "tensor([[3., 3.],\n        [4., 3.],\n        [1., 1.]])\ntensor([ 1,  1, -1])",
      "NumPy's scalars":
        "[(np.float64(3.0), np.int64(3), np.int64(1)), (np.float64(4.0), np.int64(3), np.int64(1)), (1, 1, -1)]",
      "two printed arrays": "[[3 3]\n [4 3]\n [1 1]]\n[ 1  1 -1]",
      "printed arrays with captions":
        "X: [[3.e+00 3.e+00]\n [4.e+00 3.e+00]\n [1.e+00 1.e+00]]\ny: [ True  True False]",
      "a console": `>>> X = [[3, 3],\n...      [4, 3],\n...      [1, 1]]\n>>> y = ${y}`,
      "a notebook's output":
        "Out[3]: \narray([[ 3,  3,  1],\n       [ 4,  3,  1],\n       [ 1,  1, -1]])",
      "a column of labels": `inputs = ${X}\ntargets = [[1], [1], [0]]`,
      "transposed arrays": "X = np.array([[3, 4, 1], [3, 3, 1]]).T\ny = np.array([[1, 1, -1]]).T",
      "a flat list, reshaped": `X = np.array([3, 3, 4, 3, 1, 1]).reshape(3, 2)\ny = ${y}`,
      "labels that are strings": `X = ${X}\ny = ['yes', "yes", 'no']`,
      "annotated names": `X: list = ${X}\ny: list[int] = ${y}`,
      "names that say nothing": `a = ${X}\nc = ${y}`,
      "training data beside test data": `X_test = [[0, 0], [9, 9], [5, 5]]\ny_test = [-1, 1, 1]\nX_train = ${X}\ny_train = ${y}`,
      "data beside weights": "weights = [1, 0, 0]\ndataset = [[3, 3, 1], [4, 3, 1], [1, 1, 0]]",
      "data that is sliced later":
        "data = np.array([[3, 3, 1], [4, 3, 1], [1, 1, -1]])\nX = data[:, :2]\ny = data[:, 2]",
      "lists of pairs": "training_set = [[(3, 3), 1], [(4, 3), 1], [(1, 1), -1]]",
      "pairs with arrays":
        "training_data = [\n (array([3,3]), 1),\n (array([4,3]), 1),\n (array([1,1]), 0),\n]",
      "pairs with the label first": "[(1, [3, 3]), (1, [4, 3]), (-1, [1, 1])]",
      "pairs of lists": "[[[3, 3], [1]], [[4, 3], [1]], [[1, 1], [0]]]",
      "an argument": "Perceptron([[[3,3],1], [[4,3],1], [[1,1],-1]], 4)",
      "a dictionary of points": "s = {(3,3):1, (4,3):1, (1,1):-1}",
      "a dictionary of classes": "{1: [[3, 3], [4, 3]], -1: [[1, 1]]}",
      "a list for each class": "pos = [(3, 3), (4, 3)]\nX_neg = [(1, 1)]",
      "a list for each feature": `height = [3, 4, 1]\nweight = [3, 3, 1]\ny = ${y}`,
      "lists called x1 and x2": `x1 = [3, 4, 1]\nx2 = [3, 3, 1]\ny = ${y}`,
      "points that are appended": `xs = []\nxs.append(np.array([3, 3]))\nxs.append(np.array([4, 3]))\nxs.append(np.array([1, 1]))\nlabels = np.array(${y})`,
      "a DataFrame of columns": `df = pd.DataFrame({'a': [3, 4, 1], 'b': [3, 3, 1], 'c': ${y}})`,
      "a DataFrame of rows":
        "df = pd.DataFrame([[1, 3, 3], [1, 4, 3], [0, 1, 1]], columns=['label', 'a', 'b'])",
      "rows under a header": '[["a", "b", "c"], [3, 3, 1], [4, 3, 1], [1, 1, -1]]',
      "rows without their outer brackets": "[3, 3, 1],\n[4, 3, 1],\n[1, 1, -1],",
      "MATLAB's lines": "clc; % it's mine\nX = [3 3\n     4 3\n     1 1];\nt = [1 1 -1]';",
      "MATLAB's display": ">> X\nX =\n\n   3   3\n   4   3\n   1   1\n\ny =\n\n   1\n   1\n  -1\n",
      "labels without brackets": `X = ${X}\ny = 1, 1, -1`,
      "labels on a line below": `${X}\n1 1 -1`,
      "labels that are bare words": `X = ${X}\ny = [yes, yes, no]`,
      "data whose labels are the features' names":
        "dataSet = [[3, 3, 'yes'], [4, 3, 'yes'], [1, 1, 'no']]\nlabels = ['a', 'b']",
      "data beside a list that holds no classes":
        "data = [[3, 3, 1], [4, 3, 1], [1, 1, 0]]\nv = [2, 5, 7]",
      "points in a Markdown table":
        "| x | y |\n|---|---|\n| (3, 3) | +1 |\n| (4, 3) | +1 |\n| (1, 1) | -1 |",
      "tuples with a semicolon": "(3, 3; 1)\n(4, 3; 1)\n(1, 1; -1)",
      "MATLAB's continued lines": "D = [3, 3, 1; ...\n 4, 3, 1; ...\n 1, 1, -1];",
      "MATLAB's columns as points":
        "net = newp([0 1; 0 1], 1);\nP = [3 4 1; 3 3 1];\nT = [1 1 0];\nw = [0 0];",
      "MATLAB's joined columns": "p = [[3;3] [4;3] [1;1]];\nt = [1 1 0];",
      C: "#include <stdio.h>\nint main(void) {\n  /* data */\n  float x[3][2] = {{3.0f, 3}, {4, 3}, {1, 1}};\n  int y[3] = {1, 1, -1};\n  return 0;\n}",
      "C++":
        "std::vector<std::vector<double>> X{{3, 3}, {4, 3}, {1, 1}};\nstd::vector<int> y{1, 1, -1};",
      Java: "double[][] inputs = new double[][] {{3, 3}, {4, 3}, {1, 1}};\nint[] outputs = new int[]{1, 1, 0};",
      JavaScript:
        "const data = [{ input: [3, 3], output: 1 }, { input: [4, 3], output: 1 }, { input: [1, 1], output: 0 }];",
      "R's matrix by rows":
        "X <- matrix(c(3,3, 4,3, 1,1), ncol = 2, byrow = TRUE)\ny <- c(1, 1, -1)",
      "R's matrix by columns": "X <- matrix(c(3, 4, 1, 3, 3, 1), 3, 2)\ny <- c(1, 1, -1)",
      "R's rbind": "X <- rbind(c(3, 3), c(4, 3), c(1, 1))\ny <- c(1, 1, -1)",
      "R's data frame": "d <- data.frame(a = c(3, 4, 1), b = c(3, 3, 1), y = c(1, 1, -1))",
      "JSON with indents": JSON.stringify(
        { name: "book", data: textbook.x, target: textbook.y },
        null,
        2,
      ),
      "JSON records inside an object":
        '{"points": [{"x": [3, 3], "y": 1}, {"y": 1, "x": [4, 3]}, {"x": [1, 1], "y": -1}]}',
      "JSON records with a gap":
        '[{"a":3,"b":3,"c":true},{"a":4,"b":3,"c":true},{"a":9,"b":null,"c":true},{"a":1,"b":1,"c":false}]',
      "JSON lines":
        '{"x": 3, "y": 3, "label": 1}\n{"x": 4, "y": 3, "label": 1}\n{"x": 1, "y": 1, "label": 0}',
      "JSON lines with lists":
        '{"x": [3, 3], "y": 1}\n{"x": [4, 3], "y": 1}\n{"x": [1, 1], "y": 0}',
      "pandas' JSON":
        '{"a":{"0":3,"1":4,"2":1},"b":{"0":3,"1":3,"2":1},"label":{"0":1,"1":1,"2":-1}}',
      "pandas' split JSON":
        '{"columns":["a","b","c"],"index":[0,1,2],"data":[[3,3,1],[4,3,1],[1,1,-1]]}',
      "a set of pairs": "T = {((3,3),1), ((4,3),1), ((1,1),−1)}",
      "a set with signs": "S = {(3, 3, +), (4, 3, +), (1, 1, -)}",
      "a pair on each line": "((3, 3), 1)\n((4, 3), 1)\n((1, 1), -1)",
      "tuples with their labels": "1. (3,3,1)\n2. (4,3,1)\n3. (1,1,-1)",
      "a sheet on one line": "(3, 3) +, (4, 3) +, (1, 1) -",
      "a sheet with arrows": "A(3, 3) -> +1\nB(4, 3) → +1\nC(1, 1) -> -1",
      "a sheet with names":
        "Exercise 2\nx1 = (3, 3), y1 = 1\nx2 = (4, 3), y2 = 1\nx3 = (1, 1), y3 = -1\nStart from w = (0, 0).",
      "a sheet with superscripts":
        "$x^{(1)} = [3, 3]^T$, $y^{(1)} = 1$\n$x^{(2)} = [4, 3]^T$, $y^{(2)} = 1$\n$x^{(3)} = [1, 1]^T$, $y^{(3)} = -1$",
      "a sheet with words": "(3, 3) is positive\n(4, 3): positive\n(1, 1), class negative.",
      "a sheet with labels first": "+1 (3, 3)\n+1 (4, 3)\n-1 (1, 1)",
      "a sheet with headings": "Positive examples: (3, 3), (4, 3)\nNegative examples:\n  (1, 1)",
      "a sheet with numbered classes": "Class 2: (3, 3), (4, 3)\nClass 1: (1, 1)",
      "a sheet with sets": "Positive: {(3, 3), (4, 3)}\nNegative: {(1, 1)}",
      "a sentence": "The points (3, 3) and (4, 3) are positive, and (1, 1) is negative.",
      "a sentence in Chinese":
        "正实例点是 x1＝（3，3）T，x2＝（4，3）T，负实例点是 x3＝（1，1）T。",
      "points above a line of labels": "(3,3) (4,3) (1,1)\n1 1 -1",
      "points above a list of labels": "(3,3), (4,3), (1,1)\n[1, 1, -1]",
    }),
  )("%s", async (_, text) => {
    expect(await readData(text)).toMatchObject(textbook);
  });
});

test.each([
  ["incomplete", "[[3. 3. 1.]\n [4. 3. 1.]\n ...\n [1. 1. 0.]]"],
  ["incomplete", "array([[3, 3, ..., 1],\n       [1, 1, ..., 0]], shape=(2, 2000))"],
  ["incomplete", `X = ${X}\ny = [1, …, -1]`],
  ["incomplete", "data =\n\n   1.0e+03 *\n\n    3.0000    0.0010\n    1.0000   -0.0010"],
  ["computed", `X = np.array(${X}) / 10\ny = ${y}`],
  ["computed", `X = -np.array(${X})\ny = ${y}`],
  ["computed", `X = scale(${X})\ny = ${y}`],
  ["computed", `X = ${X}\ny = [1] * 2 + [-1]`],
  ["computed", "X = [[0, 0], [0, 1], [1, 0], [1, 1]]\ny = X[:, 0] & X[:, 1]"],
  ["computed", "[[1/2, 3, 1], [4, 3, 1], [1, 1, -1]]"],
  ["computed", "[3 3 1; 4 - 3 1; 1 1 -1]"],
  ["computed", "[[3, sqrt(9), 1], [4, 3, 1], [1, 1, -1]]"],
  ["unclosed-bracket", "data = [[3, 3, 1], [4, 3, 1], [1, 1, -1]"],
  ["ragged-row", "[[3, 3, 1], [4, 1], [1, 1, -1]]"],
  ["not-a-number", "[[3, 3, 1], [4, a, 1], [1, 1, -1]]"],
  ["label-count", `X = ${X}\ny = [1, 1, -1, -1]`],
  ["label-count", `X = ${X}\ny = [1, -1]`],
  ["labels-shape", `X = ${X}\ny = [[0, 1], [0, 1], [1, 0]]`],
  ["no-label-column", `X = ${X}`],
  ["no-label-column", "(3, 3), (4, 3), (1, 1)"],
  ["unlabelled-point", "(3, 3) +\n(4, 3)\n(1, 1) -"],
  ["unlabelled-point", "Positive: (3, 3), (4, 3). Negative: (1, 1). Classify the point (2, 2)."],
  ["unlabelled-point", "正例：(3,3)，(4,3)；负例：(1,1)。请预测点(2,2)"],
  ["ambiguous-arrays", `x1 = [3, 3, 0]\nx2 = [4, 3, 2]\nx3 = [1, 1, 5]\ny = ${y}`],
  ["label-count", "data = [[3, 3, 2], [4, 3, 5], [1, 1, 2]]\nlabel = [1, 1]"],
  ["label-count", "[[3 3 2]\n [4 3 5]\n [1 1 2]]\n[1 1]"],
  ["no-label-column", "X = [[0, 0, 1], [0, 1, 1], [1, 0, 1], [1, 1, 1]]"],
  ["unbracketed-point", "(3, 3) +\n4, 3 +\n(1, 1) -"],
  ["repeated-name", '[{"a": 3, "y": 1}, {"a": 4, "a": 3, "y": 1}, {"y": 0}]'],
  ["no-arrays", '{"name": "mine", "version": 2}'],
  ["nested-too-deep", "[".repeat(100_000)],
])("%s is the answer to case %#", async (code, text) => {
  expect((await refusal(text)).code).toBe(code);
});

test("of several sets of labels the first is read, and another can be asked for", async () => {
  const text = "X = [[0, 0], [0, 1], [1, 0], [1, 1]]\ny_and = [0, 0, 0, 1]\ny_or = [0, 1, 1, 1]";
  expect(await readData(text)).toMatchObject({
    y: [-1, -1, -1, 1],
    notes: ["Read the arrays “X + y_and”, of “X + y_and”, “X + y_or”."],
  });
  expect((await readData(text, { sheet: "X + y_or" })).y).toEqual([-1, 1, 1, 1]);
});

test.each(["X = X / 10", "X /= 10", "X[0][1] = 7", "X.append([5, 5])", "X = np.array(X).T"])(
  "a note says that %s is not run",
  async (change) => {
    const data = await readData(`/*\n*/ X = ${X}\ny = ${y}\n${change}`);
    expect(data).toMatchObject(textbook);
    expect(data.notes).toContainEqual(expect.stringContaining("Line 4 changes “X”"));
  },
);

test.each(["X = np.array(X)", "X == 1", "w = X[0]"])("%s needs no note", async (line) => {
  const { notes } = await readData(`X = ${X}\ny = ${y}\n${line}`);
  expect(notes.join()).not.toContain("changes");
});

test("keys name the features", async () => {
  const text = '[{"size": 1, "at": [2, 3], "label": "u"}, {"size": 4, "at": [5, 6], "label": "v"}]';
  expect((await readData(text)).features).toEqual(["size", "at1", "at2"]);
});

test("a line break in NumPy's printing of a long list ends no row", async () => {
  const points = Array.from({ length: 48 }, (_, row) => `[${row}.5 1.]`).join("\n ");
  const labels = `[${" 1 -1 ".repeat(12).trimEnd()}\n ${" 1 -1 ".repeat(12).trimEnd()}]`;
  expect((await readData(`[${points}]\n${labels}`)).y).toHaveLength(48);
});

test("JSON may be longer than a line of a table", async () => {
  const x = Array.from({ length: 50_000 }, (_, row) => [row + 0.125, 1.234]);
  const data = await readData(JSON.stringify({ x, y: x.map((_, row) => row % 2) }));
  expect(data.x.at(-1)).toEqual([49_999.125, 1.234]);
});

describe("a first feature that counts", () => {
  const x = Array.from({ length: 10 }, (_, row) => [row + 1, (row * row) % 7]);
  const side = (row) => row % 2;

  test.each(
    Object.entries({
      "beside a list of labels": `a = ${JSON.stringify(x)}\nb = [${x.map((_, row) => side(row))}]`,
      "in an X that holds the labels": `X = [${x.map((point, row) => `[${point}, ${side(row)}]`)}]`,
      "in pairs": `[${x.map((point, row) => `((${point}), ${side(row)})`)}]`,
      "on a problem sheet": x.map((point, row) => `(${point}) ${"-+"[side(row)]}`).join("\n"),
    }),
  )("is kept %s", async (_, text) => {
    expect((await readData(text)).x).toEqual(x);
  });

  test("is an id in the rows of a table", async () => {
    const { x } = await readData("data = [[1, 2.5, 3, 1], [2, 3.5, 1, 1], [3, 1, 1, 0]]");
    expect(x[0]).toEqual([2.5, 3]);
  });
});

describe("an array for each class", () => {
  test.each([
    ["red = [(3, 3), (4, 3)]\nblue = [(1, 1)]", ["blue", "red"]],
    ["classB = np.array([[3, 3], [4, 3]])\nclassA = np.array([[1, 1]])", ["a", "b"]],
    ['{"versicolor": [[3, 3], [4, 3]], "setosa": [[1, 1]]}', ["setosa", "versicolor"]],
    ["red = [(3, 3, 1), (4, 3, 1)]\nblue = [(1, 1, 0)]", ["0", "1"]],
    ["w2 = [[3, 3], [4, 3]]\nw1 = [[1, 1]]", ["w1", "w2"]],
    [
      "B = [[3, 3], [4, 3]]\nA = [[1, 1]]\ntest = [[2, 2]]\nX = np.vstack([B, A])\ny = f(X)",
      ["A", "B"],
    ],
    [`X1 = [[3, 3], [4, 3]]\nX2 = [[1, 1]]\nX = np.vstack([X1, X2])\ny = ${y}`, ["-1", "1"]],
  ])("is read from %j", async (text, classes) => {
    expect(await readData(text)).toMatchObject({ ...textbook, classes });
  });

  test("has every column as a feature", async () => {
    const { x } = await readData(
      "red = [(1, 5, 2), (2, 7, 2), (3, 8, 3)]\nblue = [(6, 1, 4), (7, 3, 5)]",
    );
    expect(x.at(-1)).toEqual([7, 3, 5]);
  });

  test.each([
    "cov1 = [[1, 0], [0, 1]]\ncov2 = [[2, 0], [0, 2]]\ndata = [[3, 3, 1], [4, 3, 1], [1, 1, -1]]",
    "mine = [[3, 3, 1], [4, 3, 1], [1, 1, -1]]\nother = np.array([[1, 2, 3], [4, 5, 6]]) / 2",
  ])("is not seen in %j", async (text) => {
    expect(await readData(text)).toMatchObject(textbook);
  });

  test("is only the second choice where the arrays hold labels", async () => {
    const text = "AND = [[0, 0, 0], [0, 1, 0], [1, 1, 1]]\nOR = [[0, 0, 0], [0, 1, 1], [1, 1, 1]]";
    expect((await readData(text)).y).toEqual([-1, -1, 1]);
    expect((await readData(text, { sheet: "AND + OR" })).classes).toEqual(["AND", "OR"]);
  });
});
