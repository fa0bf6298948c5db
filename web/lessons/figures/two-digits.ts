import { sum } from "d3-array";
import { translated } from "../../base/language.js";
import type { Box } from "../../draw/pen.js";
import { drawPicture, peakOf } from "../../draw/picture.js";
import { classTone, rectangle } from "../../draw/shapes.js";
import { digitPoints, digitWidth } from "../../model/digits.js";
import { indexed, numeral, vector } from "../../strings/notation.js";
import { once } from "./kit/asking.js";
import type { Diagram, Slider, Subject } from "./kit/diagram.js";
import { drawSign, drawTile, tiles } from "./kit/tiles.js";
import { mistakesNow, soFar, term } from "./kit/words.js";

const words = translated(
  {
    scan: "Scan",
    unrolled: "the same, row after row",
    isA: (digit: number) => `A handwritten ${digit}`,
    before: "w before",
    after: "w after",
    products: "products",
    reads: (digit: number) => `so it reads ${digit}`,
    pixels:
      "A handwritten digit as 8 by 8 squares, each with its amount of ink, and the same 64 numbers in one row.",
    addition:
      "Three pictures: the weights, a misread digit that is added or subtracted, and the new weights.",
    template:
      "Three pictures: a digit, the weights, and their products pixel by pixel, which add up to the score.",
  },
  {
    scan: "样本",
    unrolled: "逐行排开",
    isA: (digit) => `手写的 ${digit}`,
    before: "更新前的 w",
    after: "更新后的 w",
    products: "逐格相乘",
    reads: (digit) => `所以认作 ${digit}`,
    pixels: "一个手写数字画成 8×8 的方格，每格标着墨迹的多少；下面把这 64 个数排成一行。",
    addition: "三幅图：原来的权值，被加上或减去的那个认错的数字，以及新的权值。",
    template: "三幅图：一个数字，权值，以及两者逐格的乘积；乘积加起来就是得分。",
  },
);

/** The classes −1 and +1. */
const pair = [3, 8] as const;
const digitOf = (y: number): number => pair[y > 0 ? 1 : 0];
const scans = once(() => ({ points: digitPoints(pair) }));
const fullInk = 16;

export interface Browsing {
  scan: number;
}

export function scanSlider({ state, set, lang }: Subject<Browsing>): Slider {
  return {
    name: words[lang].scan,
    value: state.scan + 1,
    range: [1, 40, 1],
    change: (scan) => set({ scan: scan - 1 }),
  };
}

const browsed = {
  start: { scan: 0 },
  poses: [{ scan: 1 }],
  example: (_, lab) => scans(lab),
  controls: (subject) => [scanSlider(subject)],
} satisfies Partial<Diagram<Browsing>>;

/** A picture as a list of numbers. */
export const pixels: Diagram<Browsing> = {
  ...browsed,
  describe: ({ lang }) => words[lang].pixels,
  readout: ({ run, state: { scan }, lang }) => [
    words[lang].isA(digitOf(run.y(scan))),
    `$x = ${vector(run.x(scan))}$`,
  ],
  draw(sheet, { run, state, lang }) {
    const { pen, unit } = sheet;
    const x = run.x(state.scan);
    const whole = sheet.fitted(sheet.box, 0.9, 1.5);
    const [grid] = tiles(sheet, { ...whole, height: whole.height - 26 * unit }, 1, 0) as [Box];
    const cell = grid.width / digitWidth;
    drawPicture(pen, x, digitWidth, grid, { peak: fullInk });
    x.forEach((ink, at) => {
      const [column, row] = [at % digitWidth, Math.floor(at / digitWidth)];
      const fill = ink > fullInk / 2 ? "paper" : ink > 0 ? "ink" : "muted";
      const centre = [grid.left + (column + 0.5) * cell, grid.top + (row + 0.5) * cell] as const;
      sheet.text(String(ink), centre, { fill, rimless: true });
    });
    const strip = { ...whole, top: grid.top + grid.height + 12 * unit, height: 18 * unit };
    drawPicture(pen, x, x.length, strip, { peak: fullInk });
    const firstRows = [
      { ...grid, height: cell },
      { ...strip, width: strip.width / digitWidth },
    ];
    sheet.path(firstRows.map(rectangle).join(""), { stroke: "accent", width: 2 });
    const below = [whole.left + whole.width / 2, strip.top + strip.height + 12 * unit] as const;
    sheet.text(words[lang].unrolled, below, { fill: "muted" });
  },
};

/** An update as one picture added to another. */
export const addedPictures: Diagram = {
  start: {},
  example: (_, lab) => scans(lab),
  playback: "updates",
  stops: [1, 2, 3, 4, 20],
  describe: ({ lang }) => words[lang].addition,
  readout: ({ run, lang }) => [soFar(run, lang, mistakesNow(run, lang))],
  draw(sheet, { run, lang }) {
    const text = words[lang];
    const [first, second, third] = tiles(sheet, sheet.box, 3, 26) as [Box, Box, Box];
    const { moment, now } = run;
    const after = now.w ?? [];
    const before = moment?.before.w ?? after;
    const weights = { signed: true, peak: Math.max(peakOf(before), peakOf(after), fullInk) };
    const y = moment ? run.y(moment.point) : 1;
    const [x, name] = moment ? [run.x(moment.point), indexed("x", moment.point)] : [after, "x"];
    drawTile(sheet, first, before, text.before, weights);
    drawSign(sheet, first, second, moment ? (y > 0 ? "+" : "−") : "±");
    drawTile(sheet, second, x, name, { peak: fullInk, tone: classTone(y) });
    drawSign(sheet, second, third, "=");
    drawTile(sheet, third, after, text.after, weights);
  },
};

/** The terms of w·x, one for each pixel. Their sum is only shown; the score is the engine's. */
function productsOf({ run, state }: Subject<Browsing>): number[] {
  return run.x(state.scan).map((ink, at) => ink * (run.now.w?.[at] ?? 0));
}

/** The learnt weights as a picture, laid over a digit. */
export const template: Diagram<Browsing> = {
  ...browsed,
  playback: "finished",
  describe: ({ lang }) => words[lang].template,
  readout(subject) {
    const { run, state, lang } = subject;
    const { score, prediction } = run.now.probe(run.x(state.scan));
    const [blue, orange] = [1, -1].map((side) =>
      sum(productsOf(subject).filter((product) => side * product > 0)),
    ) as [number, number];
    return [
      `$w·x + b = ${numeral(blue)} ${term(orange)} ${term(run.now.b)} = ${numeral(score)}$`,
      words[lang].reads(digitOf(prediction)),
    ];
  },
  draw(sheet, subject) {
    const { run, state, lang } = subject;
    const [first, second, third] = tiles(sheet, sheet.box, 3, 26) as [Box, Box, Box];
    drawTile(sheet, first, run.x(state.scan), "x", { peak: fullInk });
    drawSign(sheet, first, second, "×");
    drawTile(sheet, second, run.now.w ?? [], "w", { signed: true });
    drawSign(sheet, second, third, "=");
    drawTile(sheet, third, productsOf(subject), words[lang].products, { signed: true });
  },
};
