/* Melds and scoring on the masks of rummy_core.gin.masks: sixteen bits a suit, the ace lowest. */

#include <stdint.h>

typedef uint64_t Mask;
typedef struct { Mask sets, runs, loose; int deadwood; } Split;
/* As rummy_core.gin.rules has them. With no big gin, its bonus is 0. */
typedef struct {
    int upcard_offer, knock_limit, oklahoma, spades_double, gin_bonus, undercut_bonus,
        big_gin_bonus, box_bonus, game_bonus, shutout_bonus, doubled;
} Rules;

#define SUIT 0x1fffULL
#define ACES 0x0001000100010001ULL
#define PACK (SUIT * ACES)
#define DEAD_STOCK 2

#define BIT(card) (1ULL << (card))
#define COUNT(mask) __builtin_popcountll(mask)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define VALUE(card) MIN((card) % 16 + 1, 10)
#define EACH(card, mask) \
    for (Mask left_ = (mask), card; left_ && (card = __builtin_ctzll(left_), 1); left_ &= left_ - 1)

static uint8_t suit_deadwood[SUIT + 1];

static Mask in_runs(Mask m) {
    Mask starts = m & m >> 1 & m >> 2;
    return starts | starts << 1 | starts << 2;
}

__attribute__((constructor)) static void tabulate(void) {
    for (Mask suit = 0; suit <= SUIT; suit++)
        EACH(card, suit & ~in_runs(suit)) suit_deadwood[suit] += VALUE(card);
}

static Split split(Mask m) {
    Mask c = m & SUIT, d = m >> 16 & SUIT, h = m >> 32 & SUIT, s = m >> 48;
    Mask rests[256];
    int n = 1;
    rests[0] = m;
    EACH(rank, (c & d & (h | s)) | (h & s & (c | d))) {
        Mask set = m & ACES << rank;
        for (int i = 0, before = n; i < before; i++) {
            rests[n++] = rests[i] ^ set;
            if (COUNT(set) == 4) EACH(spare, set) rests[n++] = rests[i] ^ set ^ BIT(spare);
        }
    }
    Split best = {.deadwood = 999};
    for (int i = 0; i < n; i++) {
        Mask r = rests[i];
        int points = suit_deadwood[r & SUIT] + suit_deadwood[r >> 16 & SUIT]
                   + suit_deadwood[r >> 32 & SUIT] + suit_deadwood[r >> 48];
        if (points < best.deadwood) best = (Split){m ^ r, in_runs(r), r & ~in_runs(r), points};
    }
    return best;
}

static Mask completing(Mask m) {
    Mask c = m & SUIT, d = m >> 16 & SUIT, h = m >> 32 & SUIT, s = m >> 48;
    Mask pairs = (c & d) | (h & s) | ((c | d) & (h | s));
    return ((m << 1 & (m << 2 | m >> 1)) | (m >> 1 & m >> 2) | pairs * ACES) & PACK & ~m;
}

static Mask extending(Split melds) {
    Mask sets = melds.sets, ranks = (sets | sets >> 16 | sets >> 32 | sets >> 48) & SUIT;
    return (melds.runs << 1 | melds.runs >> 1 | ranks * ACES) & PACK & ~(sets | melds.runs);
}

static Mask laid_off(Split tabled, Mask cards) {
    Mask laid = 0, more;
    while ((more = extending(tabled) & cards & ~laid)) {
        tabled.runs |= more & (tabled.runs << 1 | tabled.runs >> 1);
        laid |= more;
    }
    return laid;
}

static Rules hand_rules(Rules rules, int upcard) {
    int cap = upcard % 16 ? VALUE(upcard) : 0;
    if (rules.oklahoma) rules.knock_limit = MIN(rules.knock_limit, cap);
    rules.doubled = rules.spades_double && upcard / 16 == 3;
    return rules;
}

/* The knocker's points before any doubling, negative for an undercut. The referee would also try
   any other arrangement of equal deadwood, which matters too seldom to affect a fit. */
static int showdown(const Rules *rules, Mask knocker, Mask defender) {
    Split tabled = split(knocker);
    int left = split(defender).deadwood;
    if (!tabled.deadwood) return left + rules->gin_bonus;
    Mask most = laid_off(tabled, defender);
    for (Mask some = most; some; some = (some - 1) & most) {
        int points = split(defender ^ laid_off(tabled, some)).deadwood;
        left = MIN(left, points);
    }
    return left - tabled.deadwood - (left <= tabled.deadwood ? rules->undercut_bonus : 0);
}
