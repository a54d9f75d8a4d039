#include "xiangqi/samples.h"

#include <math.h>

#include "base/mem.h"

Sample sample_from_board(const Board *board)
{
    Sample sample = {.phase = (uint8_t)net_phase(board)};
    for (Bitboard pieces = board->by_colour[RED] | board->by_colour[BLACK]; bits_any(pieces);) {
        int point = bits_pop(&pieces);
        uint16_t slot = geometry.slot[board->at[point]][point];
        sample.slots[sample.slot_count++] = board->turn == RED ? slot : geometry.slot_flipped[slot];
    }
    Activity activity[2] = {0};
    activity_find(board, activity);
    sample.activity[OWN] = activity[board->turn];
    sample.activity[OPPOSING] = activity[colour_other(board->turn)];
    return sample;
}

static void find_targets(const Record *record, float lambda, float *targets)
{
    int last_mover_result = record->length % 2 ? record->result : -record->result;
    float future = (float)(1 + last_mover_result) / 2;
    bool has_future = true;
    for (int ply = record->length - 1; ply >= 0; ply--) {
        int score = record->plies[ply].score;
        float expected = 1 / (1 + expf((float)-score / SCORE_PER_LOGIT));
        targets[ply] = has_future ? expected + lambda * (future - expected) : expected;
        future = 1 - targets[ply];
        // What follows an exploring move says nothing about best play before it.
        has_future = score != SCORE_NONE;
    }
}

// The net is not asked about checks, and the search settles captures and mates by itself.
static bool is_calm(const Board *board, RecordPly ply)
{
    return !score_is_decisive(ply.score) && !board_in_check(board) && !board->at[step_to(ply.step)];
}

bool samples_add_game(Samples *samples, const Record *record, float lambda)
{
    if (samples->count + record->length > samples->capacity) {
        samples->capacity = 2 * samples->capacity + RECORD_MAX_PLIES;
        samples->items = mem_resize(samples->items, samples->capacity, sizeof(Sample));
    }
    float targets[RECORD_MAX_PLIES];
    find_targets(record, lambda, targets);
    Board board;
    if (!record_set_up(record, &board))
        return false;
    for (int i = 0; i < record->length; i++) {
        RecordPly ply = record->plies[i];
        if (!board_is_pseudo_legal(&board, ply.step) || !board_is_legal(&board, ply.step))
            return false;
        if (is_calm(&board, ply)) {
            samples->items[samples->count] = sample_from_board(&board);
            samples->items[samples->count++].target = targets[i];
        }
        board_play_in_game(&board, ply.step);
    }
    return true;
}
