import type { LitElement, ReactiveController } from "lit";
import { LabError } from "../base/errors.js";
import type { Translated } from "../base/language.js";
import { load } from "../engine/lab.js";
import { type Settings, SettingsReader } from "../io/settings/reader.js";
import { Database } from "../io/store/database.js";
import type { OwnSet } from "../model/own-sets.js";
import { firstVisit, type Snapshot } from "../model/snapshot.js";
import { Store } from "../model/store.js";
import { prepare } from "../views/app/app.js";
import { activeContext } from "../views/app/navigation.js";
import { Context } from "../views/context.js";
import { Lessons } from "../views/lessons/lessons.js";
import { Announcer } from "./announcer.js";
import { openSettings, present, reconfigure } from "./configure.js";
import { CourseSystem } from "./course-system.js";
import { loadFonts } from "./fonts.js";
import { notePlace, returnToPlace } from "./place.js";
import { presentationFrom, presentationSettings } from "./presentation.js";
import { followsAddress, settingNames, settingsAt } from "./settings.js";
import type { ShellController } from "./shell.js";
import { Storage } from "./storage.js";

type Action = (context: Context) => unknown;

/** Starts the lab when it is needed, applies the host's changes in turn, and frees it on removal. */
export class Lifecycle implements ReactiveController {
  /** Absent until the engine has started. */
  context?: Context;
  /** Why it could not start. */
  failure?: Translated<string>;
  /** Only in a SCORM package. */
  courseSystem?: CourseSystem;

  readonly #announcer: Announcer;
  readonly #visibility = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#startQuietly(),
    { rootMargin: "200px" },
  );
  /** Starting, and then each change of settings, in turn. */
  #queue?: Promise<void>;
  #applied: Settings = {};
  #storage?: Storage;
  /** The fragment of the address that this visit was opened by. */
  #fragment?: string;
  /** What the reader had when the element was removed. */
  #parked?: { snapshot: Snapshot; sets: OwnSet[]; store: Store };

  constructor(
    private readonly host: LitElement,
    private readonly shell: ShellController,
  ) {
    this.#announcer = new Announcer(host);
    host.addController(this);
  }

  /** The lab that keys and methods act on: a lesson has one of its own. */
  get active(): Context | undefined {
    return this.context && activeContext(this.context);
  }

  /** Resolves once the lab has started and done all that was asked of it so far. */
  start(): Promise<void> {
    this.#visibility.disconnect();
    this.#queue ??= this.#boot();
    return this.#queue;
  }

  enqueue(action: Action): void {
    this.#queue = this.start().then(async () => {
      try {
        if (this.context) await action(this.context);
      } catch (error) {
        // Left as a rejection, it would fail every later call too.
        reportError(error);
      }
    });
    this.#startQuietly();
  }

  settingsChanged(): void {
    this.#enqueueIfStarted((context) => this.#applySettings(context));
  }

  hostConnected(): void {
    if (this.shell.page) {
      if (followsAddress(this.host)) addEventListener("popstate", this.#addressVisited);
      this.#startQuietly();
    } else if (!this.#queue) {
      this.#visibility.observe(this.host);
    }
  }

  hostDisconnected(): void {
    this.#visibility.disconnect();
    removeEventListener("popstate", this.#addressVisited);
    // Moving an element removes it and puts it back at once.
    queueMicrotask(() => this.#enqueueIfStarted(() => this.host.isConnected || this.#park()));
  }

  /** Before anything is drawn or announced, so that Practice never shows what is still to be done. */
  hostUpdate(): void {
    const { context } = this;
    if (!context) return;
    prepare(context);
    this.courseSystem?.notice(context);
  }

  hostUpdated(): void {
    if (this.active) this.#announcer.notice(this.active);
    if (this.context?.layout.screen === "learn")
      this.#announcer.noticeLesson(this.context.own(Lessons).reading);
    if (this.context && this.#storage) notePlace(this.context);
  }

  /** A failure to start is shown, and rejects `ready`. It need not reach the console again. */
  #startQuietly(): void {
    this.start().catch(() => {});
  }

  #enqueueIfStarted(action: Action): void {
    if (this.#queue) this.enqueue(action);
  }

  async #boot(): Promise<void> {
    const { host, shell } = this;
    this.#fragment = location.hash;
    const packaged = host.hasAttribute("scorm");
    // In a frame the page is an embed too, and saved work is not its to show or change.
    const isOwnPage = shell.page && window === window.top && !packaged;
    const [lab, database] = await Promise.all([
      load().catch((error) => this.#fail(error)),
      isOwnPage ? Database.open() : undefined,
      loadFonts(),
    ]);
    const kept = database ? undefined : this.#parked?.store;
    const store = kept ?? new Store(shell.redraw, database?.putRecord.bind(database));
    if (packaged) this.courseSystem ??= new CourseSystem(host, store, shell.redraw);
    const context = new Context(lab, shell, store);
    const [settings, before, parked] = [settingsAt(host), this.#applied, this.#parked];

    const byLink = Object.keys(settings).some((name) => name !== "lang" && name !== "theme");
    this.#storage = database && new Storage(context, database, byLink);
    const restored = await this.#storage?.restore();
    if (parked) {
      if (!database) for (const set of parked.sets) context.ownSets.put(set);
      context.work.open(parked.snapshot);
    } else if (!restored) {
      if (isOwnPage && Object.keys(settings).length === 0) context.work.open(firstVisit);
      else await openSettings(context, settings);
    }
    this.#storage?.watch();

    this.context = context;
    present(context, host, settings, presentationSettings);
    if (this.#storage) returnToPlace(context);
    this.courseSystem?.resume(context);
    this.#applied = parked ? before : settings;
    this.#parked = undefined;
    await this.#applySettings(context);
  }

  #fail(error: LabError): never {
    const { host, shell } = this;
    this.failure =
      error instanceof LabError ? error.wording : { en: String(error), zh: String(error) };
    shell.present(presentationFrom(new SettingsReader(settingsAt(host), () => {}), host));
    this.#announcer.fail(error);
    throw error;
  }

  async #applySettings(context: Context): Promise<void> {
    const settings = settingsAt(this.host);
    const changed = settingNames.filter((name) => settings[name] !== this.#applied[name]);
    if (changed.length === 0) return;
    this.#applied = settings;
    context.notices.clear();
    await reconfigure(context, settings, changed);
    if (changed.some((name) => name === "student" || presentationSettings.includes(name)))
      present(context, this.host, settings, changed);
  }

  /** A link followed in the same tab, even the same link, is another visit with storage of its own. */
  readonly #addressVisited = ({ state }: PopStateEvent): void => {
    const followedAgain = state === null && location.hash !== "";
    if (location.hash === this.#fragment && !followedAgain) return;
    this.#enqueueIfStarted(() => {
      this.#park();
      this.#parked = undefined;
      this.#startQuietly();
    });
  };

  #park(): void {
    const { context } = this;
    this.#parked = context && {
      snapshot: context.work.snapshot,
      sets: context.ownSets.all,
      store: context.store,
    };
    this.#storage?.dispose();
    context?.dispose();
    this.#announcer.forget();
    this.context = this.#queue = undefined;
    this.shell.redraw();
  }
}
