#include "cast/writer.h"

#include "text/fields.h"

static const cast_encoder *const encoders[] = {&asciicast_encoder, &asciicast_encoder,
                                               &svg_encoder};

bool cast_format_for(const char *path, cast_format usual, cast_format *format, problem *fault)
{
    static const char *const others[] = {"gif",  "png", "apng", "jpg", "jpeg", "webp", "avif",
                                         "svgz", "mp4", "webm", "mov", "mkv",  "avi",  NULL};
    const char *dot = strrchr(path, '.');
    const span ending = span_of(dot ? dot + 1 : "");
    *format = name_is(ending, "svg") ? CAST_SVG : usual;
    return name_find(ending, others) < 0 ||
           FAIL(fault, NOWHERE,
                "cast writes only .cast and .svg files. For a GIF, run 'hurtle cast ... -o "
                "run.cast' and then 'agg run.cast run.gif'; agg is asciinema's converter");
}

bool cast_open(cast_writer *cast, const char *path, const cast_options *options, problem *fault)
{
    const char *title = options->title[0] ? options->title : "hurtle";
    *cast = (cast_writer){options->format};
    if (!file_begin(&cast->file, path, fault))
        return false;
    encoders[cast->format]->start(cast, options->width, options->height, title);
    return true;
}

static void flush(cast_writer *cast)
{
    cast->failed = !file_append(&cast->file, buffer_span(&cast->text));
    buffer_truncate(&cast->text, 0);
}

void cast_frame(cast_writer *cast, int64_t time, const canvas *page)
{
    enum { BYTES_PER_WRITE = 64 << 10 };
    encoders[cast->format]->frame(cast, time, page);
    if (cast->text.length >= BYTES_PER_WRITE)
        flush(cast);
}

void cast_marker(cast_writer *cast, int64_t time, const char *label)
{
    if (encoders[cast->format]->marker)
        encoders[cast->format]->marker(cast, time, label);
}

bool cast_close(cast_writer *cast, int64_t time, problem *fault)
{
    encoders[cast->format]->finish(cast, time);
    flush(cast);
    buffer_free(&cast->text);
    return file_commit(&cast->file, fault);
}

void cast_abort(cast_writer *cast)
{
    encoders[cast->format]->finish(cast, 0);
    buffer_free(&cast->text);
    file_abort(&cast->file);
}
