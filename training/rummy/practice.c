/* Practice matches for the hard bot, noting what its two networks should have said. */

#include "styles.h"

/* How far a lesson trusts what came next, as against the network's own next estimate. */
#define LAMBDA 0.7f
#define MOST_TURNS 40

typedef struct { float x[CLUES], y[GUESSES]; } RivalLesson;
typedef struct { float x[FEATURES], y; } WorthLesson;
typedef struct { RivalLesson *rival; WorthLesson *worth; int rivals, worths; } Lessons;
/* The first seat is hard's, and `style` plays the others. */
typedef struct { int seats, style, opening, target, won; } Fixture;
/* `best` is the worth of the best choice, where one was made on a whim. */
typedef struct { WorthLesson *lesson; float chosen, best; } Moment;
typedef struct { Position after; int card, lays, goes_out; float worth, best, x[FEATURES]; } Ending;

typedef struct {
    Cards held;
    Record record;
    int style, n_moments;
    Moment moments[2 * MOST_TURNS];
    RivalLesson *guessed[MOST_TURNS + 1]; /* By the turn that the seat was about to play. */
} Seat;

static const Weights *weights;
static Lessons *lessons;
static float daring;
static uint64_t dice;
static Seat seats[SEATS];
static Position board;
static int n_seats, opening, stock[108], n_stock, pile[108], n_pile;
static Cards hidden; /* The stock and every hand. */

static float uniform(void) {
    dice = dice * 6364136223846793005ULL + 1442695040888963407ULL;
    return ((dice >> 41) + 0.5f) / (1 << 23);
}

/* Noise on a choice, so that the second-best move is tried and learnt too. */
static float whim(void) { return daring * (uniform() < 0.04f ? 12 : 1) * (2 * uniform() - 1); }

static void shuffle(void) {
    for (int i = n_stock - 1; i > 0; i--) {
        int j = uniform() * (i + 1), card = stock[i];
        stock[i] = stock[j], stock[j] = card;
    }
}

static Memory recall(int me) {
    Memory m = {hidden, n_seats, n_stock, opening};
    Cards *held = &seats[me].held;
    m.unseen = less(less(m.unseen, held->once, held->jokers), held->twice, 0);
    for (int s = 0; s < n_seats; s++) m.seats[s] = seats[(me + s) % n_seats].record;
    return m;
}

static void consider(Ending *best, float *top, const Ending *e) {
    float liked = e->worth + whim(), known_best = MAX(best->best, e->worth);
    if (liked > *top) *top = liked, *best = *e;
    best->best = known_best;
}

/* Each discard is priced after the least line, and every other line with the best of them. */
static Ending best_ending(const Judge *j, const Position *p, const Plan *plan) {
    static Outlook o;
    Ending best = {*p, JOKER, .worth = -1, .best = -9}, e = {*p};
    unsigned lines[MOST_LINES] = {0};
    if (plan && plan->left <= 1) return best.goes_out = 1, best;
    int n_lines = plan ? lines_of(plan, lines) : 1, cards[WEIGHED], n = 0;
    float top = -1e9, worths[WEIGHED];
    for (int line = 0; line < n_lines; line++) {
        if (plan) follow(plan, lines[line], &e.after);
        e.lays = !!lines[line];
        survey(&o, &e.after, 1);
        if (!line) n = shortlist(&o, &j->memory->unseen, cards);
        for (int i = 0; !line && i < n; i++) {
            e.worth = worths[i] = worth(j, &e.after, &o, e.card = cards[i], e.x);
            consider(&best, &top, &e);
        }
        int pick = -1;
        for (int i = 0; line && i < n; i++)
            if (o.hand.once & BIT(cards[i]) && (pick < 0 || worths[i] > worths[pick])) pick = i;
        if (pick < 0) continue;
        e.worth = worth(j, &e.after, &o, e.card = cards[pick], e.x);
        consider(&best, &top, &e);
    }
    if (!n) best.after = e.after, best.best = -1, best.card = dearest(&e.after.held), best.lays = 0;
    return best;
}

