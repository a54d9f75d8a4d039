#include "engine/gomoku/position.h"

#include <stdlib.h>
#include <string.h>

enum { OWNER_ENGINE = 1, OWNER_OPPONENT = 2, PASS = -1 };

static bool parse_numbers(const char *text, int count, long *numbers)
{
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtol(text, &end, 10);
        if (end == text)
            return false;
        text = end + strspn(end, " \t");
        if (i + 1 < count && *text++ != ',')
            return false;
    }
    return *text == '\0';
}

static bool find_cell(const Position *position, const long *xy, Cell *cell, Error *error)
{
    if (xy[0] < 0 || xy[1] < 0 || xy[0] >= position->size || xy[1] >= position->size)
        return error_set(error, "%ld,%ld is off the board, whose points run from 0 to %d", xy[0],
                         xy[1], position->size - 1);
    *cell = cell_at((int)xy[0], (int)xy[1]);
    return true;
}

bool position_parse_point(const Position *position, const char *text, Cell *cell, Error *error)
{
    long xy[2];
    if (!parse_numbers(text, 2, xy))
        return error_set(error, "expected a point as x,y but got \"%.40s\"", text);
    return find_cell(position, xy, cell, error);
}

static int index_of(const Position *position, Cell cell)
{
    for (int i = 0; i < position->count; i++)
        if (position->stones[i].cell == cell)
            return i;
    return -1;
}

bool position_play(Position *position, Cell cell, Error *error)
{
    if (index_of(position, cell) >= 0)
        return error_set(error, "%d,%d is occupied", cell_x(cell), cell_y(cell));
    position->stones[position->count].cell = cell;
    position->stones[position->count++].colour = position->to_move;
    position->to_move = other_colour(position->to_move);
    return true;
}

bool position_take_back(Position *position, Cell cell, Error *error)
{
    int index = index_of(position, cell);
    if (index < 0)
        return error_set(error, "there is no stone on %d,%d", cell_x(cell), cell_y(cell));
    position->to_move = other_colour(position->to_move);
    position->count--;
    memmove(&position->stones[index], &position->stones[index + 1],
            (position->count - index) * sizeof *position->stones);
    return true;
}

Board *position_set_up(const Position *position, Rule rule, Engine *engine)
{
    Board *board = engine_reset_board(engine, rule, position->size);
    for (int i = 0; i < position->count; i++)
        board_place(board, position->stones[i].cell, position->stones[i].colour);
    board->to_move = position->to_move;
    return board;
}

static bool add_entry(PositionReader *reader, const char *line, Error *error)
{
    Position *position = &reader->position;
    long numbers[3] = {0};
    if (!parse_numbers(line, reader->has_owners ? 3 : 2, numbers))
        return error_set(error, "expected a stone as %s but got \"%.40s\"",
                         reader->has_owners ? "x,y,owner" : "x,y", line);
    if (reader->has_owners) {
        if (numbers[2] != OWNER_ENGINE && numbers[2] != OWNER_OPPONENT)
            return error_set(error, "the owner of %ld,%ld must be 1 (engine) or 2 (opponent)",
                             numbers[0], numbers[1]);
        position->to_move = numbers[2] == OWNER_ENGINE ? BLACK : WHITE;
        if (reader->entries++ == 0)
            reader->engine_began = numbers[2] == OWNER_ENGINE;
        if (numbers[0] == PASS && numbers[1] == PASS)
            return true;
    }
    Cell cell = NO_CELL;
    return find_cell(position, numbers, &cell, error) && position_play(position, cell, error);
}

void position_reader_add(PositionReader *reader, const char *line)
{
    reader->failed = reader->failed || !add_entry(reader, line, &reader->error);
}

// In Renju the first entry is Black's. Elsewhere any order is allowed, and only the counts tell.
static Colour engine_colour(const PositionReader *reader, Rule rule)
{
    if (rule == RULE_RENJU)
        return reader->entries == 0 || reader->engine_began ? BLACK : WHITE;
    int lead = 0;
    for (int i = 0; i < reader->position.count; i++)
        lead += reader->position.stones[i].colour == BLACK ? 1 : -1;
    return lead >= 0 ? BLACK : WHITE;
}

bool position_reader_finish(PositionReader *reader, Rule rule, Position *position, Error *error)
{
    if (reader->failed)
        return error_set(error, "%s", reader->error.message);
    *position = reader->position;
    if (!reader->has_owners)
        return true;
    position->to_move = engine_colour(reader, rule);
    for (int i = 0; i < position->count && position->to_move == WHITE; i++)
        position->stones[i].colour = other_colour(position->stones[i].colour);
    return true;
}
