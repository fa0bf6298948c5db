// A number has the colour of the thing that it came from, and pointing at either lights both.
import { classStyle } from "../../draw/classes.js";
import type { Sources } from "../../notation/terms.js";
import type { Needs } from "../context.js";
import { tagged } from "../math.js";

type SourcesNeeds = Needs<"run" | "attention">;

export function sourcesOf({ run, attention: { highlight } }: SourcesNeeds): Sources {
  const lit = (isLit?: boolean): string => (isLit ? "lit" : "");
  return {
    weights: (text) => tagged(text, "w", "accent", lit(highlight.weights)),
    result: (text) => tagged(text, "w", "accent", "result", lit(highlight.weights)),
    point(text, point) {
      const { tone } = classStyle(run.points, run.y(point));
      return tagged(text, String(point), tone, lit(highlight.points.includes(point)));
    },
  };
}

export function pointAtSource({ attention }: SourcesNeeds, { target }: Event): void {
  const source = (target as Element).closest("[data-source]")?.getAttribute("data-source");
  if (source === "w") attention.pointAtWeights();
  else attention.pointAt(...(source ? [Number(source)] : []));
}
