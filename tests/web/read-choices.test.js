import { describe, expect, test } from "vitest";
import { inSlices } from "../../web/base/slices.ts";
import { readData, readTable } from "../../web/io/read/index.ts";
import { matchingPoints } from "../../web/io/read/points/matching.ts";
import { planOf } from "../../web/io/read/points/plan.ts";
import { pointsFrom } from "../../web/io/read/points/points.ts";
import { recoveredReading } from "../../web/io/read/points/recovery.ts";
import { refusal, textbook } from "./read-fixtures.js";

const pickPoints = (table, choices = {}) => inSlices(pointsFrom(table, choices));
const pickTestPoints = (table, training) => inSlices(matchingPoints(table, training));
const recoverReading = (table, names) => inSlices(recoveredReading(table, names));

const pets = "weight,height,kind\n4,25,cat\n9,40,dog\n2,20,hare\n5,26,Cat\n8,41,dog\n3,19,hare";
const lines = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join("\n");

describe("classes", () => {
  test("of three, the first two are used and the third is counted", async () => {
    const data = await readData(pets);
    expect(data).toMatchObject({ y: [-1, 1, -1, 1], classes: ["cat", "dog"] });
    expect(data.notes).toEqual([
      "Of 3 classes, “cat” is −1 and “dog” is +1. Left out 2 rows of “hare”.",
    ]);
  });

  test("one class can be set against another, or against the rest", async () => {
    expect((await readData(pets, { positive: "CAT", negative: "hare" })).y).toEqual([1, -1, 1, -1]);
    expect(await readData(pets, { positive: "dog" })).toMatchObject({
      y: [-1, 1, -1, -1, 1, -1],
      classes: ["¬dog", "dog"],
    });
    expect((await readData(pets, { negative: "dog" })).y).toEqual([1, -1, 1, 1, -1, 1]);
  });

  test("naming one of two classes settles the other", async () => {
    expect(await readData("3,3,1\n1,1,0", { positive: 0 })).toMatchObject({
      y: [-1, 1],
      classes: ["1", "0"],
    });
  });

  test("a single class is data when its label says which it is", async () => {
    expect(await readData("a,b,label\n1,2,+1\n2,3,+1")).toMatchObject({
      x: [
        [1, 2],
        [2, 3],
      ],
      y: [1, 1],
      classes: ["-1", "1"],
    });
    expect((await readData("3,3,no\n4,5,no", { label: 2 })).y).toEqual([-1, -1]);
    expect((await refusal("3,3,cat\n4,5,cat")).code).toBe("one-class");
    expect((await readData("3,3,cat\n4,5,cat", { negative: "dog", positive: "cat" })).y).toEqual([
      1, 1,
    ]);
  });
});

describe("all classes", () => {
  test("are counted from 0 in the order of their names", async () => {
    expect(await readData(pets, { classes: "all" })).toMatchObject({
      y: [0, 1, 2, 0, 1, 2],
      classes: ["cat", "dog", "hare"],
      notes: [],
    });
    const digits = await readData("a,label\n1.5,10\n2.5,2\n3.5,0\n4.5,2", { classes: "all" });
    expect(digits).toMatchObject({ y: [2, 1, 0, 1], classes: ["0", "2", "10"] });
  });

  test("are 100 at most, and exclude a choice of sides", async () => {
    const many = `a,label\n${lines(303, (i) => `${i}.5,${i % 101}`)}`;
    expect((await refusal(many, { classes: "all" })).code).toBe("too-many-classes");
    expect((await refusal(pets, { classes: "all", positive: "cat" })).code).toBe("all-or-sides");
  });
});

