import { ownLicences } from "./own-licences.js";
import { ownScript } from "./own-script.js";
import { attributeOf } from "./settings/names.js";

/** Setting names and their values. */
export type Embedding = Readonly<Record<string, string>>;

/** As the query or fragment of an address. */
export function addressOf(settings: Embedding): string {
  return String(new URLSearchParams(settings)).replaceAll("%2C", ",").replaceAll("%3A", ":");
}

function quoted(text: string): string {
  return `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
}

function elementTag(settings: Embedding, flags = "", content = ""): string {
  const attributes = Object.entries(settings).map(
    ([name, value]) => ` ${attributeOf(name)}=${quoted(value)}`,
  );
  return `<perceptron-lab${flags}${attributes.join("")}>${content}</perceptron-lab>`;
}

export function scriptSnippet(settings: Embedding): string {
  return `<script src="perceptron-lab.js"></script>\n${elementTag(settings)}`;
}

/** In pixels: enough for two columns. It is the least, and stays where a host removes `onload`. */
export const frameHeight = 720;

/** Sent to a frame with a port, on which web/element/frame.ts then answers. */
export const heightRequest = "perceptron-height";

// No arrow function, whose ">" some editors take for the end of the tag.
const followHeight = `const frame = this, c = new MessageChannel(); c.port1.onmessage = function (e) { frame.height = e.data }; this.contentWindow.postMessage('${heightRequest}', '*', [c.port2])`;

/** The settings go in the fragment, which no server sees or limits. */
export function frameSnippet(page: string, settings: Embedding, title: string): string {
  return `<iframe src=${quoted(`${page}#${addressOf(settings)}`)} title=${quoted(title)} width="100%" height="${frameHeight}" style="border: 0" allowfullscreen onload="${followHeight}"></iframe>`;
}

/** Stays where the script cannot run, or cannot even be parsed. */
const scriptFailed = `<p>If this text stays, scripts are off, or this browser is too old for Perceptron Lab.</p>
<p lang="zh-Hans">若一直看到这段文字，说明脚本被禁用，或浏览器版本过旧。</p>`;

/** A whole page that opens on these settings. It travels alone, so it has the licences in it. */
export function handout(settings: Embedding): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Perceptron Lab</title>
<link rel="icon" href="data:,">
<body style="margin: 0">
${elementTag(settings, " page", scriptFailed)}
<script>${ownScript()}</script>
<script type="text/plain" id="LICENSES.txt">
${ownLicences()}</script>
`;
}
