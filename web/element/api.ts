import type { Data } from "../engine/data.js";
import type { DescentState } from "../engine/descent.js";
import type { Kernel, Options } from "../engine/options.js";
import type { ClassWeights, State } from "../engine/state.js";
import type { Mode } from "../model/layout.js";
import type { Notation } from "../model/notation.js";

/** The value that each setting's property takes: docs/settings.md. @public The manifest reads it. */
export interface SettingValues extends Omit<Options, "kernel">, Notation {
  kernel?: Kernel["type"] | "none";
  degree?: number;
  constant?: number;
  gamma?: number;

  /** Rows, each with its label last. */
  points?: number[][];
  /** With `points`: how many classes their labels count, from 0. */
  classes?: number;
  digits?: number[] | "all";
  species?: string[] | "all";
  features?: number[];
  split?: number;
  dataSeed?: number;
  /** A number or name, which picks an exercise. */
  student?: string | number;
  count?: number;
  dimensions?: number;
  gap?: number;
  noise?: number;

  tab?: string;
  /** Weights to draw beside the run's: w, and then b. */
  line?: number[];
  mode?: Mode;
  /** In the mode `homework`: its name, and its questions with their marks, such as "trace:4". */
  assignment?: string;
  questions?: string[];
  lesson?: number;
  beat?: number;
  theme?: "light" | "dark";
  show?: string[];
  lock?: string[];
}

/** Points. With `width`, each is a picture whose rows have that many pixels. */
export type HostData = Data & { width?: number };

/** A property also takes its attribute's text, and `null` or `undefined` for the default. */
export type SettingProperties = {
  [Name in keyof SettingValues]?: SettingValues[Name] | string | null;
};

/** `<perceptron-lab>`, as a host's script sees it. */
export interface PerceptronLab extends HTMLElement, SettingProperties {
  /** Resolves once the lab is drawn and its settings are in force. Reading it starts the lab. */
  readonly ready: Promise<void>;
  /** Undefined until the lab has started. */
  get state(): State | State<ClassWeights> | DescentState | undefined;
  /** Takes the setting of that name: a set-up as Share packs it. */
  set state(packed: string | null | undefined);

  /** The training points. Undefined until the lab has started. */
  get data(): { x: number[][]; y: number[]; classCount?: number } | undefined;
  /** Takes points, or the name of a built-in set. */
  set data(data: HostData | string | undefined);

  /** A method, and a setting too: React and Vue assign to a property that has an attribute's name. */
  get step(): () => Promise<void>;
  set step(update: number | string);

  back(): Promise<void>;
  run(): Promise<void>;
  reset(): Promise<void>;
  play(): Promise<void>;
  pause(): Promise<void>;
}
