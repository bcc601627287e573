/* A lesson that parses must show only clean text, and be safe to check, to print and to paint. */
#include "lab/handout.h"
#include "lab/lab.h"
#include "target.h"

#include <string.h>

static void require_clean(const buffer *text)
{
    require(text->length > 0);
    for (span rest = buffer_span(text); rest.length > 0;) {
        const uint32_t code = glyph_take(&rest);
        require(code == '\n' || glyph_width(code) >= 0);
    }
}

/* Long scenes are allowed, but would use up the fuzzer's time. */
static bool is_quick(const lesson *taught)
{
    return taught->keys.ticks <= 100 && taught->plan.ticks <= 20 &&
           taught->map->width * taught->map->height <= 400;
}

static void use(const lesson *taught)
{
    problem fault;
    if (!lesson_check_claims(taught, &fault))
        require_clear(&fault);
    buffer page = {0};
    handout_add(&page, taught, true);
    require(!strstr(page.data, "<script"));
    buffer_free(&page);

    const trial_source scene = lesson_scene(taught);
    lab_screen lab;
    canvas picture = {.look = {THEME_DARK, DEPTH_256, true}};
    lab_start(&lab, &scene, taught, taught->title.data);
    trial_seek(&lab.trial, 1);
    screen_paint(&lab.screen, &picture, LAB_LEAST_WIDTH, LAB_LEAST_HEIGHT);
    lab_end(&lab);
    canvas_free(&picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span text = fuzz_text(data, size);
    lesson taught;
    problem fault;
    lesson_recognise(text);
    if (!lesson_parse(&taught, text, &fault)) {
        require_clear(&fault);
        return 0;
    }
    require_clean(&taught.title);
    for (lesson_part part = 0; part < PART_COUNT; part++)
        require_clean(&taught.parts[part]);
    if (taught.try_answer.length > 0)
        require_clean(&taught.try_answer);
    if (is_quick(&taught))
        use(&taught);
    lesson_free(&taught);
    return 0;
}
