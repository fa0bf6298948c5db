import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  ArrowRight,
  BookOpen,
  ChartScatter,
  Check,
  ChevronDown,
  ChevronLeft,
  CircleHelp,
  Copy,
  Crosshair,
  createElement,
  Database,
  Dices,
  Download,
  Ellipsis,
  FlaskConical,
  GraduationCap,
  LayoutGrid,
  Maximize,
  Pause,
  Pencil,
  PencilLine,
  Play,
  Plus,
  Presentation,
  Redo2,
  Repeat,
  RotateCcw,
  School,
  Share2,
  SkipForward,
  SlidersHorizontal,
  Square,
  StepBack,
  StepForward,
  Trash2,
  Undo2,
  Upload,
  Waypoints,
  X,
} from "lucide";

const icons = {
  reset: RotateCcw,
  back: StepBack,
  step: StepForward,
  play: Play,
  pause: Pause,
  run: SkipForward,
  stop: Square,
  options: SlidersHorizontal,
  course: BookOpen,
  present: Presentation,
  share: Share2,
  help: CircleHelp,
  more: Ellipsis,
  close: X,
  expand: ChevronDown,
  previous: ChevronLeft,
  onward: ArrowRight,
  done: Check,
  stopped: Repeat,
  all: LayoutGrid,
  upload: Upload,
  download: Download,
  add: Plus,
  stored: Database,
  edit: Pencil,
  probe: Crosshair,
  undo: Undo2,
  redo: Redo2,
  duplicate: Copy,
  remove: Trash2,
  random: Dices,
  neuron: Waypoints,
  fullScreen: Maximize,
  learn: GraduationCap,
  lab: ChartScatter,
  homework: PencilLine,
  experiments: FlaskConical,
  teach: School,
};

export type Icon = keyof typeof icons;

/** Decoration only: whatever holds it has the name. */
export function icon(name: Icon): TemplateResult {
  const traits = { class: "icon", "aria-hidden": "true" };
  return html`${guard([name], () => createElement(icons[name], traits))}`;
}

export const logo = html`<svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
  <rect width="32" height="32" rx="8" /><path d="M8 7l16 18" />
  <circle cx="22" cy="10.5" r="3.2" /><rect x="7.5" y="18.5" width="6" height="6" rx="1" />
</svg>`;
