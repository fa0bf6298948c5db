import { expect, LabPage, test } from "./lab.js";

const homework = "3 3 0.5\t1\n4 3 0.25\t1\n1 1 0.75\t-1\n0 2 0.5\t-1\n";
const fruit =
  "id,weight,width,kind\n1,1.5,2,fig\n2,2.5,1,fig\n3,6.5,5,pear\n4,7.5,6,pear\n5,4.5,9,plum\n6,4.25,8,plum\n";

async function drop(lab, name, content) {
  const dataTransfer = await lab.page.evaluateHandle(
    ([fileName, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], fileName));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await lab.plot.dispatchEvent("drop", { dataTransfer });
}

async function choose(lab, name, content) {
  await lab.element
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function exporting(lab) {
  await lab.press("Share");
  await lab.element.getByRole("radio", { name: "Export" }).check();
}

test("a dropped file goes to a table, a figure and a link that opens elsewhere", async ({
  lab,
  browser,
}) => {
  await lab.open();
  await drop(lab, "homework.dat", homework);
  await lab.press("Use this data");
  await lab.setOption("A score of 0", "predicts −1");
  await lab.press("Run to end");
  await lab.tab("Progress");
  const state = await lab.state();

  await exporting(lab);
  const table = String(await lab.saved("Table, up to this step: CSV"))
    .trim()
    .split("\r\n");
  expect(table).toHaveLength(state.updates + 2);
  expect(table.at(-1).split(",").slice(2).map(Number)).toEqual([...state.w, state.b]);
  expect((await lab.saved("Figure: PNG")).subarray(1, 4).toString()).toBe("PNG");
  expect(JSON.parse(await lab.saved("Model: JSON"))).toMatchObject(state);

  await lab.element.getByRole("radio", { name: "Link" }).check();
  const link = await lab.element.getByRole("textbox", { name: "Link" }).inputValue();
  const elsewhere = new LabPage(await (await browser.newContext()).newPage());
  await elsewhere.open(new URL(link).hash);
  expect(await elsewhere.state()).toEqual(state);
  await expect(elsewhere.element.getByRole("tabpanel")).toHaveAccessibleName("Progress");
});

test("the preview explains what it left out, and lets the reader change it", async ({ lab }) => {
  await lab.open();
  await lab.press("Import…");
  await choose(lab, "fruit.csv", fruit);
  const dialog = lab.element.getByRole("dialog");
  await expect(dialog).toContainText("4 points with 2 features");
  await expect(dialog).toContainText(/Left out.*“id”.*Left out 2 rows of “plum”/s);
  await lab.choose("Class +1", "plum (2)");
  await lab.choose("Class −1", "all the others");
  await dialog.getByRole("checkbox", { name: "weight" }).uncheck();
  await expect(dialog).toContainText("6 points with 1 feature: 2 labelled +1");
  await lab.press("Use this data");
  expect(await lab.data()).toEqual({
    x: [[2], [1], [5], [6], [9], [8]],
    y: [-1, -1, -1, -1, 1, 1],
  });
  await lab.press("Undo");
  expect((await lab.data()).y).toEqual([1, 1, -1]);
});

test("pasted rows are read, and a second file is a test set with the same classes", async ({
  lab,
}) => {
  await lab.open();
  await lab.press("Import…");
  await lab.element.getByLabel("Or paste rows here").fill(fruit);
  await lab.choose("Class +1", "fig (2)");
  await lab.press("Use this data");
  await lab.openOptions();
  await lab.choose("Test set", "Second file");
  await choose(
    lab,
    "test.csv",
    "id,weight,width,kind\n1,9.5,9,pear\n2,0.5,1,fig\n3,8.5,7,fig\n4,8.25,8,pear\n",
  );
  await lab.press("Use this data");
  await lab.press("Run to end");
  await expect(lab.element.getByText("Test error: 25% of 4 points.")).toBeVisible();
});

test("a failed import names the line, and leaves the work as it was", async ({ lab }) => {
  await lab.open("?step=3");
  await drop(lab, "bad.csv", "1.5,2,1\n2.5,3,1\n3.5,oops,-1\n4.5,5,-1\n5.5,6,-1\n");
  await expect(lab.alert).toContainText(/Line 3.*oops/);
  await expect(lab.button("Use this data")).toBeDisabled();
  await choose(lab, "page.csv", "<!doctype html><html><body>Sign in</body></html>");
  await expect(lab.alert).toContainText("web page");
  await lab.press("Cancel");
  expect(await lab.state()).toMatchObject({ updates: 3, w: [1, 1] });
});

test("a state too large for a link is saved as a file, which opens by dropping", async ({
  lab,
}) => {
  await lab.open("?data=blobs&count=4000&step=2");
  await lab.press("Edit");
  await lab.press("Swap all labels");
  const [state, data] = [await lab.state(), await lab.data()];
  await lab.press("Share");
  await expect(lab.element.getByRole("dialog")).toContainText("too much for a link");
  const file = await lab.saved("Save as a file");

  await lab.open("?data=xor");
  await drop(lab, "state.json", file);
  await expect.poll(() => lab.state()).toEqual(state);
  expect(await lab.data()).toEqual(data);
});

test("a damaged link says so and opens the default", async ({ lab }) => {
  await lab.open("#state=eJyrVkrLL8pN");
  await expect(lab.alert).toContainText("damaged or incomplete");
  expect((await lab.data()).y).toEqual([1, 1, -1]);
});

test("names from a file stay text in the page and in the figure", async ({ lab, page }) => {
  const name = "<img src=x id=injected>&";
  await lab.open();
  await drop(lab, "<b>.csv", `${name},b,label\n1.5,2,<i>\n3.5,4,</svg>\n`);
  await lab.press("Use this data");
  await lab.press("Edit");
  await expect(lab.element.getByRole("columnheader", { name })).toBeVisible();
  await expect(lab.element.locator("#injected")).toHaveCount(0);
  await exporting(lab);
  const words = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
        (node) => node.textContent,
      ),
    String(await lab.saved("Figure: SVG")),
  );
  expect(words).toEqual(expect.arrayContaining([name, "−1 </svg>"]));
});
