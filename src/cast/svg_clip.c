#include "cast/svg_clip.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_CELLS = 1 << 20, /* in the frames of a clip, and in its background */
    STRIP_GAP = 2         /* columns between frames, so that none shows at another's edge */
};

static size_t size_of(rect area)
{
    return (size_t)area.width * (size_t)area.height;
}

typedef struct element_id {
    char text[48];
} element_id;

static element_id id_of(const svg_clip *clip, char kind)
{
    element_id id;
    snprintf(id.text, sizeof id.text, "%c%d_%lld", kind, (int)clip->area.top,
             (long long)clip->frames[0].time);
    return id;
}

static svg_cell *cells_of(const svg_clip *clip, int32_t frame)
{
    return clip->cells.items + (size_t)frame * size_of(clip->area);
}

/* A cell of the background, found by the majority vote of Boyer and Moore. */
typedef struct vote {
    const svg_cell *leader; /* NULL if no frame shows the place */
    int32_t lead;
} vote;

static vote *votes_in_row(const svg_clip *clip, vote *votes, int32_t frame, int32_t row)
{
    const hurtle_vector origin = clip->frames[frame].origin;
    return &votes[(origin.y + row - clip->world.top) * clip->world.width + origin.x -
                  clip->world.left];
}

static vote *choose_background(const svg_clip *clip)
{
    vote *votes = memory_zeroed(size_of(clip->world), sizeof *votes);
    for (int32_t frame = 0; frame < clip->count; frame++) {
        const svg_cell *next = cells_of(clip, frame);
        for (int32_t row = 0; row < clip->area.height; row++) {
            vote *place = votes_in_row(clip, votes, frame, row);
            for (int32_t column = 0; column < clip->area.width; column++, place++, next++) {
                place->leader = place->lead == 0 ? next : place->leader;
                place->lead += svg_cell_equal(place->leader, next) ? 1 : -1;
            }
        }
    }
    return votes;
}

/* The same vote, for the colour behind everything. */
static uint32_t choose_base_colour(const svg_clip *clip)
{
    uint32_t leader = 0;
    int32_t lead = 0;
    for (size_t i = 0; i < size_of(clip->area); i++) {
        leader = lead == 0 ? clip->cells.items[i].back : leader;
        lead += clip->cells.items[i].back == leader ? 1 : -1;
    }
    return leader;
}

static void draw_background(const svg_clip *clip, const vote *votes, uint32_t base, buffer *out)
{
    svg_drawing drawing = {0};
    for (int32_t row = 0; row < clip->world.height; row++) {
        for (int32_t column = 0; column < clip->world.width; column++) {
            const svg_cell *shown = votes++->leader;
            if (shown && shown->back != base)
                svg_draw_background(&drawing, column, row, shown->back);
            if (shown)
                svg_draw_glyph(&drawing, column, row, shown);
        }
    }
    svg_drawing_finish(&drawing, out, id_of(clip, 'b').text);
}

static void draw_changes(svg_drawing *drawing, const svg_cell *cells, const vote *under, rect line)
{
    bool changed = false;
    for (int32_t i = 0; i < line.width; i++) {
        /* The two columns of a wide character are drawn together or not at all. */
        const bool is_wide = i + 1 < line.width && cells[i + 1].glyph == 0;
        changed = (changed && cells[i].glyph == 0) || !svg_cell_equal(&cells[i], under[i].leader) ||
                  (is_wide && !svg_cell_equal(&cells[i + 1], under[i + 1].leader));
        if (!changed)
            continue;
        if (under[i].leader->glyph != ' ' || under[i].leader->back != cells[i].back)
            svg_draw_background(drawing, line.left + i, line.top, cells[i].back);
        svg_draw_glyph(drawing, line.left + i, line.top, &cells[i]);
    }
}

static void draw_strip(const svg_clip *clip, vote *votes, buffer *out)
{
    const int32_t width = clip->area.width;
    svg_drawing drawing = {0};
    for (int32_t frame = 0; frame < clip->count; frame++)
        for (int32_t row = 0; row < clip->area.height; row++)
            draw_changes(&drawing, cells_of(clip, frame) + row * width,
                         votes_in_row(clip, votes, frame, row),
                         (rect){frame * (width + STRIP_GAP), row, width, 1});
    svg_drawing_finish(&drawing, out, id_of(clip, 's').text);
}

/* The length of the picture is not known until its end. So every animation lasts 10^10 ms, longer
 * than any picture, and starts again whenever the element "loop" does. */
#define KEY_TIME "%llde-10"
#define TIMING "begin=\"loop.begin\" dur=\"10000000s\""
#define OUT_OF_VIEW "0 9999"

typedef struct offset_text {
    char text[32];
} offset_text;

static offset_text offset_of(const svg_clip *clip, int32_t frame, bool is_strip)
{
    const hurtle_vector origin = clip->frames[frame].origin;
    offset_text offset;
    if (is_strip)
        snprintf(offset.text, sizeof offset.text, "%d",
                 (int)(-frame * (clip->area.width + STRIP_GAP)));
    else
        snprintf(offset.text, sizeof offset.text, "%d %d", (int)(clip->world.left - origin.x),
                 (int)(2 * (clip->world.top - origin.y)));
    return offset;
}

