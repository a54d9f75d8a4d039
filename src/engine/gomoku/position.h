// The stones as the manager has described them, kept apart from the board so that the rule may
// change.
#pragma once

#include "engine/gomoku/engine.h"

typedef struct {
    int size; // 0 before START
    Colour to_move;
    int count;
    struct {
        Cell cell;
        Colour colour;
    } stones[MAX_STONES];
} Position;

// Reads the lines between BOARD and DONE. Starts as {.position.size = size}.
typedef struct {
    Position position; // until the end, BLACK stands for the engine's stones
    bool has_owners;
    int entries;
    bool engine_began;
    bool failed;
    Error error;
} PositionReader;

// Reads "x,y", with any spaces, and nothing after it.
bool position_parse_point(const Position *position, const char *text, Cell *cell, Error *error);
bool position_play(Position *position, Cell cell, Error *error);
bool position_take_back(Position *position, Cell cell, Error *error);
Board *position_set_up(const Position *position, Rule rule, Engine *engine);

// Remembers the first error, and ignores the lines after it.
void position_reader_add(PositionReader *reader, const char *line);
bool position_reader_finish(PositionReader *reader, Rule rule, Position *position, Error *error);
