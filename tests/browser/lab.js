import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

const pageUrl = new URL("../../dist/index.html", import.meta.url).href;

/** The lab in a page or frame, as a reader uses it. */
export class LabPage {
  constructor(page) {
    this.page = page;
    this.element = page.locator("perceptron-lab").first();
    this.status = this.element.getByRole("status").first();
    this.alert = this.element.getByRole("alert");
    this.plot = this.element.getByRole("application").first();
  }

  async open(settings = "") {
    await this.page.goto(pageUrl + settings);
    await this.ready();
  }

  ready() {
    return this.element.evaluate((lab) => lab.ready);
  }

  state() {
    return this.element.evaluate((lab) => lab.state);
  }

  data() {
    return this.element.evaluate((lab) => lab.data);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  async press(name, times = 1) {
    for (let time = 0; time < times; time++) await this.button(name).click();
  }

  tab(name) {
    return this.element.getByRole("tab", { name }).click();
  }

  choose(name, label) {
    return this.element.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  async type(name, text) {
    const field = this.element.getByRole("textbox", { name, exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  /** The text of a table's body, cell by cell. */
  cells(name) {
    return this.element
      .getByRole("table", { name })
      .locator("tbody tr")
      .evaluateAll((rows) =>
        rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
      );
  }

  /** Presses a button that saves a file, and returns the file's bytes. */
  async saved(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await download.path());
  }

  /**
   * Where the solid marks of one class are on screen, from left to right, found by looking at the
   * canvas: a test aims at what is drawn, and not at what the page believes it drew.
   */
  async marks(label) {
    await this.plot.scrollIntoViewIfNeeded();
    const found = await this.plot.evaluate(
      async (canvas, colour) => {
        await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        const pixel = width / canvas.clientWidth;
        const blobs = [];
        for (let at = 0; at < width * height; at++) {
          if (colour.some((value, channel) => data[4 * at + channel] !== value)) continue;
          const [x, y] = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
          const near = (blob) => Math.hypot(blob.x / blob.n - x, blob.y / blob.n - y) < 16 * pixel;
          const blob = blobs.find(near) ?? blobs[blobs.push({ x: 0, y: 0, n: 0 }) - 1];
          Object.assign(blob, { x: blob.x + x, y: blob.y + y, n: blob.n + 1 });
        }
        // The first, being the highest, is the legend's.
        return blobs.slice(1).map(({ x, y, n }) => ({ x: x / n / width, y: y / n / height }));
      },
      label > 0 ? [0x17, 0x69, 0xb5, 255] : [0xc6, 0x5f, 0x00, 255],
    );
    const box = await this.plot.boundingBox();
    return found
      .map(({ x, y }) => ({ x: box.x + x * box.width, y: box.y + y * box.height }))
      .sort((left, right) => left.x - right.x);
  }

  /** Turns the textbook's coordinates into places on screen, while its three points are shown. */
  async textbookScale() {
    const [first, second] = await this.marks(1);
    const unit = second.x - first.x;
    return (u, v) => ({ x: first.x + (u - 3) * unit, y: first.y - (v - 3) * unit });
  }

  click({ x, y }) {
    return this.page.mouse.click(x, y);
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 6 });
    await this.page.mouse.up();
  }
}

/** Every test also fails if its page throws. */
export const test = base.extend({
  lab: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new LabPage(page));
    expect(errors).toEqual([]);
  },
});
