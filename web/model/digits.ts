import { type Points, pointsOf } from "../engine/data.js";
import digitScans from "./digit-scans.txt?raw";
import { chosenClasses } from "./labels.js";

export const allDigits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
export const digitWidth = 8;

/** The scans of these digits, with pixels from 0 to 16. Of two digits, the first is the class −1. */
export function digitPoints(chosen: readonly number[] | "all"): Points {
  const digits = chosen === "all" ? allDigits : chosen;
  const lines = (digitScans.match(/^\d \w+/gm) ?? []).filter((line) =>
    digits.includes(Number(line[0])),
  );
  const x = lines.map((line) => Array.from(line.slice(2), (pixel) => Number.parseInt(pixel, 17)));
  const classes = lines.map((line) => digits.indexOf(Number(line[0])));
  return pointsOf({ x, ...chosenClasses(classes, digits.length) });
}
