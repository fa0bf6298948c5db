// A reader's names are text in every format, never a formula, a command or markup.

function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
}

/** What a spreadsheet would run once it has dropped quotes and spaces. A plain number is safe. */
const formula = /^(?!-\d+(?:\.\d+)?$)['"\s]*[=+\-@＝＋－＠]/;

/**
 * A spreadsheet that splits at semicolons or tabs pays no heed to a quote that follows a comma. So
 * each piece of a text could be a cell, and an apostrophe keeps it from being run.
 */
function csvCell(value: string | number): string {
  if (typeof value === "number") return String(value);
  const text = value
    .replace(/[^\P{Cc}\t\r\n]|[\u2028\u2029]/gu, " ")
    .replace(/[^;\t\r\n]+/g, (piece) => (formula.test(piece) ? `'${piece}` : piece));
  // There a whole line may be one cell, and after a negative number a bare "(" or "|" makes a call.
  return /[",;\t\r\n(|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function csvLine(cells: readonly (string | number)[]): string {
  return `${cells.map(csvCell).join(",")}\r\n`;
}

/** Makes Excel read the file as UTF-8. */
export const byteOrderMark = "\ufeff";

/** As character references, which every dialect takes as text. */
export function markdownText(text: string): string {
  return oneLine(text).replace(/[!-/:-@[-`{-~]/g, (sign) =>
    /[,()\-/]/.test(sign) ? sign : `&#${sign.charCodeAt(0)};`,
  );
}

const latexWords: Record<string, string> = {
  "\\": "textbackslash",
  "^": "textasciicircum",
  "~": "textasciitilde",
  "<": "textless",
  ">": "textgreater",
  "|": "textbar",
};

function latexSigns(text: string): string {
  const escaped = text.replace(/[\\^~<>|#$%&_{}]/g, (sign) =>
    latexWords[sign] ? `\\${latexWords[sign]}{}` : `\\${sign}`,
  );
  // Fonts would join these into dashes, quotation marks, ¡ and ¿.
  return escaped.replace(/([-,'`])(?=\1)|[!?](?=`)/g, "$&\\kern0pt");
}

/** Up to 30 signs between which a line cannot break, and the next if there is one. */
const wordPart = /[^\s\p{sc=Han}]{1,30}(?=([^\s\p{sc=Han}])?)/gu;

/** A name with no spaces can be wider than the page, so a line may break in a very long word. */
export function latexText(text: string): string {
  return oneLine(text)
    .normalize()
    .replace(wordPart, (part, next?: string) =>
      next ? `${latexSigns(part)}\\allowbreak{}` : latexSigns(part),
    );
}

/** JSON's strings, and lists of them, are Python's too. */
export function pythonText(text: string | readonly string[]): string {
  return JSON.stringify(text);
}
