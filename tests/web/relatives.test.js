import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { finish } from "../../web/base/slices.js";
import { relatives } from "../../web/engine/options.js";
import { modelExport } from "../../web/io/export/model.js";
import { numpyExport } from "../../web/io/export/numpy.js";
import { tableExport } from "../../web/io/export/table.js";
import { snapshotFrom } from "../../web/io/settings/parse.js";
import { SettingsReader } from "../../web/io/settings/reader.js";
import { settingsOf } from "../../web/io/settings/write.js";
import { parseState, stateText } from "../../web/io/state-format.js";
import { experimenting, setupOfRun } from "../../web/model/experiment.js";
import { outcomeOf } from "../../web/model/outcome.js";
import { sourceNamed } from "../../web/model/setup.js";
import { workedPoint, workedRate, workedSums, workedUpdate } from "../../web/notation/descent.js";
import { unmarked } from "../../web/notation/terms.js";
import { python } from "../support/python.js";
import {
  fixture,
  iris,
  lab,
  modelOf,
  openExample,
  refusal,
  textbook,
  xor,
} from "./support/examples.js";

const peers = JSON.parse(fixture("relatives.json"));

function expectWeights({ w, b }, expected, digits) {
  const close = (value) => expect.closeTo(value, digits);
  expect({ w, b }).toEqual({ w: expected.w.map(close), b: close(expected.b) });
}

async function opened(address, presentation) {
  const reader = new SettingsReader(Object.fromEntries(new URLSearchParams(address)), (error) => {
    throw error;
  });
  const model = modelOf(snapshotFrom(lab, reader, []), presentation);
  await model.transport.settled();
  return model;
}

describe("lab.descent", () => {
  test.each(peers.descents)("reaches scikit-learn's weights under $options", (peer) => {
    expectWeights(lab.descent(iris, peer.options).run(), peer, 10);
  });

  test("steps, seeks both ways, tests, and is disposed of", () => {
    const descent = lab.descent(textbook, { learner: "hinge", eta: 1, maxPasses: 1 });
    expect(descent.step()).toMatchObject({ points: [0], scores: [0], g: [1], w: [3, 3], b: 1 });
    const end = { status: "limit", updates: 3, passes: 1, w: [2, 2], b: 0, errors: 1, loss: 5 / 3 };
    expect(descent.run()).toEqual(end);
    expect(descent.step()).toBeNull();
    expect(descent.testError(textbook)).toBe(1 / 3);
    expect(descent.seek(0)).toMatchObject({ status: "running", w: [0, 0], errors: 3, loss: 1 });
    descent.dispose();
    expect(refusal(() => descent.state()).code).toBe("disposed");
  });

  test("a standardised run is tested, and reported, in the data's own units", () => {
    const descent = lab.descent(iris, { learner: "logistic", eta: 0.1, standardize: true });
    const { original, errors } = descent.run();
    const isWrong = ([u, v], at) =>
      iris.y[at] * (original.w[0] * u + original.w[1] * v + original.b) <= 0;
    expect(iris.x.filter(isWrong)).toHaveLength(errors);
    expect(descent.testError(iris)).toBe(errors / 100);
  });

  test.each([
    [{ form: "dual" }, "option-does-not-apply"],
    [{ learner: "logistic", margin: 1 }, "option-does-not-apply"],
    [{ order: [0, 1] }, "option-does-not-apply"],
    [{ learner: "perceptron" }, "bad-option"],
    [{ batchSize: 1.5 }, "bad-option"],
    [{ eta: 0 }, "option-not-positive"],
    [{ momentum: 1 }, "unknown-option"],
  ])("refuses %o", (options, code) => {
    expect(refusal(() => lab.descent(textbook, options)).code).toBe(code);
  });

  test("the perceptron's calls do not take a relative's options", () => {
    expect(refusal(() => lab.train(textbook, { lambda: 1 })).code).toBe("unknown-option");
  });
});

