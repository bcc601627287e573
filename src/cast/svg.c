/* Canvases as one animated SVG picture that loops. It has no script and needs no other file. */
#include "cast/writer.h"

#include "draw/widgets.h"

enum {
    PIXELS_PER_COLUMN = 10,
    LAST_FRAME_MARGIN = 60000 /* milliseconds; it stays if a browser is late to start again */
};

static void start(cast_writer *picture, int32_t width, int32_t height, const char *title)
{
    buffer *out = &picture->text;
    picture->last_time = -1;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\">\n<title>",
                  (int)(width * PIXELS_PER_COLUMN), (int)(2 * height * PIXELS_PER_COLUMN),
                  (int)width, (int)(2 * height));
    svg_add_text(out, span_of(title));
    buffer_printf(out, "</title>\n<style>%s</style>\n", svg_style);
}

static void finish_clips(cast_writer *picture, int64_t end)
{
    for (int32_t band = 0; band < SVG_BANDS; band++)
        svg_clip_finish(&picture->clips[band], &picture->text, end);
}

static void add_frame(cast_writer *picture, int64_t time, const canvas *page)
{
    const viewport view = page->viewport;
    const int32_t edges[SVG_BANDS + 1] = {0, view.top, view.top + view.height, page->height};
    /* It fills the hairline between two bands, when the picture is scaled. */
    if (picture->last_time < 0)
        buffer_printf(&picture->text, "<rect width=\"100%%\" height=\"100%%\" fill=\"#%06x\"/>\n",
                      (unsigned)theme_rgb(page->look, ON_FLOOR(INK_TEXT)).back);
    picture->last_time = time / 1000;
    if (picture->clips[1].area.top != view.top || picture->clips[1].area.height != view.height)
        finish_clips(picture, picture->last_time);
    for (int32_t band = 0; band < SVG_BANDS; band++) {
        svg_clip *clip = &picture->clips[band];
        const bool scrolls = band == 1;
        const svg_frame frame = {picture->last_time,
                                 {scrolls * view.origin_column, scrolls * view.origin_row}};
        clip->area = (rect){0, edges[band], page->width, edges[band + 1] - edges[band]};
        if (clip->area.height > 0)
            svg_clip_add(clip, &picture->text, frame, page);
    }
}

static void finish(cast_writer *picture, int64_t time)
{
    const int64_t end = max64(time / 1000, picture->last_time + 1);
    finish_clips(picture, end + LAST_FRAME_MARGIN);
    buffer_printf(&picture->text,
                  "<g><animate id=\"loop\" attributeName=\"opacity\" values=\"1\" "
                  "begin=\"0s;loop.end\" dur=\"%lldms\"/></g>\n</svg>\n",
                  (long long)end);
}

const cast_encoder svg_encoder = {start, add_frame, NULL, finish};
