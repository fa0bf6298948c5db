import axe from "axe-core";
import { expect } from "./lab.js";

/** Axe finds nothing, and nothing scrolls sideways. */
export async function expectAccessible({ page, element }, screen) {
  // A phone's sections lie over whatever is passing under them, which axe takes for a small target.
  await element.locator(".lab > .sections").evaluateAll((bars) => {
    for (const bar of bars) bar.style.position = "static";
  });
  await page.evaluate(() => scrollTo(0, 0));
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }),
  );
  const findings = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  expect.soft(findings, screen).toEqual([]);
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  for (const box of await page.locator("html, dialog").all())
    expect.soft(await box.evaluate(overflow), screen).toBe(0);
}
