import { drop, expect, LabPage, listen, tag, test } from "../support/hosting.js";

async function openDialog(lab) {
  await lab.press("Share");
  const dialog = lab.element.getByRole("dialog");
  await dialog.getByRole("radio", { name: "Embed" }).click();
  return dialog;
}

const box = (dialog, group, name) =>
  dialog
    .getByRole("group", { name: group, exact: true })
    .getByRole("checkbox", { name, exact: true });

/** One that settings can spell out, and one that has to be packed, with names that look like markup. */
const setups = {
  "a built-in set": (lab) => lab.chooseData("Iris"),
  "imported data": async (lab) => {
    await drop(lab, "marks.csv", "</script><b>身高,a&amp;b,y\n5,6,1\n1,2,-1\n2,1,-1\n");
    await lab.press("Use this data");
  },
};

const routes = {
  async frame({ page, site, dialog }) {
    await page.goto(site.publish(await dialog.getByLabel("Code to paste").inputValue()));
    return new LabPage(page.frameLocator("iframe"));
  },
  async script({ page, site, dialog }) {
    await dialog.getByRole("radio", { name: "Script" }).click();
    await page.goto(site.publish(await dialog.getByLabel("Code to paste").inputValue()));
    return new LabPage(page);
  },
  async handout({ page, site, lab }) {
    site.write("alone/handout.html", await lab.saved("Save as one HTML file"));
    await page.goto(site.fileUrl("alone/handout.html"));
    return new LabPage(page);
  },
};

for (const [setup, arrange] of Object.entries(setups)) {
  for (const [route, follow] of Object.entries(routes)) {
    test(`the dialog's ${route} shows ${setup} as it was on screen`, async ({
      page,
      site,
      lab,
    }) => {
      await page.goto(site.url("index.html?data=textbook"));
      await arrange(lab);
      await lab.setOption("Learning rate η", "0.5");
      await lab.press("Step", 2);
      const shown = [await lab.data(), await lab.state()];
      const dialog = await openDialog(lab);
      await box(dialog, "Show", "Plot").click();
      await box(dialog, "Lock", "Learning rate η").click();

      const isFaithful = async (copy) => {
        await copy.ready();
        expect([await copy.data(), await copy.state()]).toEqual(shown);
        await expect(copy.plot).toHaveCount(0);
        await expect(copy.element.getByRole("textbox", { name: "Learning rate η" })).toBeDisabled();
      };
      await isFaithful(new LabPage(dialog));
      await isFaithful(await follow({ page, site, lab, dialog }));
    });
  }
}

test("the dialog's frame keeps the language, and is as tall as its content at any width", async ({
  page,
  site,
  lab,
}) => {
  await page.goto(site.url("index.html?lang=zh&form=dual"));
  await lab.press("分享");
  await lab.element.getByRole("radio", { name: "嵌入" }).click();
  site.publish(await lab.element.getByRole("dialog").locator("textarea").first().inputValue());
  // From a file, the frame is of another origin.
  await page.goto(site.fileUrl("course.html"));
  const framed = new LabPage(page.frameLocator("iframe"));
  await framed.press("运行到底");

  const hidden = () =>
    framed.element.evaluate(() => document.documentElement.scrollHeight - innerHeight);
  const height = async () => (await page.locator("iframe").boundingBox()).height;
  for (const [width, isTaller] of [
    [360, true],
    [700, true],
    [1280, false],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(async () => [await hidden(), (await height()) > 720]).toEqual([0, isTaller]);
  }
});

test("a link made from a handout is not altered by the handout's own settings", async ({
  embed,
  page,
  site,
  lab,
}) => {
  await embed(tag('eta="2" step="1"'));
  await openDialog(lab);
  site.write("handout.html", await lab.saved("Save as one HTML file"));
  await page.goto(site.url("handout.html"));
  await lab.setOption("Learning rate η", "1");
  await lab.press("Run to end");
  await lab.press("Share");
  const link = await lab.element.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await lab.ready();
  expect(await lab.state()).toMatchObject({ updates: 7, w: [1, 1] });
});

test("the dialog starts from the embed's own choices, and its preview is silent", async ({
  embed,
  page,
  lab,
}) => {
  const heard = await listen(page);
  await embed(tag('show="transport,export" lock="eta"'));
  const dialog = await openDialog(lab);
  await expect(dialog.getByLabel("Code to paste")).toHaveValue(
    /show=transport,export&amp;lock=eta/,
  );
  const preview = new LabPage(dialog);
  await preview.press("Run to end");
  await expect(preview.status).toContainText("Converged");
  expect(await heard()).toEqual([]);
});
