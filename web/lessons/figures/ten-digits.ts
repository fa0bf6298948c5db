import { extent, max } from "d3-array";
import { count, translated } from "../../base/language.js";
import type { Box } from "../../draw/pen.js";
import { peakOf } from "../../draw/picture.js";
import { rectangle } from "../../draw/shapes.js";
import { type Points, rowOf } from "../../engine/data.js";
import type { Probe } from "../../engine/trace.js";
import { planesOf } from "../../engine/trace.js";
import { digitPoints } from "../../model/digits.js";
import { numeral, percent } from "../../strings/notation.js";
import { once } from "./kit/asking.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { drawTile, tiles } from "./kit/tiles.js";
import { mistakesNow, soFar } from "./kit/words.js";
import { type Browsing, scanSlider } from "./two-digits.js";

const words = translated(
  {
    misread: (digit: number, read: number) =>
      `A scan of ${digit} was read as ${read}: it is added to $w_${digit}$ and taken from $w_${read}$.`,
    written: (digit: number) => `written as ${digit}`,
    reads: (digit: number, read: number) => `Written as ${digit}, and read as ${read}`,
    testError: (rate: string, size: string) => `Test error: ${rate} of ${size} unseen scans`,
    templates:
      "Ten pictures of weights, one for each digit. The two that the last update changed are framed.",
    scores: "A digit that took no part in training, and a bar for each class's score.",
  },
  {
    misread: (digit, read) =>
      `把 ${digit} 认成了 ${read}：$w_${digit}$ 加上这幅图，$w_${read}$ 减去它。`,
    written: (digit) => `写的是 ${digit}`,
    reads: (digit, read) => `写的是 ${digit}，认作 ${read}`,
    testError: (rate, size) => `测试误差：${rate}（共 ${size} 个没见过的样本）`,
    templates: "十幅权值图，每个数字一幅。上一次更新改动的两幅带框。",
    scores: "一个没有参与训练的数字，以及十个类别各自的得分。",
  },
);

const tenClasses = once((lab) => {
  const { training, test } = lab.split(digitPoints("all"), { fraction: 0.25, seed: 1 });
  return { points: training, test, options: { maxPasses: 10 } };
});

/** Ten weight vectors, as pictures. */
export const templates: Diagram = {
  start: {},
  example: (_, lab) => tenClasses(lab),
  playback: "updates",
  stops: [1, 2, 3, 10, 100],
  panes: 2,
  describe: ({ lang }) => words[lang].templates,
  readout({ run, lang }) {
    const {
      points: [point = 0],
      predicted,
    } = run.now;
    const last = predicted === undefined ? [] : [words[lang].misread(run.y(point), predicted)];
    return [soFar(run, lang, mistakesNow(run, lang)), ...last];
  },
  draw(sheet, { run }) {
    const weights = planesOf(run.now).map(({ w }) => w);
    const peak = Math.max(max(weights, peakOf) ?? 0, 1);
    const { moment } = run;
    tiles(sheet, sheet.box, weights.length, 14, [2, 4]).forEach((box, digit) => {
      const gains = moment && run.y(moment.point) === digit;
      const named = gains ? "positive" : moment?.predicted === digit ? "negative" : "ink";
      const name = `${digit}${{ positive: " (+x)", negative: " (−x)", ink: "" }[named]}`;
      drawTile(sheet, box, weights[digit] ?? [], name, { signed: true, peak, named });
      if (named !== "ink") sheet.path(rectangle(box), { stroke: named, width: 3 });
    });
  },
};

/** The unseen scan on show, with its digit and what the run makes of it. */
export function readingOf({
  run,
  state,
}: Subject<Browsing>): Probe & { x: number[]; digit: number } {
  const test = run.problem.test as Points;
  const x = rowOf(test, state.scan);
  return { x, digit: test.y[state.scan] as number, ...run.now.probe(x) };
}

/** The ten scores of a scan that the run has never seen. */
export const scores: Diagram<Browsing> = {
  start: { scan: 0 },
  poses: [{ scan: 1 }, { scan: 2 }],
  example: (_, lab) => tenClasses(lab),
  playback: "finished",
  panes: 2,
  describe: ({ lang }) => words[lang].scores,
  controls: (subject) => [scanSlider(subject)],
  readout(subject) {
    const { run, lang } = subject;
    const { digit, prediction } = readingOf(subject);
    const test = run.problem.test as Points;
    const rate = run.memo.of("testError", [run.now], () => percent(run.now.testError(test)));
    return [
      words[lang].reads(digit, prediction),
      words[lang].testError(rate, count(test.y.length)),
    ];
  },
  draw(sheet, subject) {
    const { unit } = sheet;
    const { x, digit, scores, prediction } = readingOf(subject);
    const [first, { left, top, width, height }] = sheet.panes(1, 1.5);
    const [tile] = tiles(sheet, first, 1, 0) as [Box];
    drawTile(sheet, tile, x, words[subject.lang].written(digit));

    const [lowest = 0, highest = 1] = extent([0, 1, ...scores]);
    const [from, room] = [left + 26 * unit, width - 96 * unit];
    const xOf = (score: number): number => from + ((score - lowest) / (highest - lowest)) * room;
    const leading = height / scores.length;
    scores.forEach((score, each) => {
      const y = top + (each + 0.5) * leading;
      const fill = each === prediction ? "accent" : "muted";
      const bar = { top: y - 0.3 * leading, height: 0.6 * leading };
      const length = sheet.eased(`score${each}`, xOf(score) - xOf(0));
      sheet.path(rectangle({ ...bar, left: xOf(0), width: length }), {
        fill,
        alpha: each === prediction ? 1 : 0.45,
      });
      sheet.text(String(each), [left + 10 * unit, y], { size: 15 });
      sheet.text(numeral(score), [left + width, y], { anchor: "end", fill });
    });
    sheet.path(`M${xOf(0)} ${top}v${height}`, { stroke: "muted" });
  },
};
