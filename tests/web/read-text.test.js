import { describe, expect, test } from "vitest";
import { readData, readTable, readText } from "../../web/io/read/index.ts";
import { specimensOf } from "../../web/io/read/specimens.ts";
import { refusal, textbook, utf8 } from "./read-fixtures.js";

describe("the book's three points are read the same", () => {
  test.each(
    Object.entries({
      plain: "3,3,1\n4,3,1\n1,1,-1",
      "a header and a byte order mark": "\ufeffa,b,c\r\n3,3,1\r\n4,3,1\r\n1,1,-1\r\n",
      "mixed line ends": "3;3;1\r4;3;1\r\n1;1;-1\n",
      "spaces and a tab": " 3   3\t1\n4 3\t+1\n1 1\t-1 \n",
      "tabs on some lines": "3\t\t3\t1\n4\t3\t1\n1 1 -1",
      "a column that few rows have": "a,b,c,note\n3,3,1,first\n4,3,1\n1,1,-1",
      "names after the label": "3,3,1,p1\n4,3,1,p2\n1,1,-1,p3",
      "dates with dots": "day,a,b,c\n01.02.2024,3,3,1\n02.02.2024,4,3,1\n03.02.2024,1,1,-1",
      "full-width commas and digits": "3，3，1\n４,3，1\n1，1，−1",
      "full-width commas in the header alone": "a，b，label\n3,3,1\n4,3,1\n1,1,-1",
      "decimal commas": "3,0;3,0;1\n4,0;3,0;1\n1,0;1,0;-1",
      "decimal commas between spaces": "3,0 3,0 1\n4,0 3,0 1\n1,0 1,0 -1",
      exponents: "3e0,.3E+1,1.0\n40e-1,3.,1.0\n1,1,-1.0",
      quotes: '"a, ""cm""", "b\nmm","c"\n"3", "3","1"\n"4","3" ,"1"\n"1","1","-1"',
      comments: "# mine\n3,3,1 # first\n% 9,9,1\n4,3,1\n// end\n1,1,-1",
      "a title, groups and units":
        "My data,,\n\nSize,,Result\na,b,c\n(cm),(cm),\n3,3,1\n4,3,1\n1,1,-1",
      "a title with commas": "Homework 1, Li, March\na,b,c\n3,3,1\n4,3,1\n1,1,-1",
      "a title with spaces": "The three points of the book\n3 3 1\n4 3 1\n1 1 -1",
      "counts above the rows": "3 2\n3 3 1\n4 3 1\n1 1 -1",
      "a count above a header": "3\na b c\n3 3 1\n4 3 1\n1 1 -1",
      "empty rows and trailing separators": "3,3,1,\n\n4,3,1\n,,,\n1,1,-1,\n,,,",
      "Excel's separator line": "sep=;\na;b;c\n3;3;1\n4;3;1\n1;1;-1",
      "a total and a footer": "a,b,c\n3,3,1\n4,3,1\n1,1,-1\nTotal,7,1\nSource: the book",
      "a repeated header": "a,b,c\n3,3,1\n4,3,1\na,b,c\n1,1,-1",
      Markdown:
        "```\n| a | b | c |\n|---|---|---|\n| 3 | 3 | 1 |\n| 4 | 3 | 1 |\n| 1 | 1 | -1 |\n```",
      "pandas' numbered columns": ",0,1,2\n0,3,3,1\n1,4,3,1\n2,1,1,-1",
      "pandas' numbered columns without an index": "0,1,2\n3,3,1\n4,3,1\n1,1,-1",
      "R's write.table": '"a" "b" "class"\n"1" 3 3 1\n"2" 4 3 1\n"3" 1 1 -1',
      "a printed DataFrame":
        "   a  b  c\n0  3  3  1\n1  4  3  1\n2  1  1 -1\n\n[3 rows x 3 columns]",
      "a shuffled DataFrame": "    a  b  c\n17  3  3  1\n4   4  3  1\n9   1  1 -1",
      "a DataFrame whose index repeats": "   a  b  c\n0  3  3  1\n1  4  3  1\n0  1  1 -1",
      "a DataFrame whose indent was lost": "x1  x2  y\n7   3   3  1\n2   4   3  1\n5   1   1 -1",
      "a DataFrame with no names": "   0  1  2\n0  3  3  1\n1  4  3  1\n2  1  1 -1",
      "a DataFrame with a named index":
        "    a  b  c\nid         \n5   3  3  1\n6   4  3  1\n9   1  1 -1",
      "a DataFrame with words as its index": "   a  b  c\np  3  3  1\nq  4  3  1\nr  1  1 -1",
      "a DataFrame after a prompt": ">>> df\n   a  b  c\n0  3  3  1\n1  4  3  1\n2  1  1 -1",
      "a DataFrame copied from a notebook": "a\tb\tlabel\n0\t3\t3\t1\n1\t4\t3\t1\n2\t1\t1\t-1",
      "R's printed data frame": "> d\n  x1 x2  y\n1  3  3  1\n2  4  3  1\n3  1  1 -1",
      "R's printed subset": "    a b    kind\n51  3 3 spotted\n52  4 3 spotted\n101 1 1   plain",
      "R's tibble":
        "# A tibble: 3 × 3\n      a     b     c\n  <dbl> <dbl> <dbl>\n1     3     3     1\n2     4     3     1\n3     1     1    -1",
      "R's printed matrix":
        "     [,1] [,2] [,3]\n[1,]    3    3    1\n[2,]    4    3    1\n[3,]    1    1   -1",
      "R's matrix with names": "     a b  y\n[1,] 3 3  1\n[2,] 4 3  1\n[3,] 1 1 -1",
      "MATLAB's display": "D =\n\n     3     3     1\n     4     3     1\n     1     1    -1\n",
      "an indented title": "    My points\n3 3 1\n4 3 1\n1 1 -1",
      "a title of two words": "My data\n3 3 1\n4 3 1\n1 1 -1",
      "a title with a range": "Marks (2020, 2021)\na,b,c\n3,3,1\n4,3,1\n1,1,-1",
      "units in brackets": "a [cm],b [0 1],c\n3,3,1\n4,3,1\n1,1,-1",
      "names in braces": "{x}\t{y}\tlabel\n3\t3\t1\n4\t3\t1\n1\t1\t-1",
      "a name of two parts in braces": "{a, cm};b;c\n3;3;1\n4;3;1\n1;1;-1",
      "classes in braces": "{v},3,3\n{v},4,3\n{u},1,1",
      "faces as labels": "3,3,:)\n4,3,:)\n1,1,:(",
      "a class called target": "3,3,target\n4,3,target\n1,1,other",
      "a column for each point": "x1 3 4 1\nx2 3 3 1\ny 1 1 -1",
      "a column for each point, numbered":
        "| i | 1 | 2 | 3 |\n|---|---|---|---|\n| a | 3 | 4 | 1 |\n| b | 3 | 3 | 1 |\n| label | + | + | - |",
      LaTeX:
        "\\begin{tabular}{cc|c}\n$x_1$ & $x_2$ & $y$ \\\\ \\hline\n3 & 3 & $+1$ \\\\\n4 & 3 & $+1$ \\\\\n1 & 1 & $-1$\n\\end{tabular}",
      arrows: "3, 3 -> 1\n4, 3 -> 1\n1, 1 -> -1",
      "a colon before the label": "3 3: 1\n4 3: 1\n1 1: -1",
      "one line with spaces": "3 3 1; 4 3 1; 1 1 0;",
      "the setting itself": 'points="3,3,1;4,3,1;1,1,-1"',
      "a semicolon after each row": "3,3,1;\n4,3,1;\n1,1,-1;",
      "labels on the next line": "3,3 4,3 1,1\n1 1 -1",
      "named lines of points and labels": "x: 3 3; 4 3; 1 1\ny: yes, yes, no",
      "quoted rows with a header": '"a;""b"";c"\n"3;3;1"\n"4;3;1"\n"1;1;-1"',
      "quoted rows of spaces": '"3 3 1"\n"4 3 1"\n"1 1 -1"',
      "ids such as #1": "id,a,b,c\n#1,3,3,1\n#2,4,3,1\n3,1,1,-1",
      "ids such as #1 and no header": "#1,3,3,1\n#2,4,3,1\n#3,1,1,-1",
      "a row that was commented out": "3,3,1\n#9,9,1\n4,3,1\n1,1,-1",
      "LIBSVM with queries": "1 qid:1 1:3 2:3\n1 qid:1 1:4 2:3\n-1 qid:2 1:1 2:1",
      "ARFF with weights and comments":
        "@relation r\n@attribute a real % cm\n@attribute b real\n@attribute c {'5%',x}\n@data % here\n3,3,x,{2} % first\n4,3,x {0.5}\n1,1,'5%' % it's the last",
      "sparse ARFF":
        "@relation r\n@attribute a real\n@attribute b real\n@attribute c {no,yes}\n@data\n{0 3, 1 3, 2 yes}\n4,3,yes\n{0 1,1 1}, {3}",
      "an id": "Id,a,b,c\n7,3,3,1\n8,4,3,1\n9,1,1,-1",
      "the label first": "1,3,3\n1,4,3\n-1,1,1",
      "0 and 1 first": "1,3,3\n1,4,3\n0,1,1",
      "0 and 1": "3,3,1\n4,3,1\n1,1,0",
      "true and false": "3,3,TRUE\n4,3,true\n1,1,False",
      "+ and -": "3,3,+\n4,3,+\n1,1,-",
      "words with spaces between tabs": "3\t3\tclass 2\n4\t3\tClass 2\n1\t1\tclass 1",
      "a word and its negation": "3,3,cat\n4,3,cat\n1,1,not cat",
      "remarks after the label": "a,b,c,Notes\n3,3,1,ok\n4,3,1,odd\n1,1,-1,ok",
      LIBSVM: "# mine\n+1 1:3 2:3\n1 2:3 1:4 # swapped\n\n-1 1:1 2:1 ",
      "LIBSVM from 0": "1 0:3 1:3\n1 0:4 1:3\n0 0:1 1:1",
      ARFF: "% c\n@RELATION r\n@attribute 'a b' real\n@attribute b real\n@attribute c {'y, z',n}\n@data\n3,3,'y, z'\n4, 3, 'y, z'\n1,1,n\n?,1,n\n%",
    }),
  )("with %s", async (_, text) => {
    expect(await readData(utf8(text))).toMatchObject(textbook);
    expect(await readData(text)).toMatchObject(textbook);
  });
});

