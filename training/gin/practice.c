/* Practice matches for the hard bot, against itself and rule-of-thumb rivals, noting what its two
   networks should have said. */

#include "mind.h"

#define MOST_WEIGHED 4
#define OUT_WORTH 3
#define LOW_CARD 5
/* How far a lesson trusts what came next, as against the network's own next estimate. */
#define LAMBDA 0.75f

/* A rival of `self` plays as the hard bot; any other by the two numbers. */
typedef struct { int self, knocks_at; float out_worth, share; } Rival;
typedef struct { float x[CLUES], y[GUESSES]; } RivalLesson;
typedef struct { float x[FEATURES], y[WORTHS]; } WorthLesson;
typedef struct { RivalLesson *rival; WorthLesson *worth; int rivals, worths; } Lessons;
typedef struct { float *target, chosen, best; } Step;

typedef struct {
    Mask held;
    Memory memory;
    const Rival *style;
    Step steps[128];
    int n_steps, n_waiting, waiting_card[4];
    float *waiting[4]; /* Lessons that wait to hear the rival's next discard. */
} Seat;

typedef struct { int card, deadwood; float x[FEATURES], worth[WORTHS]; } Throw;

static const Weights *weights;
static Lessons *lessons;
static float daring;
static uint64_t dice;

static float uniform(void) {
    dice = dice * 6364136223846793005ULL + 1442695040888963407ULL;
    return ((dice >> 41) + 0.5f) / (1 << 23);
}

/* Noise on a choice, so that the second-best move is tried and learnt too. */
static float whim(void) { return daring * (uniform() < 0.04f ? 12 : 1) * (2 * uniform() - 1); }

static float *note_worth(const float *x, int which) {
    WorthLesson *lesson = &lessons->worth[lessons->worths++];
    memcpy(lesson->x, x, sizeof lesson->x);
    for (int i = 0; i < WORTHS; i++) lesson->y[i] = NAN;
    return &lesson->y[which];
}

static void note_rival(Seat *me, const Reading *r, Mask among, Mask theirs) {
    for (int skip = uniform() * COUNT(among); skip; skip--) among &= among - 1;
    int card = __builtin_ctzll(among), clues[RANK_CLUES + CARD_CLUES];
    RivalLesson *lesson = &lessons->rival[lessons->rivals++];
    *lesson = (RivalLesson){.y = {NAN, NAN, NAN, NAN, NAN}};
    rank_clues(r, card % 16, clues);
    card_clues(r, card, clues + RANK_CLUES);
    for (int i = 0; i < RANK_CLUES + CARD_CLUES; i++) lesson->x[clues[i]]++;
    memcpy(lesson->x + STAGE, r->stage, sizeof r->stage);
    Split melds = split(theirs);
    if (me->held & BIT(card)) {
        lesson->y[WANTS] = !(split(theirs | BIT(card)).loose & BIT(card));
        lesson->y[ACCEPTS] = extending(melds) >> card & 1;
        return;
    }
    lesson->y[HOLDS] = theirs >> card & 1;
    lesson->y[LOOSE] = melds.loose >> card & 1;
    lesson->y[THROWS] = 0;
    me->waiting_card[me->n_waiting] = card;
    me->waiting[me->n_waiting++] = &lesson->y[THROWS];
}

/* The discard of lowest deadwood, and then the best of the rest by deadwood and outs. */
static void shortlist(Mask held, Mask kept, Mask unseen, int out_worth, Throw *throws) {
    int left[64], cost[64];
    Mask free = held & ~kept, loose = split(held).loose;
    EACH(card, free) {
        left[card] = split(held ^ BIT(card)).deadwood;
        cost[card] = left[card] - out_worth * COUNT(completing(loose & ~BIT(card)) & unseen);
    }
    for (int n = 0; n < MOST_WEIGHED; n++) {
        int best = __builtin_ctzll(free), *by = n ? cost : left;
        EACH(card, free) if (by[card] < by[best]) best = card;
        throws[n].card = best, throws[n].deadwood = left[best];
        free ^= BIT(best);
    }
}

/* Fills in each throw's worth, and returns the best, a knock included. */
static float weigh(const Reading *r, Mask held, Throw *throws) {
    float best = -INFINITY;
    for (Throw *t = throws; t < throws + MOST_WEIGHED; t++) {
        features(r, held ^ BIT(t->card), t->card, t->x);
        worth(weights, t->x, t->worth);
        if (r->memory->stock <= DEAD_STOCK) t->worth[PLAY_ON] = 0;
        best = MAX(best, t->worth[PLAY_ON]);
    }
    int may_knock = throws->deadwood <= r->memory->rules.knock_limit;
    return may_knock ? MAX(best, throws->worth[KNOCK]) : best;
}

