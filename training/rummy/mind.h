/* The twin of race.py, and of rummy/bots/rivals.py and features.py. */

#include "outlook.h"

#define CLUES 22
#define GUESSES 3
#define OF_TABLE 40
#define FEATURES 102
#define SEATS 6
#define WEIGHED 5
enum { NEXT_TURN, SOON, POINTS };

/* What the whole table knows of one seat. */
typedef struct {
    Mask thrown, passed;
    int cards, opened, need, turns, takes, idle, broken, just_broke, lately[3];
} Record;
/* `seats` starts with the seat that is thinking, and goes on in order of play. */
typedef struct { Cards unseen; int n_seats, stock, opening; Record seats[SEATS]; } Memory;

typedef struct {
    float rival1[CLUES + 1][32], rival2[32 + 1][GUESSES];
    float worth1[FEATURES + 1][96], worth2[96 + 1][32], worth3[32 + 1][1];
} Weights;

typedef struct {
    const Memory *memory;
    const Weights *weights;
    float clues[SEATS][CLUES], table[OF_TABLE], weighed[96], losses[4], wins[2], per_card;
} Judge;

static const int LOSS_POINTS[4] = {0, 30, 60, 120};

#define LAYER(out, in, rows, from, to, start) { \
    enum { UNITS = sizeof rows[0] / sizeof(float) }; \
    float sum[UNITS]; \
    memcpy(sum, start, sizeof sum); \
    for (int i = from; i < to; i++) \
        for (int u = 0; u < UNITS; u++) sum[u] += in[i] * rows[i][u]; \
    memcpy(out, sum, sizeof sum); }

static void rectify(float *x, int n) { for (int i = 0; i < n; i++) x[i] = MAX(x[i], 0); }
static float chance(float log_odds) { return 1 / (1 + expf(-log_odds)); }
static float usual_win(int seats) { return 64 * (seats - 1); }
static double pull(int need, int seats) { return exp(-1.9 * sqrt(need / usual_win(seats) + 0.75)); }

/* The first seat's chance of the match once `winner` has scored so much. */
static double match_chance(const Memory *m, int winner, float points) {
    if (points >= m->seats[winner].need) return winner == 0;
    double ours = 0, all = 0;
    for (int s = m->n_seats; s--;)
        all += ours = pull(m->seats[s].need - (s == winner ? (int)points : 0), m->n_seats);
    return ours / all;
}

static double swing(const Memory *m) {
    double lost = 0, usual = usual_win(m->n_seats);
    for (int s = 1; s < m->n_seats; s++) lost += match_chance(m, s, usual);
    return match_chance(m, 0, usual) - lost / (m->n_seats - 1);
}

static void clues_of(const Memory *m, const Position *p, int seat, float *x) {
    const Record *r = &m->seats[seat];
    int least = 300;
    for (int s = 0; s < m->n_seats; s++) if (s != seat) least = MIN(least, m->seats[s].need);
    float all[CLUES] = {
        r->cards / 13.f, r->cards == 1, r->cards == 2, r->cards == 3, r->cards > 3 && r->cards < 7,
        r->opened, MIN(r->turns, 20) / 10.f, MIN(r->turns, 6) / 6.f, MIN(r->takes, 4) / 2.f,
        r->opened * MIN(r->idle, 8) / 4.f, r->opened && !r->idle, r->lately[0] / 10.f,
        (r->lately[0] + r->lately[1] + r->lately[2]) / 30.f, MIN(r->broken, 4) / 2.f, r->just_broke,
        among(&m->unseen, on_table(p, lay_offs)) / 10.f, among(&m->unseen, on_table(p, swaps)) / 4.f,
        m->unseen.jokers / 3.f, (m->n_seats - 2) / 2.f, (m->opening - 40) / 10.f,
        MIN(r->need, 300) / 200.f, least / 200.f};
    memcpy(x, all, sizeof all);
}

