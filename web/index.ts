export { LabError } from "./base/errors.js";
export { inSlices, type Job, type Supervision } from "./base/slices.js";
export type { AnalysisOptions, Inseparable, Separable, Verdict } from "./engine/analysis.js";
export type { Answer, Printed, Reading, Step } from "./engine/answer.js";
export type { Data, Points } from "./engine/data.js";
export type { Descent, DescentState, DescentUpdate, MaxMargin } from "./engine/descent.js";
export type { Recipe, Split, TrialPlan, TrialResults } from "./engine/experiments.js";
export type { AnswerVerdict, Closest, Doubt, Explanation, Fault, Match } from "./engine/explain.js";
export { type Lab, load } from "./engine/lab.js";
export { limits } from "./engine/limits.js";
export type {
  DescentOptions,
  Kernel,
  MulticlassOptions,
  PerceptronOptions as Options,
} from "./engine/options.js";
export type {
  ClassWeights,
  Cycle,
  Hyperplane,
  State,
  Status,
  Update,
  Visit,
  Weights,
} from "./engine/state.js";
export type { Trainer } from "./engine/trainer.js";
export { type Log, type LogLine, type LogOptions, readingLog, readLog } from "./io/log/index.js";
export { readData } from "./io/read/index.js";
export { faultTexts } from "./strings/explain.js";
