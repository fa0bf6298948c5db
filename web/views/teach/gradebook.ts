import type { Collection } from "../../io/coursework/gradebook/collection.js";
import { type Entry, entriesOf } from "../../io/coursework/gradebook/entries.js";
import {
  type Grade,
  gradesOf,
  type Judged,
  judgingLines,
} from "../../io/coursework/gradebook/grades.js";
import { type Person, Roll } from "../../io/coursework/gradebook/roll.js";
import { identityOf } from "../../io/coursework/homework.js";
import { Memo } from "../../model/memo.js";
import { Task } from "../../model/task.js";
import type { Needs } from "../context.js";
import { Desk } from "./desk.js";

export interface Standing {
  collection: Collection;
  /** The columns that say whose a row is. */
  who: number[];
  entries: Entry[];
  judged: Judged;
  grades: Grade[];
}

/** The open assignment's marks. None is stored but the instructor's own: they are worked out again. */
export class Gradebook {
  task?: Task<Judged>;
  #judging?: { identity: number; rows?: Collection["rows"] };
  readonly #memo = new Memo();

  constructor(private readonly context: Needs<"lab">) {}

  dispose(): void {
    this.task?.cancel();
  }

  /** Starts on the lines, unless they are the ones that it has judged. */
  prepare(): void {
    const { lab, shell } = this.context;
    const { assignment, collection } = this.context.own(Desk);
    const [identity, rows] = [identityOf(assignment), collection?.rows];
    if (this.#judging?.identity === identity && this.#judging.rows === rows) return;
    this.dispose();
    this.#judging = { identity, rows };
    this.task = rows && new Task(judgingLines(lab, assignment, rows), shell.redraw);
  }

  /** Undefined until the lines are judged. */
  get standing(): Standing | undefined {
    const { assignment, collection, classList } = this.context.own(Desk);
    const judged = this.task?.result;
    if (!collection || !judged) return undefined;
    const memo = this.#memo;
    const { rows, counted, marks } = collection;
    const roll = memo.of("roll", [classList], () => new Roll(classList.students));
    const who = collection.who ?? memo.of("who", [roll, rows], () => roll.columnsIn(collection));
    const entries = memo.of("entries", [roll, judged, who, counted], () =>
      entriesOf(collection, { roll, who, identity: identityOf(assignment) }),
    );
    const grades = memo.of("grades", [assignment, entries, marks], () =>
      gradesOf(assignment, roll.people, entries, judged, marks),
    );
    return { collection, who, entries, judged, grades };
  }

  decide(patch: Partial<Collection>): void {
    const desk = this.context.own(Desk);
    if (desk.collection) desk.collect({ ...desk.collection, ...patch });
  }

  /** Has an entry count for a student in place of any other, or takes that back. */
  count(entry: Entry, person?: Person): void {
    const { entries = [], collection } = this.standing ?? {};
    const rivals = entries.filter(({ countsFor }) => person && countsFor?.seed === person.seed);
    const undone = [entry, ...rivals].map(({ key }) => key);
    const others = Object.entries(collection?.counted ?? {}).filter(
      ([key]) => !undone.includes(key),
    );
    this.decide({
      counted: Object.fromEntries(person ? [...others, [entry.key, person.id]] : others),
    });
  }

  setMark({ seed }: Person, mark?: number): void {
    const { [seed]: _, ...others } = this.context.own(Desk).collection?.marks ?? {};
    this.decide({ marks: mark === undefined ? others : { ...others, [seed]: mark } });
  }
}
