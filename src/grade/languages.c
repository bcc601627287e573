#include "grade/languages.h"

#include "levels/embedded.h"
#include "text/lines.h"
#include "text/shell_word.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *const language_names[] = {"python", "c", "cpp", "java", "javascript", "lua", NULL};

// clang-format off
#define C_COMMENTS {"//", "\n", "/*", "*/"}
const language languages[LANGUAGE_COUNT] = {
    {{".py"}, NULL, NULL, "python3",
     {"#", "\n", "\"\"\"", "\"\"\"", "'''", "'''"}, "python3 -V", 310, "PYTHONPATH"},
    {{".c"}, "${CC:-cc} -O2 -o solver", " -lm", "./solver",
     C_COMMENTS, "${CC:-cc} --version"},
    {{".cpp", ".cc", ".cxx"}, "${CXX:-c++} -std=c++2a -O2 -o solver", "", "./solver",
     C_COMMENTS, "${CXX:-c++} --version"},
    {{".java"}, "javac -encoding UTF-8 -d .", "", "java -cp .",
     C_COMMENTS, "javac -version", 1700},
    {{".js", ".mjs", ".cjs"}, NULL, NULL, "node",
     C_COMMENTS, "node -v", 1800},
    {{".lua"}, NULL, NULL, "lua",
     {"--[[", "]]", "--", "\n"}, "lua5.4 -v 2>/dev/null || lua -v", 504, "LUA_PATH"}};
// clang-format on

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

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_' || (unsigned char)c > 127;
}

static bool take_identifier(span *rest, span *name)
{
    while (rest->length > 0 && !is_in_name(rest->at[0]))
        *rest = span_after(*rest, 1);
    *name = (span){rest->at, 0};
    while (name->length < rest->length && is_in_name(rest->at[name->length]))
        name->length++;
    *rest = span_after(*rest, name->length);
    return name->length > 0;
}

span language_class(span text, const char *start)
{
    for (lines reader = {text}; lines_next(&reader);) {
        span rest = reader.line;
        span word;
        while (take_identifier(&rest, &word) && (span_is(word, "public") || span_is(word, "final")))
            continue;
        if (span_starts(reader.line, start) && span_is(word, "class") &&
            take_identifier(&rest, &word))
            return word;
    }
    return span_of("");
}

void language_add_lines(language_id which, const char *path, const char *others, buffer *build,
                        buffer *run)
{
    const language *chosen = &languages[which];
    buffer *with_file = chosen->build ? build : run;
    buffer_put(run, chosen->run);
    buffer_put(build, chosen->build ? chosen->build : "");
    buffer_put_char(with_file, ' ');
    shell_path_add(with_file, path);
    if (chosen->build)
        buffer_printf(build, "%s%s", others, chosen->libraries);
}
