import { plural, translated } from "../base/language.js";
import type { Slip } from "../engine/practice.js";

/** What a slip is in, in the course's own symbols. */
export interface SlipSubject {
  /** w, α, b or θ. */
  name: string;
  /** Counted from 1, in a vector. */
  entry?: number;
  eta: string;
  target: string;
  output: string;
  point: number;
  score: string;
  label: string;
  /** Whether a point that is on its own side can still be a mistake. */
  hasMargin: boolean;
}

type Slips = Record<Slip, (subject: SlipSubject) => string>;

export const practiceText = translated(
  {
    screens: { practice: "Practice", check: "Check an answer", program: "Test my program" },
    studentHint: "for a problem of your own",
    checkIntro: (data: string, course: string) =>
      `Paste your table, your final weights or your program’s printout. It is checked on “${data}”, in the conventions of ${course}.`,
    checkTwoClasses: "Answers are checked for two classes only.",
    yourWork: "your work in Practice",
    student: "Student number or name",
    twoClasses: "Practice is for two classes.",
    tooWide: (features: number) => `With ${features} features, this is long work by hand.`,
    openExercise: "Open an exercise",
    mistake: (condition: string) => `A point is a mistake if ${condition}.`,
    gramTitle: "First, the Gram matrix",
    gramLabel: "Gram matrix, one row on each line",
    gramWrong: (row: number, column: number, kernel: boolean) =>
      `Row ${row}, column ${column} is not right. It should be the ${kernel ? "kernel" : "inner product"} of points ${row} and ${column}, with no bias term.`,
    title: (update: number) => `Your turn: update ${update}`,
    point: "A misclassified point",
    choose: "Choose…",
    drawn: (point: string) => `The order has drawn ${point}.`,
    newValue: (name: string) => `New ${name}`,
    check: "Check",
    hint: "Hint",
    hints: {
      gram: (entry: string) => `For example, ${entry}.`,
      point: (point: string, score: string, label: string) =>
        `Take ${point}: its score is ${score}, and its label is ${label}.`,
      step: (steps: string[]) => `Add ${steps.join(", and ")}.`,
    },
    addTo: (step: string, name: string) => `${step} to ${name}`,
    chooseFirst: "Choose a point first, here or on the plot.",
    right: "Right.",
    done: "There are no more updates to make.",
    tally: (wrongAnswers: number, hints: number) =>
      `Solved, with ${plural(wrongAnswers, "wrong answer")} and ${plural(hints, "hint")}.`,
    slips: {
      "not-mistake": ({ point, score, label, hasMargin }) =>
        `Point ${point} is classified correctly${hasMargin ? ", and clears the margin" : ""}: its score is ${score} and its label is ${label}. Try another.`,
      "out-of-turn": ({ point }) =>
        `Point ${point} is a mistake, but the order reaches another one first.`,
      unchanged: ({ name }) => `That is the old ${name}. It changes too.`,
      sign: ({ name, target }) =>
        `${name} moved the wrong way. Check the sign of the step, and the label ${target}.`,
      "no-eta": ({ name, eta }) => `The step in ${name} is missing its factor ${eta}.`,
      "half-step": ({ name, target, output }) =>
        `${name} moved half as far as it should: on a mistake, ${target} − ${output} is 2 or −2.`,
      "step-only": ({ name }) => `That is only the step. Add it to the old ${name}.`,
      "other-alpha": ({ name }) => `Only the ${name} of a point that is updated on changes.`,
      entry: ({ name, entry }) => `Work out ${entry ? `entry ${entry} of ${name}` : name} again.`,
    } as Slips,
  },
  {
    screens: { practice: "练习", check: "检查作业", program: "测试我的程序" },
    studentHint: "填写后得到你自己的题",
    checkIntro: (data, course) =>
      `粘贴你的表格、最终权值或程序输出。将在“${data}”上，按${course}的约定检查。`,
    checkTwoClasses: "只能检查二分类的答案。",
    yourWork: "你的练习进度",
    student: "学号或姓名",
    twoClasses: "练习只适用于二分类。",
    tooWide: (features) => `有 ${features} 个特征，手算太繁琐。`,
    openExercise: "换一道习题",
    mistake: (condition) => `${condition} 的点是误分类点。`,
    gramTitle: "先写出 Gram 矩阵",
    gramLabel: "Gram 矩阵，每行写一行",
    gramWrong: (row, column, kernel) =>
      `第 ${row} 行第 ${column} 列不对。它应是点 ${row} 与点 ${column} 的${kernel ? "核函数值" : "内积"}，不含偏置项。`,
    title: (update) => `轮到你了：第 ${update} 次更新`,
    point: "一个误分类点",
    choose: "请选择…",
    drawn: (point) => `这一次轮到 ${point}。`,
    newValue: (name) => `新的 ${name}`,
    check: "检查",
    hint: "提示",
    hints: {
      gram: (entry) => `例如 ${entry}。`,
      point: (point, score, label) => `选 ${point}：它的得分为 ${score}，标记为 ${label}。`,
      step: (steps) => `${steps.join("，")}。`,
    },
    addTo: (step, name) => `给 ${name} 加上 ${step}`,
    chooseFirst: "请先在这里或图上选一个点。",
    right: "正确。",
    done: "不需要再更新了。",
    tally: (wrongAnswers, hints) => `已完成：答错 ${wrongAnswers} 次，用了 ${hints} 次提示。`,
    slips: {
      "not-mistake": ({ point, score, label, hasMargin }) =>
        `点 ${point} 分类正确${hasMargin ? "，也在间隔之外" : ""}：得分为 ${score}，标记为 ${label}。请换一个点。`,
      "out-of-turn": ({ point }) => `点 ${point} 确实被误分类，但按顺序会先遇到另一个点。`,
      unchanged: ({ name }) => `这是原来的 ${name}，它也要更新。`,
      sign: ({ name, target }) => `${name} 的变化方向反了。请检查增量的符号和标记 ${target}。`,
      "no-eta": ({ name, eta }) => `${name} 的增量漏乘了 ${eta}。`,
      "half-step": ({ name, target, output }) =>
        `${name} 的增量只有一半：误分类时 ${target} − ${output} 等于 2 或 −2。`,
      "step-only": ({ name }) => `这只是增量，还要加上原来的 ${name}。`,
      "other-alpha": ({ name }) => `只有参与更新的点，其 ${name} 才会改变。`,
      entry: ({ name, entry }) => `请重新计算 ${entry ? `${name} 的第 ${entry} 个分量` : name}。`,
    },
  },
);
