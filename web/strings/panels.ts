import { tally, tallyOf, translated } from "../base/language.js";

export const panelText = translated(
  {
    views: "Views",
    tabs: {
      table: "Table",
      gram: "Gram",
      weights: "Weights",
      progress: "Progress",
      proof: "Proof",
      compare: "Compare",
      check: "Check",
      points: "Points",
    },
    whyNot: "Why not",
    noW: "With a kernel there is no w: the boundary is held by α and the points.",

    pointsTable: "The points",
    addPoint: "Add a point",
    cell: (point: number, column: string) => `Point ${point}, ${column}`,
    relabel: (point: number, y: string) => `Point ${point} is ${y}: relabel`,
    remove: (point: number) => `Delete point ${point}`,
    firstFeatures: (shown: number) => `Only the first ${shown} features are listed.`,

    gram: "Gram matrix",
    heatMap: (points: number) => `Heat map of the Gram matrix of ${tallyOf(points, "point")}`,
    heatScale: (low: string, high: string) =>
      `From ${low} (pale) to ${high} (strong). The row in use is outlined.`,
    sampled: (shown: number) => `${shown} evenly spaced points are shown.`,
    withoutOne: "These products leave out the input of 1, which would add 1 to each.",
    alphaSizes: "On the plot, a point's area shows its $α$.",

    weightSpace: "The weights as a point, and the update as an arrow from it",
    addition: (step: string) =>
      `The update is vector addition: $${step}$, head to tail with the old weights.`,
    firstTwo: "Only the first two weights are drawn.",
    surface:
      "The greyer the ground, the greater the loss. Every point in the green cone is a solution.",
    noCone: "The greyer the ground, the greater the loss. There is no cone of solutions.",
    surfaceHint: "With one feature, or two and no bias, the loss surface is drawn too.",

    updates: "updates",
    passes: "pass",
    errors: "Misclassified points",
    loss: (sum: string) => `Loss ${sum}`,
    perPass: "Updates in each pass",
    testError: "Test error",
    sampledRun: "This run is long, so the curves are sampled.",
    noUpdates: "Make an update to see the curves.",

    proofChart: "Novikoff's two inequalities",
    best: "Show the best separator",
    zoom: "Zoom to this run",
    obstacles: {
      "nonzero-start":
        "The theorem as stated starts from zero weights. This run does not, so it gives no bound here.",
      inexact: "The theorem is about exact arithmetic. With rounding, it gives no bound.",
      kernel:
        "The theorem here is about a hyperplane through the points, so it says nothing about a kernel.",
      "fixed-bias":
        "The theorem is about a bias that is learnt, or is 0. With one held at another value it gives no bound, and separability is not checked.",
      "several-classes": "The theorem is about two classes.",
    },
    noSeparator: "Novikoff's theorem needs a separator, and there is none.",
    sharedPlace: (place: string) =>
      `The place $${place}$ is inside the convex hull of each class. A boundary would have to put it on both sides at once.`,
    originInside: (signed: string, w: string) =>
      `The origin is inside the convex hull of the points $${signed}$, so no $${w}$ gives them all a positive score.`,
    signedHull: (signed: string) => `The hull of the points ${signed}, with the origin inside`,
    origin: "origin",
    witness: "The evidence, checked exactly: with these weights,",
    cycle: (start: number, length: number) =>
      `From update ${tally(start)} the run repeats every ${tallyOf(length, "update")}.`,
    loop: "Loop the cycle",

    compareHint:
      "Pin this run, then change the order, seed, η or initial weights. Pinned runs stay on the plot.",
    pin: "Pin this run",
    pinPlain: "Pin float64",
    pinExact: "Pin exact",
    pinShuffled: "Pin another order",
    pinSwapped: "Pin swapped labels",
    unpin: (name: string) => `Unpin run ${name}`,
    waitingPin: "Waiting",
    unpinWaiting: (number: number) => `Unpin waiting run ${number}`,
    pinDoesNotFit: "It was pinned on other points, and comes back with them.",
    noRoomForPin: "The plot shows four pinned runs at a time.",
    ending: {
      running: (updates: number) => `${tallyOf(updates, "update")} so far`,
      converged: (updates: number) => `Converges after ${tallyOf(updates, "update")}`,
      cycle: (updates: number) => `Cycles after ${tallyOf(updates, "update")}`,
      diverged: (updates: number) => `Diverges after ${tallyOf(updates, "update")}`,
      limit: (updates: number) => `Reaches the limit after ${tallyOf(updates, "update")}`,
    },
    sameUpdates: "It updates on the same points as the run on screen, as far as both go.",
    parts: (update: number) => `It leaves the run on screen at update ${tally(update)}.`,
    rounding: (point: number, score: string) =>
      `There the score of point ${point} is exactly 0, but float64 gets ${score}.`,
    goThere: "Go there",
  },
  {
    views: "视图",
    tabs: {
      table: "迭代表",
      gram: "Gram",
      weights: "权值",
      progress: "进展",
      proof: "证明",
      compare: "对比",
      check: "查作业",
      points: "数据点",
    },
    whyNot: "为何不可分",
    noW: "使用核函数时没有 w：分界由 α 和各点共同确定。",

    pointsTable: "数据点",
    addPoint: "添加一个点",
    cell: (point, column) => `点 ${point}，${column}`,
    relabel: (point, y) => `点 ${point} 的标记为 ${y}：更改`,
    remove: (point) => `删除点 ${point}`,
    firstFeatures: (shown) => `只列出前 ${shown} 个特征。`,

    gram: "Gram 矩阵",
    heatMap: (points) => `${tally(points)} 个点的 Gram 矩阵热图`,
    heatScale: (low, high) => `从 ${low}（浅）到 ${high}（深）。正在使用的一行带有边框。`,
    sampled: (shown) => `图中等间隔地显示 ${shown} 个点。`,
    withoutOne: "这些内积不含常数输入 1；算上它，每一项都要加 1。",
    alphaSizes: "散点图中，点的面积表示它的 $α$。",

    weightSpace: "把权值画成一个点，更新是从它出发的箭头",
    addition: (step) => `更新就是向量加法：把 $${step}$ 首尾相接地加到原权值上。`,
    firstTwo: "只画出前两个权值。",
    surface: "底色越灰，损失越大。绿色锥形内的每一点都是解。",
    noCone: "底色越灰，损失越大。不存在解锥。",
    surfaceHint: "只有一个特征，或有两个特征且无偏置时，还会画出损失曲面。",

    updates: "更新次数",
    passes: "轮",
    errors: "误分类点数",
    loss: (sum) => `损失 ${sum}`,
    perPass: "每轮更新次数",
    testError: "测试误差",
    sampledRun: "本次运行较长，曲线经过抽样。",
    noUpdates: "更新一次之后即可看到曲线。",

    proofChart: "Novikoff 定理的两个不等式",
    best: "显示最优超平面",
    zoom: "放大到本次运行",
    obstacles: {
      "nonzero-start": "定理假定初始权值为零。本次运行并非如此，所以定理给不出上界。",
      inexact: "定理针对精确运算。有舍入误差时，它给不出上界。",
      kernel: "这里的定理针对原空间中的超平面，不适用于核函数。",
      "fixed-bias":
        "定理针对的是可学习的偏置，或恒为 0 的偏置。偏置固定为其他值时，定理给不出上界，这里也不判断可分性。",
      "several-classes": "定理只针对两类问题。",
    },
    noSeparator: "Novikoff 定理要求存在分离超平面，而这里不存在。",
    sharedPlace: (place) =>
      `位置 $${place}$ 同时落在两类点的凸包内。任何分离超平面都得让它同时处在两侧。`,
    originInside: (signed, w) =>
      `原点落在各点 $${signed}$ 的凸包内，所以没有哪个 $${w}$ 能使它们的得分都为正。`,
    signedHull: (signed) => `各点 ${signed} 的凸包，原点在其内部`,
    origin: "原点",
    witness: "经过精确验证的证据：取下列权重，则",
    cycle: (start, length) => `从第 ${tally(start)} 次更新起，每 ${tally(length)} 次更新重复一遍。`,
    loop: "循环演示",

    compareHint: "先固定本次运行，再改变顺序、种子、η 或初始权值。固定的运行会留在图上。",
    pin: "固定本次运行",
    pinPlain: "固定 float64",
    pinExact: "固定精确运算",
    pinShuffled: "固定另一种顺序",
    pinSwapped: "固定交换标记",
    unpin: (name) => `取消固定运行 ${name}`,
    waitingPin: "暂不显示",
    unpinWaiting: (number) => `取消固定第 ${number} 个暂不显示的运行`,
    pinDoesNotFit: "它是在别的点上固定的，换回那些点即恢复。",
    noRoomForPin: "图上一次最多显示四次固定的运行。",
    ending: {
      running: (updates) => `已更新 ${tally(updates)} 次`,
      converged: (updates) => `${tally(updates)} 次更新后收敛`,
      cycle: (updates) => `${tally(updates)} 次更新后出现循环`,
      diverged: (updates) => `更新 ${tally(updates)} 次后发散`,
      limit: (updates) => `${tally(updates)} 次更新后达到上限`,
    },
    sameUpdates: "就目前所见，它与当前运行选取的误分类点相同。",
    parts: (update) => `它在第 ${tally(update)} 次更新时与当前运行分岔。`,
    rounding: (point, score) => `此时点 ${point} 的得分恰好为 0，而 float64 算出 ${score}。`,
    goThere: "跳到该处",
  },
);
