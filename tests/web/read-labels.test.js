import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readData } from "../../web/io/read/index.ts";
import cases from "../fixtures/files.json";
import imports from "../fixtures/imports.json";
import { npy, refusal, textbook, utf8 } from "./read-fixtures.js";
import { workbook } from "./read-workbooks.js";

test.each(cases)("$name", async ({ text, labels, base64, sameAs, refused, x, y }) => {
  if (base64) expect(await readData(Buffer.from(base64, "base64"))).toEqual(await readData(sameAs));
  else if (refused) expect((await refusal(text)).code).toMatch(/^(?:no-label-column|ragged-row)$/);
  else expect(await readData(utf8(text), { labels })).toMatchObject({ x, y });
});

test.each(imports)("$name", async ({ text, labels, options, orAsks, x, y }) => {
  const answers = {
    "ambiguous-header": { header: true },
    "ambiguous-label": { label: x?.[0].length },
  };
  const answer = orAsks && answers[(await refusal(text, { labels, ...options })).code];
  const data = await readData(text, { labels, ...options, ...answer });
  expect(data).toMatchObject(x ? { x, y } : { y });
});

describe("X and y as pandas saves them", () => {
  const x = [...textbook.x, [5, 2]];
  const y = [-1, 1, -1, 1];
  const indexes = {
    no: undefined,
    a: [0, 1, 2, 3],
    "a shuffled": [7, 2, 9, 4],
    "a worded": [..."pqrs"],
  };
  const csv = (names, rows, index, corner = "") =>
    [names, ...rows].map((row, at) => (index ? [[corner, ...index][at], ...row] : row)).join("\n");
  const column = (classes) => y.map((side) => [classes[Number(side > 0)]]);

  describe.each(Object.entries(indexes))("with %s index", (_, index) => {
    test.each([
      ["h,w", "0", [0, 1]],
      ["h,w", "survived", [0, 1]],
      ["0,1", "survived", [0, 1]],
      ["0,1", "0", [-1, 1]],
      ["0,1", "0", ["no", "yes"]],
      ["0,1", "0", ["0.0", "1.0"]],
      ["0,1", "2", [0, 1]],
    ])("have no false point under %s and %s, with the classes %j", async (names, name, classes) => {
      const [points, labels] = [csv([names], x, index), csv([name], column(classes), index)];
      expect(await readData(points, { labels })).toMatchObject({ x, y });
      expect(await readData(labels, { labels: points })).toMatchObject({ x, y });
    });
  });

  test("may name their index, or have no header above it", async () => {
    const index = indexes["a shuffled"];
    const [points, labels] = [csv([0, 1], x, index, "id"), csv([0], column([0, 1]), index, "id")];
    const headless = (text) => text.replace(/.*\n/, "");
    expect(await readData(points, { labels })).toMatchObject({ x, y });
    expect(await readData(headless(points), { labels: headless(labels) })).toMatchObject({ x, y });
  });

  test("may have a header above the points alone, and a note says so", async () => {
    const data = await readData(csv([0, 1], x), { labels: column([0, 1]).join("\n") });
    expect(data).toMatchObject({ x, y, notes: [expect.stringContaining("pandas")] });
  });

  test("are asked about where the first row could be a point, and the answer holds for both", async () => {
    const [points, labels] = [csv([0, 1], x), csv([0], column([0, 1]))];
    expect((await refusal(points, { labels })).code).toBe("ambiguous-header");
    expect(await readData(points, { labels, header: true })).toMatchObject({ x, y });
    expect(await readData(labels, { labels: points, header: true })).toMatchObject({ x, y });
    expect((await readData(points, { labels, header: false })).y).toEqual([-1, ...y]);
  });

  test("are asked about where a truth table has (0, 1) twice", async () => {
    const error = await refusal("0,1\n0,0\n0,1\n1,0\n1,1", { labels: "0\n0\n1\n1\n0" });
    expect(error.code).toBe("ambiguous-header");
  });

  test.each([
    [0, "1,2"],
    [0, "1,2,3"],
    [1, "0,2,3"],
  ])("are asked about where the labels were column %i, and the points %s", async (place, names) => {
    const rows = x.map((point) => [...point, 7].slice(0, names.split(",").length));
    const [points, labels] = [csv([names], rows), csv([place], column([0, 1]))];
    expect((await refusal(points, { labels })).code).toBe("ambiguous-header");
    expect(await readData(points, { labels, header: true })).toMatchObject({ x: rows, y });
  });

  test("are not seen in a first point that merely rises", async () => {
    expect((await readData("1,3\n2,3\n5,1\n6,2", { labels: "0\n0\n1\n1" })).x).toHaveLength(4);
  });
});

