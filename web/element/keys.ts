import { activeContext } from "../views/app/navigation.js";
import type { Context } from "../views/context.js";
import { Drawer } from "../views/controls/drawer.js";
import { Lessons } from "../views/lessons/lessons.js";
import { Lectern } from "../views/presenting.js";
import { type Command, commandsOf } from "../views/transport.js";

type Action = () => void;

const commands: Record<string, Command> = {
  ArrowRight: "step",
  ArrowLeft: "back",
  " ": "play",
  Home: "reset",
  End: "run",
};

/** What a presentation clicker sends. */
const clicker: Record<string, Command> = { PageDown: "step", PageUp: "back" };

/** The keys that a page acts on, and the control that a pointer last pressed in it. */
export class Keys {
  #pressed?: EventTarget;

  /** A control keeps the focus after a click, but whoever clicked it wants the arrows to step. */
  readonly pointerDown = (event: Event): void => {
    const target = event.composedPath()[0] as Element;
    this.#pressed = target.closest("label")?.control ?? target.closest("button") ?? target;
  };

  /** To be called before the focused control hears the key, since tabs take the arrows for themselves. */
  intercept(event: KeyboardEvent, context: Context): void {
    if (this.#yields(event.composedPath()[0] as Element, event.key)) this.handle(event, context);
  }

  /**
   * Handles a key pressed with the focus inside the element. The host hears only the keys that are of
   * no use here: it sees just our element as focused, and would take typing for its shortcuts.
   */
  handle(event: KeyboardEvent, context: Context): void {
    const target = event.composedPath()[0] as HTMLElement;
    const { key } = event;
    if (key === "Tab") this.#pressed = undefined;
    // A slide that has been left is transparent, and may still hold the focus.
    const hidden = context.shell.root.host.checkVisibility?.({ checkOpacity: true }) === false;
    if (key === "Tab" || hidden) return;
    const taken = event.defaultPrevented || event.isComposing || target.closest("dialog");
    const owned = this.#owns(target, key);
    const action = taken ? undefined : actionFor(event, target, owned, context);
    if (taken || action || owned) event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** Whether the browser has a use of its own for this key in this control. */
  #owns(target: Element, key: string): boolean {
    if (key === " " || key === "Enter")
      return target.matches("button, summary, input, select, textarea");
    // Up and Down are enough to work a menu.
    if (key in commands && target.matches("select")) return false;
    if (this.#yields(target, key)) return false;
    return target.matches("input:not([type=checkbox]), select, textarea, .scroller");
  }

  #yields(target: Element, key: string): boolean {
    const choice = target.matches("[type=radio], [role=tab], .speed input, .present [type=range]");
    return choice && target === this.#pressed && key in commands && key !== " ";
  }
}

function actionFor(
  event: KeyboardEvent,
  target: HTMLElement,
  owned: boolean,
  context: Context,
): Action | undefined {
  const active = activeContext(context);
  const { work, layout } = active;
  if (event.key === "Escape") return escapeFrom(target, context);
  if (event.ctrlKey || event.metaKey) {
    const key = event.key.toLowerCase();
    const typing = target.matches("textarea, input[type=text]");
    if (typing || !layout.allows("edit") || !"zy".includes(key)) return undefined;
    return () => (key === "y" || event.shiftKey ? work.redo() : work.undo());
  }
  if (event.altKey || !(layout.hasBench || layout.screen === "learn")) return undefined;

  const clicked = layout.presenting ? clicker[event.key] : undefined;
  const command = clicked ?? (owned ? undefined : commands[event.key]);
  if (layout.presenting && layout.screen === "learn") {
    const { reading } = context.own(Lessons);
    if (command === "step") return () => reading.forward();
    if (command === "back") return () => reading.backward();
  }
  if (!command || !(clicked || layout.shows("transport"))) return undefined;
  return commandsOf(active)[command] ?? ((): void => {});
}

/** Closes Options, or leaves Present, or else hands the keys back to the host. */
function escapeFrom(target: HTMLElement, context: Context): Action {
  const [drawer, lectern] = [context.own(Drawer), context.own(Lectern)];
  if (drawer.isOpen) return drawer.close;
  if (lectern.canLeave) return lectern.leave;
  return () => {
    target.blur();
    if (context.layout.page) parent.focus();
  };
}
