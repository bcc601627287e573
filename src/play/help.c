/* The help, which lies over a run: the keys, how to move, and what is on the level. */
#include "play/run.h"

#include "draw/movers.h"
#include "draw/sprites.h"
#include "draw/widgets.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 72, LABEL_WIDTH = 12, KEY_ROWS = 6, KEY_COLUMNS = 3, LEGEND_WIDTH = 36 };

static void paint_key(canvas *page, rect area, int32_t index, const char *label, const char *keys)
{
    const int32_t columns = area.width >= WIDTH ? KEY_COLUMNS : KEY_COLUMNS - 1;
    const int32_t rows = KEY_ROWS * KEY_COLUMNS / columns;
    /* The first column holds the longest names. */
    const int32_t first = columns == KEY_COLUMNS ? WIDTH * 3 / 8 : area.width / 2;
    const int32_t other = (area.width - first) / (columns - 1);
    const int32_t column = index / rows;
    const int32_t left = area.left + (column > 0 ? first + (column - 1) * other : 0);
    const int32_t indent = min32(LABEL_WIDTH - 2, area.width / 4);
    const int32_t width = (column > 0 ? other : first) - indent - 1;
    if (index % rows >= area.height)
        return;
    widget_left(page, (rect){left, area.top + index % rows, indent - 1, 1}, label,
                ON_PANEL(INK_DIM));
    widget_left(page, (rect){left + indent, area.top + index % rows, width, 1}, keys,
                BOLD_ON(INK_TEXT, INK_PANEL));
}

/* Returns the rows that it takes. */
static int32_t paint_keys(const player_run *run, canvas *page, rect area)
{
    const bindings *table = &run->plan.settings->bindings;
    const char *action = hints_action(run->plan.level);
    buffer names = {0};
    int32_t index = 0;
    for (control what = 0; what <= CONTROL_STYLE; what++) {
        if (run->plan.barred >> what & 1)
            continue;
        const bool diagonal = what >= CONTROL_UP_LEFT && what <= CONTROL_DOWN_RIGHT;
        bindings_add_names(&names, table, &run->plan.held->layout, what);
        buffer_put_char(&names, ' ');
        if (diagonal && what < CONTROL_DOWN_RIGHT)
            continue;
        paint_key(page, area, index++,
                  diagonal                           ? "diagonals"
                  : what == CONTROL_ACTION && action ? action
                                                     : control_names[what],
                  buffer_text(&names));
        if (diagonal && run->plan.held->style == STYLE_AUTO)
            paint_key(page, area, index++, "nudge", "shift+arrow");
        buffer_truncate(&names, 0);
    }
    paint_key(page, area, index, "quit", "ctrl-c");
    buffer_free(&names);
    return area.width >= WIDTH ? KEY_ROWS : KEY_ROWS * KEY_COLUMNS / 2;
}

static void describe_moving(buffer *out, const player_run *run)
{
    static const char *const ways[] = {
        [PHYSICS_DRIFT] = "The keys push you, and you keep your speed until friction, the brake or "
                          "a wall takes it.",
        [PHYSICS_WALK] = "Lean on a crate to push it. Grab it and back away to pull.",
        [PHYSICS_GRAVITY] = "Up jumps too. Jump again off a wall. Down stops a run, and drops "
                            "through a one-way platform.",
        [PHYSICS_MOUSE] =
            "Bring the pointer to the square, or click, and it follows. The keys work too."};
    const map *level = run->plan.level;
    if (map_setting(level, SETTING_STEP))
        buffer_put(out, "Each press moves or pushes one cell. Put a crate on every target.");
    else
        buffer_printf(out, "%s %s", run_style_summary(run),
                      ways[map_setting(level, SETTING_PHYSICS)]);
    if (run->scene.detail.reduced)
        buffer_put(out, "\nOn a slow link, use: ssh -o ObscureKeystrokeTiming=no");
}

typedef struct legend_entry {
    int32_t sprite;
    const char *text;
} legend_entry;
typedef LIST(legend_entry) legend;