/* `otherwise` is DRAW, or PLAY_ON for a pass. */
static int hard_takes(Seat *me, int top, int otherwise) {
    Mask held = me->held | BIT(top);
    Throw throws[MOST_WEIGHED];
    shortlist(held, BIT(top), me->memory.unseen, OUT_WORTH, throws);
    if (!throws->deadwood) return 1;
    int tempting = throws->deadwood < split(me->held).deadwood
                && (otherwise != DRAW || VALUE(top) <= LOW_CARD || completing(me->held) & BIT(top));
    if (!tempting && uniform() < 0.5f) return 0; /* Half of these are lessons enough. */
    Reading r;
    Memory memory = me->memory;
    memory.shown |= BIT(top);
    read_rival(weights, &memory, held, &r);
    float x[FEATURES], worths[WORTHS], drawing;
    features(&r, me->held, -1, x);
    worth(weights, x, worths);
    drawing = worths[otherwise];
    float taking = tempting ? weigh(&r, held, throws) : -INFINITY;
    if (taking + 2 * whim() > drawing) return 1;
    me->steps[me->n_steps++] = (Step){note_worth(x, otherwise), drawing, MAX(drawing, taking)};
    return 0;
}

static int hard_throws(Seat *me, Mask kept, Mask theirs, int *knocks) {
    Throw throws[MOST_WEIGHED], *chosen = throws;
    shortlist(me->held, kept, me->memory.unseen, OUT_WORTH, throws);
    if ((*knocks = !throws->deadwood)) return throws->card;
    Reading r;
    read_rival(weights, &me->memory, me->held, &r);
    note_rival(me, &r, me->held, theirs);
    note_rival(me, &r, me->memory.unseen | me->memory.taken, theirs);
    float best = weigh(&r, me->held, throws), liked = -INFINITY;
    for (Throw *t = throws; t < throws + MOST_WEIGHED; t++) {
        float liking = t->worth[PLAY_ON] + whim();
        if (liking > liked) liked = liking, chosen = t;
    }
    if (throws->deadwood <= me->memory.rules.knock_limit) {
        int points = showdown(&me->memory.rules, me->held ^ BIT(throws->card), theirs);
        *note_worth(throws->x, KNOCK) = stake(&me->memory, points);
        if ((*knocks = throws->worth[KNOCK] + whim() > liked)) {
            me->steps[me->n_steps++] = (Step){0, throws->worth[KNOCK], best};
            return throws->card;
        }
    }
    float *target = me->memory.stock > DEAD_STOCK ? note_worth(chosen->x, PLAY_ON) : 0;
    me->steps[me->n_steps++] = (Step){target, chosen->worth[PLAY_ON], best};
    return chosen->card;
}

static int plain_takes(const Seat *me, int top) {
    Split grown = split(me->held | BIT(top));
    if (!(grown.loose & BIT(top))) return 1;
    Mask others = grown.loose ^ BIT(top);
    int knocks_at = MIN(me->style->knocks_at, me->memory.rules.knock_limit);
    return others && grown.deadwood - VALUE(highest(others)) <= knocks_at;
}

static int plain_throws(const Seat *me, Mask kept, int *knocks) {
    Throw throws[MOST_WEIGHED];
    int chosen = 0;
    shortlist(me->held, kept, me->memory.unseen, 0, throws);
    *knocks = throws->deadwood <= me->memory.rules.knock_limit
           && (me->memory.stock <= 4 || throws->deadwood <= me->style->knocks_at);
    if (*knocks) return throws->card;
    float least = INFINITY;
    for (Throw *t = throws; t < throws + MOST_WEIGHED; t++) {
        Mask outs = completing(split(me->held ^ BIT(t->card)).loose) & me->memory.unseen;
        float cost = t->deadwood - me->style->out_worth * COUNT(outs) + uniform() / 100;
        if (cost < least) least = cost, chosen = t->card;
    }
    return chosen;
}

/* Hands each step its TD(lambda) return. A whim's cost is not charged to the steps before it. */
static void learn(Seat *me, int points) {
    float outcome = stake(&me->memory, points);
    while (me->n_steps) {
        Step step = me->steps[--me->n_steps];
        if (step.target) *step.target = outcome;
        outcome = step.best + LAMBDA * (outcome - step.chosen);
    }
}

static int wants(Seat *me, int top, int otherwise) {
    return me->style->self ? hard_takes(me, top, otherwise) : plain_takes(me, top);
}

