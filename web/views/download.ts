const mediaTypes: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  png: "image/png",
  py: "text/x-python",
  svg: "image/svg+xml",
};

/** Hands the reader a file named `perceptron-<name>`. */
export function download(name: string, parts: BlobPart[]): void {
  downloadAs(`perceptron-${name}`, parts);
}

export function downloadAs(name: string, parts: BlobPart[]): void {
  const type = mediaTypes[name.split(".").pop() ?? ""] ?? "text/plain";
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
