import { greatest, range } from "d3-array";
import type { Tone } from "../../../draw/palette.js";
import type { Box } from "../../../draw/pen.js";
import { drawPicture, type Shading } from "../../../draw/picture.js";
import { boxAround } from "../../../draw/room.js";
import type { Sheet } from "../../../draw/sheet.js";
import { digitWidth } from "../../../model/digits.js";

/** Square places for pictures, each with room for a name below, as large as the rows allow. */
export function tiles(sheet: Sheet, pane: Box, count: number, gap: number, rows = [1]): Box[] {
  const [between, name] = [gap * sheet.unit, 30 * sheet.unit];
  const sideIn = (lines: number): number => {
    const columns = Math.ceil(count / lines);
    return Math.min((pane.width - 6 + between) / columns - between, pane.height / lines - name);
  };
  const lines = greatest(rows, sideIn) ?? 1;
  const [side, columns] = [sideIn(lines), Math.ceil(count / lines)];
  const [x, y] = [pane.left + pane.width / 2, pane.top + (pane.height - name) / 2 + 3];
  return range(count).map((at) =>
    boxAround(
      [
        x + ((at % columns) - (columns - 1) / 2) * (side + between),
        y + (Math.floor(at / columns) - (lines - 1) / 2) * (side + name),
      ],
      side,
    ),
  );
}

export function drawTile(
  sheet: Sheet,
  box: Box,
  values: ArrayLike<number>,
  name: string,
  { named = "ink", ...shading }: Shading & { named?: Tone } = {},
): void {
  drawPicture(sheet.pen, values, digitWidth, box, shading);
  const below = [box.left + box.width / 2, box.top + box.height + 14 * sheet.unit] as const;
  sheet.text(name, below, { size: 15, fill: named }, box.width + 8 * sheet.unit);
}

/** A sign between a tile and the one to its right. */
export function drawSign(sheet: Sheet, left: Box, right: Box, sign: string): void {
  const x = (left.left + left.width + right.left) / 2;
  sheet.text(sign, [x, left.top + left.height / 2], { size: 22 });
}
