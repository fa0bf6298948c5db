import { type LabError, resultOf } from "../base/errors.js";
import { nonDefault, type OptionName, type Options } from "../engine/options.js";

/** Throws a LabError for options that cannot be in force together. */
export type Judge = (options: Options) => void;

/** A setting that is not in force, because of the data or of another setting. */
export interface Waiting {
  name: OptionName;
  /** The layer that holds it. */
  layer: Options;
  reason: LabError;
}

export interface Derived {
  options: Options;
  waiting: Waiting[];
}

interface Setting extends Pick<Waiting, "name" | "layer"> {
  value: unknown;
}

/** The form, which a kernel also asks for, and then the others from the latest on. */
function settingsIn(layer: Options): Setting[] {
  const entries = Object.entries(layer).flatMap((entry) =>
    entry[0] === "kernel" ? [["form", "dual"], entry] : [entry],
  );
  const { form, ...others } = Object.fromEntries(entries);
  return Object.entries({ ...others, form })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ name: name as OptionName, value, layer }))
    .reverse();
}

/**
 * The options that layers of settings give, with the strongest layer first. Each setting is taken
 * if it fits with those before it. The engine judges that, so its rules are not written twice.
 */
export function derive(layers: readonly Options[], judge: Judge): Derived {
  // The learner decides what the others mean, so it comes first from whichever layer.
  const rank = ({ name }: Setting): number => (name === "learner" ? 0 : 1);
  const settings = layers.flatMap(settingsIn).sort((one, other) => rank(one) - rank(other));

  const extend = (taken: Options): Derived => {
    const waiting: Waiting[] = [];
    for (const { name, value, layer } of settings.filter(({ name }) => !(name in taken))) {
      const options = { ...taken, [name]: value };
      const reason = resultOf(() => judge(options));
      // From the top again, since it may be what another lacked: products lengthen w0.
      if (!reason) return extend(options);
      if (name in layer) waiting.push({ name, layer, reason });
    }
    return { options: nonDefault(taken), waiting };
  };
  return extend({});
}
