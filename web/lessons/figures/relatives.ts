import { range } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBand, drawBoundary, straightBand } from "../../draw/divisions.js";
import { featureAxes, Graph, spanning } from "../../draw/graph.js";
import { drawLine } from "../../draw/lines.js";
import { curveOver, drawLoss, type Loss } from "../../draw/loss-curve.js";
import type { Style } from "../../draw/pen.js";
import { drawPoints } from "../../draw/points.js";
import type { XY } from "../../draw/shapes.js";
import type { Learner, Options } from "../../engine/options.js";
import { outcomeOfDescent } from "../../model/outcome.js";
import { Run } from "../../model/run.js";
import { names } from "../../strings/names.js";
import { numeral } from "../../strings/notation.js";
import { relativeText } from "../../strings/relatives.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { labelled, twoGroups } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { lineOf, swinging } from "./kit/marks.js";
import { mistakesNow, soFar } from "./kit/words.js";

const words = translated(
  {
    curves:
      "Four losses against y·score. All are high to the left of 0, and they differ to its right.",
    descent: "The points and the line, beside the loss with each point at its own y·score.",
    outlier: "The lines of three learners, and a far point on the right side that can be dragged.",
    far: "The far point",
    wrong: (learner: string, count: number) => `${learner}: ${count} wrong`,
    rate: "Adaline’s line, beside its loss after each pass.",
    logLoss: "log₁₀ of the loss",
    passes: "passes",
  },
  {
    curves: "四种损失随 y·得分的变化：在 0 的左边都很高，区别在 0 的右边。",
    descent: "点和直线；旁边是损失曲线，每个点落在自己的 y·得分处。",
    outlier: "三种算法的直线，以及一个位于正确一侧、可以拖动的远点。",
    far: "远处的点",
    wrong: (learner, count) => `${learner}：分错 ${count} 个`,
    rate: "Adaline 的直线；旁边是每一轮之后的损失。",
    logLoss: "损失的 log₁₀",
    passes: "轮数",
  },
);

export const lineStyles = {
  perceptron: { stroke: "ink", width: 2.5 },
  hinge: { stroke: "second", width: 2.5, dash: [10, 4] },
  logistic: { stroke: "accent", width: 2.5, dash: [2, 4] },
  adaline: { stroke: "rose", width: 2.5 },
} satisfies Partial<Record<Learner, Style>>;
export type Drawn = keyof typeof lineStyles;

function keysOf(learners: Drawn[], { lang }: Subject): { name: string; style: Style }[] {
  return learners.map((learner) => ({
    name: names[lang].learner[learner],
    style: lineStyles[learner],
  }));
}

function lossAxes({ lang }: Subject) {
  const { across, lossTab: title } = relativeText[lang];
  return { bounds: spanning(-2, 4, -0.15, 3), stretched: true, across, title };
}

export const fourLosses: Diagram = {
  start: {},
  example: () => twoGroups,
  describe: ({ lang }) => words[lang].curves,
  draw(sheet, subject) {
    const learners = Object.keys(lineStyles) as Drawn[];
    const graph = new Graph(sheet, sheet.box, {
      ...lossAxes(subject),
      keys: keysOf(learners, subject),
    });
    for (const learner of learners) {
      const loss: Loss = (margins) => subject.lab.lossCurve({ learner }, margins);
      graph.line(curveOver(graph, loss), lineStyles[learner]);
    }
  },
};

/** A descent on all the points at once, from a poor line, with each point sliding along the loss. */
export function descending(learner: "hinge" | "logistic", eta: number): Diagram {
  const options: Options = { learner, eta, batchSize: "all", maxPasses: 30, w0: [0.3, -0.5] };
  return {
    start: {},
    example: () => ({ points: twoGroups.points, options }),
    playback: "updates",
    stops: [1, 2, 4, 8],
    panes: 2,
    describe: ({ lang }) => words[lang].descent,
    readout: ({ run, lang }) => [soFar(run, lang, mistakesNow(run, lang))],
    draw(sheet, subject) {
      const { lab, run } = subject;
      const [left, right] = sheet.panes(1, 1);
      const graph = new Graph(sheet, left, { bounds: twoGroups.bounds, ...featureAxes });
      const line = swinging(sheet, run.now);
      drawBoundary(graph, line);
      if (learner === "hinge") drawBand(graph, straightBand(graph, line, 1), "ink");
      drawPoints(graph, run.points, { mistakes: run.now.mistakes });
      const margins = Array.from(run.now.estimates(run.points.x), (score, point) =>
        sheet.eased(`margin ${point}`, score * run.y(point)),
      );
      const loss: Loss = (some) => lab.lossCurve(options, some);
      drawLoss(new Graph(sheet, right, lossAxes(subject)), loss, margins, run.points.y);
    },
  };
}

