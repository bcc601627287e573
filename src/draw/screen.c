#include "draw/screen.h"

#include "draw/widgets.h"

static int32_t least_width(const screen *self)
{
    return self->least_width ? self->least_width : SCREEN_LEAST_WIDTH;
}

static int32_t least_height(const screen *self)
{
    return self->least_height ? self->least_height : SCREEN_LEAST_HEIGHT;
}

bool screen_fits(const screen *self, int32_t width, int32_t height)
{
    return width >= least_width(self) && height >= least_height(self);
}

void screen_paint(screen *self, canvas *page, int32_t width, int32_t height)
{
    canvas_reset(page, width, height);
    self->shown = page;
    if (screen_fits(self, width, height)) {
        if (self->layout)
            self->layout(self, canvas_window(page));
        self->paint(self, page);
        return;
    }
    const rect middle = {0, (height - 1) / 2, width, 1};
    widget_centred(page, middle,
                   width >= 24  ? "Paused: window too small"
                   : width >= 9 ? "Too small"
                   : width >= 5 ? "Small"
                                : "!",
                   BOLD_ON(INK_TEXT, INK_FLOOR));
    buffer size = {0};
    buffer_printf(&size, "needs %dx%d", (int)least_width(self), (int)least_height(self));
    if (width >= (int32_t)size.length)
        widget_centred(page, rect_row(middle, 1), size.data, ON_FLOOR(INK_DIM));
    buffer_free(&size);
}
