/* The words around a match: the score, the line that teaches, the news and the results. */
#include "arena/view.h"

#include "draw/widgets.h"

enum { SECOND = TICKS_PER_SECOND, RESULT_ROWS = 8, NAME_COLUMNS = 16 };

static const char *const team_names[] = {"Left", "Right"};

static void add_name(buffer *out, const match_view *view, const game *run, int32_t index)
{
    const seat who = run->players[index].match.seat;
    if (seat_is_bot(who))
        buffer_printf(out, "%s bot %d", seat_names[who], (int)index + 1);
    else if (view->names[index] || view->own >> index & 1)
        buffer_put(out, view->names[index] ? view->names[index] : "You");
    else
        buffer_printf(out, "Player %d", (int)index + 1);
}

/* The player of a screen that has just one, or NULL. */
static const contender *only_own(const match_view *view, const game *run)
{
    for (int32_t i = 0; i < run->map->start_count; i++)
        if (view->own == 1U << i)
            return &run->players[i].match;
    return NULL;
}

static const char *lesson_of(const match_view *view, const game *run)
{
    const contender *own = only_own(view, run);
    const bool out = own && own->out_at;
    switch (map_setting(run->map, SETTING_GAME)) {
    case GAME_SUMO:
        return out ? "You are out. Swim close to the others: Space pulls them into the water."
                   : "Push the others into the water. Space dashes. The floor shrinks.";
    case GAME_FOOTBALL:
        return !own        ? "Get behind the ball, and kick it into the other team's goal."
               : own->team ? "<<< Score in the LEFT goal. Get behind the ball: Space kicks."
                           : "Score in the RIGHT goal. Get behind the ball: Space kicks. >>>";
    case GAME_TAG:
        return run->now->match.clock < TAG_CHOICE
                   ? "Run from the middle! Whoever is nearest to it chases first."
               : out ? "You chase! Touch the others. Space dashes."
                     : "Keep away from the chasers (!). Space dashes. The last one free wins.";
    default:
        return "There are no rules. Space dashes.";
    }
}

static void paint_score(const match_view *view, const game *run, rect bar, canvas *page)
{
    const match_state *now = &run->now->match;
    const int32_t kind = map_setting(run->map, SETTING_GAME);
    const contender *own = only_own(view, run);
    const int32_t left =
        (kind == GAME_FOOTBALL ? FOOTBALL_TIME : match_time_limit(run->map)) - now->clock;
    const int32_t seconds = ((kind == GAME_FREE ? now->clock : left) + SECOND - 1) / SECOND;
    int32_t column = page->width / 2 - 6;
    int32_t in = 0;
    for (int32_t i = 0; i < run->map->start_count; i++)
        in += player_is_in(&run->players[i]);
    for (int32_t team = 0; team < 2 && kind == GAME_FOOTBALL; team++)
        column =
            canvas_printf(page, column, 0, BOLD_ON(INK_ON_BRIGHT, (uint8_t)match_team_ink(team)),
                          " %d ", (int)now->goals[team]) +
            1;
    if (kind != GAME_FOOTBALL)
        column = canvas_printf(page, column, 0, BOLD_ON(INK_TEXT, INK_PANEL), "%2d %s  ", (int)in,
                               kind == GAME_TAG ? "free" : "in");
    if (kind == GAME_FOOTBALL && left <= 0)
        canvas_text(page, column, 0, "next goal wins", BOLD_ON(INK_COIN, INK_PANEL));
    else
        canvas_printf(page, column, 0, ON_PANEL(INK_DIM), "%d:%02d", (int)seconds / 60,
                      (int)seconds % 60);
    if (own && kind != GAME_FOOTBALL && page->width >= 60) {
        const rect meter = {bar.left + bar.width - 5, 0, 5, 1};
        canvas_text(page, meter.left - 5, 0, kind == GAME_SUMO && own->out_at ? "pull" : "dash",
                    ON_PANEL(INK_DIM));
        widget_meter(page, meter, max32(DASH_REST - own->rest, 0), DASH_REST,
                     own->rest ? INK_DIM : INK_GOOD);
    }
}

static void add_winner(buffer *out, const match_view *view, const game *run)
{
    const int32_t *goals = run->now->match.goals;
    const contender *own = only_own(view, run);
    int32_t winners = 0;
    int32_t winner = 0;
    for (int32_t i = 0; i < run->map->start_count; i++) {
        winners += run->players[i].match.rank == 1;
        winner = run->players[i].match.rank == 1 ? i : winner;
    }
    if (goals[0] != goals[1]) {
        buffer_printf(out, "%s team wins, %d to %d",
                      own && own->rank == 1 ? "Your" : team_names[goals[1] > goals[0]],
                      (int)max32(goals[0], goals[1]), (int)min32(goals[0], goals[1]));
    } else if (winners != 1) {
        buffer_put(out, "A draw");
    } else if (own && own->rank == 1) {
        buffer_put(out, "You win!");
    } else {
        add_name(out, view, run, winner);
        buffer_put(out, " wins");
    }
}

