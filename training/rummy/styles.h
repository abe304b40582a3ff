/* Rule-of-thumb rivals to practise against. */

#include "turn.h"

/* FIRST_HARD is near to the first version of hard. The last three discard as it does: EAGER lays all
   at once, HOARDER lays only what it owes, and PURIST takes only to go out. */
enum { SELF, MEDIUM, FIRST_HARD, EAGER, HOARDER, PURIST, STYLES };

static float risk_of(const Memory *m, int stuck_with) {
    static const float GOES_OUT_WITH[] = {0, 0.18, 0.08, 0.07, 0.02, 0.01, 0.008, 0.005};
    float sum = 0;
    for (int s = 1; s < m->n_seats; s++)
        if (stuck_with < m->seats[s].need) sum += GOES_OUT_WITH[MIN(m->seats[s].cards, 7)];
    return sum / (m->n_seats - 1);
}

static int dearest(const Cards *cards) {
    int best = JOKER;
    EACH(card, cards->once) if (best == JOKER || value(card) > value(best)) best = card;
    return best;
}

static int value_of_step(const Step *s) { return value_of_mask(s->cards) + 20 * s->jokers; }

static float worth_holding(const Step *s, const Cards *unseen, float risk) {
    Position p = {0};
    lay_meld(&p, 0, s);
    return 0.5f * among(unseen, lay_offs(p.table)) + among(unseen, swaps(p.table)) + 3 * s->jokers
        - risk * value_of_step(s);
}

static unsigned timed_line(const Plan *plan, const Memory *m, float risk, unsigned least) {
    unsigned line = of_kind(plan, SWAP), melds = opening_steps(plan), opening = 0;
    float waiting = 1e9;
    Position p;
    for (unsigned some = 1; some <= melds; some++) {
        float sum = 0;
        EACH(i, some) sum += worth_holding(&plan->steps[i], &m->unseen, risk);
        if (sum < waiting && follow(plan, some, &p)) waiting = sum, opening = some;
    }
    waiting += 10.f / plan->left;
    for (int i = COUNT(melds); i < plan->n; i++) {
        const Step *s = &plan->steps[i];
        waiting -= risk * value_of_step(s) + 0.5f * cards_in(plan, 1u << i, 1);
        if (s->kind == MELD ? worth_holding(s, &m->unseen, risk) <= 0
                            : !s->jokers || risk * value_of_step(s) > 3) line |= 1u << i;
    }
    if (melds && plan->taken < 0 && !of_kind(plan, SWAP) && waiting >= 0) return 0;
    line = completed(plan, line | (melds ? opening : least));
    return follow(plan, line, &p) ? line : melds ? opening : least;
}

static int loneliest(const Position *p) {
    Position own = {p->held};
    survey(&scratch, &own, 0);
    Cards loose = standing(&scratch, p->held).loose;
    if (!loose.once) loose = p->held;
    Cards distinct = {loose.once};
    int best = JOKER, least = 1e9;
    EACH(card, loose.once) {
        int company = 100 * partners(&distinct, card) / among(&loose, BIT(card)) - value(card);
        if (company < least) least = company, best = card;
    }
    return best;
}

/* Looks one draw ahead, and counts the cards that would then have a place to go. */
static int least_missed(const Position *p, const Memory *m, float risk) {
    const Cards *unseen = &m->unseen;
    Outlook *o = &scratch;
    survey(o, p, 0);
    Mask openers;
    int cards[WEIGHED], best = JOKER, n = shortlist(o, unseen, cards);
    int is_short = p->opening && opening_points(o, p->held, &openers) < p->opening;
    float most = -1e9, per_card = 4.f / size(unseen);
    for (int i = 0; i < n; i++) {
        int card = cards[i];
        Cards hand = without(p->held, card);
        Standing s = standing(o, hand);
        Outs outs = outs_of(o, hand, &s);
        int gain = unseen->jokers * outs.most + among(unseen, outs.out);
        gain += among(unseen, outs.gains[0]) + among(unseen, outs.gains[3]);
        gain += among(unseen, outs.gains[5]) + among(unseen, outs.gains[7]);
        float merit = s.placed - 0.3f * s.spent + per_card * gain + (0.002f + 0.05f * risk) * value(card);
        merit -= partners(unseen, card) * (0.002f * m->seats[1].cards / 13 + 0.004f * !(p->held.twice & BIT(card)));
        if (is_short) merit += 0.1f * rest(o, BY_POINTS, hand, 0, 0)
            + per_card * 0.3f * (value_of_mask(outs.gains[3] & unseen->once) + value_of_mask(outs.gains[3] & unseen->twice));
        if (m->seats[1].opened)
            merit -= on_table(p, swaps) & BIT(card) ? 1.5f : on_table(p, lay_offs) & BIT(card) ? 0.5f : 0;
        if (merit > most) most = merit, best = card;
    }
    return best;
}

static int style_takes(int style, const Position *p, const Plan *with) {
    Plan otherwise;
    if (style == MEDIUM || with->left <= 1) return 1;
    return style != PURIST && (!make_plan(&otherwise, p, -1) || with->left <= otherwise.left);
}

/* Makes the plays, and returns the discard. `plan` is null if the seat cannot open. */
static int style_plays(int style, Position *p, const Plan *plan, const Memory *m) {
    unsigned lines[MOST_LINES], line;
    float risk = risk_of(m, 0);
    Position after;
    if (plan && plan->n && lines_of(plan, lines)) {
        follow(plan, (1u << plan->n) - 1, &after);
        risk = risk_of(m, value_of(&after.held) - value(dearest(&after.held)));
        line = style == FIRST_HARD ? timed_line(plan, m, risk, lines[0]) : lines[0];
        if (style == MEDIUM || style == EAGER)
            line = completed(plan, ((1u << plan->n) - 1) & ~of_kind(plan, SPARE_JOKER));
        if (!follow(plan, line, &after)) follow(plan, lines[0], &after);
        *p = after;
    }
    return style == MEDIUM ? loneliest(p) : least_missed(p, m, risk);
}
