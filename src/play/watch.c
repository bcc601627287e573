/* The screen on which a replay is watched. */
#include "play/session.h"

#include "arena/view.h"
#include "draw/widgets.h"
#include "text/clock_text.h"

#include <string.h>

enum { NORMAL_SPEED = 3, FASTEST_SPEED = 7, SEEK_TICKS = 2 * TICKS_PER_SECOND, ONE_TICK = 8 };

typedef struct watch_screen {
    screen screen;
    const char *title;
    playback *player;
    scene scene;
    int32_t speed; /* an index among the speeds */
    bool backward;
    int32_t owed; /* eighths of a tick */
    match_view match;
} watch_screen;

static int32_t tick_of(const watch_screen *watch)
{
    return watch->player->game.now->tick;
}

static int32_t length_of(const watch_screen *watch)
{
    return watch->player->replay->keys.ticks;
}

static bool is_paused(const watch_screen *watch)
{
    return !watch->screen.ticking;
}

/* The last few ticks are played in view, so that the trail is as it was at the time. */
static void go_to(watch_screen *watch, int32_t tick)
{
    tick = clamp32(tick, 0, length_of(watch));
    const bool is_match = watch->player->replay->is_match;
    const int32_t in_view = is_match ? GOAL_PAUSE + VIEW_MEMORY : BURST_TICKS;
    if (tick < tick_of(watch) || tick > tick_of(watch) + in_view) {
        playback_seek(watch->player, max32(tick - (is_match && watch->backward ? 1 : in_view), 0));
        watch->scene.effects = (effects){0};
    }
    const camera before = watch->scene.camera;
    while (tick_of(watch) < tick && playback_step(watch->player))
        if (is_match)
            match_view_observe(&watch->match, &watch->player->game);
        else
            scene_observe(&watch->scene, &watch->player->game);
    if (watch->backward)
        watch->scene.camera = before;
}

static void tick(screen *self, int64_t now)
{
    (void)now;
    watch_screen *watch = (watch_screen *)self;
    watch->owed += 1 << watch->speed;
    const int32_t ticks = watch->owed / ONE_TICK;
    if (ticks == 0)
        return;
    watch->owed %= ONE_TICK;
    go_to(watch, tick_of(watch) + (watch->backward ? -ticks : ticks));
    if (tick_of(watch) == (watch->backward ? 0 : length_of(watch)) || watch->player->broken) {
        watch->backward = false;
        self->ticking = false;
    }
}

static void toggle_pause(watch_screen *watch)
{
    if (is_paused(watch) && tick_of(watch) == length_of(watch))
        go_to(watch, 0);
    watch->backward = false;
    watch->screen.ticking = is_paused(watch);
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    watch_screen *watch = (watch_screen *)self;
    const uint32_t typed = key_command(event);
    /* On some layouts these lie where the keys that steer a menu are. */
    const bool is_command = typed > 0 && typed < 0x80 && strchr("brvp,.", (int)typed);
    const menu_key key = is_command ? MENU_NONE : menu_key_of(event);
    const int32_t faster =
        (key == MENU_UP || typed == '+' || typed == '=') - (key == MENU_DOWN || typed == '-');
    watch->speed = clamp32(watch->speed + faster, 0, FASTEST_SPEED);
    if (key == MENU_BACK) {
        self->done = true;
    } else if (key == MENU_CHOOSE || typed == 'p') {
        toggle_pause(watch);
    } else if (key == MENU_LEFT || key == MENU_RIGHT) {
        go_to(watch, tick_of(watch) + (key == MENU_LEFT ? -SEEK_TICKS : SEEK_TICKS));
    } else if (typed == ',' || typed == '.') {
        self->ticking = false;
        go_to(watch, tick_of(watch) + (typed == ',' ? -1 : 1));
    } else if (typed == 'b' || typed == 'r') {
        watch->backward = typed == 'b' && !watch->backward;
        go_to(watch, typed == 'r' ? 0 : tick_of(watch));
        self->ticking = true;
    } else if (typed >= '0' && typed <= '9') {
        go_to(watch, length_of(watch) * (int32_t)(typed - '0') / 10);
    } else if (typed == CODE_HOME || typed == CODE_END) {
        go_to(watch, typed == CODE_HOME ? 0 : length_of(watch));
    } else if (typed == 'v') {
        watch->scene.smooth = !watch->scene.smooth;
    } else if (typed == '?') {
        self->ticking = false;
    }
}

static void pause_watch(screen *self)
{
    self->ticking = false;
}

static void paint_progress(const watch_screen *watch, canvas *page, rect line)
{
    static const char *const speeds[] = {"1/8", "1/4", "1/2", "1", "2", "4", "8", "16"};
    buffer text = {0};
    canvas_fill(page, (rect){0, line.top, page->width, 1}, ' ', ON_FLOOR(INK_TEXT));
    canvas_printf(page, line.left, line.top, BOLD_ON(INK_TEXT, INK_FLOOR), "%s x%s",
                  is_paused(watch)  ? "paused"
                  : watch->backward ? "rewind"
                                    : "play",
                  speeds[watch->speed]);
    if (is_paused(watch))
        buffer_printf(&text, "tick %d  ", (int)tick_of(watch));
    buffer_put(&text, clock_text_of(length_of(watch)).text);
    const int32_t left = line.left + 12;
    const int32_t width =
        widget_right(page, line, buffer_text(&text), ON_FLOOR(INK_DIM)) - left - 1;
    widget_meter(page, (rect){left, line.top, width, 1}, tick_of(watch), length_of(watch),
                 INK_ACCENT);
    buffer_free(&text);
}

static void lay_out(screen *self, rect window)
{
    watch_screen *watch = (watch_screen *)self;
    watch->scene.detail = self->detail;
    if (watch->player->replay->is_match)
        match_view_layout(&watch->match, &watch->scene, &watch->player->game, window);
    else
        hud_layout(&watch->scene, &watch->player->game, window, 1, is_paused(watch));
}

static void paint(const screen *self, canvas *page)
{
    const watch_screen *watch = (const watch_screen *)self;
    const hud bars = {watch->title, 0, "replay",
                      is_paused(watch)
                          ? "space play|,. step|0-9 seek|b rewind|q back"
                          : canvas_either(page, "space pause|←→ seek|↑↓ speed|b rewind|q back",
                                          "space pause|ad seek|ws speed|b rewind|q back")};
    if (watch->player->replay->is_match)
        match_view_paint(&watch->match, &watch->scene, &watch->player->game, &bars, page);
    else
        hud_paint(&bars, &watch->scene, &watch->player->game, page);
    paint_progress(watch, page, (rect){1, page->height - 2, page->width - 2, 1});
}

bool session_watch_playback(session *here, playback *player, const char *title)
{
    watch_screen watch = {{paint, hear, tick, pause_watch, .layout = lay_out, .ticking = true},
                          title,
                          player,
                          .speed = NORMAL_SPEED};
    settings_apply_to_scene(&here->settings, &watch.scene);
    return session_run(here, &watch.screen);
}

bool session_watch(session *here, const replay *run, const char *title)
{
    playback player;
    playback_start(&player, run);
    playback_index(&player);
    const bool goes_on = session_watch_playback(here, &player, title);
    playback_end(&player);
    return goes_on;
}
