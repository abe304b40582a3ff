// Follows a match's log and plays its events out one at a time, at a pace a person can follow.
// The server may be several moves ahead of what is shown.

import { Alarm } from "../api/alarm.js";
import { serverNow, sleep } from "../api/http.js";
import { isLeader, onNudge } from "../api/nudges.js";
import { paced } from "../ui/prefs.js";
import { hasTalk } from "./emotes.js";
import { lastResultRead, markResultRead } from "./results-read.js";

const WAIT_SECONDS = 25;
const POLL_MS = 3000;
const IDLE_MS = 60_000;
/** How long a long poll may lag behind a nudge before it is taken to have hung. */
const LAG_MS = 1500;
/** More events than a round of six seats makes. */
const RECENT_EVENTS = 150;
const PAUSE_MS = { draw: 800, take: 800, discard: 950, knock: 1100, other: 1100, result: 1300 };
const CUT_SHORT = ["resigned", "deserted", "cancelled"];

export class Feed {
  /** The last event that was shown, and the last that was received. */
  #shown;
  #received;
  #hasAll = false;
  #showing = false;
  #posting = false;
  #lastShownAt = 0;
  #answered = null;
  /** The number of the hand whose result is due, or on show. */
  #ended = null;
  #polling;
  #arrival;

  hand = null;
  /** The latest events that have been shown in this hand, and those that are yet to be shown. */
  recent = [];
  queue = [];

  /**
   * `stage` has `table(event)`; `status()`, for a change to the match alone; `result(goOn)`, which
   * gives a function that brings its screen up to date; `ending()`; and `emote(said)`.
   */
  constructor(api, match, stage) {
    Object.assign(this, { api, match, stage });
    this.#polling = new Alarm(api.signal);
    this.#arrival = new Alarm(api.signal);
  }

  /** Whether the screen is up to date, so that a move may be chosen on it. */
  get settled() {
    return !this.#showing && !this.#posting && !this.queue.length;
  }

  get isPlayer() {
    return this.match.you !== null && !this.match.seats[this.match.you].resigned;
  }

  /** When the turn on show runs out. The match knows better than the hand: an outage moves it. */
  get deadline() {
    const { match, hand } = this;
    return match.seq === this.#shown ? match.turn?.deadline : hand.turn?.deadline;
  }

