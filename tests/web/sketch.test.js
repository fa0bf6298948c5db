import { range } from "d3-array";
import { expect, test } from "vitest";
import { sourceNamed } from "../../web/model/setup.js";
import { scanned, scanningOf } from "../../web/model/sketch.js";
import { modelOf } from "./support/examples.js";

/** Part of an ellipse, in degrees clockwise from its right. */
const arc = (x, y, across, down, from, to) =>
  range(17).map((at) => {
    const angle = ((from + ((to - from) * at) / 16) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  });
const line = (...numbers) => range(0, numbers.length, 2).map((at) => numbers.slice(at, at + 2));

/** Each digit's strokes, in a box 6 wide and 10 high. */
const digits = [
  [arc(3, 5, 3, 5, 0, 360)],
  [line(3, 0, 3, 10)],
  [[...arc(3, 2.5, 2.6, 2.5, 190, 380), ...line(0, 10, 6, 10)]],
  [[...arc(3, 2.4, 2.6, 2.4, 200, 450), ...arc(3, 7.4, 3, 2.6, 270, 520)]],
  [line(3, 0, 0, 6.5, 6.5, 6.5), line(4.6, 2, 4.2, 10)],
  [[...line(5.6, 0, 1, 0, 0.6, 4.4), ...arc(2.8, 7, 3, 3, 235, 510)]],
  [[...line(4, 0, 1.4, 2.6), ...arc(3, 7.3, 2.8, 2.7, 200, -160)]],
  [line(0, 0, 6, 0, 2, 10)],
  [arc(3, 2.4, 2.4, 2.4, 0, 360), arc(3, 7.4, 2.8, 2.6, 0, 360)],
  [[...arc(3, 2.7, 2.7, 2.7, 360, 0), ...line(5.7, 7, 4.6, 9.6, 1.4, 10)]],
];

const { run } = modelOf({
  source: { ...sourceNamed("digits"), digits: range(10) },
  options: { keep: "averaged" },
  position: { step: 2000, picks: [] },
});
const scanning = scanningOf(run.problem.training, 8);

function pictureOf(strokes, { scale = 1, slant = 0, width = 1, shift = 0 }) {
  const placed = ([x, y]) => [shift + scale * (width * x - slant * y), shift + scale * y];
  return scanned(
    strokes.map((stroke) => stroke.map(placed)),
    scanning,
  );
}

test("a drawing gives the same picture whatever its size and place on the pad", () => {
  for (const strokes of digits)
    expect(pictureOf(strokes, { scale: 0.25, shift: 6 })).toEqual(pictureOf(strokes, {}));
});

test("small digits are read rightly 8 times in 10, in slanted, slim and wide hands", () => {
  const hands = [-0.08, 0, 0.1, 0.2].flatMap((slant) =>
    [0.8, 1, 1.25].map((width) => ({ slant, width, scale: 0.3 })),
  );
  const readings = digits.map((strokes) =>
    hands.map((hand) => run.now.kept.probe(pictureOf(strokes, hand)).prediction),
  );
  const right = readings.flatMap((read, digit) => read.filter((each) => each === digit));
  expect(right.length / readings.flat().length).toBeGreaterThanOrEqual(0.8);
});
