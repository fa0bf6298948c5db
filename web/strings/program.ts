import { type Language, translated } from "../base/language.js";
import type { Fault } from "../engine/explain.js";
import { faultTexts } from "./explain.js";

/** A fault's cause and cure, on one line. */
export function faultHint(fault: Fault, lang: Language): string {
  return faultTexts[lang][fault].join(lang === "en" ? " " : "");
}

/** What perceptron_check.py prints. Python fills in the names in braces. */
export const checkerWords = translated(
  {
    passed: "Passed: {why}",
    failed: "Not passed: {why}",
    verdicts: {
      right: "these are the course's own numbers.",
      "other-convention": "this is a perceptron, with other conventions than the course's. ",
      works: "it learns every set that a perceptron must, but not with numbers that we know.",
      fault: "it has the marks of a known fault.",
      wrong: "it fails a case.",
      error: "it gives no weights.",
    },
    groups: {
      bias: "the bias",
      weights: "each weight",
      negative: "negative values",
      fractions: "fractions",
      numbers: "the updates",
      sizes: "other numbers of features",
    },
    lessons: {
      bias: "No line through the origin separates these. Check that b is in the score, and moves at every mistake.",
      weights: "One feature decides here. Check that every weight moves, and which way.",
      negative: "The signs decide here. Check that the score and the update keep them.",
      fractions: "Values below 1 decide here. Check that nothing is rounded or held as an integer.",
      numbers:
        "Check that every point is tested, and that only a pass with no mistake ends the run.",
      sizes: "Take the number of features from X.",
    },
    adapters: {
      class: "The weights are in an object. With your own names for them,",
      inside: "b seems to be inside w, so",
      alpha: "This seems to be α, so",
      pair: "Only (w, b) is wanted, in that order, so",
      ones: "There is no b: return w, b. Or, if your program expects a column of ones,",
    },
    useLine: "{why} call:\n    {line}",
    addLine: "{why} end the file with:\n    {line}",
    comma: ", ",
    groupsPassed: "Fine:     {groups}",
    data: "Data:     {data}",
    repeated: "Data:     {data}, repeated {times} times",
    expected: "Expected: {weights}",
    expectedLine: "Expected: a line that separates them, such as {weights}",
    got: "Got:      {what}",
    hint: "Hint:     {hint}",
    lab: "See it:   {link}",
    twoFeatures: "Other numbers of features than two did not pass. They do not count here.",
    endless: "no end, so it was stopped",
    endlessHint: "A few passes are enough here. Check the update, and what ends the loop.",
    exited: "exit status {status}. {last}",
    protocol:
      "The program reads one point a line, with its label last, and ends by printing w and then b.",
    notFinite: "Look for a division by 0, or for weights that grow without end.",
    pairOnly: "Write fit(X, y), where X has a row for each point, and end it with: return w, b",
    notPython: "not a .py file. Compile it, and name the program after --command.",
    noFit: "no function named fit",
    line: "Look at line {line}: {code}",
    update:
      "Check that every point is tested, by its own label times its whole score, and that each mistake adds its step to every weight and to b.",
    printing:
      "If that is not your w and b, print them last, in that order, with no number after them. {otherwise}",
    threshold: "b has the wrong sign. If yours is a threshold θ, return −θ.",
    labels:
      "It seems to expect the labels {low} and 1. Give labels=({low}, 1), or --labels={low},1 in a terminal.",
    badLabels: "labels must be (-1, 1) or (0, 1).",
    usage: "Tests a perceptron program. The exit status is 0 if it passes.",
    flags: {
      file: "a Python file that has fit(X, y)",
      strict: "ask for the course's own numbers, and for any number of features",
      seconds: "the time that one call may take",
      results: "where to write Gradescope's results.json",
    },
  },
  {
    passed: "通过：{why}",
    failed: "未通过：{why}",
    verdicts: {
      right: "结果与本课程的完全一致。",
      "other-convention": "这是感知机，但约定与本课程不同。",
      works: "感知机应当学会的数据它都学会了，但数值与已知的各种运行都不同。",
      fault: "结果符合一种已知错误。",
      wrong: "有一个用例没有通过。",
      error: "程序没有给出权重。",
    },
    groups: {
      bias: "偏置",
      weights: "各个权重",
      negative: "负数",
      fractions: "小数",
      numbers: "更新过程",
      sizes: "其他特征数",
    },
    lessons: {
      bias: "过原点的直线分不开这些点。请检查得分中是否有 b，每次误分类时 b 是否更新。",
      weights: "这里只有一个特征起作用。请检查每个权重是否都更新，方向是否正确。",
      negative: "这里正负号起决定作用。请检查得分和更新是否保留了符号。",
      fractions: "这里起作用的是小于 1 的数。请检查是否有取整，或用整数存放了数据和权重。",
      numbers: "请检查是否每个点都检验到了，是否只在一整轮没有误分类点时才停止。",
      sizes: "请从 X 得到特征数。",
    },
    adapters: {
      class: "权重在对象里。换成你自己的属性名后，",
      inside: "b 似乎并入了 w，",
      alpha: "返回的似乎是 α，",
      pair: "只需按顺序返回 (w, b)，",
      ones: "没有返回 b，请写 return w, b。或者，如果程序要求 X 带有一列 1，",
    },
    useLine: "{why}请这样调用：\n    {line}",
    addLine: "{why}请在文件末尾加上：\n    {line}",
    comma: "、",
    groupsPassed: "已通过：{groups}",
    data: "数据：{data}",
    repeated: "数据：{data}，重复 {times} 次",
    expected: "应得：{weights}",
    expectedLine: "应得：能分开这些点的直线，如 {weights}",
    got: "实得：{what}",
    hint: "提示：{hint}",
    lab: "查看：{link}",
    twoFeatures: "特征数不是 2 时没有通过，这里不计入结果。",
    endless: "程序没有结束，已被终止",
    endlessHint: "这里几轮就够了。请检查更新公式和循环的结束条件。",
    exited: "退出状态 {status}。{last}",
    protocol: "程序每行读入一个点，标记在行末；最后依次输出 w 和 b。",
    notFinite: "请检查是否除以了 0，或权重是否无限增大。",
    pairOnly: "请编写 fit(X, y)，X 的每一行是一个点，并以 return w, b 结束。",
    notPython: "这不是 .py 文件。请先编译，再用 --command 指定程序。",
    noFit: "没有名为 fit 的函数",
    line: "请看第 {line} 行：{code}",
    update:
      "请检查是否每个点都用它自己的标记乘以整个得分来检验，每次误分类时是否把更新量加到了每个权重和 b 上。",
    printing: "如果这不是你的 w 和 b，请最后依次输出它们，其后不要再输出数字。{otherwise}",
    threshold: "b 的符号反了。如果你用的是阈值 θ，请返回 −θ。",
    labels:
      "程序需要的标记似乎是 {low} 和 1。请传入 labels=({low}, 1)，或在终端加上 --labels={low},1。",
    badLabels: "labels 只能是 (-1, 1) 或 (0, 1)。",
    usage: "测试感知机程序。通过时退出状态为 0。",
    flags: {
      file: "含有 fit(X, y) 的 Python 文件",
      strict: "要求数值与本课程完全一致，并支持任意特征数",
      seconds: "每次调用的时限（秒）",
      results: "Gradescope 的 results.json 的保存位置",
    },
  },
);

