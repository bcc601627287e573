#include "draw/preview.h"

#include "draw/movers.h"
#include "draw/scene.h"
#include "draw/sprites.h"
#include "draw/widgets.h"
#include "text/glyphs.h"

enum { START = SPRITE_COUNT }; /* stands beside the sprites */

/* The sprite of a mover that starts in a block of cells, or floor. */
static int32_t mover_in(const map *level, rect block)
{
    for (size_t i = 0; i < level->movers.count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        const rect shared = rect_overlap(
            block, (rect){plan->points[0][0], plan->points[0][1], plan->size[0], plan->size[1]});
        if (shared.width > 0 && shared.height > 0)
            return movers_sprite(plan);
    }
    return TILE_FLOOR;
}

/* What to show for a block of cells: the start or the exit if either is there, else wall if most
 * of it is, else anything that is not floor. */
static int32_t sum_up(const map *level, rect block)
{
    int32_t halves = 0; /* of cells, that are wall */
    int32_t other = mover_in(level, block);
    for (int32_t row = block.top; row < block.top + block.height; row++) {
        for (int32_t column = block.left; column < block.left + block.width; column++) {
            const tile kind = map_tile(level, column, row);
            if (column == level->start_column && row == level->start_row)
                return START;
            const bool is_slope = tile_has((hurtle_kind)kind, TRAIT_SLOPE);
            halves += kind == TILE_WALL ? 2 : is_slope;
            other = kind > TILE_WALL && !is_slope && other != TILE_EXIT ? (int32_t)kind : other;
        }
    }
    return other != TILE_EXIT && halves >= block.width * block.height ? TILE_WALL : other;
}

static uint8_t ink_of(int32_t shown)
{
    return (uint8_t)(shown == START ? INK_BODY : sprite_ink(shown));
}

static uint32_t letter_of(int32_t shown)
{
    if (shown >= TILE_COUNT)
        return shown == START ? '@' : 'M';
    return shown == TILE_FLOOR ? ' ' : (uint32_t)TILE_CHARACTERS[shown];
}

static rect centred(rect area, int32_t width, int32_t height)
{
    return (rect){area.left + (area.width - width) / 2, area.top + (area.height - height) / 2,
                  width, height};
}

static int32_t ceiling_of(int32_t whole, int32_t part)
{
    return (whole + part - 1) / part;
}

/* How a map is laid on an area as dots. A character holds two dots, one above the other. */
typedef struct dot_grid {
    rect area;  /* on the canvas */
    rect cells; /* of the map, which are spread evenly over the area */
    bool muted; /* only the walls and the exit are shown */
} dot_grid;

static dot_grid lay_out(const map *level, rect area)
{
    const int32_t down = ceiling_of(level->height, 2 * area.height);
    /* A long map is squeezed, but only so far: past that, its start says more than a smear. */
    const int32_t across = clamp32(ceiling_of(level->width, area.width), down, 3 * down);
    const int32_t width = min32(ceiling_of(level->width, across), area.width);
    const int32_t height = ceiling_of(level->height, 2 * down);
    const int32_t first = clamp32(level->start_column - width * across / 2, 0,
                                  max32(level->width - width * across, 0));
    return (dot_grid){centred(area, width, height), {first, 0, width * across, 2 * height * down}};
}

/* What to show for `count` dots, one above the other. `row` counts dots. */
static int32_t shown_at(const map *level, dot_grid on, int32_t column, int32_t row, int32_t count)
{
    const int32_t left = column * on.cells.width / on.area.width;
    const int32_t right = (column + 1) * on.cells.width / on.area.width;
    const int32_t top = row * on.cells.height / (2 * on.area.height);
    const int32_t bottom = (row + count) * on.cells.height / (2 * on.area.height);
    if (top >= level->height)
        return TILE_FLOOR;
    const int32_t shown = sum_up(
        level, (rect){on.cells.left + left, top, max32(right - left, 1), max32(bottom - top, 1)});
    return !on.muted || shown == TILE_WALL || shown == TILE_EXIT ? shown : TILE_FLOOR;
}

static uint8_t dot_ink(dot_grid on, int32_t shown)
{
    return on.muted && shown == TILE_WALL ? INK_FAINT : ink_of(shown);
}

