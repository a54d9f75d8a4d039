// A position as PNG or SVG, and games as a PDF with diagrams.
#pragma once

#include <glib.h>

#include "paint/diagram.h"
#include "tabletop/record.h"

typedef enum { PICTURE_NONE, PICTURE_PNG, PICTURE_SVG, PICTURE_PDF } PictureFormat;

typedef struct {
    BoardStyle style;
    Notation notation; // Of a PDF's moves.
} PictureOptions;

// By the extension, in either case.
PictureFormat picture_format_for(const char *path);

// Each replaces `path` atomically.

// The position of `game`, as PNG or SVG. Gomoku stones carry their move numbers.
bool picture_save_position(const Game *game, const PictureOptions *options, const char *path,
                           GError **error);
// A PDF holds every game: details, the main line with its comments, and diagrams. PNG and SVG show
// where the first game's main line ends.
bool picture_save(Record *const *records, size_t count, const PictureOptions *options,
                  const char *path, GError **error);
