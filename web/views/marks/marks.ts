import { arrows } from "./arrows.js";
import { band, boundary, trail } from "./boundary.js";
import { cloud } from "./cloud.js";
import { box } from "./frame.js";
import type { Mark } from "./mark.js";
import { overlays } from "./overlays.js";
import { picked, pointNames, points, pointsBehind, testPoints } from "./points.js";
import { probe } from "./probe.js";
import { probabilities, support } from "./relatives.js";
import { remarks } from "./remarks.js";
import { thumbnails } from "./thumbnails.js";

/** What every plot has, in the legend's order. A panel may bring more. */
export const marks: readonly Mark[] = [
  box,
  cloud,
  pointsBehind,
  points,
  testPoints,
  picked,
  probabilities,
  band,
  support,
  trail,
  boundary,
  overlays,
  thumbnails,
  arrows,
  probe,
  remarks,
  pointNames,
];