static void note(Seat *me, const float *x, float chosen, float best) {
    WorthLesson *lesson = &lessons->worth[lessons->worths++];
    memcpy(lesson->x, x, sizeof lesson->x);
    me->moments[me->n_moments++] = (Moment){lesson, chosen, best};
}

static void note_rival(const Judge *j, int me) {
    int which = 1 + uniform() * (n_seats - 1);
    Seat *rival = &seats[(me + which) % n_seats];
    if (rival->guessed[rival->record.turns]) return;
    RivalLesson *lesson = rival->guessed[rival->record.turns] = &lessons->rival[lessons->rivals++];
    memcpy(lesson->x, j->clues[which], sizeof lesson->x);
    lesson->y[NEXT_TURN] = lesson->y[SOON] = 0;
    lesson->y[POINTS] = MIN(value_of(&rival->held) / 160.f, 1);
}

static void pick_up(Seat *me, Position *p, int takes) {
    int top = pile[n_pile - 1], card = takes ? pile[--n_pile] : stock[--n_stock];
    if (takes) add(&hidden, card), me->record.takes++;
    else me->record.passed |= BIT(top) & NATURALS;
    add(&me->held, card), add(&p->held, card);
}

/* Each of these plays a turn on `p`, and returns the discard, or -1 on going out. */
static int hard_turn(int seat, Position *p, const Plan *taking) {
    static Outlook o;
    Seat *me = &seats[seat];
    Memory m = recall(seat);
    Judge j;
    Plan plan;
    Ending e;
    float x[FEATURES], passed_up = -9;
    if (taking && taking->left <= 1) return -1;
    size_up(&j, weights, &m, p);
    note_rival(&j, seat);
    survey(&o, p, 1);
    float drawing = worth(&j, p, &o, -1, x);
    if (taking) e = best_ending(&j, taking->from, taking), passed_up = e.best;
    int takes = taking && e.lays && e.best + whim() > drawing;
    pick_up(me, p, takes);
    if (takes) e.best = MAX(e.best, drawing);
    else {
        note(me, x, drawing, MAX(drawing, passed_up));
        m = recall(seat);
        size_up(&j, weights, &m, p);
        e = best_ending(&j, p, make_plan(&plan, p, -1) ? &plan : 0);
        if (e.goes_out) return -1;
    }
    if (e.lays) {
        /* The bot thinks afresh after each play. */
        Position laid = e.after;
        float best = e.best;
        e = best_ending(&j, &laid, make_plan(&plan, &laid, -1) ? &plan : 0);
        if (e.goes_out) return -1;
        e.best = MAX(e.best, best);
    }
    if (e.x[OF_TABLE + 2]) note(me, e.x, e.worth, e.best);
    *p = e.after;
    return size(&p->held) <= 1 ? -1 : e.card;
}

static int style_turn(int seat, Position *p, const Plan *taking) {
    Seat *me = &seats[seat];
    Plan drawn;
    int takes = taking && style_takes(me->style, p, taking);
    pick_up(me, p, takes);
    const Plan *plan = takes ? taking : make_plan(&drawn, p, -1) ? &drawn : 0;
    if (plan && plan->left <= 1) return -1;
    Memory m = recall(seat);
    return style_plays(me->style, p, plan, &m);
}

/* True if the seat goes out. */
static int play_turn(int seat) {
    Seat *me = &seats[seat];
    Record *r = &me->record;
    Position p = board, with;
    Plan plan;
    int top = pile[n_pile - 1];
    p.held = me->held, p.opening = r->opened ? 0 : opening;
    with = p, add(&with.held, top);
    const Plan *taking = top != JOKER && make_plan(&plan, &with, top) ? &plan : 0;
    int card = (me->style == SELF ? hard_turn : style_turn)(seat, &p, taking);
    if (card < 0) return 1;
    board = p;
    hidden = less(less(hidden, me->held.once, me->held.jokers), me->held.twice, 0);
    me->held = without(p.held, card);
    EACH(c, me->held.once) add(&hidden, c);
    EACH(c, me->held.twice) add(&hidden, c);
    hidden.jokers += me->held.jokers;
    pile[n_pile++] = card;
    r->idle = size(&me->held) == r->cards ? r->idle + 1 : 0;
    r->cards = size(&me->held), r->opened = !p.opening, r->turns++;
    r->broken += r->just_broke = card != JOKER && r->thrown & close_to(card);
    r->thrown |= BIT(card) & NATURALS;
    r->lately[2] = r->lately[1], r->lately[1] = r->lately[0], r->lately[0] = value(card);
    return 0;
}

