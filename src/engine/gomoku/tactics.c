#include "engine/gomoku/tactics.h"

#include <string.h>

enum { MAX_SPOILERS = 1 + DIRECTIONS * 2 * REACH };

Cell tactics_answer_to_four(const Board *board, Colour colour, Cell cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Shape *shape = board_shape(board, colour, cell, direction);
        if (shape->kind == SHAPE_FOUR)
            return shape_mask_cell(cell, direction, __builtin_ctz(shape->upgrades));
    }
    return NO_CELL;
}

// A four and a three win unless the block makes a four. Fouls and Caro's extra blocks need a
// search.
static bool four_three_wins(const Board *board, Cell cell)
{
    Colour us = board->to_move;
    if (board_has_fouls(board, us) || board->rule == RULE_CARO)
        return false;
    Threat answer = board->threats[other_colour(us)][tactics_answer_to_four(board, us, cell)];
    return answer < THREAT_FOUR && answer != THREAT_FOUL;
}

static QuickWin win_by_four(Board *board)
{
    Colour us = board->to_move;
    Cell cells[MAX_STONES];
    QuickWin win = {0};
    for (int i = 0, count = board_four_points(board, us, cells); i < count; i++) {
        Threat threat = board->threats[us][cells[i]];
        if (threat == THREAT_OPEN_FOUR && board_may_play(board, us, cells[i]))
            return (QuickWin){3, cells[i]};
        if (threat == THREAT_FOUR_THREE && four_three_wins(board, cells[i]))
            win = (QuickWin){5, cells[i]};
    }
    return win;
}

QuickWin tactics_quick_win(Board *board)
{
    Colour us = board->to_move;
    const int *ours = board->threat_count[us];
    const int *theirs = board->threat_count[other_colour(us)];
    if (ours[THREAT_FIVE])
        return (QuickWin){1, board_find_threat(board, us, THREAT_FIVE)};
    if (theirs[THREAT_FIVE])
        return (QuickWin){0};
    if (ours[THREAT_OPEN_FOUR] || ours[THREAT_FOUR_THREE]) {
        QuickWin win = win_by_four(board);
        if (win.plies)
            return win;
    }
    // One of our stones can turn their foul into a legal four.
    if (ours[THREAT_DOUBLE_THREE] && !(theirs[THREAT_FOUR] | theirs[THREAT_FOUR_THREE] |
                                       theirs[THREAT_OPEN_FOUR] | theirs[THREAT_FOUL]))
        return (QuickWin){5, board_find_threat(board, us, THREAT_DOUBLE_THREE)};
    return (QuickWin){0};
}

// The points where a stone weakens what `attacker` makes on `cell`, through lines of `least` or
// more.
static int spoilers(const Board *board, Colour attacker, Cell cell, ShapeKind least, Cell *cells)
{
    int count = 0;
    cells[count++] = cell;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const Shape *shape = board_shape(board, attacker, cell, direction);
        for (unsigned bits = shape->kind >= least ? shape->defences : 0; bits; bits &= bits - 1)
            cells[count++] = shape_mask_cell(cell, direction, __builtin_ctz(bits));
    }
    return count;
}

int tactics_blocks(Board *board, Cell blocks[MAX_BLOCKS])
{
    Colour them = other_colour(board->to_move);
    blocks[0] = board_find_threat(board, them, THREAT_FIVE);
    if (board->rule != RULE_CARO)
        return board_may_play(board, board->to_move, blocks[0]);
    Cell cells[MAX_SPOILERS];
    int count = min_int(spoilers(board, them, blocks[0], SHAPE_FIVE, cells), MAX_BLOCKS);
    memcpy(blocks, cells, count * sizeof *cells);
    return count;
}

static bool contains(const Cell *cells, int count, Cell cell)
{
    for (int i = 0; i < count; i++)
        if (cells[i] == cell)
            return true;
    return false;
}

static int keep_common(Cell *cells, int count, const Cell *others, int other_count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (contains(others, other_count, cells[i]))
            cells[kept++] = cells[i];
    return kept;
}

int tactics_defences(Board *board, Cell *cells)
{
    Colour us = board->to_move;
    Colour them = other_colour(us);
    if (!board->threat_count[them][THREAT_OPEN_FOUR])
        return 0;

    Cell fours[MAX_STONES];
    Cell first_threat = NO_CELL;
    int count = 0;
    for (int i = 0, total = board_four_points(board, them, fours); i < total; i++) {
        if (board->threats[them][fours[i]] != THREAT_OPEN_FOUR ||
            !board_may_play(board, them, fours[i]))
            continue;
        if (first_threat == NO_CELL) {
            first_threat = fours[i];
            count = spoilers(board, them, fours[i], SHAPE_FOUR, cells);
        } else {
            Cell others[MAX_SPOILERS];
            int other_count = spoilers(board, them, fours[i], SHAPE_FOUR, others);
            count = keep_common(cells, count, others, other_count);
        }
    }
    if (first_threat == NO_CELL)
        return 0;
    if (count == 0)
        cells[count++] = first_threat;

    int blocks = count;
    for (int i = 0, total = board_four_points(board, us, fours); i < total; i++)
        if (!contains(cells, blocks, fours[i]))
            cells[count++] = fours[i];
    return count;
}
