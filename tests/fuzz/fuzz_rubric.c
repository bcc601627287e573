/* Any bytes, as a rubric. The exact solver must pass every case in one that is accepted. */
#include "grade/rubric.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool exact_answer_passes(const grade_assignment *assignment, const grade_case *test)
{
    const protocol_request request = grade_case_request(test, test->at, test->move);
    protocol_reply end;
    if (!protocol_answer(hurtle_solver_at(0), &request, &end))
        return false;
    const grade_pair answer = {{end.x, end.y}};
    grade_verdict verdict = {assignment->truth(test), answer, end.is_crushed, answer, end.shapes};
    assignment->judge(test, &verdict);
    return !verdict.mistake;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rubric marks;
    problem fault = {0};
    const bool sound =
        rubric_parse(&marks, (span){size > 0 ? (const char *)data : "", size}, &fault);
    if (!sound && fault.cause[0] == '\0')
        abort();
    for (int32_t i = 0; sound && i < marks.count; i++)
        if (marks.items[i].property < 0 &&
            !exact_answer_passes(grade_assignments[marks.assignment], &marks.items[i].test))
            abort();
    rubric_free(&marks);
    return 0;
}
