import { errorsFrom } from "../base/errors.js";
import { count, plural, translated } from "../base/language.js";

/** Setting work: on paper, and in a course system. */
export const courseworkText = translated(
  {
    title: "Set work, and mark it",
    problem: (seed: number) => `Problem ${seed}`,
    intro: "Each student gets a problem of their own, under the course and options on screen.",
    onPaper: "On paper",
    whom: "Problems for",
    whoms: { seeds: "A range of seeds", list: "A class list" },
    firstSeed: "First seed",
    lastSeed: "Last seed",
    list: "Class list",
    listHint: "One student on each line: a number, a name, or both",
    students: (students: number, name: string, id: string) =>
      `${plural(students, "student")}. The first, ${name}, hands in as “${id}”.`,
    twins: (one: string, other: string) =>
      `“${one}” and “${other}” would get the same problem. Add their student numbers.`,
    sheets: "Sheets",
    key: "Answer key",
    print: "Print",
    working: "Writing",
    courseSystem: "In a course system",
    contents: "Package of",
    packages: {
      exercise: "An exercise each",
      shown: "The data on screen",
      lessons: "Lessons",
    },
    firstLesson: "First lesson",
    lastLesson: "Last lesson",
    saveScorm: "Save as a SCORM package",
    forPractice:
      "SCORM 1.2, for Moodle and others. The score is worked out in the student's browser, so it is for practice and not for exams.",
    exerciseTitle: "Perceptron exercise",
    lessonsTitle: (first: number, last: number) =>
      first === last ? `Perceptron lesson ${first}` : `Perceptron lessons ${first}–${last}`,
    practiceAsked:
      "Work out every update. A solved problem scores 100, less 10 for each wrong answer and 5 for each hint.",
    lessonsAsked: (first: number, last: number) =>
      `Go through ${first === last ? `lesson ${first}` : `lessons ${first} to ${last}`}. Half of the score is for reading, and half for the tasks. It is complete once every task is solved.`,
    score: (score: number) => `Your score: ${score}`,
    complete:
      "You have finished, and further work does not change the score. If your course does not show it, open the activity again in this tab.",
    noCourseSystem:
      "No course system answered, so this work will not be recorded. Open it from your course.",
    unrecorded: {
      browse:
        "This is a preview, so nothing is recorded. To be graded, leave it and enter the activity.",
      "no-credit": "This was opened without credit, so nothing is recorded.",
      review:
        "This is a review, so nothing is recorded. To work for a grade, start a new attempt from your course.",
      offline:
        "You are offline, so your work is not being recorded. Keep this page open: it is sent when you are back online.",
      refused:
        "The course system did not record your latest work. Press Retry. If this stays, open the activity again in this tab.",
      ended:
        "This visit has ended, so nothing more is recorded. Open the activity again from your course.",
    },
    otherProblem: "The graded problem is a different one.",
    retry: "Retry",
  },
  {
    title: "布置作业与批改",
    problem: (seed) => `第 ${seed} 题`,
    intro: "每名学生一道不同的题，采用当前的课程和选项。",
    onPaper: "纸面作业",
    whom: "出题范围",
    whoms: { seeds: "按种子", list: "按名单" },
    firstSeed: "起始种子",
    lastSeed: "结束种子",
    list: "学生名单",
    listHint: "每行一名学生：学号、姓名，或两者都写",
    students: (students, name, id) =>
      `共 ${count(students)} 人。第一位是 ${name}，提交答案时填“${id}”。`,
    twins: (one, other) => `“${one}”和“${other}”会拿到同一道题，请加上学号。`,
    sheets: "习题纸",
    key: "参考答案",
    print: "打印",
    working: "正在生成",
    courseSystem: "课程平台",
    contents: "打包内容",
    packages: { exercise: "每人一道习题", shown: "当前的数据", lessons: "学习课程" },
    firstLesson: "从第几课",
    lastLesson: "到第几课",
    saveScorm: "保存为 SCORM 包",
    forPractice:
      "SCORM 1.2，可导入 Moodle 等平台。分数在学生的浏览器里算出，只适合练习，不能用于考试。",
    exerciseTitle: "感知机习题",
    lessonsTitle: (first, last) => `感知机第 ${first === last ? first : `${first}–${last}`} 课`,
    practiceAsked: "请算出每一次更新。做完得 100 分，每答错一次扣 10 分，每用一次提示扣 5 分。",
    lessonsAsked: (first, last) =>
      `请学完第 ${first === last ? first : `${first} 至 ${last}`} 课。阅读和课后题各占一半分数，答对全部课后题才算完成。`,
    score: (score) => `当前得分：${score}`,
    complete:
      "你已完成，继续练习不会改变得分。若课程里没有显示得分，请在本标签页重新打开这项活动。",
    noCourseSystem: "没有连上课程平台，本次学习不会被记录。请从课程页面打开。",
    unrecorded: {
      browse: "这是预览，不会记录任何内容。要计分，请退出预览后正式进入。",
      "no-credit": "本次打开不计分，不会记录任何内容。",
      review: "这是回顾，不会记录任何内容。要计分，请在课程页面开始新的尝试。",
      offline: "网络已断开，进度暂时无法记录。请不要关闭本页，联网后会自动发送。",
      refused: "课程平台没有记录最新的进度。请点“重试”；若仍不行，请在本标签页重新打开这项活动。",
      ended: "本次访问已结束，之后的内容不会被记录。请从课程页面重新打开。",
    },
    otherProblem: "正式作答时是另一道题。",
    retry: "重试",
  },
);

export const courseworkError = errorsFrom(
  translated(
    {
      "seed-range": ({ most }: { most: number }) =>
        `The seeds must be whole numbers from 0, in order, and at most ${count(most)} of them.`,
      "class-size": ({ most }: { most: number }) =>
        `The class list needs from 1 to ${count(most)} students, one on each line.`,
      "too-long-by-hand": ({ most }: { most: number }) =>
        `This run has more than ${most} updates, so no student would finish it. Set Most updates under Options, or choose other data.`,
    },
    {
      "seed-range": ({ most }) => `种子应是从小到大的非负整数，最多 ${count(most)} 个。`,
      "class-size": ({ most }) => `名单应有 1 到 ${count(most)} 名学生，每行一名。`,
      "too-long-by-hand": ({ most }) =>
        `这次训练超过 ${most} 次更新，学生手算不完。请在“选项”里限定更新次数，或换一份数据。`,
    },
  ),
);
