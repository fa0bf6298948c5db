import { html, type TemplateResult } from "lit";
import type { Job } from "../../base/slices.js";
import { palettes } from "../../draw/palette.js";
import { CanvasPen, type Pen } from "../../draw/pen.js";
import { rectangle } from "../../draw/shapes.js";
import { SvgPen } from "../../draw/svg-pen.js";
import { dataExport } from "../../io/export/data.js";
import { exercisesExport } from "../../io/export/exercises.js";
import { modelExport } from "../../io/export/model.js";
import { numpyExport } from "../../io/export/numpy.js";
import { type TableFormat, tableExport } from "../../io/export/table.js";
import { namesOf } from "../../model/names.js";
import { keyOf } from "../../model/setup.js";
import { Task } from "../../model/task.js";
import { controlText } from "../../strings/controls.js";
import { shareText } from "../../strings/share.js";
import { plotAdditions } from "../bench/bench.js";
import type { Context } from "../context.js";
import { download } from "../download.js";
import { Plot } from "../plot/plot.js";
import { button, numberField, taskProgress, when } from "../widgets.js";

/** A report's figure: one size and light colours, whatever the screen has. */
const [width, height] = [640, 520];
const printSharpness = 3;

export class Files {
  #task?: Task<string[]>;
  readonly #seeds = { first: 1, last: 30 };

  constructor(private readonly context: Context) {}

  dispose(): void {
    this.#task?.cancel();
  }

  render(): TemplateResult {
    const { context } = this;
    const { run, lab, setup, notices, layout, lang } = context;
    const text = shareText[lang];
    const names = namesOf(setup.source, lang);
    const offer = (what: string, format: string, action: () => void): TemplateResult =>
      button(format, () => notices.answer(action), { name: `${what}: ${format}` });
    const line = (what: string, ...offers: [string, () => void][]): TemplateResult =>
      html`<li class="row"><span>${what}</span><div class="row tools">${offers.map((each) => offer(what, ...each))}</div></li>`;
    const table = (format: TableFormat) => (): Promise<void> =>
      this.#write(
        `table.${format}`,
        tableExport(run, format, { ...names, lang, everyCheck: context.transport.everyCheck }),
      );
    const { test } = run.problem;
    const data = (name: string, points: typeof run.points) => (): Promise<void> =>
      this.#write(name, dataExport(points, names, run.notation));
    const seed = (end: "first" | "last"): TemplateResult =>
      numberField(context, text[`${end}Seed`], this.#seeds[end], (value = 1) => {
        this.#seeds[end] = value;
      });
    const exercises = (): Promise<void> =>
      this.#write(
        "exercises.csv",
        exercisesExport(lab, setup, this.#seeds.first, this.#seeds.last),
      );

    return html`<ul class="list">
        ${line(text.figure, ["PNG", () => this.#png()], ["SVG", () => this.#svg()])}
        ${line(text.table, ["CSV", table("csv")], ["Markdown", table("md")], ["LaTeX", table("tex")])}
        ${line(text.data, ["CSV", data("data.csv", run.problem.training)])}
        ${test && line(controlText[lang].test, ["CSV", data("test.csv", test)])}
        ${line(text.model, ["JSON", () => download("model.json", [modelExport(run, names)])])}
        ${line(text.script, ["NumPy", () => this.#write("run.py", numpyExport(lab, run, setup.options, names))])}
        ${when(keyOf(setup.source) === "exercise" && !layout.practising && !run.relative, () => html`${line(text.exercises, ["CSV", exercises])}<li class="row">${seed("first")} ${seed("last")}</li>`)}
      </ul>
      ${taskProgress(context, this.#task, text.working)}`;
  }

  async #write(name: string, job: Job<string[]>): Promise<void> {
    const { shell, notices } = this.context;
    this.#task?.cancel();
    const task = new Task(job, shell.redraw);
    this.#task = task;
    await task.settled;
    if (task.error) notices.report(task.error);
    if (task.result) download(name, task.result);
  }

  #paint(pen: Pen): void {
    pen.path(rectangle({ left: 0, top: 0, width, height }), { fill: "paper" });
    this.context.own(Plot).paint(pen, [width, height], plotAdditions(this.context));
  }

  #svg(): void {
    const pen = new SvgPen(width, height, palettes.light);
    this.#paint(pen);
    download("figure.svg", [String(pen)]);
  }

  #png(): void {
    const canvas = Object.assign(document.createElement("canvas"), {
      width: printSharpness * width,
      height: printSharpness * height,
    });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.scale(printSharpness, printSharpness);
    this.#paint(new CanvasPen(context, palettes.light));
    canvas.toBlob((blob) => blob && download("figure.png", [blob]));
  }
}
