// What the player is putting together in a turn: selected cards, gathered melds, a hint.
// It judges nothing: `legal_moves`, the analysis routes and refusals say what may be done.

import { request } from "../api/http.js";
import { written } from "../cards/names.js";
import { plural } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { isDoubleTap, nextPaint, pressFollows } from "../ui/slips.js";
import { nextStep } from "./advice.js";
import { inOrder, keepOrder, ownOrder } from "./order.js";

const MELD_SIZE = 3;

export const codesOf = (held) => held.map(({ code }) => code);

export class Turn {
  #answers = new Map();
  /** When the view could first be seen. `choiceShown` is the same for what is chosen in it. */
  #viewShown;
  #played = [];

  constructor(feed, redraw) {
    Object.assign(this, { feed, redraw });
  }

  /** Starts afresh on a new view. Rummy has two of each card, so each held card gets a key. */
  see(hand) {
    let own = ownOrder(hand);
    // Of two like cards, the one that was played must be the one that goes.
    if (own && hand.cards?.length < own.length && this.#played.length) {
      own = codesOf(this.cards.filter((held) => !this.#played.includes(held)));
    }
    const seen = {};
    const hold = (code) => ({ code, key: `${code}${(seen[code] = (seen[code] ?? 0) + 1)}` });
    this.hand = hand;
    this.cards = inOrder(hand, own).map(hold);
    if (own) keepOrder(hand, codesOf(this.cards));
    this.#played = [];
    this.#answers.clear();
    this.#choose({ selected: [], gathered: [] });
    this.#viewShown = this.choiceShown;
  }

  #choose(changes) {
    Object.assign(this, { options: [], hint: null, hinting: false, armed: false }, changes);
    this.choiceShown = nextPaint();
  }

  #change(changes) {
    this.#choose(changes);
    this.redraw();
  }

  /** The cards that are not set out for an opening. */
  get inHand() {
    return this.cards.filter((held) => !this.gathered.flat().includes(held));
  }

  /** Moves the card with this key to before another, or with none to the end. */
  place(key, beforeKey) {
    const at = (wanted) => this.cards.findIndex((held) => held.key === wanted);
    const [from, to] = [at(key), beforeKey ? at(beforeKey) : this.cards.length];
    if (from < 0 || to < 0 || to === from || to === from + 1) return;
    this.cards = this.cards.toSpliced(from, 1).toSpliced(to - (to > from), 0, this.cards[from]);
    keepOrder(this.hand, codesOf(this.cards));
    this.armed = false;
    this.redraw();
  }

  sort() {
    keepOrder(this.hand, null);
    this.see(this.hand);
    this.redraw();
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
    return this.selected.length > 0 || this.gathered.length > 0 || !!this.hint || this.hinting;
  }

  get mayDiscard() {
    return this.legal("discard", (move) => move.card === this.single).length > 0;
  }

  get mayKnock() {
    return this.legal("knock").length + this.legal("big_gin").length > 0;
  }

  /** Whether the selected card can be added to a meld on the table. */
  get fitsTable() {
    return Boolean(this.hand.table?.some((meld) => this.movesOn(meld).length));
  }

  /**
   * Whether another tap discards the card that is `armed`: the one that the last tap selected,
   * alone. Giving up a knock or a lay-off takes the Discard button.
   */
  get tapDiscards() {
    return this.armed && this.mayDiscard && !this.mayKnock && !this.fitsTable;
  }

  legal(type, fits = () => true) {
    return this.active
      ? this.hand.legal_moves.filter((move) => move.type === type && fits(move))
      : [];
  }

  /** An analysis of some cards, or undefined until it comes, at which point the table is redrawn. */
  analysis(kind, held) {
    const cards = codesOf(held);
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
    const cards = codesOf(this.opening.flat());
    const missing = this.hand.owed.find((code) => !cards.includes(code));
    if (missing) return `the ${written(missing)} that you took`;
    const short = this.feed.match.options.opening - this.openingPoints;
    const isWaived = this.hand.cards.length - cards.length <= 1;
    return short > 0 && !isWaived && plural(short, "more point");
  }

  get openingPoints() {
    return this.opening.reduce((sum, meld) => sum + (this.analysis("meld", meld)?.points ?? 0), 0);
  }

  /** Plays a move, unless the press began before what it plays from was on the screen. */
  async play(move, shown = this.choiceShown) {
    if (!this.active || !pressFollows(shown)) return;
    toast("");
    const playing = this.feed.play(move);
    this.#played = [...this.selected, ...this.gathered.flat()];
    // A meld that was refused stays selected, to be mended; a single card would be thrown next.
    if (this.single) this.selected = [];
    this.#choose({});
    await playing.catch((error) => {
      this.#played = [];
      throw error;
    });
  }

  auto() {
    if (!this.active) return null;
    if (!this.hasChoice) return this.play({ type: "auto" });
    this.clear();
    return toast("Nothing was played. Press Auto again to let the computer choose.", "good");
  }

  clear() {
    this.#change({ selected: [], gathered: [] });
  }

  /** Says why a press did nothing, and what can be done. */
  advise(why) {
    toast(`${why} ${nextStep(this.hand)}`, "good");
  }

  tapCard(held) {
    if (!this.active || !pressFollows(this.#viewShown)) return null;
    if (!this.playing) return this.advise("Not yet.");
    if (!this.selected.includes(held)) {
      const selected = this.hand.table && !this.hint ? [...this.selected, held] : [held];
      const gathered = this.hint ? [] : this.gathered;
      return this.#change({ selected, gathered, armed: selected.length === 1 && !gathered.length });
    }
    if (this.tapDiscards) return this.play({ type: "discard", card: held.code }, this.#viewShown);
    if (this.hint) return this.#change({ armed: Boolean(this.single) });
    if (this.armed && isDoubleTap()) return null;
    return this.#change({ selected: this.selected.filter((other) => other !== held) });
  }

  tapPile() {
    if (!this.playing) return this.play({ type: "take" });
    const [putBack] = this.legal("put_back");
    if (putBack && (!this.hasChoice || this.single === this.hand.owed[0])) {
      return this.play(putBack);
    }
    if (this.mayKnock) {
      return toast("You can end the hand. To pass that up, press Discard.", "good");
    }
    if (!this.mayDiscard || this.gathered.length) return this.advise("Nothing was played.");
    return this.play({ type: "discard", card: this.single });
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
    if (!this.playing) return this.advise("Not yet.");
    if (this.mustOpen) return toast("You can add to a meld once you have opened.", "good");
    if (!this.single) {
      const takesCard = this.hand.legal_moves.some((move) => move.meld === meld.id);
      if (!takesCard) return this.advise("No card of yours can go there.");
      return toast("Select one card, then the meld to add it to.", "good");
    }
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
    const free = [...this.cards];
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

  /** What was chosen is dropped at once, so that an early Enter finds nothing to play. */
  async askHint() {
    if (!this.active || this.hinting) return;
    this.#change({ selected: [], gathered: [], hinting: true });
    const { choiceShown } = this;
    // A late hint must not take the place of cards that were chosen meanwhile.
    const isAwaited = () => choiceShown === this.choiceShown;
    try {
      const hint = await this.feed.api.send("GET", `/hands/${this.hand.number}/hint`);
      if (isAwaited() && this.active) this.propose(hint.move, hint);
    } finally {
      if (isAwaited()) this.clear();
    }
  }
}
