// Follows a match's log and plays its events out one at a time, at a pace a person can follow.
// The server may be several moves ahead of what is shown.

import { sleep } from "../api/http.js";
import { paced } from "../ui/prefs.js";

const WAIT_SECONDS = 25;
const PAUSE_MS = { draw: 800, take: 800, discard: 950, knock: 1100, other: 1100, result: 1300 };

export class Feed {
  /** The last event that was shown, and the last that was received. */
  #shown;
  #received;
  #queue = [];
  #playing = false;
  #posting = false;
  #lastShownAt = 0;
  #answered = null;

  /** `stage` has `room(events)`, `table(event)` and `result(isLast)`, which may return a promise. */
  constructor(api, match, stage) {
    Object.assign(this, { api, match, stage, hand: null, lastResigned: null });
  }

  /** Whether the screen is up to date, so that a move may be chosen on it. */
  get settled() {
    return !this.#playing && !this.#posting;
  }

  async run() {
    if (this.match.hand) {
      this.hand = await this.api.get(`/hands/${this.match.hand}`, { at: this.match.seq });
    }
    // A room reads its log from the start, to learn who has added entropy.
    this.#shown = this.#received = this.match.hand ? this.match.seq : 0;
    this.scores = this.match.seats.map((seat) => seat.score);
    if (this.hand && this.match.status === "finished") return this.stage.result(true);
    if (this.hand) this.stage.table();
    while (this.match.status !== "finished" || this.#received < this.match.seq) {
      const { items } = await this.api.get("/events", {
        after: this.#received,
        wait: WAIT_SECONDS,
      });
      this.#receive(items);
      if (items.at(-1)?.type === "match_ended") return;
    }
  }

  async play(move) {
    this.#posting = true;
    try {
      const path = `/hands/${this.hand.number}/moves`;
      const answer = await this.api.send("POST", path, move, { "If-Match": `"${this.#shown}"` });
      this.#answered = answer.hand;
      this.#receive(answer.events);
    } finally {
      this.#posting = false;
      if (this.settled) this.#rest();
    }
  }

  async reread() {
    this.match = await this.api.get();
  }

  /** Events come both by the long poll and in a move's answer; each counts once. */
  #receive(events) {
    for (const event of events) {
      if (event.seq !== this.#received + 1) continue;
      this.#received = event.seq;
      this.#queue.push(event);
    }
    if (!this.#playing && this.#queue.length) this.#playOut();
  }

  async #playOut() {
    this.#playing = true;
    try {
      while (this.#queue.length) {
        if (this.hand || this.#queue[0].type === "hand_dealt") {
          await this.#show(this.#queue.shift());
        } else await this.#showRoom();
      }
    } finally {
      this.#playing = false;
    }
    this.#rest();
  }

  #rest() {
    if (this.hand?.turn && !this.api.signal.aborted) this.stage.table();
  }

  async #showRoom() {
    const deal = this.#queue.findIndex((event) => event.type === "hand_dealt");
    const events = this.#queue.splice(0, deal < 0 ? Infinity : deal);
    await this.reread();
    this.stage.room(events);
  }

  async #show(event) {
    const { type, data } = event;
    if (type === "seat_resigned") this.lastResigned = data;
    if (type === "seat_resigned" || !this.hand) await this.reread();
    if (["hand_dealt", "move_made", "hand_ended"].includes(type)) {
      [this.hand] = await Promise.all([this.#viewAt(event), this.#pauseBefore(event)]);
    }
    this.#shown = event.seq;
    if (type === "hand_ended") {
      if (data.winner !== null) this.scores[data.winner] += data.points;
      await this.reread();
      await this.stage.result(this.match.status === "finished" && this.match.hand === data.hand);
    } else if (type !== "match_ended") {
      this.stage.table(event);
    }
    this.#lastShownAt = performance.now();
  }

  #viewAt({ seq, data }) {
    if (this.#answered?.seq === seq && this.#answered.number === data.hand) return this.#answered;
    return this.api.get(`/hands/${data.hand}`, { at: seq });
  }

  #pauseBefore({ type, data }) {
    const isOwn = data.seat === this.hand?.you && data.by !== "clock";
    if (type === "hand_dealt" || isOwn || data.outcome === "abandoned") return null;
    let pause = paced(
      type === "hand_ended" ? PAUSE_MS.result : (PAUSE_MS[data.move.type] ?? PAUSE_MS.other),
    );
    // The player's own clock may be running already, so the show may take only a little of it.
    const { turn_seconds: seconds } = this.match.options;
    if (seconds && this.hand.you !== null) {
      pause = Math.min(pause, (100 * seconds) / (this.#queue.length + 1));
    }
    return sleep(pause - (performance.now() - this.#lastShownAt), this.api.signal);
  }
}
