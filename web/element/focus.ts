import type { LitElement, ReactiveController } from "lit";

const controls = "button, select, input, textarea, summary, [tabindex='0']";

/** When the control that has the focus goes, as a chip does, hands the focus to its nearest neighbour. */
export class FocusKeeper implements ReactiveController {
  /** That control and whatever held it, from the inside out. */
  #held: Element[] = [];

  constructor(private readonly host: LitElement) {}

  hostUpdate(): void {
    this.#held = [];
    for (let at = this.host.shadowRoot?.activeElement; at; at = at.parentElement)
      this.#held.push(at);
  }

  hostUpdated(): void {
    if (this.#held[0]?.isConnected !== false || this.host.shadowRoot?.activeElement) return;
    const neighbour = this.#held
      .filter((holder) => holder.isConnected)
      .flatMap((holder) => [...holder.querySelectorAll<HTMLElement>(controls)])
      // A text field would raise a phone's keyboard.
      .find(
        (control) => control.offsetParent && !control.matches(":disabled, textarea, [type=text]"),
      );
    neighbour?.focus({ preventScroll: true });
  }
}
