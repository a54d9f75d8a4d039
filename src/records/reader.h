// What the formats' readers share. A reader begins a game, adds what the file says without
// checking it, and finishes; finishing cuts off and reports every illegal move.
#pragma once

#include <glib/gi18n.h>

#include "records/read.h"

struct Reader {
    const RecordsSink *sink;
    const char *start; // Of the data, for progress.
    size_t length;
    bool stopped; // By the caller or by a limit. Readers return soon after.
    GError *error;

    Record *record; // The game being read.
    size_t game;
    size_t problems;
    size_t comment_bytes;
    GHashTable *comments; // GString by node, so that many small parts cost no more than one.
};

Record *reader_begin(Reader *reader, const Rules *rules);
// Hands the game over. `reached` is how far the data has been read.
void reader_finish(Reader *reader, const char *reached);
// As reader_finish(), for a format that stores no result: takes it from the last position.
void reader_finish_judged(Reader *reader, const char *reached);
// Reports why the game cannot be read at all, and drops it.
void reader_refuse(Reader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Beyond a limit this stops the reader, and returns `parent`.
RecordNode *reader_add(Reader *reader, RecordNode *parent, Move move);
// Stops the reader, drops the game and returns false if its text is too long. A scanner that gives
// up on a game passes SIZE_MAX.
bool reader_allow_length(Reader *reader, size_t bytes);
// Stops the reader, and returns false, if variations are nested too deeply.
bool reader_allow_nesting(Reader *reader, size_t depth);
// Adds a paragraph to the node's comment.
void reader_comment(Reader *reader, RecordNode *node, const char *text);
// Trims the value, and ignores one that only says "unknown".
void reader_tag(Reader *reader, const char *name, const char *value);
// Whether every move of the game so far is legal from its set-up.
bool reader_fits(const Reader *reader);

void reader_problem(Reader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);
// A move after `parent` that is left out. `text` is as the file has it, and `cause` translated.
void reader_bad_move(Reader *reader, const RecordNode *parent, const char *text, size_t length,
                     const char *cause);
void reader_cut_short(Reader *reader);

// Binary formats list moves depth first, each saying whether it has a continuation and an
// alternative. Start with `parent` set and `forks` empty; `parent` is NULL after the last move.
typedef struct {
    RecordNode *parent;
    GPtrArray *forks;
} Preorder;

RecordNode *reader_add_preorder(Reader *reader, Preorder *walk, Move move, bool has_child,
                                bool has_sibling);

static inline guint32 read_le32(const char *data)
{
    const guchar *bytes = (const guchar *)data;
    return bytes[0] | (guint32)bytes[1] << 8U | (guint32)bytes[2] << 16U | (guint32)bytes[3] << 24U;
}