describe("lab.maxMargin", () => {
  test.each(peers.margins)("finds the line of scikit-learn's SVC", (peer) => {
    const widest = lab.maxMargin(peer.data === "iris" ? iris : peer.data);
    expectWeights(widest, peer, 2);
    expect(widest.support).toEqual(expect.arrayContaining(peer.support));
  });

  test("gives the book's example 7.1, and null for XOR", () => {
    expect(lab.maxMargin(textbook)).toEqual({ w: [0.5, 0.5], b: -2, support: [0, 2] });
    expect(lab.maxMargin(xor)).toBeNull();
  });
});

describe("a relative on the page", () => {
  const lastWorking = ({ run }) => {
    const { moment, now } = run;
    return [
      ...workedPoint(run, moment, now.working, 0, unmarked, false),
      ...(now.points.length > 1
        ? workedSums(run, now.working, unmarked)
        : [workedRate(run, now.updates, now.working)]),
      ...workedUpdate(run, moment, now.working, unmarked),
    ];
  };

  test("a passive-aggressive step is worked out in MITx's letters", async () => {
    const model = await opened(
      "course=mitx&data=mitx&bias=false&learner=passive-aggressive&step=2",
    );
    expect(lastWorking(model)).toEqual([
      "s⁽²⁾ = (−0.5)×1 + (−0.5)×0 = −0.5",
      'y⁽²⁾ s⁽²⁾ = 0.5 ≤ 1, "\u2002" g⁽²⁾ = −1',
      'ηₜ = "min"(1, (1 − 0.5) / 1) = 0.5',
      "θ ← [−0.5, −0.5] + 0.5×(−1)×[1, 0] = [−1, −0.5]",
    ]);
  });

  test("so is a step of Pegasos, whose λ spares b", async () => {
    const model = await opened("learner=hinge&eta=1&lambda=0.5&schedule=inverse&step=2");
    expect(lastWorking(model).slice(2)).toEqual([
      "ηₜ = 1 / 2 = 0.5",
      "w ← 0.75×(3, 3) + 0.5×0×(4, 3) = (2.25, 2.25)",
      "b ← 1 + 0.5×0 = 1",
    ]);
  });

  test("and one of a minibatch perceptron", async () => {
    const model = await opened("learner=hinge&eta=1&margin=0&batchSize=2&step=1");
    expect(lastWorking(model).slice(2)).toEqual([
      "Σ g x = 1×(3, 3) + 1×(4, 3) = (7, 6)",
      "Σ g = 1 + 1 = 2",
      "w ← (0, 0) + 1×(7, 6) = (7, 6)",
      "b ← 0 + 1×2 = 2",
    ]);
  });

  test.each(relatives)(
    "%s opens with an η that works, whatever the perceptron's was",
    async (learner) => {
      for (const data of ["textbook", "first-look", "iris", "digits", "blobs"]) {
        const model = await opened(`data=${data}&course=raschka&eta=5&order=reshuffled`);
        model.choices.chooseLearner(learner);
        await model.transport.seek(Infinity);
        const { run } = model;
        expect(model.notices.all).toEqual([]);
        expect(run.now.status).toBe("limit");
        expect(run.now.mistakes.length / run.size, data).toBeLessThanOrEqual(0.1);
      }
    },
  );

  test("the perceptron's own settings wait, and come back with it", async () => {
    const model = await opened("form=dual&order=random&course=raschka");
    const before = model.setup.options;
    model.choices.chooseLearner("logistic");
    expect(model.setup.options).toEqual({ learner: "logistic" });
    expect(model.waiting.map(({ name }) => name).sort()).toEqual(["form", "order"]);
    expect(model.choices.allows({ order: "first" })).toBe(false);
    model.choices.remove("learner");
    expect(model.setup.options).toEqual(before);
  });

  test.each([
    "learner=hinge&eta=1&margin=0&batchSize=2&step=3",
    "learner=adaline&course=raschka&eta=0.1&batchSize=all&maxPasses=3",
    "learner=logistic&lambda=0.1&schedule=sqrt&data=exercise",
  ])("%s survives a link and a saved state", async (address) => {
    const { work, run, notices } = await opened(address);
    expect(notices.all).toEqual([]);
    const settings = settingsOf(work.snapshot);
    expect(settings).toMatchObject(Object.fromEntries(new URLSearchParams(address)));
    for (const again of [await opened(settings), modelOf(parseState(stateText(work.snapshot)))])
      expect([again.run.options, again.run.state]).toEqual([run.options, run.state]);
  });

  test("gives way to the perceptron in homework, and comes back afterwards", async () => {
    const model = await opened("learner=hinge&lambda=1");
    const { presentation } = model.layout;
    presentation.mode = "practice";
    model.work.followScreen();
    expect(model.setup.options).toEqual({});
    const stored = parseState(stateText(model.work.snapshot));
    presentation.mode = "lab";
    model.work.followScreen();
    for (const { setup } of [model, modelOf(stored)])
      expect(setup.options).toEqual({ learner: "hinge", lambda: 1 });
  });

  test("Raschka's Adaline diverges at his first rate, and descends at his second", async () => {
    const model = await opened("course=raschka");
    const costs = async (example) => {
      openExample(model, example);
      await model.transport.seek(Infinity);
      const { trace } = model.run;
      return Array.from({ length: trace.length }, (_, pass) => 100 * trace.at(pass).sample().loss);
    };
    expect((await costs(2))[1]).toBeGreaterThan(1000);
    expect(outcomeOf(model, "en")).toMatch(/^Diverged.*Lower η, or standardise/);
    const gentle = await costs(3);
    expect(gentle).toHaveLength(10);
    expect(gentle).toEqual(gentle.toSorted((one, other) => other - one));
  });

  test.each([
    "learner=adaline&batchSize=7&order=reshuffled&standardize=true",
    "learner=logistic&lambda=0.1&schedule=sqrt&bias=false&order=shuffled",
    "learner=passive-aggressive&w0=1,-1&lift=0,1;",
  ])("the exports of %s repeat the run", async (address) => {
    const { run, setup } = await opened(`data=iris&maxPasses=3&step=end&${address}`);
    const script = finish(numpyExport(lab, run, setup.options, {})).join("");
    const input = `${script}print("predicts =", predict([5.1, 3.5]))`;
    const { stdout, stderr } = spawnSync(await python(), ["-"], { input, encoding: "utf8" });
    expect(stderr).toBe("");
    const printed = Object.fromEntries(
      stdout
        .trim()
        .split("\n")
        .map((line) => line.split(" = ")),
    );
    expectWeights({ w: JSON.parse(printed.w), b: Number(printed.b) }, run.now, 9);
    expect(Number(printed.predicts)).toBe(run.now.probe(run.sight.place([5.1, 3.5])).prediction);

    const { options, w } = JSON.parse(modelExport(run, {}));
    expect(lab.descent(run.problem.training, options).run().w).toEqual(w);
    expect(finish(tableExport(run, "csv")).join("")).toContain(w.join(","));
  });

  test("a sweep tests each run, counts divergence, and opens any run again", async () => {
    const setup = { source: sourceNamed("iris"), options: { learner: "adaline" }, notation: {} };
    const plan = { runs: 3, seed: 1, fresh: false, sweep: { setting: "eta", values: [0.001, 1] } };
    const batches = [];
    finish(experimenting(lab, setup, plan, (batch) => batches.push(batch)));
    expect(batches.map(({ statuses }) => statuses[0])).toEqual(["limit", "diverged"]);
    const { run, transport } = modelOf(setupOfRun({ setup, plan }, batches[0], 2));
    await transport.seek(Infinity);
    expect(run.now.testError(run.problem.test)).toBe(batches[0].testErrors[2]);
  });
});
