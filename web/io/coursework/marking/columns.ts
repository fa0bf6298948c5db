// What each column of a form's export seems to hold. Nothing is marked until the instructor agrees.
import { identifyingColumns, plainHeading } from "../headings.js";
import { filledCells, type Responses } from "./responses.js";

/** A column may hold one final value. */
export type Quantity = "w" | "w1" | "w2" | "b" | "threshold" | "alpha" | "updates";

export type Role = "unused" | "student" | "work" | Quantity;

/** How a file holds its answers. */
export interface Layout {
  roles: readonly Role[];
  /** Moodle's quiz export writes a line break as a run of spaces, and cuts a text off at "<=". */
  isFromMoodle: boolean;
}

/** What Google Forms, Microsoft Forms, Moodle, Canvas and 问卷星 add of their own. */
const bookkeeping =
  /^(?:time ?stamp|(?:start|completion|last modified) time|started(?: on)?|completed|submitted|time taken|duration|date|state|status|grade\b.*|(?:total )?(?:score|points)|(?:points|feedback) - .*|.*\[(?:score|feedback)\]|question \d+|right answer \d+|q\. ?\d.*|groups?|institution|department|序号|时间戳记?|.*时间|来源.*|来自ip|总分|得分|状态|评分.*|(?:试题|正确答案) ?\d+)$/;

const moodleResponse = /^(?:response|答案|回答|作答) \d+$/;

const mostCharactersSeen = 500;

const symbol = (pattern: string): RegExp => new RegExp(`(?<![a-z])(?:${pattern})(?![a-z\\d])`);

const mentions: Record<Quantity, RegExp> = {
  w: symbol("w|weights?|权重|权值"),
  w1: symbol("w_?1"),
  w2: symbol("w_?2"),
  b: symbol("b|(?:w|θ|theta)_?0|bias|intercept|偏置|截距"),
  threshold: symbol("θ|theta|threshold|阈值"),
  alpha: symbol("α|alphas?"),
  updates: /(?:number of|how many) updates|^updates?$|update count|更新.{0,3}次|迭代.{0,3}次/,
};

/** A heading over the table, or over one line of it. */
const ofSteps =
  /\b(?:each|every) (?:update|step)|\b(?:update|step|iteration) #?\d|每次|每一?步|第 ?[\d一二三四五六七八九十]+ ?[次步]/;

/** A named number, a vector, or a line of three numbers. Hours, a date and a phone have none. */
const weightsLike =
  /[=＝]\s*[-−([（]*\d|[([（] ?[-−]?[\d.]+[ ,，]+[-−]?\d|(?:\d[ \t,，]+[-−]?){2}\d/;
const severalValues = /[\n)\]）].*\d/;
const flattened = /^.*\S {3,}\S.*$/;
const vectorLike = /[([（]|\d[ ,，]+[-−]?\d/;

function quantityIn(heading: string): Quantity | undefined {
  const named = (Object.keys(mentions) as Quantity[]).filter((name) =>
    mentions[name].test(heading),
  );
  // "Weight w1" is one entry, and "w = (w1, w2)" is the vector.
  const entries: Quantity[] = named.filter((name) => name === "w1" || name === "w2");
  const others = named.filter((name) => name !== "w" && !entries.includes(name));
  const weights =
    entries.length === 1 ? entries : others.length < named.length ? ["w" as const] : [];
  const [only, second] = [...weights, ...others];
  return second ? undefined : only;
}

/** Only the students who filled a column say what it holds: few need a tenth update. */
function mostly(filled: readonly string[], pattern: RegExp): boolean {
  const like = filled.filter((cell) => pattern.test(cell.slice(0, mostCharactersSeen)));
  return 2 * like.length >= filled.length;
}

function answerRole(heading: string, filled: readonly string[]): Role {
  if (!filled.some((cell) => /\p{N}/u.test(cell))) return "unused";
  if (ofSteps.test(heading)) return "work";
  const quantity = quantityIn(heading);
  if (!quantity || mostly(filled, severalValues))
    return mostly(filled, weightsLike) ? "work" : "unused";
  // Some courses call the weights θ.
  return quantity === "threshold" && mostly(filled, vectorLike) ? "w" : quantity;
}

export function proposedLayout(responses: Responses): Layout {
  const headings = responses.head.map(plainHeading);
  const filled = headings.map((heading, column) =>
    bookkeeping.test(heading) ? [] : filledCells(responses, column),
  );
  const roles = filled.map((cells, column) => answerRole(headings[column] ?? "", cells));
  const rest = [...roles.keys()].filter((at) => roles[at] === "unused" && filled[at]?.length);
  for (const column of identifyingColumns(responses.head, rest)) roles[column] = "student";
  // Moodle's headings are in the site's language, so its lines may be all that shows it.
  const isFromMoodle =
    headings.some((heading) => moodleResponse.test(heading)) ||
    filled.some((cells, column) => roles[column] === "work" && mostly(cells, flattened));
  return { roles, isFromMoodle };
}
