/** What the words in a table mean. Every rule that depends on a spelling is here. */

/** Spellings of one word share a key: letter case, width, spacing and a full stop aside. */
export function keyOf(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<=[\p{L}])[.。]$/u, "");
}

const labelNames =
  /^(?:labels?|class(?:es)?|(?:class|target)[ _]?(?:label|name)|target|outcome|species|diagnosis|标签|标记|类别|分类|类)$/;

/** How surely a name marks the label: "label" beats "class", and 0 says nothing. */
export function labelRank(name: string): number {
  const key = keyOf(name);
  return key === "label" ? 2 : Number(labelNames.test(key));
}

/** A name that labels have where they stand apart from the points, in a row or a list of their own. */
export function namesLabels(name: string): boolean {
  return labelRank(name) > 0 || /^(?:[ytd]|y_?i)$/i.test(name);
}

const arrayNames = {
  headings: /^(?:columns|cols|header|names|feature_?names)$/,
  other:
    /^(?:w|theta|alpha|eta|lr|gram|index|shape|figsize|[xy]lim|[wb]_?\d|.*(?:weight|bias|init|pred|(?<!versi)colou?r|_names).*|start.*|w_.*|θ|α)$/,
  labels:
    /^(?:y|t|d|ys|labels?|targets?|class(?:es)?|outputs?|out|desired|expected|answers?|results?|outcomes?|species|标签|标记|类别)$/,
  points: /^(?:x|p|xs|inputs?|in|features?|patterns?|images?)$/,
  data: /^(?:data|dataset|set|df|points|samples|examples|records|rows)$/,
} as const;

export interface ArrayName {
  /** Points have their labels elsewhere, and data may hold its own. Weights and the like are "other". */
  readonly role: keyof typeof arrayNames | "unknown";
  /** The rest of the name, which X_train and y_train share. */
  readonly suffix: string;
  readonly test: boolean;
  readonly numbered: boolean;
}

/** What an array's name in a program says about it. */
export function roleOfArray(name: string): ArrayName {
  const short = name.slice(0, 60).replace(/^.*\./, "");
  const key = short.toLowerCase();
  const words = short
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)/g, "_")
    .toLowerCase()
    .replace(/^([xy])(?=train|test)/, "$1_")
    .split(/[_ ]+/);
  const test = /test|^val|_val|new/.test(key);
  const numbered = /\d$/.test(key);
  // A column may well be called "weight", but a perceptron's come in the plural.
  if (arrayNames.headings.test(key)) return { role: "headings", suffix: "", test, numbered };
  if (arrayNames.other.test(key) && key !== "weight")
    return { role: "other", suffix: "", test, numbered };
  if (/^class[ _]?[-+]?\d/.test(key)) return { role: "points", suffix: key, test, numbered };
  for (const role of ["labels", "points", "data"] as const) {
    const word = words.find((each) => arrayNames[role].test(each));
    if (word)
      return { role, suffix: words.filter((each) => each !== word).join("_"), test, numbered };
  }
  return { role: "unknown", suffix: key, test, numbered };
}

const classMention =
  /(?<![a-z])(?:(pos|neg)(?:itives?|atives?|[ia]tive)?|(?:class|label|group)[ _]?[=:]? ?([-+]?\d+|[a-z]))(?![a-z])|(?<![a-z])y ?= ?([-+]?\d)|([正负反])(?=[例类实样]|$)|类别? ?([-+]?\d+)|[ω] ?_?(\d)/gi;

/** The class that a name or a phrase mentions last, as in X_pos, "class 2:" or 正实例点. */
export function classIn(text: string): string | undefined {
  const found = [...text.matchAll(classMention)].at(-1)?.slice(1).find(Boolean)?.toLowerCase();
  const names: Record<string, string> = { pos: "positive", neg: "negative", 反: "负" };
  return found && (names[found] ?? found);
}