describe("a column that never changes", () => {
  test.each([
    "3,3,1\n4,3,1\n1,1,1",
    "-1 3 3\n-1 4 3\n-1 1 1",
    "0.5,2.5,-1\n1.5,3.5,-1\n2.5,0.5,-1",
    "1,0.5,2.5\n1,1.5,3.5\n1,2.5,0.5",
    "3 3\n4 3\n1 1",
  ])("or a lone coordinate is no label in %j", async (text) => {
    expect((await refusal(text)).code).toBe("no-label-column");
  });

  test("gives way to a label before it", async () => {
    expect((await readData("3,3,1,-1\n4,3,1,-1\n1,1,0,-1")).y).toEqual(textbook.y);
    expect((await readData("0,0,0,1\n0,1,1,1\n1,0,1,1\n1,1,1,1")).y).toEqual([-1, 1, 1, 1]);
    const image = (i) => `${[3, 8][i % 2]},0,${17 * i},${200 - i},0`;
    expect((await readData(lines(4, image))).classes).toEqual(["3", "8"]);
  });

  test("is the label when the reader names its class", async () => {
    expect((await readData("3,3,1\n4,5,1", { positive: 1 })).y).toEqual([1, 1]);
  });
});

describe("words", () => {
  const weather = `Day,Outlook,Wind,Play
D1,Sunny,Weak,No
D2,Sunny,Strong,No
D3,Overcast,Weak,Yes
D4,Rain,weak,Yes`;

  test("are the features where no feature is numeric", async () => {
    expect(await readData(weather)).toMatchObject({
      x: [
        [1, 0, 0, 1],
        [1, 0, 0, 0],
        [0, 1, 0, 1],
        [0, 0, 1, 1],
      ],
      y: [-1, -1, 1, 1],
      features: ["Outlook=Sunny", "Outlook=Overcast", "Outlook=Rain", "Wind=Weak"],
    });
    expect((await refusal(weather, { words: false })).code).toBe("no-features");
  });

  test("in a table of votes have the party as their label", async () => {
    const data = await readData("rep,n,y,n\nrep,n,y,y\ndem,?,y,n\ndem,y,n,y\ndem,y,y,n");
    expect(data).toMatchObject({
      x: [
        [0, 1, 0],
        [0, 1, 1],
        [1, 0, 1],
        [1, 1, 0],
      ],
      y: [1, 1, -1, -1],
    });
  });

  test("may end in a label of three classes, and none is a word like another", async () => {
    const lenses =
      "young no none\nyoung yes soft\nold no none\nold yes hard\nold no soft\nyoung no hard";
    expect((await readData(lenses, { label: 2, classes: "all" })).y).toEqual([1, 2, 1, 0, 2, 0]);
    expect((await readData("a,label\nnone,1\nsome,0\nnone,0")).x).toEqual([[0], [1], [0]]);
  });

  test("join numbers only on request", async () => {
    const text = "age,sex,label\n30,m,1\n41,f,0\n25,f,1";
    expect((await readData(text)).features).toEqual(["age"]);
    expect((await readData(text, { words: true })).x).toEqual([
      [30, 1],
      [41, 0],
      [25, 0],
    ]);
    expect((await readData(text, { features: ["sex"] })).x).toEqual([[1], [0], [0]]);
  });

  test("mean in a test file what they meant in training", async () => {
    const training = await pickPoints(await readTable(weather));
    const read = async (row) =>
      pickTestPoints(await readTable(`Day,Outlook,Wind,Play\n${row}`, { header: true }), training);
    expect((await read("D9,Rain,Weak,No")).x).toEqual(Float64Array.of(0, 0, 1, 1));
    await expect(read("D9,Snow,Weak,No")).rejects.toMatchObject({ code: "test-word" });
  });

  test.each([
    ["<10", "10-20", ">20"],
    ["<=30", "31...40", ">40"],
    ["< 10", "10 - 20", "> 20"],
    ["0", "1", "2+"],
    ["<5%", "5%-10%", ">10%"],
  ])("may be the ranges %s, %s and %s", async (...ranges) => {
    const { features } = await readData(
      lines(6, (i) => `${ranges[i % 3]},${i < 3 ? "yes" : "no"}`),
    );
    expect(features).toEqual(ranges.map((range) => `x1=${range}`));
  });

  test("that are only prose are no table", async () => {
    expect((await refusal("Please see the file\nthat I sent you")).code).toBe("no-numbers");
  });
});

