#include "engine/gomoku/classic.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

enum { SPAN = 4, FIVE_VALUE = 100 };

static const struct {
    int value;
    const char *stones;
} PATTERNS[] = {
    {90, "011110"}, {80, "11110"}, {80, "01111"}, {80, "11011"}, {80, "10111"},
    {80, "11101"},  {70, "01110"}, {60, "11100"}, {60, "00111"}, {50, "0111"},
    {50, "1110"},   {50, "1011"},  {50, "1101"},  {40, "111"},   {30, "01100"},
    {30, "00110"},  {20, "011"},   {20, "110"},   {10, "11"},
};

static int line_value(const Board *board, Colour colour, Cell cell, int direction)
{
    char line[2 * SPAN + 2] = {0};
    for (int offset = -SPAN; offset <= SPAN; offset++) {
        Colour stone = offset ? board->stones[cell + offset * DIRECTION_STEP[direction]] : colour;
        line[offset + SPAN] = (char)(stone == colour ? '1' : stone == EMPTY ? '0' : 'x');
    }
    // Five in a row that the rule does not count is worth nothing.
    if (strstr(line, "11111"))
        return board_shape(board, colour, cell, direction)->kind == SHAPE_FIVE ? FIVE_VALUE : 0;
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++)
        if (strstr(line, PATTERNS[i].stones))
            return PATTERNS[i].value;
    return 0;
}

int classic_value(const Board *board, Colour colour, Cell cell)
{
    int best = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        best = max_int(best, line_value(board, colour, cell, direction));
    return best;
}

Cell classic_move(Board *board, Rng *rng)
{
    Colour us = board->to_move;
    if (board->stone_count == 0)
        return cell_at(board->size / 2, board->size / 2);
    Cell best = NO_CELL;
    int best_value = -1;
    uint32_t ties = 0;
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        if (board->stones[cell] != EMPTY || !board_may_play(board, us, cell))
            continue;
        int attack = classic_value(board, us, cell);
        if (attack == FIVE_VALUE)
            return cell;
        int value = max_int(attack, classic_value(board, other_colour(us), cell));
        if (value > best_value) {
            best_value = value;
            ties = 0;
        }
        if (value == best_value && rng_below(rng, ++ties) == 0)
            best = cell;
    }
    return best;
}
