#include "engine/gomoku/board.h"

#include <stddef.h>
#include <string.h>

enum {
    TALLY_OPEN_THREE = 1,
    TALLY_FOUR = 1 << 3,
    TALLY_OPEN_FOUR = 1 << 6,
    TALLY_FIVE = 1 << 9,
    TALLY_FOUL = 1 << 12,
    TALLY_FIELD = 7,
};

static const uint16_t TALLY_OF_KIND[SHAPE_KINDS] = {
    [SHAPE_OPEN_THREE] = TALLY_OPEN_THREE,
    [SHAPE_FOUR] = TALLY_FOUR,
    [SHAPE_OPEN_FOUR] = TALLY_OPEN_FOUR,
    [SHAPE_FIVE] = TALLY_FIVE,
    [SHAPE_FOUL] = TALLY_FOUL,
};

static int tally_count(unsigned tally, unsigned unit)
{
    return (int)(tally / unit & TALLY_FIELD);
}

static Threat threat_of(unsigned tally, bool has_fouls)
{
    int threes = tally_count(tally, TALLY_OPEN_THREE);
    if (tally < TALLY_FOUR)
        return threes == 0                ? THREAT_NONE
               : threes == 1 || has_fouls ? THREAT_THREE
                                          : THREAT_DOUBLE_THREE;
    if (tally < 2 * TALLY_FOUR)
        return threes ? THREAT_FOUR_THREE : THREAT_FOUR;
    if (tally_count(tally, TALLY_FIVE))
        return THREAT_FIVE;
    int fours = tally_count(tally, TALLY_FOUR) + tally_count(tally, TALLY_OPEN_FOUR);
    return has_fouls && (fours > 1 || tally >= TALLY_FOUL) ? THREAT_FOUL : THREAT_OPEN_FOUR;
}

static inline void change_forcing(Board *board, Cell cell, LineInfo before, LineInfo after)
{
    for (int colour = BLACK; colour <= WHITE; colour++) {
        if (before.forcing[colour] == after.forcing[colour])
            continue;
        uint16_t *tally = &board->tallies[colour][cell];
        *tally += TALLY_OF_KIND[after.forcing[colour]] - TALLY_OF_KIND[before.forcing[colour]];
        Threat old = board->threats[colour][cell];
        Threat threat = threat_of(*tally, board_has_fouls(board, colour));
        board->threats[colour][cell] = threat;
        board->threat_count[colour][old]--;
        board->threat_count[colour][threat]++;
        uint64_t toggled = (old >= THREAT_FOUR) != (threat >= THREAT_FOUR);
        board->four_points[colour][cell / 64] ^= toggled << (cell % 64);
    }
}

static View bare_view(const Board *board, Cell cell, int step)
{
    View length = 0;
    while (length < REACH && board->stones[cell + (length + 1) * step] == EMPTY)
        length++;
    return length;
}

void board_init(Board *board, const LineTable *table, int size)
{
    memset(board, 0, offsetof(Board, history));
    board->table = table;
    board->rule = table->rule;
    board->size = size;
    board->keys[0] = rng_mix((uint64_t)size << 32U | (uint64_t)table->rule << 40U);
    memset(board->stones, WALL, sizeof board->stones);
    for (int y = 0; y < size; y++)
        memset(&board->stones[cell_at(0, y)], EMPTY, size);
    for (int cell = 0; cell < GRID_CELLS; cell++)
        for (int direction = 0; direction < DIRECTIONS && board->stones[cell] == EMPTY; direction++)
            board->lines[cell][direction] = (Line){
                bare_view(board, cell, -DIRECTION_STEP[direction]),
                bare_view(board, cell, DIRECTION_STEP[direction]),
            };
}

void board_copy(Board *copy, const Board *board)
{
    memcpy(copy, board, offsetof(Board, history) + board->stone_count * sizeof(Placement));
}

// Branch-free: every neighbour is written to the journal, which advances only past real changes.
static int update_neighbours(Board *board, Cell cell, Colour colour, LineChange *changes)
{
    const View(*after_stone)[VIEW_COUNT] = board->table->after_stone[colour];
    LineChange *next = changes;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int step = DIRECTION_STEP[direction];
#pragma GCC unroll 5
        for (int index = 0; index < REACH; index++) {
            Cell ahead = cell + (index + 1) * step;
            Line line = board->lines[ahead][direction];
            View view = after_stone[index][line.behind];
            board->lines[ahead][direction].behind = view;
            *next = (LineChange){ahead, direction, line, {view, line.ahead}};
            next += view != line.behind;

            Cell behind = cell - (index + 1) * step;
            line = board->lines[behind][direction];
            view = after_stone[index][line.ahead];
            board->lines[behind][direction].ahead = view;
            *next = (LineChange){behind, direction, line, {line.behind, view}};
            next += view != line.ahead;
        }
    }
    return (int)(next - changes);
}