/** The checker's words that depend on the course, and the instructor's task. */
export const programText = translated(
  {
    onePass: "It stops after one pass. Go on until a pass has no mistake.",
    step: "Step: {step}",
    strict: (conventions: string) => `The course's own numbers are asked for. ${conventions}`,
    zeroStart: "Initial weights: 0",
    sentences: (parts: readonly string[]) => parts.map((part) => `${part}.`).join(" "),
    title: { primal: "Write a perceptron", dual: "Write a perceptron in the dual form" },
    goal: (labels: string) =>
      `Fill in \`fit\`, in \`solution.py\` or \`solution.cpp\`. It is given the points and their labels, which are ${labels}. A line always separates them.`,
    rule: "The rule",
    gram: "G is the Gram matrix of the points' inner products. Work out w from α once, at the end.",
    output: (output: string, condition: string, high: string, low: string) =>
      `The output ${output} is ${high} if ${condition}, and otherwise ${low}.`,
    undecided: (output: string, condition: string) =>
      `The output ${output} is +1 if ${condition}, −1 as far on the other side, and 0 between.`,
    folded: (offset: string) => `Put a 1 in front of each point. Its weight is ${offset}.`,
    update: (condition: string, formulas: string) =>
      `A point is a mistake if ${condition}. On a mistake: ${formulas}.`,
    orders: {
      cyclic: "Test the points in the order given, pass after pass.",
      first: "Test the points in the order given, and go back to the first after each update.",
      batch: "Test all the points, and then update on all the mistakes at once.",
    },
    stop: "Stop when no point is a mistake. You may also stop after a limit of ten passes or more.",
    returns: "Return `(w, b)`, where `w` has a weight for each feature.",
    offset: (b: string) => ` \`b\` is ${b}.`,
    testing: "Test it",
    lenient:
      "Any correct perceptron passes, whatever its learning rate, order and initial weights. Two features are enough.",
    exact: (anySize: boolean) =>
      `To pass, your numbers must be exactly those of this rule${anySize ? ", for any number of features" : ""}.`,
    notes: `# For the instructor

Hand out everything but this file.

- **Run students' code in a sandbox.** The checker runs it with your rights, and Python code runs in
  the checker's own process, where it could tamper with the result.
- **Grade with another seed.** A student who has the checker can see its cases and their answers.
  Save the task again with another seed, and keep that \`perceptron_check.py\` to yourself.
- The primal and dual forms give the same numbers, so only reading the code shows which was written.

For Gradescope, have \`setup.sh\` install Python, and NumPy if students use it, and have
\`run_autograder\` call the line below. Each group is worth one point.
`,
  },
  {
    onePass: "程序只跑了一轮就停止了。请一直进行到一整轮都没有误分类点。",
    step: "步长：{step}",
    strict: (conventions) => `要求数值与本课程完全一致。${conventions}`,
    zeroStart: "初始权重：0",
    sentences: (parts) => parts.map((part) => `${part}。`).join(""),
    title: { primal: "编写感知机", dual: "编写对偶形式的感知机" },
    goal: (labels) =>
      `请补全 \`solution.py\` 或 \`solution.cpp\` 中的 \`fit\`。它的参数是各个点及其标记，标记为 ${labels}。数据总是线性可分的。`,
    rule: "学习规则",
    gram: "G 是各点内积构成的 Gram 矩阵。训练结束后，再由 α 求一次 w。",
    output: (output, condition, high, low) =>
      `若 ${condition}，输出 ${output} 为 ${high}，否则为 ${low}。`,
    undecided: (output, condition) =>
      `若 ${condition}，输出 ${output} 为 +1；在另一侧同样远处为 −1；两者之间为 0。`,
    folded: (offset) => `请在每个点前面补一个 1，它的权重是 ${offset}。`,
    update: (condition, formulas) => `若 ${condition}，该点是误分类点，此时更新：${formulas}。`,
    orders: {
      cyclic: "按给定顺序逐个检验各点，一轮接一轮。",
      first: "按给定顺序逐个检验各点，每次更新后回到第一个点。",
      batch: "先检验所有点，再用所有误分类点一次更新。",
    },
    stop: "没有误分类点时停止。也可以设置轮数上限，但不得少于十轮。",
    returns: "返回 `(w, b)`，其中 `w` 是各个特征的权重。",
    offset: (b) => `\`b\` 是 ${b}。`,
    testing: "测试",
    lenient: "任何正确的感知机都能通过，学习率、顺序和初始权重不限。只需支持两个特征。",
    exact: (anySize) =>
      `数值必须与上述规则完全一致${anySize ? "，并支持任意特征数" : ""}，才能通过。`,
    notes: `# 教师须知

除本文件外，其余文件都可以发给学生。

- **请在沙箱中运行学生的代码。** 检查程序以你的权限运行它；Python 代码与检查程序在同一进程中，可能篡改结果。
- **评分时请换一个种子。** 拿到检查程序的学生能看到其中的用例和答案。请换一个种子再保存一次，那份 \`perceptron_check.py\` 不要发给学生。
- 原始形式与对偶形式的数值相同，只有阅读代码才能知道写的是哪一种。

使用 Gradescope 时，请在 \`setup.sh\` 中安装 Python（学生用到 NumPy 时也要安装），并在 \`run_autograder\` 中调用下面这行命令。每组一分。
`,
  },
);

