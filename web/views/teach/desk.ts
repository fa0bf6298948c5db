import { sort } from "d3-array";
import * as v from "valibot";
import { LabError, resultOf } from "../../base/errors.js";
import { type Assignment, assignmentOf, savedAssignment } from "../../io/coursework/assignment.js";
import { type ClassList, readClassList } from "../../io/coursework/class-list.js";
import { type Collection, collectionSchema } from "../../io/coursework/gradebook/collection.js";
import { homeworkTerms, identityOf, longestName } from "../../io/coursework/homework.js";
import { usually } from "../../io/coursework/questions/questions.js";
import { Memo } from "../../model/memo.js";
import { courseworkError } from "../../strings/coursework.js";
import { gradebookText } from "../../strings/gradebook.js";
import { teachText } from "../../strings/teach.js";
import type { Needs } from "../context.js";

export const steps = ["choose", "give", "mark"] as const;
export type Step = (typeof steps)[number];

const placeSchema = v.object({ id: v.string(), step: v.picklist(steps) });
const prefix = "assignment:";
const marksKey = (id: string): string => `marks:${id}`;
const yourAssignment = {
  name: { en: teachText.en.yourAssignment, zh: teachText.zh.yourAssignment },
};
const yourMarks = { name: { en: gradebookText.en.yourMarks, zh: gradebookText.zh.yourMarks } };

const newId = (): string => Math.random().toString(36).slice(2);

/**
 * The instructor's assignments, and the one that is open. Until it is first changed, a new one is
 * not stored, and follows the course and options on screen.
 */
export class Desk {
  /** The last deletion, while it can be taken back. */
  deleted?: { words: (lang: Needs["lang"]) => string; restore(): void };
  readonly #memo = new Memo();
  /** Each tab has its own, and the last is stored for the next visit. */
  #place: { id: string; step: Step };

  constructor(private readonly context: Needs<"setup" | "store">) {
    this.#place = context.store.record("teach", placeSchema).value ?? {
      id: newId(),
      step: "choose",
    };
  }

  get id(): string {
    return this.#place.id;
  }

  get step(): Step {
    return this.#place.step;
  }

  /** By name. One that a newer release stored is left alone. */
  get all(): [id: string, assignment: Assignment][] {
    const ids = this.context.store.keys.flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
    const all = ids.flatMap((id): [string, Assignment][] => {
      const assignment = this.#stored(id);
      return assignment ? [[id, assignment]] : [];
    });
    return sort(all, ([, one], [, other]) =>
      one.name.localeCompare(other.name, "en", { numeric: true }),
    );
  }

  get isStored(): boolean {
    return this.#stored(this.id) !== undefined;
  }

  get assignment(): Assignment {
    const { setup, lang } = this.context;
    const draft = (name: string): Assignment =>
      this.#memo.of("draft", [setup, name], () => ({
        ...homeworkTerms(setup),
        name,
        questions: [usually("trace")],
        classList: { text: "" },
        isGivenOut: false,
      }));
    return this.#stored(this.id) ?? draft(this.#freeName(teachText[lang].numbered));
  }

  get classList(): ClassList {
    const { text, hasHeader, id } = this.assignment.classList;
    return this.#memo.of("list", [text, hasHeader, id], () =>
      readClassList(text, { hasHeader, id }),
    );
  }

  get collection(): Collection | undefined {
    const saved = this.context.store.get(marksKey(this.id));
    return this.#memo.of("collection", [saved], () =>
      v.is(collectionSchema, saved) ? saved : undefined,
    );
  }

  go(place: { id?: string; step?: Step }): void {
    this.#place = { ...this.#place, ...place };
    this.deleted = undefined;
    this.context.notices.clear();
    this.context.store.record("teach", placeSchema).set(this.#place);
  }

  create(): void {
    this.go({ id: newId(), step: "choose" });
  }

  change(patch: Partial<Assignment> = {}): void {
    const changed = { ...this.assignment, ...patch };
    if (!this.isStored) this.go({});
    this.context.store.set(prefix + this.id, savedAssignment(changed), yourAssignment);
  }

  rename(name: string): void {
    const isTaken = this.all.some(([id, other]) => id !== this.id && other.name === name);
    if (!name || name.length > longestName || isTaken)
      throw courseworkError("bad-name", { most: longestName });
    this.change({ name });
  }

  /** Opens a copy under a name of its own, so that its lines cannot be taken for the original's. */
  duplicate(): void {
    const original = this.assignment;
    const name = this.#freeName(
      (number) => `${original.name.slice(0, longestName - 6)} (${number + 1})`,
    );
    this.create();
    this.change({ ...original, name, isGivenOut: false });
  }

  /** A file's assignment keeps its name, which its lines depend on, and replaces nothing. */
  receive(assignment: Assignment): void {
    const text = JSON.stringify(assignment);
    const [id] = this.all.find(([, other]) => JSON.stringify(other) === text) ?? [];
    this.go({ id: id ?? newId() });
    this.change(assignment);
  }

  collect(collection: Collection | undefined): void {
    if (collection && !this.isStored) this.change();
    this.context.store.set(marksKey(this.id), collection, yourMarks);
  }

  withIdentity(identity: number): Assignment | undefined {
    return this.all.find(([, assignment]) => identityOf(assignment) === identity)?.[1];
  }

  /** The assignments that hold a class list or anything handed in. */
  get withNames(): string[] {
    const { store } = this.context;
    return this.all.flatMap(([id, { classList }]) =>
      classList.text || store.get(marksKey(id)) ? id : [],
    );
  }

  forgetClass(ids: readonly string[]): void {
    const { store } = this.context;
    const restore = this.#restorer(ids);
    for (const [id, assignment] of this.all.filter(([id]) => ids.includes(id))) {
      const nameless = savedAssignment({ ...assignment, classList: { text: "" } });
      store.set(prefix + id, nameless, yourAssignment);
      store.set(marksKey(id), undefined, yourMarks);
    }
    this.deleted = { words: (lang) => gradebookText[lang].forgotten(ids.length), restore };
  }

  remove(): void {
    const { name } = this.assignment;
    const restore = this.#restorer([this.id]);
    this.collect(undefined);
    this.context.store.set(prefix + this.id, undefined, yourAssignment);
    this.go({ id: this.all[0]?.[0] ?? newId(), step: "choose" });
    this.deleted = { words: (lang) => teachText[lang].removed(name), restore };
  }

  #restorer(ids: readonly string[]): () => void {
    const { store } = this.context;
    const place = this.#place;
    const kept = ids.map((id) => [id, store.get(prefix + id), store.get(marksKey(id))] as const);
    return () => {
      this.go(place);
      for (const [id, assignment, marks] of kept) {
        store.set(prefix + id, assignment, yourAssignment);
        store.set(marksKey(id), marks, yourMarks);
      }
    };
  }

  #stored(id: string): Assignment | undefined {
    const saved = this.context.store.get(prefix + id);
    return this.#memo.of(prefix + id, [saved], () => {
      const assignment = saved === undefined ? undefined : resultOf(() => assignmentOf(saved));
      return assignment instanceof LabError ? undefined : assignment;
    });
  }

  #freeName(numbered: (number: number) => string): string {
    const taken = new Set(this.all.map(([, { name }]) => name));
    let number = 1;
    while (taken.has(numbered(number))) number++;
    return numbered(number);
  }
}
