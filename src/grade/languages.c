#include "grade/languages.h"

#include "levels/embedded.h"
#include "text/lines.h"
#include "text/shell_word.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *const language_names[] = {"python", "c", "cpp", "java", "javascript", "lua", NULL};

const language languages[LANGUAGE_COUNT] = {
    {{".py"}, .run = "python3"},
    {{".c"}, "${CC:-cc} -O2 -o solver", " -lm", "./solver"},
    {{".cpp", ".cc", ".cxx"}, "${CXX:-c++} -std=c++2a -O2 -o solver", "", "./solver"},
    {{".java"}, "javac -encoding UTF-8 -d .", "", "java -cp ."},
    {{".js", ".mjs", ".cjs"}, .run = "node"},
    {{".lua"}, .run = "lua"}};

language_id language_of_file(const char *name)
{
    const char *dot = strrchr(name, '.');
    for (language_id which = LANGUAGE_PYTHON; dot && which < LANGUAGE_COUNT; which++)
        for (const char *const *known = languages[which].extensions; *known; known++)
            if (strcasecmp(dot, *known) == 0)
                return which;
    return LANGUAGE_COUNT;
}

span language_starter(language_id which, grade_assignment_id assignment)
{
    char path[64];
    const char *stem = grade_assignments[assignment]->starter;
    snprintf(path, sizeof path, "src/grade/starters/%c%s%s",
             which == LANGUAGE_JAVA ? toupper(stem[0]) : stem[0], stem + 1,
             languages[which].extensions[0]);
    return embedded_text(path);
}

static bool is_in_name(char c, bool with_dots)
{
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c > 127 ||
           (with_dots && c == '.');
}

static bool take_name(span *rest, span *name, bool with_dots)
{
    while (rest->length > 0 && !is_in_name(rest->at[0], with_dots))
        *rest = span_after(*rest, 1);
    *name = (span){rest->at, 0};
    while (name->length < rest->length && is_in_name(rest->at[name->length], with_dots))
        name->length++;
    *rest = span_after(*rest, name->length);
    return name->length > 0;
}

bool source_has_word(span text, const char *word)
{
    for (span name; take_name(&text, &name, false);)
        if (span_is(name, word))
            return true;
    return false;
}

/* The name that a line declares with this keyword, if the line is not indented. */
static span declared_name(span line, const char *keyword)
{
    span name = span_of("");
    span word;
    if (line.length == 0 || !isalpha((unsigned char)line.at[0]))
        return name;
    while (take_name(&line, &word, true) && (span_is(word, "public") || span_is(word, "final")))
        continue;
    if (span_is(word, keyword))
        take_name(&line, &name, true);
    return name;
}

span language_public_class(span text)
{
    for (lines reader = {text}; lines_next(&reader);)
        if (span_starts(reader.line, "public") && declared_name(reader.line, "class").length > 0)
            return declared_name(reader.line, "class");
    return span_of("");
}

/* The last class that begins before the method main, with its package; or else the file's name. */
static void add_main_class(buffer *out, const char *path, span text)
{
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    span class_name = {file, strcspn(file, ".")};
    buffer name = {0};
    for (lines reader = {text}; lines_next(&reader);) {
        const span package = declared_name(reader.line, "package");
        if (package.length > 0 && name.length == 0)
            buffer_printf(&name, "%.*s.", (int)package.length, package.at);
        if (declared_name(reader.line, "class").length > 0)
            class_name = declared_name(reader.line, "class");
        if (source_has_word(reader.line, "main") && source_has_word(reader.line, "void"))
            break;
    }
    buffer_add(&name, class_name);
    buffer_put_char(out, ' ');
    shell_path_add(out, buffer_text(&name));
    buffer_free(&name);
}

void language_add_lines(language_id which, const char *path, span text, const char *others,
                        buffer *build, buffer *run)
{
    const language *chosen = &languages[which];
    buffer *with_file = chosen->build ? build : run;
    buffer_put(run, chosen->run);
    buffer_put(build, chosen->build ? chosen->build : "");
    buffer_put_char(with_file, ' ');
    shell_path_add(with_file, path);
    if (chosen->build)
        buffer_printf(build, "%s%s", others, chosen->libraries);
    if (which == LANGUAGE_JAVA)
        add_main_class(run, path, text);
}