static void size_up(Judge *j, const Weights *w, const Memory *m, const Position *p) {
    float guess[SEATS][GUESSES], sum[GUESSES] = {0}, hidden[32], closed = 0, *x = j->table;
    int rivals = m->n_seats - 1;
    j->memory = m, j->weights = w, j->per_card = 1.f / size(&m->unseen);
    for (int s = 1; s <= rivals; s++) {
        clues_of(m, p, s, j->clues[s]);
        LAYER(hidden, j->clues[s], w->rival1, 0, CLUES, w->rival1[CLUES]);
        rectify(hidden, 32);
        LAYER(guess[s], hidden, w->rival2, 0, 32, w->rival2[32]);
        for (int g = 0; g < GUESSES; g++) sum[g] += guess[s][g] = chance(guess[s][g]);
        closed += !m->seats[s].opened;
    }
    double now = match_chance(m, 0, 0), unit = swing(m);
    for (int i = 0; i < 2; i++)
        j->wins[i] = fmin((match_chance(m, 0, 160 * sum[POINTS] * (i + 1)) - now) / unit, 4);
    for (int i = 0; i < 4; i++) {
        double after = 0;
        for (int s = 1; s <= rivals; s++) {
            float points = LOSS_POINTS[i] + 160 * (sum[POINTS] - guess[s][POINTS]);
            after += guess[s][SOON] * match_chance(m, s, points * (2 - m->seats[s].opened));
        }
        j->losses[i] = fmax((after / sum[SOON] - now) / unit, -4);
    }
    memcpy(x, j->clues[1], sizeof j->clues[1]);
    float more[OF_TABLE - CLUES] = {
        4 * guess[1][NEXT_TURN], 2 * guess[1][SOON], 2 * guess[1][POINTS],
        m->seats[rivals].cards / 13.f, m->seats[rivals].opened, 3 * sum[NEXT_TURN], sum[SOON],
        2 * sum[POINTS] / rivals, closed / rivals, rivals == 1, j->losses[0], j->losses[1],
        j->losses[2], j->losses[3], j->wins[0], j->wins[1], now, m->stock * j->per_card};
    memcpy(x + CLUES, more, sizeof more);
    LAYER(j->weighed, x, w->worth1, 0, OF_TABLE, w->worth1[FEATURES]);
}

static float loss(const Judge *j, int points) {
    int i = points < 30 ? 0 : points < 60 ? 1 : 2;
    float along = (MIN(points, 120.f) - LOSS_POINTS[i]) / (LOSS_POINTS[i + 1] - LOSS_POINTS[i]);
    return j->losses[i] + along * (j->losses[i + 1] - j->losses[i]);
}

static int partners(const Cards *cards, int card) {
    return 2 * among(cards, close_to(card)) + among(cards, in_suit(card, 2));
}

/* How many pairs of unseen cards would meld with this one. */
static int pairs_for(const Cards *unseen, int card) {
    int pairs = 0;
    for (const Window *w = windows; w < windows + n_windows; w++)
        if (w->cards & BIT(card) && w->length == 3) {
            Mask two = w->cards ^ BIT(card);
            pairs += among(unseen, two & -two) * among(unseen, two & (two - 1));
        }
    return pairs;
}

static void of_discard(const Memory *m, const Position *p, int card, float *x) {
    const Record *next = &m->seats[1];
    Mask bit = BIT(card);
    float all[] = {
        value(card) / 10.f, !!(on_table(p, lay_offs) & bit), !!(on_table(p, swaps) & bit),
        pairs_for(&m->unseen, card) / 16.f, !!(next->thrown & bit), !!(next->passed & bit),
        COUNT(next->thrown & mates(card)), COUNT(next->thrown & in_suit(card, 1)),
        COUNT(next->thrown & in_suit(card, 2)), COUNT(next->passed & mates(card)),
        among(&m->unseen, bit) / 2.f};
    memcpy(x, all, sizeof all);
}

