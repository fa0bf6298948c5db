import type { Language } from "../base/language.js";
import { typedVector } from "../io/typed.js";
import type { Model } from "../model/model.js";
import type { Position } from "../model/run.js";
import { openingSnapshot } from "../model/snapshot.js";
import { speeds } from "../model/transport.js";
import type { Diagram, Example, Subject } from "./figures/kit/diagram.js";
import type { Beat, Lesson } from "./lesson.js";
import { lessonCount, lessons } from "./lessons.js";
import { merged, type Place, type Progress, type ProgressRecord } from "./progress.js";

/** A lesson's beats are its ideas, then its task, then its terms. */
export function beatCount({ beats }: Lesson): number {
  return beats.length + 2;
}

/** Where to go on from: the last beat that was opened, or the lesson after one that was finished. */
export function resumption({ last }: Progress): Place | undefined {
  const lesson = last && lessons[last.lesson - 1];
  if (!last || !lesson) return undefined;
  if (last.beat < beatCount(lesson)) return last;
  return last.lesson < lessonCount ? { lesson: last.lesson + 1, beat: 1 } : undefined;
}

function isSame(one: Example, other?: Example): boolean {
  const sameData = one.points === other?.points && one.test === other.test;
  return sameData && JSON.stringify(one.options) === JSON.stringify(other.options);
}

/** Where a reader is in the lessons, and what they have done to the figure there. */
export class Reading {
  #place: Place = { lesson: 1, beat: 1 };
  #state: object = {};
  #example?: Example;
  /** How many of the figure's poses a clicker has been through. */
  #posed = 0;

  /** The model is the lessons' own, so they never disturb the reader's work. */
  constructor(
    private readonly model: Pick<Model, "lab" | "run" | "work" | "transport" | "layout">,
    private readonly record: ProgressRecord,
    private readonly listener: { turned(): void; changed(): void },
  ) {
    this.restart();
  }

  get place(): Place {
    return this.#place;
  }

  get progress(): Progress {
    return this.record.value;
  }

