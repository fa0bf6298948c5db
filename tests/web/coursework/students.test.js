import { expect, test } from "vitest";
import { readClassList } from "../../../web/io/coursework/class-list.js";
import { firstTwins, possibleSeeds, seedFor } from "../../../web/io/coursework/students.js";

test("a number is its own seed, however a keyboard or a spreadsheet writes it", () => {
  for (const id of ["2023001", " 2023001\t", "002023001", "２０２３００１", "2023 001"]) {
    expect(seedFor(id)).toBe(2023001);
  }
  expect(seedFor("999999999999999")).toBe(999_999_999_999_999);
});

test("a number gives its seed beside a name, and as a program exports it", () => {
  const written = [
    "2023001 张三",
    "张三2023001",
    "学号：2023001",
    "Li Na (2023001)",
    "Problem 2023001",
  ];
  for (const id of [...written, "#2023001", "'2023001", '="02023001"', "2023001.0"]) {
    expect(seedFor(id), id).toBe(2023001);
  }
  expect(seedFor("Ada Lovelace, S1001")).toBe(seedFor("s1001"));
  expect(seedFor("PB 2100007")).toBe(seedFor("pb2100007"));
  expect(new Set(["ada1", "bob1", "ada1@example.edu", "1.5", "1"].map(seedFor)).size).toBe(5);
});

test("a name's seed is its FNV-1a hash, for good", () => {
  // The first two are among FNV's published test values.
  expect(["a", "foobar"].map(seedFor)).toEqual([0xe40c292c, 0xbf9cf968]);
  expect(["Ada Lovelace", "张三", "s001", "1234567890123456"].map(seedFor)).toEqual([
    3989502196, 956401659, 348693369, 3407344115,
  ]);
});

test("capitals, spaces, width and the composing of accents do not change a seed", () => {
  const same = [
    ["Ada Lovelace", " ada  LOVELACE", "ａｄａ lovelace\u200b"],
    ["张三", "张　三"],
    ["José", "Jose\u0301"],
  ];
  for (const ids of same) expect(new Set(ids.map(seedFor)).size).toBe(1);
});

test("an id that could have been given two seeds has both, and a plain one has its own", () => {
  expect(possibleSeeds(["No. 2023001"])).toEqual([seedFor("no.2023001"), 2023001]);
  for (const id of ["2023001", "s1001", "Ada Lovelace", "1001@example.edu"])
    expect(possibleSeeds([id])).toEqual([seedFor(id)]);
  expect(possibleSeeds(["Lovelace", "Ada"])).toEqual(
    ["Lovelace Ada", "Ada Lovelace", "Lovelace, Ada", "Ada, Lovelace"].map(seedFor),
  );
});

const idsIn = (list, choices) => readClassList(list, choices).students.map(({ id }) => id);

test.each([
  ["Ada Lovelace\r\n\r\nTuring, Alan\n", ["Ada Lovelace", "Turing, Alan"]],
  ["Lovelace, Ada\nTuring, Alan\n", ["Lovelace, Ada", "Turing, Alan"]],
  ["序号\t学号\t姓名\n1\t2023001\t张三\n2\t2023002\t李四", ["2023001", "2023002"]],
  ['Name,Student ID\n"Turing, Alan",s1002\nAda,s1001', ["s1002", "s1001"]],
  ["2023001张三\n李四2023002", ["2023001", "2023002"]],
  ["学号 姓名\n2023001 张三\n2023002 李四", ["2023001", "2023002"]],
  ["No. 2023001\nAda (s1001)", ["2023001", "s1001"]],
  ["Student 1001\nStudent 1002", ["1001", "1002"]],
  ["1. Ada\n2) Alan\n3、张三", ["Ada", "Alan", "张三"]],
  ["Ada\tada99@example.edu\t1001\nAlan\talan@example.edu\t1002", ["1001", "1002"]],
  ["ada@email.example\nalan2@email.example", ["ada@email.example", "alan2@email.example"]],
  ["Student number,Name,Phone\n1001,Ada,13800138000\n1002,Alan,13800138001", ["1001", "1002"]],
  ["Name,Section,Born\nAda,CS101-2026,2004-05-06\nAlan,CS101-2026,2004-06-23", ["Ada", "Alan"]],
  ["Student,ID,SIS User ID,Section\nAda,51,1001,CS101\nAlan,52,1002,CS101", ["1001", "1002"]],
])("the class list %j gives the ids %j", (list, ids) => {
  expect(idsIn(list)).toEqual(ids);
});

test.each([
  ["a phone number", "1001 Ada 13800138000\n1002 Alan 13800138001"],
  ["a section", "Ada\tCS101\nAlan\tCS101"],
  ["a date", "Ada,2004-05-06\nAlan,2004-06-23"],
  ["its own numbering", "1\tAda\n2\tAlan"],
  ["a heading that names no id", "Pupil,Mobile\nAda,13800138000\nAlan,13800138001"],
])("a class list with %s gives no sheets until its column is chosen", (_, list) => {
  expect(readClassList(list)).toMatchObject({ id: undefined, students: [] });
});

test("the instructor's column and heading overrule what is proposed", () => {
  const list = "Pupil,Mobile,Code\nAda,13800138000,1001\nAlan,13800138001,1002\nGrace,13800138002,";
  expect(readClassList(list, { id: 2 })).toMatchObject({
    students: [
      { id: "1001", name: "Ada 1001" },
      { id: "1002", name: "Alan 1002" },
    ],
    withoutId: ["Grace,13800138002,"],
  });
  expect(idsIn("Pupils\nAda", { hasHeader: true })).toEqual(["Ada"]);
  expect(idsIn("Student\nAda", { hasHeader: false })).toEqual(["Student", "Ada"]);
});

test("two students who would share a problem are found", () => {
  expect(firstTwins(readClassList("Li Ming\nAda").students)).toBeUndefined();
  const twins = firstTwins(readClassList("Li Ming\nAda\nLiming").students);
  expect(twins.map(({ name }) => name)).toEqual(["Li Ming", "Liming"]);
});
