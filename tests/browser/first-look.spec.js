import { expect, LabPage, tag, test } from "../support/hosting.js";

const textbookLabels = [1, 1, -1];

test("a first visit has a line to see, a sentence of purpose and the way to lesson 1", async ({
  lab,
}) => {
  await lab.open("");
  await expect(lab.shownData).toHaveText("First look");
  expect(await lab.state()).toMatchObject({ updates: 1, w: [-1.5, 3.5], b: 1 });
  await expect(lab.element.getByText(/A perceptron learns a line/)).toBeInViewport();
  const tiles = lab.element.getByRole("group", { name: "Data" }).getByRole("button");
  await expect(tiles.nth(1)).toHaveText("The book’s 2.1");
  await lab.press("Start with lesson 1");
  await expect(lab.element.getByRole("heading", { level: 2 })).toHaveText(
    "Which kind of iris is this?",
  );
});

test("any setting means the textbook's example, and stored work comes before both", async ({
  lab,
}) => {
  for (const settings of ["?eta=2", "#lang=en", "?theme=light"]) {
    await lab.open(settings);
    expect([(await lab.data()).y, (await lab.state()).updates]).toEqual([textbookLabels, 0]);
  }
  await expect(lab.button("Start with lesson 1")).toHaveCount(0);
  await lab.chooseData("XOR");
  await lab.open("");
  await expect(lab.shownData).toHaveText("XOR");
});

test("the element and a frame open on the textbook's example", async ({
  lab,
  page,
  embed,
  site,
}) => {
  await embed(`${tag()}<iframe src="${site.url("index.html")}"></iframe>`);
  for (const embedded of [lab, new LabPage(page.frameLocator("iframe"))]) {
    await embedded.ready();
    expect((await embedded.data()).y).toEqual(textbookLabels);
    expect((await embedded.state()).updates).toBe(0);
  }
});
