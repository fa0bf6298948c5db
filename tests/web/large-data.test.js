import { expect, test } from "vitest";
import { rowOf } from "../../web/engine/data.js";
import { lab, modelOf } from "./support/examples.js";

const points = lab.generate({ shape: "blobs", seed: 3, count: 21_000, dimensions: 50, noise: 0.1 });
const large = () => modelOf({ source: { kind: "own", points }, options: { maxUpdates: 30 } });
const standardizeForHost = ({ work }) =>
  work.impose(() => work.change({ layers: { own: { standardize: true } } }));

test("a great many points are standardised as one step of undo, and read from the engine", async () => {
  const model = large();
  model.choices.setOptions({ eta: 0.5 });
  model.choices.setOptions({ standardize: true });

  await model.transport.seek(Infinity);
  const options = { maxUpdates: 30, eta: 0.5, standardize: true };
  expect(model.run.state).toEqual(lab.train(points, options));
  expect(model.run.x(77)).toEqual(rowOf(lab.inspector(points, options).sight.points(), 77));
  expect(model.run.points.x.subarray(50 * 77, 50 * 78)).toEqual(Float64Array.from(model.run.x(77)));
  model.work.undo();
  expect(model.setup.options).toEqual({ maxUpdates: 30, eta: 0.5 });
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
