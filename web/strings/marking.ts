import { errorsFrom } from "../base/errors.js";
import { count, plural, translated } from "../base/language.js";

const parts = translated(
  {
    gram: "the Gram matrix",
    table: "the whole table",
    alpha: "the final α",
    weights: "the final weights",
    updates: "the number of updates",
  },
  {
    gram: "Gram 矩阵",
    table: "完整的迭代表",
    alpha: "最终的 α",
    weights: "最终的权重",
    updates: "更新次数",
  },
);

type Parts = readonly (keyof typeof parts.en)[];

const listed = translated(
  (names: Parts) => names.map((name) => parts.en[name]).join(", "),
  (names) => names.map((name) => parts.zh[name]).join("、"),
);

export const markingText = translated(
  {
    hint: "Drop your form's export here, as CSV, zipped CSV or Excel, with a row for each student. It stays in this browser.",
    choose: "Choose a file",
    detected: "Detected",
    garbled: "If names look garbled, choose another: gb18030 is for Chinese.",
    hasHeader: "The first row is a header",
    isFromMoodle: "From a Moodle quiz, which writes line breaks as spaces and cuts text off at <=",
    against: "Problem",
    problems: { own: "As in the assignment", shown: "The data on screen" },
    asked: "You asked for",
    parts: parts.en,
    columns: "What each column holds",
    column: (number: number) => `Column ${number}`,
    filled: (cells: number, rows: number) => `${count(cells)} of ${plural(rows, "row")}:`,
    roles: {
      unused: "Not used",
      student: "Student or problem number",
      work: "Answer or table",
      w: "Final w",
      w1: "Final w₁",
      w2: "Final w₂",
      b: "Final b",
      threshold: "Final threshold θ",
      alpha: "Final α",
      updates: "Number of updates",
    },
    needsStudent: "Say which column has the student's number or name.",
    needsAsked: "Say what you asked for.",
    needsColumn: (names: Parts) =>
      `No column holds ${listed.en(names)}. Choose one, or untick what you did not ask for.`,
    needsOne: (role: string) =>
      `Only one column can be “${role}”. For the lines of a table, choose “Answer or table”.`,
    joined: (columns: number) =>
      `${columns} columns are read as one answer, in their order. If they answer different questions, mark one at a time.`,
    confirm: "Confirm and mark",
    change: "Change",
    confirmed: (names: Parts, columns: string[]) =>
      `Asked for: ${listed.en(names)}. Columns: ${columns.join(" · ")}.`,
    working: "Marking",
    marked: (rows: number, open: number) =>
      `${plural(rows, "row")} marked${open > 0 ? `, ${count(open)} to look at` : ""}`,
    noneRight:
      "No answer was found right. Check that the columns, what you asked for, the course and the options are those of the sheets.",
    commonest: "The commonest faults",
    answers: "Students' answers",
    heads: ["Student", "Verdict", "First wrong update", "Note"],
    firstRows: (rows: number) => `The first ${rows} rows. The file has them all.`,
    save: "Save the marks",
    toLookAt: "To look at",
    toLookAtHint:
      "These have no mark until you give one. Yours go into the saved file, and are lost if you close this page first.",
    handVerdicts: { none: "No mark", right: "Right", unfinished: "Unfinished", wrong: "Wrong" },
    byHand: (verdict: string) => `${verdict}, by you`,
    yourMark: (row: string) => `Your mark for ${row}`,
    labsVerdict: (verdict: string) => `The lab's own verdict is now “${verdict}”.`,
    row: (number: number, student: string) => `Row ${number}${student && `: ${student}`}`,
    handedIn: "Handed in",
    readAs: "Read as",
    key: (seed: number) => `Key to problem ${seed}`,
    more: (rows: number) => `Show more (${count(rows)} left)`,
    read: {
      gram: "A Gram matrix",
      updates: (updates: number) => plural(updates, "update"),
      iterations: (iterations: number) => plural(iterations, "iteration"),
      passes: (passes: number) => `${count(passes)} ${passes === 1 ? "pass" : "passes"}`,
      result: (result: string) => `Result: ${result}`,
      unread: (numbers: string) => `Not read: ${numbers}`,
    },
    doubts: {
      broken: "The row does not fit the header: it has a stray quote, or too many cells.",
      noStudent: "The row's student or problem number is empty.",
      lostLetters: "The name lost letters when the file was saved. Export it again, as UTF-8.",
      roundedId: "A spreadsheet has rounded the student's number. Export that column as text.",
      noAnswer: "The row has no answer.",
      unclear: "It is not certain what these numbers mean.",
      untraced: "Any order was allowed, and the answer does not show its own. It may be right.",
      joinedTables: "Several columns were read as one table. They may answer different questions.",
      cutOff: "The text may have been cut off. Compare it with what the student handed in.",
      fitsNoProblem:
        "The work does not fit the problem that this id picks. Either the id is wrong, or the work is.",
      whichProblem: "This id can pick more than one problem, and the work does not say which.",
    },
    missing: (names: Parts) => `Asked for, and not found: ${listed.en(names)}.`,
    byChance: (cause: string) =>
      `Not the end of the run that was asked for, and too few numbers to say why.${cause && ` Perhaps: ${cause}`}`,
    unmatched: "No known fault gives these numbers on this problem.",
    repeated: "Another row has the same student or problem.",
    space: " ",
  },
  {
    hint: "把问卷导出的 CSV（可以是压缩包）或 Excel 文件拖到这里，每名学生一行。文件不会离开这个浏览器。",
    choose: "选择文件",
    detected: "自动识别",
    garbled: "如果姓名显示为乱码，请换一种：中文选 gb18030。",
    hasHeader: "第一行是表头",
    isFromMoodle: "来自 Moodle 测验（换行会变成空格，文字会在 <= 处被截断）",
    against: "题目",
    problems: { own: "按作业所设", shown: "当前显示的数据" },
    asked: "要求学生提交",
    parts: parts.zh,
    columns: "各列的内容",
    column: (number) => `第 ${number} 列`,
    filled: (cells, rows) => `${count(rows)} 行中有 ${count(cells)} 行：`,
    roles: {
      unused: "不使用",
      student: "学号、姓名或题号",
      work: "答案或迭代表",
      w: "最终的 w",
      w1: "最终的 w₁",
      w2: "最终的 w₂",
      b: "最终的 b",
      threshold: "最终的阈值 θ",
      alpha: "最终的 α",
      updates: "更新次数",
    },
    needsStudent: "请指明哪一列是学号或姓名。",
    needsAsked: "请勾选要求学生提交的内容。",
    needsColumn: (names) =>
      `没有哪一列是：${listed.zh(names)}。请指定一列，或取消勾选没有要求的内容。`,
    needsOne: (role) => `“${role}”只能有一列。迭代表的各行请选“答案或迭代表”。`,
    joined: (columns) =>
      `有 ${columns} 列会按顺序连成一份答案。如果它们答的是不同的题，请每次只批改一列。`,
    confirm: "确认并批改",
    change: "修改",
    confirmed: (names, columns) =>
      `要求提交：${listed.zh(names)}。用到的列：${columns.join(" · ")}。`,
    working: "正在批改",
    marked: (rows, open) =>
      `已批改 ${count(rows)} 行${open > 0 ? `，${count(open)} 行待查看` : ""}`,
    noneRight: "没有一份答案被判为正确。请核对各列、要求提交的内容、课程和选项是否与出题时一致。",
    commonest: "最常见的错误",
    answers: "学生的答案",
    heads: ["学生", "结论", "首次出错的更新", "说明"],
    firstRows: (rows) => `这里只列出前 ${rows} 行，保存的文件里有全部结果。`,
    save: "保存批改结果",
    toLookAt: "待查看",
    toLookAtHint:
      "这些行要由你判定才有结论。你的判定会写入保存的文件；没保存就关闭页面，判定会丢失。",
    handVerdicts: { none: "未判定", right: "正确", unfinished: "尚未算完", wrong: "错误" },
    byHand: (verdict) => `${verdict}（人工判定）`,
    yourMark: (row) => `人工判定：${row}`,
    labsVerdict: (verdict) => `现在自动批改的结论是“${verdict}”。`,
    row: (number, student) => `第 ${number} 行${student && `：${student}`}`,
    handedIn: "提交的内容",
    readAs: "读作",
    key: (seed) => `题号 ${seed} 的参考答案`,
    more: (rows) => `显示更多（还有 ${count(rows)} 行）`,
    read: {
      gram: "Gram 矩阵",
      updates: (updates) => `${count(updates)} 次更新`,
      iterations: (iterations) => `${count(iterations)} 次迭代`,
      passes: (passes) => `${count(passes)} 轮`,
      result: (result) => `结果：${result}`,
      unread: (numbers) => `未读入：${numbers}`,
    },
    doubts: {
      broken: "这一行与表头对不上：引号不成对，或单元格太多。",
      noStudent: "这一行的学号、姓名或题号是空的。",
      lostLetters: "姓名在保存文件时已成乱码，请按 UTF-8 重新导出。",
      roundedId: "学号已被表格软件舍入，请把这一列按文本导出。",
      noAnswer: "这一行没有答案。",
      unclear: "无法确定这些数的含义。",
      untraced: "题目允许任意选点，而答案没有写出选点顺序，它也可能是对的。",
      joinedTables: "有几列被连成了一张表，但它们答的可能是不同的题。",
      cutOff: "文字可能被截断了，请对照学生提交的原文。",
      fitsNoProblem: "答案与这个学号或姓名对应的题对不上：可能是填错了学号，也可能是算错了。",
      whichProblem: "这个学号或姓名可以对应不止一道题，从答案看不出是哪一道。",
    },
    missing: (names) => `要求提交但没有找到：${listed.zh(names)}。`,
    byChance: (cause) =>
      `不是本题的最终结果，但数字太少，无法确定原因。${cause && `可能是：${cause}`}`,
    unmatched: "在这道题上，已知的错误都得不出这些数。",
    repeated: "另有一行的学生或题号与此相同。",
    space: "",
  },
);

export const markingError = errorsFrom(
  translated(
    {
      "no-responses": () =>
        "The file has no answers. It needs a header, and a row for each student.",
      "responses-too-large": (most: { rows: number; columns: number; bytes: number }) =>
        `Marking takes up to ${count(most.rows)} rows, ${most.columns} columns and ${most.bytes / 1e6} MB at a time.`,
    },
    {
      "no-responses": () => "文件里没有答案。第一行应是表头，之后每名学生一行。",
      "responses-too-large": (most) =>
        `一次最多批改 ${count(most.rows)} 行、${most.columns} 列、${most.bytes / 1e6} MB。`,
    },
  ),
);
