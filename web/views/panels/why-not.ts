import { range } from "d3-array";
import { html, nothing, type TemplateResult } from "lit";
import { Figure } from "../../draw/figure.js";
import { origin } from "../../draw/geometry.js";
import { Graph } from "../../draw/graph.js";
import { drawHighlights, drawHull, drawPoints, drawWitness, hullOf } from "../../draw/points.js";
import { drawSheet, type Sheet } from "../../draw/sheet.js";
import { boundsOf, padded } from "../../draw/viewport.js";
import type { Inseparable } from "../../engine/analysis.js";
import type { Notation } from "../../notation/notation.js";
import { signSymbol } from "../../notation/rule.js";
import { roughly } from "../../strings/notation.js";
import { panelText } from "../../strings/panels.js";
import type { Markup, Needs } from "../context.js";
import { heading, math, prose } from "../math.js";
import { button } from "../widgets.js";

type WhyNotNeeds = Needs<"run" | "attention" | "transport" | "layout">;

/** y x: a point, or one of its features, turned about if its class is the negative one. */
function signedPoint(notation: Notation, x = notation.symbols.x): string {
  return `${signSymbol(notation, "")} ${x}`;
}

/** With no bias: the points y·x by their first two features, their hull, and the origin inside it. */
class SignedHull extends Figure {
  constructor(private readonly context: WhyNotNeeds) {
    super();
  }

  render({ witness }: Inseparable): TemplateResult {
    const description = panelText[this.context.lang].signedHull(
      signedPoint(this.context.run.notation),
    );
    return html`<div class="figure">${this.show(description, (pen, ...size) => drawSheet(pen, size, (sheet) => this.#draw(sheet, witness)))}</div>`;
  }

  #draw(sheet: Sheet, witness: Inseparable["witness"]): void {
    const { run, attention, lang } = this.context;
    const { x, dimensions } = run.points;
    const signed = run.memo.of("signed", [], () =>
      Float64Array.from({ length: 2 * run.size }, (_, at) =>
        at % 2 < dimensions ? run.y(at >> 1) * (x[(at >> 1) * dimensions + (at % 2)] as number) : 0,
      ),
    );
    const dots = { x: signed, dimensions: 2, y: run.points.y };
    const [across, up] = range(Math.min(dimensions, 2)).map((at) =>
      signedPoint(run.notation, run.notation.feature(at)),
    );
    const graph = new Graph(sheet, sheet.box, {
      bounds: padded(boundsOf(signed), 0.15),
      across,
      up,
      fills: true,
    });
    drawHull(
      graph,
      run.memo.of("signedHull", [sheet.box.width], () => hullOf(graph, dots)),
      "accent",
    );
    const among = (point: number): boolean =>
      run.size <= 500 || witness.some((term) => term.point === point);
    drawPoints(graph, dots, { among });
    drawHighlights(graph, dots, attention.highlight.points);
    drawWitness(graph, dots, witness, origin, panelText[lang].origin);
  }
}

function cycleNote(context: WhyNotNeeds): Markup {
  const { layout, run, transport } = context;
  const text = panelText[context.lang];
  const { cycle } = run.extent;
  if (!cycle || layout.practising) return nothing;
  return html`<div class="row"><span>${text.cycle(cycle.start, cycle.length)}</span>
    ${layout.shows("transport") ? button(text.loop, () => transport.play(true)) : nothing}</div>`;
}

/** The evidence that no separator exists. With a bias, the hulls themselves are on the plot. */
export function whyNot(context: WhyNotNeeds, verdict: Inseparable): TemplateResult {
  const { run, attention, lang } = context;
  const { notation } = run;
  const bias = run.options.bias === true;
  const { w, x, target } = notation.symbols;
  const text = panelText[lang];
  const place = notation.vector(run.sight.sharedPlace(verdict.witness), roughly);
  const term = ({ point, weight }: Inseparable["witness"][number]): TemplateResult =>
    html`<tr class=${attention.highlight.points.includes(point) ? "lit" : ""} @pointerenter=${() => attention.pointAt(point)} @pointerleave=${() => attention.pointAt()}>
      <th scope="row">${notation.point(point)}</th><td>${notation.vector(notation.input(run.x(point)))}</td><td>${notation.label(run.y(point))}</td><td>${roughly(weight, 6)}</td>
    </tr>`;
  return html`<p>${prose(bias ? text.sharedPlace(place) : text.originInside(signedPoint(notation), w))} ${text.noSeparator}</p>
    ${bias ? nothing : context.own(SignedHull).render(verdict)} ${cycleNote(context)}
    <p class="note">${text.witness} ${math(`Σ λ ${signedPoint(notation, notation.learnsOffset ? `(${x}, 1)` : x)} = 0`)}</p>
    <table aria-label=${text.whyNot}>
      <thead><tr>${["i", x, target, "λ"].map((head) => html`<th scope="col">${heading(head)}</th>`)}</tr></thead>
      <tbody>${verdict.witness.map(term)}</tbody>
    </table>`;
}
