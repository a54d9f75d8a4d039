#include "engine/gomoku/evaluator.h"

#include <stddef.h>
#include <string.h>

#include "base/mem.h"
#include "engine/gomoku/aligned.h"
#include "engine/gomoku/score.h"

enum { POOL_SLOTS = 1 + MAX_STONES * (CHANGES_PER_STONE - DIRECTIONS) };

// The state after some number of stones.
typedef struct {
    uint64_t key;
    int slots_used;
} Frame;

// A changed point's features go to a fresh slot of the pool, so going back only restores slot
// numbers. Slot 0 stands for every point that sees no stone.
struct Evaluator {
    const Net *net;
    const Kernels *kernels;
    Features *pool;
    Totals *totals; // after each number of stones
    void *pool_memory, *totals_memory;
    int size;
    uint8_t block_of[GRID_CELLS];
    int stone_count;
    uint64_t hidden_key;
    Hidden hidden;
    uint16_t slot_of[GRID_CELLS];
    struct {
        Cell cell;
        uint16_t previous;
    } owners[POOL_SLOTS];
    Frame frames[MAX_STONES + 1];
};

Evaluator *evaluator_new(const Net *net, const Kernels *kernels)
{
    Evaluator *evaluator = mem_alloc(1, sizeof *evaluator);
    evaluator->net = net;
    kernels = kernels ? kernels : kernels_avx2();
    evaluator->kernels = kernels ? kernels : &PORTABLE_KERNELS;
    evaluator->pool = aligned_calloc(POOL_SLOTS * sizeof(Features), &evaluator->pool_memory);
    evaluator->totals =
        aligned_calloc((MAX_STONES + 1) * sizeof(Totals), &evaluator->totals_memory);
    if (!evaluator->pool || !evaluator->totals)
        abort();
    evaluator->pool[0] = net->bare;
    evaluator->frames[0].slots_used = 1;
    return evaluator;
}

void evaluator_free(Evaluator *evaluator)
{
    if (!evaluator)
        return;
    free(evaluator->pool_memory);
    free(evaluator->totals_memory);
    free(evaluator);
}

static void fit_board(Evaluator *evaluator, int size)
{
    evaluator->size = size;
    for (int y = 0; y < size; y++)
        for (int x = 0; x < size; x++)
            evaluator->block_of[cell_at(x, y)] = net_block(cell_at(x, y), net_blocks_across(size));
}

static void rewind_to_common_position(Evaluator *evaluator, const Board *board)
{
    int common = min_int(evaluator->stone_count, board->stone_count);
    while (common > 0 && evaluator->frames[common].key != board->keys[common])
        common--;
    int first = evaluator->frames[common].slots_used;
    for (int slot = evaluator->frames[evaluator->stone_count].slots_used - 1; slot >= first; slot--)
        evaluator->slot_of[evaluator->owners[slot].cell] = evaluator->owners[slot].previous;
    evaluator->stone_count = common;
}

static void add_next_stone(Evaluator *evaluator, const Board *board)
{
    const Placement *placement = &board->history[evaluator->stone_count];
    const Features *embeddings = evaluator->net->embeddings;
    const LineTable *table = board->table;
    Features *pool = evaluator->pool;
    Frame *before = &evaluator->frames[evaluator->stone_count++];
    Frame *after = before + 1;
    Totals *totals = &evaluator->totals[evaluator->stone_count];
    int across = net_blocks_across(board->size);
    memcpy(totals, totals - 1, offsetof(Totals, blocks) + sizeof(Features) * across * across);

    FeatureChange changes[CHANGES_PER_STONE];
    int count = placement->change_count - DIRECTIONS;
    int first = before->slots_used;
    for (int i = 0; i < count; i++) {
        LineChange change = placement->changes[DIRECTIONS + i];
        Cell cell = change.index / DIRECTIONS;
        uint16_t previous = evaluator->slot_of[cell];
        changes[i] = (FeatureChange){&pool[previous], &embeddings[table->patterns[change.before]],
                                     &embeddings[table->patterns[change.after]],
                                     &totals->blocks[evaluator->block_of[cell]]};
        __builtin_prefetch(&changes[i].added->lanes[0]);
        __builtin_prefetch(&changes[i].added->lanes[NET_WIDTH]);
        evaluator->owners[first + i].cell = cell;
        evaluator->owners[first + i].previous = previous;
        evaluator->slot_of[cell] = first + i;
    }
    FeatureChange taken = {.point = &pool[evaluator->slot_of[placement->cell]],
                           .block = &totals->blocks[evaluator->block_of[placement->cell]]};
    evaluator->kernels->update(changes, count, taken, &pool[first], totals);
    after->slots_used = first + count;
    after->key = board->keys[evaluator->stone_count];
}

static const NetHead *catch_up(Evaluator *evaluator, const Board *board)
{
    const NetHead *head = &evaluator->net->heads[board->to_move];
    uint64_t key = board_key(board);
    if (evaluator->hidden_key != key) {
        if (evaluator->size != board->size)
            fit_board(evaluator, board->size);
        rewind_to_common_position(evaluator, board);
        while (evaluator->stone_count < board->stone_count)
            add_next_stone(evaluator, board);
        evaluator->kernels->hidden(head, &evaluator->totals[board->stone_count],
                                   net_blocks_across(board->size), &evaluator->hidden);
        evaluator->hidden_key = key;
    }
    return head;
}

int evaluator_value(Evaluator *evaluator, const Board *board)
{
    const NetHead *head = catch_up(evaluator, board);
    uint32_t sum = (uint32_t)head->value_bias;
    Hidden second;
    evaluator->kernels->second(head, &evaluator->hidden, &second);
    for (int unit = 0; unit < NET_HIDDEN; unit++)
        sum += (uint32_t)(evaluator->hidden.units[unit] * head->value[0][unit]) +
               (uint32_t)(second.units[unit] * head->value[1][unit]);
    int score = (int32_t)sum / NET_ONE_WEIGHT * SCORE_PER_LOGIT / NET_ONE;
    return clamp_int(score, -SCORE_MAX_ESTIMATE, SCORE_MAX_ESTIMATE);
}

void evaluator_policy(Evaluator *evaluator, const Board *board, const Cell *cells, int count,
                      int32_t *logits)
{
    const NetHead *head = catch_up(evaluator, board);
    uint16_t slots[MAX_STONES + POLICY_BATCH];
    for (int i = 0; i < count; i++)
        slots[i] = evaluator->slot_of[cells[i]];
    for (int i = 0; i < POLICY_BATCH; i++)
        slots[count + i] = 0;
    evaluator->kernels->policy(head, &evaluator->hidden, evaluator->pool, slots, count, logits);

    if (board->stone_count < NET_RECENT_STONES)
        return;
    int last = NET_OFFSET_CENTRE - net_offset_code(board_recent(board, 0));
    int before_last = NET_OFFSET_CENTRE - net_offset_code(board_recent(board, 1));
    for (int i = 0; i < count; i++) {
        int code = net_offset_code(cells[i]);
        logits[i] += head->offsets[0][last + code] + head->offsets[1][before_last + code];
    }
}
