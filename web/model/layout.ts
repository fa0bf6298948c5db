import type { Language } from "../base/language.js";
import type { Asked } from "../engine/questions.js";

export const figureNames = ["plot", "transport", "arithmetic"] as const;
/** The options that a host can show and lock by name. `more` stands for all the others. */
export const frontOptions = ["form", "order", "eta"] as const;
export const controlNames = ["data", ...frontOptions, "more", "edit", "export"] as const;
export const modes = ["lab", "practice", "present", "homework"] as const;

export type Control = (typeof controlNames)[number];
export type Mode = (typeof modes)[number];
/** Any other part is a panel, which names itself. */
export type Part = (typeof figureNames)[number] | Control | (string & {});

/** The full page's screens, by the section of its header that leads to them. Each opens on its first. */
export const screensOf = {
  learn: ["contents", "learn"],
  lab: ["lab"],
  homework: ["practice", "check", "program"],
  experiments: ["experiments"],
  teach: ["teach"],
} as const;
export type Section = keyof typeof screensOf;
export type Screen = (typeof screensOf)[Section][number];

/** Stacked, as on a phone; the plot beside its words; or with room for the data's pictures too. */
export type Width = "narrow" | "medium" | "wide";

/** How the host wants the lab to appear. */
export interface Presentation {
  lang: Language;
  mode: Mode;
  theme?: "light" | "dark";
  /** Left out, the mode decides. */
  show?: readonly Part[];
  lock: readonly Part[];
  /** For the mode `homework`: its name, its questions, and whose it is. */
  homework?: { name?: string; questions?: readonly Asked[]; student?: string };
}

/** Where in the page the reader is. */
export interface Whereabouts {
  readonly presentation: Presentation;
  readonly screen: Screen;
  readonly width: Width;
  /** Whether this is the full page, and not a part of someone else's. */
  readonly page: boolean;
}

/** What a mode shows unless told otherwise, if not everything. Practice must keep its answers. */
export const shownIn: Partial<Record<Mode, readonly Part[]>> = {
  practice: ["plot", "transport", "arithmetic", "table", "data", "form", "eta", "more"],
  present: ["plot", "transport", "arithmetic", "data", "form"],
};

/** What is shown and what is locked, by the host's settings and the screen that is open. */
export class Layout implements Whereabouts {
  /** `parts` overrides the presentation's, for a lesson that shows only what it needs. */
  constructor(
    private readonly whereabouts: Whereabouts,
    private readonly parts?: () => readonly Part[],
  ) {}

  get presentation(): Presentation {
    return this.whereabouts.presentation;
  }

  get screen(): Screen {
    return this.whereabouts.screen;
  }

  get width(): Width {
    return this.whereabouts.width;
  }

  /** Whether the screen is one with the reader's own run on it. */
  get hasBench(): boolean {
    if (this.presentation.mode === "homework") return false;
    return this.screen === "lab" || this.screen === "practice" || this.screen === "check";
  }

  get page(): boolean {
    return this.whereabouts.page;
  }

  get practising(): boolean {
    return (this.presentation.mode === "practice" || this.screen === "practice") && !this.parts;
  }

  /** Whether the screen is about homework, which is always the perceptron's. */
  get isOnPaper(): boolean {
    return this.practising || (!this.parts && (this.screen === "check" || this.screen === "teach"));
  }

  get presenting(): boolean {
    return this.presentation.mode === "present";
  }

  /** Whether the updates still to come are kept from the reader, or from the room. */
  get hidesEnding(): boolean {
    return this.practising || this.presenting;
  }

  /** The full page has a header, unless a link has asked for something narrower. */
  get hasHeader(): boolean {
    const { mode, show, lock } = this.presentation;
    return this.page && mode === "lab" && !show && lock.length === 0;
  }

  /** Whether the header has all its controls, and the data's pictures stand beside the plot. */
  get isSpacious(): boolean {
    return this.hasHeader && this.width === "wide";
  }

  /** Whether the host has asked for a part by name. */
  names(part: Part): boolean {
    return this.presentation.show?.includes(part) ?? false;
  }

  /** Whether an option's control stands in the open, and not under Options. */
  showsOutright(option: (typeof frontOptions)[number]): boolean {
    return this.shows(option) && (option === "form" || this.names(option) || !this.shows("more"));
  }

  shows(part: Part): boolean {
    const { show, mode } = this.presentation;
    if (mode === "homework") return false;
    const shown = this.parts?.() ?? show ?? shownIn[this.practising ? "practice" : mode];
    return shown?.includes(part) ?? true;
  }

  locks(control: Control): boolean {
    const { lock } = this.presentation;
    return lock.includes(control) || (control === "edit" && lock.includes("data"));
  }

  allows(control: Control): boolean {
    return this.shows(control) && !this.locks(control);
  }
}
