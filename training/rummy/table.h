/* Cards and melds. A card is a bit, as in rummy/pieces.py: 16 * suit + step, with the ace high. */

#include <math.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Mask;
/* Cards, and above them one bit for each place on the table where cards can be laid off. */
typedef unsigned __int128 Wide;

#define BIT(card) (1ULL << (card))
#define COUNT __builtin_popcountll
#define LOWEST __builtin_ctzll
#define EACH(card, mask) for (Mask m_ = (mask), card; m_ && (card = LOWEST(m_), 1); m_ &= m_ - 1)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define EACH_SUIT 0x0001000100010001ULL
#define NATURALS (0x3FFE * EACH_SUIT)
#define JOKER 0
#define MOST_MELDS 32

typedef struct { Mask once, twice; int jokers; } Cards;
/* `low` is a set's step. `faces` are a set's natural cards, or those that a run's jokers are. */
typedef struct { Mask faces; char run, suit, low, length, jokers; } Meld;
typedef struct { Cards held; int opening, n_melds; Meld table[MOST_MELDS]; } Position;

static const int STEP_POINTS[14] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11};

static int value(int card) { return card == JOKER ? 20 : STEP_POINTS[card % 16]; }
static Mask at_step(int suit, int step) { return BIT(16 * suit + (step ? step : 13)); }
static int among(const Cards *c, Mask mask) { return COUNT(c->once & mask) + COUNT(c->twice & mask); }
static int size(const Cards *c) { return among(c, NATURALS) + c->jokers; }

static int value_of_mask(Mask mask) {
    int sum = 0;
    EACH(card, mask) sum += value(card);
    return sum;
}

static int value_of(const Cards *c) {
    return value_of_mask(c->once) + value_of_mask(c->twice) + 20 * c->jokers;
}

static Cards less(Cards c, Mask mask, int jokers) {
    Mask doubled = c.twice & mask;
    return (Cards){c.once ^ mask ^ doubled, c.twice ^ doubled, c.jokers - jokers};
}

static Cards without(Cards c, int card) { return less(c, BIT(card) & NATURALS, card == JOKER); }

static void add(Cards *c, int card) {
    if (card == JOKER) c->jokers++;
    else c->twice |= c->once & BIT(card), c->once |= BIT(card);
}

static Mask mates(int card) { return EACH_SUIT << card % 16 ^ BIT(card); }

static Mask in_suit(int card, int distance) {
    int suit = card / 16, step = card % 16;
    Mask found = step == 13 ? at_step(suit, distance) : 0;
    if (step >= distance) found |= at_step(suit, step - distance);
    if (step + distance <= 13) found |= at_step(suit, step + distance);
    return found;
}

static Mask close_to(int card) { return mates(card) | in_suit(card, 1); }
static int room(const Meld *m) { return (m->run ? 13 : 4) - m->length; }
static Mask lacking(const Meld *set) { return EACH_SUIT << set->low & ~set->faces; }
static Mask swaps(const Meld *m) { return !m->jokers ? 0 : m->run ? m->faces : lacking(m); }

/* The card so many places beyond a run's high end, or its low; none if there is no such place. */
static Mask beyond(const Meld *run, int low_end, int places) {
    int step = low_end ? run->low - places : run->low + run->length - 1 + places;
    return step < 0 || step > 13 || places > room(run) ? 0 : at_step(run->suit, step);
}

static Mask lay_offs(const Meld *m) {
    return m->run ? beyond(m, 0, 1) | beyond(m, 1, 1) : room(m) ? lacking(m) : 0;
}

static Mask on_table(const Position *p, Mask (*of)(const Meld *)) {
    Mask all = 0;
    for (int i = 0; i < p->n_melds; i++) all |= of(&p->table[i]);
    return all;
}

static void swap(Position *p, int number, Mask card) {
    p->table[number].faces ^= card;
    p->table[number].jokers--;
    p->held = less(p->held, card, -1);
}
