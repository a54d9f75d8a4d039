// Plays out captures and answers to checks, so that only calm positions are scored.
#include "engine/xiangqi/exchange.h"
#include "engine/xiangqi/picker.h"
#include "engine/xiangqi/searcher.h"

enum { FUTILITY_MARGIN = 150, CAPTURES_TRIED = 2 };

// Whether a capture that gives no check is unlikely to raise the score to `alpha`.
static bool is_futile(const Board *board, Step step, int tried, int eval, int alpha)
{
    int to = step_to(step);
    const BoardState *state = board_state(board);
    if (state->captured && to == step_to(state->step))
        return false;
    return tried >= CAPTURES_TRIED ||
           eval + FUTILITY_MARGIN + exchange_value(board->at[to], to) * 3 / 2 <= alpha;
}

// Raises `result`, which starts as the score for standing still.
static void try_moves(Searcher *searcher, int alpha, int beta, int ply, Step hashed,
                      TableEntry *result)
{
    const Board *board = &searcher->board;
    bool in_check = board_in_check(board);
    int eval = result->score;
    Precedents precedents = searcher_precedents(searcher, ply);
    Picker picker;
    picker_start(&picker, board, &searcher->history, &precedents, hashed, NO_STEP);
    picker.skip_quiets = picker.skip_bad_captures = !in_check;

    int tried = 0;
    for (Step step = picker_next(&picker); step; step = picker_next(&picker)) {
        searcher_prefetch(searcher, step);
        if (!board_is_legal(board, step) || searcher_overlooks(searcher, step))
            continue;
        bool gives_check = board_gives_check(board, step);
        if (!in_check && !gives_check && is_futile(board, step, tried, eval, alpha))
            continue;
        tried++;
        searcher_play(searcher, ply, step, gives_check);
        int score = -search_captures(searcher, -beta, -alpha, ply + 1);
        searcher_undo(searcher);
        if (searcher->stopped)
            return;

        result->score = int_max(result->score, score);
        if (score > alpha) {
            alpha = score;
            result->step = step;
            line_join(&searcher_frame(searcher, ply)->line, step,
                      &searcher_frame(searcher, ply + 1)->line);
            if (score >= beta)
                return;
        }
        // One way out of check that is not mate is enough.
        if (result->score > -SCORE_RULING)
            picker.skip_quiets = picker.skip_bad_captures = true;
    }
}

int search_captures(Searcher *searcher, int alpha, int beta, int ply)
{
    const Board *board = &searcher->board;
    searcher_frame(searcher, ply)->line.length = 0;
    searcher->deepest_ply = int_max(searcher->deepest_ply, ply);
    int score = 0;
    if (searcher_game_over(searcher, ply, &score))
        return score;

    uint64_t key = board_state(board)->key;
    TableEntry entry = table_probe(searcher->table, key, ply);
    if (beta - alpha == 1 && table_entry_decides(&entry, beta))
        return entry.score;

    TableEntry result = {.score = ply - SCORE_MATE, .eval = SCORE_NONE, .was_pv = entry.was_pv};
    if (!board_in_check(board)) {
        result.eval = searcher_raw_eval(searcher, &entry);
        result.score = history_correct(&searcher->history, board, result.eval);
        if (!score_is_decisive(entry.score) && table_entry_decides(&entry, result.score))
            result.score = entry.score;
    }
    if (result.score < beta)
        try_moves(searcher, int_max(alpha, result.score), beta, ply, entry.step, &result);
    if (searcher->stopped)
        return 0;

    result.bound = result.score >= beta ? BOUND_LOWER : BOUND_UPPER;
    table_store(searcher->table, key, ply, &result);
    return result.score;
}
