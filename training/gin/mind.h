/* What the hard bot works out about a position: memory.py, rival.py, stakes.py and features.py
   of rummy_core.gin.bots, in C for speed. tests/core/gin/test_bots_fit.py holds the two equal. */

#include <math.h>
#include <string.h>

#include "rules.h"

enum { EDGE, UNSEEN, UNSEEN_NO_RUN, TAKEN, TAKEN_NO_RUN, ELSEWHERE, PASSED, THROWN, JUST_THROWN,
       STATES };
enum { HOLDS, LOOSE, THROWS, WANTS, ACCEPTS, GUESSES };
enum { PLAY_ON, KNOCK, DRAW, WORTHS };
enum { BY_SUIT = 0, BY_RANK = 7 * STATES, RANK = 10 * STATES, LOWER = RANK + 13,
       STAGE = LOWER + 4, CLUES = STAGE + 5, FEATURES = 92 };
enum { RIVAL_WIDTH = 24, WORTH_WIDTH = 64, WORTH_WAIST = 32 };

typedef struct {
    float clue[CLUES][RIVAL_WIDTH], clue_bias[RIVAL_WIDTH];
    float guess[RIVAL_WIDTH][GUESSES], guess_bias[GUESSES];
    float first[FEATURES][WORTH_WIDTH], first_bias[WORTH_WIDTH];
    float second[WORTH_WIDTH][WORTH_WAIST], second_bias[WORTH_WAIST];
    float worth[WORTH_WAIST][WORTHS], worth_bias[WORTHS], padding[8];
} Weights;

typedef struct {
    Mask unseen, taken, passed, shown;
    int stock, need, rival_need, hand_bonus, rival_hand_bonus, throws, thrown[100];
    Rules rules;
} Memory;

typedef struct {
    const Memory *memory;
    int state[4][19], lower[13];
    float stage[5], guess[64][GUESSES], draw[64], arrives[64], stakes[8];
    float deadwood, loose_cards, by_value[11];
} Reading;

/* Eight lanes at a time. A narrower layer reads on into its neighbour, and drops those lanes. */
typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));

__attribute__((always_inline)) static inline void layer(
    int ins, int outs, const float *weights, const float *bias, const float *in, float *out,
    int rectify) {
    Lanes sum[WORTH_WIDTH / 8] = {0};
    for (int i = 0; i < ins; i++) {
#pragma GCC unroll 8
        for (int j = 0; j < outs; j += 8) sum[j / 8] += in[i] * *(Lanes *)&weights[i * outs + j];
    }
    float sums[WORTH_WIDTH];
    memcpy(sums, sum, sizeof sums);
    for (int j = 0; j < outs; j++) out[j] = MAX(sums[j] + bias[j], rectify ? 0 : -INFINITY);
}

static float sigmoid(float x) { return 1 / (1 + expf(-x)); }

static float match_chance(int need, int rival_need) {
    if (need <= 0 || rival_need <= 0) return need <= 0;
    float length = need + rival_need + 40;
    return sigmoid(0.27f * (rival_need - need + 0.15f * length) / sqrtf(length));
}

static float stake(const Memory *m, int points) {
    int a = m->need, b = m->rival_need;
    points *= 1 + m->rules.doubled;
    float after = match_chance(a - MAX(points, 0), b + MIN(points, 0));
    float unit = match_chance(a - 30, b) - match_chance(a, b - 30);
    int bonus = (points > 0) * m->hand_bonus - (points < 0) * m->rival_hand_bonus;
    return (after - match_chance(a, b)) / unit + 0.001f * bonus;
}

/* The clues that the four cards of a rank share, and those of one card: indices of inputs. */
enum { RANK_CLUES = 14, CARD_CLUES = 7 };

static void rank_clues(const Reading *r, int rank, int *clues) {
    for (int i = 0; i < 12; i++)
        clues[i] = BY_RANK + i / 4 * STATES + r->state[i % 4][rank + 2 + i / 4];
    clues[12] = RANK + rank;
    clues[13] = LOWER + r->lower[rank];
}

static void card_clues(const Reading *r, int card, int *clues) {
    for (int i = 0; i < CARD_CLUES; i++)
        clues[i] = BY_SUIT + i * STATES + r->state[card / 16][card % 16 + i];
}

static void add_clues(const Weights *w, const int *clues, int n, const float *from,
                      float *restrict to) {
    for (int j = 0; j < RIVAL_WIDTH; j += 8) {
        Lanes sum = *(Lanes *)&from[j];
        for (int i = 0; i < n; i++) sum += *(Lanes *)&w->clue[clues[i]][j];
        *(Lanes *)&to[j] = sum;
    }
}

