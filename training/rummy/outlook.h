/* The twin of rummy/bots/outlook.py and windows.py. */

#include "table.h"

#define MOST_JOKERS_FORESEEN 2
#define LONGEST_ROW 4
#define LEVELS 8
#define MEMO 4096

/* Where a piece lies: a new meld if `spot` is -1, and else 2 * meld + 1 for a run's low end. */
typedef struct { Mask cards, ends; int length, points, spot; Meld meld; } Window;
typedef struct { Wide mask; int jokers, next; int64_t weight[2]; Window window; } Piece;
typedef struct { Wide mask; Mask outs; int jokers, points; } Hope;
typedef struct { Wide once; Mask twice; int64_t best; int stamp; short jokers, piece; } Known;
enum { BY_CARDS, BY_POINTS };

typedef struct {
    Cards hand;
    int real_jokers, opening, n_pieces, n_hopes, stamp, first[64];
    Mask leaders, freeing;
    Wide wanted_from[64];
    Piece pieces[512];
    Hope hopes[2048];
} Outlook;

typedef struct { int placed, spent; Cards loose; } Standing;
/* `gains[i]` are the cards that would add at least STEPS[i] to the score of the hand. */
typedef struct { Mask gains[LEVELS], out, near[2]; int most; } Outs;

static const int STEPS[LEVELS] = {9, 16, 17, 25, 32, 41, 48, 57};
static const Wide SPOTS = (Wide)~0ULL << 64;
static Known known[2][MEMO];

static void hope(Outlook *o, Wide mask, int jokers, Mask outs, int points) {
    if (o->n_hopes < 2048) o->hopes[o->n_hopes++] = (Hope){mask, outs, jokers, points};
}

static inline void look_through(Outlook *o, const Window *w) {
    int jokers = MIN(o->hand.jokers, MOST_JOKERS_FORESEEN);
    Mask held = w->cards & o->hand.once, gaps = w->cards ^ held, open_ends = w->ends & gaps;
    int missing = COUNT(gaps);
    if (missing > jokers + 1 || (w->spot < 0 && !held)) return;
    Wide spot = w->spot < 0 ? 0 : (Wide)1 << (64 + w->spot);
    if (missing && COUNT(open_ends) < 2)
        hope(o, held | spot, missing - 1, open_ends ? open_ends : gaps, w->points);
    if (missing > jokers || open_ends || (!spot && COUNT(held) < 2) || o->n_pieces == 512) return;
    int64_t weight = (16 * COUNT(held) - missing) << 24;
    EACH(card, held) {
        weight += (value(card) << 16) + card * card;
        hope(o, (held ^ BIT(card)) | spot, missing, BIT(card), w->points);
    }
    int leader = LOWEST(held);
    for (int i = o->first[leader]; i >= 0; i = o->pieces[i].next) {
        Piece *same = &o->pieces[i];
        if (same->mask != (held | spot) || same->jokers != missing) continue;
        if (w->points > same->window.points) same->window = *w, same->weight[BY_POINTS] = w->points;
        return;
    }
    o->pieces[o->n_pieces] = (Piece){held | spot, missing, o->first[leader], {weight, w->points}, *w};
    o->first[leader] = o->n_pieces++;
    o->leaders |= BIT(leader);
    o->wanted_from[leader] |= held | spot;
}

static Window windows[256];
static int n_windows;

static void list_windows(void) {
    for (int step = 1; step <= 13; step++)
        for (int omitted = 0; omitted <= 4; omitted++) {
            Mask cards = EACH_SUIT << step & ~(omitted < 4 ? at_step(omitted, step) : 0);
            int n = COUNT(cards);
            windows[n_windows++] =
                (Window){cards, n == 4 ? cards : 0, n, n * STEP_POINTS[step], -1, {.low = step}};
        }
    for (int suit = 0; suit < 4; suit++)
        for (int n = 3; n <= 5; n++)
            for (int low = 0; low + n <= 14; low++) {
                Window w = {.length = n, .spot = -1, .meld = {.run = 1, .suit = suit, .low = low}};
                for (int step = low; step < low + n; step++)
                    w.cards |= at_step(suit, step), w.points += STEP_POINTS[step];
                if (n > 3) w.ends = at_step(suit, low) | at_step(suit, low + n - 1);
                windows[n_windows++] = w;
            }
}

/* With `swapping`, a card that frees a joker on the table is counted as that joker. */
static void survey(Outlook *o, const Position *real, int swapping) {
    static int stamps;
    Position p = *real;
    for (int i = 0; swapping && i < p.n_melds; i++)
        for (Mask can; (can = swaps(&p.table[i]) & p.held.once);) swap(&p, i, can & -can);
    o->hand = p.held, o->real_jokers = real->held.jokers, o->opening = p.opening;
    o->n_pieces = o->n_hopes = o->leaders = 0, o->stamp = ++stamps;
    o->freeing = on_table(&p, swaps);
    memset(o->first, -1, sizeof o->first);
    memset(o->wanted_from, 0, sizeof o->wanted_from);
    if (!n_windows) list_windows();
    for (int i = 0; i < n_windows; i++) look_through(o, &windows[i]);
    for (int i = 0; i < p.n_melds; i++) {
        const Meld *m = &p.table[i];
        if (!m->run) EACH(card, lay_offs(m)) look_through(o, &(Window){BIT(card), BIT(card), 1, 0, 2 * i});
        for (int end = 0; m->run && end < 2; end++) {
            Window w = {.spot = 2 * i + end};
            while (w.length < LONGEST_ROW && (w.ends = beyond(m, end, w.length + 1)))
                w.cards |= w.ends, w.length++, look_through(o, &w);
        }
    }
    for (int card = 62; card >= 0; card--) o->wanted_from[card] |= o->wanted_from[card + 1];
}

