import Papa from "papaparse";
import { expect, test } from "vitest";
import { finish } from "../../../web/base/slices.js";
import { courseNames } from "../../../web/courses/courses.js";
import { rowsOf } from "../../../web/engine/data.js";
import { exercisesExport } from "../../../web/io/export/exercises.js";
import { snapshotFrom } from "../../../web/io/settings/parse.js";
import { SettingsReader } from "../../../web/io/settings/reader.js";
import { settingsOf } from "../../../web/io/settings/write.js";
import { parseState, stateText } from "../../../web/io/state-format.js";
import { scoreOf } from "../../../web/model/practice-result.js";
import { fixture, lab, modelOf } from "../support/examples.js";

function opened(query, presentation) {
  const settings =
    typeof query === "string" ? Object.fromEntries(new URLSearchParams(query)) : query;
  const reader = new SettingsReader(settings, (error) => expect.unreachable(error.message));
  const model = modelOf(snapshotFrom(lab, reader, ["table"]), presentation);
  model.practice.settle();
  return model;
}

const practising = (query, lock = []) => opened(query, { mode: "practice", lock });
const plainExercise = (seed) => lab.generate({ shape: "exercise", seed });

/** The right answer for a point, from a trainer that is given the same picks. */
function rightAnswer({ run, setup }, point) {
  const trainer = lab.trainer(run.problem.training, setup.options);
  const batch = setup.options.order === "batch";
  for (const pick of run.inspector.picks()) trainer.step(batch ? undefined : pick);
  trainer.step(batch ? undefined : point);
  const { w, b, alpha } = trainer.state();
  trainer.dispose();
  return { point, after: { vector: setup.options.form === "dual" ? alpha : w, b } };
}

/** Tries the mistakes from the last to the first, and returns the slips on the way to the end. */
function solve(model) {
  const { practice } = model;
  const slips = new Set();
  if (practice.question === "gram") {
    practice.answerGram(lab.gram(model.run.points, { kernel: model.setup.options.kernel }).flat());
  }
  for (let step = 0; practice.question === "update" && step < 200; step++) {
    [...model.run.now.mistakes].reverse().some((point) => {
      const { slip } = practice.answerUpdate(rightAnswer(model, point));
      if (slip) slips.add(slip);
      return !slip;
    });
  }
  return [...slips];
}

test("with the order locked, every exercise ends at its key", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const model = practising(`data=exercise&dataSeed=${seed}`, ["order"]);
    expect(["out-of-turn"]).toEqual(expect.arrayContaining(solve(model)));
    const { w, b, updates } = lab.train(plainExercise(seed));
    expect(model.run.now).toMatchObject({ w, b, updates, status: "converged" });
    model.dispose();
  }
});

test("with the order free, any mistake is taken", () => {
  const model = practising("data=exercise&dataSeed=3");
  expect(solve(model)).toEqual([]);
  expect(model.work.picks).not.toEqual([]);
  expect(model.practice.result).toEqual({ dataSeed: 3, solved: true, wrongAnswers: 0, hints: 0 });
});

const variants = [
  ...courseNames.flatMap((course) => [`course=${course}`, `course=${course}&form=dual`]),
  ...["bias=false", "bias=fixed&b0=-2", "margin=1", "order=batch", "order=batch&form=dual"],
  ...["order=first", "order=random", "order=reshuffled", "lift=0,1", "standardize=true"],
  ...["kernel=polynomial", "w0=1,-0.8&eta=0.5", "keep=voted", "arithmetic=float64&eta=0.1"],
];

test.each(variants)(
  "under %s an exercise is fit for paper, and Practice follows its run",
  (query) => {
    for (const student of ["7", "Ada", "张三"]) {
      const model = practising(`student=${student}&${query}`, ["order"]);
      const { w, b, updates, status } = lab.train(model.run.problem.training, model.setup.options);
      expect([status, updates >= 4, updates <= 10]).toEqual(["converged", true, true]);
      solve(model);
      expect(model.run.now).toMatchObject({ w, b, updates });
      expect(model.practice.result.solved).toBe(true);
    }
  },
);

// Printed sheets rely on these. The fixture must never change.
test.each(JSON.parse(fixture("exercises.json")))(
  "seed $seed under $options keeps its points",
  ({ seed, options, x, y }) => {
    const points = lab.exercise(seed, options);
    expect([[...points.x], [...points.y]]).toEqual([x, y]);
  },
);

test("a link with a seed and no course keeps the seed's plain points, whatever its options", () => {
  for (let seed = 1; seed <= 20; seed++) {
    for (const options of ["", "bias=false", "tie=negative&order=first", "standardize=true"]) {
      const model = opened(`data=exercise&dataSeed=${seed}&${options}`);
      model.choices.setOptions({ form: "dual" });
      expect(model.run.problem.training).toEqual(plainExercise(seed));
    }
  }
});