static void gather_clues(const Memory *m, Reading *r) {
    Mask thrown = 0, lately = 0, runs = in_runs(m->unseen | m->taken);
    int lowest = 10, last = 10;
    for (int i = 0; i < m->throws; i++) {
        thrown |= BIT(m->thrown[i]);
        if (i >= m->throws - 3) lately |= BIT(m->thrown[i]);
        last = VALUE(m->thrown[i]);
        lowest = MIN(lowest, last);
    }
    EACH(card, PACK) {
        Mask bit = BIT(card);
        r->state[card / 16][card % 16 + 3] =
            bit & m->unseen ? UNSEEN + !(bit & runs) : bit & m->taken ? TAKEN + !(bit & runs)
            : bit & lately ? JUST_THROWN : bit & thrown ? THROWN
            : bit & m->passed ? PASSED : ELSEWHERE;
    }
    for (int rank = 0; rank < 13; rank++)
        r->lower[rank] = MIN(3, COUNT(thrown & (BIT(VALUE(rank) - 1) - 1) * ACES));
    float stage[] = {m->stock / 30.f, 1 - (float)m->stock / COUNT(m->unseen),
                     COUNT(m->taken) / 3.f, lowest / 10.f, last / 10.f};
    memcpy(r->stage, stage, sizeof stage);
}

static void read_rival(const Weights *w, const Memory *m, Mask mine, Reading *r) {
    float base[RIVAL_WIDTH], shared[RIVAL_WIDTH], hidden[RIVAL_WIDTH], in_stock = 0;
    int clues[RANK_CLUES];
    *r = (Reading){m};
    gather_clues(m, r);
    layer(5, RIVAL_WIDTH, w->clue[STAGE], w->clue_bias, r->stage, base, 0);
    for (int rank = 0; rank < 13; rank++) {
        rank_clues(r, rank, clues);
        add_clues(w, clues, RANK_CLUES, base, shared);
        EACH(card, (m->unseen | m->taken | mine) & ACES << rank) {
            float *guess = r->guess[card];
            card_clues(r, card, clues);
            add_clues(w, clues, CARD_CLUES, shared, hidden);
            for (int j = 0; j < RIVAL_WIDTH; j++) hidden[j] = MAX(hidden[j], 0);
            layer(RIVAL_WIDTH, GUESSES, *w->guess, w->guess_bias, hidden, guess, 0);
            int own = mine >> card & 1;
            for (int j = own ? WANTS : HOLDS; j < (own ? GUESSES : WANTS); j++)
                guess[j] = sigmoid(guess[j]);
        }
    }
    EACH(card, m->unseen) in_stock += 1 - r->guess[card][HOLDS];
    EACH(card, m->unseen) {
        r->draw[card] = (1 - r->guess[card][HOLDS]) / in_stock;
        r->arrives[card] = r->draw[card] + r->guess[card][THROWS];
        r->by_value[VALUE(card)] += r->draw[card];
    }
    EACH(card, m->unseen | m->taken) {
        r->loose_cards += r->guess[card][LOOSE];
        r->deadwood += r->guess[card][LOOSE] * VALUE(card);
    }
    int swings[] = {5, 15, 30, 60, -10, -50, m->rules.gin_bonus + 10, -m->rules.undercut_bonus - 3};
    for (int i = 0; i < 8; i++) r->stakes[i] = stake(m, swings[i]);
}

static float chance(const Reading *r, Mask cards) {
    float sum = 0;
    EACH(card, cards & r->memory->unseen) sum += r->arrives[card];
    return sum;
}

/* The highest card of some; of equal ranks, the last suit. */
static int highest(Mask cards) {
    int rank = 63 - __builtin_clzll((cards | cards >> 16 | cards >> 32 | cards >> 48) & SUIT);
    return 63 - __builtin_clzll(cards & ACES << rank);
}

#define PUT(...) do { \
        float put_[] = {__VA_ARGS__}; \
        memcpy(x, put_, sizeof put_); \
        x += sizeof put_ / sizeof *put_; \
    } while (0)

static float *table_features(const Reading *r, float *x) {
    const Memory *m = r->memory;
    int stock = m->stock, taken = COUNT(m->taken);
    PUT(stock % 2, 3.f / MAX(stock, 3), stock <= 3, stock <= 4, stock <= 6, taken == 0,
        r->deadwood / 30, MIN(r->deadwood, 15) / 10, r->loose_cards / 4);
    for (int i = 0; i < 5; i++) PUT(r->stage[i]);
    for (int i = 0; i < 6; i++) PUT(r->stakes[i]);
    return x;
}

static void rule_features(const Reading *r, float *x) {
    const Memory *m = r->memory;
    const Rules *rules = &m->rules;
    int limit = rules->knock_limit;
    PUT(1 - limit / 10.f, limit == 0, limit <= 3, (rules->gin_bonus - 25) / 50.f,
        (rules->undercut_bonus - 25) / 50.f, MAX(rules->big_gin_bonus - rules->gin_bonus, 0) / 50.f,
        rules->doubled, m->passed && !m->throws, r->stakes[6], r->stakes[7]);
}

