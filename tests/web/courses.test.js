import { expect, test } from "vitest";
import { courseNames, courses } from "../../web/courses/courses.js";
import { snapshotFrom } from "../../web/io/settings/parse.js";
import { SettingsReader } from "../../web/io/settings/reader.js";
import { settingsOf } from "../../web/io/settings/write.js";
import { suppositionIn } from "../../web/model/supposition.js";
import { tableOf } from "../../web/notation/tables/tables.js";
import { batchTests, testFormula, updateFormulas } from "../../web/notation/worked.js";
import { classScoreFormulas, classUpdateFormulas } from "../../web/notation/worked-classes.js";
import { lab, modelOf, openExample } from "./support/examples.js";

function parsed(query) {
  const problems = [];
  const settings = Object.fromEntries(new URLSearchParams(query));
  const reader = new SettingsReader(settings, ({ code }) => problems.push(code));
  return { snapshot: snapshotFrom(lab, reader, ["table"]), problems };
}

async function opened(query) {
  const model = modelOf(parsed(query).snapshot);
  await model.transport.settled();
  return model;
}

async function exampleOf(course, at = 0) {
  const model = modelOf();
  model.choices.chooseCourse(course);
  openExample(model, at);
  await model.transport.seek(Infinity);
  expect(model.notices.all).toEqual([]);
  return model;
}

/** The table as it is on screen, a line of text for each row. */
function shown({ run, transport }) {
  const table = tableOf(run, run.writing.rows, "en");
  const count = run.lineCount(transport.everyCheck);
  const lines = [
    table.head.map(({ text }) => text),
    ...table.lines(0, count).map(({ cells }) => cells()),
  ];
  return { lines: lines.map((cells) => cells.join(" | ")), summary: table.summary?.(count) };
}

function worked({ run }) {
  return [testFormula(run, run.moment), ...updateFormulas(run, run.moment)];
}

test("Li Hang's example ends as table 2.1 does", async () => {
  expect(shown(await exampleOf("li-hang")).lines.at(-1)).toBe(
    "7 | x₃ | (1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3",
  );
});

test("MITx's example is in θ, with no offset", async () => {
  const model = await exampleOf("mitx");
  expect(shown(model).lines.slice(2)).toEqual([
    "1 | x⁽¹⁾ | [−1, −1] | −x₁ − x₂",
    "2 | x⁽³⁾ | [−2, 0.5] | −2x₁ + 0.5x₂",
  ]);
  expect(worked(model)[1]).toBe("θ ← [−1, −1] + 1×[−1, 1.5] = [−2, 0.5]");
});

test("CS188's example is its table of one pass", async () => {
  expect(shown(await exampleOf("cs188")).lines).toEqual([
    "pass | i | f | y* | w·f | y | Δw | w",
    " |  |  |  |  |  |  | [−1, 0, 0]",
    "1 | 1 | [1, 1, 1] | −1 | −1 | −1 |  | [−1, 0, 0]",
    "1 | 2 | [1, 3, 2] | +1 | −1 | −1 | [1, 3, 2] | [0, 3, 2]",
    "1 | 3 | [1, 2, 4] | +1 | 14 | +1 |  | [0, 3, 2]",
    "1 | 4 | [1, 3, 4] | +1 | 17 | +1 |  | [0, 3, 2]",
    "1 | 5 | [1, 2, 3] | −1 | 12 | +1 | [−1, −2, −3] | [−1, 1, −1]",
  ]);
});

test("Mitchell's example adds 0.16 to the weight", async () => {
  expect(worked(await exampleOf("mitchell"))).toEqual([
    "w·x⁽¹⁾ = 0×1 + 0×0.8 = 0 ≤ 0",
    "w ← [0, 0] + 0.1×(1 − (−1))×[1, 0.8] = [0.2, 0.16]",
  ]);
});

test("Fausett's AND begins undecided, and is clean in its tenth pass", async () => {
  const { lines } = shown(await exampleOf("fausett"));
  expect([lines[0], ...lines.slice(2, 6), lines.at(-1)]).toEqual([
    "pass | i | x | t | yᵢₙ | y | Δw | Δb | w | b",
    "1 | 1 | (1, 1) | +1 | 0 | 0 | (1, 1) | 1 | (1, 1) | 1",
    "1 | 2 | (1, 0) | −1 | 2 | +1 | (−1, 0) | −1 | (0, 1) | 0",
    "1 | 3 | (0, 1) | −1 | 1 | +1 | (0, −1) | −1 | (0, 0) | −1",
    "1 | 4 | (0, 0) | −1 | −1 | −1 |  |  | (0, 0) | −1",
    "10 | 4 | (0, 0) | −1 | −4 | −1 |  |  | (2, 3) | −4",
  ]);
});