/* Returns whether the upcard is taken, and leaves `turn` at the seat that picks up first. */
static int offer(Seat *seats, int *turn, int top) {
    for (int passes = 0; passes < 2; passes++, *turn ^= 1) {
        if (wants(&seats[*turn], top, PLAY_ON)) return 1;
        seats[!*turn].memory.passed |= BIT(top);
    }
    return 0;
}

/* Returns seat 0's points before any doubling, negative if seat 1 scores. */
static int play_hand(Seat *seats, int turn, const Rules *house) {
    int pack[52], left = 0;
    EACH(card, PACK) {
        int other = uniform() * (left + 1);
        pack[left++] = card;
        pack[left - 1] = pack[other], pack[other] = card;
    }
    int top = pack[--left];
    Rules rules = hand_rules(*house, top);
    for (Seat *seat = seats; seat < seats + 2; seat++) {
        for (int i = 0; i < 10; i++) seat->held |= BIT(pack[--left]);
        seat->memory.unseen = PACK ^ seat->held ^ BIT(top);
        seat->memory.rules = rules, seat->memory.stock = 31;
    }
    for (int discards = 0; discards < 100 && left > DEAD_STOCK; discards++, turn ^= 1) {
        seats[turn].memory.stock = left;
        int offered = rules.upcard_offer && !discards, knocks;
        int takes = offered ? offer(seats, &turn, top) : wants(&seats[turn], top, DRAW);
        Seat *me = &seats[turn], *rival = &seats[!turn];
        Mask got = BIT(takes ? top : pack[--left]), kept = takes ? got : 0;
        me->held |= got;
        me->memory.unseen &= ~got, me->memory.shown |= kept, me->memory.stock = left;
        *(takes ? &rival->memory.taken : &rival->memory.passed) |= BIT(top);
        if (rules.big_gin_bonus >= rules.gin_bonus && !split(me->held).deadwood)
            return (rules.big_gin_bonus + split(rival->held).deadwood) * (turn ? -1 : 1);
        top = me->style->self ? hard_throws(me, kept, rival->held, &knocks)
                              : plain_throws(me, kept, &knocks);
        me->held ^= BIT(top);
        if (knocks) return showdown(&rules, me->held, rival->held) * (turn ? -1 : 1);
        rival->memory.unseen &= ~BIT(top), rival->memory.taken &= ~BIT(top);
        rival->memory.thrown[rival->memory.throws++] = top;
        while (rival->n_waiting) {
            int i = --rival->n_waiting;
            *rival->waiting[i] = rival->waiting_card[i] == top;
        }
    }
    return 0;
}

static Memory at_score(const Rules *rules, int target, int need, int rival_need) {
    int box = rules->box_bonus, shutout = rules->shutout_bonus / 4;
    return (Memory){.need = need, .hand_bonus = box + shutout * (need == target),
                    .rival_need = rival_need,
                    .rival_hand_bonus = box + shutout * (rival_need == target)};
}

/* Plays whole matches, each under one of `houses`, until `wanted` lessons of worth are noted.
   `tally` counts, for each rival, the matches to 100 that were lost and won. */
void practise(const Weights *with, const Rival *rivals, int n_rivals, const Rules *houses,
              int n_houses, uint64_t seed, float whims, int wanted, Lessons *noted, int (*tally)[2]) {
    static const Rival hard = {.self = 1};
    weights = with, lessons = noted, daring = whims, dice = seed;
    while (lessons->worths < wanted) {
        int who = 0, first = uniform() < 0.5f;
        for (float lot = uniform(); who < n_rivals - 1 && (lot -= rivals[who].share) > 0;) who++;
        const Rules *house = &houses[n_houses > 1 ? (int)(uniform() * n_houses) : 0];
        float lot = uniform();
        int target = lot < 0.52f ? 100 : lot < 0.97f ? 1 : 300, need[] = {target, target};
        while (need[0] > 0 && need[1] > 0 && lessons->worths < 2 * wanted) {
            Seat seats[] = {
                {.memory = at_score(house, target, need[0], need[1]), .style = &hard},
                {.memory = at_score(house, target, need[1], need[0]), .style = &rivals[who]}};
            int points = play_hand(seats, first ^= 1, house);
            learn(&seats[0], points), learn(&seats[1], -points);
            need[points < 0] -= MAX(points, -points) * (1 + seats->memory.rules.doubled);
        }
        if (target == 100) tally[who][need[0] <= 0]++;
    }
}

/* One position's features and worths, for comparing with the bot's own. */
void appraise(const Weights *with, const Memory *memory, Mask held, int card, int drawing,
              WorthLesson *out) {
    Reading r;
    read_rival(with, memory, held, &r);
    features(&r, held ^ BIT(card), drawing ? -1 : card, out->x);
    worth(with, out->x, out->y);
}
