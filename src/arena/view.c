/* The field of a match: its ground, its bodies, and what hits leave behind. */
#include "arena/view.h"

#include "draw/movers.h"
#include "draw/terrain.h"
#include "draw/widgets.h"
#include "text/glyphs.h"

#include <wctype.h>

enum { CELL = HURTLE_CELL, SPARK_TICKS = 15, STREAK_TICKS = 10 };

void match_view_observe(match_view *view, const game *run)
{
    const match_state *now = &run->now->match;
    view->after = run->now->finished ? view->after + 1 : 0;
    if (now->pause > 0 && now->pause < GOAL_PAUSE)
        return;
    view_frame *frame = &view->past[now->clock % VIEW_MEMORY];
    frame->clock = now->clock;
    for (int32_t i = 0; i < run->now->player_count; i++) {
        const game_player *who = &run->players[i];
        const int32_t speed = vector_length(who->match.velocity) / FINE * TICKS_PER_SECOND;
        const bool is_soft = who->report.impact * TICKS_PER_SECOND < 3 * CELL;
        frame->bodies[i].box = player_box(who);
        frame->bodies[i].events = who->report.events & ~((uint32_t)is_soft << EVENT_BUMP);
        frame->bodies[i].fast = speed > map_setting(run->map, SETTING_SPEED) * 4 / 3;
    }
}

/* NULL if that moment was not seen, as after a seek. */
static const view_frame *frame_at(const match_view *view, int32_t clock)
{
    const view_frame *frame = &view->past[max32(clock, 0) % VIEW_MEMORY];
    return clock > 0 && frame->clock == clock ? frame : NULL;
}

int32_t match_view_rewound(const game *run)
{
    const int32_t left = run->now->match.pause - KICK_OFF_PAUSE;
    return left > 0 && left <= GOAL_PAUSE - KICK_OFF_PAUSE - TICKS_PER_SECOND
               ? max32(left - TICKS_PER_SECOND / 3, 0) * 2 / 3
               : -1;
}

void match_view_layout(const match_view *view, scene *stage, const game *run, rect window)
{
    const rect area = {0, 1, window.width, window.height - 3};
    int32_t zoom = min32(area.width / (2 * run->map->width), area.height / run->map->height);
    zoom = min32(zoom, stage->most_zoom ? stage->most_zoom : MOST_ZOOM);
    zoom = clamp32(zoom, 1, stage->detail.most_zoom ? stage->detail.most_zoom : MOST_ZOOM);
    const game_player *ball = match_ball(run);
    const game_player *followed = ball ? ball : &run->players[0];
    for (int32_t i = run->map->start_count - 1; i >= 0; i--)
        if (view->own >> i & 1 || (!view->own && !ball && player_is_in(&run->players[i])))
            followed = &run->players[i];
    stage->area = area;
    camera_frame(&stage->camera, run, box_cells(player_box(followed), zoom), area, zoom);
}

ink match_team_ink(int32_t team)
{
    return ghost_ink(team ? 1 : 3);
}

/* One's own body is the brightest, and the only one with an '@'. A bot always bears a 'b'. */
style match_view_badge(const match_view *view, const game *run, int32_t index, uint32_t badge[2])
{
    const contender *self = &run->players[index].match;
    const int32_t kind = map_setting(run->map, SETTING_GAME);
    const bool is_own = view->own >> index & 1;
    span name = span_of(view->names[index] ? view->names[index] : "P");
    ink colour = kind == GAME_TAG ? ghost_ink(2) : ghost_ink(index);
    badge[0] = seat_is_bot(self->seat) ? 'b' : (uint32_t)towupper((wint_t)glyph_take(&name));
    badge[1] = !seat_is_bot(self->seat) && name.length ? glyph_take(&name)
                                                       : (uint32_t)('0' + (index + 1) % 10);
    if (kind == GAME_FOOTBALL) {
        colour = match_team_ink(self->team);
        badge[1] = self->team ? '<' : '>';
    } else if (kind == GAME_TAG && self->out_at) {
        colour = INK_BAD;
        badge[1] = '!';
    }
    if (is_own && !(view->own & (view->own - 1)))
        badge[0] = '@';
    for (int32_t i = 0; i < 2; i++)
        badge[i] = glyph_width(badge[i]) == 1 ? badge[i] : 'P';
    if (kind == GAME_SUMO && self->out_at)
        return BOLD_ON(is_own ? INK_TEXT : INK_WAVE, INK_WATER);
    return BOLD_ON(INK_ON_BRIGHT, (uint8_t)(is_own && colour != INK_BAD ? INK_TEXT : colour));
}

