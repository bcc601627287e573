#include "lab/view.h"

#include "draw/body.h"

enum { ACROSS = VIEW_ACROSS, DOWN = 2 * ACROSS };

static const int32_t scales[] = {1,   2,    4,    8,    16,   32,   64,   128,   256,  512,
                                 768, 1024, 1536, 2048, 3072, 4096, 8192, 16384, 32768};

static int32_t floor_of(int64_t top, int64_t bottom)
{
    return (int32_t)(top / bottom - (top % bottom < 0));
}

static int32_t ceiling_of(int64_t top, int64_t bottom)
{
    return -floor_of(-top, bottom);
}

int32_t view_scale_to_fit(rect area, hurtle_box region)
{
    int32_t index = COUNT_OF(scales) - 1;
    while (index > 0 && ((int64_t)region.width * scales[index] > (int64_t)area.width * ACROSS ||
                         (int64_t)region.height * scales[index] > (int64_t)area.height * DOWN))
        index--;
    return scales[index];
}

int32_t view_zoom(int32_t scale, int32_t steps)
{
    int32_t index = 0;
    while (index < COUNT_OF(scales) - 1 && scales[index] < scale)
        index++;
    return scales[clamp32(index + steps, 0, COUNT_OF(scales) - 1)];
}

/* All in characters. The view moves in jumps, which are easier to follow and cheaper to send. */
static int32_t origin_for(int32_t room, int32_t first, int32_t last, int32_t focus, int32_t margin)
{
    if (last - first <= room)
        return first - (room - (last - first)) / 2;
    const int32_t jump = max32(room / 4, 1);
    const int32_t centred = floor_of(focus + jump / 2, jump) * jump - room / 2;
    return clamp32(centred, first - margin, last + margin - room);
}

pane_view view_on(rect area, int32_t scale, hurtle_box region, hurtle_vector focus)
{
    pane_view view = {.scale = scale};
    const rect whole = view_touched(&view, region);
    const hurtle_vector spot = view_spot(&view, focus);
    const int32_t margin = scale > GAME_SCALE ? area.height / 4 : 0;
    view.origin.x =
        origin_for(area.width, whole.left, whole.left + whole.width, spot.x, 2 * margin);
    view.origin.y = origin_for(area.height, whole.top, whole.top + whole.height, spot.y, margin);
    view.area = area;
    return view;
}

static rect placed(const pane_view *view, int32_t left, int32_t top, int32_t right, int32_t bottom)
{
    return (rect){left - view->origin.x + view->area.left, top - view->origin.y + view->area.top,
                  max32(right - left, 1), max32(bottom - top, 1)};
}

rect view_touched(const pane_view *view, hurtle_box box)
{
    const int64_t scale = view->scale;
    return placed(view, floor_of(box.x * scale, ACROSS), floor_of(box.y * scale, DOWN),
                  floor_of((box.x + box.width - 1) * scale, ACROSS) + 1,
                  floor_of((box.y + box.height - 1) * scale, DOWN) + 1);
}

hurtle_vector view_spot(const pane_view *view, hurtle_vector at)
{
    const rect spot = view_touched(view, (hurtle_box){at.x, at.y, 1, 1});
    return (hurtle_vector){spot.left, spot.top};
}

rect view_nearest(const pane_view *view, hurtle_box box)
{
    const int64_t scale = view->scale;
    const int32_t left = floor_of(box.x * scale + ACROSS / 2, ACROSS);
    const int32_t top = floor_of(box.y * scale + DOWN / 2, DOWN);
    const int32_t right = floor_of((box.x + box.width) * scale + ACROSS / 2, ACROSS);
    const int32_t bottom = floor_of((box.y + box.height) * scale + DOWN / 2, DOWN);
    const rect edges = placed(view, left, top, right, bottom);
    /* A box that falls between two edges goes in the character that holds it. */
    const hurtle_vector middle = view_spot(view, box_centre(box));
    return (rect){left == right ? middle.x : edges.left, top == bottom ? middle.y : edges.top,
                  edges.width, edges.height};
}

hurtle_box view_under(const pane_view *view, int32_t column, int32_t row)
{
    const int64_t across = column - view->area.left + view->origin.x;
    const int64_t down = row - view->area.top + view->origin.y;
    const int32_t x = ceiling_of(across * ACROSS, view->scale);
    const int32_t y = ceiling_of(down * DOWN, view->scale);
    return (hurtle_box){x, y, ceiling_of((across + 1) * ACROSS, view->scale) - x,
                        ceiling_of((down + 1) * DOWN, view->scale) - y};
}

hurtle_box view_widen(const pane_view *view, hurtle_box box)
{
    const rect area = view_touched(view, box);
    const hurtle_box first = view_under(view, area.left, area.top);
    const hurtle_box after = view_under(view, area.left + area.width, area.top + area.height);
    return (hurtle_box){first.x, first.y, after.x - first.x, after.y - first.y};
}

hurtle_box box_as_drawn(hurtle_box box)
{
    const rect cells = box_cells(box, 1);
    return (hurtle_box){cells.left * UNITS_PER_COLUMN, cells.top * HURTLE_CELL,
                        cells.width * UNITS_PER_COLUMN, cells.height * HURTLE_CELL};
}

bool view_shows(const pane_view *view, hurtle_vector spot)
{
    return rect_has(view->area, spot.x, spot.y);
}