/** The dots that stand for values left out of a printed table. */
export function marksOmission(word: string): boolean {
  return /^(?:\.{2,}|…+|⋮|⋯)$/.test(word);
}

/** What R prints in place of the rows that it leaves out. */
export function tellsOfOmission(line: string): boolean {
  return /^# \S+ (?:with )?[\d,]+ more (?:rows|variable)|^ ?\[ reached /.test(line);
}

/** A column of remarks is never guessed to be the label, though its few words may repeat. */
export function namesRemarks(name: string): boolean {
  return /^(?:(?:remark|note|comment)s?|备注|说明)$/.test(keyOf(name));
}

/** A name that only an id has. */
export function namesId(name: string): boolean {
  return /^(?:id|unnamed: 0|rownames|编号|序号|学号)$/.test(keyOf(name));
}

/** A name that suits an id, and may suit a measurement. */
export function suggestsId(name: string): boolean {
  return (
    /^(?:#|no|nr|idx|index|row|sample|i|point|example)$|[ _.]id$/.test(keyOf(name)) ||
    /[a-z]I[dD]$/.test(name)
  );
}

/** The word that marks a row of totals. "Average" may also be a class, so it must come first. */
export function marksSummary(word: string, first: boolean): boolean {
  return (
    /^(?:(?:grand |sub)?totals?|sum|合计|总计|总和|小计)[:：]?$/i.test(word) ||
    (first && /^(?:mean|average|avg|平均值?|均值)[:：]?$/i.test(word))
  );
}

/** A gap among numbers, but a class among labels, as in + and -. */
export function marksGap(word: string): boolean {
  return /^(?:[-–—]+|none|无)$/i.test(word);
}

/** Numbers that a second kind of separator has left in one field, as in "3 1" or "1;4". */
export function holdsSeveralNumbers(word: string): boolean {
  return word.length < 10_000 && /^[-+]?[\d.,]+(?:[; ]+[-+]?[\d.,]+)+$/.test(word);
}

/** A number in a dress that we do not take off: 12%, $3, (4.5), 7-, 5.1 cm, inf. */
export function resemblesNumber(word: string): boolean {
  if (holdsSeveralNumbers(word)) return true;
  if (/^\d+\.\d\d?\.\d+$/.test(word)) return false; // A date.
  return /^[-+([$¥￥€£~]{0,3}(?:inf|infinity|\d[\d.,]*(?: ?[-%€)\]]| [a-z°]{1,3})?[,;]?|\d+\.\d+[a-z]{1,3})$/i.test(
    word,
  );
}

/** The open end of a scale, as in <1, 3+ and 5more. */
export function marksRange(word: string): boolean {
  return /^(?:[<>≤≥]=? ?\d+|\d+ ?(?:\+|more)|more)$/i.test(word);
}

const opposites = [
  ["-1", "1"],
  ["0", "1"],
  ["-", "+"],
  ["false", "true"],
  ["f", "t"],
  ["no", "yes"],
  ["n", "y"],
  ["negative", "positive"],
  ["neg", "pos"],
  ["fail", "pass"],
  ["bad", "good"],
  ["否", "是"],
  ["假", "真"],
  ["坏", "好"],
  ["坏瓜", "好瓜"],
  ["负", "正"],
  ["负类", "正类"],
  ["负例", "正例"],
  ["反例", "正例"],
  ["阴性", "阳性"],
] as const;

/** The pair, negative first, that a class's key belongs to, if it says which side it is on. */
export function pairOf(key: string): readonly [string, string] | undefined {
  return opposites.find(([negative, positive]) => key === negative || key === positive);
}

/** −1 for a negative word, +1 for a positive one, 0 when the word does not say. */
export function sideOf(key: string): number {
  const pair = pairOf(key);
  if (pair) return pair[0] === key ? -1 : 1;
  return /^(?:no[nt][-_ ]|[不非])/.test(key) ? -1 : 0;
}
