// Checking an answer. cpp/homework gives the verdict, and this file puts it in the public shape.

import type { Job } from "../base/slices.js";
import type { Answer, Reading } from "./answer.js";
import { claimsOf, readingsOf } from "./claims.js";
import { checkedData, type Data, type FlatData, flattened } from "./data.js";
import type * as native from "./generated/bindings.js";
import { type Native, present } from "./native.js";
import { checkedOptions, nonDefault, type Options } from "./options.js";
import { matchingCall } from "./scikit-learn.js";
import { asWeights, type State, type Weights } from "./state.js";
import { Trainer } from "./trainer.js";

export type AnswerVerdict = native.Findings["verdict"];
export type Fault = NonNullable<native.MatchingRun["fault"]>;
export type Doubt = NonNullable<native.Findings["doubt"]>;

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

const flag = (isSet: boolean): true | undefined => isSet || undefined;

function conventionsOf(
  { conventions, cadence }: native.MatchingRun | native.NearestRun,
  shown: Options,
): Conventions {
  const { picks, order, hasBias, learnsBias, w0, isLimited, ...rest } = conventions;
  const { swapped, threshold, late, initial, fromFirstStep, ...options } = rest;
  return present({
    options: nonDefault({
      ...shown,
      ...options,
      order: picks ? [...picks] : order,
      bias: hasBias && (learnsBias || "fixed"),
      w0: w0.some(Boolean) ? w0 : undefined,
      ...(!isLimited && { maxUpdates: undefined, maxPasses: undefined }),
    }),
    swapped: flag(swapped),
    threshold: flag(threshold),
    late: flag(late),
    initial: flag(initial),
    fromFirstStep: flag(fromFirstStep),
    every: cadence === "update" ? undefined : cadence,
  });
}

function matchOf(
  run: native.MatchingRun,
  { w, b, alpha, updates: count }: Reading,
  shown: Options,
): Match {
  const { fault, secondFault, updates, isWhole, converged } = run;
  const conventions = conventionsOf(run, shown);
  // A log may simply be cut short, but a result says that the program stopped.
  if (!isWhole && (w ?? b ?? alpha ?? count) !== undefined)
    conventions.options.maxUpdates = updates;
  const faults = fault && (secondFault ? [fault, secondFault] : [fault]);
  return present({ ...conventions, fault, faults, updates, converged });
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

export function* explaining(
  engine: Native,
  data: Data,
  answer: Answer,
  options: Options,
): Job<Explanation> {
  const points = { ...flattened(data), classCount: undefined };
  const shown = checkedOptions(options);
  const readings = readingsOf(answer);
  const dimensions = points.dimensions + (shown.lift?.length ?? 0);
  const claims: native.Reading[] = [];
  for (const reading of readings)
    claims.push(yield* claimsOf(reading, dimensions, points.y.length));

  const given = checkedData(points);
  const found = yield* engine.drive((module) => new module.Checker(given, claims, shown));
  const { verdict, closest, lastWeights } = found;
  const reading = readings[found.reading] as Reading;
  const [first] = found.matches;
  const replay = (run: Conventions, updates = Infinity): ReturnType<typeof replaying> =>
    replaying(engine, points, run, updates);

  const nearest = conventionsOf(closest, shown);
  const { state, point } = yield* replay(nearest, closest.updates);
  const namesPoint = closest.difference || reading.lastPoint !== undefined;
  const stopsShort = first && !first.fault && !first.isWhole;
  const end = stopsShort ? (yield* replay(conventionsOf(first, shown))).state : undefined;
  const call =
    answer.library &&
    (yield* matchingCall(shown, function* (options) {
      return (yield* replay({ options })).state;
    }));

  return present({
    verdict,
    right: verdict === "right",
    fault: verdict === "fault" ? first?.fault : undefined,
    doubt: found.doubt,
    untraced: flag(found.untraced),
    weak: found.weak,
    reading: found.reading,
    ...(lastWeights && outcomeOf(lastWeights, shown)),
    matches: found.matches.map((run) => matchOf(run, reading, shown)),
    end: end && end.updates > (first?.updates ?? 0) ? end : undefined,
    closest: present({
      ...nearest,
      firstDifference: closest.difference?.update ?? null,
      step: closest.difference?.row,
      expected: present({ point: namesPoint ? point : undefined, ...state }),
      entry: found.wrongEntry,
    }),
    call,
    exhausted: found.exhausted,
  });
}
