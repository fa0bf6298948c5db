// After a change that is meant to show, `npm run screens` draws the pictures again. Look at them.
import { expect, test } from "../browser/lab.js";

const sizes = { wide: { width: 1280, height: 800 }, narrow: { width: 360, height: 740 } };

/** Each has its settings, and what is done once it is open. */
const screens = {
  lab: [""],
  options: ["?data=iris&step=3&theme=dark", (lab) => lab.press("Options")],
  proof: ["?data=xor&form=dual&tab=proof&step=end"],
  relative: ["?data=blobs&learner=logistic&step=40&tab=loss"],
  learn: ["?theme=light", (lab) => lab.go("Learn")],
  lesson: ["?lesson=1"],
  homework: ["?student=7", (lab) => lab.go("Homework")],
  program: ["?theme=light", (lab) => lab.go("Homework", "Test my program")],
  assignment: ["?mode=homework&assignment=Week+3&questions=trace,gram&student=7"],
  experiments: ["?theme=light", (lab) => lab.go("Experiments")],
  teach: ["?theme=light", (lab) => lab.go("Teach")],
};

test.skip(process.platform !== "linux", "Only Linux lets a test choose the system's fonts.");

for (const [name, [settings, act]] of Object.entries(screens)) {
  for (const [size, viewport] of Object.entries(sizes)) {
    test(`the ${size} screen "${name}" looks as it did`, async ({ page, lab }) => {
      await page.setViewportSize(viewport);
      await lab.open(settings);
      await act?.(lab);
      await page.mouse.move(0, 0);
      // Learn's bar counts lessons. Any other stands for work that is not yet done.
      await expect(lab.element.getByRole("progressbar")).toHaveCount(name === "learn" ? 1 : 0);
      await expect(page).toHaveScreenshot(`${name}-${size}.png`);
    });
  }
}
