/* A turn's plays: near enough to rummy/bots/plans.py and lines.py for practice. */

#include "mind.h"

#define MOST_LINES 7
enum { MELD, ROW, SWAP, SPARE_JOKER };

typedef struct { int kind, jokers, opens; Mask cards; Window window; } Step;
typedef struct { const Position *from; int taken, n, left; Step steps[24]; } Plan;

static Outlook scratch;

static void lay_meld(Position *p, int first_new, const Step *s) {
    Meld m = s->window.meld;
    m.length = s->window.length, m.jokers = s->jokers;
    m.faces = m.run ? s->window.cards ^ s->cards : s->cards;
    for (Meld *o = p->table + first_new; m.run && o < p->table + p->n_melds; o++)
        if (o->run && o->suit == m.suit && m.length <= room(o)
            && (o->low + o->length == m.low || m.low + m.length == o->low)) {
            o->low = MIN(o->low, m.low), o->length += m.length;
            o->faces |= m.faces, o->jokers += m.jokers;
            return;
        }
    p->table[p->n_melds++] = m;
}

static int lay_spare_joker(Position *p) {
    for (Meld *m = p->table; m < p->table + p->n_melds; m++) {
        if (!room(m)) continue;
        int low_end = m->run && !beyond(m, 0, 1);
        if (m->run) m->faces |= beyond(m, low_end, 1), m->low -= low_end;
        m->length++, m->jokers++;
        return 1;
    }
    return 0;
}

static int make(Position *p, int first_new, const Step *s) {
    if (s->cards & ~p->held.once || s->jokers > p->held.jokers) return 0;
    int number = s->window.spot / 2, low_end = s->window.spot % 2;
    Meld *m = &p->table[number];
    if (s->kind == SWAP) {
        if (number >= p->n_melds || !(swaps(m) & s->cards)) return 0;
        return swap(p, number, s->cards), 1;
    }
    if (s->kind == ROW) {
        if (number >= p->n_melds || !(lay_offs(m) & s->window.cards) || room(m) < s->window.length) return 0;
        m->faces |= m->run ? s->window.cards ^ s->cards : s->cards;
        m->low -= low_end * s->window.length, m->length += s->window.length, m->jokers += s->jokers;
    }
    if (s->kind == MELD) lay_meld(p, first_new, s);
    if (s->kind == SPARE_JOKER && !lay_spare_joker(p)) return 0;
    p->held = less(p->held, s->cards, s->jokers);
    return 1;
}

/* The position after some of a plan's steps, if they are legal and pay all that is owed. */
static int follow(const Plan *plan, unsigned chosen, Position *p) {
    int points = 0, opened = 0, owed = 0;
    Mask paid = 0;
    *p = *plan->from;
    for (int i = 0; i < plan->n; i++) {
        const Step *s = &plan->steps[i];
        if (!(chosen >> i & 1)) continue;
        if (!make(p, plan->from->n_melds, s)) return 0;
        if (s->opens) points += s->window.points, opened = size(&p->held) <= 1;
        else owed = MAX(owed + (s->kind == SWAP) - s->jokers, 0);
        if (s->opens || !p->opening) paid |= s->cards;
    }
    if (chosen && p->opening && points < p->opening && !opened) return 0;
    if (chosen) p->opening = 0;
    return !owed && (plan->taken < 0 || paid & BIT(plan->taken));
}

/* Adds the best pieces to the plan, with the card `taken` among them. */
static int add_pieces(Plan *plan, const Position *p, int by, int taken) {
    const Piece *chosen[16];
    const Outlook *o = &scratch;
    int n = 0;
    int64_t best = -1;
    for (const Piece *c = o->pieces; taken >= 0 && c < o->pieces + o->n_pieces; c++) {
        if (!(c->mask & BIT(taken)) || !c->weight[by] || (p->opening && c->window.spot >= 0)) continue;
        int64_t with = c->weight[by] + rest(o, by, p->held, c->mask, c->jokers);
        if (with > best) best = with, chosen[0] = c, n = 1;
    }
    if (taken >= 0 && !n) return 0;
    Wide used = n ? chosen[0]->mask : 0;
    n += unpack(o, by, less(p->held, used, n ? chosen[0]->jokers : 0), SPOTS & ~used, chosen + n);
    for (int kind = MELD; kind <= (p->opening ? MELD : ROW); kind++)
        for (int i = 0; i < n; i++)
            if ((chosen[i]->window.spot >= 0) == kind)
                plan->steps[plan->n++] =
                    (Step){kind, chosen[i]->jokers, !!p->opening, chosen[i]->mask, chosen[i]->window};
    return 1;
}

