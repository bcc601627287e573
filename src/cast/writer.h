/* Writing frames to a file as they are made, as an asciicast or as an animated SVG picture. */
#ifndef CAST_WRITER_H
#define CAST_WRITER_H

#include "cast/svg_clip.h"
#include "os/files.h"

typedef enum cast_format { CAST_VERSION_2, CAST_VERSION_3, CAST_SVG } cast_format;

typedef struct cast_options {
    cast_format format;
    int32_t width, height;
    int32_t fps;
    int32_t speed;    /* per cent */
    int32_t from, to; /* ticks */
    look look;
    bool smooth, show_keys;
    const char *title; /* in the top bar */
} cast_options;

/* The rows above the canvas's viewport, those in it, and those below it. */
enum { SVG_BANDS = 3 };

typedef struct cast_writer {
    cast_format format;
    buffer text; /* not yet in the file */
    file_writer file;
    bool failed;       /* to write; there is no use in making more frames */
    int64_t last_time; /* an asciicast's, in microseconds, or a picture's, in milliseconds */
    canvas shown;      /* this and the pen are an asciicast's */
    pen pen;
    svg_clip clips[SVG_BANDS];
} cast_writer;

/* How one kind of file is written. Each call adds to the writer's text, and the last frees it. */
typedef struct cast_encoder {
    void (*start)(cast_writer *cast, int32_t width, int32_t height, const char *title);
    void (*frame)(cast_writer *cast, int64_t time, const canvas *page);
    void (*marker)(cast_writer *cast, int64_t time, const char *label); /* may be NULL */
    void (*finish)(cast_writer *cast, int64_t time);
} cast_encoder;
extern const cast_encoder asciicast_encoder, svg_encoder;

/* The format that a file's name asks for; `usual` unless it ends in .svg. Fails, saying what to do
 * instead, for a kind of picture or video that is not written. */
bool cast_format_for(const char *path, cast_format usual, cast_format *format, problem *fault);

/* "-" is standard output. A file is replaced only by cast_close. */
bool cast_open(cast_writer *cast, const char *path, const cast_options *options, problem *fault);
/* Times are in microseconds from the start, and must not go back. */
void cast_frame(cast_writer *cast, int64_t time, const canvas *page);
void cast_marker(cast_writer *cast, int64_t time, const char *label);
/* Holds the last frame until this time. */
bool cast_close(cast_writer *cast, int64_t time, problem *fault);
/* Leaves the file as it was. */
void cast_abort(cast_writer *cast);

#endif
