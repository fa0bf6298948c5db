// Signs and small numbers that a student spells out, written as digits.

const english = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen " +
  "fifteen sixteen seventeen eighteen nineteen"
).split(" ");
const englishTens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const chinese = "零一二三四五六七八九";

const inEnglish = String.raw`\b(?:(?:${englishTens.join("|")})(?:[- ](?:${english.slice(1, 10).join("|")}))?|${english.join("|")})\b`;
const inChinese = `[${chinese}两]?十[${chinese}]?|[${chinese}两]`;

// Only a value or a count is a number: "one of the points" and 第一次 are not.
const spelled = new RegExp(
  String.raw`(?<=(?:=|\bis|\bminus|\bnegative|[为是负]) ?)(?:${inEnglish}|${inChinese})(?= ?(?:$|[,;.。)]))|` +
    `${inEnglish}(?= (?:updates|corrections|iterations|steps)\\b)|` +
    `(?<=(?:共|经过|更新|迭代|修正)了?)(?:${inChinese})(?=次)`,
  "g",
);

function numberIn(words: string): number {
  if (/[a-z]/.test(words)) {
    const valueOfWord = (word: string): number =>
      english.includes(word) ? english.indexOf(word) : 20 + 10 * englishTens.indexOf(word);
    return words.split(/[- ]/).reduce((sum, word) => sum + valueOfWord(word), 0);
  }
  const [first = "", ones] = words.replace("两", "二").split("十");
  if (ones === undefined) return chinese.indexOf(first);
  return 10 * chinese.indexOf(first || "一") + chinese.indexOf(ones || "零");
}

/** The text is in lower case. */
export function withDigits(text: string): string {
  return text
    .replace(spelled, (words) => `${numberIn(words)}`)
    .replace(/(?<=(?:[=:(,[为是]|\bis) ?)(?:minus |negative |负|- )(?=\.?\d)/g, "-");
}