describe("a label that no name marks", () => {
  test.each([
    ["3.5,2,5\n4.5,1,7\n1,0.5,5", "Took column 3 as the label; only its values suggest"],
    ["0,1.5,2.5\n1,2.5,1.5\n1,3.5,0.5", "Took column 1 as the label; only its values suggest"],
    [lines(9, (i) => `${i}.5,${i}.25,${i % 3}`), "Took column 3 as the label; only its values"],
    [
      "sex,h,age\nm,1.7,31\nf,1.6,45\nf,1.5,22",
      "Took column “sex” as the label; column “age” could",
    ],
    ["h,died,smoked\n1.7,0,1\n1.6,1,1\n1.5,1,0", "as the label; column “died” could"],
  ])("is announced in %j", async (text, note) => {
    expect((await readData(text)).notes).toContainEqual(expect.stringContaining(note));
  });

  test.each(["3,3,1\n4,3,1\n1,1,0", "1,3,3.5\n1,4,3\n-1,1,1"])("is plain in %j", async (text) => {
    expect((await readData(text)).notes).toEqual([]);
  });

  test.each([
    ["1 -1 1 A\n-1 1 1 B\n1 1 -1 C", {}],
    ["1 5 0\n0 7 1\n1 2 2\n1 9 3", { classes: "all" }],
  ])("is asked for where %j may have a row for each class", async (text, options) => {
    expect((await refusal(text, options)).code).toBe("ambiguous-label");
  });
});

describe("a first column of distinct integers", () => {
  const featuresWith = async (first) =>
    (await readData(lines(12, (i) => `${first(i)},${i}.5,${i}.25,${i % 2}`))).features.length;

  test.each(
    Object.entries({
      ages: (i) => 18 + i,
      years: (i) => 1990 + i,
      salaries: (i) => 31_000 + ((i * 7919) % 60_000),
      populations: (i) => Math.round(1234 * 2.3 ** i),
    }),
  )("is a feature when they could be %s", async (_, first) => {
    expect(await featuresWith(first)).toBe(3);
  });

  test.each(
    Object.entries({
      "row numbers": (i) => i,
      "numbers from 1001": (i) => 1001 + i,
      "student numbers": (i) => 20_230_100 + i * i,
      "case numbers of several lengths": (i) => Number(`84${i}${"7".repeat(2 + (i % 4))}`),
    }),
  )("is left out when they are %s", async (_, first) => {
    expect(await featuresWith(first)).toBe(2);
  });
});

