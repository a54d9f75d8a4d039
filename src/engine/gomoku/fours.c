#include "engine/gomoku/fours.h"

#include <stdlib.h>

#include "base/mem.h"
#include "engine/gomoku/tactics.h"

enum { QUICK_BUDGET = 160, QUICK_FOURS = 16, MAX_FOURS = 64, FAILURE_SLOTS = 1 << 14 };

typedef struct {
    uint64_t key;
    int fours;
} Failure;

typedef struct {
    Board *board;
    int budget;
    Failure *failures; // only in a thorough search
    bool ran_out_of_fours;
} Hunt;

static FoursWin attack(Hunt *hunt, int fours_left, Cell previous);

// The number of plies in which the side to move, facing a four, loses; or 0.
static int defend(Hunt *hunt, int fours_left, Cell four)
{
    Board *board = hunt->board;
    Cell blocks[MAX_BLOCKS];
    int longest = 2;
    for (int i = 0, count = tactics_blocks(board, blocks); i < count; i++) {
        board_play(board, blocks[i]);
        hunt->budget--;
        int plies = attack(hunt, fours_left, four).plies;
        board_undo(board);
        if (!plies)
            return 0;
        longest = max_int(longest, plies + 1);
    }
    return longest;
}

static bool share_a_line(Cell a, Cell b)
{
    int dx = abs(cell_x(a) - cell_x(b));
    int dy = abs(cell_y(a) - cell_y(b));
    return (dx == 0 || dy == 0 || dx == dy) && max_int(dx, dy) < REACH;
}

// A four leads somewhere if it also builds on another line, or may drive Black onto a foul.
static bool is_promising(const Board *board, Cell cell)
{
    Colour us = board->to_move;
    int lines = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        lines += board_shape(board, us, cell, direction)->kind >= SHAPE_OPEN_TWO;
    if (lines > 1)
        return true;
    return board_has_fouls(board, other_colour(us)) &&
           board->threats[BLACK][tactics_answer_to_four(board, us, cell)] != THREAT_NONE;
}

static int list_fours(const Hunt *hunt, Cell previous, Cell *cells)
{
    Board *board = hunt->board;
    const uint8_t *threats = board->threats[board->to_move];
    bool blocking = tactics_faces_five(board);
    int total =
        blocking ? tactics_blocks(board, cells) : board_four_points(board, board->to_move, cells);
    int count = 0;
    for (int i = 0; i < total; i++) {
        Cell cell = cells[i];
        if (threats[cell] < THREAT_FOUR)
            continue;
        if (blocking || hunt->failures ||
            ((previous == NO_CELL || share_a_line(previous, cell)) && is_promising(board, cell)))
            cells[count++] = cell;
    }
    return count;
}

static FoursWin try_fours(Hunt *hunt, int fours_left, Cell previous)
{
    Board *board = hunt->board;
    Cell cells[MAX_STONES];
    int count = list_fours(hunt, previous, cells);
    if (count > 0 && fours_left == 0) {
        hunt->ran_out_of_fours = true;
        return (FoursWin){0};
    }
    for (int i = 0; i < count && hunt->budget > 0; i++) {
        if (!board_may_play(board, board->to_move, cells[i]))
            continue;
        board_play(board, cells[i]);
        hunt->budget--;
        bool answered_by_five = board->threat_count[board->to_move][THREAT_FIVE] > 0;
        bool forcing = !answered_by_five && tactics_faces_five(board);
        int plies = forcing ? defend(hunt, fours_left - 1, cells[i]) : 0;
        board_undo(board);
        if (plies)
            return (FoursWin){plies + 1, cells[i]};
    }
    return (FoursWin){0};
}

static FoursWin attack(Hunt *hunt, int fours_left, Cell previous)
{
    QuickWin quick = tactics_quick_win(hunt->board);
    if (quick.plies)
        return (FoursWin){quick.plies, quick.first};
    if (!hunt->failures)
        return try_fours(hunt, fours_left, previous);

    uint64_t key = board_key(hunt->board);
    Failure *failure = &hunt->failures[key % FAILURE_SLOTS];
    if (failure->key == key && failure->fours >= fours_left)
        return (FoursWin){0};
    FoursWin win = try_fours(hunt, fours_left, previous);
    if (!win.plies)
        *failure = (Failure){key, fours_left};
    return win;
}

FoursWin fours_find_quickly(Board *board, int64_t *nodes)
{
    Hunt hunt = {.board = board, .budget = QUICK_BUDGET};
    FoursWin win = attack(&hunt, QUICK_FOURS, NO_CELL);
    *nodes += QUICK_BUDGET - hunt.budget;
    return win;
}

FoursWin fours_find_thoroughly(Board *board, int budget, int64_t *nodes)
{
    Hunt hunt = {board, budget, mem_alloc(FAILURE_SLOTS, sizeof(Failure)), true};
    FoursWin win = {0};
    for (int fours = 1;
         fours <= MAX_FOURS && hunt.ran_out_of_fours && hunt.budget > 0 && !win.plies;
         fours += 1 + fours / 3) {
        hunt.ran_out_of_fours = false;
        win = attack(&hunt, fours, NO_CELL);
    }
    free(hunt.failures);
    *nodes += budget - hunt.budget;
    return win;
}
