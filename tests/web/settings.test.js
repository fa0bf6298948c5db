import { expect, test } from "vitest";
import { rowsOf } from "../../web/engine/data.js";
import { snapshotFrom } from "../../web/io/settings/parse.js";
import { SettingsReader } from "../../web/io/settings/reader.js";
import { settingsOf } from "../../web/io/settings/write.js";
import { typedNumber, typedNumbers } from "../../web/io/typed.js";
import { openingSnapshot } from "../../web/model/snapshot.js";
import { Notation } from "../../web/notation/notation.js";
import { numeral } from "../../web/strings/notation.js";
import { lab, refusal } from "./support/examples.js";

function parsed(query) {
  const problems = [];
  const settings =
    typeof query === "string" ? Object.fromEntries(new URLSearchParams(query)) : query;
  const snapshot = snapshotFrom(
    lab,
    new SettingsReader(settings, (error) => problems.push(error.message)),
    ["table", "gram"],
  );
  return { snapshot, problems };
}

test.each([
  "data=iris&species=virginica,setosa&features=3,4&form=dual&step=12&tab=gram",
  "data=blobs&dataSeed=7&count=30&dimensions=3&gap=0.2&noise=0.1&split=0.3",
  "points=3,3,1;0.5,-1e-7,-1&eta=0.1&order=0,1&w0=1,-2&b0=3&tie=negative&maxUpdates=9",
  "data=iris&line=1,-0.5,2",
  "data=xor&kernel=polynomial&degree=3&constant=0&bias=false&standardize=true&keep=pocket",
])("the settings %s are written back as the same set-up", (query) => {
  const { snapshot, problems } = parsed(query);
  expect(problems).toEqual([]);
  expect(snapshot).not.toEqual(openingSnapshot);
  expect(parsed(settingsOf(snapshot)).snapshot).toEqual(snapshot);
});

test.each([
  "data=irs",
  "eta=fast",
  "form=both",
  "step=-1",
  "tab=tabel",
  "maxUpdates=0.5",
  "order=",
  "points=1,2,1;3,-1",
  "points=1,2,7",
  "bias=no way",
  "line=1",
])("the bad setting %s gives a message and the default", (query) => {
  const { snapshot, problems } = parsed(query);
  expect(problems).toEqual([expect.stringContaining(query)]);
  expect(snapshot).toEqual(openingSnapshot);
});

test("inline points may be labelled 0 and 1, and typed on a Chinese keyboard", () => {
  const { points } = parsed("points=3，3，1；1, −1, 0;").snapshot.source;
  expect([rowsOf(points), [...points.y]]).toEqual([
    [
      [3, 3],
      [1, -1],
    ],
    [1, -1],
  ]);
});

test("typed numbers are read as people write them, or refused by name", () => {
  expect(["−0.5", " 0,25 ", "１２", "1e-3", ".5", "1,000,000"].map(typedNumber)).toEqual([
    -0.5, 0.25, 12, 0.001, 0.5, 1e6,
  ]);
  expect(typedNumbers("（3， −2.5）")).toEqual([3, -2.5]);
  expect(refusal(() => typedNumber("1,000")).code).toBe("ambiguous-comma");
  for (const text of ["", "0x10", "1e999", "2 3", "Infinity"]) {
    expect(refusal(() => typedNumber(text)).code).toBe("not-a-number");
  }
});

test("a fraction is taken only if it is a decimal, which the engine keeps exactly", () => {
  expect(["1/2", "−3/8", "1/10", "9/3", "0/7", "3000/3"].map(typedNumber)).toEqual([
    0.5, -0.375, 0.1, 3, 0, 1000,
  ]);
  for (const text of ["1/3", "2/7", `1/${2n ** 70n}`]) {
    expect(refusal(() => typedNumber(text)).code).toBe("not-a-decimal");
  }
  const { snapshot, problems } = parsed("eta=1/3");
  expect([snapshot.options, problems[0]]).toEqual([
    {},
    expect.stringContaining("must be a decimal"),
  ]);
});

test("numbers are written as in the book, and one that is cut says so", () => {
  expect([-100.7, 1e-20, 1 / 3, 7.899999999999907, -1.2345678901234e-9].map(numeral)).toEqual([
    "−100.7",
    "1e−20",
    "0.333333…",
    "7.89999…",
    "−1.23456…e−9",
  ]);
  expect(new Notation().linearForm({ w: [1, -1], b: -3 })).toBe("x⁽¹⁾ − x⁽²⁾ − 3");
  expect(new Notation().linearForm({ w: [0, 0], b: 0 })).toBe("0");
});
