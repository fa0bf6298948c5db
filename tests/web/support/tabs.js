import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished } from "vitest";
import { Database } from "../../../web/io/store/database.js";
import { Keeper } from "../../../web/io/store/keeper.js";
import { Layout } from "../../../web/model/layout.js";
import { Model } from "../../../web/model/model.js";
import { openingSnapshot } from "../../../web/model/snapshot.js";
import { Store } from "../../../web/model/store.js";
import { lab } from "./examples.js";

/** A browser with empty storage but for `localStorage`. It opens tabs, each a model and its keeper. */
export function browser(localStorage = {}, persist = () => {}) {
  globalThis.indexedDB = new IDBFactory();

  async function open({ link, entry = {} } = {}) {
    const database = await Database.open();
    const presentation = { lang: "en", mode: "lab", lock: [] };
    const layout = new Layout({ presentation, screen: "lab", page: true });
    const store = new Store(undefined, (key, value) => database.putRecord(key, value));
    const tab = new Model(lab, () => {}, layout, store);
    const keeper = new Keeper(tab, database, {
      byLink: link !== undefined,
      entry: {
        get: (key) => entry[key],
        set: (key, value) => Object.assign(entry, { [key]: structuredClone(value) }),
      },
      released: (key) => localStorage[key],
      persist,
    });
    if (!(await keeper.restore())) tab.work.open({ ...openingSnapshot, ...link });
    keeper.watch();

    let closed = false;
    const close = () => {
      if (closed) return;
      closed = true;
      keeper.save();
      keeper.dispose();
      tab.dispose();
    };
    const reload = () => {
      close();
      return open({ link, entry });
    };
    onTestFinished(close);
    return Object.assign(tab, { close, reload, database });
  }
  return { open };
}

export const setNames = (model) => model.sets.own.map(({ name }) => name);

export const openSet = (model, name) =>
  model.sets.open(model.sets.own.find((set) => set.name === name).id);
