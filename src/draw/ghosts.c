#include "draw/ghosts.h"

#include "draw/sprites.h"
#include "text/glyphs.h"

ink ghost_ink(int32_t colour)
{
    return (ink)(INK_GHOST + colour % GHOST_INKS);
}

/* A person is solid only where there are colours enough to tell that from the player's own body. */
static void paint_ghost(const painter *p, const scene_ghost *ghost)
{
    const rect area = camera_place(p->view, painter_body_cells(p, ghost->box));
    const bool solid = ghost->badge && !p->plain && p->page->look.depth == DEPTH_256;
    const style how = {p->plain ? INK_BODY : (uint8_t)ghost_ink(ghost->colour), INK_FLOOR,
                       solid ? REVERSE : 0};
    canvas_fill(p->page, area, solid ? ' ' : painter_sprite_cell(p, SPRITE_GHOST, 0, 0).glyph, how);
    if (ghost->badge && area.height > 0)
        canvas_span(p->page, area.left + (area.width - 1) / 2, area.top + (area.height - 1) / 2,
                    glyphs_fit(span_of(ghost->badge), min32(area.width, 2)), how);
}

void ghosts_paint(const painter *p, const scene_ghost *ghosts, int32_t count)
{
    for (int32_t i = count - 1; i >= 0; i--)
        paint_ghost(p, &ghosts[i]);
}

static bool is_free(const painter *p, int32_t left, int32_t row, int32_t width)
{
    for (int32_t column = left; column < left + width; column++) {
        const cell *at = camera_cell(p->view, p->page, column, row);
        const bool wall = at && at->style.back >= INK_WALL && at->style.back <= INK_WALL_TOP;
        if (!at || !(wall || painter_is_ground(at)))
            return false;
    }
    return true;
}

void ghosts_paint_name(const painter *p, rect owner, const char *name, ink colour, rect shun)
{
    const camera *view = p->view;
    const span text = glyphs_fit(span_of(name), GHOST_NAME_COLUMNS);
    const int32_t width = glyphs_width(text);
    const rect seen = rect_overlap(owner, camera_seen(view));
    const int32_t left = clamp32(owner.left + (owner.width - width) / 2, view->origin[0],
                                 view->origin[0] + view->area.width - width);
    const int32_t rows[] = {owner.top - 1, owner.top + owner.height};
    for (int32_t i = 0; i < COUNT_OF(rows) && seen.width > 0 && seen.height > 0; i++) {
        const rect touched = rect_overlap((rect){left, rows[i], width, 1}, shun);
        if (touched.width * touched.height > 0 || !is_free(p, left, rows[i], width))
            continue;
        /* Bold tells a name from the trail, which has the body's colour and may be drawn over. */
        canvas_span(p->page, left + view->area.left - view->origin[0],
                    rows[i] + view->area.top - view->origin[1], text,
                    (style){(uint8_t)colour, INK_FLOOR, BOLD});
        return;
    }
}

void ghosts_paint_names(const painter *p, const scene_ghost *ghosts, int32_t count, rect own)
{
    const rect shun = {own.left, own.top - 1, own.width, own.height + 2};
    for (int32_t i = 0; i < count; i++)
        if (ghosts[i].name)
            ghosts_paint_name(p, painter_body_cells(p, ghosts[i].box), ghosts[i].name,
                              ghost_ink(ghosts[i].colour), shun);
}