/* Opens the group of a layer. One animation brings it into view, moves it for each frame, and takes
 * it away. A viewer without animation shows the picture's first frame. */
static void open_layer(buffer *out, const svg_clip *clip, int64_t end, bool is_strip)
{
    const bool is_first = clip->frames[0].time == 0;
    offset_text shown = is_first ? offset_of(clip, 0, is_strip) : (offset_text){OUT_OF_VIEW};
    buffer times = {0};
    buffer_printf(out,
                  "<g transform=\"translate(%s)\"><animateTransform attributeName=\"transform\" "
                  "type=\"translate\" calcMode=\"discrete\" values=\"%s",
                  shown.text, shown.text);
    for (int32_t frame = 0; frame < clip->count; frame++) {
        const offset_text next = offset_of(clip, frame, is_strip);
        if (strcmp(next.text, shown.text) == 0)
            continue;
        shown = next;
        buffer_printf(out, ";%s", shown.text);
        buffer_printf(&times, ";" KEY_TIME, (long long)clip->frames[frame].time);
    }
    buffer_printf(out, ";" OUT_OF_VIEW "\" keyTimes=\"0%s;" KEY_TIME "\" " TIMING "/>\n",
                  buffer_text(&times), (long long)end);
    buffer_free(&times);
}

static void write_clip(const svg_clip *clip, buffer *out, int64_t end)
{
    const rect area = clip->area;
    vote *votes = choose_background(clip);
    const uint32_t base = choose_base_colour(clip);
    const element_id id = id_of(clip, 'c');
    /* An inner <svg> would be shorter, but Chromium gives each one a clock of its own. */
    buffer_printf(out,
                  "<clipPath id=\"%s\"><rect width=\"%d\" height=\"%d\"/></clipPath>"
                  "<g clip-path=\"url(#%s)\" transform=\"translate(0 %d)\">",
                  id.text, (int)area.width, (int)(2 * area.height), id.text, (int)(2 * area.top));
    open_layer(out, clip, end, false);
    buffer_printf(out, "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>", (int)clip->world.width,
                  (int)(2 * clip->world.height), (unsigned)base);
    draw_background(clip, votes, base, out);
    buffer_put(out, "</g>");
    if (clip->count > 1) {
        open_layer(out, clip, end, true);
        draw_strip(clip, votes, out);
        buffer_put(out, "</g>");
    }
    buffer_put(out, "</g>\n");
    free(votes);
}

static rect joined(rect a, rect b)
{
    const int32_t left = min32(a.left, b.left);
    const int32_t top = min32(a.top, b.top);
    return (rect){left, top, max32(a.left + a.width, b.left + b.width) - left,
                  max32(a.top + a.height, b.top + b.height) - top};
}

/* Puts the cells after those of the clip's frames. */
static svg_cell *take_cells(svg_clip *clip, const canvas *page)
{
    const size_t size = size_of(clip->area);
    clip->cells.items = memory_reserve(clip->cells.items, &clip->cells.capacity,
                                       (size_t)(clip->count + 1) * size, sizeof(svg_cell));
    const cell *from = canvas_row(page, clip->area.top);
    svg_cell *to = cells_of(clip, clip->count);
    for (size_t i = 0; i < size; i++)
        to[i] = i > 0 && cell_equal(&from[i], &from[i - 1]) ? to[i - 1]
                                                            : svg_cell_of(&from[i], page->look);
    return to;
}

void svg_clip_add(svg_clip *clip, buffer *out, svg_frame frame, const canvas *page)
{
    const rect view = {frame.origin.x, frame.origin.y, clip->area.width, clip->area.height};
    const size_t bytes = size_of(view) * sizeof(svg_cell);
    if (clip->count > 0 && clip->frames[clip->count - 1].time == frame.time)
        clip->count--; /* it would never be seen */
    const svg_cell *cells = take_cells(clip, page);
    if (clip->count > 0 && memcmp(cells, cells_of(clip, clip->count - 1), bytes) == 0)
        return;
    if (clip->count > 0 &&
        (clip->count == SVG_CLIP_FRAMES || (size_t)clip->count * size_of(view) > MOST_CELLS ||
         size_of(joined(clip->world, view)) > MOST_CELLS)) {
        write_clip(clip, out, frame.time);
        memcpy(cells_of(clip, 0), cells, bytes);
        clip->count = 0;
    }
    clip->world = clip->count > 0 ? joined(clip->world, view) : view;
    clip->frames[clip->count++] = frame;
}

void svg_clip_finish(svg_clip *clip, buffer *out, int64_t end)
{
    if (clip->count > 0 && end > clip->frames[0].time)
        write_clip(clip, out, end);
    free(clip->cells.items);
    *clip = (svg_clip){0};
}
