import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { palettes } from "../../web/draw/palette.js";
import { textWidth } from "../../web/draw/pen.js";
import { boxAround, overlap } from "../../web/draw/room.js";
import { Sheet } from "../../web/draw/sheet.js";
import { multiplications } from "../../web/lessons/figures/cost.js";
import { partingOf } from "../../web/lessons/figures/iris.js";
import { withPointAt } from "../../web/lessons/figures/kit/examples.js";
import { outputsFor } from "../../web/lessons/figures/layers.js";
import { program } from "../../web/lessons/figures/update.js";
import { lessons } from "../../web/lessons/lessons.js";
import { merged, noProgress } from "../../web/lessons/progress.js";
import { beatCount, Reading, resumption } from "../../web/lessons/reading.js";
import { irisPoints } from "../../web/model/iris.js";
import { openingSnapshot } from "../../web/model/snapshot.js";
import { unitFor } from "../../web/views/lessons/easel.js";
import { Tweens } from "../../web/views/lessons/tweens.js";
import { spaceOf } from "../../web/views/scene/spaces.js";
import { python } from "../support/python.js";
import { lab, modelOf } from "./support/examples.js";

const numbers = lessons.map((_, at) => at + 1);
const tuple = (values) => `(${values.join(", ")})`;

/** A reader at a beat, with the model that its figure runs on. */
async function readerAt(lesson, beat, presentation = {}) {
  const model = modelOf({}, presentation);
  const record = { value: noProgress, set: (value) => Object.assign(record, { value }) };
  const reading = new Reading(model, record, { turned() {}, changed() {} });
  reading.show({ lesson, beat });
  await model.transport.settled();
  expect(model.notices.all).toEqual([]);
  const set = async (change) => {
    reading.subject("en").set(change);
    await model.transport.settled();
  };
  const readout = () => reading.figure.readout(reading.subject("en")).join(" ");
  return { model, reading, set, readout };
}

const taskOf = (lesson) => readerAt(lesson, lessons[lesson - 1].beats.length + 1);
const endOf = async (lesson, beat) => (await readerAt(lesson, beat)).model.run.inspector.run();

/** Checks that a beat says this, with its minus signs. */
function expectSaid(lesson, beat, ...phrases) {
  const { caption, text } = lessons[lesson - 1].beats[beat - 1].en;
  for (const phrase of phrases) expect(`${caption} ${text}`).toContain(phrase.replaceAll("-", "−"));
}

/** Draws a figure on a pen that only notes where its words go. */
function drawn(reading, lang, [width, height, projected]) {
  const words = [];
  const pen = {
    palette: palettes.light,
    path: (data) => expect(data).not.toMatch(/NaN|Infinity|undefined/),
    clipped: (_, draw) => draw(),
    text(text, x, y, { size, anchor = "middle", upright }) {
      const wide = textWidth(text, size);
      const centre = x + { start: wide / 2, middle: 0, end: -wide / 2 }[anchor];
      const sides = upright ? [0.8 * size, 0.9 * wide] : [0.9 * wide, 0.8 * size];
      if (text) words.push({ text, size, box: boxAround([centre, y], ...sides) });
    },
  };
  const manner = { unit: unitFor(width, height, projected), eased: (_, target) => target };
  const sheet = new Sheet(pen, { left: 0, top: 0, width, height }, manner);
  reading.figure.draw(sheet, reading.subject(lang));
  sheet.finish();
  return { words, sheet };
}

function flawsOf({ words, sheet }) {
  return words.flatMap(({ text, size, box }, at) => [
    ...(overlap(box, sheet.box) < 0.99 * box.width * box.height ? [`${text} is cut`] : []),
    ...(size < 9.5 || /NaN|undefined/.test(text) ? [`${text} cannot be read`] : []),
    ...words
      .slice(0, at)
      .filter((other) => overlap(box, other.box) > 0)
      .map((other) => `${text} is over ${other.text}`),
  ]);
}

