// Lets a loop sleep until it is wanted. A ring while the loop is awake ends its next sleep at once.

export class Alarm {
  #bell = new AbortController();
  #leaving;

  constructor(leaving) {
    this.#leaving = leaving;
    leaving.addEventListener("abort", this.ring);
  }

  ring = () => this.#bell.abort();

  /** Aborts at the next ring. */
  get signal() {
    return this.#bell.signal;
  }

  /** A hidden tab sleeps ten times as long. */
  async sleep(ms) {
    if (!this.signal.aborted) {
      const timer = setTimeout(this.ring, document.hidden ? 10 * ms : ms);
      await new Promise((resolve) => this.signal.addEventListener("abort", resolve));
      clearTimeout(timer);
    }
    this.#leaving.throwIfAborted();
    this.#bell = new AbortController();
  }
}