void view_mark(const pane_view *view, canvas *page, hurtle_vector spot, uint32_t glyph, ink colour)
{
    cell *target = view_shows(view, spot) ? canvas_at(page, spot.x, spot.y) : NULL;
    if (!target)
        return;
    const bool is_filled = target->glyph == ' ' && target->style.emphasis & REVERSE;
    const uint8_t back = is_filled ? target->style.fore : target->style.back;
    const bool on_bright = back == INK_BODY || back == INK_BAD || back == INK_COIN;
    const bool is_faint = colour == INK_FAINT || colour == INK_DIM || colour == INK_SOFT;
    const ink fore = on_bright ? INK_ON_BRIGHT : back == INK_WALL && is_faint ? INK_TEXT : colour;
    *target = cell_of_glyph(glyph, (style){(uint8_t)fore, back, is_faint ? 0 : BOLD});
}

void view_outline(const pane_view *view, canvas *page, hurtle_box box, stroke how, ink colour)
{
    /* Nine for a box with room inside, then three for one of a single row. */
    static const uint_least32_t *const shapes[2][4] = {
        {U"...: :'''(.)", U"+-+| |+-+[-]", U"X=XX XX=XX=X", U"{=}{ }{=}{=}"},
        {U"╭╌╮╎ ╎╰╌╯(╌)", U"┌─┐│ │└─┘[─]", U"┏━┓┃ ┃┗━┛┣━┫", U"╔═╗║ ║╚═╝╠═╣"}};
    const uint_least32_t *shape = shapes[page->look.unicode][how];
    const rect whole = view_nearest(view, box);
    const rect seen = rect_overlap(view->area, whole);
    for (int32_t row = seen.top; row < seen.top + seen.height; row++) {
        const int32_t band = whole.height == 1  ? 3
                             : row == whole.top ? 0
                                                : 1 + (row == whole.top + whole.height - 1);
        for (int32_t column = seen.left; column < seen.left + seen.width; column++) {
            const int32_t side =
                column == whole.left ? 0 : 1 + (column == whole.left + whole.width - 1);
            const uint32_t glyph = shape[whole.width == 1 ? 3 : 3 * band + side];
            if (glyph != ' ')
                view_mark(view, page, (hurtle_vector){column, row}, glyph, colour);
        }
    }
}

void view_line(const pane_view *view, canvas *page, hurtle_vector from, hurtle_vector to,
               uint32_t glyph, ink colour)
{
    const hurtle_vector a = view_spot(view, from);
    const hurtle_vector b = view_spot(view, to);
    const int64_t dx = b.x - a.x;
    const int64_t dy = b.y - a.y;
    const bool is_flat = abs32(b.x - a.x) >= abs32(b.y - a.y);
    const int64_t run = is_flat ? dx : dy;
    const rect seen = rect_overlap(view->area, (rect){min32(a.x, b.x), min32(a.y, b.y),
                                                      abs32(b.x - a.x) + 1, abs32(b.y - a.y) + 1});
    for (int32_t i = 0; run != 0 && i < (is_flat ? seen.width : seen.height); i++) {
        const int64_t along = is_flat ? seen.left + i - a.x : seen.top + i - a.y;
        const int64_t share = run < 0 ? -along : along;
        const int64_t whole = run < 0 ? -run : run;
        const hurtle_vector spot = {a.x + floor_of(2 * dx * share + whole, 2 * whole),
                                    a.y + floor_of(2 * dy * share + whole, 2 * whole)};
        view_mark(view, page, spot, glyph, colour);
    }
}

/* An edge in the game's own scale, to the nearest `step_size`, and no further than just out of
 * view. */
static int32_t edge_in_view(int64_t units, int32_t scale, int32_t origin, int32_t room,
                            int32_t per_character, int32_t step_size)
{
    const int64_t at = units * scale / GAME_SCALE - (int64_t)origin * per_character;
    const int64_t most = (int64_t)(room + 1) * per_character;
    return floor_of((at < -per_character ? -per_character
                     : at > most         ? most
                                         : at) +
                        step_size / 2,
                    step_size) *
           step_size;
}

static hurtle_box box_in_view(const pane_view *view, hurtle_box box, int32_t pieces)
{
    const int32_t wide = UNITS_PER_COLUMN;
    const int32_t high = HURTLE_CELL;
    int32_t x[2];
    int32_t y[2];
    for (int32_t far = 0; far < 2; far++) {
        x[far] = edge_in_view(box.x + far * box.width, view->scale, view->origin.x,
                              view->area.width, wide, wide / pieces);
        y[far] = edge_in_view(box.y + far * box.height, view->scale, view->origin.y,
                              view->area.height, high, high / pieces);
    }
    return (hurtle_box){x[0], y[0], x[1] - x[0], y[1] - y[0]};
}

void view_solid(const pane_view *view, canvas *page, hurtle_box box)
{
    hurtle_box shown = box_in_view(view, box, 8);
    if (!page->look.unicode || shown.width < UNITS_PER_COLUMN || shown.height < HURTLE_CELL) {
        const rect area = rect_overlap(view->area, view_nearest(view, box));
        canvas_fill(page, area, ' ', (style){INK_ON_BRIGHT, INK_BODY});
        if (!page->look.unicode && area.width > 0 && area.height > 0)
            view_mark(view, page,
                      (hurtle_vector){area.left + area.width / 2, area.top + area.height / 2}, '@',
                      INK_BODY);
        return;
    }
    /* Where a glyph can only be cut in halves, rounding each edge keeps a flush one flush. */
    if ((shown.x | shown.width) % UNITS_PER_COLUMN != 0 &&
        (shown.y | shown.height) % HURTLE_CELL != 0)
        shown = box_in_view(view, box, 2);
    box_paint_smooth(shown, INK_BODY, &(camera){view->area}, page);
}
