#include "draw/sparks.h"

enum { WAYS = 16, TICKS_PER_STEP = 3 }; /* pieces move in steps, to save bytes */

typedef struct design {
    int32_t ticks, pieces;
    int32_t reach;                /* units, for the fastest piece */
    int32_t fall;                 /* units, in all */
    const uint_least32_t *glyphs; /* four, from young to old */
    const char *ascii;
    ink inks[4];
} design;

static const design designs[] = {
    [BURST_GLINT] = {9, 2, 300, 0, U"++++", "++++", {INK_BODY, INK_BODY}},
    [BURST_DUST] = {15, 4, 700, 0, U"▄▂▂▁", "o,,.", {INK_TEXT, INK_TEXT, INK_DIM, INK_DIM}},
    [BURST_RING] = {18, 8, 900, 0, U"**+·", "**+.", {INK_GOOD, INK_GOOD, INK_GOOD, INK_GOOD}},
    [BURST_DEATH] = {30, 32, 1800, 700, U"█▞▘·", "#%*.", {INK_BODY, INK_BAD, INK_BODY, INK_FLASH}},
    [BURST_FINISH] =
        {BURST_TICKS, 64, 3200, 900, U"█▀▘*", "#*+.", {INK_GOOD, INK_COIN, INK_ACCENT, INK_BUMPER}},
};

burst burst_at(burst_kind kind, int32_t x, int32_t y)
{
    return (burst){kind, {x, y}, designs[kind].ticks};
}

/* Where a piece is going, in thousandths of the reach. */
static hurtle_vector goal_of(burst_kind kind, int32_t piece)
{
    static const int32_t sines[WAYS] = {0, 38,  71,  92,  100,  92,  71,  38,
                                        0, -38, -71, -92, -100, -92, -71, -38};
    const int32_t side = piece % 2 ? 1 : -1;
    if (kind == BURST_GLINT || kind == BURST_DUST)
        return kind == BURST_GLINT ? (hurtle_vector){0, side * 1000}
                                   : (hurtle_vector){side * (1000 - piece / 2 * 300), 0};
    const int32_t way = piece * (kind == BURST_RING ? 2 : 1) % WAYS;
    const uint64_t dice =
        kind == BURST_RING ? 0 : hash_mix(hash_mix(1, kind), (uint64_t)piece) >> 32;
    const int32_t tenths = 10 - (int32_t)(dice % 7);
    return (hurtle_vector){sines[way] * tenths + (int32_t)(dice >> 8 & 127),
                           sines[(way + WAYS / 4) % WAYS] * tenths};
}

void burst_paint(const burst *self, const painter *p, bool falls)
{
    const design *how = &designs[self->kind];
    const int32_t zoom = camera_zoom(p->view);
    const int32_t age = (how->ticks - self->left) / TICKS_PER_STEP * TICKS_PER_STEP + 1;
    /* In per cent. The pieces start fast, and the air slows them. */
    const int32_t lived = 100 * age / how->ticks;
    const int32_t flown =
        self->kind == BURST_GLINT ? 100 : 100 - (100 - lived) * (100 - lived) / 110;
    const int32_t fallen = falls ? how->fall * lived * lived / 10000 : 0;
    for (int32_t i = 0; i < how->pieces; i++) {
        hurtle_vector goal = goal_of(self->kind, i);
        goal.y = falls && how->fall ? -abs32(goal.y) : goal.y; /* the ground would hide them */
        const hurtle_box at = box_zoomed(
            (hurtle_box){self->at[0] + goal.x * how->reach / 1000 * flown / 100,
                         self->at[1] + goal.y * how->reach / 1000 * flown / 100 + fallen},
            zoom);
        const int32_t stage = min32((lived + i % 3 * 8) / 25, 3);
        const uint32_t glyph =
            p->page->look.unicode ? how->glyphs[stage] : (uint32_t)how->ascii[stage];
        painter_decorate(p, hurtle_cell_of(2 * at.x), hurtle_cell_of(at.y), glyph,
                         how->inks[(i + i / WAYS) % 4]);
    }
}
