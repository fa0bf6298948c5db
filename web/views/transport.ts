import { html, nothing, type TemplateResult } from "lit";
import { speeds } from "../model/transport.js";
import { controlText } from "../strings/controls.js";
import { presentingText } from "../strings/presenting.js";
import type { Markup, Needs } from "./context.js";
import { Lectern } from "./presenting.js";
import { type TimelineNeeds, timeline } from "./timeline.js";
import { button, checkbox, iconButton, slid, when } from "./widgets.js";

type TransportNeeds = TimelineNeeds & Needs<"practice" | "layout" | "work" | "sets">;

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

export function transportButtons(context: TransportNeeds): TemplateResult {
  const { playing, busy } = context.transport;
  const text = controlText[context.lang];
  const commands = commandsOf(context);
  const control = (
    command: Command,
    key: string,
    face: Command | "pause" | "stop" = command,
  ): Markup =>
    iconButton(face, text[face], () => commands[command]?.(), {
      disabled: !commands[command],
      key,
    });
  // In a lesson, Continue is the primary action.
  const kind = context.layout.screen === "learn" ? undefined : "primary";
  const step = (): Markup =>
    button(text.step, () => commands.step?.(), {
      kind,
      icon: "step",
      title: "→",
      disabled: !commands.step,
    });
  return html`<div class="buttons" part="transport" role="group" aria-label=${text.transport}>
      ${control("reset", "Home")} ${control("back", "←")}
      ${when(
        !context.layout.practising,
        () => html`${step()} ${control("play", "Space", playing ? "pause" : "play")}
        ${control("run", "End", busy && !playing ? "stop" : "run")}`,
      )}
    </div>`;
}

/** A timeline would show a room how long the run is, so there it gives way to a count. */
export function transportBar(context: TransportNeeds): TemplateResult {
  const { layout, run, lang } = context;
  const progress = (): Markup =>
    layout.presenting
      ? html`<span class="counter">${presentingText[lang].counter(run.now.updates)}</span>`
      : timeline(context);
  return html`<div class="transport">${transportButtons(context)} ${when(!layout.practising, progress)}</div>`;
}

/** How fast the run plays, and how fine its steps are. */
export function pace(context: TransportNeeds): Markup {
  const { transport, run, layout, lang } = context;
  if (layout.practising) return nothing;
  const text = controlText[lang];
  const rate = text.perSecond(speeds[transport.speed] ?? 1);
  const grain = layout.presenting
    ? when(run.picksOne, () => context.own(Lectern).pauseSwitch())
    : when(!run.relative, () =>
        checkbox(text.everyCheck, transport.everyCheck, (everyCheck) =>
          transport.set({ everyCheck }),
        ),
      );
  return html`<div class="row pace">
    <label class="speed" title=${rate}>
      <span>${text.speed}</span>
      <input type="range" aria-valuetext=${rate} min="0" max=${speeds.length - 1} .value=${String(transport.speed)} @input=${(event: Event) => transport.set({ speed: slid(event) })}>
    </label>
    ${grain}
  </div>`;
}
