import { expect, test } from "vitest";
import { readData } from "../../web/io/read/index.ts";
import { lab } from "./support/examples.js";

const [points, dimensions] = [1200, 1000];
const options = { maxPasses: 3 };

/** Five words in each of many documents, as plain rows and as a LIBSVM file. */
function documents() {
  const x = Array.from({ length: points }, (_, i) => {
    const row = new Array(dimensions).fill(0);
    for (let word = 1; word <= 5; word++) row[(i * word * 37 + word) % dimensions] += 0.5;
    return row;
  });
  const y = x.map((_, i) => (i % 3 === 0 ? 1 : -1));
  const entries = (row) => row.flatMap((value, j) => (value ? `${j + 1}:${value}` : []));
  return { x, y, file: x.map((row, i) => [y[i], ...entries(row)].join(" ")).join("\n") };
}

test("rows that are mostly zeros train as plain ones do, and in the room of their values", async () => {
  const { x, y, file } = documents();
  const before = lab.heapBytes;
  const trainers = [];
  for (let copy = 0; copy < 10; copy++) trainers.push(lab.trainer(await readData(file), options));
  expect(lab.heapBytes - before).toBeLessThan(8 * points * dimensions);
  expect(trainers[0].run()).toEqual(lab.train({ x, y }, options));
  for (const trainer of trainers) trainer.dispose();
});

test("they are read as plain arrays", async () => {
  const { x, file } = documents();
  const read = await readData(file);
  expect(JSON.stringify(read.x)).toBe(JSON.stringify(x));
  expect(Object.getOwnPropertyDescriptor(read.x, 7).value).toEqual(x[7]);
});

test("thousands of refusals in the midst of reading rows leave the engine as it was", () => {
  const bad = { x: [[1, "2"]], y: [1] };
  for (let time = 0; time < 5000; time++)
    expect(() => lab.train(bad)).toThrow(expect.objectContaining({ code: "not-finite" }));
  expect(lab.train({ x: [[1, 2]], y: [1] }).w).toEqual([1, 2]);
});
