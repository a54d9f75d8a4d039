#include "engine/gomoku/board.h"

#include <stddef.h>
#include <string.h>

static inline void set_tally(Board *board, unsigned colour, unsigned cell, Tally tally)
{
    unsigned old = board->threats[colour][cell];
    unsigned threat = board->table->threats[colour][tally];
    board->tallies[colour][cell] = tally;
    board->threats[colour][cell] = threat;
    board->threat_count[colour][old]--;
    board->threat_count[colour][threat]++;
    uint64_t toggled = (old >= THREAT_FOUR) != (threat >= THREAT_FOUR);
    board->four_points[colour][cell / 64] ^= toggled << (cell % 64);
}

static void set_bare_lines(Board *board, int x, int y)
{
    int west = min_int(x, REACH);
    int east = min_int(board->size - 1 - x, REACH);
    int north = min_int(y, REACH);
    int south = min_int(board->size - 1 - y, REACH);
    Line *lines = &board->lines[cell_at(x, y) * DIRECTIONS];
    lines[0] = line_of_views(west, east);
    lines[1] = line_of_views(north, south);
    lines[2] = line_of_views(min_int(north, west), min_int(south, east));
    lines[3] = line_of_views(min_int(north, east), min_int(south, west));
}

void board_init(Board *board, const LineTable *table, int size)
{
    memset(board, 0, offsetof(Board, keys));
    board->table = table;
    board->rule = table->rule;
    board->size = size;
    board->keys[0] = rng_mix((uint64_t)size << 32U | (uint64_t)table->rule << 40U);
    memset(board->stones, WALL, sizeof board->stones);
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++) {
            board->stones[cell_at(x, y)] = EMPTY;
            set_bare_lines(board, x, y);
        }
}

void board_copy(Board *copy, const Board *board)
{
    memcpy(copy, board, offsetof(Board, history) + board->stone_count * sizeof(Placement));
}

// Branch-free: every line is written to the journal, which advances only past real changes.
static inline LineChange *change_line(Line *lines, unsigned index, Line after, LineChange *next)
{
    Line before = lines[index];
    lines[index] = after;
    next->index = index;
    next->before = before;
    next->after = after;
    return next + (before != after);
}

static int update_lines(Board *board, Cell cell, Colour colour, LineChange *changes)
{
    const View(*after_stone)[VIEW_COUNT] = board->table->after_stone[colour];
    Line *lines = board->lines;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        change_line(lines, cell * DIRECTIONS + direction, 0, &changes[direction]);
    LineChange *next = changes + DIRECTIONS;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        unsigned centre = cell * DIRECTIONS + direction;
#pragma GCC unroll 5
        for (int i = 0; i < REACH; i++) {
            unsigned offset = (i + 1) * DIRECTION_STEP[direction] * DIRECTIONS;
            Line line = lines[centre + offset];
            line = line_of_views(after_stone[i][line_behind(line)], line_ahead(line));
            next = change_line(lines, centre + offset, line, next);
            line = lines[centre - offset];
            line = line_of_views(line_behind(line), after_stone[i][line_ahead(line)]);
            next = change_line(lines, centre - offset, line, next);
        }
    }
    return (int)(next - changes);
}

// Three passes, each without a branch that depends on the position.
static void update_threats(Board *board, Placement *placement)
{
    enum { KIND_MASK = (1 << FORCING_BITS) - 1 };
    const uint8_t *forcing = board->table->forcing;
    uint8_t changed[CHANGES_PER_STONE] = {0};
    int changed_count = 0;
    for (int i = 0, count = placement->change_count; i < count; i++) {
        changed[changed_count] = i;
        changed_count +=
            forcing[placement->changes[i].before] != forcing[placement->changes[i].after];
    }

    int differences[CHANGES_PER_STONE * 2];
    int count = 0;
    for (int i = 0; i < changed_count; i++) {
        const LineChange *change = &placement->changes[changed[i]];
        for (int colour = BLACK; colour <= WHITE; colour++) {
            unsigned before = forcing[change->before] >> (colour * FORCING_BITS) & KIND_MASK;
            unsigned after = forcing[change->after] >> (colour * FORCING_BITS) & KIND_MASK;
            differences[count] = TALLY_OF_KIND[after] - TALLY_OF_KIND[before];
            placement->old_threats[count].cell = change->index / DIRECTIONS;
            placement->old_threats[count].colour = colour;
            count += before != after;
        }
    }

    for (int i = 0; i < count; i++) {
        unsigned cell = placement->old_threats[i].cell;
        unsigned colour = placement->old_threats[i].colour;
        Tally tally = placement->old_threats[i].tally = board->tallies[colour][cell];
        set_tally(board, colour, cell, tally + differences[i]);
    }
    placement->threat_count = count;
}

void board_place(Board *board, Cell cell, Colour colour)
{
    Placement *placement = &board->history[board->stone_count];
    board->keys[board->stone_count + 1] =
        board->keys[board->stone_count] ^ board_stone_key(cell, colour);
    board->stone_count++;
    board->stones[cell] = colour;
    board->occupied[cell / STRIDE] ^= 1U << (cell % STRIDE);
    placement->cell = cell;
    placement->change_count = update_lines(board, cell, colour, placement->changes);
    update_threats(board, placement);
}

void board_remove_last(Board *board)
{
    const Placement *placement = &board->history[--board->stone_count];
    board->stones[placement->cell] = EMPTY;
    board->occupied[placement->cell / STRIDE] ^= 1U << (placement->cell % STRIDE);
    for (int i = 0, count = placement->change_count; i < count; i++)
        board->lines[placement->changes[i].index] = placement->changes[i].before;
    for (int i = placement->threat_count - 1; i >= 0; i--)
        set_tally(board, placement->old_threats[i].colour, placement->old_threats[i].cell,
                  placement->old_threats[i].tally);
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