describe.each(numbers)("lesson %i", (lesson) => {
  const { beats, task, terms } = lessons[lesson - 1];

  test("has the same formulas, links and numbers in both languages", () => {
    for (const part of [...beats, task, ...terms]) {
      const [english, chinese] = [part.en, part.zh].map((words) => Object.values(words).join(" "));
      for (const pattern of [/\$.*?\$/g, /\[\w+\|/g, /\d[\d.,]*\d|\d/g])
        expect(new Set(chinese.match(pattern)), english).toEqual(new Set(english.match(pattern)));
    }
  });

  test("is presented by a clicker alone, with no word cut or overprinted on any screen", async () => {
    const { model, reading } = await readerAt(lesson, 1, { mode: "present" });
    const flaws = new Set();
    while (!reading.atTerms) {
      const { panes, describe } = reading.figure;
      const screens = [
        [340, panes ? 330 : 210, false],
        [342, panes ? 497 : 317, false],
        [620, 420, false],
        [810, 620, false],
        [980, 450, true],
        [1830, 760, true],
      ];
      for (const lang of ["en", "zh"]) {
        expect(describe(reading.subject(lang)).length).toBeGreaterThan(10);
        for (const screen of screens) {
          for (const flaw of flawsOf(drawn(reading, lang, screen)))
            flaws.add(`beat ${reading.place.beat} at ${screen[0]}: ${flaw}`);
        }
      }
      reading.forward();
      await model.transport.settled();
    }
    expect([...flaws]).toEqual([]);
    expect(reading.progress).toMatchObject({ done: [lesson], solved: [] });
  });

  test("has handles that the arrow keys move, however far, without breaking the figure", async () => {
    for (let beat = 1; beat <= beats.length + 1; beat++) {
      const { model, reading } = await readerAt(lesson, beat);
      const handles = () => drawn(reading, "en", [810, 620]).sheet.handles;
      for (const [at, { nudge, name }] of handles().slice(0, 2).entries()) {
        if (!nudge) continue;
        const seen = new Set();
        for (const by of [
          [1, 0],
          [0, -1],
          [-1, 0],
        ]) {
          for (let press = 0; press < 12; press++) {
            handles()[at].nudge(by);
            await model.transport.settled();
            const readout = reading.figure.readout(reading.subject("en")).join();
            expect(readout).not.toMatch(/NaN|undefined/);
            seen.add(JSON.stringify(reading.subject("en").state));
          }
        }
        expect(seen.size, name).toBeGreaterThan(1);
        expect(model.notices.all).toEqual([]);
      }
    }
  });
});

describe("what the lessons say is what the engine finds", () => {
  test("moving one point ends separability in lesson 1, and begins it for XOR", async () => {
    for (const [lesson, beat, before] of [
      [1, 3, true],
      [9, 2, false],
    ]) {
      const { model, reading } = await readerAt(lesson, beat);
      const separable = () => lab.analyze(model.run.points).separable;
      expect(separable()).toBe(before);
      reading.forward();
      expect(separable()).toBe(!before);
    }
  });

  test("scaling the weights changes the score and not the distance", async () => {
    const { set, readout } = await readerAt(2, 4);
    expect(readout()).toContain("11.5/5 = 2.3");
    await set({ scale: 2 });
    expect(readout()).toContain("23/10 = 2.3");
  });

  test("with ‖w‖ = 1 the loss is the sum of the mistakes' distances", async () => {
    const { run } = (await readerAt(3, 2)).model;
    const distances = Array.from(run.now.mistakes, (at) => run.now.probe(run.x(at)).distance);
    expect(distances).toHaveLength(3);
    expect(distances.reduce((sum, each) => sum + each)).toBeCloseTo(run.inspector.state().loss, 10);
  });

  test("the batch step is the sum of the single steps", async () => {
    const { readout } = await readerAt(3, 5);
    expect(readout()).toContain("y_1 x_1 = (−0.5, −1.5)");
    expect(readout()).toContain("Σ y_i x_i = (2.5, −1)");
  });

  test("every update of lesson 4's points turns the line", async () => {
    const { trace } = (await readerAt(4, 1)).model.run;
    const slopes = [1, 2, 3, 4]
      .map((updates) => trace.at(updates).w)
      .map((w) => Math.atan2(w[1], w[0]));
    for (const at of [1, 2, 3]) expect(Math.abs(slopes[at] - slopes[at - 1])).toBeGreaterThan(0.5);
  });

  test("the ten lines of Python print the weights at which the figure ends", async () => {
    const { w, b } = await endOf(4, 3);
    const { stdout } = spawnSync(await python(), ["-c", program.join("\n")], { encoding: "utf8" });
    expect(program).toHaveLength(10);
    expect(stdout.match(/-?\d+/g).map(Number)).toEqual([...w, b]);
  });

  test("the widest line of the book's points is its example 7.1", async () => {
    const { model, readout } = await readerAt(13, 4);
    const { w, b, support } = lab.maxMargin(model.run.points);
    expectSaid(13, 4, `$w = ${tuple(w)}$ and $b = ${b}$`, ...support.map((at) => `$x_${at + 1}$`));
    expect(readout()).toContain("≈ 1.41");
  });

  test("only a point that enters the band moves the widest line", async () => {
    const { model, reading } = await readerAt(13, 3);
    const lines = [0, 1, 2].map(() => {
      const { w } = lab.maxMargin(model.run.points);
      reading.forward();
      return w;
    });
    expect(lines[1]).toEqual(lines[0]);
    expect(lines[2]).not.toEqual(lines[0]);
  });

  test("the hinge's points leave the band, and the logistic loss never stops falling", async () => {
    const lossesOf = async (beat) => {
      const { trace } = (await readerAt(14, beat)).model.run;
      return [1, 0].map((back) => trace.at(trace.length - back).sample());
    };
    expect((await lossesOf(2))[1].loss).toBe(0);
    const [before, last] = await lossesOf(3);
    expect(before.errors).toBe(0);
    expect(last.loss).toBeLessThan(before.loss);
  });

  test("a far point on the right side costs only Adaline a mistake", async () => {
    const { reading, readout } = await readerAt(14, 4);
    expect(readout()).toBe("Hinge: 0 wrong Logistic: 0 wrong Adaline: 0 wrong");
    reading.forward();
    expect(readout()).toMatch(/^Hinge: 0 wrong Logistic: 0 wrong Adaline: [1-9]/);
  });

  test("the tasks of the last two lessons start unsolved, and can be solved", async () => {
    for (const [lesson, change] of [
      [13, { degrees: 27, offset: 0.55 }],
      [14, { eta: 0.04 }],
    ]) {
      const { reading, set } = await taskOf(lesson);
      expect(reading.attempt("")).toBe(false);
      await set(change);
      expect(reading.attempt("")).toBe(true);
    }
  });

  test("the book's example", async () => {
    const { w, b, updates } = await endOf(4, 4);
    expectSaid(4, 4, `takes ${updates} updates`, `$w = ${tuple(w)}$ and $b = ${b}$`);
  });

  test("the book's two solutions disagree in the wedge, and η only scales the weights", async () => {
    expect((await readerAt(5, 1)).readout()).toMatch(/− 3 = 0\$ says \+1 .* − 5 = 0\$ says −1/);
    const { model, set } = await readerAt(5, 3);
    const { w, b } = model.run.now;
    await set({ eta: 1 });
    expect(model.run.now).toMatchObject({ w: w.map((weight) => 2 * weight), b: 2 * b });
  });

  test("Novikoff's bound, and the angle that closes under it", async () => {
    const { run } = (await readerAt(6, 5)).model;
    const { bound, best } = lab.analyze(run.points, { bias: false });
    expectSaid(6, 5, `allows ${Math.floor(bound)} updates, and the run takes ${run.now.updates}`);
    const cosines = [1, 2, 3, 4]
      .map((updates) => run.trace.at(updates).sample({ best }))
      .map((at) => at.alignment / at.norm);
    expect(cosines).toEqual([...cosines].sort());
  });

  test("the best separator of two points is not their bisector", async () => {
    expect((await readerAt(6, 6)).readout()).toContain("θ ≈ 35°");
  });

  test("the stored matrix beats the primal form only with many features and many passes", () => {
    const wins = (features, passes) => {
      const [, stored, primal] = multiplications({ features, passes }).map(([a, b]) => a + b);
      return stored < primal;
    };
    expect([wins(10, 1000), wins(1000, 2), wins(1000, 20)]).toEqual([false, false, true]);
    expect(multiplications({ features: 2, passes: 1 })).toEqual([
      [0, 1200],
      [420, 400],
      [0, 40],
    ]);
  });

  test("the runs on Iris", async () => {
    const { updates, b, alpha } = await endOf(8, 1);
    expectSaid(8, 1, `of ${alpha.length} irises`, `needs ${updates} updates`, `creeps to ${b}`);
    const { update, scores, lengths } = partingOf(lab);
    expectSaid(8, 3, `take ${lengths[1]} updates`, `At update ${update}`);
    expect(scores.map(Math.sign)).toEqual([0, 1]);

    const { model, set } = await readerAt(8, 2);
    const standardized = lab.analyze(model.run.points);
    await set({ on: false });
    const raw = lab.analyze(model.run.points);
    expect(standardized.radius).toBeLessThan(raw.radius);
    expect(standardized.margin).toBeGreaterThan(raw.margin);
  });

  test("XOR's witness and cycle, and a pocket that beats the last weights", async () => {
    expect((await readerAt(9, 2)).readout()).toContain("(0.5, 0.5)");
    expectSaid(9, 3, `After ${(await endOf(9, 3)).cycle.length} updates`);
    const { kept, errors } = await endOf(9, 4);
    expect(kept.errors).toBeLessThan(errors);
  });

  test("a product, a kernel and two layers each get past the line", async () => {
    const [lifted, ringed] = [await endOf(10, 2), await endOf(10, 3)];
    expect([lifted.status, ringed.status]).toEqual(["converged", "converged"]);
    expectSaid(10, 2, `After ${lifted.updates} updates`);
    const corners = [0, 1, 2, 3].map((corner) => outputsFor(lab, [corner >> 1, corner & 1])[2]);
    expect(corners).toEqual([-1, 1, 1, -1]);
  });

  test("a perfect fit errs on new points, and kept weights err less than the last", async () => {
    const testError = async (beat) => {
      const { run } = (await readerAt(11, beat)).model;
      return run.now.testError(run.problem.test);
    };
    expect(await endOf(11, 1)).toMatchObject({ errors: 0, alpha: { length: 10 } });
    expect(await testError(1)).toBeGreaterThan(0.1);
    for (const beat of [4, 5]) expect(await testError(beat)).toBeLessThan(await testError(3));
  });

  test("the weights for 8 against 3 are positive on the left, and ten classes read most unseen scans", async () => {
    const { w, status } = await endOf(12, 3);
    const left = w.filter((_, pixel) => pixel % 8 < 3).reduce((sum, weight) => sum + weight);
    expect([status, Math.sign(left)]).toEqual(["converged", 1]);
    const { run } = (await readerAt(12, 5)).model;
    expect(run.problem.test.y.length / 1797).toBeCloseTo(0.25);
    expect(run.now.testError(run.problem.test)).toBeLessThan(0.1);
  });
});

describe("a figure that has been dragged still tells the truth", () => {
  test("rounded factors are not said to equal the dot product", async () => {
    const { set, readout } = await readerAt(2, 2);
    expect(readout()).toContain("= 5×2.5 = 12.5");
    await set({ w: [-2.5, -1.5], x: [4.5, 4.5] });
    expect(readout()).toContain("≈ 2.92×(−6.17) ≈ −18");
  });

  test("the normal vector turns towards a pointer that is far away", async () => {
    const { reading } = await readerAt(2, 3);
    const [{ at, drag }] = drawn(reading, "en", [810, 620]).sheet.handles;
    drag([at[0] + 5000, at[1]]);
    expect(reading.subject("en").state.w).toEqual([3, 0]);
  });

  test("turning w right round swaps every point between right and wrong", async () => {
    const { model, set } = await readerAt(3, 1);
    const wrong = [];
    for (const degrees of [0, 180]) {
      await set({ degrees });
      wrong.push(...model.run.now.mistakes);
    }
    expect(wrong.sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(model.run.points.x).not.toContain(0);
  });

  test("R is the engine's, and is still given when no line separates the points", async () => {
    const { model, set, readout } = await readerAt(6, 2);
    const { points } = model.run;
    expect(readout()).toBe(`$R ≈ ${lab.analyze(points, { bias: false }).radius.toFixed(1)}$`);
    await set({ points: withPointAt(points, 0, [3, 4]) });
    expect(readout()).toBe("$R = 5$");
  });

  test("the words say what a task needs from the picture", async () => {
    const { model, reading } = await taskOf(4);
    await model.transport.step();
    expect(reading.figure.describe(reading.subject("en"))).toMatch(/Misclassified: x₃\.$/);
    expect((await taskOf(12)).readout()).toContain("Written as 3, and read as 3");
    const [probe] = drawn((await readerAt(1, 2)).reading, "en", [810, 620]).sheet.handles;
    expect(probe.name).toBe("The point x (1.5, 3.5)");
  });
});

describe("tasks", () => {
  test.each([
    [2, "2.4", "12"],
    [4, "4", "7"],
    [7, "(2, 0, 5)", "5 0 2"],
  ])("lesson %i takes %s and refuses %s", async (lesson, right, wrong) => {
    const { reading } = await taskOf(lesson);
    expect([reading.attempt(wrong), reading.progress.solved]).toEqual([false, []]);
    expect([reading.attempt(right), reading.progress.solved]).toEqual([true, [lesson]]);
  });

  test("lesson 3 takes only the directions along the misclassified point", async () => {
    const { reading, set } = await taskOf(3);
    const accepted = [];
    for (let degrees = 0; degrees < 360; degrees += 5) {
      await set({ degrees });
      if (reading.attempt("")) accepted.push(degrees);
    }
    expect(accepted).toEqual([10, 15, 20, 25]);
  });

  test("lesson 12 has a few misread scans to find", async () => {
    const { reading, set } = await taskOf(12);
    const misread = [];
    for (let scan = 0; scan < 40; scan++) {
      await set({ scan });
      if (reading.attempt("")) misread.push(scan + 1);
    }
    expect(misread).toEqual([10, 30, 33, 36]);
  });
});

describe("progress", () => {
  test("a reader goes on from the last beat opened, or from the lesson after a finished one", async () => {
    const { reading } = await readerAt(3, 1);
    expect(resumption(reading.progress)).toBeUndefined();
    reading.next();
    expect(resumption(reading.progress)).toEqual({ lesson: 3, beat: 2 });
    reading.open(3, beatCount(reading.lesson));
    expect(resumption(reading.progress)).toEqual({ lesson: 4, beat: 1 });
  });

  test("a link to a lesson does not lose the place to go on from", async () => {
    const { reading } = await readerAt(1, 1);
    reading.open(5, 2);
    reading.show({ lesson: 2, beat: 1 });
    expect(resumption(reading.progress)).toEqual({ lesson: 5, beat: 2 });
  });

  test("merging loses no lesson", () => {
    const last = { lesson: 2, beat: 1 };
    expect(merged({ done: [10, 2], solved: [2], last }, { done: [1, 2] })).toEqual({
      done: [1, 2, 10],
      solved: [2],
      last,
    });
  });
});

test("a reader opens a beat where its idea shows, and a room at the start", async () => {
  const [reader, room] = [await readerAt(8, 1), await readerAt(8, 1, { mode: "present" })];
  expect([reader, room].map(({ model }) => model.run.now.updates)).toEqual([600, 0]);
  const stops = [];
  for (const press of ["forward", "forward", "forward", "forward", "backward"]) {
    room.reading[press]();
    await room.model.transport.settled();
    stops.push(room.model.run.now.updates);
  }
  expect(stops).toEqual([1, 2, 3, 100, 3]);
});

test("a room sees the training error before the test error", async () => {
  const [reader, room] = [await readerAt(11, 1), await readerAt(11, 1, { mode: "present" })];
  expect(room.readout()).not.toContain("Test error");
  room.reading.forward();
  expect(room.readout()).toBe(reader.readout());
});

test.each([3, 4, 10])("in lesson %i, a press back undoes each press forward", async (lesson) => {
  const { model, reading } = await readerAt(lesson, 1, { mode: "present" });
  const shown = () => [reading.place, reading.subject("en").state, model.run.now.updates];
  const seen = [];
  while (!reading.atTerms) {
    seen.push(shown());
    reading.forward();
    await model.transport.settled();
  }
  for (const before of seen.reverse()) {
    reading.backward();
    await model.transport.settled();
    expect(shown()).toEqual(before);
  }
});

test("in Present, the 3-D box opens at an angle that says nothing of the last plane", async () => {
  const turns = async (mode) => {
    const model = modelOf({}, { mode });
    const found = new Set();
    for (const features of [
      [0, 1, 2],
      [1, 2, 3],
    ]) {
      const points = irisPoints(["setosa", "versicolor"], features);
      model.work.open({ ...openingSnapshot, source: { kind: "own", points } });
      await model.transport.settled();
      found.add(String(spaceOf(model).cube.turn));
    }
    return found.size;
  };
  expect([await turns("lab"), await turns("present")]).toEqual([2, 1]);
});

test("pausing before each update names the point first, and updates on the next press", async () => {
  const model = modelOf({}, { mode: "present" });
  const { transport } = model;
  transport.set({ asks: true });
  const seen = [];
  for (let press = 0; press < 4; press++) {
    await transport.step();
    seen.push([model.run.now.updates, transport.announced, transport.asking]);
  }
  expect(seen).toEqual([
    [0, 0, false],
    [1, undefined, true],
    [1, 2, false],
    [2, undefined, true],
  ]);
  transport.play();
  model.frames(300);
  expect([model.run.now.updates, transport.playing]).toEqual([2, false]);
});

test("a number glides to its target, unless motion is reduced", () => {
  const tweens = new Tweens();
  expect(tweens.at(0, "height", 1, { from: 0, still: false })).toBe(0);
  expect(tweens.at(300, "height", 1, { still: false })).toBeLessThan(1);
  expect(tweens.movingAt(300)).toBe(true);
  expect(tweens.at(301, "height", 1, { still: true })).toBe(1);
  expect(tweens.movingAt(301)).toBe(false);
});
