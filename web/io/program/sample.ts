import type { Language } from "../../base/language.js";
import type { Hyperplane } from "../../engine/state.js";
import { checkerWords, faultHint } from "../../strings/program.js";

/** The default checker on a program that never updates b. A test holds it to what Python prints. */
export const sample = {
  data: {
    x: [
      [3.6, 2.4],
      [0.3, 0.2],
    ],
    y: [1, -1],
  },
  expected: { w: [2.7, 1.8], b: -2 },
  got: { w: [2.4, 1.6], b: 0 },
};

const written = ({ w, b }: Hyperplane): string => `w = (${w.join(", ")}), b = ${b}`;

export function sampleLines(lang: Language): string[] {
  const words = checkerWords[lang];
  const { data, expected, got } = sample;
  const rows = data.x.map((point, at) => [...point, data.y[at]]).join(";");
  const lines = {
    failed: words.verdicts.fault,
    groupsPassed: [words.groups.weights, words.groups.negative].join(words.comma),
    data: `X = ${JSON.stringify(data.x)}, y = [${data.y}]`.replace(/,(?! )/g, ", "),
    expected: written(expected),
    got: written(got),
    hint: faultHint("bias-not-updated", lang),
    lab: `index.html?points=${rows}&step=end&tab=weights&eta=1&line=${[...got.w, got.b]}`,
  };
  return Object.entries(lines).map(([key, value]) =>
    words[key as keyof typeof lines].replace(/\{\w+\}/, value),
  );
}
