// Checking and marking an answer. cpp/homework judges, and this file puts that in the public shape.

import { defined } from "../base/objects.js";
import type { Job } from "../base/slices.js";
import type { Answer, Reading } from "./answer.js";
import { claimsOf, readingsOf } from "./claims.js";
import { type CheckedData, checkedData, type Data, type FlatData, flattened } from "./data.js";
import type * as native from "./generated/bindings.js";
import type { Native } from "./native.js";
import { checkedOptions, nonDefault, type Options } from "./options.js";
import { asWeights, type State, type Weights } from "./state.js";
import { Trainer } from "./trainer.js";

export type AnswerVerdict = native.Explanation["verdict"];
export type Fault = native.Hypothesis["faults"][number];
export type Doubt = NonNullable<native.Explanation["doubt"]>;
export type Circumstances = native.Circumstances;
/** What an instructor can ask for. */
export type Part = Circumstances["asked"][number];

export interface Conventions {
  /** Only those that are not the default. */
  options: Options;
  /** The run has every label negated. */
  swapped?: true;
  /** What the answer gives as b is the threshold, −b. */
  threshold?: true;
  /** The log prints w one update late. */
  late?: true;
  /** The log's first step is the initial weights, and no update. */
  initial?: true;
  /** The log does not say where the run began. `w0` and `b0` are its first step's. */
  fromFirstStep?: true;
  /** What the log has a step for, unless that is each update. */
  every?: "visit" | "pass";
}

/** A run that would give the answer. */
export interface Match extends Conventions {
  /** The first of `faults`. Both are absent if the answer is right under these conventions. */
  fault?: Fault;
  faults?: Fault[];
  /** How far the answer goes, and whether the run has converged by then. */
  updates: number;
  converged: boolean;
}

/** The nearest run that has no fault. */
export interface Closest extends Conventions {
  /** The update, from 1, at which the log first goes wrong. */
  firstDifference: number | null;
  /** The place in `steps` where that shows. */
  step?: number;
  /** That update, or else where the run ends. No point means that there is no such update. */
  expected: State & { point?: number };
  /** The first wrong entry of the Gram matrix, with its right value. */
  entry?: native.GramEntry;
}

export interface Explanation {
  verdict: AnswerVerdict;
  /** Whether the verdict is "right". */
  right: boolean;
  /** With the verdict "fault", which. */
  fault?: Fault;
  /** With the verdict "unclear", why. */
  doubt?: Doubt;
  /** With "fault" or "unmatched": whether the work is known to be wrong, or rounding is the cause. */
  blame?: native.Explanation["blame"];
  /**
   * With the verdict "unmatched": the answer does not show its updates, so a correct program with
   * another order or start may well have given it.
   */
  untraced?: true;
  /** The verdict rests on one or two numbers, which a run could give by chance. */
  weak: boolean;
  /** The reading that the rest is about: 0 for the answer itself, and then its alternatives. */
  reading: number;
  /** The answer's last weights, and how many points they get wrong, by the first match's rules. */
  weights?: Weights;
  mistakes?: number;
  /** The first few of those points. */
  misclassified?: number[];
  /** They would get no point wrong with the classes swapped, or with b read as a threshold. */
  separatesIf?: "swapped" | "threshold";
  matches: Match[];
  /** Where the first match's run really ends, if it has no fault and the answer stops short. */
  end?: State;
  closest: Closest;
  /** For an answer from scikit-learn, the call that makes the run on screen, if one does. */
  call?: string;
  /** The search ran out of budget, so there may be matches that it did not reach. */
  exhausted: boolean;
}

/** An answer as it was marked: by cpp/homework/marking.hpp, which describes the other fields. */
export interface Marked extends Omit<native.Mark, "explanation"> {
  verdict: AnswerVerdict;
  reading: Reading;
  match?: Match;
  /** Counted from 1. Only an answer that shows its steps has one. */
  firstWrongUpdate?: number;
  /** How many points the answer's last weights get wrong. */
  mistakes?: number;
}

const flag = (isSet: boolean): true | undefined => isSet || undefined;

/** The kernel stays as it was written, and doubles that the search tried are part of a fault. */
function conventionsOf(
  { options, swapped, printing, start }: native.Hypothesis,
  { cadence, late, initial }: native.Alignment,
  { kernel, arithmetic }: Options,
): Conventions {
  const { w0 }: Options = options;
  return defined({
    options: nonDefault({ ...options, kernel, arithmetic, w0: w0?.some(Boolean) ? w0 : undefined }),
    swapped: flag(swapped),
    threshold: flag(printing.threshold),
    late: flag(late || printing.lateW),
    initial: flag(initial),
    fromFirstStep: flag(start !== "by-options"),
    every: cadence === "update" ? undefined : cadence,
  });
}

function matchOf({ hypothesis, fit }: native.Match, reading: Reading, shown: Options): Match {
  const { updates, converged } = fit;
  const conventions = conventionsOf(hypothesis, fit.alignment, shown);
  // A log may simply be cut short, but a result says that the program stopped.
  if (!fit.isWhole && (reading.w ?? reading.b ?? reading.alpha ?? reading.updates) !== undefined)
    conventions.options.maxUpdates = updates;
  const [fault] = hypothesis.faults;
  return defined({ ...conventions, fault, faults: fault && hypothesis.faults, updates, converged });
}

