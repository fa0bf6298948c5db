/** The states before and after the present one. */
export class UndoStack<State> {
  #past: State[] = [];
  #future: State[] = [];

  /** `weigh` gives a state's size, and the oldest are dropped once the total passes `capacity`. */
  constructor(
    private readonly weigh: (state: State) => number,
    private readonly capacity: number,
  ) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  record(state: State): void {
    this.#past.push(state);
    this.#future = [];
    let weight = this.#past.reduce((sum, each) => sum + this.weigh(each), 0);
    while (weight > this.capacity && this.#past.length > 1) {
      weight -= this.weigh(this.#past.shift() as State);
    }
  }

  get all(): State[] {
    return [...this.#past, ...this.#future];
  }

  clear(): void {
    this.#past = [];
    this.#future = [];
  }

  undo(present: State): State | undefined {
    if (this.canUndo) this.#future.push(present);
    return this.#past.pop();
  }

  redo(present: State): State | undefined {
    if (this.canRedo) this.#past.push(present);
    return this.#future.pop();
  }
}
