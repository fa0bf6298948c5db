import { expect, test } from "./lab.js";

const arithmeticOf = (lab) => lab.element.getByRole("group", { name: "Arithmetic" });
const squeezed = async (locator) => (await locator.textContent()).replace(/\s/g, "");

test("each course's example is one click away, and ends in its own notation", async ({ lab }) => {
  const endings = {
    "li-hang": "w←(2,2)+1×(−1)×(1,1)=(1,1)",
    mitx: "θ←[−1,−1]+1×[−1,1.5]=[−2,0.5]",
    cs188: "w←[0,3,2]+(−1)×[1,2,3]=[−1,1,−1]",
    mitchell: "w←[0,0]+0.1×(1−(−1))×[1,0.8]=[0.2,0.16]",
    fausett: "b←−3+1×(−1)=−4",
    hagan: "w←[3,−0.8]+(0−1)×[0,−1]=[3,0.2]",
    raschka: "0.1×(−1−1)×[1,5.1,1.4]=[−0.4,−0.68,1.82]",
  };
  await lab.open("?data=xor");
  for (const [course, ending] of Object.entries(endings)) {
    await lab.element.getByRole("combobox", { name: "Course", exact: true }).selectOption(course);
    await lab.element
      .getByRole("button", { name: /^Example/ })
      .first()
      .click();
    await lab.press("Run to end");
    await expect.poll(() => squeezed(arithmeticOf(lab))).toContain(ending);
  }
  await expect(lab.element.getByText("Updates in each pass: 2, 2, 3, 2, 1, 0.")).toBeVisible();
  // The widest of these tables shows its last column, the weights, without scrolling.
  const visits = lab.element.getByRole("group", { name: "The visits" });
  expect(await visits.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("Back goes through the table of visits when Step does, and the export follows", async ({
  lab,
}) => {
  await lab.open("?course=hagan&data=hagan&bias=false&w0=1,-0.8");
  await lab.element.getByRole("checkbox", { name: "Show every check" }).check();
  await lab.press("Step", 5);
  await lab.press("Back");
  await expect
    .poll(async () => (await lab.cells("The visits")).at(-1))
    .toEqual(["2", "1", "[1, 2]", "1", "3.4", "1", "", "[3, 0.2]"]);
  await lab.press("Share");
  await lab.element.getByRole("radio", { name: "Export" }).check();
  expect(String(await lab.saved("Table, up to this step: CSV"))).toMatch(
    /\r\n2,0,1,1,2,1,3\.4,1,,,3,0\.2,0\r\n$/,
  );
});

test("weights are typed as the course writes them", async ({ lab }) => {
  await lab.open("?offset=threshold&labels=binary&tab=weights");
  await lab.type("Your w", "1, 0");
  await lab.type("Your θ", "3.5");
  await expect(lab.element.getByText("These get 1 point wrong: x₁.")).toBeVisible();
  await lab.setOption("Initial θ", "2");
  await expect.poll(() => lab.state()).toMatchObject({ w: [0, 0], b: -2 });

  await lab.choose("Course", "Berkeley CS188");
  await lab.press("Remove: Offset: A threshold θ");
  await lab.setOption("Initial w", "[-1, 2, 3]");
  await expect.poll(() => lab.state()).toMatchObject({ w: [2, 3], b: -1 });
});

test("a formula on a phone wraps between its vectors, and never within one", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await lab.open("?course=raschka&data=iris&features=1,3&step=end");
  const pieces = await arithmeticOf(lab).locator("math").allTextContents();
  expect(pieces.filter((piece) => piece.includes("[")).length).toBeGreaterThan(1);
  for (const piece of pieces) expect(piece.split("[").length).toBe(piece.split("]").length);
});

test("the proof, the pins, the menus and the narration follow the notation", async ({ lab }) => {
  const panel = lab.element.getByRole("tabpanel");
  const reopen = async (settings) => {
    await lab.page.goto("about:blank");
    await lab.open(settings);
  };
  await reopen("?course=fausett&tab=proof");
  await expect.poll(() => squeezed(panel)).toContain("k≤(R2+2θ/α)/γ2");
  await expect(panel).not.toContainText("η");

  await reopen("?course=hagan&data=xor&bias=false&tab=proof");
  await expect.poll(() => squeezed(panel)).toContain("hullofthepoints(2t−1)p");
  await lab.openOptions();
  await expect(lab.choice("Step")).toHaveCount(0);
  await lab.closeOptions();
  await lab.press("Probe");
  await expect(lab.element.locator("label", { hasText: /^\s*p\s*=/ })).toBeVisible();

  await reopen("?offset=threshold&b0=-2&tab=compare");
  await lab.press("Pin this run");
  await lab.press("Remove: Initial θ: 2");
  await expect(panel).toContainText("Initial θ: 2");

  await reopen("?data=iris&species=all&step=1");
  await expect(lab.element.locator("p.unseen[aria-live]")).toContainText([
    "Update 1: point 51 was misclassified",
  ]);
});