/* What has just happened, if anything has. */
static void add_news(buffer *out, const match_view *view, const game *run)
{
    const match_state *now = &run->now->match;
    const contender *own = only_own(view, run);
    const bool is_tag = map_setting(run->map, SETTING_GAME) == GAME_TAG;
    if (view->countdown > 0) {
        buffer_printf(out, "%d", (int)(view->countdown + SECOND - 1) / SECOND);
    } else if (run->now->finished) {
        add_winner(out, view, run);
    } else if (match_view_rewound(run) >= 0) {
        buffer_put(out, "Once more, slowly");
    } else if (now->pause > KICK_OFF_PAUSE) {
        buffer_put(out, "G O A L !");
        for (int32_t i = 0; i < run->map->start_count; i++)
            if (match_ball(run)->match.touched_by == 1U << i) {
                buffer_put(out, run->players[i].match.team == now->scored ? "  " : "  Off ");
                add_name(out, view, run, i);
            }
    } else if (now->pause > 0 || (now->clock > 0 && now->clock < SECOND / 2)) {
        buffer_put(out, now->pause ? "Ready" : "Go!");
    } else if (own && own->out_at && run->now->tick - own->out_at < 3 * SECOND / 2) {
        buffer_put(out, is_tag ? "Now you chase!" : "Splash!");
    }
}

/* The best, and those at this screen wherever they came. */
static void paint_results(const match_view *view, const game *run, const char *verdict,
                          canvas *page)
{
    static const char *const points[] = {
        [GAME_SUMO] = "pushed out", [GAME_FOOTBALL] = "goals", [GAME_TAG] = "caught"};
    int32_t shown[GAME_MAX_PLAYERS];
    int32_t count = 0;
    for (int32_t rank = 1; rank <= GAME_MAX_PLAYERS; rank++)
        for (int32_t i = 0; i < run->map->start_count; i++)
            if (run->players[i].match.rank == rank &&
                (count < min32(RESULT_ROWS, page->height - 8) || view->own >> i & 1))
                shown[count++] = i;
    const rect room = widget_panel(page, 34, count + 1, verdict);
    widget_right(page, room, points[map_setting(run->map, SETTING_GAME)], ON_PANEL(INK_DIM));
    for (int32_t row = 1; row <= count; row++) {
        const int32_t index = shown[row - 1];
        const contender *self = &run->players[index].match;
        const style text =
            view->own >> index & 1 ? BOLD_ON(INK_ACCENT, INK_PANEL) : ON_PANEL(INK_TEXT);
        uint32_t badge[2];
        const style how = match_view_badge(view, run, index, badge);
        buffer name = {0};
        add_name(&name, view, run, index);
        canvas_printf(page, room.left, room.top + row, text, "%2d", (int)self->rank);
        for (int32_t i = 0; i < 2; i++)
            canvas_glyph(page, room.left + 4 + i, room.top + row, badge[i], how);
        widget_left(page, (rect){room.left + 7, room.top + row, NAME_COLUMNS, 1}, name.data, text);
        canvas_printf(page, room.left + room.width - 2, room.top + row, text, "%2d",
                      (int)self->points);
        buffer_free(&name);
    }
}

void match_view_paint(const match_view *view, const scene *stage, const game *run, const hud *bars,
                      canvas *page)
{
    const rect top = widget_bar(page, 0);
    buffer news = {0};
    match_view_paint_field(view, stage, run, page);
    widget_left(page, (rect){top.left, 0, page->width / 2 - 8, 1}, bars->title,
                BOLD_ON(INK_ACCENT, INK_PANEL));
    paint_score(view, run, top, page);
    widget_centred(page, widget_bar(page, page->height - 2),
                   bars->note ? bars->note : lesson_of(view, run), BOLD_ON(INK_TEXT, INK_PANEL));
    widget_keys(page, widget_bar(page, page->height - 1), bars->hints, INK_PANEL, 0);
    buffer_put(&news, "  ");
    add_news(&news, view, run);
    if (view->after > VIEW_RESULTS_AFTER) {
        paint_results(view, run, news.data + 2, page);
    } else if (news.length > 2) {
        buffer_put(&news, "  ");
        widget_centred(page, (rect){0, 1, page->width, 1}, news.data,
                       BOLD_ON(INK_ON_BRIGHT, INK_COIN));
    }
    buffer_free(&news);
}