const nearby = labelled(
  [1, 1, 1],
  [1.5, -1, 1],
  [2, 0.5, 1],
  [-1, 1.2, -1],
  [-0.5, -1, -1],
  [-1.5, 0, -1],
  [-2, -1.5, -1],
  [-2.5, 1, -1],
);
const rivals: Drawn[] = ["hinge", "logistic", "adaline"];

/** Where each learner ends on the run's points, with how many it gets wrong. */
function endings({ lab, run }: Subject) {
  return run.memo.of("endings", [], () =>
    rivals.map((learner) => {
      const rival = new Run(lab, run.problem, { learner, batchSize: "all", maxPasses: 2000 });
      rival.player.explore(Infinity);
      const end = rival.trace.at(Infinity);
      const wrong = end.mistakes.length;
      rival.dispose();
      return { learner, line: lineOf(end), wrong };
    }),
  );
}

/** One point that is right by a long way, and who follows it. */
export const outlier: Diagram<{ far: XY }> = {
  start: { far: [3, 0] },
  poses: [{ far: [12, 0] }],
  example: ({ far }) => ({
    points: { ...nearby, x: Float64Array.of(...nearby.x, ...far), y: Int8Array.of(...nearby.y, 1) },
  }),
  describe: ({ lang }) => words[lang].outlier,
  readout: (subject) =>
    endings(subject).map(({ learner, wrong }) =>
      words[subject.lang].wrong(names[subject.lang].learner[learner], wrong),
    ),
  draw(sheet, subject) {
    const { run, state, set, lang } = subject;
    const keys = keysOf(rivals, subject);
    const graph = new Graph(sheet, sheet.box, {
      bounds: spanning(-3.5, 14, -4, 4),
      keys,
      ...featureAxes,
    });
    for (const { learner, line } of endings(subject)) drawLine(graph, line, lineStyles[learner]);
    addHandle(graph, words[lang].far, state.far, 0.5, (far) => set({ far }));
    drawPoints(graph, run.points);
  },
};

const passes = 30;

/** Adaline on all the points at once, at a rate that the reader chooses. */
export const rateOfAdaline: Diagram<{ eta: number }> = {
  start: { eta: 0.005 },
  poses: [{ eta: 0.02 }, { eta: 0.04 }],
  example: ({ eta }) => ({
    points: twoGroups.points,
    options: { learner: "adaline", eta, batchSize: "all", maxPasses: passes },
  }),
  playback: "finished",
  panes: 2,
  describe: ({ lang }) => words[lang].rate,
  readout: ({ run, lang }) => [outcomeOfDescent(run, lang)],
  controls: ({ state: { eta }, set }) => [
    {
      name: "$η$",
      value: eta,
      text: numeral(eta),
      range: [0.001, 0.05, 0.001],
      change: (to) => set({ eta: to }),
    },
  ],
  draw(sheet, { run, lang }) {
    const [left, right] = sheet.panes(1, 1);
    const graph = new Graph(sheet, left, { bounds: twoGroups.bounds, ...featureAxes });
    drawBoundary(graph, lineOf(run.now));
    drawPoints(graph, run.points, { mistakes: run.now.mistakes });
    const losses = range(run.now.updates + 1).map(
      (pass): XY => [pass, Math.log10(run.trace.at(pass).sample().loss)],
    );
    const { logLoss: title, passes: across } = words[lang];
    const chart = new Graph(sheet, right, {
      bounds: spanning(0, passes + 1, -2, 7),
      stretched: true,
      title,
      across,
    });
    chart.line(losses, { stroke: "accent", width: 2 });
    for (const place of losses) chart.dot(place, "accent", 3);
  },
};