/* Covers the floor's decoration, which could be taken for a body. */
static void paint_ground(const painter *p, const game *run)
{
    const rect seen = camera_seen(p->view);
    const int32_t zoom = camera_zoom(p->view);
    const bool is_sumo = map_setting(run->map, SETTING_GAME) == GAME_SUMO;
    const bool rich = p->page->look.depth == DEPTH_256;
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        const int32_t x = seen.left + i % seen.width;
        const int32_t y = seen.top + i / seen.width;
        const int32_t column = x < 0 ? -1 : x / (2 * zoom);
        const int32_t row = y < 0 ? -1 : y / zoom;
        const hurtle_kind kind = hurtle_grid_get(run->grid, column, row);
        const bool outside =
            !rect_has((rect){0, 0, run->map->width, run->map->height}, column, row);
        cell *at = camera_cell(p->view, p->page, x, y);
        /* A whole ring would fill a slow link, so there it is shown a little early, row by row. */
        const int32_t left = is_sumo ? match_sinks_at(run, column, row) - run->now->match.clock -
                                           p->reduced * 3 * max32(row, 0)
                                     : 0;
        if (is_sumo && (kind == TILE_WATER || outside || left <= 0))
            *at = cell_of_glyph((rich ? (x + 7 * y) % 23 == 0 : !outside) ? '~' : ' ',
                                (style){INK_WAVE, INK_WATER});
        else if (is_sumo && left <= SINKING_WARNING)
            *at = cell_of_glyph(p->page->look.unicode ? U'░' : ':', ON_FLOOR(INK_BAD));
        else if (kind == TILE_TARGET)
            at->style.fore = (uint8_t)match_team_ink(column > run->map->ball % run->map->width);
        else if (kind == TILE_FLOOR || outside)
            *at = cell_of_glyph(' ', ON_FLOOR(INK_FLOOR));
        if (kind == TILE_FLOOR && run->map->count[TILE_TARGET] &&
            x == (2 * (run->map->ball % run->map->width) + 1) * zoom)
            *at = cell_of_glyph(p->page->look.unicode ? U'▏' : '|', ON_FLOOR(INK_FAINT));
    }
}

/* Keeps the background, and is left out on a wall. */
static void mark(const painter *p, const game *run, hurtle_vector at, uint32_t glyph, ink colour)
{
    const int32_t zoom = camera_zoom(p->view);
    cell *target =
        camera_cell(p->view, p->page, hurtle_cell_of(2 * zoom * at.x), hurtle_cell_of(zoom * at.y));
    if (target && !hurtle_point_overlaps(run->grid, at.x, at.y, TILES_WALLS))
        *target = cell_of_glyph(glyph, BOLD_ON((uint8_t)colour, target->style.back));
}

/* A ring that grows from a body, or for a pull, closes on it. */
static void paint_sparks(const painter *p, const game *run, hurtle_vector at, uint32_t events,
                         int32_t age)
{
    static const struct {
        game_event event;
        char glyph;
        ink colour;
        int32_t from, to; /* the radius */
    } rings[] = {{EVENT_BUMP, '*', INK_COIN, CELL, 2 * CELL},
                 {EVENT_PULL, '~', INK_TEXT, PULL_REACH, CELL},
                 {EVENT_OUT, 'o', INK_TEXT, CELL, 3 * CELL},
                 {EVENT_TAG, '!', INK_BAD, CELL, 3 * CELL},
                 {EVENT_GOAL, '*', INK_COIN, CELL, 6 * CELL}};
    for (int32_t i = 0; i < COUNT_OF(rings); i++)
        for (int32_t way = 0; way < 9 && events >> rings[i].event & 1; way++) {
            const int32_t radius =
                rings[i].from + (rings[i].to - rings[i].from) * age / SPARK_TICKS;
            const hurtle_vector out =
                vector_scaled((hurtle_vector){way % 3 - 1, way / 3 - 1}, radius);
            if (way != 4 && (rings[i].event != EVENT_BUMP || way % 2 == 0))
                mark(p, run, vector_sum(at, out), (uint32_t)rings[i].glyph, rings[i].colour);
        }
}

/* `since`: ticks for which the clock has stood still. */
static void paint_effects(const match_view *view, const painter *p, const game *run, int32_t clock,
                          int32_t since, bool calm)
{
    for (int32_t age = SPARK_TICKS; age >= since; age--) {
        const view_frame *frame = frame_at(view, clock + since - age);
        for (int32_t i = 0; frame && i < run->now->player_count; i++) {
            const hurtle_box box = frame->bodies[i].box;
            const hurtle_vector centre = {box.x + box.width / 2, box.y + box.height / 2};
            /* In a crowd, the others' hits would hide the field. */
            const bool matters = view->own >> i & 1 || run->map->start_count <= 8;
            if (frame->bodies[i].fast && age < STREAK_TICKS && matters)
                mark(p, run, centre, p->page->look.unicode ? U'•' : '.', INK_TEXT);
            if (!calm)
                paint_sparks(p, run, centre,
                             frame->bodies[i].events & (matters ? ~0U : 1U << EVENT_GOAL), age);
        }
    }
}

