// What the player is putting together in a turn: selected cards, gathered melds, a hint.
// It judges nothing: `legal_moves`, the analysis routes and refusals say what may be done.

import { request } from "../api/http.js";
import { sorted } from "../cards/names.js";
import { toast } from "../ui/notices.js";
import { pref } from "../ui/prefs.js";

const MELD_SIZE = 3;

export class Turn {
  #answers = new Map();

  constructor(feed, redraw) {
    Object.assign(this, { feed, redraw });
  }

  /** Starts afresh on a new view. Rummy has two of each card, so each held card gets a key. */
  see(hand) {
    this.hand = hand;
    this.#answers.clear();
    this.#forget();
    const seen = {};
    const hold = (code) => ({ code, key: `${code}${(seen[code] = (seen[code] ?? 0) + 1)}` });
    const { melds = [], loose = [] } = hand.arrangement ?? {};
    this.melds = melds.map((meld) => meld.map(hold));
    this.loose = sorted(loose, pref("order")).map(hold);
  }

  #forget() {
    Object.assign(this, { selected: [], gathered: [], options: [], hint: null });
  }

  get isMine() {
    return this.hand.you !== null && this.hand.turn?.seat === this.hand.you;
  }

  get active() {
    return this.isMine && this.feed.settled;
  }

  get playing() {
    return this.active && this.hand.turn.phase === "play";
  }

  get mustOpen() {
    return this.hand.seats[this.hand.you]?.opened === false;
  }

  /** The selected card's code, if just one is selected. */
  get single() {
    return this.selected.length === 1 ? this.selected[0].code : null;
  }

  legal(type, fits = () => true) {
    return this.active
      ? this.hand.legal_moves.filter((move) => move.type === type && fits(move))
      : [];
  }

  /** An analysis of some cards, or undefined until it comes, at which point the table is redrawn. */
  analysis(kind, held) {
    const cards = held.map(({ code }) => code);
    const key = `${kind} ${cards}`;
    if (!this.#answers.has(key)) {
      this.#answers.set(key, undefined);
      request("POST", `/analysis/rummy/${kind}`, {
        body: { cards },
        signal: this.feed.api.signal,
      }).then((answer) => {
        this.#answers.set(key, answer);
        this.redraw();
      });
    }
    return this.#answers.get(key);
  }

  get selectsMeld() {
    return this.selected.length >= MELD_SIZE;
  }

  /** The melds of an opening so far: those gathered, and the selection if it is one. */
  get opening() {
    const selection = this.selectsMeld && this.analysis("meld", this.selected)?.valid;
    return selection ? [...this.gathered, this.selected] : this.gathered;
  }

  async play(move) {
    if (!this.active) return;
    toast("");
    const playing = this.feed.play(move);
    // A meld that was refused stays selected, to be mended; a single card would be thrown next.
    if (this.single) this.selected = [];
    this.options = [];
    await playing;
  }

  #change(changes) {
    Object.assign(this, { options: [], hint: null }, changes);
    this.redraw();
  }

  clear() {
    this.#forget();
    this.redraw();
  }

  tapCard(held) {
    if (!this.active) return null;
    if (!this.playing) return toast("First draw from the stock, or take from the pile.", "good");
    if (this.selected.includes(held)) {
      // A card that a hint selected, or that was meant for an opening, is not thrown by surprise.
      if (this.hint && this.hint.move.type !== "discard") return this.#change({});
      if (this.single && !this.gathered.length) {
        return this.play({ type: "discard", card: held.code });
      }
      return this.#change({ selected: this.selected.filter((other) => other !== held) });
    }
    return this.#change({ selected: this.hand.table ? [...this.selected, held] : [held] });
  }

  tapPile() {
    if (this.single) return this.play({ type: "discard", card: this.single });
    return this.play(this.legal("put_back")[0] ?? { type: "take" });
  }

  movesOn(meld) {
    const fits = (move) => move.meld === meld.id && move.card === this.single;
    return [...this.legal("swap_joker", fits), ...this.legal("lay_off", fits)];
  }

  tapMeld(meld) {
    if (!this.active) return null;
    if (!this.single) return toast("Select one card, then the meld to add it to.", "good");
    const options = this.movesOn(meld);
    if (options.length > 1) return this.#change({ options });
    return this.play(options[0] ?? { type: "lay_off", meld: meld.id, card: this.single });
  }

  gather() {
    this.#change({ gathered: [...this.gathered, this.selected], selected: [] });
  }

  ungather(meld) {
    this.#change({ gathered: this.gathered.filter((other) => other !== meld) });
  }

  /** Sets a move's cards out, for the player to confirm. */
  propose(move, hint = null) {
    const free = [...this.melds.flat(), ...this.loose];
    const pick = (codes) =>
      codes.map(
        (code) =>
          free.splice(
            free.findIndex((held) => held.code === code),
            1,
          )[0],
      );
    const selected = pick(move.cards ?? (move.card ? [move.card] : []));
    this.#change({ selected, gathered: (move.melds ?? []).map(pick), hint });
  }

  async askHint() {
    if (!this.active) return;
    const { hand } = this;
    const hint = await this.feed.api.send("GET", `/hands/${hand.number}/hint`);
    if (hand === this.hand) this.propose(hint.move, hint);
  }
}
