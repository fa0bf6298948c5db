import { errorsFrom } from "../base/errors.js";
import { plural, translated } from "../base/language.js";

/** Homework, as a student fills it in. */
export const handInText = translated(
  {
    untitled: "Homework",
    heading: (number: number, title: string, worth: number) =>
      `${number}. ${title} (${plural(worth, "mark")})`,
    student: "Student number",
    studentHint: "As your instructor has it.",
    begin: "Begin",
    needsStudent: "Type your student number to see your questions.",
    kept: "Your work is kept in this browser as you type. The page will not say whether it is right.",
    notKept:
      "The page will not say whether your work is right, and cannot keep it here: hand it in before you leave.",
    yourWork: "your homework",
    verdicts: ["No", "Yes"] as [no: string, yes: string],
    points: "The points",
    handIn: "Hand in",
    unanswered: (numbers: number[]) =>
      `You have written nothing for ${numbers.length === 1 ? "question" : "questions"} ${numbers.join(", ")}.`,
    line: "Your line",
    lineHint: (student: string) =>
      `Nothing has been sent yet. Paste this whole line where your course asks for it. It holds the answers of ${student}.`,
    outdated: "You have changed your work. Press Hand in again, and paste the new line.",
  },
  {
    untitled: "作业",
    heading: (number, title, worth) => `${number}. ${title}（${worth} 分）`,
    student: "学号",
    studentHint: "须与教师名单上的一致。",
    begin: "开始",
    needsStudent: "输入学号后即可看到你的题目。",
    kept: "答案会随输入保存在本浏览器中。页面不会提示对错。",
    notKept: "页面不会提示对错，也无法在这里保存答案：请在离开前提交。",
    yourWork: "你的作业",
    verdicts: ["否", "是"],
    points: "各点",
    handIn: "提交",
    unanswered: (numbers) => `第 ${numbers.join("、")} 题还没有作答。`,
    line: "提交码",
    lineHint: (student) =>
      `目前还没有发出任何内容。请把整行提交码粘贴到课程指定的地方，其中含有 ${student} 的答案。`,
    outdated: "答案已有改动。请再点一次“提交”，并粘贴新的提交码。",
  },
);

export const handInError = errorsFrom(
  translated(
    {
      "cell-out-of-range": () => "That number is too large or too small to belong here.",
      "not-a-point": ({ count }: { count: number }) => `Type a point's number, from 1 to ${count}.`,
      "not-a-class": ({ classes }: { classes: string[] }) => `Type ${classes.join(" or ")}.`,
      "id-too-long": ({ most }: { most: number }) =>
        `A student number can have at most ${most} characters.`,
    },
    {
      "cell-out-of-range": () => "这个数过大或过小。",
      "not-a-point": ({ count }) => `请填写点的序号，从 1 到 ${count}。`,
      "not-a-class": ({ classes }) => `请填写 ${classes.join(" 或 ")}。`,
      "id-too-long": ({ most }) => `学号最多 ${most} 个字符。`,
    },
  ),
);