test("an exercise follows the reader's options, and its link and saved state give it again", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const model = opened(`data=exercise&dataSeed=${seed}`);
    model.choices.setOptions({ bias: false });
    const points = rowsOf(lab.exercise(seed, { bias: false }));
    const { snapshot } = model.work;
    for (const again of [
      model,
      opened(settingsOf(snapshot)),
      modelOf(parseState(stateText(snapshot))),
    ]) {
      expect(rowsOf(again.run.problem.training)).toEqual(points);
    }
    model.work.undo();
    expect(model.run.problem.training).toEqual(plainExercise(seed));
  }
});

test.each([
  "data=exercise&standardize=true",
  "student=1&standardize=true",
  "student=1&course=hagan&bias=false",
])("the exported key for %s agrees with its points, and its settings open them", async (query) => {
  const numbers = (cell) => cell.match(/-?[\d.]+(?:e-?\d+)?/g).map(Number);
  const { setup } = opened(query);
  const { data: rows } = Papa.parse(
    finish(exercisesExport(lab, setup, 1, 8))
      .join("")
      .trim(),
    { header: true },
  );
  expect(rows).toHaveLength(8);
  for (const row of rows) {
    const listed = {
      x: Float64Array.from(numbers(row.points)),
      dimensions: 2,
      y: numbers(row.labels),
    };
    const key = { w: numbers(row.w), b: Number(row.b), updates: Number(row.updates) };
    expect(lab.train(listed, { ...setup.options, standardize: false })).toMatchObject(key);
    const model = opened(`${row.settings}&step=end`);
    await model.transport.settled();
    expect(model.run.now).toMatchObject(key);
  }
});

test("nothing but an answer moves the run on", () => {
  const model = practising("step=end");
  expect(model.run.now.updates).toBe(0);
  model.practice.answerUpdate(rightAnswer(model, 1));
  for (const move of [() => model.transport.seek(Infinity), () => model.work.pick(2)]) {
    move();
    model.practice.settle();
    expect(model.run.now).toMatchObject({ updates: 1, w: [4, 3] });
  }
});

test("each problem keeps its own progress", () => {
  const model = practising("");
  for (const point of [1, 2]) model.practice.answerUpdate(rightAnswer(model, point));
  const visit = (options) => {
    model.choices.setOptions(options);
    model.practice.settle();
    return model.run.now.w;
  };
  expect(visit({ eta: 0.5 })).toEqual([0, 0]);
  expect(visit({ eta: 1 })).toEqual([3, 2]);
  model.practice.back();
  expect(model.run.now.w).toEqual([4, 3]);
});

test("wrong answers and hints cost marks, and starting again does not forgive them", () => {
  const model = practising("", ["order"]);
  const { practice } = model;
  expect(practice.refusePoint(1).slip).toBe("out-of-turn");
  expect(practice.refusePoint(0)).toBeUndefined();
  expect(practice.answerUpdate({ point: 0, after: { vector: [-3, -3], b: 1 } }).slip).toBe("sign");
  for (let press = 0; press < 5; press++) practice.hint();
  expect(practice.next).toEqual({ points: [0], step: { vector: [3, 3], b: 1 } });
  expect(scoreOf(practice.result)).toBe(0);
  practice.reset();
  while (!practice.result.solved)
    practice.answerUpdate(rightAnswer(model, practice.next.points[0]));
  expect(scoreOf(practice.result)).toBe(70);
  practice.reset();
  expect(practice.result).toMatchObject({ solved: false, wrongAnswers: 2, hints: 2 });
});

test("a wrong answer counts once however often it is handed in, until another is given", () => {
  const model = practising("", ["order"]);
  const { practice } = model;
  const wrong = (b) => practice.answerUpdate({ point: 0, after: { vector: [3, 3], b } }).slip;
  expect([wrong(-1), wrong(-1), practice.result.wrongAnswers]).toEqual(["sign", "sign", 1]);
  wrong(5);
  for (let press = 0; press < 2; press++) practice.refusePoint(1);
  expect([practice.result.wrongAnswers, practice.answers]).toEqual([3, 3]);
  practice.answerUpdate(rightAnswer(model, 0));
  practice.refusePoint(1);
  expect(practice.result.wrongAnswers).toBe(4);

  const dual = practising("form=dual").practice;
  for (let press = 0; press < 2; press++) dual.answerGram(Array(9).fill(0));
  expect(dual.result.wrongAnswers).toBe(1);
});

test.each(["", "start=2", "form=dual", "course=mitx"])(
  "under %j, the first mistake from the point that is said to come next is the one accepted",
  (query) => {
    for (let student = 1; student <= 20; student++) {
      const model = practising(`student=${student}&${query}`, ["order"]);
      const { practice, run } = model;
      if (practice.question === "gram") practice.answerGram(lab.gram(run.points).flat());
      while (practice.question === "update") {
        const mistakes = [...model.run.now.mistakes];
        const point = mistakes.find((mistake) => mistake >= practice.nextVisit) ?? mistakes[0];
        expect(practice.answerUpdate(rightAnswer(model, point)).slip).toBeUndefined();
      }
    }
  },
);