/* Without colour or blocks, a character is one letter in place of two dots. */
static void paint_dots(const map *level, canvas *page, dot_grid on)
{
    const bool dots = page->look.unicode && page->look.depth != DEPTH_MONO;
    for (int32_t i = 0; i < on.area.width * on.area.height; i++) {
        const int32_t column = i % on.area.width;
        const int32_t row = i / on.area.width;
        const int32_t shown = shown_at(level, on, column, 2 * row, dots ? 1 : 2);
        const uint8_t upper = dot_ink(on, shown);
        const uint8_t lower =
            dots ? dot_ink(on, shown_at(level, on, column, 2 * row + 1, 1)) : INK_FLOOR;
        const uint32_t glyph = !dots ? letter_of(shown) : upper == lower ? ' ' : U'▀';
        canvas_glyph(page, on.area.left + column, on.area.top + row, glyph, (style){upper, lower});
    }
    canvas_set_palette(page, on.area, (uint8_t)level->palette);
}

void preview_paint(const map *level, canvas *page, rect area)
{
    area = rect_overlap(area, canvas_window(page));
    if (area.width == 0 || area.height == 0)
        return;
    int32_t zoom = camera_fit_zoom(level, area);
    while (zoom > 0 && camera_scrolls(level, area, zoom))
        zoom--;
    if (zoom == 0) {
        paint_dots(level, page, lay_out(level, area));
        return;
    }
    const camera view = {centred(area, level->width * 2 * zoom, level->height * zoom),
                         .zoom = zoom};
    scene_paint_map(level, &view, page);
    canvas_set_palette(page, view.area, (uint8_t)level->palette);
}

/* The two characters of the canvas that stand for a box. */
static rect marker_of(hurtle_box box, dot_grid on)
{
    const int32_t column = clamp32(hurtle_cell_of(box.x + box.width / 2), 0, on.cells.width - 1);
    const int32_t row = clamp32(hurtle_cell_of(box.y + box.height / 2), 0, on.cells.height - 1);
    const int32_t width = min32(2, on.area.width);
    return (rect){on.area.left +
                      min32(column * on.area.width / on.cells.width, on.area.width - width),
                  on.area.top + row * on.area.height / on.cells.height, width, 1};
}

/* Markers and names are bold, and the map is not. */
static bool has_only_map(const canvas *page, rect area, rect label)
{
    const rect inside = rect_overlap(area, label);
    if (inside.width != label.width || inside.height != label.height)
        return false;
    for (int32_t i = 0; i < label.width; i++)
        if (canvas_at(page, label.left + i, label.top)->style.emphasis & BOLD)
            return false;
    return true;
}

/* In the nearest free place to the right or left of the marker, if there is one. */
static void paint_name(canvas *page, rect area, rect marker, const scene_ghost *racer)
{
    static const int32_t rows[] = {0, -1, 1, -2, 2};
    const span name = glyphs_fit(span_of(racer->name), GHOST_NAME_COLUMNS);
    const int32_t width = glyphs_width(name);
    for (int32_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        const rect label = {i % 2 ? marker.left - width : marker.left + marker.width,
                            marker.top + rows[i / 2], width, 1};
        if (has_only_map(page, area, label)) {
            canvas_span(page, label.left, label.top, name,
                        BOLD_ON((uint8_t)ghost_ink(racer->colour), INK_PANEL));
            return;
        }
    }
}

void preview_paint_race(const map *level, const scene_ghost *ghosts, int32_t count, canvas *page,
                        rect area)
{
    area = rect_overlap(area, canvas_window(page));
    if (area.width == 0 || area.height == 0)
        return;
    const dot_grid on = {area, {0, 0, level->width, level->height}, .muted = true};
    paint_dots(level, page, on);
    for (int32_t i = 0; i < count; i++)
        canvas_fill(page, marker_of(ghosts[i].box, on), page->look.unicode ? U'█' : '@',
                    BOLD_ON((uint8_t)ghost_ink(ghosts[i].colour), INK_PANEL));
    for (int32_t i = count - 1; i >= 0; i--)
        if (ghosts[i].name)
            paint_name(page, area, marker_of(ghosts[i].box, on), &ghosts[i]);
}
