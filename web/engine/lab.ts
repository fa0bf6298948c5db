import { LabError } from "../base/errors.js";
import { finish, type Job } from "../base/slices.js";
import { type AnalysisOptions, analyzing, type Verdict } from "./analysis.js";
import type { Answer } from "./answer.js";
import { checked, checkedValue, optionsObject, whole } from "./checked.js";
import { type Data, ofTwoClasses, type Points, rowsOf } from "./data.js";
import { Descent, type MaxMargin, widening } from "./descent.js";
import {
  generate,
  generateTest,
  type Recipe,
  type Split,
  type SplitOptions,
  split,
  type TrialPlan,
  type TrialResults,
  target,
  trying,
} from "./experiments.js";
import {
  type Circumstances,
  type Explanation,
  explaining,
  type Marked,
  markingAnswer,
} from "./explain.js";
import { designingExam, type Exam } from "./grading.js";
import { withOptions } from "./input.js";
import { Inspector } from "./inspector.js";
import { instantiate, type Native } from "./native.js";
import {
  checkedDescent,
  checkedOptions,
  type DescentOptions,
  type MulticlassOptions,
  nonDefault,
  type Options,
  optionsSchema,
  type PerceptronOptions,
  relativeIn,
} from "./options.js";
import { Examiner } from "./practice.js";
import { Questions } from "./questions.js";
import {
  asClassWeights,
  asWeights,
  type ClassWeights,
  type Hyperplane,
  type State,
  type Weights,
} from "./state.js";
import { Trainer } from "./trainer.js";

/** Batch descent updates on a list of points. */
type PickUnder<Given> = Given extends { order: "batch" } ? number[] : number;

const gramSchema = optionsObject({ kernel: optionsSchema.entries.kernel });

function labelled(data: Data, classCount: number | undefined): Data {
  const { x, y, dimensions } = Object(data);
  return { x, y, dimensions, classCount };
}

/** The engine. Each long call has a twin ending in "Job", for `inSlices` to run without blocking. */
export class Lab {
  readonly #engine: Native;

  constructor(engine: Native) {
    this.#engine = engine;
  }

  /** The size of the WebAssembly heap, which reuses what is freed but never shrinks. */
  get heapBytes(): number {
    return this.#engine.call((module) => module.heapBytes());
  }

  trainer<const Given extends PerceptronOptions>(
    data: Data,
    options?: Given,
  ): Trainer<Weights, PickUnder<Given>> {
    return new Trainer(
      this.#engine,
      labelled(data, undefined),
      options === undefined ? {} : options,
      asWeights,
    );
  }

  /** A trainer with weights for each class. Labels count the classes from 0. */
  multiclass<const Given extends MulticlassOptions>(
    data: Data,
    options?: Given,
  ): Trainer<ClassWeights, PickUnder<Given>> {
    return new Trainer(
      this.#engine,
      labelled(data, data?.classCount ?? 0),
      options === undefined ? {} : options,
      asClassWeights,
    );
  }

  train(data: Data, options: PerceptronOptions = {}): State {
    const trainer = this.trainer(data, options);
    try {
      return trainer.run();
    } finally {
      trainer.dispose();
    }
  }

  *trainJob(data: Data, options: PerceptronOptions = {}): Job<State> {
    const trainer = this.trainer(data, options);
    try {
      yield* trainer.seeking(Infinity);
      return trainer.state();
    } finally {
      trainer.dispose();
    }
  }