function outcomeOf(last: native.LastWeights, { kernel }: Options): Partial<Explanation> {
  const { line, mistakes, wrong, separatesSwapped, separatesAsThreshold } = last;
  const weights = { w: kernel ? null : line.w, b: line.b };
  if (mistakes === 0) return { weights, mistakes };
  const separatesIf = separatesSwapped ? "swapped" : separatesAsThreshold ? "threshold" : undefined;
  return { weights, mistakes, misclassified: [...wrong], separatesIf };
}

/** The search keeps its weights in doubles. What the reader is shown comes from an exact run. */
function* replaying(
  engine: Native,
  points: FlatData,
  { options, swapped }: Conventions,
  updates: number,
): Job<{ state: State; point?: number }> {
  const y = swapped ? Array.from(points.y, (label) => -label) : points.y;
  const trainer = new Trainer<Weights, number | number[]>(
    engine,
    { ...points, y },
    options,
    asWeights,
  );
  try {
    yield* trainer.seeking(updates);
    const pick = trainer.picks()[updates - 1];
    return { state: trainer.state(), point: Array.isArray(pick) ? pick[0] : pick };
  } finally {
    trainer.dispose();
  }
}

/** The estimator that makes the run with these options, if there is one. */
function* matchingCall(engine: Native, data: CheckedData, shown: Options): Job<string | undefined> {
  const passes = yield* engine.drive((module) => new module.MaxIterFinder(data, shown));
  const { eta, bias } = nonDefault(shown);
  const rest = `${eta ? `, eta0=${eta}` : ""}${bias === false ? ", fit_intercept=False" : ""}`;
  return passes ? `Perceptron(shuffle=False, tol=None, max_iter=${passes}${rest})` : undefined;
}

function* claimsIn(answer: Answer, points: FlatData, { lift }: Options): Job<native.Reading[]> {
  const dimensions = points.dimensions + (lift?.length ?? 0);
  const claims: native.Reading[] = [];
  for (const reading of readingsOf(answer))
    claims.push(yield* claimsOf(reading, dimensions, points.y.length));
  return claims;
}

export function* markingAnswer(
  engine: Native,
  points: FlatData,
  answer: Answer,
  shown: Options,
  known: Circumstances,
): Job<Marked> {
  const claims = yield* claimsIn(answer, points, checkedOptions(shown));
  const given = checkedData({ ...points, classCount: undefined });
  const { explanation, ...mark } = yield* engine.drive(
    (module) => new module.Marker(given, claims, shown, known),
  );
  const { verdict, matches, closest, lastWeights } = explanation;
  const reading = readingsOf(answer)[explanation.reading] as Reading;
  const match = matches[0] && matchOf(matches[0], reading, shown);
  const firstWrongUpdate = closest.difference?.update;
  return { ...mark, verdict, reading, match, firstWrongUpdate, mistakes: lastWeights?.mistakes };
}

export function* explaining(
  engine: Native,
  data: Data,
  answer: Answer,
  options: Options,
): Job<Explanation> {
  const points = { ...flattened(data), classCount: undefined };
  const shown = checkedOptions(options);
  const claims = yield* claimsIn(answer, points, shown);
  const given = checkedData(points);
  const found = yield* engine.drive((module) => new module.Checker(given, claims, shown));
  const { verdict, closest, lastWeights } = found;
  const reading = readingsOf(answer)[found.reading] as Reading;
  const [first] = found.matches;
  const replay = (run: Conventions, updates = Infinity): ReturnType<typeof replaying> =>
    replaying(engine, points, run, updates);

  const nearest = conventionsOf(closest.hypothesis, closest.alignment, shown);
  const { state, point } = yield* replay(nearest, closest.updates);
  const namesPoint = closest.difference || reading.lastPoint !== undefined;
  const matches = found.matches.map((match) => matchOf(match, reading, shown));
  const stopsShort = first && !matches[0]?.fault && !first.fit.isWhole;
  const end = stopsShort
    ? yield* replay(conventionsOf(first.hypothesis, first.fit.alignment, shown))
    : undefined;

  return defined({
    verdict,
    right: verdict === "right",
    fault: verdict === "fault" ? matches[0]?.fault : undefined,
    blame: found.blame,
    doubt: found.doubt,
    untraced: flag(found.untraced),
    weak: found.weak,
    reading: found.reading,
    ...(lastWeights && outcomeOf(lastWeights, shown)),
    matches,
    end: end && end.state.updates > (first?.fit.updates ?? 0) ? end.state : undefined,
    closest: defined({
      ...nearest,
      firstDifference: closest.difference?.update ?? null,
      step: closest.difference?.row,
      expected: defined({ point: namesPoint ? point : undefined, ...state }),
      entry: found.wrongEntry,
    }),
    call: answer.library && (yield* matchingCall(engine, given, shown)),
    exhausted: found.exhausted,
  });
}
