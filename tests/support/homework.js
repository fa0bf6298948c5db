// A class that does its homework with whole numbers and nothing of the lab's, and knows what each
// of its slips should cost. The forms that it hands in through are at the end.
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { workbook } from "../web/read-workbooks.js";

const dot = (one, other) => one.reduce((sum, value, at) => sum + value * other[at], 0);
const score = ({ w, b }, x) => dot(w, x) + b;
const upTo = (count) => [...Array(count).keys()];

/** The two courses' rules. `line` is what their table holds for a visit, if anything. */
export const rules = {
  "li-hang": {
    label: (y) => y,
    isMistake: (s, y) => y * s <= 0,
    line: ({ point, after }) => after && [point + 1, ...after.w, after.b],
  },
  hagan: {
    label: (y) => Math.max(y, 0),
    isMistake: (s, y) => (s >= 0 ? 1 : -1) !== y,
    line: ({ s, after }) => [s, s >= 0 ? 1 : 0, ...(after ? [...after.w, after.b] : ["", "", ""])],
  },
};

/** Every visit until no mistake is left. `forgets` is the update in which b is left as it was. */
function visits({ x, y }, rule, forgets) {
  const made = [];
  let now = { w: [0, 0], b: 0 };
  const isOver = () => x.every((point, at) => !rule.isMistake(score(now, point), y[at]));
  for (let updates = 0; !isOver(); ) {
    const point = made.length % x.length;
    const s = score(now, x[point]);
    if (!rule.isMistake(s, y[point])) made.push({ point, s });
    else {
      const b = now.b + (++updates === forgets ? 0 : y[point]);
      now = { w: now.w.map((weight, at) => weight + y[point] * x[point][at]), b };
      made.push({ point, s, after: now });
    }
  }
  return made;
}

/** Small whole weights that separate the points, by trying them all. */
function separator(x, y) {
  const values = upTo(25).map((at) => at - 12);
  for (const u of values)
    for (const v of values) {
      const products = x.map((point) => dot([u, v], point));
      const least = Math.min(...products.filter((_, at) => y[at] > 0));
      const most = Math.max(...products.filter((_, at) => y[at] < 0));
      if (least > most) return [u, v, -(least + most) / 2];
    }
  return undefined;
}

/** Each solver gives the boxes in the order that they are shown, and the share that they earn. */
export const solvers = {
  trace(points, _, rule, slips) {
    const right = visits(points, rule);
    const steps = right.filter(({ after }) => after).length;
    if (slips !== 2) {
      const own = slips === 1 ? visits(points, rule, 2) : right;
      const most = rule === rules.hagan ? 60 : 20;
      return [own.map(rule.line).filter(Boolean).slice(0, most).flat(), (steps - slips) / steps];
    }
    const third = right.filter(({ after }) => after)[2];
    const begun = right.slice(0, right.indexOf(third) + 1);
    return [begun.map(rule.line).filter(Boolean).flat(), 3 / steps];
  },

  separable({ x, y }, _, __, slips) {
    const line = separator(x, y);
    if (slips === 1) return [[line ? 0 : 1], 0];
    if (line) return slips === 2 ? [[1, 0, 0, 1], 1 / 3] : [[1, ...line], 1];
    const subsets = upTo(2 ** x.length).map((bits) =>
      upTo(x.length).filter((at) => (bits >> at) & 1),
    );
    const among = (values, some) => some.map((at) => values[at]);
    const proof = subsets.find(
      (some) =>
        some.length === 4 &&
        new Set(among(y, some)).size === 2 &&
        !separator(among(x, some), among(y, some)),
    );
    const ticks = upTo(x.length).map((at) => slips === 2 || proof.includes(at));
    return [[0, "", "", "", ...ticks], slips === 2 ? 1 / 3 : 1];
  },

  bound({ x }, text, _, slips) {
    const margin = Number(/γ=([\d.]*\d)/.exec(text)[1]);
    const radius = Math.max(...x.map((point) => Math.hypot(...point, slips === 1 ? 0 : 1)));
    const bound = (radius / margin) ** (slips === 2 ? 1 : 2);
    return [[radius, bound].map((value) => value.toPrecision(3)), slips ? 1 / 2 : 1];
  },

  classify({ x }, text, rule, slips) {
    const [u, v, b] = /w=.(-?\d+),(-?\d+).,b=(-?\d+)/.exec(text).slice(1).map(Number);
    const scores = x.map((point) => score({ w: [u, v], b }, point));
    const classes = scores.map((s, at) => rule.label(Math.sign(slips === 1 && at === 0 ? -s : s)));
    const size = Math.abs(scores[/Howfaris.(\d)/.exec(text)[1] - 1]);
    const distance = slips === 2 ? size : size / Math.hypot(u, v);
    return [[...classes, distance.toPrecision(3)], (6 - slips) / 6];
  },

  gram({ x, y }, text, _, slips) {
    const alpha = /α=.(\d),(\d),(\d)/.exec(text).slice(1).map(Number);
    const entries = x.flatMap((one, i) =>
      x.map((other, j) => dot(one, other) + +(slips > 0 && i + j === 1)),
    );
    const signed = alpha.map((count, at) => count * y[at]);
    const w = [0, 1].map((feature) =>
      dot(
        signed,
        x.map((point) => point[feature]),
      ),
    );
    return [[...entries, ...w, dot(slips === 2 ? alpha : signed, [1, 1, 1])], (9 - slips) / 9];
  },
};