test("Hagan's test problem has targets of 0 and 1", async () => {
  const model = await exampleOf("hagan");
  expect(shown(model).lines.slice(2, 5)).toEqual([
    "1 | 1 | [1, 2] | 1 | −0.6 | 0 | [1, 2] | [2, 1.2]",
    "1 | 2 | [−1, 2] | 0 | 0.4 | 1 | [1, −2] | [3, −0.8]",
    "1 | 3 | [0, −1] | 0 | 0.8 | 1 | [0, 1] | [3, 0.2]",
  ]);
  expect(worked(model)[1]).toBe("w ← [3, −0.8] + (0 − 1)×[0, −1] = [3, 0.2]");
});

test("Raschka's irises take ten updates from either start, in different passes", async () => {
  const [fromZero, seeded] = [
    shown(await exampleOf("raschka")),
    shown(await exampleOf("raschka", 1)),
  ];
  expect(fromZero.lines.at(-1)).toMatch(/\| \[−0\.4, −0\.68, 1\.82\]$/);
  expect(fromZero.summary).toBe("Updates in each pass: 2, 2, 3, 2, 1, 0.");
  expect(seeded.summary).toBe("Updates in each pass: 1, 3, 3, 2, 1, 0.");
});

test("a fixed threshold is set against w·x, exactly", async () => {
  const model = await opened(
    "data=and&labels=binary&offset=threshold&w0=0.3,-0.2&b0=-0.4&bias=fixed&eta=0.2&rows=visits&step=1",
  );
  expect(worked(model)).toEqual([
    "w·x₄ = 0.3×1 + (−0.2)×1 = 0.1 < θ = 0.4",
    "w ← (0.3, −0.2) + 0.2×(1 − 0)×(1, 1) = (0.5, 0)",
  ]);
  expect(shown(model).lines.at(-1)).toBe(
    "1 | 4 | (1, 1) | 1 | 0.1 | 0 | (0.2, 0.2) | (0.5, 0) | 0.4",
  );
});

test("a learnt threshold moves against the step", async () => {
  const model = await opened("data=or&labels=binary&offset=threshold&eta=0.5&step=1");
  expect(worked(model)[2]).toBe("θ ← 0 − 0.5×(0 − 1) = 0.5");
});

test("a batch update is worked as one sum", async () => {
  const model = await opened("order=batch&rows=visits&step=1");
  const { run } = model;
  expect(batchTests(run, run.moment)).toBe("w·x₁ + b = 0, w·x₂ + b = 0, w·x₃ + b = 0");
  expect(updateFormulas(run, run.moment)).toEqual([
    "η Σᵢ yᵢ xᵢ = 1×(1×(3, 3) + 1×(4, 3) + (−1)×(1, 1)) = (6, 5)",
    "w ← (0, 0) + (6, 5) = (6, 5)",
    "b ← 0 + 1×(1 + 1 + (−1)) = 1",
  ]);
  expect(shown(model).lines.at(-1)).toMatch(/^1 \| x₁, x₂, x₃ \| \(6, 5\) \| 1/);
});

test("CS188's three classes each have a score, and two of them change", async () => {
  const { run } = await exampleOf("cs188", 1);
  expect(classScoreFormulas(run, run.moment).map((line) => line.split(" = ").at(-1))).toEqual([
    "11",
    "13",
    "8",
  ]);
  expect(classUpdateFormulas(run, run.moment)).toEqual([
    "w₂ ← [1, 4, −2] + [−2, 3, 1] = [−1, 7, −1]",
    "w₁ ← [0, 3, 4] − [−2, 3, 1] = [2, 0, 3]",
  ]);
  expect(shown({ run, transport: {} }).lines[2]).toBe(
    "1 | 1 | [−2, 3, 1] | 2 | [11, 13, 8] | 1 | [−2, 3, 1] | [−2, 2, 1] | [2, 0, 3] | [−1, 7, −1]",
  );
});

test.each(["", "order=first", "order=random", "order=reshuffled", "form=dual", "order=batch"])(
  "Back retraces each visit that Step made, with %s",
  async (query) => {
    const model = await opened(`rows=visits&${query}`);
    const { transport } = model;
    transport.set({ everyCheck: true });
    const look = () => [shown(model), model.run.moment?.point, model.run.moment?.mistake];
    const seen = [];
    while (transport.canStep) {
      seen.push(look());
      await transport.step();
    }
    expect(seen.length).toBeGreaterThan(model.run.now.updates);
    for (const earlier of seen.reverse()) {
      await transport.back();
      expect(look()).toEqual(earlier);
    }
    expect(transport.canGoBack).toBe(false);
  },
);

test("any window of the table of visits is that part of the whole", async () => {
  const { run } = await exampleOf("fausett");
  const table = tableOf(run, "visits", "en");
  const read = (from, count) =>
    table.lines(from, count).map(({ cells, opensPass }) => [cells(), opensPass]);
  const whole = read(0, 41);
  for (let from = 0; from < 39; from++)
    for (const count of [1, 3]) expect(read(from, count)).toEqual(whole.slice(from, from + count));
});