describe("columns", () => {
  test("a truth table has its label last", async () => {
    expect((await readData("0,0,0\n0,1,0\n1,0,0\n1,1,1")).y).toEqual([-1, -1, -1, 1]);
    expect((await readData("x,y,z\n0,1,1\n0,0,0\n1,0,1\n1,1,0")).y).toEqual([1, -1, 1, -1]);
  });

  test("unnamed ids are left out, and the label may follow them", async () => {
    const data = await readData(lines(12, (i) => `${9000 + i * i},${"MB"[i % 2]},${i}.5,${i}.25`));
    expect(data).toMatchObject({ features: ["x1", "x2"], classes: ["B", "M"] });
    expect(data.notes).toEqual(["Left out 1 column (an id or row number): column 1."]);
  });

  test("a small table that begins 1, 2, 3 keeps its first feature", async () => {
    expect((await readData("1,2.5,1\n2,3.5,1\n3,1,-1\n4,0,-1")).features).toEqual(["x1", "x2"]);
  });

  test("a column of ones is kept, with a note about the bias", async () => {
    const data = await readData("1,3,3,1\n1,4,3,1\n1,1,1,-1");
    expect(data).toMatchObject({
      x: [
        [1, 3, 3],
        [1, 4, 3],
        [1, 1, 1],
      ],
      y: textbook.y,
    });
    expect(data.notes).toEqual([expect.stringContaining("bias")]);
  });

  test("a gap costs a row only in a column that is used", async () => {
    const data = await readData(
      "species,a,sex,rare,year\nu,1.5,NA,,2007\nv,2.5,f,,2008\nu,NA,m,3,2007",
    );
    expect(data).toMatchObject({ features: ["a", "year"], y: [-1, 1] });
    expect(data.notes).toHaveLength(3);
  });

  test("columns are chosen by name or by number, in the order given", async () => {
    const data = await readData(pets, { label: 2, features: ["Height", 0] });
    expect(data.features).toEqual(["height", "weight"]);
    expect(data.x[0]).toEqual([25, 4]);
    expect((await readData("1,3,5\n-1,4,6", { features: ["x2"] })).x).toEqual([[5], [6]]);
  });

  test("our own export reads back, apostrophes and all", async () => {
    const data = await readData(
      "\ufeff'=a,'-b,class,label\r\n1,-3,0,'+1\r\n2,3,1,'-1\r\n3,1,0,'-1\r\n",
    );
    expect(data).toMatchObject({
      x: [
        [1, -3, 0],
        [2, 3, 1],
        [3, 1, 0],
      ],
      y: [1, -1, -1],
      features: ["=a", "-b", "class"],
    });
  });
});

test.each([
  ["unknown-read-option", { lable: 2 }],
  ["bad-read-option", { label: 1.5 }],
  ["bad-read-option", { features: [] }],
  ["bad-read-option", { encoding: "morse" }],
  ["bad-read-option", { sheet: "Sheet1" }],
  ["bad-read-option", null],
  ["unknown-column", { label: 3 }],
  ["unknown-column", { features: ["age"] }],
  ["column-twice", { label: "kind", features: [0, 2] }],
  ["unknown-class", { positive: "fox" }],
  ["same-class", { positive: "cat", negative: "Cat" }],
])("%s is the answer to the options %j", async (code, options) => {
  expect((await refusal(pets, options)).code).toBe(code);
});

test("measurements are not taken for classes", async () => {
  const rows = lines(30, (i) => `${i}.5,${i * i}.5`);
  expect((await refusal(rows)).code).toBe("no-label-column");
  expect((await refusal(`a,target\n${rows}`)).code).toBe("not-classes");
});

describe("a preview", () => {
  test("can show an ambiguous table and then settle it", async () => {
    const table = await readTable("m,1.7,1\nf,1.6,0\nf,1.5,1");
    await expect(pickPoints(table)).rejects.toMatchObject({ code: "ambiguous-label" });
    expect(table.columns.map(({ kind }) => kind)).toEqual(["text", "number", "number"]);
    expect(table.columns.map((column) => column.text(0))).toEqual(["m", "1.7", "1"]);

    const points = await pickPoints(table, { label: 2 });
    expect(points).toMatchObject({
      x: Float64Array.of(1.7, 1.6, 1.5),
      y: Int8Array.of(1, -1, 1),
      dimensions: 1,
      choices: { label: 2, features: [1], negative: "0", positive: "1" },
      labelClasses: [
        { name: "1", count: 2 },
        { name: "0", count: 1 },
      ],
    });
    expect(points.notes[0].wording.zh).toBe("略去了 1 列（文本）：第 1 列。");
    expect(await pickPoints(table, points.choices)).toEqual(points);
  });

  test("learns the columns even when a cell is bad", async () => {
    const table = await readTable("a,b,c\n3,3,1\n4,oops,1\n1,1,-1");
    expect(await inSlices(planOf(table, {}))).toMatchObject({ label: 2, features: [0, 1] });
  });
});