  /** `from` is the last event before the deal, for a page that waited in the room. */
  async run(from) {
    this.scores = this.match.seats.map((seat) => (from ? 0 : seat.score));
    this.#shown = this.#received = from ?? this.match.seq;
    if (from || this.match.status === "playing") {
      if (!from) await this.#catchUp();
      const presenting = this.#present();
      await Promise.race([presenting, this.#follow().then(() => presenting)]);
    } else if (hasTalk(this.match)) {
      this.#hasAll = true;
      this.#follow();
    }
    this.scores = this.match.seats.map((seat) => seat.score);
    this.hand = await this.api.get(`/hands/${this.match.hand}`);
    await this.stage.ending();
  }

  async play(move) {
    this.#posting = true;
    this.stage.status();
    try {
      const path = `/hands/${this.hand.number}/moves`;
      const answer = await this.api.send("POST", path, move, this.#shown);
      this.#answered = answer.hand;
      this.#learn(answer.match);
      this.#receive(answer.events);
    } catch (error) {
      // The screen may be behind.
      this.#polling.ring();
      throw error;
    } finally {
      this.#posting = false;
      if (this.settled && !this.api.signal.aborted) this.#rest();
    }
  }

  async reread() {
    this.#learn(await this.api.get());
  }

  #learn(match) {
    if (match.seq >= this.match.seq) this.match = match;
  }

  /** Starts at the hand in play, or at the result before it if the player has yet to see that. */
  async #catchUp() {
    const { id, hand: number, seq, you } = this.match;
    const after = Math.max(0, seq - RECENT_EVENTS);
    const { items } = await this.api.get("/events", { after, limit: seq - after });
    const deal = items.findLastIndex((event) => event.type === "hand_dealt");
    const events = items.slice(Math.max(0, deal));
    const unread = this.isPlayer && deal >= 0 && lastResultRead(id) < number - 1;
    if (unread && !events.some((event) => isChosenBy(you, event))) {
      this.hand = await this.api.get(`/hands/${number - 1}`);
      this.#ended = number - 1;
      this.queue = events;
    } else {
      this.hand = await this.api.get(`/hands/${number}`, { at: seq });
      this.recent = events;
    }
  }

  async #follow() {
    const { api } = this;
    const polling = this.#polling;
    onNudge((nudge) => {
      if (!nudge) return polling.ring();
      if (nudge.match_id !== this.match.id) return;
      setTimeout(() => nudge.seq > this.#received && polling.ring(), isLeader() ? LAG_MS : 0);
    }, api.signal);
    let cursor;
    const read = async (wait, signal) => {
      const talk = hasTalk(this.match) && { emotes: true, emote_cursor: cursor };
      const page = await api.get("/events", { after: this.#received, ...talk, wait }, signal);
      cursor = page.emote_cursor;
      this.#receive(page.items);
      page.emotes?.forEach(this.stage.emote);
    };
    for (let wait = null; !this.#hasAll || hasTalk(this.match);) {
      const { signal } = polling;
      try {
        await read(wait, wait ? signal : api.signal);
      } catch (error) {
        if (error !== signal.reason) throw error;
      }
      wait = isLeader() && !signal.aborted ? WAIT_SECONDS : null;
      // Once the talk after a match is over, the server answers a long poll at once.
      if (!wait || this.#hasAll) await polling.sleep(wait ? LAG_MS : POLL_MS);
    }
  }

  /** Events come both by polling and in a move's answer; each counts once. */
  #receive(events) {
    for (const event of events) {
      if (event.seq !== this.#received + 1) continue;
      this.#received = event.seq;
      this.#hasAll = event.type === "match_ended";
      this.queue.push(event);
      this.#arrival.ring();
    }
  }

  /** Returns when only the match's ending is left to show. */
  async #present() {
    for (;;) {
      const { status, reason, hand: last } = this.match;
      const isLast = status === "finished" && this.#ended === last;
      if (isLast || CUT_SHORT.includes(reason)) return;
      this.#showing = true;
      if (this.#ended) await this.#holdResult();
      else if (this.queue.length) await this.#show(this.queue.shift());
      else await this.#idle();
    }
  }

  async #idle() {
    this.#showing = false;
    this.#rest();
    const left = () => Date.parse(this.hand && this.deadline) - serverNow();
    while (!this.queue.length && !CUT_SHORT.includes(this.match.reason)) {
      if (this.match.seq < this.#shown || left() < 0) {
        await this.reread();
        this.stage.status();
      }
      await this.#arrival.sleep(Math.min(IDLE_MS, Math.max(POLL_MS, left()) || IDLE_MS));
    }
  }

  #rest() {
    if (this.hand?.turn) this.stage.table();
  }

  /** Keeps a result on show until the player goes on, here or in another tab, or the match ends. */
  async #holdResult() {
    const { id, you } = this.match;
    let held = true;
    const update = await this.stage.result(() => ((held = false), this.#arrival.ring()));
    while (held && !CUT_SHORT.includes(this.match.reason)) {
      update();
      await this.#arrival.sleep(POLL_MS);
      if (this.queue.some((event) => isChosenBy(you, event))) break;
      if (held) await this.reread();
    }
    if (you !== null) markResultRead(id, this.#ended);
    this.#ended = null;
  }

  async #show(event) {
    const { type, data, seq } = event;
    if (type === "hand_dealt") this.recent = [];
    else if (!this.hand) return;
    if (["seat_resigned", "hand_ended"].includes(type)) await this.reread();
    if (CUT_SHORT.includes(this.match.reason)) return;
    if (type !== "stock_reshuffled") {
      [this.hand] = await Promise.all([this.#viewAt(event), this.#pauseBefore(event)]);
    }
    this.#shown = seq;
    this.recent.push(event);
    if (type === "hand_ended") {
      if (data.winner !== null) this.scores[data.winner] += data.points;
      this.#ended = data.hand;
    } else this.stage.table(event);
    this.#lastShownAt = performance.now();
  }

  #viewAt({ seq, data }) {
    const number = data.hand ?? this.hand.number;
    if (this.#answered?.seq === seq && this.#answered.number === number) return this.#answered;
    return this.api.get(`/hands/${number}`, { at: seq });
  }

  #pauseBefore(event) {
    const { type, data } = event;
    if (!["move_made", "hand_ended"].includes(type) || isChosenBy(this.hand.you, event)) {
      return null;
    }
    let pause = paced(
      type === "hand_ended" ? PAUSE_MS.result : (PAUSE_MS[data.move.type] ?? PAUSE_MS.other),
    );
    // The player's own clock may be running already, so the show may take only a little of it.
    const { turn_seconds: seconds } = this.match.options;
    if (seconds && this.hand.you !== null) {
      pause = Math.min(pause, (100 * seconds) / (this.queue.length + 1));
    }
    return sleep(pause - (performance.now() - this.#lastShownAt), this.api.signal);
  }
}

const isChosenBy = (seat, { type, data }) =>
  type === "move_made" && data.seat === seat && ["player", "auto"].includes(data.by);
