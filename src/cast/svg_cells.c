#include "cast/svg_cells.h"

#include "cast/svg_shapes.h"
#include "text/glyphs.h"

#include <stdlib.h>

const char svg_style[] =
    ".a{stroke-width:2;fill:none}.a,.b,rect{shape-rendering:crispEdges}"
    ".d{stroke-width:.14;stroke-linejoin:round;fill:none}"
    ".e,.f{font:1.6px 'DejaVu Sans Mono',Menlo,Consolas,monospace;text-anchor:middle}"
    ".f{font-weight:700}";

typedef struct svg_element {
    layer layer;
    uint32_t colour;
    const svg_shape *shape; /* NULL for a background or text */
    buffer data;            /* a copy of the shape for each cell, or a text's characters */
    buffer xs, ys;          /* of those characters */
    buffer apart;           /* whole <text> elements, for characters that cannot be in the list */
    buffer runs; /* the cells as a path, with a line as thick as a row for each run of them */
    int32_t x, y,
        run; /* where that path stands, and the cells of a run that it does not have yet */
} svg_element;

static uint32_t blend(uint32_t back, uint32_t fore, uint32_t quarters)
{
    uint32_t mixed = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8)
        mixed |= ((fore >> shift & 255) * quarters + (back >> shift & 255) * (4 - quarters)) / 4
                 << shift;
    return mixed;
}

svg_cell svg_cell_of(const cell *from, look how)
{
    static const uint32_t shades[] = {' ', U'░', U'▒', U'▓', U'█'};
    const cell_colours colours = theme_rgb(how, from->style);
    for (uint32_t quarters = 0; quarters <= 4; quarters++)
        if (from->glyph == shades[quarters])
            return (svg_cell){' ', .back = blend(colours.back, colours.fore, quarters)};
    return (svg_cell){from->glyph,
                      {from->marks[0], from->marks[1]},
                      colours.fore,
                      colours.back,
                      (from->style.emphasis & BOLD) != 0};
}

void svg_add_text(buffer *out, span text)
{
    while (text.length > 0) {
        const uint32_t code = glyph_take(&text);
        if (code == '<' || code == '>' || code == '&')
            buffer_put(out, code == '<' ? "&lt;" : code == '>' ? "&gt;" : "&amp;");
        else if (code == '\n')
            buffer_put_char(out, '\n');
        else
            glyph_add(out, glyph_width(code) < 0 || code == 0xfffe || code == 0xffff ? '?' : code);
    }
}

static svg_element *element_for(svg_drawing *drawing, layer wanted, uint32_t colour,
                                const svg_shape *shape)
{
    for (size_t i = 0; i < drawing->elements.count; i++) {
        svg_element *element = &drawing->elements.items[i];
        if (element->layer == wanted && element->colour == colour && element->shape == shape)
            return element;
    }
    LIST_ADD(&drawing->elements, (svg_element){wanted, colour, shape});
    return &drawing->elements.items[drawing->elements.count - 1];
}

static void end_run(svg_element *element)
{
    if (element->run > 0)
        buffer_printf(&element->runs, "h%d", (int)element->run);
    element->x += element->run;
    element->run = 0;
}

static void add_to_runs(svg_element *element, int32_t column, int32_t row)
{
    const int32_t y = 2 * row + 1;
    if (y != element->y || column != element->x + element->run) {
        end_run(element);
        buffer_printf(&element->runs, "m%d %d", (int)(column - element->x), (int)(y - element->y));
        element->x = column;
        element->y = y;
    }
    element->run++;
}

void svg_draw_background(svg_drawing *drawing, int32_t column, int32_t row, uint32_t colour)
{
    add_to_runs(element_for(drawing, BACKGROUND, colour, NULL), column, row);
}