describe("a test file", () => {
  const readTest = async (training, test, choices) =>
    pickTestPoints(await readTable(test), await pickPoints(await readTable(training), choices));

  test("keeps the training file's meaning with one class and its columns in another order", async () => {
    expect(await readTest(pets, "kind,height,weight\nDOG,44,7")).toMatchObject({
      x: Float64Array.of(7, 44),
      y: Int8Array.of(1),
      classes: ["cat", "dog"],
    });
  });

  test("is matched by position when it has no header", async () => {
    const points = await readTest(pets, "1,2,hare\n3,4,fox\n5,6,cat", { positive: "cat" });
    expect(points).toMatchObject({ y: Int8Array.of(-1, -1, 1), features: ["weight", "height"] });
  });

  test("in LIBSVM may lack the last features", async () => {
    expect((await readTest("1 1:1 3:2\n-1 2:1", "-1 1:5")).x).toEqual(Float64Array.of(5, 0, 0));
  });

  test.each([
    ["test-class", "3,3,1\n1,1,0"],
    ["test-columns", "3,3,3,1\n1,1,1,-1"],
  ])("is refused with %s when it does not match", async (code, text) => {
    await expect(readTest("3,3,1\n1,1,-1", text)).rejects.toMatchObject({ code });
  });
});

describe("a test file for words that kept only their names", () => {
  const rows =
    "sun,<10,weak,1.5,no\nrain,>=20,weak,2.5,yes\nfog,<10,strong,3.5,yes\nsun,10-20,weak,4.5,no\nfog,<10,weak,5.5,no";
  const named = `sky,a=b,wind,t,play\n${rows}`;

  async function readTest(training, text, choices) {
    const points = await pickPoints(await readTable(training), { words: true, ...choices });
    const { features, classes, classCount } = points;
    const table = await readTable(text);
    const reading = await recoverReading(table, {
      features,
      classes,
      keepsAll: Boolean(classCount),
    });
    return {
      original: () => pickTestPoints(table, points),
      recovered: () => pickTestPoints(table, reading),
    };
  }

  test.each([
    ["lacks a word", named, "sky,a=b,wind,t,play\nrain,<10,weak,1,no\nsun,>=20,strong,2,yes"],
    ["has one row", named, "sky,a=b,wind,t,play\nFOG,<10,strong,1,yes"],
    ["has another order", named, "play,t,Wind,a=b,sky\nno,1,weak,<10,sun\nyes,2,weak,<10,rain"],
    ["has no header", rows, "fog,<10,weak,1,no\nfog,<10,strong,2,yes"],
    [
      "lacks a column's words",
      named,
      "sky,a=b,wind,t,play\nfog,<10,weak,1,no",
      { features: [2, 0] },
    ],
    ["has a third class", "a,c\nu,p\nv,q\nw,r\nu,p\nv,q\nw,r", "a,c\nu,p\nv,q\nv,r"],
    ["lacks a class", "a,c\nu,p\nv,q\nw,r\nu,p\nv,q\nw,r", "a,c\nw,r\nv,q", { classes: "all" }],
    ["has the rest", "a,c\nu,p\nv,q\nw,r\nu,p\nv,q\nw,r", "a,c\nw,r\nv,q", { positive: "q" }],
  ])("is read as before saving when it %s", async (_, training, text, choices) => {
    const { original, recovered } = await readTest(training, text, choices);
    const { x, y, features, classes } = await original();
    expect(await recovered()).toMatchObject({ x, y, features, classes });
  });

  test("is left to be read as numbers if it has the features in place of the words", async () => {
    const names = { features: ["k=3", "wind=weak"], classes: ["no", "yes"], keepsAll: false };
    expect(await recoverReading(await readTable("1,1,yes\n1,0,no"), names)).toBeUndefined();
  });

  test.each([
    ["test-word", "snow,<10,weak,1,no"],
    ["test-word", "sun,<10,strong,1,no\nsun,<10,gale,1,no"],
    ["test-class", "sun,<10,weak,1,maybe"],
  ])("is refused with %s for %j", async (code, text) => {
    const { recovered } = await readTest(named, `sky,a=b,wind,t,play\n${text}`);
    await expect(recovered()).rejects.toMatchObject({ code });
  });
});
