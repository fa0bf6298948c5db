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
    this.dialog = this.element.getByRole("dialog");
    this.menu = this.button(/^(Menu|菜单)$/);
    this.shownData = this.element.locator(".rail [aria-current]");
    this.drawer = this.element.locator(".drawer");
  }

  /** Any setting gives the textbook's example, and this one changes nothing else. "" is the bare page. */
  async open(settings = "?theme=light") {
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

  field(name) {
    return this.element.getByRole("textbox", { name, exact: true });
  }

  /** A choice is a menu or a row of radio buttons, by the length of its words. */
  choice(name) {
    const as = (role) => this.element.getByRole(role, { name, exact: true });
    return as("combobox").or(as("radiogroup"));
  }

  async choose(name, label) {
    const choice = this.choice(name);
    if (await choice.evaluate((control) => control.localName === "select"))
      await choice.selectOption({ label });
    else await choice.getByRole("radio", { name: label, exact: true }).check();
  }

  /** Goes to a section, and then perhaps to one of its screens: `go("Homework", "Check my work")`. */
  async go(...names) {
    for (const name of names)
      await this.element.getByRole("navigation").getByRole("button", { name, exact: true }).click();
  }

  /** Opens a lesson from Learn's contents. */
  async lesson(number) {
    const inLesson = await this.element.locator(".lesson").isVisible();
    await (inLesson ? this.press("All lessons") : this.go("Learn"));
    await this.element
      .locator(".cover")
      .nth(number - 1)
      .click();
  }

  /** Presses a button of the header, which a small screen keeps in a menu. */
  async header(name) {
    if (await this.menu.isVisible()) await this.menu.click();
    await this.press(name);
  }

  /** Opens the dialog of all the data, where sets are also renamed, duplicated and deleted. */
  async allData() {
    if (!(await this.element.locator("dialog .shelves").isVisible()))
      await this.press(/^(All data|全部数据)/);
  }

  /** A picture in that dialog. The data on screen has `aria-current`. */
  tile(name) {
    return this.dialog.getByRole("button", { name, exact: true });
  }

  async chooseData(name) {
    await this.allData();
    await this.tile(name).click();
  }

  /** Opens Options, with every question unfolded. They cover the words beside the plot. */
  async openOptions() {
    if (!(await this.drawer.isVisible())) await this.press(/^(Options|选项)$/);
    await this.drawer.waitFor();
    await this.drawer.locator("details").evaluateAll((questions) => {
      for (const question of questions) question.open = true;
    });
  }

  closeOptions() {
    return this.drawer.getByRole("button", { name: /^(Close|关闭)$/ }).click();
  }

  /** Sets an option by its label, a box with true or false, and leaves Options open or shut as it was. */
  async setOption(name, value) {
    const wasOpen = await this.drawer.isVisible();
    await this.openOptions();
    const box = this.drawer.getByRole("checkbox", { name, exact: true });
    if (typeof value === "boolean") await box.setChecked(value);
    else if (await this.field(name).isVisible()) await this.type(name, value);
    else await this.choose(name, value);
    if (!wasOpen) await this.closeOptions();
  }

  async type(name, text) {
    const field = this.field(name);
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
        const has = (at) => colour.every((value, channel) => data[4 * at + channel] === value);
        // Arrows and names have the classes' colours too, but are thinner than any mark.
        const reach = Math.round(2 * pixel);
        const corners = [width + 1, width - 1, 1 - width, -1 - width].map((way) => reach * way);
        const blobs = [];
        for (let at = 0; at < width * height; at++) {
          if (!has(at) || !corners.every((corner) => has(at + corner))) continue;
          const [x, y] = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
          const near = (blob) => Math.hypot(blob.x / blob.n - x, blob.y / blob.n - y) < 16 * pixel;
          const blob = blobs.find(near) ?? blobs[blobs.push({ x: 0, y: 0, n: 0 }) - 1];
          Object.assign(blob, { x: blob.x + x, y: blob.y + y, n: blob.n + 1 });
        }
        // The first, being the highest, is the legend's.
        return blobs.slice(1).map(({ x, y, n }) => ({ x: x / n / width, y: y / n / height }));
      },
      label > 0 ? [0x1a, 0x6c, 0xc0, 255] : [0xd8, 0x5e, 0x0c, 255],
    );
    const box = await this.plot.boundingBox();
    return found
      .map(({ x, y }) => ({ x: box.x + x * box.width, y: box.y + y * box.height }))
      .sort((left, right) => left.x - right.x);
  }

  /** From the next navigation on, collects the words that are written on any canvas. */
  async overhearCanvas() {
    await this.page.addInitScript(() => {
      window.written = new Set();
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        written.add(text);
        fillText.call(this, text, ...place);
      };
    });
    return () => this.page.evaluate(() => [...written].join(" "));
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