/* The heaviest choice of pieces that share no card. `first` gets the piece that the lowest leads. */
static int64_t pack(const Outlook *o, int by, Wide once, Mask twice, int jokers, int *first) {
    Mask leaders = (Mask)once & o->leaders;
    if (!leaders) return 0;
    int leader = LOWEST(leaders), chosen = -1;
    once &= o->wanted_from[leader], twice &= (Mask)once;
    Mask mixed = ((Mask)once * 31 + (Mask)(once >> 64) * 977 + twice * 7 + jokers) * 0x9E3779B97F4A7C15ULL;
    Known *k = &known[by][mixed >> 52];
    if (k->stamp != o->stamp || k->once != once || k->twice != twice || k->jokers != jokers) {
        int64_t best = pack(o, by, once ^ BIT(leader), twice, jokers, 0);
        for (int i = o->first[leader]; i >= 0; i = o->pieces[i].next) {
            const Piece *p = &o->pieces[i];
            if (p->jokers > jokers || (p->mask & once) != p->mask || !p->weight[by]) continue;
            Mask doubled = twice & (Mask)p->mask;
            int64_t with = p->weight[by] +
                pack(o, by, once ^ p->mask ^ doubled, twice ^ doubled, jokers - p->jokers, 0);
            if (with > best) best = with, chosen = i;
        }
        *k = (Known){once, twice, best, o->stamp, jokers, chosen};
    }
    if (first) *first = k->piece;
    return k->best;
}

/* The best of what is left of `hand` once `mask` and so many jokers have gone. */
static int64_t rest(const Outlook *o, int by, Cards hand, Wide mask, int jokers) {
    Cards left = less(hand, (Mask)mask, jokers);
    return pack(o, by, left.once | (SPOTS & ~mask), left.twice, left.jokers, 0);
}

static int unpack(const Outlook *o, int by, Cards hand, Wide spots, const Piece **chosen) {
    int n = 0, first;
    while (hand.once & o->leaders) {
        pack(o, by, hand.once | spots, hand.twice, hand.jokers, &first);
        if (first < 0) {
            Mask leader = BIT(LOWEST(hand.once & o->leaders));
            hand.once ^= leader, hand.twice &= ~leader;
            continue;
        }
        const Piece *p = chosen[n++] = &o->pieces[first];
        hand = less(hand, (Mask)p->mask, p->jokers), spots &= ~p->mask;
    }
    return n;
}

static Standing standing(const Outlook *o, Cards hand) {
    const Piece *chosen[16];
    Standing s = {.loose = hand};
    for (int n = unpack(o, BY_CARDS, hand, SPOTS, chosen); n--;) {
        s.placed += COUNT((Mask)chosen[n]->mask), s.spent += chosen[n]->jokers;
        s.loose = less(s.loose, (Mask)chosen[n]->mask, chosen[n]->jokers);
    }
    return s;
}

static Outs outs_of(const Outlook *o, Cards hand, const Standing *s) {
    Mask by_gain[256] = {0};
    int now = 16 * s->placed - s->spent, loose = among(&s->loose, NATURALS), top = 0;
    for (const Hope *h = o->hopes; h < o->hopes + o->n_hopes; h++) {
        Mask cards = h->mask;
        if (cards & ~hand.once || h->jokers > hand.jokers) continue;
        int gain = 16 * (COUNT(cards) + 1) - h->jokers;
        if (h->mask & ~(Wide)s->loose.once || h->jokers > s->loose.jokers)
            gain += (rest(o, BY_CARDS, hand, h->mask, h->jokers) >> 24) - now;
        if (gain > 0) by_gain[gain] |= h->outs, top = MAX(top, gain);
    }
    for (int gain = top; gain; gain--) by_gain[gain - 1] |= by_gain[gain];
    Outs outs = {.out = by_gain[MAX(16 * loose - 7, 9)], .most = (top + 7) / 16};
    for (int i = 0; i < LEVELS; i++) outs.gains[i] = by_gain[STEPS[i]];
    for (int i = 0; i < 2; i++) outs.near[i] = by_gain[MAX(16 * (loose - 1 - i) - 7, 9)];
    return outs;
}

/* The points that the hand's own melds make. If they fall short, `outs` would make them enough. */
static int opening_points(const Outlook *o, Cards hand, Mask *outs) {
    hand.jokers = o->real_jokers;
    int points = rest(o, BY_POINTS, hand, 0, 0);
    *outs = 0;
    for (const Hope *h = o->hopes; points < o->opening && h < o->hopes + o->n_hopes; h++)
        if (h->points + points >= o->opening && !((Mask)h->mask & ~hand.once) && h->jokers <= hand.jokers
            && h->points + rest(o, BY_POINTS, hand, h->mask, h->jokers) >= o->opening)
            *outs |= h->outs;
    return points;
}
