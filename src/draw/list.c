#include "draw/list.h"

static int32_t jump_of(uint32_t key, int32_t count)
{
    if (key == CODE_PAGE_UP || key == CODE_PAGE_DOWN)
        return key == CODE_PAGE_UP ? -LIST_PAGE : LIST_PAGE;
    return key == CODE_HOME ? -count : key == CODE_END ? count : 0;
}

menu_key list_hear(int32_t *chosen, int32_t count, const key_event *event)
{
    const menu_key key = menu_key_of(event);
    const int32_t to = menu_move(*chosen, count, key) + jump_of(key_command(event), count);
    *chosen = clamp32(to, 0, count - 1);
    return key;
}

list_view list_layout(rect area, int32_t count, int32_t chosen)
{
    const int32_t first = menu_first_shown(chosen, count, area.height);
    return (list_view){area, count, chosen, first, clamp32(first + area.height, first, count)};
}

void list_paint_more(canvas *page, const list_view *view, ink back)
{
    const rect area = view->area;
    const style how = {INK_ACCENT, (uint8_t)back};
    if (view->first > 0)
        canvas_text(page, area.left + area.width, area.top, canvas_either(page, "↑", "^"), how);
    if (view->end < view->count)
        canvas_text(page, area.left + area.width, area.top + area.height - 1,
                    canvas_either(page, "↓", "v"), how);
}
