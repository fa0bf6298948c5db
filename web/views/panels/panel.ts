import type { Context, Markup } from "../context.js";
import type { Mark } from "../marks/mark.js";
import type { Setting } from "../scene/scene.js";

/** One of the tabs beside the plot. `Given` is what it needs. */
export interface Panel<Given = Context> {
  /** Its value in the settings `tab` and `show`, and in saved states. */
  name: string;
  title: (context: Given) => string;
  /** Requests the work that it shows. This comes before each drawing, which itself starts nothing. */
  prepare?: (context: Given) => void;
  render: (context: Given) => Markup;
  /** Left out, it applies to every run. */
  applies?: (context: Given) => boolean;
  /** Whether what it shows holds for the perceptron alone. */
  perceptronOnly?: boolean;
  /** Where it applies but has little to say, it is offered only to a host or a link that names it. */
  isAside?: (context: Given) => boolean;
  /** Whether it comes and goes with a tool, so that `show` has no say. */
  followsTool?: boolean;
  /** What it adds to the plot while it is open. */
  marks?: readonly Mark[];
  sizes?: (context: Given) => Setting["sizes"];
}