test.each([
  ["course=raschka", { tie: "positive", rule: "difference", eta: 0.1 }],
  ["course=raschka&tie=mistake&eta=2", { tie: "mistake", eta: 2 }],
  ["course=mitchell&labels=binary", { tie: "negative", eta: 0.1 }],
  ["course=fausett&labels=binary", { tie: "positive" }],
  ["course=hagan&margin=1", { margin: 1 }],
  ["labels=binary", { tie: "positive" }],
])("%s implies only what fits with the rest", (query, options) => {
  expect(parsed(query)).toMatchObject({ problems: [] });
  expect(parsed(query).snapshot.options).toEqual(options);
});

test.each(["tie=mistake", "rule=difference&tie=negative", "margin=1"])(
  "labels=binary is refused beside %s",
  (query) => {
    const { snapshot, problems } = parsed(`labels=binary&${query}`);
    expect([problems, snapshot.notation]).toEqual([["binary-needs-prediction"], {}]);
  },
);

test.each(courseNames)("a link keeps %s, however it was adjusted", (course) => {
  const changes = [
    () => {},
    (model) => model.choices.setOptions({ eta: 1, tie: "mistake", rule: "label", margin: 0 }),
    (model) => model.choices.write({ labels: "binary", offset: "threshold" }),
    (model) => model.choices.setOptions({ tie: "mistake" }),
  ];
  const model = modelOf();
  model.choices.chooseCourse(course);
  for (const change of changes) {
    change(model);
    const { snapshot, problems } = parsed(settingsOf(model.work.snapshot));
    const { run } = modelOf(snapshot);
    expect([problems, run.options, run.writing]).toEqual([
      [],
      model.run.options,
      model.run.writing,
    ]);
  }
});

test("every example can be linked to", async () => {
  for (const course of courseNames) {
    for (const at of courses[course].examples.keys()) {
      const model = await exampleOf(course, at);
      const linked = await opened(settingsOf(model.work.snapshot));
      expect([linked.notices.all, shown(linked)]).toEqual([[], shown(model)]);
    }
  }
});

test.each([
  ["1;2", [1, 2]],
  [
    "1,2;3,4",
    [
      [1, 2],
      [3, 4],
    ],
  ],
  ["1;2;", [[1], [2]]],
])("w0=%s is one list, or a row for each class", (text, w0) => {
  const { snapshot } = parsed(`w0=${text}`);
  expect([snapshot, parsed(settingsOf(snapshot)).snapshot]).toMatchObject([
    { options: { w0 } },
    { options: { w0 } },
  ]);
});

test("choosing a course is one step of undo, and leaves nothing of the last one", () => {
  const model = modelOf();
  model.choices.chooseCourse("raschka");
  model.choices.chooseCourse("fausett");
  expect(model.setup.options).toEqual({ margin: 0.2 });
  model.work.undo();
  expect(model.run.writing.course).toBe("raschka");
});

test("typed weights or α are judged, and the run stays where it was", async () => {
  const model = await opened("step=2");
  model.look({ supposed: { w: [1, 0], b: -3.5 } });
  expect([...suppositionIn(model).mistakes]).toEqual([0]);
  model.choices.setOptions({ form: "dual" });
  expect(suppositionIn(model)).toBeUndefined();
  model.look({ supposed: { alpha: [2, 0, 5] } });
  expect(suppositionIn(model)).toMatchObject({ w: [1, 1], b: -3, mistakes: { length: 0 } });
  expect(model.run.now.updates).toBe(2);
});

test("a course's conventions are back after several classes, however those were reached", async () => {
  const optionsOnAnd = (model) => {
    expect([model.run.classCount, model.notices.remarks]).toEqual([3, []]);
    model.sets.choose({ kind: "and" });
    return model.setup.options;
  };
  expect(optionsOnAnd(await exampleOf("cs188", 1))).toMatchObject({ tie: "positive" });

  const shared = await opened("course=mitchell&data=iris&species=all");
  expect(optionsOnAnd(modelOf(shared.work.snapshot))).toEqual(courses.mitchell.options);

  for (const course of courseNames) {
    const model = await opened("course=fausett&data=iris&species=all");
    model.choices.chooseCourse(course);
    expect(optionsOnAnd(model)).toEqual(courses[course].options);
  }
});

test("options that wait are named in the course's notation", async () => {
  const model = await opened("course=hagan&offset=threshold&w0=1,2&b0=-3");
  model.choices.setOptions({ form: "dual" });
  expect(model.notices.remarks[0].message).toContain("Initial w: [1, 2]; Initial θ: 3");
});

test("standardised scores of several classes are not multiplied out", async () => {
  const { run } = await opened("data=iris&species=all&standardize=true&step=1");
  expect(classScoreFormulas(run, run.moment)[1]).toBe("s₁ = w₁·x₅₁ + b₁ = 0");
});

test("an update of standardised digits shows three entries of each vector", async () => {
  const { run } = await opened("data=digits&digits=1,4,7&standardize=true&step=1");
  expect(classUpdateFormulas(run, run.moment)[0]).toMatch(/^w₄ ← \(0, 0, …, 0\) \+ /);
});
