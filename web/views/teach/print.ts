/** Opens the browser's print dialog on a page of its own, so that none of the lab is printed. */
export function print(parent: ShadowRoot, page: string): void {
  parent.querySelector("iframe.printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "printing",
    srcdoc: page,
    tabIndex: -1,
    onload: () => frame.contentWindow?.print(),
  });
  frame.setAttribute("aria-hidden", "true");
  parent.append(frame);
}