  get lesson(): Lesson {
    return lessons[this.#place.lesson - 1] as Lesson;
  }

  /** The idea on screen, unless it is the task or the terms. */
  get beat(): Beat | undefined {
    return this.lesson.beats[this.#place.beat - 1];
  }

  get atTask(): boolean {
    return !this.beat && !this.atTerms;
  }

  get atTerms(): boolean {
    return this.#place.beat === beatCount(this.lesson);
  }

  get figure(): Diagram {
    return (this.#pictured ?? this.lesson.task).figure;
  }

  /** Whether there is a run to step through. */
  get steps(): boolean {
    const { playback } = this.figure;
    return !this.atTerms && (playback === "updates" || playback === "visits");
  }

  /** Whether the run goes an update at a time, so that it can pause before each. */
  get pauses(): boolean {
    return this.steps && this.figure.playback === "updates" && !this.figure.stops;
  }

  subject(lang: Language): Subject {
    const { lab, run, work } = this.model;
    const set = (change: object): void => this.#set(change);
    return { lab, run, lang, state: this.#state, set, pick: (point) => work.pick(point) };
  }

  /** Shows a beat for a link or a reload, which leaves the place to go on from as it was. */
  show({ lesson, beat }: Place): void {
    this.#place = { lesson, beat: Math.min(beat, beatCount(lessons[lesson - 1] as Lesson)) };
    this.restart();
    this.listener.turned();
  }

  open(lesson: number, beat = 1): void {
    this.show({ lesson, beat });
    this.#note({ last: this.#place });
  }

  /** Puts the figure back as the beat opens it. */
  restart(): void {
    const { figure, model } = this;
    const at = this.#beforeAudience ? 0 : (this.#pictured?.at ?? 0);
    this.#posed = 0;
    this.#state = this.#posedState;
    this.#load({ step: figure.playback === "finished" ? "end" : at, picks: [] });
    const { transport, run } = model;
    // Slow enough to follow, unless the run would then outlast the reader's patience.
    const speed = speeds.findIndex((rate) => rate >= 1 && run.extent.updates <= 16 * rate);
    transport.set({ speed: Math.max(speed, 1), everyCheck: figure.playback === "visits" });
  }

  /** On to the next beat, or after the last to the next lesson. */
  next(): void {
    const { lesson, beat } = this.#place;
    if (this.atTerms) {
      if (lesson < lessonCount) this.open(lesson + 1);
      return;
    }
    if (this.atTask) this.#note({ done: [lesson] });
    this.open(lesson, beat + 1);
  }

  previous(): void {
    const { lesson, beat } = this.#place;
    if (beat > 1) this.open(lesson, beat - 1);
    else if (lesson > 1) this.open(lesson - 1, Infinity);
  }

  /** A clicker's forward button: through the run, then through the poses, then to the next beat. */
  forward(): void {
    const { run, transport } = this.model;
    const { stops, poses = [] } = this.figure;
    if (this.steps && !run.over) {
      if (!stops) transport.step();
      else transport.seek(stops.find((stop) => stop > run.now.updates) ?? Infinity);
    } else if (this.beat && this.#posed < poses.length) this.#pose(this.#posed + 1);
    else this.next();
  }

  backward(): void {
    const { run, transport } = this.model;
    const { stops } = this.figure;
    if (this.#posed > 0) this.#pose(this.#posed - 1);
    else if (!this.steps || !transport.canGoBack) this.#backToEnd();
    else if (!stops) transport.back();
    else transport.seek(Math.max(0, ...stops.filter((stop) => stop < run.now.updates)));
  }

  /** Judges the task, by what was typed or else by the figure. Text that cannot be read is an error. */
  attempt(typed: string): boolean {
    const { task } = this.lesson;
    const subject = this.subject("en");
    const expected = task.answer?.(subject);
    const right = expected
      ? typedVector(typed, expected.length).every((value, at) => value === expected[at])
      : task.achieved?.(subject) === true;
    if (right) this.#note({ done: [this.#place.lesson], solved: [this.#place.lesson] });
    return right;
  }

  get #pictured(): Beat | undefined {
    const { beats, emblem } = this.lesson;
    return this.atTerms ? beats[emblem - 1] : this.beat;
  }

  /** Whether a room is to see the figure unfold. Beside the terms it is only a reminder. */
  get #beforeAudience(): boolean {
    return this.model.layout.presenting && !this.atTerms;
  }

  get #posedState(): object {
    const { start, opening, poses = [] } = this.figure;
    return Object.assign(
      {},
      start,
      this.#beforeAudience && opening,
      ...poses.slice(0, this.#posed),
    );
  }

  #pose(count: number): void {
    this.#posed = count;
    this.#set(this.#posedState);
  }

  /** To the beat before, as a clicker left it, so that one press back undoes one press forward. */
  #backToEnd(): void {
    const from = this.#place;
    this.previous();
    if (this.#place === from) return;
    if (this.beat) this.#pose(this.figure.poses?.length ?? 0);
    if (this.steps) this.model.transport.seek(Infinity);
  }

  #set(change: object): void {
    const { run } = this.model;
    const finished = this.figure.playback === "finished";
    this.#state = { ...this.#state, ...change };
    // Only the way of looking may have changed, and then the run goes on as it was.
    if (isSame(this.figure.example(this.#state, this.model.lab), this.#example)) {
      this.listener.changed();
      return;
    }
    const atEnd = run.over && run.now.updates > 0;
    this.#load({ step: finished || atEnd ? "end" : run.now.updates, picks: [] });
  }

  #load(position: Position): void {
    const { lab, work } = this.model;
    this.#example = this.figure.example(this.#state, lab);
    const { points, options = {}, test } = this.#example;
    work.open({
      ...openingSnapshot,
      source: { kind: "own", points },
      test: test && { kind: "own", points: test },
      options,
      position,
    });
  }

  #note(change: Partial<Progress>): void {
    this.record.set(merged(this.record.value, change));
  }
}