static void deal(void) {
    n_stock = n_pile = board.n_melds = 0;
    for (int copy = 0; copy < 2; copy++) EACH(card, NATURALS) stock[n_stock++] = card;
    while (n_stock < 108) stock[n_stock++] = JOKER;
    shuffle();
    for (Seat *s = seats; s < seats + n_seats; s++) {
        s->held = (Cards){0}, s->record = (Record){.cards = 13, .need = s->record.need};
        s->n_moments = 0;
        memset(s->guessed, 0, sizeof s->guessed);
        for (int i = 0; i < 13; i++) add(&s->held, stock[--n_stock]);
    }
    pile[n_pile++] = stock[--n_stock];
    hidden = without((Cards){NATURALS, NATURALS, 4}, pile[0]);
}

static void learn(int winner, int points) {
    for (int seat = 0; seat < n_seats; seat++) {
        Seat *s = &seats[seat];
        Memory m = recall(seat);
        double after = match_chance(&m, (winner - seat + n_seats) % n_seats, points);
        float target = (after - match_chance(&m, 0, 0)) / swing(&m);
        for (Moment *at = s->moments + s->n_moments; at-- > s->moments;) {
            at->lesson->y = target;
            target = at->best + LAMBDA * (target - at->chosen);
        }
        for (int turn = 0; turn <= s->record.turns; turn++) {
            RivalLesson *lesson = s->guessed[turn];
            int ahead = s->record.turns - turn, out = seat == winner && points;
            if (!lesson) continue;
            lesson->y[NEXT_TURN] = ahead ? 0 : out ? 1 : NAN;
            lesson->y[SOON] = ahead < 3 && out;
        }
    }
}

/* A hand that drags on, as hardly any does, is dead here. */
static void play_hand(int seat) {
    int points = 0;
    deal();
    for (; seats[seat].record.turns < MOST_TURNS && board.n_melds < MOST_MELDS - 5; seat = (seat + 1) % n_seats) {
        if (play_turn(seat)) {
            for (int s = 0; s < n_seats; s++) if (s != seat) points += value_of(&seats[s].held);
            points *= 2 - seats[seat].record.opened;
            break;
        }
        if (n_stock) continue;
        for (; n_stock < n_pile - 1; n_stock++) add(&hidden, stock[n_stock] = pile[n_stock]);
        pile[0] = pile[n_pile - 1], n_pile = 1;
        shuffle();
    }
    learn(seat, points);
    seats[seat].record.need -= points;
}

/* Plays fixtures until `enough` lessons are noted, and returns how many it finished. */
int practise(const Weights *w, Fixture *fixtures, int n, uint64_t seed, float noise, int enough, Lessons *noted) {
    weights = w, daring = noise, lessons = noted;
    for (Fixture *f = fixtures; f < fixtures + n; f++) {
        n_seats = f->seats, opening = f->opening;
        for (int s = 0; s < n_seats; s++) seats[s].style = s ? f->style : SELF, seats[s].record.need = f->target;
        for (int hand = 0, over = 0; !over; hand++) {
            if (noted->worths >= enough) return f - fixtures;
            dice = (seed + 1000 * (f - fixtures) + hand) * 0x9E3779B97F4A7C15ULL, dice ^= dice >> 29;
            play_hand((f - fixtures + hand) % n_seats);
            for (int s = 0; s < n_seats; s++) over |= seats[s].record.need <= 0;
        }
        f->won = seats[0].record.need <= 0;
    }
    return n;
}
