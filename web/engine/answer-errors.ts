import { errorsFrom } from "../base/errors.js";
import { count, translated } from "../base/language.js";

export const answerError = errorsFrom(
  translated(
    {
      "empty-answer": () =>
        'No answer found: no weights could be read. Name them w and b. In a program, add print("w =", w, "b =", b) after each update.',
      "bad-answer": ({ field }: { field: string }) =>
        `The answer's ${field} is not valid for this data.`,
      "answer-length": ({ field, length }: { field: string; length: number }) =>
        `With this data, ${field} needs ${length} entries.`,
      "answer-too-large": ({ limit }: { limit: number }) =>
        `The answer is past the limit of ${count(limit)} numbers. Give its first lines.`,
      "log-length": ({ field, length, line }: { field: string; length: number; line: number }) =>
        `Line ${line}: with this data, ${field} needs ${length} entries.`,
      "log-irregular": () =>
        "The text has too many kinds of line to be a log. Give only what the training loop printed.",
      "log-too-large": (most: { characters: number; lines: number }) =>
        `The log is past the limit of ${count(most.lines)} lines or ${count(most.characters)} characters. Give its first lines.`,
    },
    {
      "empty-answer": () =>
        '没有找到答案：没有读到权重。请用 w 和 b 标明它们；如果是程序，请在每次更新后加上 print("w =", w, "b =", b)。',
      "bad-answer": ({ field }) => `答案中的 ${field} 对此数据无效。`,
      "answer-length": ({ field, length }) => `对此数据，${field} 应有 ${length} 项。`,
      "answer-too-large": ({ limit }) => `答案超过 ${count(limit)} 个数的上限。请只给出前几行。`,
      "log-length": ({ field, length, line }) =>
        `第 ${line} 行：对此数据，${field} 应有 ${length} 项。`,
      "log-irregular": () => "文本中各行的格式太杂，不像是日志。请只给出训练循环打印的内容。",
      "log-too-large": (most) =>
        `日志超过 ${count(most.lines)} 行或 ${count(most.characters)} 个字符的上限。请只给出前几行。`,
    },
  ),
);
