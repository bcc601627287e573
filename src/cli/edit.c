#include "edit/edit.h"

#include "cli/session_options.h"
#include "text/lines.h"

#include <stdio.h>

/* The last place for work that no disk would take is the terminal. */
static void print_work(const edit_job *job)
{
    buffer text = {0};
    lines_add_quoted(&text, "", lines_of(buffer_span(&job->editor.doc.text)).rest);
    fputs(buffer_text(&text), stdout);
    fflush(stdout);
    buffer_free(&text);
}

static exit_status edit_in_terminal(const arguments *args, edit_job *job)
{
    session here;
    exit_status status = cli_open_session(&here, args, (terminal_options){0});
    if (status != STATUS_OK)
        return status;
    edit_run(job, &here);
    /* Before the terminal is given back, while a second signal still cannot end the program. */
    buffer news = {0};
    const bool kept = edit_keep_work(job, &news);
    status = cli_close_session(&here);
    if (!kept)
        print_work(job);
    if (news.length > 0)
        cli_error("%s", news.data);
    buffer_free(&news);
    return kept ? status : STATUS_FAILED;
}

static exit_status edit(const arguments *args)
{
    edit_job job;
    problem fault;
    const exit_status status = edit_open(&job, args->operands[0], &fault)
                                   ? edit_in_terminal(args, &job)
                                   : cli_problem(args->operands[0], &fault);
    edit_close(&job);
    return status;
}

const command edit_command = {
    "edit", "FILE", "Make or change a level", 1, 1, edit, {OPTIONS_STEERING, OPTIONS_TERMINAL}};
