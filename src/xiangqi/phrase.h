// The grammar of a written move, apart from any position.
#pragma once

#include "xiangqi/position.h"

enum { PHRASE_ANY = -1 };

typedef enum { ACTION_NONE, ACTION_ADVANCE, ACTION_RETREAT, ACTION_TRAVERSE } Action;

// Which of several like pieces is meant.
typedef enum { PLACE_ANY, PLACE_FRONT, PLACE_MIDDLE, PLACE_REAR, PLACE_ORDINAL } Place;

typedef struct {
    PieceKind kind; // PIECE_NONE: any.
    Action action;  // ACTION_NONE: the move is given by coordinates.

    // Coordinates. Each part of the origin can be PHRASE_ANY.
    int from_file, from_rank, to;

    // WXF and Chinese. Files count from 1 at the mover's right.
    Place place;
    int ordinal; // From 1 at the front.
    int file;    // Or PHRASE_ANY.
    int amount;  // A file, or a number of ranks.
    bool chinese;
    bool chinese_numeral; // The amount is written as Red's is by custom.
} Phrase;

// Reads the move at the start of `text`, and returns its length in bytes, or 0.
size_t phrase_scan(const char *text, Phrase *phrase);

static inline int phrase_file(Side side, int point)
{
    return XIANGQI_FILES - xiangqi_file(xiangqi_own_view(side, point));
}

// These pieces name the file they reach; the others, going straight, count ranks.
static inline bool phrase_names_file(PieceKind kind)
{
    return kind == PIECE_ADVISOR || kind == PIECE_ELEPHANT || kind == PIECE_HORSE;
}

// How the piece on `point` stands among its like.
typedef struct {
    int on_file;       // Their number on its file.
    int index;         // Its own place there, from 0 at the front.
    int overall;       // Its place among those on all crowded files, from the right.
    int crowded_files; // Files with two or more.
} Tandem;

Tandem phrase_tandem(const XiangqiPosition *position, int point);
