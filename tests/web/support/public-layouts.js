// The layouts of perceptron programs that are public on GitHub, each for points in the plane. Only
// the shape of the output is theirs: the printers are ours, and print a `studentRun`.
import { lines, plain } from "./printers.js";

export const publicLayouts = {
  "Python: both names, then both values": ({ end }, f) =>
    `最终训练得到的w和b为： ${f.numpy(end.w)} ${f.n(end.b)}`,
  "Python: the point, and a column of weights before its update": ({ updates, end }, f) =>
    lines(
      updates.map(
        ({ x, before }) =>
          `误分类点为： ${plain.numpy(x)} 此时的w和b为： ${f.column(before.w)} ${f.n(before.b)}`,
      ),
      `最终训练得到的w和b为： ${f.column(end.w)} ${f.n(end.b)}`,
    ),
  "Python: the same in one sentence": ({ updates, end }, f) =>
    lines(
      updates.map(
        ({ x, before }) =>
          `误分类点：${plain.numpy(x)} 此时w为${f.column(before.w)}和b为${f.n(before.b)}`,
      ),
      `训练后的w和b为 ${f.column(end.w)} ${f.n(end.b)}`,
    ),
  "Python: b is called θ": ({ updates, end }, f) =>
    lines(
      updates.map(({ w, b }) => `w1: ${f.fixed(w[0])}, w2: ${f.fixed(w[1])}, θ: ${f.fixed(b)}`),
      `最终权重 w: ${f.numpy(end.w)}`,
    ),
  "Python: three coefficients, then the plane": ({ updates, end }, f) =>
    lines(
      updates.map(({ point, w, b }) => [
        `误分类点为: ${point + 1}`,
        `权重系数为: ${f.flat([...w, b])}`,
      ]),
      `超平面函数为: ${f.n(end.w[0])} x[1]+ ${f.n(end.w[1])} x[2]+ ${f.n(end.b)}`,
      "输入测试点坐标1:5",
      "输入测试点坐标2:2",
      "感知机结果为: 1",
    ),
  "Python: α and b, then w and b, with no names": ({ updates, end }, f) =>
    lines(
      updates.map(({ alpha, b }) => `${f.numpy(alpha)} ${f.n(b)}`),
      `${f.numpy(end.w)} ${f.n(end.b)}`,
    ),
  "Python: b in brackets": ({ updates }, f) =>
    lines(
      updates.map(({ w, b }) => `w: ${f.numpy(w)} b: ${f.numpy([b])}`),
      "train done",
    ),
  "Python: parameters and predictions": ({ data, end }, f) =>
    lines(`参数为: ${f.numpy(end.w)} ${f.n(end.b)}`, `预测结果为: [${data.y.join(" ")}]`),
  "Python: x and its number apart, w as a row": ({ updates }, f) =>
    lines(
      updates.map(
        ({ k, point, w, b }) =>
          `迭代次数： ${k}   误分类点：x ${point + 1}   w: [${f.numpy(w)}]   b: ${f.n(b)}`,
      ),
    ),
  "Python: a result with a semicolon": ({ updates, end }, f) =>
    lines(
      updates.map(({ point, w, b }) => `误分类点： x ${point + 1} w: ${f.numpy(w)} b ${f.n(b)}`),
      `感知机求解结果：w= ${f.numpy(end.w)} ;b= ${f.n(end.b)}`,
    ),
  "Python: dashes between the fields of the dual form": ({ updates }, f) =>
    lines(
      updates.map(
        ({ x, alpha, b }) =>
          `误分类点: ${plain.numpy(x)}---将a更新为: ${f.numpy(alpha)}---将b更新为: ${f.n(b)}`,
      ),
    ),
  "Python 2: the example before its name": ({ updates, end }, f) =>
    lines(
      updates.map(({ k, x, y, w, b }) => [
        `[${plain.tuple(x)}, ${y}] 误分类`,
        `第 ${k} 迭代: 更新: w= ${f.list(w)} b= ${f.n(b)}`,
      ]),
      `The Final Result: w= ${f.list(end.w)} b= ${f.n(end.b)}`,
    ),
  "Python: nameless steps and a named result": ({ updates, end }, f) =>
    lines(
      updates.map(({ w, b }) => `${f.list(w)} ${f.n(b)}`),
      `RESULT: w: ${f.list(end.w)} b: ${f.n(end.b)}`,
    ),
  "Python: errors for each epoch, then one list": ({ passes, eta, end }, f) =>
    lines(
      passes.map(
        ({ pass, errors }) =>
          `>epoch=${pass - 1}, lrate=${eta.toFixed(3)}, error=${errors.toFixed(3)}`,
      ),
      f.floats([end.b, ...end.w]),
    ),
  "Python: an indented line for each epoch": ({ passes, data }, f) =>
    lines(
      passes.map(({ pass, errors, w, b }) => [
        `Epoch ${pass}/100`,
        `    Weights: ${f.floats(w)} | Bias: ${f.float(b)} | Error: ${errors / data.y.length} | Time: 0.0${pass}31`,
      ]),
    ),
  "Python: predictions, then the weights": ({ data, end }, f) =>
    lines(
      "Accuracy: 1.0",
      data.x.map(
        (x, i) => `Input: ${plain.numpy(x)}, Target: ${data.y[i]}, Prediction: ${data.y[i]}`,
      ),
      `weights: ${f.numpy(end.w)}`,
      `bias: ${f.float(end.b)}`,
    ),
  "scikit-learn: weights, bias and predictions": ({ data, end }, f) =>
    lines(
      "Perceptron Results:",
      `Weights: [${f.numpy(end.w)}]`,
      `Bias: ${f.numpy([end.b])}`,
      "",
      "Predictions:",
      data.x.map(
        (x, i) => `Input: ${plain.numpy(x)}, Predicted: ${data.y[i]}, Actual: ${data.y[i]}`,
      ),
    ),
  "C: numbered weights and a number of epochs": ({ passes, end }, f) =>
    `Weight 1 = ${f.fixed(end.w[0])} , Weight 2 = ${f.fixed(end.w[1])}, bias = ${f.fixed(end.b)}, No. of epoch = ${passes.length} `,
  "C: a weight on every other line": ({ end }, f) =>
    lines([...end.w, end.b].map((weight, j) => ["", `w[${j}] = ${f.fixed(weight)}`])),
  "C: an error for each pass, then the line's equation": ({ passes, data, end }, f) =>
    lines(
      passes.map(
        ({ pass, errors }) =>
          `Iteration ${pass} : RMSE = ${Math.sqrt(errors / data.y.length).toFixed(4)}`,
      ),
      "",
      `Decision boundary (line) equation: ${f.fixed(end.w[0], 2)}*x + ${f.fixed(end.w[1], 2)}*y + ${f.fixed(end.b, 2)} = 0`,
    ),
  "C++: a count, and b first": ({ updates, end }, f) =>
    lines(`count:${updates.length}`, `w:${f.flat([end.b, ...end.w], "\t")}`),
  "Java: braces and dashes": ({ updates, data, end }, f) =>
    lines(
      updates.map(
        ({ point, w, b }) =>
          `w:{${f.float(w[0])},${f.float(w[1])}} -- b:${f.float(b)}--for -- errorNum:${data.y.length - point}`,
      ),
      `w:{${f.float(end.w[0])},${f.float(end.w[1])}} -- b:${f.float(end.b)}`,
    ),
  "Java: initial and final weights": ({ start, passes, end }, f) =>
    lines(
      `Initial weights: ${start.w.map(f.float).join(", ")}`,
      `Training complete in ${passes.length - 1} epochs.`,
      `Final weights: ${end.w.map(f.float).join(", ")}`,
    ),
  "R: a row matrix for each update": ({ updates, end }, f) =>
    lines(
      [...updates, end].map(({ w, b }) => [
        "     [,1] [,2] [,3]",
        `[1,] ${f.flat([b, ...w], "  ")}`,
      ]),
    ),
};
