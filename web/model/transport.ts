import type { Job } from "../base/slices.js";
import type { Attention } from "./attention.js";
import type { Current } from "./current.js";
import type { Position } from "./run.js";
import { Task } from "./task.js";

/** Steps a second, for each notch of the speed control. */
export const speeds = [0.5, 1, 2, 4, 10, 30, 100, 1000, 10_000] as const;

/** Calls back before the next frame with the time in milliseconds, as requestAnimationFrame does. */
export type Clock = (tick: (now: number) => void) => void;

/** Moves the run along its timeline. Each promise resolves once the move is over. */
export class Transport {
  readonly speed: number = 2;
  /** Whether a step tests one point, and not as many as it takes to find a mistake. */
  readonly everyCheck: boolean = false;
  /** Whether a step first names the next point, so that a room can be asked, and only the next one updates. */
  readonly asks: boolean = false;
  /** Where a move under way will end. */
  destination?: Position;

  #moving?: Task<void>;
  /** Tells one playback from the next, so that a tick left over from the last does nothing. */
  #playback?: symbol;
  #announcement?: { step: object; point: number };

  constructor(
    private readonly current: Current,
    private readonly attention: Attention,
    private readonly clock: Clock,
  ) {
    current.onReplace(() => this.#cancel());
  }

  get playing(): boolean {
    return this.#playback !== undefined;
  }

  /** Whether a move has outlasted its first slice. */
  get busy(): boolean {
    return this.#moving?.running ?? false;
  }

  get canStep(): boolean {
    const { run } = this.current;
    return !run.over || (this.everyCheck && run.extent.atVisit < run.extent.visits);
  }

  get canGoBack(): boolean {
    const { run } = this.current;
    return run.now.updates > 0 || run.extent.checked !== undefined || this.announced !== undefined;
  }

  /** The point of the next update, once a step has named it. */
  get announced(): number | undefined {
    const holds = this.asks && this.#announcement?.step === this.current.run.now;
    return holds ? this.#announcement?.point : undefined;
  }

  /** Whether the next point is still for the room to find. */
  get asking(): boolean {
    const { run } = this.current;
    return this.asks && run.picksOne && !run.over && this.announced === undefined;
  }

  set(pace: Partial<Pick<Transport, "speed" | "everyCheck" | "asks">>): void {
    Object.assign(this, pace);
    this.current.changed();
  }

  async step(): Promise<void> {
    this.stop();
    if (!this.#announce()) await this.#advance(1);
  }

  /** Undoes one step, even one that only named the next point. */
  async back(): Promise<void> {
    const { run } = this.current;
    const { at, atVisit, checked } = run.player.extent();
    if (this.announced !== undefined) {
      this.#announcement = undefined;
      this.attention.set({ selected: undefined });
    } else if (this.#byVisits) {
      this.seekVisit(Math.max(0, atVisit - 1));
    } else {
      await this.seek(Math.max(0, at - (checked === undefined ? 1 : 0)));
      if (at > 0) this.#announce();
    }
  }

  /** Goes to just after a visit that the run has already been worked out to. */
  seekVisit(visit: number): void {
    this.stop();
    const { run, notices } = this.current;
    notices.attempt(() => {
      run.inspector.seekVisit(visit);
      run.refresh();
    });
  }

  async seek(updates: number): Promise<void> {
    this.stop();
    const { run } = this.current;
    const step = updates === Infinity ? "end" : updates;
    await this.#move(run.player.seeking(updates), { ...run.position, step });
    const byVisits = this.everyCheck && run.writing.rows === "visits";
    if (step === "end" && byVisits && run === this.current.run && run.over)
      this.seekVisit(run.extent.visits);
  }

  reach(position: Position): Promise<void> {
    this.stop();
    const { run, motion } = this.current;
    return this.#move(run.reaching(position), position, motion.pause);
  }

  /** Plays to the end, or round and round the cycle that the run ends in. */
  play(loop = false): void {
    this.stop();
    const playback = Symbol();
    this.#playback = playback;
    const restart = (): Promise<void> =>
      this.#move(
        this.current.run.player.seeking(loop ? (this.current.run.extent.cycle?.start ?? 0) : 0),
      );
    const mustRestart = loop || !this.canStep;
    if (mustRestart) restart();

    let owed = mustRestart ? 0 : 1;
    let previous: number | undefined;
    const tick = (now: number): void => {
      if (this.#playback !== playback) return;
      // A hidden tab gets no frames, and must not make up for them all at once.
      owed += (Math.min(now - (previous ?? now), 100) / 1000) * (speeds[this.speed] ?? 1);
      previous = now;
      if (!this.canStep && !loop) {
        this.stop();
      } else if (owed >= 1 && !this.busy && this.asks) {
        this.step();
      } else if (owed >= 1 && !this.busy) {
        this.current.motion.stir();
        this.canStep ? this.#advance(Math.floor(owed)) : restart();
        owed %= 1;
      }
      this.clock(tick);
    };
    this.clock(tick);
  }

  /** Ends playback, and any long move, where they have got to. */
  stop(): void {
    const { busy } = this;
    this.#cancel();
    if (busy) this.current.run.refresh();
    this.current.changed();
  }

  /** The same for a run that is being thrown away, and need not report where it got to. */
  #cancel(): void {
    if (this.busy) this.#moving?.cancel();
    if (this.playing) this.current.motion.rest();
    this.#moving = this.#playback = this.destination = undefined;
  }

  /** Resolves once no move is under way. */
  async settled(): Promise<void> {
    while (this.busy) await this.#moving?.settled;
  }

  get #byVisits(): boolean {
    return this.everyCheck && !this.asks && !this.current.run.relative;
  }

  /** Names the next point, if that is due, and says whether it did. */
  #announce(): boolean {
    const { run } = this.current;
    if (!this.asking) return false;
    const { updates } = run.now;
    run.lookAhead();
    if (run.player.extent().updates <= updates) return false;
    this.#announcement = { step: run.now, point: run.pickAt(updates) };
    this.attention.set({ selected: this.#announcement.point });
    return true;
  }

  #advance(steps: number): Promise<void> {
    const { run } = this.current;
    if (this.#byVisits) return this.#move(run.visiting(steps));
    return this.#move(run.player.seeking(run.player.extent().at + steps));
  }

  #move(job: Job<void>, destination?: Position, pause = 0): Promise<void> {
    const { run } = this.current;
    const show = (): void => {
      this.destination = task.running ? destination : undefined;
      if (task.error) this.#playback = undefined;
      this.current.notices.attempt(() => {
        // New updates are shown as they come, and a move within the history when it has arrived.
        const { at, updates } = run.player.extent();
        if (!task.running || at === updates) run.refresh();
        if (task.error) throw task.error;
      });
    };
    if (this.attention.tool === "pick") this.attention.set({ selected: undefined });
    const task = new Task(job, show, pause);
    this.#moving = task;
    show();
    return task.settled;
  }
}
