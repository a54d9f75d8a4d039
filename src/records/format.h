// The table of file formats.
#pragma once

#include <glib.h>

#include "tabletop/record.h"

#define RECORDS_ERROR (records_error_quark())
GQuark records_error_quark(void);

typedef enum {
    RECORDS_ERROR_UNKNOWN_FORMAT, // Not a game file at all.
    RECORDS_ERROR_TOO_LARGE,
    RECORDS_ERROR_ENCODING,
    RECORDS_ERROR_WRONG_GAME, // Such as a Gomoku record for a PGN file.
} RecordsError;

typedef struct Reader Reader;
typedef struct RecordsWriter RecordsWriter;

typedef struct {
    const char *name;              // Stable: "pgn".
    const char *title;             // For people, marked N_().
    const char *const *extensions; // Without the dot. NULL-terminated; the first is the usual one.
    const Rules *rules;
    bool binary;     // Otherwise `recognise` and `read` get UTF-8 text.
    bool many_games; // In one file.

    // Where the format's first sure sign is, or NULL. The earliest sign wins, so that a comment may
    // quote another format; a format with no sure sign points at the end.
    const char *(*recognise)(const char *data, size_t length);
    void (*read)(Reader *reader, const char *data, size_t length);
    void (*write)(RecordsWriter *writer, const Record *record); // NULL: the format is only read.
} RecordsFormat;

extern const RecordsFormat format_pgn, format_xqf, format_dhtmlxq, format_fen, format_cbr,
    format_cbl, format_sgf, format_psq, format_move_string, format_renlib, format_rif, format_sav;

// NULL-terminated. Each game's first format that can be written holds everything about a record.
extern const RecordsFormat *const records_formats[];

// The format to write to a file of this name, by its extension; or NULL.
const RecordsFormat *records_format_for_path(const char *path);
// PGN for Xiangqi and SGF for Gomoku.
const RecordsFormat *records_format_for_rules(const Rules *rules);