describe("encodings", () => {
  const latin = (text) => Buffer.from(text, "latin1");
  const text = "甲,乙,类别\n3,3,是\n4,3,是\n1,1,否\n";

  test.each([
    ["utf-16le", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["utf-16be", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["gb18030", latin("width,height,label\n3,3,\xca\xc7\n4,3,\xca\xc7\n1,1,\xb7\xf1\n")],
    ["utf-8", utf8(`${"# a long English preface\n".repeat(2000)}${text}`)],
  ])("是 and 否 are two classes in %s", async (encoding, bytes) => {
    expect(await readData(bytes)).toMatchObject({ ...textbook, classes: ["否", "是"] });
    expect((await readTable(bytes)).encoding).toBe(encoding);
  });

  test.each([8, 20, 300])("%i rows of 男 and 女 in GBK never swap sides", async (rows) => {
    const bytes = latin(`a,b,label\n${"3,3,\xc4\xd0\n1,1,\xc5\xae\n".repeat(rows / 2)}`);
    expect((await refusal(bytes)).code).toBe("ambiguous-encoding");
    expect((await readData(bytes, { encoding: "gbk" })).classes).toEqual(["女", "男"]);
  });

  test("nor do they as a feature, or in a file of labels", async () => {
    const words = latin("\xc4\xd0,yes\n\xc5\xae,no\n".repeat(5));
    expect((await refusal(words)).code).toBe("ambiguous-encoding");
    const labels = latin("\xc4\xd0\n\xc5\xae\n".repeat(5));
    expect((await refusal("3,3\n1,1\n".repeat(5), { labels })).code).toBe("ambiguous-encoding");
  });

  test("labels share the encoding of their points, whether it is guessed or given", async () => {
    const names = "\xc9\xed\xb8\xdf,\xcc\xe5\xd6\xd8,\xc4\xea\xc1\xe4";
    const points = latin(`${names}\n${"3,3,2\n1,1,2\n".repeat(5)}`);
    const labels = latin("\xc4\xd0\n\xc5\xae\n".repeat(5));
    const expected = { features: ["身高", "体重", "年龄"], classes: ["女", "男"] };
    expect(await readData(points, { labels })).toMatchObject(expected);
    expect(await readData(points, { labels, encoding: "gbk" })).toMatchObject(expected);
  });

  test("specimens show the words of both files in each encoding that fits", () => {
    const late = latin(`${"3,3\n".repeat(10_000)}\xb3\xa4,1\n`);
    expect(specimensOf([late, "pasted", latin("\xc4\xd0\n\xc5\xae\n\xc5\xae\n")])).toEqual([
      { encoding: "gb18030", words: ["长", "女", "男"] },
      { encoding: "windows-1252", words: ["³¤", "Å®", "ÄÐ"] },
    ]);
    expect(specimensOf([Buffer.from("a,b\n1,男\n", "utf16le")])).toEqual([
      { encoding: "utf-16le", words: ["男"] },
    ]);
  });

  test("accented classes whose order no encoding could change are read", async () => {
    const { classes } = await readData(latin(`a,b,y\n${"3,3,été\n1,1,hiver\n".repeat(20)}`));
    expect(classes).toEqual(["hiver", "été"]);
  });

  test("a weak guess is named in a note, and a given encoding is not", async () => {
    const bytes = latin(`Größe,Gewicht,Klasse\r\n${"31,3.5,1\r\n17,1.2,0\r\n".repeat(30)}`);
    expect((await readData(bytes)).notes).toEqual([expect.stringMatching(/^Guessed .* gb18030\./)]);
    const given = await readData(bytes, { encoding: "windows-1252" });
    expect(given).toMatchObject({ features: ["Größe", "Gewicht"], notes: [] });
  });

  test("accented names survive windows-1252", async () => {
    const data = await readData(latin("Länge;Größe;Klasse\n3;3;1\n4;3;1\n1;1;0"));
    expect(data.features).toEqual(["Länge", "Größe"]);
  });

  test.each([
    ["Länge", utf8("Länge,b,c\n3,3,1\n4,3,1\n1,1,0")],
    ["长度", latin("\xb3\xa4\xb6\xc8,the other,the label\n3,3,1\n4,3,1\n1,1,0")],
    ["a", Buffer.from("a,b,c\n3,3,1\n4,3,1\n1,1,0", "utf16le")],
  ])("the name %s is read right among English ones", async (name, bytes) => {
    expect((await readData(bytes)).features[0]).toBe(name);
  });

  test("bytes that come too late for the detector ask for the encoding", async () => {
    const bytes = latin(`${"3,3,yes\n".repeat(30_000)}1,1,\xb7\xf1`);
    expect(await refusal(bytes)).toMatchObject({ code: "bad-encoding", details: { line: 30_001 } });
    expect((await readData(bytes, { encoding: "gbk" })).classes).toEqual(["否", "yes"]);
  });

  test("UTF-8 that comes too late for the detector is read all the same", async () => {
    const bytes = utf8(`${"3.5,3,Adelie Torgersen\n".repeat(10_000)}1,1,否`);
    expect((await readData(bytes)).classes).toContain("否");
  });

  test("a wrong encoding is refused with its line", async () => {
    const error = await refusal(latin("a,b,c\n3,3,\xca\xc7\n1,1,\xb7\xf1"), { encoding: "utf-8" });
    expect(error).toMatchObject({ code: "bad-encoding", details: { line: 2 } });
  });

  test("characters and line ends survive the seams between chunks", async () => {
    const rows = Array.from({ length: 20_000 }, (_, row) => `${row}.5,1,${row % 2 ? "是" : "否"}`);
    const table = await readTable(utf8(rows.join("\r\n")).buffer);
    expect(table.lines.at(-1)).toBe(20_000);
    expect(table.columns[2].words).toEqual(["否", "是"]);
  });
});

describe("numbers", () => {
  test.each([
    ['"1,234.5",1,1\n"2,000",2,0', [1234.5, 2000]],
    ["1.234,5;1;1\n2.000;2;0", [1234.5, 2000]],
    ["1\u00a0234,5;1;1\n2 000;2;0", [1234.5, 2000]],
    ["1,234;0,5;1\n2,000;2;0", [1.234, 2]],
    ["1,234\t0.5\t1\n2,000\t2\t0", [1234, 2000]],
    ["1.234,1,1\n2.000,2,0", [1.234, 2]],
  ])("the rest of %j shows what its separators mean", async (text, first) => {
    expect((await readData(text)).x.map(([value]) => value)).toEqual(first);
  });

  test("1,234 with nothing to go by waits for the reader's choice", async () => {
    const text = "1,234\t5\t1\n7\t6\t-1";
    expect(await refusal(text)).toMatchObject({
      code: "ambiguous-number",
      details: { line: 1, text: "1,234" },
    });
    expect((await readData(text, { decimal: "," })).x[0][0]).toBe(1.234);
    expect((await readData(text, { decimal: "." })).x[0][0]).toBe(1234);
  });

  test.each(["?", "NA", "", "NaN", "-", "#N/A", "#DIV/0!"])(
    "%j costs its row, with a note",
    async (gap) => {
      const data = await readData(`3,3,1\n${gap},9,1\n4,3,1\n1,1,-1`);
      expect(data).toMatchObject({
        ...textbook,
        notes: ["Left out 1 row with a missing value (line 2)."],
      });
    },
  );

  test("absent LIBSVM entries are 0", async () => {
    expect((await readData("1 3:0.7\n-1\n-1 1:2")).x).toEqual([
      [0, 0, 0.7],
      [0, 0, 0],
      [2, 0, 0],
    ]);
  });
});

test.each([
  ["not-a-number", 3, "a,b,c\n3,3,1\n4,three,1\n1,1,-1"],
  ["not-a-number", 1, "<0.5,3,1\n4,3,1\n1,1,-1"],
  ["not-a-number", 1, "three,3,1\n4,3,1\n1,1,-1"],
  ["not-a-number", 1, "three,3,u\n4,3,u\n1,1,v"],
  ["not-a-number", 2, "a,b,c\n3%,3,1\n4%,3,1\n1%,1,-1"],
  ["not-a-number", 1, "3.5,3\t1\n4.5,3\t1\n1.5,1\t-1"],
  ["number-out-of-range", 2, "3,3,1\n1e-400,3,1\n1,1,-1"],
  ["number-out-of-range", 2, "3,3,1\n1e400,3,1\n1,1,-1"],
  ["ragged-row", 2, "3,3,1\n4,3,5,1\n1,1,-1\n2,2,1"],
  ["ragged-row", 2, "a,b,c\n3,1\n4,3,1\n1,1,-1"],
  ["ragged-row", 4, "3,3,1\n4,3,1\n1,1,-1\n2,2"],
  ["ragged-row", 2, "a,b,label\n3,5,3,5,1\n4,5,3,5,1\n1,5,1,5,0"],
  ["bad-quotes", 2, '3,3,1\n4,"3,1\n1,1,-1'],
  ["stray-class", 3, "3,3,1\n1,1,-1\n4,3,l\n5,5,1\n0,0,-1"],
  ["stray-class", 2, "3,3,cat\n4,3,cta\n1,1,dog\n5,5,cat\n0,0,dog\n0,1,dog"],
  ["bad-libsvm", 2, "1 1:3\n1 1:x\n-1 1:1"],
  ["bad-libsvm", 2, "1 1:3\n1 1:4 1:5\n-1 1:1"],
  ["bad-sparse-arff", 5, "@relation r\n@attribute a real\n@attribute c {u,v}\n@data\n{0 1, 2 v}"],
  ["ragged-row", 1, "3,1\n4,3,1\n1,1,-1\n2,0,-1"],
  ["ragged-row", 1, "3,3\n4,3,1\n1,1,-1\n2,0,-1"],
  ["ragged-row", 1, "5.1,3.5,u\n4.9,3,1.4,v\n4.7,3.2,1.3,w"],
  ["ragged-row", 1, "3.5 1\n4 3 1\n1 1 -1"],
  ["ragged-row", 1, "3,cat\n4,3,cat\n1,1,dog"],
  ["ragged-row", 2, "My data\n3,1\n4,3,1\n1,1,-1"],
  ["ragged-row", 1, "sun,yes\nrain,no,yes\nrain,yes,no\nsun,no,yes"],
  ["ragged-row", 1, "   1.0e+03 *\n  3 3 0.001\n  4 3 0.001\n  1 1 0"],
])("%s names line %i of %j", async (code, line, text, options) => {
  const error = await refusal(text, options);
  expect(error).toMatchObject({ code, details: { line } });
  expect(error.message).toContain(`Line ${line}`);
  expect(error.wording.zh).toContain(`第 ${line} 行`);
});

test.each([
  ["image", "\x89PNG\r\n\x1a\n"],
  ["image", "\xff\xd8\xff\xe0"],
  ["pdf", "%PDF-1.7\n1 0 1"],
  ["xls", "\xd0\xcf\x11\xe0\xa1\xb1"],
  ["archive", "\x1f\x8b\x08\x00"],
  ["page", "\n<!DOCTYPE html>\n<p>3,3,1"],
  ["binary", "\x01\x02\x03\x04\x05\x06\x07\x01\x02\x03"],
])("a file of the kind %s is recognised as such", async (kind, text) => {
  expect(await refusal(Buffer.from(text, "latin1"))).toMatchObject({
    code: "not-a-table",
    details: { kind },
  });
});

test.each([
  ["empty-file", ""],
  ["empty-file", "\ufeff \n# nothing\n"],
  ["no-numbers", "a,b,label\n"],
  ["one-column", "1\n2\n3"],
  ["no-features", "id,label\n1,u\n2,v"],
  ["empty-label", "a,b,label\n1,2,\n3,4,"],
  ["bad-arff", "@relation r\n1,2"],
])("%s is the answer to %j", async (code, text) => {
  expect((await refusal(utf8(text))).code).toBe(code);
});

test("quoted text is kept as it is", async () => {
  const data = await readData('"a, ""b""","c\n\n# d",label\n3,3,"x, \'y\'"\n1,1,"p;  q"');
  expect(data).toMatchObject({ features: ['a, "b"', "c\n\n# d"], classes: ["p;  q", "x, 'y'"] });
});

test("printed names keep the spaces inside them", async () => {
  const printed = `   sepal length (cm)  sepal width (cm)  target
0                5.1               3.5       0
1                7.0               3.2       1`;
  expect((await readData(printed)).features).toEqual(["sepal length (cm)", "sepal width (cm)"]);
});

test("printed values keep theirs, and a frame in two blocks is refused", async () => {
  const printed = "         a  b    kind\nFiat 12  3  3  cat II\nRX4      1  1   cat I";
  expect(await readData(printed)).toMatchObject({
    x: [
      [3, 3],
      [1, 1],
    ],
    classes: ["cat I", "cat II"],
  });
  const blocks = "   a  b  \\\n0  3  3\n1  1  1\n\n   c  y\n0  3  1\n1  1  0";
  expect((await refusal(blocks)).code).toBe("wrapped");
});

test("a sparse ARFF row leaves out zeros and first values", async () => {
  const head =
    "@relation r\n@attribute a real\n@attribute b {0,1}\n@attribute class {u,v}\n@data\n";
  expect(await readData(`${head}{}\n{1 1, 2 v}\n{0 ?}\n{0 2.5}`)).toMatchObject({
    x: [
      [0, 0],
      [0, 1],
      [2.5, 0],
    ],
    y: [-1, 1, -1],
  });
});

test.each([
  "     a   b  c\n0    3   3  1\n1    4   3  1\n..  ..  .. ..\n99   1   1 -1",
  "   a  b  ...  y  label\n0  3  3  ...  3      1\n1  1  1  ...  1     -1",
  "# A tibble: 9 × 3\n  a b c\n1 3 3 1\n2 1 1 0\n# ℹ 7 more rows",
])("a table printed in part is refused: %j", async (text) => {
  expect((await refusal(text)).code).toBe("incomplete");
});

test("blank lines are counted and cost next to nothing", async () => {
  const data = await readData(`3,3,1${"\n".repeat(4_000_001)}4,3,1\n1,1,-1`);
  expect(data).toMatchObject({ ...textbook, notes: [expect.stringContaining("4,000,000 empty")] });
});

test("text can be had with nothing judged", async () => {
  const bytes = Buffer.from('\ufeffname,answer\r\nLi,"w = 1\r\nb = 007"\r\n007,', "utf16le");
  expect(await readText(bytes)).toBe('name,answer\nLi,"w = 1\nb = 007"\n007,');
});
