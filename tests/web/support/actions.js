import { courseNames, courses } from "../../../web/courses/courses.js";
import { pointsOf } from "../../../web/engine/data.js";
import { optionTable } from "../../../web/engine/options.js";
import { parseState, stateText } from "../../../web/io/state-format.js";
import { added, moved, relabelled, removed, swapped } from "../../../web/model/edits.js";
import { species } from "../../../web/model/iris.js";
import { keyOf, sourceNamed } from "../../../web/model/setup.js";
import { Experimenter } from "../../../web/views/experiments/experimenter.js";
import { modelOf, openExample } from "./examples.js";

const among = (list, n) => list[n % list.length];
const somePoint = (tab, n) => n % tab.run.size;
const place = (n, dimensions = 2) => [(n % 7) - 3, (n % 5) - 2, n % 3].slice(0, dimensions);
const placeIn = ({ run }, n) => place(n, run.problem.training.dimensions);
const patches = [
  ...[{ form: "dual" }, { form: "primal" }, { eta: 0.5 }, { eta: 1 }, { w0: [1, -1] }, { b0: 2 }],
  ...[{ order: "first" }, { order: "random" }, { order: "cyclic" }, { tie: "negative" }],
  ...[{ standardize: true }, { standardize: false }, { bias: false }, { keep: "pocket" }],
  ...[
    { margin: 1 },
    { rule: "difference" },
    { lift: [[0, 0]] },
    { kernel: { type: "polynomial" } },
  ],
  ...[{ maxUpdates: 50 }, { maxPasses: 3 }, { lambda: 0.5 }, { batchSize: 2 }],
];
const writings = [
  { labels: "binary" },
  { labels: "signed" },
  { offset: "weight" },
  { rows: "visits" },
];

/**
 * What a reader can do in a tab, given a number to choose by. An action that has a reverse on the
 * page, other than Undo, returns that.
 */
export const actions = {
  add: (tab, n) => tab.sets.edit(added(placeIn(tab, n), tab.run.y(somePoint(tab, n)))),
  move: (tab, n) => tab.sets.edit(moved(somePoint(tab, n), placeIn(tab, n))),
  relabel: (tab, n) => tab.sets.edit(relabelled(somePoint(tab, n))),
  removePoint: (tab, n) => tab.sets.edit(removed(somePoint(tab, n))),
  swap: (tab) => tab.run.classCount || tab.sets.edit(swapped),
  import(tab, n) {
    const points = pointsOf({ x: [place(n), [4, 4], [5, n % 3], [-4, 1]], y: [-1, 1, 1, -1] });
    tab.sets.add({ kind: "own", name: `${n % 3}.csv`, points });
  },
  importSaved(tab, n) {
    const author = modelOf({ source: sourceNamed(among(["textbook", "iris"], n)) });
    if (n % 3) author.comparison.pin({ eta: 3, maxUpdates: 20 });
    tab.sets.openSaved(parseState(stateText(author.work.snapshot)));
    author.dispose();
  },
  openBuiltIn: (tab, n) => tab.sets.open(among(["textbook", "xor", "iris", "iris", "exercise"], n)),
  openOwn: (tab, n) => tab.sets.own.length > 0 && tab.sets.open(among(tab.sets.own, n).id),
  rename: (tab, n) => tab.sets.rename(`name ${n % 2}`),
  duplicate: (tab) => tab.sets.duplicate(),
  delete: (tab) => tab.sets.remove(),
  option({ setup, choices }, n) {
    const patch = among(patches, n);
    const [name] = Object.keys(patch);
    if (!choices.allows(patch)) return undefined;
    choices.setOptions(patch);
    return () => choices.setOptions({ [name]: setup.options[name] });
  },
  learner: ({ choices }, n) => choices.chooseLearner(among(optionTable.learner.choices, n)),
  layOver: ({ run, comparison }, n) =>
    run.classCount || comparison.pinLearner(among(optionTable.learner.choices, n)),
  removeChip({ setup, choices }, n) {
    const names = Object.keys(setup.layers.own);
    if (names.length > 0) choices.remove(among(names, n));
  },
  course({ run, choices }, n) {
    choices.chooseCourse(among(courseNames, n));
    return () => choices.chooseCourse(run.writing.course);
  },
  example(tab, n) {
    const { length } = courses[tab.run.writing.course].examples;
    if (length > 0) openExample(tab, n % length);
  },
  notation({ run, choices }, n) {
    const patch = among(writings, n);
    const [name] = Object.keys(patch);
    if (run.classCount && name === "labels") return undefined;
    choices.write(patch);
    return () => choices.write({ [name]: run.writing[name] });
  },
  classCount({ setup: { source }, sets }) {
    if (keyOf(source) !== "iris") return undefined;
    const { pair, ...two } = source;
    sets.choose(pair ? { ...two, species: pair } : { ...source, species, pair: source.species });
    return () => sets.choose(source);
  },
  async experiment(tab, n) {
    const { lab, setup, choices, separability, store, notices } = tab;
    const shell = { redraw() {} };
    const experimenter = new Experimenter({
      lab,
      setup,
      choices,
      separability,
      store,
      notices,
      shell,
    });
    experimenter.revise({ runs: 2, curve: undefined });
    if (n % 2) return experimenter.setLimit(10 + (n % 7));
    await experimenter.start();
    return { experiment: experimenter.last };
  },
  split: (tab, n) =>
    tab.sets.setTest(n % 2 ? { kind: "split", fraction: 0.3, seed: n } : undefined),
  seek: (tab, n) => tab.transport.seek(n % 20),
  pick: ({ run, work }, n) => run.over || work.pick(among(run.now.mistakes, n)),
  reset: (tab) => tab.work.reset(),
  pin: (tab, n) =>
    tab.run.classCount ||
    tab.comparison.pin({ maxUpdates: 40, ...(n % 2 && { arithmetic: "float64" }) }),
  pinWithPicks: (tab) =>
    tab.run.classCount || tab.run.extent.ending === "running" || tab.comparison.pin(),
  unpin: ({ comparison }, n) =>
    comparison.pins.length > 0 && comparison.unpin(among(comparison.pins, n)),
  undo: (tab) => tab.work.undo(),
  redo: (tab) => tab.work.redo(),
};