  /** A trainer for one of the perceptron's relatives. */
  descent(data: Data, options: DescentOptions = {}): Descent {
    const [points, given] = [ofTwoClasses(data), checkedDescent(options)];
    return new Descent(this.#engine, (module) => new module.Descent(points, given));
  }

  /** The hyperplane with the widest margin. Null if none separates the classes, or there is one class. */
  maxMargin(data: Data): MaxMargin | null {
    return finish(this.maxMarginJob(data));
  }

  maxMarginJob(data: Data): Job<MaxMargin | null> {
    return widening(this.#engine, (module) => new module.Widener(ofTwoClasses(data)));
  }

  /** Rows of x_i·x_j, without the bias feature, or of the kernel if one is given. */
  gram(data: Data, options: Pick<PerceptronOptions, "kernel"> = {}): number[][] {
    const inspector = this.inspector(labelled(data, undefined), {
      ...checked(gramSchema, options),
      form: "dual",
    });
    try {
      const all = Uint32Array.from(data.y, (_, point) => point);
      return rowsOf({ x: inspector.sight.gram(all, all), dimensions: all.length, y: all });
    } finally {
      inspector.dispose();
    }
  }

  analyze(data: Data, options: AnalysisOptions = {}): Verdict {
    return finish(this.analyzeJob(data, options));
  }

  analyzeJob(data: Data, options: AnalysisOptions = {}): Job<Verdict> {
    return analyzing(this.#engine, data, options);
  }

  /** Repeats a run over seeds. Given a recipe, each run draws its own data. */
  trials(
    source: Data | Recipe,
    options: PerceptronOptions | MulticlassOptions = {},
    plan: TrialPlan = {},
  ): TrialResults {
    return finish(this.trialsJob(source, options, plan));
  }

  trialsJob(
    source: Data | Recipe,
    options: PerceptronOptions | MulticlassOptions = {},
    plan: TrialPlan = {},
  ): Job<TrialResults> {
    return trying(this.#engine, source, options, plan);
  }

  /** Finds the conventions and faults that give a student's answer, trying `options` first. */
  explain(data: Data, answer: Answer, options: PerceptronOptions = {}): Explanation {
    return finish(this.explainJob(data, answer, options));
  }

  explainJob(data: Data, answer: Answer, options: PerceptronOptions = {}): Job<Explanation> {
    return explaining(this.#engine, data, answer, options);
  }

  generate(recipe: Recipe): Points {
    return generate(this.#engine, recipe);
  }

  /** Points that are fit for paper under these options, in either form. */
  exercise(seed: number, options: PerceptronOptions = {}): Points {
    checkedValue("seed", whole, seed);
    const given = checkedOptions(options);
    return this.#engine.call((module) => module.exercise(seed, given));
  }

  /** Other points from the same distribution, under the same hidden line. */
  generateTest(recipe: Recipe, count: number): Points {
    return generateTest(this.#engine, recipe, count);
  }

  /** The hidden line, with a unit normal, if the shape has one. */
  target(recipe: Recipe): Hyperplane | undefined {
    return target(this.#engine, recipe);
  }

  /** Why these options make no sense together, if they do not. No points are needed to say so. */
  conflictIn(options: Options, severalClasses = false): LabError | undefined {
    try {
      const given = nonDefault(options);
      this.#engine.call((module) =>
        relativeIn(options)
          ? module.checkApplies(checkedDescent(given as DescentOptions), severalClasses)
          : module.checkConflicts(checkedOptions(given), severalClasses),
      );
      return undefined;
    } catch (error) {
      if (error instanceof LabError) return error;
      throw error;
    }
  }

  split(data: Data, options: SplitOptions = {}): Split {
    return split(this.#engine, data, options);
  }

  /** Throws as a trainer would, without reading the points. Not part of the public interface. */
  checkFit({ y, dimensions, classCount }: Points, options: Options | MulticlassOptions): void {
    const given = nonDefault(options as Options);
    if (relativeIn(given)) {
      const outline = { points: y.length, dimensions, classes: classCount };
      const checked = checkedDescent(given as DescentOptions);
      this.#engine.call((module) => module.checkDescent(checked, outline));
      return;
    }
    const input = withOptions({ dimensions, classCount }, given);
    const outline = { points: y.length, dimensions, classes: input.data.classCount };
    this.#engine.call((module) => module.checkFit(input.options, outline));
  }

  /** For the page; not part of the public interface. */
  inspector(data: Data, options: Options | MulticlassOptions): Inspector {
    return new Inspector(this.#engine, data, options);
  }

  /** The loss at each y·score. For the page; not part of the public interface. */
  lossCurve({ learner, margin }: Options, margins: ArrayLike<number>): Float64Array {
    // The perceptron's loss is the hinge with no margin.
    const loss = relativeIn({ learner }) ? { learner, margin } : { learner: "hinge", margin: 0 };
    return this.#engine.call((module) => module.lossCurve(loss, Float64Array.from(margins)));
  }

  /** For the page; not part of the public interface. */
  markJob(points: Points, answer: Answer, options: Options, known: Circumstances): Job<Marked> {
    return markingAnswer(this.#engine, points, answer, options, known);
  }

  /** For the page; not part of the public interface. */
  examJob(seed: number, options: Options): Job<Exam> {
    return designingExam(this.#engine, seed, options);
  }

  /** For the page; not part of the public interface. */
  get questions(): Questions {
    return new Questions(this.#engine);
  }

  /** For the page; not part of the public interface. */
  examiner(data: Data, options: Options): Examiner {
    return new Examiner(this.#engine, data, options, asWeights);
  }
}

let loading: Promise<Lab> | undefined;

/** Compiles the WebAssembly on first use. Every caller gets the same engine. */
export function load(): Promise<Lab> {
  loading ??= instantiate().then((engine) => new Lab(engine));
  return loading;
}