void board_place(Board *board, Cell cell, Colour colour)
{
    Placement *placement = &board->history[board->stone_count];
    board->keys[board->stone_count + 1] =
        board->keys[board->stone_count] ^ board_stone_key(cell, colour);
    board->stone_count++;
    board->stones[cell] = colour;
    board->occupied[cell / STRIDE] ^= 1U << (cell % STRIDE);

    LineChange *changes = placement->changes;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        changes[direction] = (LineChange){cell, direction, board->lines[cell][direction], {0, 0}};
        board->lines[cell][direction] = (Line){0, 0};
    }
    int count = DIRECTIONS + update_neighbours(board, cell, colour, changes + DIRECTIONS);

    const LineTable *table = board->table;
    int forcing = 0;
    for (int i = 0; i < count; i++) {
        LineInfo before = line_info(table, changes[i].before);
        LineInfo after = line_info(table, changes[i].after);
        placement->forcing[forcing] = i;
        forcing += memcmp(before.forcing, after.forcing, sizeof before.forcing) != 0;
    }
    for (int i = 0; i < forcing; i++) {
        LineChange change = changes[placement->forcing[i]];
        change_forcing(board, change.cell, line_info(table, change.before),
                       line_info(table, change.after));
    }
    placement->cell = cell;
    placement->change_count = count;
    placement->forcing_count = forcing;
}

void board_remove_last(Board *board)
{
    const Placement *placement = &board->history[--board->stone_count];
    board->stones[placement->cell] = EMPTY;
    board->occupied[placement->cell / STRIDE] ^= 1U << (placement->cell % STRIDE);
    for (int i = 0, count = placement->change_count; i < count; i++) {
        LineChange change = placement->changes[i];
        board->lines[change.cell][change.direction] = change.before;
    }
    for (int i = 0; i < placement->forcing_count; i++) {
        LineChange change = placement->changes[placement->forcing[i]];
        change_forcing(board, change.cell, line_info(board->table, change.after),
                       line_info(board->table, change.before));
    }
}

// A three counts only if it can become a straight four by a move that is allowed and is no five.
static bool three_is_real(Board *board, Cell cell, int direction, unsigned upgrades)
{
    for (; upgrades; upgrades &= upgrades - 1) {
        Cell next = shape_mask_cell(cell, direction, __builtin_ctz(upgrades));
        if (board->threats[BLACK][next] != THREAT_FIVE && !board_is_forbidden(board, next))
            return true;
    }
    return false;
}

static bool makes_two_real_threes(Board *board, Cell cell)
{
    const Shape *shapes[DIRECTIONS];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        shapes[direction] = board_shape(board, BLACK, cell, direction);
    int threes = 0;
    board_place(board, cell, BLACK);
    for (int direction = 0; direction < DIRECTIONS && threes < 2; direction++)
        if (shapes[direction]->kind == SHAPE_OPEN_THREE)
            threes += three_is_real(board, cell, direction, shapes[direction]->upgrades);
    board_remove_last(board);
    return threes == 2;
}

bool board_is_forbidden(Board *board, Cell cell)
{
    Threat threat = board->threats[BLACK][cell];
    if (threat <= THREAT_FOUL)
        return threat == THREAT_FOUL;
    return board->rule == RULE_RENJU && threat != THREAT_FIVE &&
           tally_count(board->tallies[BLACK][cell], TALLY_OPEN_THREE) > 1 &&
           makes_two_real_threes(board, cell);
}

int board_four_points(const Board *board, Colour colour, Cell *cells)
{
    const int *counts = board->threat_count[colour];
    int total = counts[THREAT_FOUR] + counts[THREAT_FOUR_THREE] + counts[THREAT_OPEN_FOUR] +
                counts[THREAT_FIVE];
    int count = 0;
    for (int word = cell_at(0, 0) / 64; count < total; word++)
        for (uint64_t bits = board->four_points[colour][word]; bits; bits &= bits - 1)
            cells[count++] = word * 64 + __builtin_ctzll(bits);
    return count;
}

Cell board_find_threat(const Board *board, Colour colour, Threat threat)
{
    const uint8_t *found = memchr(board->threats[colour], threat, GRID_CELLS);
    return found ? (Cell)(found - board->threats[colour]) : NO_CELL;
}
