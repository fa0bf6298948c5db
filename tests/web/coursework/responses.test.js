import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { proposedLayout } from "../../../web/io/coursework/marking/columns.js";
import { readResponses } from "../../../web/io/coursework/marking/responses.js";

const read = (text, choices) => readResponses(new Blob([text]), choices);

/** The columns that are proposed, by their heads. */
async function used(text) {
  const responses = await read(text);
  const pairs = proposedLayout(responses).roles.map((role, at) => [responses.head[at] || at, role]);
  return Object.fromEntries(pairs.filter(([, role]) => role !== "unused"));
}

test.each([
  [
    "Google Forms",
    'Timestamp,Email Address,Your name,Student number,Paste your table\n2026/03/02 9:14:07 AM GMT+1,a@example.edu,Ada,1001,"w=(1,2) b=1\nw=(0,1) b=0"',
    { "Student number": "student", "Paste your table": "work" },
  ],
  [
    "a Google Forms quiz",
    'Timestamp,Username,Total score,Final w,Final w [Score],Final w [Feedback],Final b\n2026/03/02,ada,0.00 / 2,"(1, 2)",-- / 1,,-3',
    { Username: "student", "Final w": "w", "Final b": "b" },
  ],
  [
    "Microsoft Forms, whose ID numbers the rows",
    'ID,Start time,Completion time,Email,Name,Total points,"Your weights w = (w1, w2)",Points - Your weights,What is the bias?,How many updates did it take?\n1,3/2/26 9:00,3/2/26 9:05,a@example.edu,Ada,0,"1, 2",0,-3,7',
    {
      Name: "student",
      "Your weights w = (w1, w2)": "w",
      "What is the bias?": "b",
      "How many updates did it take?": "updates",
    },
  ],
  [
    "an anonymous Microsoft form, saved by a German Excel",
    "Id;Start time;Completion time;Email;Name;Problem number;w1;w2;b\n1;02.03.26 09:00;02.03.26 09:05;anonymous;;17;0,5;2;-3",
    { "Problem number": "student", w1: "w1", w2: "w2", b: "b" },
  ],
  [
    "a Moodle quiz",
    '\ufeff"Last name","First name","ID number","Email address",State,"Started on",Completed,"Time taken",Grade/10.00,"Question 1","Response 1","Right answer 1"\nLovelace,Ada,1001,a@example.edu,Finished,"2 March 2026  9:00 AM","2 March 2026  9:05 AM","5 mins",-,"Give w and b for x1","w=(1,2), b=-3",-',
    { "ID number": "student", "Response 1": "work" },
  ],
  [
    "a Moodle quiz with no ID numbers",
    'Surname,"First name","ID number","Email address",State,"Response 1"\nLovelace,Ada,,a@example.edu,Finished,"w=(1,2), b=-3"',
    { "Email address": "student", "Response 1": "work" },
  ],
  [
    "问卷星",
    "序号,提交答卷时间,所用时间,来源,来源详情,来自IP,1、您的姓名：,2、学号,3、最终的w,4、最终的b,5、更新次数\n1,2026/3/2 9:00:00,95秒,微信,N/A,192.0.2.1(北京-北京),张三,2023001,（1，2）,-3,7",
    { "2、学号": "student", "3、最终的w": "w", "4、最终的b": "b", "5、更新次数": "updates" },
  ],
  [
    "cells copied from a spreadsheet",
    "Who\tGive w, b, and α\nada\tw=(1, 2), b=-3",
    { "Give w, b, and α": "work" },
  ],
  ["a file with no header", 's001,"w=(1,2), b=-3"', { 1: "work" }],
  [
    "Canvas, whose id is its own",
    'name,id,sis_id,section,section_id,section_sis_id,submitted,attempt,41: Your table,1.0,n correct,n incorrect,score\nAda,51,1001,CS 101,9,cs101,2026-03-02 09:00:00 UTC,1,"w=(1,2), b=-3",0.0,0,1,0.0',
    { sis_id: "student", "41: Your table": "work" },
  ],
  [
    "Canvas with no student numbers",
    'name,id,sis_id,41: Your table\nAda,51,,"w=(1,2), b=-3"',
    { name: "student", "41: Your table": "work" },
  ],
  [
    "a form with only the halves of a name",
    'First name,Last name,Answer\nAda,Lovelace,"w=(1,2), b=-3"',
    { "First name": "student", "Last name": "student", Answer: "work" },
  ],
  [
    "a form with a column for each update, the last of which few needed",
    'Name,Update 1,b after update 2,Update 10\nAda,"(1, 2), 1",0,\nAlan,"(1, 2), 1",0,\nGrace,"(1, 2), 1",0,"(3, 4), 0"',
    { Name: "student", "Update 1": "work", "b after update 2": "work", "Update 10": "work" },
  ],
  [
    "a form that also asks about the work",
    'Name,Answer,How many hours did this work take?,Response 3,Phone\nAda,"w=(1,2), b=-3",2.5,About 2 or 3 hours,555-0100',
    { Name: "student", Answer: "work" },
  ],
  [
    "a form whose questions mention the problem number",
    'Your table for your problem number,Number of updates for that problem number,Problem number\n"w=(1,2), b=-3",7,17',
    {
      "Your table for your problem number": "work",
      "Number of updates for that problem number": "updates",
      "Problem number": "student",
    },
  ],
  [
    "the form that the manual suggests",
    'Problem number,"The weights after each update, one update on each line",Weights\n17,"(1, 2), 1","(1, 2), 1\n(0, 1), 0"',
    {
      "Problem number": "student",
      "The weights after each update, one update on each line": "work",
      Weights: "work",
    },
  ],
  [
    "a form whose heading gives an example",
    'Problem number,"Your answer, such as w = (1, 2), b = 3"\n17,"w=(1,2), b=-3"',
    { "Problem number": "student", "Your answer, such as w = (1, 2), b = 3": "work" },
  ],
])("the columns are proposed for %s", async (_, text, roles) => {
  expect(await used(text)).toEqual(roles);
});

