import { html, LitElement, type TemplateResult } from "lit";
import { LabError } from "../base/errors.js";
import { paletteCss, palettes } from "../draw/palette.js";
import { fontCss } from "../draw/type.js";
import { type Data, rowsOf } from "../engine/data.js";
import type { Practice } from "../model/practice.js";
import type { Transport } from "../model/transport.js";
import { controlText } from "../strings/controls.js";
import { pageWords } from "../strings/refusals.js";
import { app } from "../views/app/app.js";
import { troubleView } from "../views/app/trouble.js";
import { Importer } from "../views/import/importer.js";
import { styles } from "../views/styles/sheet.js";
import type { PerceptronLab } from "./api.js";
import { showData } from "./configure.js";
import { FocusKeeper } from "./focus.js";
import { answerHeightRequest } from "./frame.js";
import { Keys } from "./keys.js";
import { Lifecycle } from "./lifecycle.js";
import { adoptEarlyProperties, defineSettingProperties } from "./properties.js";
import { observedAttributes } from "./settings.js";
import { ShellController } from "./shell.js";

const languageTags = { en: "en", zh: "zh-Hans" };

/** `<perceptron-lab>`. With the attribute `page`, it is the whole page. */
export class LabElement extends LitElement implements PerceptronLab {
  static override styles = styles;

  static override get observedAttributes(): string[] {
    // As in the getter that this replaces: it gathers the styles.
    LabElement.finalize();
    return observedAttributes;
  }

  readonly #shell = new ShellController(this);
  readonly #keys = new Keys();
  readonly #life = new Lifecycle(this, this.#shell);

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  get ready(): Promise<void> {
    return this.#life.start().then(() => this.#settle());
  }

  get state(): PerceptronLab["state"] {
    const { active } = this.#life;
    return active?.sets.blank ? undefined : active?.run.state;
  }

  set state(packed: string | null | undefined) {
    this.#assign("state", packed);
  }

  get data(): PerceptronLab["data"] {
    if (this.#life.active?.sets.blank) return { x: [], y: [] };
    const points = this.#life.active?.run.problem.training;
    if (!points) return undefined;
    const { y, classCount } = points;
    return { x: rowsOf(points), y: Array.from(y), ...(classCount && { classCount }) };
  }

  set data(data: Data | string | undefined) {
    if (data === undefined || typeof data === "string") this.#assign("data", data);
    else this.#life.enqueue((context) => showData(context, data));
  }

  get step(): () => Promise<void> {
    return () => this.#move((transport) => transport.step(), true);
  }

  set step(update: number | string) {
    this.setAttribute("step", String(update ?? 0));
  }

  back(): Promise<void> {
    return this.#move((transport) => (this.#practice ?? transport).back(), true);
  }

  run(): Promise<void> {
    return this.#move((transport) => transport.seek(Infinity));
  }

  reset(): Promise<void> {
    return this.#move(() => (this.#practice ?? this.#life.active?.work)?.reset());
  }

  play(): Promise<void> {
    return this.#move((transport) => transport.play());
  }

  pause(): Promise<void> {
    return this.#move((transport) => transport.stop());
  }

  override connectedCallback(): void {
    adoptEarlyProperties(this);
    super.connectedCallback();
    this.renderRoot.addEventListener("keydown", this.#keyComing, { capture: true });
    if (!this.#shell.page) return;
    // On its own page, keys and pastes work before anything has been clicked.
    document.addEventListener("keydown", this.#keyPressed);
    document.addEventListener("paste", this.#dataOffered);
    window.addEventListener("message", this.#messaged);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("keydown", this.#keyPressed);
    document.removeEventListener("paste", this.#dataOffered);
    window.removeEventListener("message", this.#messaged);
  }

  override attributeChangedCallback(): void {
    this.#life.settingsChanged();
  }

  protected override render(): TemplateResult {
    const { presentation, page, theme, width, redraw } = this.#shell;
    const offered = this.#dataOffered;
    return html`<div class="lab ${presentation.mode} ${theme} ${width} ${page ? "page" : ""}" part="lab" lang=${languageTags[presentation.lang]} tabindex="-1"
        .style=${`${paletteCss(palettes[theme])}${fontCss}color-scheme:${theme}`}
        @keydown=${this.#keyPressed} @pointerdown=${this.#keys.pointerDown} @dragover=${offered} @drop=${offered} @paste=${offered}>${this.#content()}</div><i class="sensor" @transitionend=${redraw}></i>`;
  }

  protected override updated(): void {
    const { presentation, page } = this.#shell;
    if (!page || !(this.#life.context || this.#life.failure)) return;
    const tag = languageTags[presentation.lang];
    document.title = controlText[presentation.lang].title;
    // Even the same language, set again, has the whole page styled anew.
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
  }

  /** React assigns `undefined` for a prop that is gone. */
  #assign(attribute: string, text: string | null | undefined): void {
    if (text) this.setAttribute(attribute, text);
    else this.removeAttribute(attribute);
  }

  /** In Practice, going back takes back the student's own work. */
  get #practice(): Practice | undefined {
    const { active } = this.#life;
    return active?.layout.practising ? active.practice : undefined;
  }

  #content(): TemplateResult {
    const { context, failure } = this.#life;
    const { lang } = this.#shell.presentation;
    if (failure) return troubleView(failure[lang]);
    if (!context) return html`<div class="waiting"></div>`;
    try {
      return html`${this.#life.courseSystem?.banner(lang)} ${app(context)}`;
    } catch (error) {
      // A view asked the engine for a number that no double can hold, or for more memory than there is.
      if (!(error instanceof LabError)) throw error;
      return troubleView(pageWords(error, lang), context);
    }
  }

  readonly #keyPressed = (event: KeyboardEvent): void => {
    if (this.#life.context) this.#keys.handle(event, this.#life.context);
  };

  readonly #keyComing = (event: Event): void => {
    if (this.#life.context) this.#keys.intercept(event as KeyboardEvent, this.#life.context);
  };

  readonly #dataOffered = (event: DragEvent | ClipboardEvent): void => {
    this.#life.context?.own(Importer).offer(event);
  };

  readonly #messaged = (event: MessageEvent): void => answerHeightRequest(this, event);

  /** A `relative` move waits for the one under way, since it starts from where that ends. */
  async #move(action: (transport: Transport) => unknown, relative = false): Promise<void> {
    const life = this.#life;
    await life.start();
    while (relative && life.active?.transport.busy) await life.active.transport.settled();
    if (!life.active) return this.#move(action, relative);
    action(life.active.transport);
    // Drawn now, so that the host hears of each of several moves that it made without waiting.
    this.performUpdate();
    await this.#settle();
  }

  async #settle(): Promise<void> {
    await this.#life.active?.transport.settled();
    this.performUpdate();
  }
}

defineSettingProperties(LabElement.prototype);
