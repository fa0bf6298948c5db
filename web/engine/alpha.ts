/** The values of α that are not zero, as the engine reports them. */
export interface SparseAlpha {
  length: number;
  points: Uint32Array;
  values: Float64Array;
}

/** A console prints a getter in place of its value, so an α that someone might look at has none. */
const mostEager = 10_000;

/** An array that began with a fraction is laid out for doubles, and is not copied when one comes. */
export function plainZeros(length: number): number[] {
  const array = [0.5];
  array.length = length;
  return array.fill(0);
}

export function typedZeros(length: number): Float64Array {
  return new Float64Array(length);
}

/**
 * Adds α in full to a report. A long one is written out when it is first read: most readers never
 * do, and fresh memory for it can cost as much as the whole of a short run.
 */
export function withAlpha<Report extends object, List extends number[] | Float64Array>(
  report: Report,
  { length, points, values }: SparseAlpha,
  zeros: (length: number) => List,
): Report & { alpha: List } {
  let list: List | undefined;
  const whole = {
    ...report,
    get alpha(): List {
      if (list) return list;
      list = zeros(length);
      for (let at = 0; at < points.length; at++) list[points[at] as number] = values[at] as number;
      return list;
    },
    set alpha(other: List) {
      list = other;
    },
  };
  return length > mostEager ? whole : { ...whole };
}
