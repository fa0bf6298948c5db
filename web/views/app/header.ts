import { html, nothing, type TemplateResult } from "lit";
import { controlText } from "../../strings/controls.js";
import { helpText } from "../../strings/help.js";
import { presentingText } from "../../strings/presenting.js";
import type { Context, Markup } from "../context.js";
import { openers } from "../controls/controls.js";
import { coursePicker } from "../controls/course.js";
import { type Icon, icon, logo } from "../icons.js";
import { Sharing } from "../share/sharing.js";
import { button, dialog, dialogNamed, iconButton, when } from "../widgets.js";
import { Help } from "./help.js";
import { present, sectionLinks } from "./navigation.js";

interface Action {
  picture: Icon;
  name: string;
  act(): void;
  disabled?: boolean;
}

function sharing(context: Context): Action {
  const { layout, sets, lang } = context;
  const act = (): void => context.own(Sharing).open();
  return {
    picture: "share",
    name: controlText[lang].share,
    act,
    disabled: layout.locks("export") || sets.blank,
  };
}

const asIcon = ({ picture, name, act, disabled }: Action): TemplateResult =>
  iconButton(picture, name, act, { disabled });

export function shareButton(context: Context): Markup {
  return when(context.layout.shows("export"), () => asIcon(sharing(context)));
}

function actionsOf(context: Context): [present: Action, ...others: Action[]] {
  const { lang } = context;
  return [
    { picture: "present", name: presentingText[lang].present, act: () => present(context) },
    sharing(context),
    { picture: "help", name: helpText[lang].help, act: context.own(Help).open },
  ];
}

function languageButton({ navigation, lang }: Context): TemplateResult {
  const other = lang === "en" ? "zh" : "en";
  const translate = (): void => navigation.present({ lang: other });
  return button(html`<span lang=${other}>${controlText[lang].otherLanguage}</span>`, translate, {
    kind: "quiet",
  });
}

/** What a wide header has at its right, for one that lacks the room. */
class Menu {
  #isOpen = false;

  constructor(private readonly context: Context) {}

  render(): TemplateResult {
    const { context } = this;
    const { menu } = controlText[context.lang];
    const entry = ({ picture, name, act, disabled }: Action): TemplateResult => {
      const choose = (): void => {
        dialogNamed(context, menu)?.close();
        act();
      };
      return button(name, choose, { kind: "quiet", icon: picture, disabled });
    };
    const body = (): Markup => html`<div class="stack entries">
      ${coursePicker(context)} ${actionsOf(context).map(entry)} ${languageButton(context)}
    </div>`;
    return html`${iconButton("more", menu, () => this.#show(true))}
      ${when(this.#isOpen, () => dialog(context, menu, () => this.#show(false), body()))}`;
  }

  #show(isOpen: boolean): void {
    this.#isOpen = isOpen;
    this.context.shell.redraw();
  }
}

export function header(context: Context): TemplateResult {
  const { layout, lang } = context;
  const title = html`<h1>${logo}<span>${controlText[lang].title}</span></h1>`;
  if (layout.isSpacious) {
    const [presenting, ...others] = actionsOf(context);
    return html`<header>${title} ${sectionLinks(context)}
      <div class="tools">
        <span class="course">${icon("course")}${coursePicker(context)}</span> ${languageButton(context)}
        <span class="lectern">${asIcon(presenting)}</span> ${others.map(asIcon)}
      </div>
    </header>`;
  }
  const usesData = layout.screen !== "learn" && layout.screen !== "contents";
  const [data = nothing, options = nothing] = usesData ? openers(context) : [];
  return html`<header class=${usesData ? "brief" : ""}>${title} ${data}
    <div class="tools">${options} ${context.own(Menu).render()}</div>
  </header>`;
}
