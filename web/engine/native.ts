import { inflateSync } from "fflate";
import bytes from "#native/bytes";
import start from "#native/engine";
import { fromBase64 } from "../base/base64.js";
import { LabError, resultOf } from "../base/errors.js";
import type { Job } from "../base/slices.js";
import type { MainModule } from "./generated/bindings.js";
import { engineError } from "./messages.js";

/** A C++ object that works in slices, and lives until it is deleted. */
interface NativeJob<Result> {
  /** The progress so far, or nothing when done. */
  advance(work: number): number | undefined;
  result(): Result;
  delete(): void;
}

/** The work of one call within a job: about a millisecond. */
export const sliceWork = 500_000;

/** The compiled C++. Every call goes through here, so that its failures arrive as LabErrors. */
export class Native {
  readonly #module: MainModule;

  constructor(module: MainModule) {
    this.#module = module;
  }

  call<Result>(use: (module: MainModule) => Result): Result {
    let result: Result | LabError | undefined;
    // Data is checked as C++ reads it. Only a normal return puts the C++ stack back.
    const failure = this.#module.attempt(() => {
      result = resultOf(() => use(this.#module));
    });
    if (result instanceof LabError) throw result;
    if (failure) throw engineError(failure.code as never, ...([failure.details] as never));
    return result as Result;
  }

  /** Drives a C++ job, and deletes it however it ends. A cancelled one can hand over what it has. */
  *drive<Result>(
    create: (module: MainModule) => NativeJob<Result> | null,
    onCancel?: (unfinished: Result) => void,
  ): Job<Result> {
    const job = this.call(create) as NativeJob<Result>;
    let paused = false;
    try {
      for (;;) {
        const progress = this.call(() => job.advance(sliceWork));
        if (progress === undefined) return this.call(() => job.result());
        paused = true;
        yield progress;
        paused = false;
      }
    } finally {
      try {
        if (paused) onCancel?.(this.call(() => job.result()));
      } finally {
        job.delete();
      }
    }
  }
}

const forgotten = new FinalizationRegistry((object: { delete(): void }) => object.delete());

/** Owns a C++ object, until it is disposed of or collected. */
export class Owner<Owned extends { delete(): void }> {
  #owned?: Owned;

  constructor(
    protected readonly engine: Native,
    create: (module: MainModule) => Owned | null,
  ) {
    this.#owned = engine.call(create) as Owned;
    forgotten.register(this, this.#owned, this);
  }

  /** Frees its memory now, and not whenever it is collected. */
  dispose(): void {
    forgotten.unregister(this);
    this.#owned?.delete();
    this.#owned = undefined;
  }

  protected ask<Answer>(question: (owned: Owned) => Answer): Answer {
    const owned = this.#owned;
    if (!owned) throw engineError("disposed");
    return this.engine.call(() => question(owned));
  }
}

export async function instantiate(): Promise<Native> {
  if (typeof WebAssembly !== "object") throw engineError("wasm-missing");
  try {
    const module = await new Promise<MainModule>((resolve, reject) => {
      start({
        instantiateWasm: (imports, receive) =>
          WebAssembly.instantiate(inflateSync(fromBase64(bytes)), imports)
            .then(({ instance }) => receive(instance))
            .catch(reject),
      }).then(resolve, reject);
    });
    return new Native(module);
  } catch (refusal) {
    throw engineError("wasm-refused", { reason: String(refusal) });
  }
}
