#include "draw/backdrop.h"

enum { KINDS = 4, BLOCK_WIDTH = 7, BLOCK_HEIGHT = 4 };

/* The last of each kind of mark is drawn brighter. None may look like a tile. */
typedef struct backdrop {
    const uint_least32_t *small[KINDS];  /* up to 2 columns */
    const uint_least32_t *zoomed[KINDS]; /* up to 4 */
    char ascii;
    bool regular; /* in rows and columns, and not scattered */
} backdrop;

static const backdrop backdrops[MAP_PALETTE_COUNT] = {
    {{U"·", U".", U"·", U"·"}, {U"·", U"+", U"·", U"•"}, '.'},             /* stars */
    {{U"\"", U",", U",,", U"\""}, {U"\\|/", U"\\/", U",,", U"\\|/"}, ','}, /* grass */
    {{U"·", U"·", U".", U"·"}, {U"·", U"·", U"+", U"·"}, '.'},             /* the first stars */
    {{U"°", U"·", U"°", U"°"}, {U"°", U"o°", U"∘", U"o"}, '.'},            /* bubbles */
    {{U"+", U"+", U"+", U"+"}, {U"┼", U"┼", U"┼", U"┼"}, '.', true}, /* the joints of plates */
    {{U"·", U"·", U"·", U"·"}, {U"·", U"·", U"·", U"·"}, '.', true}, /* studs in a road */
    {{U"·", U".", U"·", U"·"}, {U"·", U"+", U"·", U"·"}, '.'},       /* the last stars */
};

/* Each block of cells has one mark, so that they are never crowded and never far apart. */
static void paint_block(const painter *p, const map *level, int32_t across, int32_t down,
                        const int32_t blur[2])
{
    const backdrop *marks = &backdrops[level->palette];
    const int32_t zoom = camera_zoom(p->view);
    const uint64_t hash = hash_mix(hash_mix(1, (uint64_t)across), (uint64_t)down);
    const int32_t pick = marks->regular ? 0 : (int32_t)(hash >> 40);
    const int32_t spot = (pick + 2 * BLOCK_WIDTH + 2) % (BLOCK_WIDTH * BLOCK_HEIGHT);
    const int32_t column = across * BLOCK_WIDTH + spot % BLOCK_WIDTH;
    const int32_t row = down * BLOCK_HEIGHT + spot / BLOCK_WIDTH;
    if (map_tile(level, column, row) != TILE_FLOOR)
        return;
    const int32_t kind = (pick >> 12) % KINDS;
    const uint_least32_t ascii[] = {(uint_least32_t)marks->ascii, 0};
    const uint_least32_t *mark = !p->page->look.unicode || p->page->look.depth == DEPTH_MONO ? ascii
                                 : zoom > 1 ? marks->zoomed[kind]
                                            : marks->small[kind];
    const hurtle_vector at = {column * 2 * zoom, row * zoom + (pick >> 16) % zoom};
    const ink colour = kind == KINDS - 1 ? INK_BACKDROP_BRIGHT : INK_BACKDROP;
    const bool is_sharp = mark == ascii || (blur[0] == 0 && blur[1] == 0);
    for (int32_t i = 0; is_sharp && mark[i]; i++)
        painter_decorate(p, at.x + i, at.y, mark[i], colour);
    for (int32_t i = 0; !is_sharp && i < blur[0] * zoom; i++)
        painter_decorate(p, at.x + i, at.y, U'─', colour);
    for (int32_t i = 0; !is_sharp && i < blur[1] * zoom / 2; i++)
        painter_decorate(p, at.x, at.y + i, U'│', colour);
}

void backdrop_paint_marks(const painter *p, const map *level, const int32_t blur[2])
{
    const rect area = p->view->area;
    int32_t first[2];
    int32_t last[2];
    camera_point(p->view, area.left - blur[0] * camera_zoom(p->view),
                 area.top - blur[1] * camera_zoom(p->view), first);
    camera_point(p->view, area.left + area.width - 1, area.top + area.height - 1, last);
    for (int32_t down = max32(first[1], 0) / BLOCK_HEIGHT; down <= last[1] / BLOCK_HEIGHT; down++)
        for (int32_t across = max32(first[0], 0) / BLOCK_WIDTH; across <= last[0] / BLOCK_WIDTH;
             across++)
            paint_block(p, level, across, down, blur);
}
