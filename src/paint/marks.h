// What is drawn over a position: the last move, hints, warnings and labels.
#pragma once

#include "paint/diagram.h"

typedef enum {
    MARK_DOT,     // The last stone, or a point that a piece can go to.
    MARK_CORNERS, // Four corner ticks.
    MARK_RING,    // Round a piece.
    MARK_CROSS,   // A forbidden point.
    MARK_ARROW,   // From `from` to `point`, with `text` at its head.
    MARK_TEXT,    // On a piece.
    MARK_BADGE,   // A coloured disc with `text`.
    MARK_GHOST,   // A see-through `piece`, with `text`.
} MarkKind;

enum {
    MARK_RED = 0xD8261A,
    MARK_GREEN = 0x1F7F52,
    MARK_BLUE = 0x2563B8,
    MARK_AMBER = 0xD07A06,
    MARK_GOLD = 0xFFC21F,
};

typedef struct {
    MarkKind kind;
    int point;
    Rgb colour;
    int from;
    uint8_t piece;
    bool faint;
    char text[6];
} Mark;

enum { MAX_MARKS = 2 * DIAGRAM_POINTS };

typedef struct {
    size_t count;
    Mark marks[MAX_MARKS];
} MarkList;

// Returns the mark, for its other fields to be filled in. A full list reuses its last place.
Mark *marks_add(MarkList *list, MarkKind kind, int point, Rgb colour);
// An arrow, or a badge where a stone goes. A move that is not on the board adds nothing.
void marks_add_move(MarkList *list, const BoardArt *art, Move move, Rgb colour, const char *text,
                    bool faint);
void marks_add_last_move(MarkList *list, const Game *game);
// Numbers the stones of a Gomoku game, the last in red.
void marks_add_move_numbers(MarkList *list, const Game *game);

cairo_rectangle_t mark_bounds(const Mark *mark, const BoardLayout *layout);
void mark_paint(cairo_t *cr, const Mark *mark, const BoardLayout *layout);
void marks_paint(cairo_t *cr, const MarkList *list, const BoardLayout *layout);
