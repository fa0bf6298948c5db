import { errorsFrom } from "../base/errors.js";
import { count, plural, translated } from "../base/language.js";

export const experimentText = translated(
  {
    intro: "Repeat the run with many seeds",
    showcase: (runs: number) => `An example: First look, in ${count(runs)} shuffled orders`,
    resultsOn: (data: string) => `Results on ${data}`,
    shuffleAndStart: "Shuffle the order and run",
    examples: "From a book",
    orMore: (from: string) => `${from} or more`,
    runs: "Runs",
    seed: "Experiment seed",
    fresh: "Fresh data for each run",
    sweep: "Vary",
    nothing: "nothing",
    values: "Values",
    start: "Run trials",
    running: "Running",
    example: "Learning From Data, homework 1",
    measures: { updates: "Updates", testErrors: "Test error" },
    summary: (mean: string, error: string) => `mean ${mean} ± ${error} (standard error)`,
    meanOf: (measure: string) => `${measure}: mean and standard error`,
    pocketExample: "Learning From Data, exercise 3.2",
    limit: "Most updates in a run",
    noLimit: "none",
    averages: "Error curves",
    curve: "Up to update",
    curves: { training: "Mean training error", test: "Mean test error" },
    timeLeft: (seconds: number) =>
      `About ${seconds < 90 ? plural(seconds, "second") : plural(Math.round(seconds / 60), "minute")} left`,
    among: {
      converged: (runs: number) => `, over the ${plural(runs, "run")} that converged`,
      stopped: (runs: number) => `, over the ${plural(runs, "run")} that did not converge`,
    },
    ofStopped: "Runs that did not converge",
    endings: "How the runs ended",
    statuses: {
      converged: "Converged",
      limit: "Hit the limit",
      cycle: "Cycled",
      diverged: "Diverged",
    },
    openOne: (what: string) => `${what}: open one`,
    countedApart:
      "Runs that did not converge are counted apart. A mean that leaves them out understates the updates needed, and is ringed on a chart of means.",
    cutShort: (done: number, planned: number) =>
      `Stopped early: these are the ${count(done)} finished of ${plural(planned, "run")}.`,
    earlier:
      "These results are from an earlier visit, on points that were too many to keep with them.",
    record: "your experiment",
    bar: (range: string, runs: number) => `${range}: ${plural(runs, "run")}`,
    barHint: "Click a bar to open one of its runs in the lab.",
    open: "Open a run",
    stale: "The settings have changed since these results.",
    save: "Save results as CSV",
  },
  {
    intro: "换许多随机种子，重复运行",
    showcase: (runs) => `示例：把“初识”的点打乱 ${count(runs)} 次`,
    resultsOn: (data) => `“${data}”上的结果`,
    shuffleAndStart: "打乱顺序并运行",
    examples: "书中的实验",
    orMore: (from) => `${from} 及以上`,
    runs: "运行次数",
    seed: "实验种子",
    fresh: "每次重新生成数据",
    sweep: "改变",
    nothing: "无",
    values: "取值",
    start: "开始实验",
    running: "运行中",
    example: "《Learning From Data》作业 1",
    measures: { updates: "更新次数", testErrors: "测试误差" },
    summary: (mean, error) => `均值 ${mean} ± ${error}（标准误）`,
    meanOf: (measure) => `${measure}：均值与标准误`,
    pocketExample: "《Learning From Data》练习 3.2",
    limit: "每次运行的更新上限",
    noLimit: "不设",
    averages: "误差曲线",
    curve: "画到第几次更新",
    curves: { training: "平均训练误差", test: "平均测试误差" },
    timeLeft: (seconds) =>
      `大约还要 ${seconds < 90 ? `${seconds} 秒` : `${count(Math.round(seconds / 60))} 分钟`}`,
    among: {
      converged: (runs) => `，只计收敛的 ${count(runs)} 次运行`,
      stopped: (runs) => `，只计未收敛的 ${count(runs)} 次运行`,
    },
    ofStopped: "未收敛的运行",
    endings: "各次运行的结局",
    statuses: { converged: "收敛", limit: "达到上限", cycle: "出现循环", diverged: "发散" },
    openOne: (what) => `${what}：打开其中一次`,
    countedApart:
      "未收敛的运行单独统计。不含它们的均值会低估所需的更新次数，在均值图上用圆圈标出。",
    cutShort: (done, planned) =>
      `实验提前停止：计划运行 ${count(planned)} 次，以下是已完成的 ${count(done)} 次。`,
    earlier: "这些结果来自上次访问，当时的数据太大，没有随结果一起保存。",
    record: "你的实验",
    bar: (range, runs) => `${range}：${count(runs)} 次`,
    barHint: "点击某个直条，可在实验室中打开其中的一次运行。",
    open: "打开一次运行",
    stale: "得到这些结果之后，设置已经改变。",
    save: "把结果存为 CSV",
  },
);

export const experimentError = errorsFrom(
  translated(
    {
      "ambiguous-list": ({ value }: { value: string }) =>
        `Is “${value}” one number or several? Write one without commas, or several with a space after each comma.`,
      "points-not-kept": () => "To open a run, choose its data and run the trials again.",
      "not-a-count": ({ value }: { value: string }) =>
        `“${value}” is not a whole number of 1 or more.`,
    },
    {
      "ambiguous-list": ({ value }) =>
        `“${value}”是一个数还是几个数？若是一个，请去掉逗号；若是几个，请在逗号后加空格。`,
      "points-not-kept": () => "要打开其中一次运行，请选好数据，重新做这个实验。",
      "not-a-count": ({ value }) => `“${value}”不是正整数。`,
    },
  ),
);
