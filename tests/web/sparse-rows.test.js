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

test("they are an array of arrays to whatever looks at them", async () => {
  const { x, file } = documents();
  const text = JSON.stringify(x);
  expect(JSON.stringify((await readData(file)).x)).toBe(text);
  expect(JSON.stringify(structuredClone((await readData(file)).x))).toBe(text);
  const frozen = Object.freeze((await readData(file)).x);
  const row = frozen[7];
  expect(row).toEqual(x[7]);
  expect(frozen[7]).toBe(row);
});

test("the engine sees every change that is made to them", async () => {
  const plain = documents();
  const read = await readData(plain.file);
  for (const { x, y } of [plain, read]) {
    x[3][10] = 99;
    x[4] = x[500].map((value) => -value);
    [x[5], x[900]] = [x[900], x[5]];
    x.splice(1100, 2);
    y.length -= 2;
  }
  expect(lab.train(read, options)).toEqual(lab.train(plain, options));
  read.x[800] = [1, 2];
  expect(() => lab.train(read)).toThrow(expect.objectContaining({ code: "ragged-row" }));
});

test("thousands of refusals in the midst of reading rows leave the engine as it was", () => {
  const bad = { x: [[1, "2"]], y: [1] };
  for (let time = 0; time < 5000; time++)
    expect(() => lab.train(bad)).toThrow(expect.objectContaining({ code: "not-finite" }));
  expect(lab.train({ x: [[1, 2]], y: [1] }).w).toEqual([1, 2]);
});
