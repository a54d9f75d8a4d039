#include "engine/gomoku/moves.h"

#include "engine/gomoku/tactics.h"

enum {
    CELL_BITS = 10,
    MAX_SURPRISE = 32 * NET_ONE,
    // Moves this far below the best are left unsorted, and out of the sum of probabilities.
    LIKELY_GAP = 4 * NET_ONE,
    // In units of NET_ONE.
    LOG2_E = 369,
    LN_2 = 177,
    WEIGHT_BITS = 16,
};

static int list_points(const Board *board, bool near, Cell *cells)
{
    uint32_t on_board = ((1U << board->size) - 1) << REACH;
    int count = 0;
    for (int row = REACH; row < REACH + board->size; row++) {
        const uint32_t *rows = &board->occupied[row];
        uint32_t square = rows[-2] | rows[-1] | rows[0] | rows[1] | rows[2];
        uint32_t third = rows[-3] | rows[0] | rows[3];
        uint32_t reached = square | square << 1U | square >> 1U | square << 2U | square >> 2U |
                           third | third << 3U | third >> 3U;
        uint32_t points = (near ? reached : ~reached) & on_board & ~rows[0];
        for (; points; points &= points - 1)
            cells[count++] = row * STRIDE + __builtin_ctz(points);
    }
    return count;
}

int moves_near(const Board *board, Cell *cells)
{
    return list_points(board, true, cells);
}

int moves_far(const Board *board, Cell *cells)
{
    return list_points(board, false, cells);
}

int moves_candidates(Board *board, Cell *cells, bool *defending)
{
    int count = tactics_defences(board, cells);
    *defending = count > 0;
    return *defending ? count : moves_near(board, cells);
}

// Roughly exp(-gap / NET_ONE), in integers so that every machine searches alike.
static int weight_of_gap(int gap)
{
    int halvings = gap * LOG2_E / NET_ONE;
    int whole = (1 << WEIGHT_BITS) >> (halvings / NET_ONE);
    return whole - whole * (halvings % NET_ONE) / (2 * NET_ONE);
}

// The inverse, for sums of weights.
static int log_of_weight(int weight)
{
    int top = 31 - __builtin_clz((unsigned)weight);
    int fraction = weight / ((1 << top) / NET_ONE) - NET_ONE;
    return ((top - WEIGHT_BITS) * NET_ONE + fraction) * LN_2 / NET_ONE;
}

void picker_init(MovePicker *picker, Evaluator *evaluator, const Board *board, const Cell *cells,
                 int count, const int16_t *history)
{
    int32_t logits[MAX_STONES + POLICY_BATCH];
    evaluator_policy(evaluator, board, cells, count, logits);
    for (int i = 0; history && i < count; i++)
        logits[i] += history[cells[i]];
    int best = INT32_MIN;
    for (int i = 0; i < count; i++)
        best = max_int(best, logits[i]);

    // Each entry is written to both ends, and kept at one.
    int front = 0;
    int back = count - 1;
    for (int i = 0; i < count; i++) {
        int gap = min_int(best - logits[i], MAX_SURPRISE);
        picker->entries[front] = picker->entries[back] = gap << CELL_BITS | cells[i];
        front += gap < LIKELY_GAP;
        back -= gap >= LIKELY_GAP;
    }
    int total = 0;
    for (int i = 0; i < front; i++)
        total += weight_of_gap(picker->entries[i] >> CELL_BITS);
    picker->best_surprise = total ? log_of_weight(total) : 0;
    picker->count = count;
    picker->next = 0;
    picker->likely_end = front;
}

bool picker_next(MovePicker *picker, RankedMove *move)
{
    int first = picker->next;
    if (first == picker->count)
        return false;
    int end = first < picker->likely_end ? picker->likely_end : picker->count;
    int32_t best = picker->entries[first];
    for (int i = first + 1; i < end; i++) {
        int32_t entry = picker->entries[i];
        picker->entries[i] = max_int(entry, best);
        best = min_int(entry, best);
    }
    picker->next++;
    *move = (RankedMove){best % (1 << CELL_BITS), picker->best_surprise + (best >> CELL_BITS)};
    return true;
}
