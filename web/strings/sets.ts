import { errorsFrom } from "../base/errors.js";
import { plural, tally, tallyOf, translated } from "../base/language.js";

/** The reader's own sets, and what belongs to a set. */
export const setText = translated(
  {
    untitled: "Untitled",
    copy: (name: string) => `${name}, copy`,
    asItWas: (name: string) => `${name}, as it was`,
    rename: "Rename",
    duplicate: "Duplicate",
    remove: "Delete set",
    name: "Name",
    blank: "Click or tap to add the first point. From the keyboard, press A.",
    noPoints: "There are no points yet. Choose other data, or draw some under Edit.",

    picks: (count: number) => `Your own ${count === 1 ? "pick" : "picks"}: ${tally(count)}`,
    takeUp: (count: number) => `Bring back your ${count === 1 ? "pick" : `${tally(count)} picks`}`,
    split: (share: string) => `Test split: ${share} held out`,
    heldOut: (points: number) => `Test split: ${tallyOf(points, "point")} held out`,
    testSet: (points: number) => `Test set: ${tallyOf(points, "point")}`,
    testPoint: "test point",
    keepGoing: "Keep going",
    keptPredict: (name: string) => `By the kept weights (${name}): `,
    otherPicks: (count: number) => (count ? plural(count, "own pick") : "no own picks"),
    waiting: (setting: string) => `Not in use: ${setting}`,
    semicolon: "; ",
    pickRefused: "It stops where one of your own picks is not a mistake for it.",

    undoable: "Take this back",
    yourWork: "your work",
    yourSettings: "your settings",
    yourPicks: "your picks and pins",
    setNamed: (name: string) => `the set “${name}”`,
    unkept: (what: string) => `This browser could not keep ${what} for your next visit.`,
    save: "Save it as a file",
    saveNamed: (what: string) => `Save ${what}`,
  },
  {
    untitled: "未命名",
    copy: (name) => `${name}（副本）`,
    asItWas: (name) => `${name}（当时的版本）`,
    rename: "重命名",
    duplicate: "创建副本",
    remove: "删除数据集",
    name: "名称",
    blank: "点一下，添加第一个点；用键盘则按 A。",
    noPoints: "还没有数据点。请选择其他数据，或在“编辑”中画几个点。",

    picks: (count) => `手动选点：${tally(count)} 次`,
    takeUp: (count) => `恢复你的 ${tally(count)} 次手动选点`,
    split: (share) => `划分测试集：留出 ${share}`,
    heldOut: (points) => `划分测试集：留出 ${tally(points)} 个点`,
    testSet: (points) => `测试集：${tally(points)} 个点`,
    testPoint: "测试点",
    keepGoing: "继续运行",
    keptPredict: (name) => `按保留的权值（${name}）：`,
    otherPicks: (count) => (count ? `手动选点 ${count} 次` : "没有手动选点"),
    waiting: (setting) => `暂不生效：${setting}`,
    semicolon: "；",
    pickRefused: "你手动选的某个点在这次运行中不是误分类点，运行到此为止。",

    undoable: "撤回这次改动",
    yourWork: "你的进度",
    yourSettings: "当前设置",
    yourPicks: "手动选点和固定的运行",
    setNamed: (name) => `数据集“${name}”`,
    unkept: (what) => `浏览器未能保存${what}。`,
    save: "另存为文件",
    saveNamed: (what) => `另存${what}`,
  },
);

type Named = { name: string };
type Listed = { en: string; zh: string };

/** What a change could not carry over, or did besides what was asked. */
export const remark = errorsFrom(
  translated(
    {
      "picks-wait": () => "This is another run. Your own picks stay with the one you made them in.",
      "pins-wait": ({ count }: { count: number }) =>
        `${plural(count, "pinned run")} cannot be shown on these points, and will come back on points that fit.`,
      "settings-wait": ({ en }: Listed) =>
        `Set aside until the data and options allow it again: ${en}.`,
      "settings-dropped": ({ en }: Listed) => `These settings of yours were dropped: ${en}.`,
      "not-standardized": () => "Standardise is off, so that each point stays where you draw it.",
      "test-left-out": () => "The test set that you had does not go with this, and was left out.",
      "test-replaced": () => "The test points that you imported are no longer kept.",
      "set-deleted": ({ name }: Named) => `Deleted “${name}”.`,
      "changed-elsewhere": ({ name }: Named) => `“${name}” was changed in another tab.`,
      "deleted-elsewhere": ({ name }: Named) =>
        `“${name}” was deleted in another tab. Duplicate it to keep it.`,
      "set-missing": () => "That set is no longer in this browser’s storage.",
    },
    {
      "picks-wait": () => "这已是另一次运行。你手动选的点留在原来那次运行中。",
      "pins-wait": ({ count }) =>
        `有 ${count} 次固定的运行无法在这些点上显示，换回合适的点即恢复。`,
      "settings-wait": ({ zh }) => `以下设置不适用于当前的数据或选项，适用时会自动恢复：${zh}。`,
      "settings-dropped": ({ zh }) => `已去掉你自己的这些设置：${zh}。`,
      "not-standardized": () => "已关闭标准化，这样点画在哪里就留在哪里。",
      "test-left-out": () => "原来的测试集与此不配套，没有带上。",
      "test-replaced": () => "先前导入的测试点不再保留。",
      "set-deleted": ({ name }) => `已删除“${name}”。`,
      "changed-elsewhere": ({ name }) => `“${name}”已在另一个标签页中修改。`,
      "deleted-elsewhere": ({ name }) => `“${name}”已在另一个标签页中删除。若想保留，请创建副本。`,
      "set-missing": () => "浏览器的存储中已没有这个数据集。",
    },
  ),
);