test("Moodle is proposed by its headings, or in any language by its flattened lines", async () => {
  const isFromMoodle = async (text) => proposedLayout(await read(text)).isFromMoodle;
  expect(await isFromMoodle('Name,Response 1\nAda,"w=(1,2), b=1"')).toBe(true);
  expect(await isFromMoodle("Name,Antwort 1\nAda,1 x1 3 3 1   2 x3 2 2 0")).toBe(true);
  expect(await isFromMoodle('Name,Answer\nAda,"w=(1,2)   b=1\nw=(0,1)   b=0"')).toBe(false);
});

test("the instructor says whether the first row is a header", async () => {
  const text = "1001,7\n1002,5";
  expect((await read(text)).rows).toHaveLength(1);
  expect(await read(text, { hasHeader: false })).toMatchObject({ head: ["", ""], rows: [{}, {}] });
});

test("a CSV that is alone in a zip is read as it is outside", async () => {
  const text = `姓名,答案\n${'张三,"w=(1,2), b=-3"\n'.repeat(5000)}`;
  const csv = strToU8(text);
  expect(await read(zipSync({ "Homework 1.csv": csv }))).toEqual(await read(text));
  await expect(read(zipSync({ "a.csv": csv, "b.csv": csv }))).rejects.toMatchObject({
    code: "not-a-table",
  });
});

test("a stray quote or an extra cell spoils its own row only", async () => {
  const { rows } = await read(
    'id,answer\r\n1,"w=(1,2)\r\n2,"b=1\r\nb=2"\r\n\r\n3,w=(1,2)\r\n4,b=4,,\r\n',
  );
  expect(rows.map(({ cells, broken = false }) => [cells[0], broken])).toEqual([
    ["1", true],
    ["2", false],
    ["3", true],
    ["4", false],
  ]);
  expect(rows[1].cells[1]).toBe("b=1\nb=2");
});

test("a file with no rows, or with too many, is refused", async () => {
  for (const text of ["", "id,answer\n"]) {
    await expect(read(text)).rejects.toMatchObject({ code: "no-responses" });
  }
  const crowd = `id,answer\n${"1,b=1\n".repeat(10_001)}`;
  for (const file of [crowd, zipSync({ "a.csv": new Uint8Array(20_000_001) })]) {
    await expect(read(file)).rejects.toMatchObject({ code: "responses-too-large" });
  }
});