static int finish_plan(Plan *plan, Position p, int taken) {
    int first_new = plan->from->n_melds;
    for (int i = 0; i < p.n_melds; i++)
        for (Mask can; (can = swaps(&p.table[i]) & p.held.once);) {
            swap(&p, i, can &= -can);
            plan->steps[plan->n++] = (Step){SWAP, .cards = can, .window.spot = 2 * i};
            if (taken == LOWEST(can)) taken = -1;
        }
    int first = plan->n;
    survey(&scratch, &p, 0);
    if (!add_pieces(plan, &p, BY_CARDS, taken)) return 0;
    for (int i = first; i < plan->n; i++)
        if (!make(&p, first_new, &plan->steps[i])) plan->steps[i--] = plan->steps[--plan->n];
    for (Step spare = {SPARE_JOKER, 1}; make(&p, first_new, &spare);) plan->steps[plan->n++] = spare;
    plan->left = size(&p.held);
    return follow(plan, (1u << plan->n) - 1, &p);
}

/* The plays that get most cards down. False if the seat cannot open, or cannot play `taken`. */
static int make_plan(Plan *plan, const Position *from, int taken) {
    plan->from = from, plan->taken = taken, plan->n = 0;
    if (!from->opening) return finish_plan(plan, *from, taken);
    survey(&scratch, from, 0);
    for (int by = BY_CARDS; by <= BY_POINTS; by++) {
        Position p;
        plan->n = 0;
        if (add_pieces(plan, from, by, taken) && plan->n && follow(plan, (1u << plan->n) - 1, &p))
            return finish_plan(plan, p, -1);
    }
    return 0;
}

/* Adds the swaps that the chosen steps need, and steps that use the jokers that they free. */
static unsigned completed(const Plan *plan, unsigned chosen) {
    int used = 0, freed = 0, held = plan->from->held.jokers;
    for (int i = 0; i < plan->n; i++) {
        const Step *s = &plan->steps[i];
        if (chosen >> i & 1 && s->opens) held -= s->jokers;
        else if (chosen >> i & 1) used += s->jokers, freed += s->kind == SWAP;
    }
    for (int i = 0; i < plan->n; i++) {
        const Step *s = &plan->steps[i];
        if (chosen >> i & 1 || s->opens) continue;
        if (s->kind == SWAP && used > held + freed) chosen |= 1u << i, freed++;
        if (s->jokers && freed > used) chosen |= 1u << i, used += s->jokers;
    }
    return chosen;
}

static int cards_in(const Plan *plan, unsigned chosen, int per_joker) {
    int n = 0;
    EACH(i, chosen) n += COUNT(plan->steps[i].cards) + per_joker * plan->steps[i].jokers;
    return n;
}

static unsigned of_kind(const Plan *plan, int kind) {
    unsigned steps = 0;
    for (int i = 0; i < plan->n; i++) steps |= (plan->steps[i].kind == kind) << i;
    return steps;
}

static unsigned opening_steps(const Plan *plan) {
    unsigned steps = 0;
    for (int i = 0; i < plan->n; i++) steps |= plan->steps[i].opens << i;
    return steps;
}

/* The choices of steps that are worth pricing. The first lays as little as it may. */
static int lines_of(const Plan *plan, unsigned *lines) {
    unsigned tried[32], all = (1u << plan->n) - 1, plain = 0, least = 0, second = 0;
    int n = 0, kept = 0;
    Position p;
    for (int i = 0; i < plan->n; i++) {
        const Step *s = &plan->steps[i];
        plain |= (!s->jokers && s->kind != SWAP) << i;
        if (!plan->from->opening && plan->taken >= 0 && !least && s->cards & BIT(plan->taken)) least = 1u << i;
    }
    for (unsigned some = 1; some <= opening_steps(plan); some++) {
        if (!follow(plan, some, &p)) continue;
        if (!least || cards_in(plan, some, 10) < cards_in(plan, least, 10)) second = least, least = some;
        else if (!second || cards_in(plan, some, 10) < cards_in(plan, second, 10)) second = some;
    }
    tried[n++] = 0, tried[n++] = least, tried[n++] = second, tried[n++] = least | plain;
    tried[n++] = all & ~of_kind(plan, SPARE_JOKER), tried[n++] = all;
    for (int i = 0; !plan->from->opening && i < plan->n; i++) tried[n++] = least | 1u << i;
    for (int i = 0; i < n && kept < MOST_LINES; i++) {
        unsigned line = completed(plan, tried[i]);
        int fresh = 1;
        for (int k = 0; k < kept; k++) fresh &= lines[k] != line;
        if (fresh && follow(plan, line, &p)) lines[kept++] = line;
    }
    return kept;
}
