import { LabError } from "../../base/errors.js";
import { inSlices, type Job } from "../../base/slices.js";
import { isLegacy } from "../../io/read/encoding.js";
import { readTable } from "../../io/read/index.js";
import type { Choices, Input, TableOptions } from "../../io/read/options.js";
import { matchingPoints } from "../../io/read/points/matching.js";
import { type Plan, planOf } from "../../io/read/points/plan.js";
import { type Points, pointsFrom } from "../../io/read/points/points.js";
import { type Reading, readingOf } from "../../io/read/points/reading.js";
import { recoveredReading } from "../../io/read/points/recovery.js";
import { type Specimen, specimensOf } from "../../io/read/specimens.js";
import type { Table } from "../../io/read/table/table.js";
import { namesOf } from "../../model/names.js";
import type { Needs } from "../context.js";
import { asTestPoints } from "./test-points.js";

export type DraftNeeds = Needs<"setup" | "run" | "sets">;

export type Purpose = "training" | "test";

/** A file, or pasted text, which has no name. */
export interface Given {
  readonly name: string;
  readonly input: Input;
}

/** A file on its way in. Nothing in the model changes until `accept`. */
export class ImportDraft {
  tableOptions: TableOptions = {};
  choices: Choices = {};
  /** These outlast a sheet that cannot be read, so that another can be chosen. */
  sheets: readonly string[] = [];
  /** The text in each encoding, once that has been in doubt. They stay, so that the reader can try another. */
  specimens: readonly Specimen[] = [];
  table?: Table;
  proposal?: Plan;
  points?: Points;
  error?: LabError;
  /** Undefined unless reading is under way. */
  progress?: number;
  #reading = new AbortController();
  #recovered?: Reading;

  constructor(
    private readonly context: DraftNeeds,
    readonly data: Given,
    public purpose: Purpose,
    public labels?: Given,
  ) {
    this.#read();
  }

  /** The training file's reading, if that settles how this one is read. */
  get precedent(): Reading | undefined {
    const { source } = this.context.setup;
    if (this.purpose !== "test" || source.kind !== "own") return undefined;
    const reading = readingOf(source.reading);
    if (!reading) return this.#recovered;
    if (reading.classes[0] === source.classes?.[0]) return reading;
    // The reader has since swapped the labels.
    const { negative: positive, positive: negative } = reading.choices;
    return { ...reading, choices: { ...reading.choices, negative, positive } };
  }

  /** Whether every class is kept. A test file does as the training data does. */
  get keepsAll(): boolean {
    if (this.purpose === "test") return this.context.run.problem.training.classCount !== undefined;
    return this.choices.classes === "all";
  }

  get doubtsEncoding(): boolean {
    const { code = "", details = {} } = this.error ?? {};
    const garbled = code.endsWith("-encoding") || (details as { kind?: string }).kind === "binary";
    return garbled || isLegacy(this.table?.encoding);
  }

  setLabels(labels?: Given): void {
    this.labels = labels;
    this.specimens = [];
    this.reread({});
  }

  /** Other cells mean other columns, so the choices start afresh. */
  reread(options: TableOptions): void {
    this.tableOptions = { ...this.tableOptions, ...options };
    this.table = this.proposal = undefined;
    this.choices = {};
    this.#read();
  }

  choose(choices: Choices, purpose = this.purpose): void {
    this.choices = { ...this.choices, ...choices };
    this.purpose = purpose;
    this.#read();
  }

  cancel(): void {
    this.#reading.abort();
  }

  accept(pastedName: string): void {
    if (!this.points) return;
    const { x, y, dimensions, classCount, features, classes } = this.points;
    const points = { x, y, dimensions, ...(classCount && { classCount }) };
    if (this.purpose === "test") {
      this.context.sets.setTest({ kind: "own", points });
    } else {
      this.context.sets.add({
        kind: "own",
        name: this.data.name || pastedName,
        points,
        features,
        classes,
        reading: readingOf(this.points),
      });
    }
  }

  async #read(): Promise<void> {
    this.cancel();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const onProgress = (progress: number): void => {
      if (signal.aborted || Math.abs(progress - (this.progress ?? 1)) < 0.02) return;
      this.progress = progress;
      this.context.shell.redraw();
    };
    this.points = this.error = this.#recovered = undefined;
    onProgress(0);
    try {
      const options = { ...this.tableOptions, labels: this.labels?.input, signal, onProgress };
      const table = this.table ?? (await readTable(this.data.input, options));
      const points = await inSlices(this.#pointsFrom(table), options);
      if (!signal.aborted) this.points = points;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof LabError)) throw error;
      this.error = error;
    }
    this.progress = undefined;
    if (this.specimens.length === 0 && this.doubtsEncoding)
      this.specimens = this.#legibleSpecimens();
    this.context.shell.redraw();
  }

  /** A specimen is short, and may look right in an encoding that failed further on. */
  #legibleSpecimens(): Specimen[] {
    const { encoding: failed } = (this.error?.details ?? {}) as { encoding?: string };
    const inputs = [this.data, this.labels].flatMap((file) => file?.input ?? []);
    return specimensOf(inputs).filter(({ encoding }) => encoding !== failed);
  }

  /** Saved work has no reading of its own. */
  *#recover(table: Table): Job<void> {
    const { source } = this.context.setup;
    if (this.purpose !== "test" || source.kind !== "own" || this.precedent) return;
    const { features, classes } = source;
    if (!features || !classes) return;
    const names = { features, classes, keepsAll: this.keepsAll };
    this.#recovered = yield* recoveredReading(
      table,
      names,
      this.choices.label as number | undefined,
    );
  }

  *#pointsFrom(table: Table): Job<Points> {
    this.table = table;
    this.sheets = table.sheets ?? [];
    yield* this.#recover(table);
    const { precedent } = this;
    if (precedent) return yield* matchingPoints(table, precedent, this.choices.decimal);

    this.proposal = yield* planOf(table, this.choices);
    const classes = this.keepsAll ? "all" : undefined;
    const sides = this.keepsAll
      ? { negative: undefined, positive: undefined }
      : { ...this.#inheritedClasses(this.proposal), ...this.choices };
    const points = yield* pointsFrom(table, { ...this.choices, ...sides, classes });
    if (this.purpose !== "test") return points;
    // The sides of two classes are settled by now, and columns without a header have no real names.
    const features = table.header ? points.features : undefined;
    const names = { features, classes: classes && points.classes };
    return { ...points, ...asTestPoints(this.context, { points, ...names }) };
  }

  /** A test file's classes go to the sides that they have in the training data, where the names tell. */
  #inheritedClasses({ labels }: Plan): Choices {
    if (this.purpose !== "test") return {};
    const [negative, positive] = (namesOf(this.context.setup.source, "en").classes ?? []).map(
      (name) => labels.classes.find((each) => each.name.toLowerCase() === name.toLowerCase())?.name,
    );
    return { negative, positive };
  }
}
