import { least } from "d3-array";
import { translated } from "../../base/language.js";
import { drawBand, drawBoundary, straightBand } from "../../draw/divisions.js";
import { footOn, heading, lengthOf, sideOf, xy } from "../../draw/geometry.js";
import { featureAxes, Graph } from "../../draw/graph.js";
import { drawLine, drawMeasure } from "../../draw/lines.js";
import { drawPoints, drawSupport, placesOf, supportKey } from "../../draw/points.js";
import { styles } from "../../draw/styles.js";
import type { Points } from "../../engine/data.js";
import type { MaxMargin } from "../../engine/descent.js";
import type { Hyperplane } from "../../engine/state.js";
import { relativeText } from "../../strings/relatives.js";
import type { Diagram, Subject } from "./kit/diagram.js";
import { book, twoGroups, withPointAt } from "./kit/examples.js";
import { addHandle } from "./kit/handles.js";
import { lineOf } from "./kit/marks.js";
import { angleSlider } from "./kit/sliders.js";
import { common, equals, rounded, weightsFormula } from "./kit/words.js";

const words = translated(
  {
    turn: "Direction",
    shift: "Position",
    margin: (value: string) => `Margin ${value}`,
    wrong: "A point is on the wrong side, so this line has no margin.",
    perceptron: "perceptron",
    ofPerceptron: (value: string) => `The perceptron’s line has a margin of only ${value}.`,
    steered: "A line between two classes, with a band that reaches as far as the nearest point.",
    widest:
      "The line with the widest band between two classes. The points on the band’s edges are ringed.",
  },
  {
    turn: "方向",
    shift: "位置",
    margin: (value) => `间隔 ${value}`,
    wrong: "有点落在错误的一侧，这条直线没有间隔。",
    perceptron: "感知机",
    ofPerceptron: (value) => `感知机的直线，间隔只有 ${value}。`,
    steered: "两类点之间的一条直线，两侧的带子一直延伸到最近的点。",
    widest: "两类点之间带子最宽的直线，带子边缘上的点带圈。",
  },
);

function widestOf({ lab, run }: Subject): MaxMargin | null {
  return run.memo.of("widest", [], () => lab.maxMargin(run.points));
}

const marginOf = ({ w }: Hyperplane): number => 1 / lengthOf(xy(w));

type Steering = { degrees: number; offset: number };

const steeredLine = ({ degrees, offset }: Steering): Hyperplane => ({
  w: [...heading(degrees)],
  b: -offset,
});

/** How much of the widest margin the reader's line has. */
export function shareOfWidest(subject: Subject<Steering>): number {
  const { margin = 0 } = subject.run.sight.merit(steeredLine(subject.state));
  return margin / marginOf(widestOf(subject) as MaxMargin);
}

/** A line that the reader turns and slides, with its margin. */
export const steeredMargin: Diagram<Steering> = {
  start: { degrees: 5, offset: -0.3 },
  poses: [{ degrees: 35, offset: 0.7 }],
  example: () => twoGroups,
  describe: ({ lang }) => words[lang].steered,
  readout({ run, state, lang }) {
    const { margin } = run.sight.merit(steeredLine(state));
    return [margin ? words[lang].margin(equals(margin)) : words[lang].wrong];
  },
  controls: ({ state, set, lang }) => [
    angleSlider(words[lang].turn, state.degrees, [0, 90, 1], (degrees) => set({ degrees })),
    {
      name: words[lang].shift,
      value: state.offset,
      range: [-1.5, 1.5, 0.05],
      change: (offset) => set({ offset }),
    },
  ],
  draw(sheet, { run, state }) {
    const graph = new Graph(sheet, sheet.box, { bounds: twoGroups.bounds, ...featureAxes });
    const line = steeredLine(state);
    const { margin } = run.sight.merit(line);
    drawBoundary(graph, line);
    const nearest = least(placesOf(run.points), (place) => Math.abs(sideOf(line)(place)));
    if (margin && nearest) {
      drawBand(graph, straightBand(graph, line, margin), "ink");
      drawMeasure(graph, footOn(line, nearest), nearest, "ink", "");
    }
    drawPoints(graph, run.points);
  },
};

/** The widest line among points that can be dragged. The book's are shown beside its perceptron. */
function widest({ points, bounds }: typeof book, poses: Points[]): Diagram<{ points: Points }> {
  const isBook = points === book.points;
  return {
    start: { points },
    poses: poses.map((moved) => ({ points: moved })),
    example: (state) => ({ points: state.points, options: { maxUpdates: 2000 } }),
    playback: "finished",
    describe: ({ lang }) => words[lang].widest,
    readout(subject) {
      const { run, lang } = subject;
      const line = widestOf(subject);
      if (!line) return [relativeText[lang].noWidest];
      const margin = words[lang].margin(`$= 1/‖w‖ ${equals(marginOf(line))}$`);
      const rival = isBook && run.sight.merit(lineOf(run.now)).margin;
      if (!isBook) return [margin];
      return [
        weightsFormula(line),
        margin,
        ...(rival ? [words[lang].ofPerceptron(rounded(rival))] : []),
      ];
    },
    draw(sheet, subject) {
      const { run, state, set, lang } = subject;
      const keys = [supportKey(relativeText[lang].support)];
      const graph = new Graph(sheet, sheet.box, { bounds, keys, ...featureAxes });
      const line = widestOf(subject);
      if (line) {
        drawBand(graph, straightBand(graph, line, 1), "second");
        drawLine(graph, line, styles.best);
        drawSupport(graph, state.points, line.support);
      }
      if (isBook && line) drawLine(graph, lineOf(run.now), styles.before, words[lang].perceptron);
      placesOf(state.points).forEach((place, point) => {
        addHandle(graph, common[lang].point(point), place, isBook ? 0.5 : 0.1, (to) =>
          set({ points: withPointAt(state.points, point, to) }),
        );
      });
      drawPoints(graph, state.points, { named: isBook });
    },
  };
}

export const supportPoints = widest(twoGroups, [
  withPointAt(twoGroups.points, 0, [3, 3.3]),
  withPointAt(twoGroups.points, 0, [0.2, 0.8]),
]);

export const bookWidest = widest(book, []);