const csv = (rows, options) => strToU8(Papa.unparse(rows, options));
const wrapped = (line, between) => line.match(/.{1,37}/g).join(between);

/** From `{ id, first, last, email, line }` for each student, the file that each form gives. */
export const forms = {
  "google.csv.zip": (rows) =>
    zipSync({
      "Week 3.csv": csv([
        ["Timestamp", "Email Address", "Your line"],
        ...rows.map(({ email, line }) => [
          "2026/10/05 9:14:02 AM GMT+2",
          email,
          wrapped(line, "\n"),
        ]),
      ]),
    }),
  "microsoft.xlsx": (rows) =>
    workbook({
      Sheet1: [
        ["ID", "Start time", "Name", "Paste your line", "Student number"],
        ...rows.map(({ id, first, last, line }, at) => [
          at + 1,
          "10/5/26",
          `${first} ${last}`,
          `here: ${line} thanks`,
          Number(id),
        ]),
      ],
    }),
  "moodle.csv": (rows) =>
    csv([
      ["\ufeffLast name", "First name", "State", "Grade/10.00", "Response 1"],
      ...rows.map(({ first, last, line }) => [
        last,
        first,
        "Finished",
        "Not yet graded",
        wrapped(line.toLowerCase(), "   "),
      ]),
      ["Overall average", "", "", "", ""],
    ]),
  "canvas.csv": (rows) =>
    csv([
      ["name", "id", "sis_id", "section", "submitted", "4711: Paste your line", "1.0", "score"],
      ...rows.map(({ id, first, last, line }, at) => [
        `${first} ${last}`,
        900 + at,
        id,
        "A",
        "2026-10-05 07:14:02 UTC",
        line,
        0,
        0,
      ]),
    ]),
  "wenjuanxing.csv": (rows) =>
    csv(
      [
        ["\ufeff序号", "提交答卷时间", "1、学号", "2、提交码"],
        ...rows.map(({ id, line }, at) => [
          at + 1,
          "2026/10/5 9:14:02",
          id,
          line.replaceAll("-", "－"),
        ]),
      ],
      { delimiter: "\t" },
    ),
};

const firsts = ["Ana", "Bo", "Cem", "Dara", "Eli", "Fay"];
const lasts = ["Alder", "Birch", "Cedar", "Elm", "Fir"];

/** Made-up students. */
export function classOf(size) {
  return upTo(size).map((at) => {
    const [first, last] = [firsts[at % 6], lasts[Math.floor(at / 6) % 5]];
    return { id: String(2026001 + at), first, last, email: `s${at}@example.org` };
  });
}

export function classListOf(students) {
  const lines = students.map(({ id, first, last, email }) => [first, last, id, email].join());
  return ["First name,Last name,ID number,Email address", ...lines].join("\n");
}