static void add_once(legend *entries, int32_t which, const char *text)
{
    for (size_t i = 0; i < entries->count; i++)
        if (strcmp(entries->items[i].text, text) == 0)
            return;
    LIST_ADD(entries, (legend_entry){which, text});
}

static void list_tiles(legend *entries, const map *level)
{
    static const char *const texts[TILE_COUNT] = {
        [TILE_PLATFORM] = "one-way platform",
        [TILE_SPIKES] = "spikes: deadly",
        [TILE_WATER] = "water: slow",
        [TILE_TARGET] = "target for a crate",
        [TILE_CRATE_ON_TARGET] = "crate on a target",
        [TILE_ICE] = "ice: slippery",
        [TILE_BUMPER] = "bumper: you bounce off it",
        [TILE_SPRING] = "spring: throws you up",
        [TILE_KEY] = "key: opens one door",
        [TILE_CHECKPOINT] = "checkpoint: you come back here",
        [TILE_SWITCH] = "switch: touch it to start a mover"};
    for (int32_t kind = TILE_PLATFORM; kind < TILE_SLOPE; kind++) {
        if (level->count[kind] == 0)
            continue;
        if (kind == TILE_PATROL_ACROSS || kind == TILE_PATROL_UPRIGHT)
            add_once(entries, SPRITE_PATROL, "patrol: deadly");
        else if (tile_has((hurtle_kind)kind, TRAIT_BOOST))
            add_once(entries, kind, "boost pad: speeds you up");
        else
            add_once(entries, kind, texts[kind] ? texts[kind] : tile_table[kind].name);
    }
}

static void list_movers(legend *entries, const map *level)
{
    for (size_t i = 0; i < level->movers.count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        const int32_t which = movers_sprite(plan);
        if (plan->deadly)
            add_once(entries, which, "deadly mover");
        else if (plan->crumble)
            add_once(entries, which, "crumbles soon after a touch");
        else if (plan->start == START_BY_RIDER)
            add_once(entries, which, "mover that waits for you");
        else
            add_once(entries, which,
                     plan->one_way ? "moving one-way platform" : "mover: it can crush you");
    }
}

/* Returns the rows that it takes, whether they fit or not. */
static int32_t paint_legend(const map *level, canvas *page, rect area)
{
    legend entries = {0};
    list_tiles(&entries, level);
    list_movers(&entries, level);
    const int32_t count = (int32_t)entries.count;
    const int32_t across = max32(area.width / LEGEND_WIDTH, 1);
    for (int32_t i = 0; i < count && i / across < area.height; i++) {
        const rect spot = {area.left + i % across * LEGEND_WIDTH, area.top + i / across,
                           area.width / across, 1};
        sprite_paint(page, spot.left, spot.top, entries.items[i].sprite);
        widget_left(page, (rect){spot.left + 3, spot.top, spot.width - 3, 1}, entries.items[i].text,
                    ON_PANEL(INK_DIM));
    }
    free(entries.items);
    return (count + across - 1) / across;
}

static rect below(rect area, int32_t rows)
{
    return (rect){area.left, area.top + rows, area.width, area.height - rows};
}

/* With no height, it only measures. */
static int32_t paint_parts(const player_run *run, canvas *page, rect area)
{
    buffer moving = {0};
    describe_moving(&moving, run);
    int32_t rows = paint_keys(run, page, area) + 1;
    rows += widget_paragraph(page, below(area, rows), buffer_span(&moving), ON_PANEL(INK_TEXT));
    const int32_t legend_rows = paint_legend(run->plan.level, page, below(area, rows + 1));
    buffer_free(&moving);
    return rows + legend_rows + (legend_rows > 0);
}

void run_paint_help(const player_run *run, canvas *page)
{
    const int32_t rows = paint_parts(run, page, (rect){0, 0, min32(WIDTH, page->width - 6), 0});
    paint_parts(run, page, widget_panel(page, WIDTH, rows, "Help"));
}
