/** The bundled faces, under names of our own, since they join the host page's fonts. */
export const families = {
  text: "Perceptron Lab Text",
  math: "Perceptron Lab Math",
  signs: "Perceptron Lab Signs",
};

/** Chinese comes from the system. So does everything in an exported figure. */
export const textFont = `'${families.text}',Inter,system-ui,sans-serif`;
const uprightMathFont = `'${families.signs}','${families.text}','STIX Two Text',Cambria,serif`;
export const mathFont = `'${families.math}',${uprightMathFont}`;

/** The same for style sheets. */
export const fontCss = `--text:${textFont};--math:${mathFont};--upright-math:${uprightMathFont};`;