/* The worth of ending the turn with `card`, or with -1 of drawing. `x` gets the features. */
static float worth(const Judge *j, const Position *p, const Outlook *o, int card, float *x) {
    const Memory *m = j->memory;
    const Cards *unseen = &m->unseen;
    Cards hand = card < 0 ? o->hand : without(o->hand, card);
    Cards real = card < 0 ? p->held : without(p->held, card);
    Standing s = standing(o, hand);
    Outs outs = outs_of(o, hand, &s);
    Mask openers = 0, plain = ~o->freeing, thrown = m->seats[m->n_seats - 1].thrown, cold = 0;
    int points = p->opening ? opening_points(o, hand, &openers) : 0;
    int loose = among(&s.loose, NATURALS), held = value_of(&real), lone = 0, partnered = 0;
    int loose_points = value_of(&s.loose) - 20 * s.loose.jokers, fewest = 30;
    EACH(c, s.loose.once) {
        lone += !partners(&s.loose, c);
        partnered += partners(unseen, c), fewest = MIN(fewest, partners(unseen, c));
    }
    EACH(c, thrown) cold |= mates(c) | BIT(c);
#define CHANCE(mask) (among(unseen, (mask) & plain) * j->per_card)
    float wild = (unseen->jokers + among(unseen, o->freeing)) * j->per_card;
    int wild_wins = MAX(outs.most, 1) >= loose;
    float out = loose ? CHANCE(outs.out) + wild * wild_wins : 1;
    float all[FEATURES - OF_TABLE] = {
        card < 0, !p->opening, size(&real) / 13.f, loose / 6.f, loose <= 1, loose == 2, loose == 3,
        loose == 4, loose == 5, loose == 6, loose == 7, hand.jokers / 2.f, s.loose.jokers,
        hand.jokers - real.jokers, held / 60.f, loose_points / 30.f, loss(j, held),
        loss(j, loose_points), j->wins[!!p->opening], s.placed / 10.f,
        p->opening ? MIN(p->opening - points, 40) * (points < p->opening) / 20.f : 0,
        points < p->opening, 4 * CHANCE(openers),
        3 * CHANCE(outs.gains[0]), 4 * CHANCE(outs.gains[1]), 4 * CHANCE(outs.gains[2]),
        4 * CHANCE(outs.gains[3]), 5 * CHANCE(outs.gains[4]), 8 * CHANCE(outs.gains[5]),
        10 * CHANCE(outs.gains[6]), 10 * CHANCE(outs.gains[7]), 4 * out, 2 * sqrtf(out),
        4 * CHANCE(outs.near[0]), 4 * CHANCE(outs.near[1]), 10 * wild, outs.most / 3.f, wild_wins,
        6 * CHANCE(outs.gains[0] & cold), 10 * CHANCE(outs.gains[3] & cold),
        10 * CHANCE(outs.out & cold), partnered / 60.f, fewest / 20.f, lone / 3.f,
        COUNT(s.loose.twice), among(unseen, on_table(p, lay_offs)) / 6.f,
        among(unseen, on_table(p, swaps)) / 3.f, p->n_melds / 6.f, !p->n_melds,
        out * j->wins[!!p->opening] * 4, j->table[CLUES + 5] * loss(j, held)};
    if (card >= 0) of_discard(m, p, card, all + FEATURES - OF_TABLE - 11);
    memcpy(x, j->table, sizeof j->table);
    memcpy(x + OF_TABLE, all, sizeof all);
    float first[96], second[32], answer[1];
    LAYER(first, x, j->weights->worth1, OF_TABLE, FEATURES, j->weighed);
    rectify(first, 96);
    LAYER(second, first, j->weights->worth2, 0, 96, j->weights->worth2[96]);
    rectify(second, 32);
    LAYER(answer, second, j->weights->worth3, 0, 32, j->weights->worth3[32]);
    return answer[0];
}

/* The discards that look cheapest at a glance, the cheapest first. */
static int shortlist(const Outlook *o, const Cards *unseen, int *cards) {
    Standing s = standing(o, o->hand);
    Mask serves[64] = {0};
    int cost[64], n = 0;
    for (const Hope *h = o->hopes; h < o->hopes + o->n_hopes; h++)
        if (!h->jokers && !((Mask)h->mask & ~s.loose.once))
            EACH(card, (Mask)h->mask & ~s.loose.twice) serves[card] |= h->outs;
    EACH(card, o->hand.once) {
        int lost = 16 * s.placed - s.spent - (rest(o, BY_CARDS, o->hand, BIT(card), 0) >> 24);
        int placed = (lost + 7) / 16;
        cost[card] = 120 * placed + 60 * (lost - 16 * placed) + 20 * among(unseen, serves[card])
            + (o->hand.twice & BIT(card) ? 0 : partners(unseen, card)) - value(card);
    }
    for (Mask left = o->hand.once; left && n < WEIGHED; left ^= BIT(cards[n++])) {
        cards[n] = LOWEST(left);
        EACH(card, left) if (cost[card] < cost[cards[n]]) cards[n] = card;
    }
    return n;
}

/* For the test that holds the twins equal. */
float appraise(const Weights *w, const Memory *m, const Position *p, int card, float *x) {
    static Outlook o;
    Judge j;
    size_up(&j, w, m, p);
    survey(&o, p, 1);
    return worth(&j, p, &o, card, x);
}
