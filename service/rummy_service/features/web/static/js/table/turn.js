// What the player is putting together in a turn: selected cards, gathered melds, a hint.
// It judges nothing: `legal_moves`, the analysis routes and refusals say what may be done.

import { request } from "../api/http.js";
import { sorted, written } from "../cards/names.js";
import { plural } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { pref } from "../ui/prefs.js";
import { guardLastPress } from "../ui/slips.js";

const MELD_SIZE = 3;

export class Turn {
  #answers = new Map();
  #hinting = false;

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
    Object.assign(this, { selected: [], gathered: [], options: [], hint: null, armed: false });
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

  /** Whether the player is putting a move together, which nothing else may run over. */
  get hasChoice() {
    return this.selected.length > 0 || this.gathered.length > 0 || this.hint !== null;
  }

  get mayDiscard() {
    return this.legal("discard", (move) => move.card === this.single).length > 0;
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

  /** Why the opening so far would be refused, if that can be seen from here. */
  get openingLacks() {
    const cards = this.opening.flat().map(({ code }) => code);
    const missing = this.hand.owed.find((code) => !cards.includes(code));
    if (missing) return `the ${written(missing)} that you took`;
    const short = this.feed.match.options.opening - this.openingPoints;
    const isWaived = this.hand.cards.length - cards.length <= 1;
    return short > 0 && !isWaived && plural(short, "more point");
  }

  get openingPoints() {
    return this.opening.reduce((sum, meld) => sum + (this.analysis("meld", meld)?.points ?? 0), 0);
  }

  async play(move) {
    if (!this.active) return;
    toast("");
    const playing = this.feed.play(move);
    // A meld that was refused stays selected, to be mended; a single card would be thrown next.
    if (this.single) this.selected = [];
    Object.assign(this, { options: [], armed: false });
    guardLastPress();
    await playing.finally(guardLastPress);
  }

  auto() {
    if (this.#hinting || !this.active) return null;
    if (!this.hasChoice) return this.play({ type: "auto" });
    this.clear();
    return toast("Nothing was played. Press Auto again to let the computer choose.", "good");
  }

  #change(changes) {
    Object.assign(this, { options: [], hint: null, armed: false }, changes);
    this.redraw();
  }

  clear() {
    this.#forget();
    this.redraw();
  }

  #drawFirst() {
    if (this.hand.upcard_offered) return toast("First take the upcard, or pass.", "good");
    const take = this.legal("take").length ? ", or take from the pile" : "";
    return toast(`First draw from the stock${take}.`, "good");
  }

  /** A second tap discards only a card that is `armed`: one that the last tap selected, alone. */
  tapCard(held) {
    if (!this.active) return null;
    if (!this.playing) return this.#drawFirst();
    if (!this.selected.includes(held)) {
      const selected = this.hand.table && !this.hint ? [...this.selected, held] : [held];
      const gathered = this.hint ? [] : this.gathered;
      return this.#change({ selected, gathered, armed: selected.length === 1 && !gathered.length });
    }
    if (this.armed && this.mayDiscard) return this.play({ type: "discard", card: held.code });
    if (this.hint) return this.#change({ armed: Boolean(this.single) });
    return this.#change({ selected: this.selected.filter((other) => other !== held) });
  }

  tapPile() {
    if (this.single && !this.gathered.length) {
      const [putBack] = this.legal("put_back", () => this.hand.owed[0] === this.single);
      return this.play(putBack ?? { type: "discard", card: this.single });
    }
    if (this.playing && this.hasChoice) return toast("To discard, select one card alone.", "good");
    return this.play(this.legal("put_back")[0] ?? { type: "take" });
  }

  /** In the order in which they lie: a run's low end, a joker inside it, and its high end. */
  movesOn(meld) {
    const fits = (move) => move.meld === meld.id && move.card === this.single;
    const place = (move) => ({ low: -1, high: 1 })[move.end] ?? 0;
    return [...this.legal("swap_joker", fits), ...this.legal("lay_off", fits)].sort(
      (a, b) => place(a) - place(b),
    );
  }

  tapMeld(meld) {
    if (!this.active) return null;
    if (!this.playing) return this.#drawFirst();
    if (this.mustOpen) return toast("You can add to a meld once you have opened.", "good");
    if (!this.single) return toast("Select one card, then the meld to add it to.", "good");
    const options = this.movesOn(meld);
    if (options.length > 1) return this.#change({ options });
    // With no legal move, the one that was meant is sent, so that the refusal gives its true reason.
    const freesJoker = meld.jokers.some((joker) => joker.stands_for.includes(this.single));
    const type = freesJoker ? "swap_joker" : "lay_off";
    return this.play(options[0] ?? { type, meld: meld.id, card: this.single });
  }

  gather() {
    this.#change({ gathered: [...this.gathered, this.selected], selected: [] });
  }

  cancelOptions() {
    this.#change({});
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
    const { hand, selected } = this;
    this.#hinting = true;
    const asking = this.feed.api.send("GET", `/hands/${hand.number}/hint`);
    const hint = await asking.finally(() => (this.#hinting = false));
    // A late hint must not take the place of cards that were chosen meanwhile.
    if (selected === this.selected && this.active) this.propose(hint.move, hint);
  }
}
