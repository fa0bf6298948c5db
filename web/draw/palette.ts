/**
 * Blue and orange for the classes, which colour-blind readers can tell apart, and violet for the weights. The
 * colours from `rose` on are only for the fourth class and those after it.
 */
export const palettes = {
  light: {
    paper: "#ffffff",
    ink: "#1c1b22",
    muted: "#615f6e",
    rule: "#e5e3e8",
    accent: "#6535c4",
    positive: "#1a6cc0",
    negative: "#d85e0c",
    second: "#0b7a5c",
    rose: "#c2408f",
    olive: "#7d7d00",
    teal: "#008fa3",
    brown: "#7d4a2b",
    slate: "#5c6784",
    red: "#c8242f",
    violet: "#8c5fd6",
  },
  dark: {
    paper: "#1b1a21",
    ink: "#eeedf2",
    muted: "#a9a7b6",
    rule: "#34323e",
    accent: "#c0a4ff",
    positive: "#62b0f5",
    negative: "#f5a04a",
    second: "#4fd1a9",
    rose: "#f28cc8",
    olive: "#cfcf55",
    teal: "#4fd6e8",
    brown: "#c9997a",
    slate: "#9aa6c7",
    red: "#ff7178",
    violet: "#a784f0",
  },
};

export type Palette = typeof palettes.light;
export type Tone = keyof Palette;

const tones = Object.keys(palettes.light) as Tone[];

/** CSS that defines `--ink` and the rest, each giving way to the host's `--perceptron-ink`. */
export function paletteCss(palette: Palette): string {
  return tones.map((tone) => `--${tone}:var(--perceptron-${tone},${palette[tone]});`).join("");
}

/** For SVG in the page, which then follows the theme by itself. */
export const themePalette = Object.fromEntries(
  tones.map((tone) => [tone, `var(--${tone})`]),
) as Palette;

/** The colours in force at an element. */
export function paletteAt(element: Element): Palette {
  const style = getComputedStyle(element);
  return Object.fromEntries(
    tones.map((tone) => [tone, style.getPropertyValue(`--${tone}`)]),
  ) as Palette;
}
