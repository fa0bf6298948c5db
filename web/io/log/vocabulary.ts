// The words that programs print beside their numbers, in English and Chinese.

const weightWord = "(?:w|b|weights?|bias|theta|θ|alpha|α)";
const subscript = String.raw`(?:[_ ]?\d+(?= ?[:=])|_?\d+)?`;

/** Earlier names win, so that "delta w" is not w. `other` is no part of an answer. */
const vocabulary = {
  // These are weights, but need not be those of the run.
  doubtful: `(?<![^\\s,;(])-${weightWord}(?= ?[:=])|(?:best|pocket|avg|averaged?|normali[sz]ed)[ _]?${weightWord}|${weightWord}[ _](?:best|pocket|avg|normali[sz]ed|updates?(?= ?[:=]))|(?:最优|最佳|口袋|平均)(?:的)?(?:权重?值?|偏置|[wb])`,
  other: [
    `(?:delta|[δ∆d]|grad(?:ient)?|true|target|change (?:in|of)|norm of)[ _]?${weightWord}\\d*`,
    `${weightWord}[ _.](?:changes?|norm|grad(?:ient)?|delta|shape)|\\|${weightWord}\\|`,
    "updates_in_pass|bias[ _]input|e(?= ?=)",
    "max(?:imum)?[ _]?[a-z]*|n_iter|最大.{0,4}|learn(?:ing)?[ _]?rate|l_?rate|step[ _]size|步长",
    "y_?(?:i|hat|pred|true|\\d+)?|ŷ|labels?|class(?:es)?|targets?|expected|actual|desired|outputs?|out|guess",
    "pred(?:ict(?:ed|ions?|s)?)?|scores?|net|activation|sum|margin|dot|distance|norm|nnzs|slope",
    "loss(?:es)?|cost|[rs]?[ms]se|err(?:or)?s?|acc(?:uracy)?|precision|recall|f1|correct|wrong",
    "eta0?|η|lr|rate|seed|random_state|tol|time|elapsed|seconds?|samples|points|features|size|shape|code",
    "标签|标记|类别|损失|率|预测|输出|得分|误差|错误数|个数|点数|样本数|耗时|用时|时间|间隔|距离|斜率|梯度|增量",
  ].join("|"),
  threshold: "thresh(?:old)?|阈值",
  b: `(?:b|bias(?:[ _]weight)?)${subscript}|biases|constant(?= =)|intercept|offset|偏置|偏差|偏移|截距`,
  w: `(?:w|ω|weights?|coef(?:ficient)?s?)${subscript}|权[重值]?`,
  theta: `(?:theta|θ)${subscript}`,
  alpha: `(?:alphas?|α|a(?! [a-z]))${subscript}`,
  gram: "g(?:ram)?",
  point: String.raw`x_?(?:i|\d+)?|i|idx|index|point|sample|example|inputs?|instance|misclassified|点|样本|实例|输入`,
  updates: "updates?|corrections?|更新次数|更新|修正",
  passes: "epochs?|pass(?:es)?|rounds?|sweeps?|轮",
  iterations: "[kt]|it(?:er(?:ation)?s?)?|steps?|count|mistakes|loops?|times|迭代|次数|次|步",
};

export type Name = keyof typeof vocabulary;

export interface Word {
  name: Name;
  text: string;
  /** The 2 of w2. */
  subscript?: number;
  /** What stands between this word and the next, or the end. */
  after: string;
}

const names = Object.keys(vocabulary) as Name[];

// A Latin name must be a whole word. Chinese has no spaces to tell by.
const words = new RegExp(
  names
    .map((name) => `((?:(?<![a-z])|(?![a-z]))(?:${vocabulary[name]})(?:(?![a-z])|(?<![a-z])))`)
    .join("|"),
  "g",
);

/** The known words of a text, in order. Only the last few can name a number, or fit in a title. */
export function wordsOf(whole: string): Word[] {
  if (!/[\p{L}∆]/u.test(whole)) return [];
  const text = whole.slice(-200);
  const found: RegExpExecArray[] = [];
  for (let match = words.exec(text); match; match = words.exec(text)) found.push(match);
  return found.map((match, k) => {
    const digits = /\d+$/.exec(match[0]);
    return {
      name: names.find((_, group) => match[group + 1]) as Name,
      text: match[0],
      subscript: digits ? Number(digits[0]) : undefined,
      after: text.slice(match.index + match[0].length, found[k + 1]?.index),
    };
  });
}

export const isWeightName = (name?: Name): boolean =>
  name === "w" || name === "b" || name === "theta" || name === "alpha" || name === "threshold";

export const isCountName = (name?: Name): boolean =>
  name === "updates" || name === "iterations" || name === "passes";

/** Words that name the number before them: "7 updates", "第3个", "95%". */
const units: [RegExp, Name][] = [
  [/^ ?updates in (?:the )?(?:last|final|this)\b/, "other"],
  [/^ ?(?:(?:weight )?updates|corrections|次(?:权重|参数)?(?:更新|修正))/, "updates"],
  [/^ ?(?:epochs|passes|rounds|个? ?epoch(?![ :=]*\d)|轮(?:迭代|训练)?)/, "passes"],
  [/^ ?(?:iterations|steps|mistakes|times|次(?:迭代|训练)?|步)/, "iterations"],
  [/^ ?(?:%|m?s\b|sec|samples|points|features|errors|misclassifi(?:ed|cations)|秒|个)/, "other"],
];

/** The name that the start of a text gives to the number before it, and the rest of the text. */
export function unitOf(text: string): { name: Name; rest: string } | undefined {
  const [pattern, name] = units.find(([unit]) => unit.test(text)) ?? [];
  return pattern && name && { name, rest: text.replace(pattern, " ") };
}

export const closingWords =
  /final|converge|total|result|finish|done|learne?[dt]|trained|last (?:index|point)|最后|最终|收敛|共|结果|结束|完成/;

export const mistakeWords = /misclass|mistake|updat|wrong|误分|分错|更新/;

export const predictionWords = /pred|预测/;

export const convergenceWords =
  /(?<!not |n't )converged(?!\W{1,3}(?:false|no\b))|(?<!no |not? \w{1,9} )convergence(?!\w)|(?<![未不]|没有)收敛/;

/** Its attributes, its name, or the way that print(coef_, intercept_) comes out. */
export const scikitLearnSigns =
  /coef_|intercept_|sklearn|scikit|^\s*\[\[[^[\]]+\]\]\s*\[[^[\]\s]+\]\s*$/i;