static float *out_features(const Reading *r, Mask hand, Split now, float *x) {
    float by_loose[5] = {0}, then[4] = {0}, melds = 0, gain = 0, gain2 = 0, knock = 0, low = 0;
    EACH(out, completing(hand) & r->memory->unseen) {
        Split next = split(hand | BIT(out));
        if (next.loose & BIT(out)) continue;
        float p = r->arrives[out];
        int loose = MAX(COUNT(next.loose) - 1, 0);
        int points = loose ? next.deadwood - VALUE(highest(next.loose)) : 0;
        float fall = (now.deadwood - points) / 10.f;
        gain += p * fall;
        gain2 += p * fall * fall;
        knock += p * (points <= r->memory->rules.knock_limit);
        low += p * (points <= 3);
        if (loose >= COUNT(now.loose)) continue;
        by_loose[MIN(loose, 4)] += p;
        melds += p * (loose < COUNT(now.loose) - 1);
        if (loose)
            then[MIN(loose, 4) - 1] +=
                p * chance(r, extending(next) | (loose > 1 ? completing(next.loose) : 0));
    }
    for (int i = 0; i < 5; i++) PUT(4 * by_loose[i]);
    for (int i = 0; i < 4; i++) PUT(16 * then[i]);
    PUT(4 * melds, 2 * gain, gain2, 4 * knock, 4 * low);
    return x;
}

static float promise(const Reading *r, int card) {
    float a[5] = {0}, sum = 0, squares = 0;
    for (int i = 0; i < 5; i++)
        if (card + i >= 2) a[i] = r->arrives[card + i - 2];
    for (int other = card % 16; other < 64; other += 16) {
        sum += r->arrives[other];
        squares += r->arrives[other] * r->arrives[other];
    }
    return a[0] * a[1] + a[1] * a[3] + a[3] * a[4] + (sum * sum - squares) / 2;
}

static float *loose_features(const Reading *r, Split now, float *x) {
    Mask outs = completing(now.loose) & r->memory->unseen, rest = now.loose;
    float promises = 0, wanted = 0, accepted = 0, idle = 0, idle_points = 0;
    int listed = 0;
    while (rest) {
        int card = highest(rest);
        rest ^= BIT(card);
        const float *guess = r->guess[card];
        float value = VALUE(card) / 10.f, hope = 50 * promise(r, card);
        Mask own = outs & ~completing(now.loose ^ BIT(card));
        if (listed++ < 3)
            PUT(value, 5 * chance(r, own), hope, 2 * guess[WANTS], 2 * guess[ACCEPTS]);
        promises += hope;
        wanted += guess[WANTS];
        accepted += value * guess[ACCEPTS];
        if (!own) idle += 1, idle_points += value;
    }
    for (; listed < 3; listed++) PUT(0, 0, 0, 0, 0);
    PUT(promises / 2, wanted, 2 * accepted, idle / 4, idle_points / 2, 4 * chance(r, outs));
    return x;
}

/* The features of ten cards, after throwing `thrown`, or with -1 before a draw. */
static void features(const Reading *r, Mask hand, int thrown, float *x) {
    const Memory *m = r->memory;
    Split now = split(hand);
    int points = now.deadwood, loose = COUNT(now.loose), limit = m->rules.knock_limit;
    int top = loose ? VALUE(highest(now.loose)) : 0;
    float swap = 0, knock = 0, lays = 0, lay_points = 0;
    for (int value = 1; value < top; value++) {
        swap += r->by_value[value] * (top - value);
        knock += r->by_value[value] * (points - top + value <= limit);
    }
    EACH(card, extending(now) & (m->unseen | m->taken)) {
        lays += r->guess[card][LOOSE];
        lay_points += r->guess[card][LOOSE] * VALUE(card);
    }
    x = table_features(r, x);
    PUT(COUNT(m->shown & hand) / 3.f);
    PUT(points / 30.f, MIN(points, 20) / 10.f, MIN(points, 10) / 5.f, points <= limit,
        2.f / (1 + points), swap / 3, knock, lays, lay_points / 4, 4 * chance(r, extending(now)),
        COUNT(now.runs) / 6.f, COUNT(now.sets) / 6.f, loose / 5.f);
    for (int n = 1; n <= 7; n++) PUT(loose == n);
    x = out_features(r, hand, now, x);
    x = loose_features(r, now, x);
    if (thrown < 0) {
        PUT(1, 0, 0, 0, 0, 0);
    } else {
        float value = VALUE(thrown) / 10.f, wants = r->guess[thrown][WANTS];
        PUT(0, value, value <= 0.35f, 3 * wants, 3 * wants * value, 3 * r->guess[thrown][ACCEPTS]);
    }
    rule_features(r, x);
}

static void worth(const Weights *w, const float *x, float *worths) {
    float first[WORTH_WIDTH], second[WORTH_WAIST];
    layer(FEATURES, WORTH_WIDTH, *w->first, w->first_bias, x, first, 1);
    layer(WORTH_WIDTH, WORTH_WAIST, *w->second, w->second_bias, first, second, 1);
    layer(WORTH_WAIST, WORTHS, *w->worth, w->worth_bias, second, worths, 0);
}
