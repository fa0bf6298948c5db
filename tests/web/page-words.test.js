import { expect, test } from "vitest";
import { pageWords } from "../../web/strings/refusals.js";
import { lab, refusal, textbook } from "./support/examples.js";

const said = (options, lang) =>
  pageWords(
    refusal(() => lab.train(textbook, options)),
    lang,
  );

test.each([
  { maxUpdates: 1.5 },
  { maxUpdates: -1 },
  { maxPasses: -1 },
  { w0: [1, 2, 3] },
  { w0: [1, 1], form: "dual" },
  { b0: 1, bias: false },
  { eta: 0 },
  { margin: 1, tie: "positive" },
])("the page refuses %j without the API's names", (options) => {
  for (const lang of ["en", "zh"])
    expect(said(options, lang)).not.toMatch(/maxUpdates|maxPasses|\b(w0|b0|eta|tie)\b|undefined/);
});

test("the page counts points from 1", () => {
  expect(said({ start: 3 }, "en")).toBe("There is no point 4: the data has 3 points.");
});
