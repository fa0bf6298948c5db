import { translated } from "../base/language.js";

export const helpText = translated(
  {
    help: "Help",
    newToThis: "New to this?",
    purpose:
      "A perceptron learns a line that sorts two kinds of point, by turning it at each mistake.",
    sectionsTitle: "What is where",
    sections: {
      learn: "Fourteen illustrated lessons, each with a task.",
      lab: "Watch a run on any data, update by update, with the arithmetic worked out.",
      homework: "Work out each update yourself, have your answer checked, or test your program.",
      experiments: "Repeat a run with many seeds, and see how the results spread.",
      teach: "Set homework with a problem for each student, mark it, and export the grades.",
    },
    course: "Choose your course, and the symbols and conventions will match your notes.",
    keysTitle: "Keys",
    keys: [
      ["→  ←", "Step and Back"],
      ["Space", "Play or pause"],
      ["Home  End", "Reset and Run to end"],
      ["Ctrl+Z", "Undo; with Shift, redo"],
      ["N  P  Enter", "On the plot: choose the next or previous point, and update on it"],
      ["A  R  Delete", "Under Edit: add, relabel or delete a point. Arrows move it"],
      ["PgDn  PgUp", "While presenting: on and back, as a clicker does"],
      ["Esc", "Close Options, or stop presenting"],
    ],
    creditsTitle: "Credits",
    credits:
      "The algorithms follow chapter 2 of Li Hang’s Statistical Learning Methods. The irises were measured by Anderson (1935) and published by Fisher (1936). The handwritten digits are Alpaydin and Kaynak’s (1998), under CC BY 4.0.",
    privacy: "The page works offline, and sends nothing anywhere.",
    licences: "Licences",
    version: (version: string) => `Version ${version}, under the MIT licence.`,
  },
  {
    help: "帮助",
    newToThis: "初次接触？",
    purpose: "感知机要学一条直线，把两类点分开；办法是每遇到一个分错的点，就把直线转一下。",
    sectionsTitle: "各部分的用途",
    sections: {
      learn: "十四节图解课程，每课一道题。",
      lab: "在任意数据上逐步观察训练，每一步都列出算式。",
      homework: "自己算出每一次更新，检查已经做好的答案，或测试你的程序。",
      experiments: "换许多随机种子重复运行，看结果怎样分布。",
      teach: "给每位学生出题、批改，并导出成绩。",
    },
    course: "选好你的课程，符号和约定就会与讲义一致。",
    keysTitle: "按键",
    keys: [
      ["→  ←", "单步、后退"],
      ["Space", "播放或暂停"],
      ["Home  End", "重置、运行到底"],
      ["Ctrl+Z", "撤销；加 Shift 为重做"],
      ["N  P  Enter", "在图上：选下一个或上一个点，并用它更新"],
      ["A  R  Delete", "编辑时：添加点、改标记、删除点；方向键移动"],
      ["PgDn  PgUp", "演示时：前进、后退，与翻页笔相同"],
      ["Esc", "关闭选项，或退出演示"],
    ],
    creditsTitle: "致谢",
    credits:
      "算法依据李航《统计学习方法》第 2 章。鸢尾花数据由 Anderson（1935）测量、Fisher（1936）发表。手写数字来自 Alpaydin 与 Kaynak（1998），采用 CC BY 4.0 许可。",
    privacy: "本页可以离线使用，不向任何地方发送数据。",
    licences: "许可证",
    version: (version) => `版本 ${version}，采用 MIT 许可证。`,
  },
);
