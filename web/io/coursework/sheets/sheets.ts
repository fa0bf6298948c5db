import type { Language } from "../../../base/language.js";
import type { Job } from "../../../base/slices.js";
import type { Lab } from "../../../engine/lab.js";
import type { Cells } from "../../../engine/questions.js";
import { inline } from "../../../model/instructions.js";
import type { Run } from "../../../model/run.js";
import { courseworkError } from "../../../strings/coursework.js";
import { handInText } from "../../../strings/hand-in.js";
import { sheetText } from "../../../strings/sheets.js";
import { addressOf } from "../../embed.js";
import { type Homework, homeworkLink, homeworkSettings } from "../homework.js";
import { cellText, isBox, type Problem, withProblem } from "../questions/problem.js";
import type { Blanks, Box } from "../questions/question.js";
import { questions } from "../questions/questions.js";
import { mostStudents, type Student, seedFor } from "../students.js";
import type { Block, PaperDocument, Section } from "./document.js";
import { figureOf } from "./figure.js";

export type Printed = "sheets" | "key";

/** Homework, and where students find the page to hand it in. */
type Handout = Homework & { address?: string };

function tableBlocks(problem: Problem, blanks: Blanks, cells: Cells, lang: Language): Block[] {
  const { caption, head, rows } = blanks;
  const filled = (box: Box): string => {
    const text = cellText(problem, box, cells, lang, problem.notation.format);
    return text && box.holds !== "verdict" ? inline(text) : text;
  };
  return [
    ...(caption ? [{ kind: "prose" as const, text: caption }] : []),
    {
      kind: "table",
      head,
      rows: rows.map((row) => row.map((cell) => (isBox(cell) ? filled(cell) : cell))),
      blank: head.map(() => 1 / head.length),
    },
  ];
}

/** The form that the page has, empty or with the key in it. */
function formBlocks(problem: Problem, run: Run, what: Printed, lang: Language): Block[] {
  const cells = what === "key" ? problem.key : [];
  const tables = problem.tables.flatMap((blanks) => tableBlocks(problem, blanks, cells, lang));
  return [
    { kind: "prose", text: problem.text },
    ...(problem.listed ? figureOf(run, lang, tables) : tables),
  ];
}

function sectionFor(
  lab: Lab,
  handout: Handout,
  student: Student,
  what: Printed,
  lang: Language,
): Section {
  const text = sheetText[lang];
  const seed = seedFor(student.id);
  const blocks = handout.questions.flatMap(({ kind, worth }, at): Block[] => {
    const { onPaper, words } = questions[kind];
    // Any question may open a page, which must then say whose it is.
    const heading = `${handInText[lang].heading(at + 1, words[lang].title, worth)} · ${text.problem(seed)}`;
    return [
      ...(handout.questions.length > 1 ? [{ kind: "heading" as const, text: heading }] : []),
      ...withProblem(
        lab,
        handout,
        [kind, seed, lang],
        (problem, run) => onPaper?.[what](run, lang) ?? formBlocks(problem, run, what, lang),
      ),
    ];
  });
  if (what === "key") return { title: text.problem(seed), name: student.name, blocks };
  const address = homeworkLink(handout, handout.address, student.id);
  return {
    title: `${handout.name} · ${text.problem(seed)}`,
    name: student.name ?? `${text.name} ${"_".repeat(28)}`,
    blocks: [...blocks, { kind: "link", words: text.handIn(handout.name), address }],
  };
}

/** A page for each student, with empty tables, or the key to them all. */
export function* printing(
  lab: Lab,
  handout: Handout,
  students: readonly Student[],
  what: Printed,
  lang: Language,
): Job<PaperDocument> {
  if (students.length === 0 || students.length > mostStudents) {
    throw courseworkError("class-size", { most: mostStudents });
  }
  const sections: Section[] = [];
  for (const student of students) {
    sections.push(sectionFor(lab, handout, student, what, lang));
    yield sections.length / students.length;
  }
  // Without its mode, the link opens the lab on a student's run.
  const { mode: _, assignment: __, questions: ___, ...run } = homeworkSettings(handout);
  const own = handout.points ? run : { ...run, student: "ID" };
  const settings = what === "key" ? addressOf(own) : undefined;
  return { lang, title: sheetText[lang][what], pageEach: what === "sheets", settings, sections };
}
