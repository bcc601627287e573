#include "edit/edit.h"

#include "play/race.h"

/* The draft comes back as one change, so that undo gives the file as it is stored. */
static bool recover(edit_job *job)
{
    editor *ed = &job->editor;
    buffer draft = {0};
    const bool found = storage_recover(&job->file, &draft);
    if (found && !editor_load(ed, buffer_span(&draft), &(problem){0}))
        storage_leave_draft(&job->file);
    editor_refresh(ed);
    editor_move_cursor(ed, ed->start);
    buffer_free(&draft);
    return ed->unsaved;
}

bool edit_open(edit_job *job, const char *path, problem *fault)
{
    editor *ed = &job->editor;
    *ed = (editor){0};
    if (!storage_open(&job->file, path, fault))
        return false;
    if (replay_recognise(buffer_span(&job->file.stored)))
        return FAIL(fault, NOWHERE, "this is a replay, and the editor opens maps");
    if (!editor_open(ed, &job->file, fault))
        return false;
    const bool recovered = recover(job);
    findings_update(ed);
    if (ed->has_mistake)
        findings_visit(ed, 0);
    if (recovered)
        editor_tell(ed, "Your unsaved work is back. s saves it, and u throws it away.");
    else if (!job->file.exists)
        editor_tell(ed, "A new level. Arrows move, Space paints, and ? lists every key.");
    return true;
}

void edit_close(edit_job *job)
{
    editor_close(&job->editor);
    storage_close(&job->file);
}

static void ask_other_name(editor *ed, const char *path, const problem *fault)
{
    buffer help = {0};
    buffer_put(&help, "Not saved: ");
    problem_describe(&help, path, fault);
    buffer_put(&help, ". Your work is still here. Type another name, or cancel and try again.");
    commands_save_as(ed, help.data);
    buffer_free(&help);
}

/* False if the editor should now quit. */
static bool save(edit_job *job)
{
    editor *ed = &job->editor;
    const span text = buffer_span(&ed->doc.text);
    const bool renamed = ed->request == EDIT_SAVE_AS;
    buffer backup = {0};
    problem fault;
    const save_result result =
        !renamed
            ? storage_save(&job->file, text, ed->request == EDIT_SAVE_OVER ? &backup : NULL, &fault)
        : storage_save_as(&job->file, ed->new_path.data, text, &fault) ? SAVE_DONE
                                                                       : SAVE_FAILED;
    if (result == SAVE_CONFLICT) {
        editor_show_panel(ed, commands_conflict_panel);
    } else if (result == SAVE_FAILED) {
        ask_other_name(ed, renamed ? ed->new_path.data : job->file.path.data, &fault);
    } else {
        ed->unsaved = ed->draft_owed = ed->went_back = false;
        ed->loaded_step = 0;
        buffer_free(&ed->new_path);
        if (!ed->leaving)
            findings_update(ed);
        editor_tell(ed, "Saved %s.%s%s", job->file.path.data,
                    backup.length > 0 ? " The other version is in " : "", buffer_text(&backup));
    }
    buffer_free(&backup);
    return result != SAVE_DONE || !ed->leaving;
}

static void reload(edit_job *job)
{
    editor *ed = &job->editor;
    storage *file = &job->file;
    buffer theirs = {0};
    buffer path = {0};
    problem fault;
    if (storage_read(file, &theirs, &fault) &&
        storage_set_aside(file, "mine", buffer_span(&ed->doc.text), &path, &fault) &&
        editor_load(ed, buffer_span(&theirs), &fault)) {
        storage_accept(file, buffer_span(&theirs));
        ed->went_back = false;
        ed->loaded_step = ed->doc.history.done;
        editor_tell(ed, "This is the other version. Yours is in %s, and u brings it back.",
                    path.data);
    } else {
        editor_warn(ed, "The other version cannot be loaded: %s.", fault.cause);
    }
    buffer_free(&theirs);
    buffer_free(&path);
}

static void keep_draft(edit_job *job)
{
    editor *ed = &job->editor;
    problem fault;
    if (!ed->unsaved)
        storage_drop_draft(&job->file);
    else if (!storage_keep_draft(&job->file, buffer_span(&ed->doc.text), &fault))
        editor_warn(ed, "There is no safe copy of your changes: %s.", fault.cause);
}

/* After an undo to the version that was set aside, the file is again one that has changed. */
static void settle_base(edit_job *job)
{
    if (job->editor.went_back)
        job->file.base = 0;
}

bool edit_serve(edit_job *job)
{
    editor *ed = &job->editor;
    settle_base(job);
    bool goes_on = ed->request != EDIT_QUIT;
    if (ed->request == EDIT_QUIT)
        ed->unsaved = false;
    else if (ed->request == EDIT_RELOAD)
        reload(job);
    else if (ed->request == EDIT_SAVE || ed->request == EDIT_SAVE_OVER ||
             ed->request == EDIT_SAVE_AS)
        goes_on = save(job);
    else
        keep_draft(job);
    editor_refresh(ed);
    return goes_on;
}

static bool play_trial(editor *ed, session *here)
{
    replay run = {0};
    const bool goes_on = race_trial(here, ed->trial, &run) != RACE_QUIT;
    if (goes_on)
        trials_report(ed, &run);
    replay_free(&run);
    return goes_on;
}

static bool watch_trial(editor *ed, session *here)
{
    replay run = author_run(ed->trial, &ed->run);
    const bool goes_on = session_watch(here, &run, ed->trial->title);
    replay_free(&run);
    return goes_on;
}

void edit_run(edit_job *job, session *here)
{
    editor *ed = &job->editor;
    for (bool goes_on = true; goes_on;) {
        goes_on = session_run(here, &ed->screen) && edit_serve(job);
        if (goes_on && ed->request == EDIT_PLAY)
            goes_on = play_trial(ed, here);
        else if (goes_on && ed->request == EDIT_WATCH)
            goes_on = watch_trial(ed, here);
    }
}

bool edit_keep_work(edit_job *job, buffer *news)
{
    editor *ed = &job->editor;
    const int64_t revision = ed->doc.revision;
    document_commit(&ed->doc);
    settle_base(job);
    const span text = buffer_span(&ed->doc.text);
    problem fault;
    if (!ed->unsaved && ed->doc.revision == revision) {
        storage_drop_draft(&job->file);
        return true;
    }
    if (storage_keep_draft(&job->file, text, &fault)) {
        buffer_printf(news,
                      "your unsaved work is kept in %s, and comes back when you edit %s again",
                      job->file.draft_path.data, job->file.path.data);
        return true;
    }
    buffer path = {0};
    const bool rescued = storage_rescue(text, &path);
    problem_describe(news, job->file.path.data, &fault);
    buffer_printf(news, "; your unsaved work is %s%s", rescued ? "in " : "printed above",
                  rescued ? path.data : "");
    buffer_free(&path);
    return rescued;
}