/* Each character is placed by itself, so that the columns hold in any font. */
static void draw_character(svg_element *element, int32_t column, int32_t row, const svg_cell *from)
{
    buffer text = {0};
    cell_add_text(&text, &(cell){from->glyph, {from->marks[0], from->marks[1]}});
    const bool wide = glyph_width(from->glyph) == 2;
    if (wide || from->marks[0] || from->glyph > UINT16_MAX) {
        buffer_printf(&element->apart, "<text x=\"%d%s\" y=\"%d\">", (int)column, wide ? ".5" : "",
                      (int)(2 * row));
        svg_add_text(&element->apart, buffer_span(&text));
        buffer_put(&element->apart, "</text>");
    } else {
        const char *gap = element->data.length > 0 ? " " : "";
        buffer_printf(&element->xs, "%s%d", gap, (int)column);
        buffer_printf(&element->ys, "%s%d", gap, (int)(2 * row));
        svg_add_text(&element->data, buffer_span(&text));
    }
    buffer_free(&text);
}

void svg_draw_glyph(svg_drawing *drawing, int32_t column, int32_t row, const svg_cell *from)
{
    if (from->glyph == ' ' || from->glyph == 0)
        return;
    const svg_shape *shape = svg_shape_of(from->glyph);
    const layer wanted = shape ? shape->layer : from->bold ? BOLD_TEXT : TEXT;
    svg_element *element = element_for(drawing, wanted, from->fore, shape);
    if (!shape) {
        draw_character(element, column, row, from);
        return;
    }
    buffer_printf(&element->data, "M%d %d%s", (int)column, (int)(2 * row), shape->path);
    add_to_runs(element, column, row);
}

static void open_element(buffer *out, const char *tag, const svg_element *element)
{
    const bool stroked = element->layer == BACKGROUND || element->layer == LINE;
    buffer_printf(out, "<%s class=\"%c\" %s=\"#%06x\" ", tag, 'a' + (int)element->layer,
                  stroked ? "stroke" : "fill", (unsigned)element->colour);
}

static void add_characters(buffer *out, const svg_element *element)
{
    open_element(out, "g", element);
    buffer_put(out, "transform=\"translate(.5 1.52)\">");
    if (element->data.length > 0)
        buffer_printf(out, "<text x=\"%s\" y=\"%s\">%s</text>", element->xs.data, element->ys.data,
                      element->data.data);
    buffer_printf(out, "%s</g>\n", buffer_text(&element->apart));
}

/* A shape that covers many cells is shorter as a pattern. A pattern can blur when it is scaled, so
 * blocks, which must meet exactly, are never one. */
static void add_path(buffer *out, svg_element *element, const char *id, size_t index)
{
    enum { LEAST_SAVING = 4000 }; /* bytes */
    end_run(element);
    const bool tiled = element->shape && element->layer != BLOCK &&
                       element->data.length > element->runs.length + LEAST_SAVING;
    if (!tiled) {
        open_element(out, "path", element);
        buffer_printf(out, "d=\"%s\"/>\n",
                      element->shape ? element->data.data : element->runs.data);
        return;
    }
    buffer_printf(
        out, "<pattern id=\"%s_%zu\" width=\"1\" height=\"2\" patternUnits=\"userSpaceOnUse\">", id,
        index);
    open_element(out, "path", element);
    buffer_printf(out,
                  "d=\"M0 0%s\"/></pattern><path class=\"a\" stroke=\"url(#%s_%zu)\" d=\"%s\"/>\n",
                  element->shape->path, id, index, element->runs.data);
}

void svg_drawing_finish(svg_drawing *drawing, buffer *out, const char *id)
{
    for (layer wanted = 0; wanted < LAYER_COUNT; wanted++) {
        for (size_t i = 0; i < drawing->elements.count; i++) {
            svg_element *element = &drawing->elements.items[i];
            if (element->layer != wanted)
                continue;
            if (wanted >= TEXT)
                add_characters(out, element);
            else
                add_path(out, element, id, i);
            buffer_free(&element->data);
            buffer_free(&element->xs);
            buffer_free(&element->ys);
            buffer_free(&element->apart);
            buffer_free(&element->runs);
        }
    }
    free(drawing->elements.items);
    *drawing = (svg_drawing){0};
}
