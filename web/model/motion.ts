import type { Points } from "../engine/data.js";

/** Changes closer together than this are one movement. */
const restMilliseconds = 50;
/** Nobody reads numbers that change more often. */
const glanceMilliseconds = 120;
const mostValuesInAFrame = 40_000;

/**
 * Whether the run is changing in nearly every frame, as under a drag or in quick playback. The plot
 * then comes first, and whatever the next frame would throw away can wait.
 */
export class Motion {
  moving = false;
  #stirred = -Infinity;
  #resting?: ReturnType<typeof setTimeout>;
  readonly #drawn = new Map<object, number>();

  constructor(private readonly rested: () => void) {}

  /** How long work that outlasts its first slice should wait, in case its run is replaced. */
  get pause(): number {
    return this.moving ? restMilliseconds : 0;
  }

  /** Whether further work on these points could not keep up, and would only slow the movement. */
  outpaces({ y, dimensions }: Points): boolean {
    return this.moving && y.length * dimensions > mostValuesInAFrame;
  }

  /** To be called before each change of a movement. One that comes alone delays nothing. */
  stir(): void {
    const now = performance.now();
    this.moving = now - this.#stirred < restMilliseconds;
    this.#stirred = now;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.rest(), restMilliseconds);
  }

  /** Ends a movement now. */
  rest(): void {
    if (!this.moving) return;
    this.moving = false;
    this.rested();
  }

  /** Whether a view full of text should be drawn now. No two are, since each costs a layout. */
  admits(view: object): boolean {
    if (!this.moving) return true;
    const now = performance.now();
    for (const [other, time] of this.#drawn) {
      if (now - time < (other === view ? glanceMilliseconds : glanceMilliseconds / 4)) return false;
    }
    this.#drawn.set(view, now);
    return true;
  }
}