/** Test my program, under Homework, and its card under Teach. */
export const programPageText = translated(
  {
    intro:
      "Find out in seconds whether your code is a perceptron. If not, you get the smallest data on which it fails, and a hint.",
    place: "Kind of program",
    places: { script: "Script", notebook: "Notebook", command: "Any language" },
    save: "Save the checker",
    steps: {
      script: {
        put: "Put it in your program’s folder.",
        add: "End your Python file with these two lines.",
        expects: "Your fit(X, y) trains on the rows of X, and returns (w, b).",
        start: "Run your file. It needs Python 3.9 or later, and no network.",
      },
      notebook: {
        put: "Put it beside your notebook. In Colab, upload it under Files.",
        add: "Add a cell with these two lines.",
        expects: "Your fit(X, y) trains on the rows of X, and returns (w, b).",
        start: "Run the cell. An endless loop is stopped for you.",
      },
      command: {
        put: "Put it in your program’s folder.",
        add: "Build your program, and name it in this command.",
        expects: "It reads one point a line, with its label last, and ends by printing w and b.",
        start: "Run the command in a terminal. It needs Python 3.9 or later, and no network.",
      },
    },
    lines: "Lines to copy",
    labels: (binary: boolean) => `The labels are ${binary ? "0" : "−1"} and 1.`,
    conventions: (course: string) =>
      `Any correct perceptron passes. The report also says whether your numbers are those of ${course}, with the options here.`,
    designing: "Designing the cases",
    leftOut: (options: string) => `The checker was saved, but does not ask for: ${options}.`,
    sample: "A sample report",
    sampleOf:
      "This program forgot to update b. Its last line is the case in the lab: put it in place of this page’s name, in the address.",
    samplePicture: "The right line passes between two points. Yours leaves both on one side.",
    rightLine: "the right line",
    task: {
      title: "As a program to write",
      contents:
        "One zip: the task in this course’s notation, starters in Python and C++, and a checker for pytest or Gradescope.",
      form: "Form to write",
      strict: "Strict: only this course’s own numbers pass",
      seed: "Seed of the cases",
      reseed: "Another seed",
      save: "Save the task",
      cautions: [
        ["Run students’ code in a sandbox.", "The checker runs it with your rights."],
        ["Grade with another seed.", "A student who has the checker can see its cases."],
      ],
    },
  },
  {
    intro: "几秒钟就能知道你的代码是不是感知机。如果不是，会给出让它出错的最小数据和一条提示。",
    place: "程序类型",
    places: { script: "脚本", notebook: "Notebook", command: "其他语言" },
    save: "保存检查程序",
    steps: {
      script: {
        put: "放在你的程序所在的文件夹。",
        add: "在 Python 文件末尾加上这两行。",
        expects: "你的 fit(X, y) 用 X 的各行训练，返回 (w, b)。",
        start: "运行你的文件。需要 Python 3.9 或更高版本，无需联网。",
      },
      notebook: {
        put: "放在 Notebook 所在的文件夹。在 Colab 中请从“文件”上传。",
        add: "新建一个单元格，写入这两行。",
        expects: "你的 fit(X, y) 用 X 的各行训练，返回 (w, b)。",
        start: "运行该单元格。死循环会被自动终止。",
      },
      command: {
        put: "放在你的程序所在的文件夹。",
        add: "编译你的程序，把它的名字写进这条命令。",
        expects: "程序每行读入一个点，标记在行末；最后输出 w 和 b。",
        start: "在终端运行该命令。需要 Python 3.9 或更高版本，无需联网。",
      },
    },
    lines: "要复制的代码",
    labels: (binary) => `标记为 ${binary ? "0" : "−1"} 和 1。`,
    conventions: (course) =>
      `任何正确的感知机都能通过。报告还会说明：在当前选项下，你的数值是否与“${course}”的一致。`,
    designing: "正在设计用例",
    leftOut: (options) => `检查程序已保存，但不检查以下选项：${options}。`,
    sample: "报告示例",
    sampleOf: "这个程序忘了更新 b。用最后一行替换地址栏中本页的文件名，即可在实验室中打开该用例。",
    samplePicture: "正确的分界线从两点之间穿过，你的分界线把两点留在了同一侧。",
    rightLine: "正确的分界线",
    task: {
      title: "编程作业",
      contents:
        "一个压缩包：按本课程记号写的题目、Python 和 C++ 的起始代码，以及可用于 pytest 或 Gradescope 的检查程序。",
      form: "要编写的形式",
      strict: "严格：数值须与本课程完全一致",
      seed: "用例的种子",
      reseed: "换一个种子",
      save: "保存编程作业",
      cautions: [
        ["请在沙箱中运行学生的代码。", "检查程序以你的权限运行它。"],
        ["评分时请换一个种子。", "拿到检查程序的学生能看到其中的用例。"],
      ],
    },
  },
);
