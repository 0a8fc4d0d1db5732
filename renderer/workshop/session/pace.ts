/** Checks wait for this pause in the typing. */
const PAUSE_MS = { usual: 150, large: 800 };
/** Checking or storing an item with more characters of JSON takes longer than a frame. */
const LARGE = 200_000;
/** While typing goes on, a large draft is stored this often. */
const KEEP_EVERY_MS = 3000;

/** Decides when an editor checks and stores its draft, so that typing in a large item stays quick. */
export class Pace {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isLarge = false;
  #waitingSince: number | null = null;

  constructor(private readonly work: { settle(): void; keep(): void }) {}

  /** The first edit of a saved item may not wait: without a draft, the window would drop it. */
  edited(mayWait: boolean): void {
    this.hold();
    this.#timer = setTimeout(this.work.settle, PAUSE_MS[this.#isLarge ? 'large' : 'usual']);
    this.#waitingSince ??= performance.now();
    const isDue = performance.now() - this.#waitingSince > KEEP_EVERY_MS;
    if (this.#isLarge && mayWait && !isDue) addEventListener('beforeunload', this.#keep);
    else this.#keep();
  }

  hold(): void {
    clearTimeout(this.#timer);
  }

  /** The value is being checked. A draft that has waited is stored. */
  settled(value: object): void {
    this.hold();
    this.#isLarge = JSON.stringify(value).length > LARGE;
    if (this.#waitingSince !== null) this.#keep();
  }

  readonly #keep = (): void => {
    removeEventListener('beforeunload', this.#keep);
    this.#waitingSince = null;
    this.work.keep();
  };
}
