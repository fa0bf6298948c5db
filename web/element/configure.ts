import { conventionNames } from "../courses/conventions.js";
import { pointsOf } from "../engine/data.js";
import { unpackState } from "../io/link.js";
import {
  dataSettings,
  kernelSettings,
  notationSettings,
  optionSettings,
} from "../io/settings/names.js";
import {
  givenOptions,
  lineFrom,
  notationFrom,
  snapshotFrom,
  stepFrom,
} from "../io/settings/parse.js";
import { type Settings, SettingsReader } from "../io/settings/reader.js";
import type { Lesson } from "../lessons/lesson.js";
import { lessonCount, lessons } from "../lessons/lessons.js";
import { beatCount } from "../lessons/reading.js";
import { withoutInExample } from "../model/layers.js";
import type { Model } from "../model/model.js";
import { namesIn, without } from "../model/options.js";
import { checkedWidth, openingTab } from "../model/pictures.js";
import type { Context } from "../views/context.js";
import { Lessons } from "../views/lessons/lessons.js";
import { panelNames } from "../views/panels/panels.js";
import type { HostData } from "./api.js";
import { presentationFrom } from "./presentation.js";

/** Applies the settings that say how the lab appears. Only another lesson disturbs the run. */
export function present(
  context: Context,
  host: Element,
  settings: Settings,
  changed: readonly string[],
): void {
  const { navigation, layout, attention, work, notices } = context;
  const reader = new SettingsReader(settings, notices.report);
  // The reader may have chosen another language or begun to present, which other settings leave be.
  const { lang, mode } = layout.presentation;
  navigation.present({
    ...presentationFrom(reader, host),
    ...(!changed.includes("lang") && { lang }),
    ...(!changed.includes("mode") && { mode }),
  });
  if (!layout.allows("edit")) attention.set({ tool: "pick" });
  // Undo could lead back to another value of what is now locked.
  if (changed.includes("lock")) work.forgetHistory();
  if (changed.includes("lesson") || changed.includes("beat")) {
    const lesson = reader.whole("lesson", 1, lessonCount);
    navigation.go(lesson ? "learn" : "lab");
    if (!lesson) return;
    const beat = reader.whole("beat", 1, beatCount(lessons[lesson - 1] as Lesson)) ?? 1;
    context.own(Lessons).reading.show({ lesson, beat });
  }
}

/** Opens the data, options and step that the settings name. */
export async function openSettings(
  { lab, work, notices }: Model,
  settings: Settings,
): Promise<void> {
  const reader = new SettingsReader(settings, notices.report);
  const saved =
    settings.state === undefined
      ? undefined
      : await unpackState(settings.state).catch(notices.report);
  const named = snapshotFrom(lab, reader, panelNames);
  work.forgetHistory();
  // Settings written beside a saved state adjust it.
  work.open(
    saved
      ? {
          ...saved,
          options: {
            ...(named.notation.course ? without(saved.options, conventionNames) : saved.options),
            ...named.options,
          },
          notation: { ...saved.notation, ...named.notation },
          position: stepFrom(reader) === undefined ? saved.position : named.position,
          view: named.view.supposed ? { ...saved.view, ...named.view } : saved.view,
        }
      : named,
  );
}

/** Starts afresh on a copy of the host's points. */
export function showData({ lab, work, sets, notices }: Model, data: HostData): void {
  notices.attempt(() => {
    const points = pointsOf(data);
    // The engine judges the labels as they were given, not narrowed to bytes, and counts the classes.
    const judge = lab.inspector(data, {});
    const classes = data.classCount === undefined ? undefined : judge.at(0).classes?.length;
    judge.dispose();
    const copy = {
      ...points,
      x: points.x.slice(),
      ...(classes && { classCount: Math.max(classes, 2) }),
    };
    const width = checkedWidth(data.width, points);
    work.impose(() => sets.choose({ kind: "own", points: copy, ...(width && { width }) }));
  });
}

/** Fields with those of these names as the host now gives them, last, or gone if it does not. */
function updated<Fields extends object>(old: Fields, given: Fields, names: string[]): Fields {
  const kept = Object.entries(old).filter(([name]) => !names.includes(name));
  const news = Object.entries(given).filter(([name]) => names.includes(name));
  return Object.fromEntries([...kept, ...news]) as Fields;
}

/** The host's settings share a layer with the reader's own, where the later of two wins. */
function adjust({ lab, setup, work }: Model, reader: SettingsReader, changed: string[]): void {
  const names = changed.map((name) => (kernelSettings.includes(name) ? "kernel" : name));
  const given = givenOptions(reader);
  // Settings adjust whichever course they stand beside, and may rule out labels of 0 and 1.
  if (names.includes("course")) names.push(...conventionNames.filter((name) => name in given));
  const bearsOnLabels = names.some(
    (name) => name === "tie" || name === "rule" || name === "margin",
  );
  if (bearsOnLabels && reader.quietly().choice("labels", ["binary"])) names.push("labels");
  const notation = updated(setup.notation, notationFrom(lab, reader), names);
  const layers = {
    ...withoutInExample(setup, names),
    own: updated(setup.layers.own, given, names),
  };
  const asked = namesIn(given).filter((name) => names.includes(name));
  work.impose(() => work.change({ notation, layers }, { asked }));
}

/** Applies what has changed, and keeps as much of the reader's work as that allows. */
export async function reconfigure(
  model: Model,
  settings: Settings,
  changed: readonly string[],
): Promise<void> {
  const { notices, transport } = model;
  const among = (names: readonly string[]): string[] =>
    changed.filter((name) => names.includes(name));
  if (among(dataSettings).length > 0) return openSettings(model, settings);

  // A change clears the notices, so what is wrong with the settings is reported afterwards.
  const problems: unknown[] = [];
  const reader = new SettingsReader(settings, (problem) => problems.push(problem));
  const adjusted = among([...optionSettings, ...notationSettings]);
  if (adjusted.length > 0) adjust(model, reader, adjusted);
  if (changed.includes("tab"))
    model.look({ tab: reader.choice("tab", panelNames) ?? openingTab(model.setup.source) });
  if (changed.includes("line")) model.look({ supposed: lineFrom(reader) });
  if (changed.includes("step")) {
    const step = stepFrom(reader) ?? 0;
    transport.seek(step === "end" ? Infinity : step);
  }
  problems.forEach(notices.report);
}