static void paint_body(const match_view *view, const painter *p, const game *run, int32_t index,
                       hurtle_box box)
{
    const contender *self = &run->players[index].match;
    const rect cells = box_cells(box, camera_zoom(p->view));
    const bool unicode = p->page->look.unicode;
    uint32_t badge[2] = {'(', ')'};
    style how = self->seat == SEAT_BALL ? BOLD_ON(INK_ON_BRIGHT, INK_COIN)
                                        : match_view_badge(view, run, index, badge);
    /* Letters on the bare floor take half the bytes of a coloured square. */
    if (p->reduced && !(view->own >> index & 1) && self->seat != SEAT_BALL && how.back != INK_WATER)
        how = BOLD_ON(how.back, INK_FLOOR);
    const game_input *keys = &run->players[index].previous;
    if (view->own >> index & 1)
        badge[1] = (unicode ? U"↖↑↗← →↙↓↘" : U"\\^/< >/v\\")[3 * sign32(input_push(keys, 1)) +
                                                             sign32(input_push(keys, 0)) + 4];
    if (self->dazed > 0)
        badge[1] = '*';
    canvas_fill(p->page, camera_place(p->view, cells), ' ', how);
    for (int32_t i = 0; i < 2 * cells.height;
         i++) { /* on every row, so that it shows without colour */
        cell *at = camera_cell(p->view, p->page, cells.left + (cells.width - 1) / 2 + i % 2,
                               cells.top + i / 2);
        if (at && i % 2 < cells.width &&
            (i / 2 == (cells.height - 1) / 2 || p->page->look.depth == DEPTH_MONO))
            *at = cell_of_glyph(badge[i % 2], how);
    }
}

/* Over one's own body. It is hollow while the action recovers, and a word before the start. */
static void paint_pointer(const match_view *view, const painter *p, const game *run, int32_t index,
                          hurtle_box box)
{
    const rect cells = box_cells(box, camera_zoom(p->view));
    const contender *self = &run->players[index].match;
    const bool at_start =
        run->now->match.clock == 0 || (run->now->match.pause && match_view_rewound(run) < 0);
    const int32_t middle = cells.left + (cells.width - 1) / 2;
    for (int32_t i = 0; i < 2 && (at_start || !p->reduced); i++) {
        cell *at = camera_cell(p->view, p->page, middle + i, cells.top - 1);
        const uint32_t *pair = self->rest > KICK_REST  ? U".."
                               : p->page->look.unicode ? U"◥◤"
                                                       : U"\\/";
        if (at)
            *at = cell_of_glyph(pair[i], BOLD_ON(INK_TEXT, at->style.back));
    }
    const rect word = camera_place(p->view, (rect){middle - 5, cells.top - 2, 12, 1});
    if (at_start && word.height > 0)
        widget_centred(p->page, word, view->names[index] ? view->names[index] : "You", HIGHLIGHT);
}

void match_view_paint_field(const match_view *view, const scene *stage, const game *run,
                            canvas *page)
{
    const painter p = {page, &stage->camera, stage->detail.reduced};
    const match_state *now = &run->now->match;
    const int32_t rewound = match_view_rewound(run);
    const view_frame *again = rewound >= 0 ? frame_at(view, now->clock - rewound) : NULL;
    terrain_paint(&p, run->map, run);
    paint_ground(&p, run);
    if (!again)
        movers_paint(&p, run->map, run, false);
    if (!p.reduced)
        paint_effects(view, &p, run, again ? again->clock : now->clock,
                      again        ? 0
                      : now->pause ? GOAL_PAUSE - now->pause
                                   : view->after,
                      stage->calm);
    /* Swimmers lie under pointers, and pointers under the others. One's own body is on top. */
    for (int32_t layer = 0; layer < 3; layer++)
        for (int32_t i = 0; i < run->now->player_count; i++) {
            const game_player *who = &run->players[i];
            const hurtle_box box = again ? again->bodies[i].box : player_box(who);
            const bool is_own = view->own >> i & 1;
            if (who->match.seat == SEAT_EMPTY || box.width == 0)
                continue;
            if (layer == (is_own ? 2 : match_collides(run->map, who)))
                paint_body(view, &p, run, i, box);
            else if (is_own && layer == 0)
                paint_pointer(view, &p, run, i, box);
        }
    canvas_set_palette(page, stage->area, (uint8_t)run->map->palette);
}
