/* Telling whether code is the same, apart from white space and comments. */
#include "mark/workspace.h"

#include <string.h>

/* How many bytes of a comment begin the text, which is not in a string. */
static size_t comment_length(span text, language_id which)
{
    for (const char *const *marks = languages[which].comments; *marks; marks += 2) {
        if (!span_starts(text, marks[0]))
            continue;
        size_t length = strlen(marks[0]);
        while (length < text.length && !span_starts(span_after(text, length), marks[1]))
            length++;
        return length < text.length ? length + strlen(marks[1]) : length;
    }
    return 0;
}

/* FNV-1a. A string ends with its line at the latest, so that a stray quote does no harm. */
static uint64_t fingerprint_of(span text, language_id which)
{
    uint64_t hash = UINT64_C(14695981039346656037);
    char quote = 0;
    bool is_escaped = false;
    text = span_after(text, span_starts(text, "\xef\xbb\xbf") ? 3 : 0);
    while (text.length > 0) {
        const char c = text.at[0];
        const size_t comment = quote || which == LANGUAGE_COUNT ? 0 : comment_length(text, which);
        if (comment == 0 && span_space(text) == 0)
            hash = (hash ^ (uint8_t)c) * UINT64_C(1099511628211);
        if (quote && !is_escaped && (c == quote || c == '\n'))
            quote = 0;
        else if (!quote && comment == 0 && (c == '"' || c == '\''))
            quote = c;
        is_escaped = c == '\\' && !is_escaped;
        text = span_after(text, comment > 0 ? comment : 1);
    }
    return hash;
}

bool student_file_is_starter(const student_file *file)
{
    if (file->language == LANGUAGE_COUNT)
        return false;
    const uint64_t own = fingerprint_of(buffer_span(&file->text), file->language);
    for (grade_assignment_id i = GRADE_WALLS; grade_assignment_names[i]; i++)
        if (own == fingerprint_of(language_starter(file->language, i), file->language))
            return true;
    return false;
}

/* A sum, so that the names and the order of the files make no difference. */
uint64_t workspace_fingerprint(const workspace *space, const student_file *solver)
{
    uint64_t sum = 0;
    if (student_file_is_starter(solver))
        return 0;
    for (size_t i = 0; i < space->files.count; i++) {
        const student_file *file = &space->files.items[i];
        const bool is_part =
            solver->language == LANGUAGE_COUNT || file->language == solver->language;
        if (file == solver ||
            (is_part && !student_file_is_test(file) && !student_file_is_starter(file)))
            sum += fingerprint_of(buffer_span(&file->text), file->language);
    }
    return sum;
}
