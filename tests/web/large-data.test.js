import { expect, test } from "vitest";
import { rowOf } from "../../web/engine/data.js";
import { sourceNamed } from "../../web/model/setup.js";
import { lab, modelOf } from "./support/examples.js";

const points = lab.generate({ shape: "blobs", seed: 3, count: 21_000, dimensions: 50, noise: 0.1 });
const large = () => modelOf({ source: { kind: "own", points }, options: { maxUpdates: 30 } });
const prepared = (model) => expect.poll(() => model.work.preparation.underWay).toBe(false);
const standardizeForHost = ({ work }) =>
  work.impose(() => work.change({ layers: { own: { standardize: true } } }));

test("a great many points are standardised in the background, as one step of undo", async () => {
  const model = large();
  model.choices.setOptions({ standardize: true });
  expect([model.work.preparation.underWay, model.run.options.standardize]).toEqual([true, false]);
  model.choices.setOptions({ eta: 0.5 });
  await prepared(model);

  await model.transport.seek(Infinity);
  const options = { maxUpdates: 30, eta: 0.5, standardize: true };
  expect(model.run.state).toEqual(lab.train(points, options));
  expect(model.run.x(77)).toEqual(rowOf(lab.inspector(points, options).points(), 77));
  expect(model.run.points.x.subarray(50 * 77, 50 * 78)).toEqual(Float64Array.from(model.run.x(77)));
  model.work.undo();
  expect(model.setup.options).toEqual({ maxUpdates: 30, eta: 0.5 });
});

test.each([
  ["a change of mind", (model) => model.choices.setOptions({ standardize: false })],
  ["Undo", (model) => model.work.undo()],
])("%s drops the standardising that was waiting, and no more", async (_, change) => {
  const model = large();
  model.choices.setOptions({ eta: 0.5 });
  model.choices.setOptions({ standardize: true });
  change(model);
  expect(model.work.preparation.underWay).toBe(false);

  // This one takes as long, so the first would have ended by now.
  const other = large();
  other.choices.setOptions({ standardize: true });
  await prepared(other);
  expect([model.run.options.standardize, other.run.options.standardize]).toEqual([false, true]);
  expect(model.run.options.eta).toBe(0.5);
});

test.each([
  ["small", sourceNamed("iris")],
  ["large", { kind: "own", points: { ...points, x: points.x.map((value) => 2 * value) } }],
])("other data, %s, is standardised in its place", async (_, source) => {
  const model = large();
  model.choices.setOptions({ standardize: true });
  model.work.change({ source });
  await prepared(model);
  expect([model.setup.source, model.run.options.standardize]).toEqual([source, true]);
});

test("a host's change is made at once", () => {
  const model = large();
  standardizeForHost(model);
  expect(model.run.options.standardize).toBe(true);
});

test("another option shares the points that the engine already has", () => {
  const model = large();
  standardizeForHost(model);
  const copies = [];
  const before = lab.heapBytes;
  for (let eta = 1; eta <= 20; eta++) {
    copies.push(model.run.inspector.onSamePoints(points, { standardize: true, eta }));
  }
  expect(lab.heapBytes - before).toBeLessThan(3 * points.x.byteLength);
  for (const copy of copies) copy.dispose();
});
