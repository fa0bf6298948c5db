import { expect, test } from "./lab.js";

const textbook = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
};
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

test("points and labels come in two files, together or one after the other", async ({ lab }) => {
  const [points, labels] = [
    file("X.txt", "3 3\n4 3\n1 1"),
    file("y.txt", "positive\npositive\nnegative"),
  ];
  const dialog = lab.element.getByRole("dialog");
  await lab.open("?data=xor");
  await lab.press("Import…");
  await dialog.getByLabel("Choose a file").setInputFiles([labels, points]);
  await expect(dialog).toContainText("3 points with 2 features");

  await lab.press("Remove: Labels from y.txt");
  await expect(lab.alert).toContainText("No column holds two classes");
  await dialog.getByLabel("Or paste the labels").pressSequentially("1 1");
  await expect(lab.alert).toContainText("3 points but 2 labels");
  await dialog.getByLabel("Add a file of labels").setInputFiles(labels);
  await lab.press("Use this data");
  expect(await lab.data()).toEqual(textbook);
});

test("pasted code offers its arrays, and a table its words", async ({ lab }) => {
  await lab.open();
  await lab.press("Import…");
  const paste = lab.element.getByLabel("Or paste rows here");
  await paste.fill(
    "X = [[0, 0], [0, 1], [1, 0], [1, 1]]\ny_and = [0, 0, 0, 1]\ny_or = [0, 1, 1, 1]",
  );
  await lab.choose("Arrays", "X + y_or");
  await expect(lab.element.getByRole("dialog")).toContainText("3 labelled +1");

  await paste.fill("age,sex,label\n30,m,1\n41,f,0\n25,f,1");
  await lab.element.getByLabel("Use words as features").check();
  await expect(lab.element.getByRole("dialog")).toContainText("3 points with 2 features");
  await lab.press("Use this data");
  expect((await lab.data()).x).toEqual([
    [30, 1],
    [41, 0],
    [25, 0],
  ]);
});

test("the reader can correct the encoding", async ({ lab }) => {
  await lab.open();
  await lab.press("Import…");
  const gbk = Buffer.from(`a,b,label\n${"3,3,\xc4\xd0\n1,1,\xc5\xae\n".repeat(10)}`, "latin1");
  await lab.element.getByLabel("Choose a file").setInputFiles(file("people.csv", gbk));
  await expect(lab.element.getByRole("dialog")).toContainText("The encoding is in doubt");
  await expect(lab.button("windows-1252 ÄÐ · Å®")).toBeVisible();
  await lab.press("gb18030 男 · 女");
  await expect(lab.element.getByRole("cell", { name: "男" }).first()).toBeVisible();
  await expect(lab.button("gb18030 男 · 女")).toBeFocused();
  await lab.choose("Encoding", "windows-1252");
  await expect(lab.element.getByRole("cell", { name: "ÄÐ" }).first()).toBeVisible();
});

test("one click says that the first row of two files is a header", async ({ lab }) => {
  await lab.open("?data=xor");
  await lab.press("Import…");
  const files = [file("X.csv", "0,1\n3,3\n4,3\n1,1\n"), file("y.csv", "0\n1\n1\n0\n")];
  await lab.element.getByLabel("Choose a file").setInputFiles(files);
  await lab.press("First row is a point");
  await expect(lab.element.getByRole("dialog")).toContainText("4 points");
  await lab.element.getByLabel("First row is a header").check();
  await lab.press("Use this data");
  expect(await lab.data()).toEqual(textbook);
});

test("a saved table of words takes a test file that lacks a word", async ({ lab }) => {
  const take = async (name, text) => {
    await lab.element.getByLabel("Choose a file").setInputFiles(file(name, text));
  };
  await lab.open();
  await lab.press("Import…");
  await take(
    "days.csv",
    "sky,wind,play\nsun,weak,yes\nrain,weak,no\nfog,strong,no\nsun,strong,yes\nrain,strong,no",
  );
  await lab.press("Use this data");
  await lab.press("Share");
  const saved = await lab.saved("Save as a file");

  await lab.open("?data=xor");
  await lab.press("Import…");
  await take("days.json", saved);
  await expect.poll(async () => (await lab.data()).y).toHaveLength(5);
  await lab.press("Import…");
  await lab.element.getByRole("radio", { name: "Test set" }).check();
  await take("more.csv", "wind,sky,play\nweak,rain,no\nweak,sun,yes\nweak,sun,no\nweak,rain,no");
  await lab.press("Use this data");
  await lab.press("Run to end");
  await expect(lab.element.getByText("Test error: 25% of 4 points.")).toBeVisible();
});

test("every class can be kept, and a test file then counts its classes the same way", async ({
  lab,
}) => {
  await lab.open();
  await lab.press("Import…");
  const paste = lab.element.getByLabel("Or paste rows here");
  await paste.fill("a,b,label\n0,5,plum\n5,0,fig\n-5,-5,pear\n0,6,plum\n6,0,fig\n-6,-5,pear");
  await lab.element.getByLabel("Keep all 3 classes").check();
  await expect(lab.element.getByRole("dialog")).toContainText(
    "6 points with 2 features, in 3 classes",
  );
  await lab.press("Use this data");
  expect((await lab.data()).y).toEqual([2, 0, 1, 2, 0, 1]);

  await lab.press("Import…");
  await lab.element.getByRole("radio", { name: "Test set" }).check();
  await paste.fill("a,b,label\n0,7,plum\n-7,-7,pear\n0,8,plum\n7,0,plum");
  await lab.press("Use this data");
  await lab.press("Run to end");
  await expect(lab.element.getByText("Test error: 25% of 4 points.")).toBeVisible();
});