describe("labels in a second file", () => {
  const points = "3 3\n4 3\n1 1";

  test.each(
    Object.entries({
      "under a header": "label\n1\n1\n0",
      "under pandas' header": ",0\n0,1\n1,1\n2,-1",

      "on one line": "1,1,-1",
      "as words": "yes\nyes\nno",
      "as words on one line": "yes yes no",
      "as words under a word": "kind\nyes\nyes\nno",
      "with spaces in them": "spam\nspam\nnot spam",
      "beside ids": "id,result\n7,1\n8,1\n9,0",
      "as a list": "y = np.array([1, 1, -1])",
      "as NumPy prints them": "[ 1.  1. -1.]",
      "as pandas prints them": "0    1\n1    1\n2   -1\nName: y, dtype: int64",
      "as R prints them": "[1]  1  1 -1",
      "as bytes": utf8("是\r\n是\r\n否\r\n"),
      "in .npy": npy("<i8", [3], BigInt64Array.of(1n, 1n, -1n)),
      "in a workbook": workbook({ sheet: [["y"], [1], [1], [0]] }),
    }),
  )("are read %s", async (_, labels) => {
    expect(await readData(points, { labels })).toMatchObject(textbook);
  });

  test("may start with a class that comes once", async () => {
    expect((await readData(points, { labels: "cat\ndog\ndog" })).y).toEqual([-1, 1, 1]);
  });

  test("leave every column a feature, but for the points' own labels", async () => {
    expect((await readData("0,0\n0,1\n1,1", { labels: "1\n1\n0" })).x[2]).toEqual([1, 1]);
    const data = await readData("a,b,label\n3,3,0\n4,3,0\n1,1,1", { labels: "1\n1\n-1" });
    expect(data).toMatchObject(textbook);
  });

  test.each([
    ["0,1,2\n3,3,2\n4,3,5\n1,1,7", "0\n1\n1\n0"],
    ["0,1\n3.5,3\n4,3\n1,1", "0\n1\n1\n0"],
    ["0,1\n3,3\n4,3\n1,1", "target\n1\n1\n0"],
    [",0,1\n0,3,3\n1,4,3\n2,1,1", ",0\n0,1\n1,1\n2,0"],
  ])("make no point of the numbers that pandas gives to columns (%#)", async (text, labels) => {
    expect((await readData(text, { labels })).y).toEqual(textbook.y);
  });

  test("keep (0, 1) as the first point of a truth table", async () => {
    const { x } = await readData("0,1\n1,0\n1,1", { labels: "0\n0\n1" });
    expect(x[0]).toEqual([0, 1]);
  });

  test("may come first", async () => {
    expect(await readData("1\n1\n-1", { labels: points })).toMatchObject(textbook);
  });

  test.each([
    ["label-count", points, "1\n1\n-1\n1\n1"],
    ["label-count", points, "1\n1\n-1\n1"],
    ["label-count", points, "1\n-1"],
    ["label-count", points, "0\n1\n1\n0"],
    ["label-count", `a b\n${points}`, "1\n1\n0\n1"],
    ["label-count", points, "label\nyes\nno"],
    ["labels-shape", `${points}\n2 2`, "1,1\n2,1\n3,0\n7,0"],
    ["labels-shape", points, "3,3,1\n4,3,1\n1,1,-1"],
    ["label-order", "id,a\n1,3\n2,4\n3,1", "id,label\n1,1\n3,0\n2,1"],
    ["bad-read-option", points, [1, 1, -1]],
  ])("are refused with %s", async (code, text, labels) => {
    expect((await refusal(text, { labels })).code).toBe(code);
  });

  test("are named in an error of their own", async () => {
    expect((await refusal(points, { labels: "" })).message).toMatch(/^In the labels: /);
  });
});

describe("NumPy's files", () => {
  const rows = [3, 3, 1, 4, 3, 1, 1, 1, -1];
  const X = npy("<f4", [3, 2], Float32Array.of(3, 3, 4, 3, 1, 1));
  const y = npy("|b1", [3], Uint8Array.of(1, 1, 0));

  test.each(
    Object.entries({
      doubles: npy("<f8", [3, 3], Float64Array.from(rows)),
      bytes: npy("|i1", [3, 3], Int8Array.from(rows)),
      "Fortran's order": npy("<i4", [3, 3], Int32Array.of(3, 4, 1, 3, 3, 1, 1, 1, -1), true),
      "a view into a larger buffer": Buffer.concat([
        Buffer.of(0),
        npy("<i2", [3, 3], Int16Array.from(rows)),
      ]).subarray(1),
      "named arrays": zipSync({ "y.npy": y, "X.npy": X }),
      "unnamed arrays": zipSync({ "arr_0.npy": X, "arr_1.npy": y }, { level: 0 }),
    }),
  )("are read with %s", async (_, bytes) => {
    expect(await readData(bytes)).toMatchObject(textbook);
  });

  test("give a row for each image, in either order", async () => {
    const x = [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ];
    const labels = "0\n1";
    const plain = npy("|u1", [2, 2, 2], Uint8Array.from(x.flat()));
    const fortran = npy("|u1", [2, 2, 2], Uint8Array.of(1, 5, 3, 7, 2, 6, 4, 8), true);
    expect((await readData(plain, { labels })).x).toEqual(x);
    expect((await readData(fortran, { labels })).x).toEqual(x);
  });

  test.each([
    npy("|O", [3], utf8("a pickle")),
    npy("<c16", [1], Float64Array.of(1, 2)),
    npy("<f8", [1e6, 50], Float64Array.from(rows)),
  ])("are refused when they hold objects, complex numbers or too little: %#", async (bytes) => {
    expect((await refusal(bytes)).code).toBe("bad-npy");
  });
});
