import { html, svg, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { tally } from "../base/language.js";
import { speeds } from "../model/transport.js";
import { controlText } from "../strings/controls.js";
import { presentingText } from "../strings/presenting.js";
import type { Needs } from "./context.js";
import { pauseSwitch } from "./presenting.js";
import { button, checkbox, when } from "./widgets.js";

type TransportNeeds = Needs<
  "practice" | "run" | "transport" | "comparison" | "motion" | "layout" | "work" | "sets"
>;

const icons = {
  reset: "M2 2h2v10H2zM12 2v10L5 7z",
  back: "M10 2v10L3 7z",
  step: "M2 2v10l7-5zM10 2h2v10h-2z",
  play: "M3 1v12l10-6z",
  pause: "M3 2h3v10H3zM8 2h3v10H8z",
  run: "M0 2v10l6-5zM6 2v10l6-5zM12 2h2v10h-2z",
  stop: "M3 3h8v8H3z",
};

export type Command = "reset" | "back" | "step" | "play" | "run";

/** What each button and key does, or undefined while it can do nothing. */
export function commandsOf({
  layout,
  transport,
  run,
  work,
  sets,
  practice,
}: TransportNeeds): Record<Command, (() => void) | undefined> {
  const { playing, busy, canGoBack, canStep } = transport;
  const only = (possible: boolean, action: () => void): (() => void) | undefined =>
    possible && !sets.blank ? action : undefined;
  return {
    reset: only(canGoBack || playing || work.canDropPicks, () =>
      (layout.practising ? practice : work).reset(),
    ),
    back: only(canGoBack, () => (layout.practising ? practice : transport).back()),
    step: only(canStep && !layout.practising, () => transport.step()),
    play: only(!layout.practising, () => (playing ? transport.stop() : transport.play())),
    run: only(!run.over && !layout.practising, () =>
      busy && !playing ? transport.stop() : transport.seek(Infinity),
    ),
  };
}

const slid = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber;

/** Ticks for a short run, the cycle as a band, and where each pinned run parts from this one. */
function marks({ run, comparison }: TransportNeeds, last: number): TemplateResult {
  const { cycle } = run.extent;
  const at = (updates: number): string => `${(100 * updates) / last}%`;
  const ticks = last <= 30 ? Array.from({ length: last + 1 }, (_, updates) => updates) : [];
  const partings = comparison.pinned.flatMap((pinned) => comparison.parting(pinned)?.update ?? []);
  return html`<svg aria-hidden="true">
    ${cycle && svg`<rect class="cycle" x=${at(cycle.start)} width=${at(cycle.length)} height="100%" />`}
    ${ticks.map((updates) => svg`<line x1=${at(updates)} x2=${at(updates)} y1="75%" y2="100%" />`)}
    ${partings.map((updates) => svg`<line class="parting" x1=${at(updates)} x2=${at(updates)} y2="100%" />`)}
  </svg>`;
}

function speedControl({ transport, lang }: TransportNeeds): TemplateResult {
  const text = controlText[lang];
  const rate = text.perSecond(speeds[transport.speed] ?? 1);
  return html`<label class="speed" title=${rate}>
    <span>${text.speed}</span>
    <input type="range" aria-valuetext=${rate} min="0" max=${speeds.length - 1} .value=${String(transport.speed)} @input=${(event: Event) => transport.set({ speed: slid(event) })}>
  </label>`;
}

export function timeline(context: TransportNeeds): TemplateResult {
  const { transport, run, motion, lang } = context;
  const text = controlText[lang];
  const { updates } = run.now;
  const known = run.extent.ending !== "running";
  const last = Math.max(run.extent.updates, 1);
  const scrub = (event: Event): void => {
    motion.stir();
    transport.seek(slid(event));
  };
  return html`<div class="timeline">
      ${marks(context, last)}
      <input type="range" aria-label=${text.timeline} aria-valuetext=${text.position(updates, run.extent.updates)}
        min="0" max=${last} .value=${live(String(updates))} @input=${scrub}>
    </div>
    <span class="counter" aria-hidden="true">${tally(updates)} / ${known ? tally(run.extent.updates) : "…"}</span>`;
}

export function transportButtons(context: TransportNeeds): TemplateResult {
  const { playing, busy } = context.transport;
  const text = controlText[context.lang];
  const commands = commandsOf(context);
  const control = (
    command: Command,
    key: string,
    face: keyof typeof icons = command,
  ): TemplateResult =>
    button(
      html`<svg viewBox="0 0 14 14" aria-hidden="true"><path d=${icons[face]} /></svg><span>${text[face]}</span>`,
      () => commands[command]?.(),
      {
        disabled: !commands[command],
        kind: command === "step" ? "primary" : undefined,
        title: key,
      },
    );
  const goesOn = !context.layout.practising;
  return html`<div class="row transport" part="transport" role="group" aria-label=${text.transport}>
      ${control("reset", "Home")} ${control("back", "←")}
      ${when(
        goesOn,
        () => html`${control("step", "→")} ${control("play", "Space", playing ? "pause" : "play")}
        ${control("run", "End", busy && !playing ? "stop" : "run")}`,
      )}
    </div>`;
}

/** A timeline would show a room how long the run is, so there it gives way to a count. */
function pace(context: TransportNeeds): TemplateResult {
  const { transport, run, layout, lang } = context;
  if (layout.presenting) {
    return html`<span class="counter">${presentingText[lang].counter(run.now.updates)}</span>
      ${pauseSwitch(context)} ${speedControl(context)}`;
  }
  const setEveryCheck = (everyCheck: boolean): void => transport.set({ everyCheck });
  return html`${timeline(context)} ${speedControl(context)}
    ${checkbox(controlText[lang].everyCheck, transport.everyCheck, setEveryCheck)}`;
}

export function transportBar(context: TransportNeeds): TemplateResult {
  return html`${transportButtons(context)}
    ${when(!context.layout.practising, () => html`<div class="row pace">${pace(context)}</div>`)}`;
}
