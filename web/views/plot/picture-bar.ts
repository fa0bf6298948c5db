import { html, nothing, type TemplateResult } from "lit";
import { planeOf } from "../../engine/trace.js";
import { featureName } from "../../model/names.js";
import { classText } from "../../strings/classes.js";
import { plotText } from "../../strings/plot.js";
import { variantText } from "../../strings/variants.js";
import type { Markup, Needs } from "../context.js";
import { framingOf } from "../scene/framing.js";
import type { Space } from "../scene/space.js";
import { spaceOf } from "../scene/spaces.js";
import { button, checkbox, segmented, select, when } from "../widgets.js";

type PictureNeeds = Needs<"run" | "setup" | "view" | "look" | "attention" | "layout">;

function edgeOnButton(context: PictureNeeds): Markup {
  const { run, look, lang } = context;
  const { cube } = spaceOf(context);
  const plane = planeOf(run.now);
  return cube && plane
    ? button(plotText[lang].edgeOn, () => look({ turn: cube.edgeOn(plane) }))
    : nothing;
}

/** Under a lift of one or two features: where the boundary is curved, or where it is flat. */
function liftBar(context: PictureNeeds): TemplateResult {
  const { view, look, lang } = context;
  const choose = (space: string): void => look({ lifted: space === "lifted" || undefined });
  return html`<div class="row view">
    ${segmented(plotText[lang].picture, "picture", view.lifted ? "lifted" : "given", variantText[lang].views, choose)}
    ${edgeOnButton(context)} ${view.lifted ? spaceNote(context) : html`<p class="note">${variantText[lang].givenNote}</p>`}
  </div>`;
}

/** What to bear in mind where the picture leaves features out. */
function spaceNote(context: PictureNeeds): Markup {
  const { layout, lang } = context;
  const { sliceNote: slice, alongNote: along } = plotText[lang];
  const notes: Partial<Record<Space["kind"], string>> = {
    slice,
    along,
    widest: classText[lang].widestNote,
  };
  const note = notes[spaceOf(context).kind];
  return when(note && !layout.presenting, () => html`<p class="note">${note}</p>`);
}

/** How to flatten three features or more. */
function flatteningBar(context: PictureNeeds): TemplateResult {
  const { run, setup, look, lang } = context;
  const text = plotText[lang];
  const { kind, features } = spaceOf(context);
  const options = Array.from(
    { length: run.problem.training.dimensions },
    (_, at) => [String(at), featureName(setup.source, lang, at, run.notation)] as const,
  );
  const axis = (name: string, at: 0 | 1): TemplateResult =>
    select(name, String(features[at]), options, (chosen) => {
      const pair = [...features] as [number, number];
      if (pair[1 - at] === Number(chosen)) pair.reverse();
      pair[at] = Number(chosen);
      look({ pair });
    });
  const choose = (view: string): void => look({ pair: view === "pair" ? [0, 1] : undefined });
  return html`<div class="row view">
    ${segmented(text.picture, "picture", kind === "slice" ? "pair" : "whole", { whole: text.whole, pair: text.pair }, choose, !!run.options.kernel)}
    ${when(kind === "slice", () => html`${axis(text.across, 0)} ${axis(text.up, 1)}`)}
    ${edgeOnButton(context)} ${spaceNote(context)}
  </div>`;
}

export function equalScaleSwitch(context: PictureNeeds): Markup {
  const { look, lang } = context;
  const space = spaceOf(context);
  if (space.kind === "line" || space.cube) return nothing;
  return checkbox(plotText[lang].equalScale, framingOf(context, space).equal, (equalScale) =>
    look({ equalScale }),
  );
}

/** The choice of picture, where the points do not simply lie in the plane. */
export function pictureBar(context: PictureNeeds): Markup {
  const { run } = context;
  if (run.problem.training.dimensions > 2) return flatteningBar(context);
  return when(run.lifted && !run.options.kernel, () => liftBar(context));
}
