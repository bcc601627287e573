/* The file that is being edited, and the draft that holds unsaved work. See hurtle-edit(6). */
#ifndef EDIT_STORAGE_H
#define EDIT_STORAGE_H

#include "text/problem.h"

typedef struct storage {
    buffer path;
    bool exists;
    buffer stored;     /* the file's text, as it was last read or written */
    uint64_t base;     /* a hash of the text that the work began from */
    buffer draft_path; /* empty if there is no draft */
    int draft_lock;
    uint64_t draft_hash; /* tells our draft from one that another editor has put in its place */
} storage;

/* Reads the file, if there is one. Close it even after a failure. */
bool storage_open(storage *file, const char *path, problem *fault);
/* Adds the file's text as it is now. */
bool storage_read(const storage *file, buffer *text, problem *fault);
/* Takes text that has been read as what is stored, and what the work begins from. */
void storage_accept(storage *file, span text);
void storage_close(storage *file);

typedef enum save_result { SAVE_DONE, SAVE_CONFLICT, SAVE_FAILED } save_result;

/* SAVE_CONFLICT: something else has changed the file. With `backup`, that version is copied to a
 * new file, whose name is added there, and is then replaced. */
save_result storage_save(storage *file, span text, buffer *backup, problem *fault);
/* Writes a version to the new file PATH.ENDING, and adds that file's name to `path`. */
bool storage_set_aside(const storage *file, const char *ending, span text, buffer *path,
                       problem *fault);
/* Saves to a file that does not exist yet, which is then the one being edited. */
bool storage_save_as(storage *file, const char *path, span text, problem *fault);

/* Adds the text of a draft that no running editor holds, and takes that draft over. */
bool storage_recover(storage *file, buffer *text);
/* Writes the draft: beside the file, or else in the player's data folder. True only
 * once it has been read back. */
bool storage_keep_draft(storage *file, span text, problem *fault);
/* Removes the draft; or only lets go of it. The work then begins from what is stored. */
void storage_drop_draft(storage *file);
void storage_leave_draft(storage *file);
/* For when there is no place for a draft: writes a new file in the temporary folder. */
bool storage_rescue(span text, buffer *path);

#endif
