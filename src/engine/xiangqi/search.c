// Principal variation search below the root.
#include "engine/xiangqi/exchange.h"
#include "engine/xiangqi/picker.h"
#include "engine/xiangqi/searcher.h"

enum { REMEMBERED_FAILURES = 32 };

typedef struct {
    Searcher *searcher;
    Board *board;
    Frame *frame;
    Precedents precedents;
    TableEntry entry;
    int alpha, beta, depth, ply;
    bool is_pv, was_pv, expects_cut, in_check;
    bool improving; // the evaluation is higher than two plies ago
    int raw_eval;
    int estimate; // the evaluation, or the table's score where that says more
    int tried;
    int best_score;
    Step best_step;
} Node;

typedef struct {
    Step step;
    bool captures, gives_check;
    int history;
} Candidate;

static bool follows_quiet_move(const Node *node)
{
    return node->frame[-1].slot != NO_SLOT && !board_state(node->board)->captured;
}

// The history of the opponent's move that led here.
static int16_t *last_move_history(const Node *node)
{
    const Board *board = node->board;
    return &node->searcher->history.quiet[colour_other(board->turn)][board_state(board)->step];
}

static void evaluate(Node *node)
{
    Frame *frame = node->frame;
    frame->eval = node->raw_eval = node->estimate = SCORE_NONE;
    if (node->in_check)
        return;
    node->raw_eval = searcher_raw_eval(node->searcher, &node->entry);
    frame->eval = history_correct(&node->searcher->history, node->board, node->raw_eval);
    node->estimate = frame->eval;
    if (!score_is_decisive(node->entry.score) && table_entry_decides(&node->entry, frame->eval))
        node->estimate = node->entry.score;
    int earlier = frame[-2].eval != SCORE_NONE ? frame[-2].eval : frame[-4].eval;
    node->improving = earlier == SCORE_NONE || frame->eval > earlier;

    // A move that raised its player's evaluation is worth trying early elsewhere.
    if (follows_quiet_move(node) && frame[-1].eval != SCORE_NONE && !frame->excluded)
        history_nudge(last_move_history(node),
                      int_clamp(-8 * (frame[-1].eval + frame->eval - 40), -500, 700));
}

// Passing is rarely best, so if it still reaches beta a real move will too.
static int try_passing(Node *node)
{
    Searcher *searcher = node->searcher;
    int reduction = 4 + node->depth / 3 + int_min((node->estimate - node->beta) / 160, 3);
    node->frame->slot = NO_SLOT;
    board_pass(node->board);
    int score = -search_tree(searcher, -node->beta, 1 - node->beta, node->depth - reduction,
                             node->ply + 1, !node->expects_cut);
    board_undo_pass(node->board);
    if (score < node->beta)
        return SCORE_NONE;
    return score_is_decisive(score) ? node->beta : score;
}

// A score to return without trying the moves, or SCORE_NONE.
static int prune_node(Node *node)
{
    if (node->is_pv || node->in_check || node->frame->excluded || score_is_decisive(node->beta))
        return SCORE_NONE;
    int depth = node->depth;
    // So far ahead that no reply of this depth will catch up.
    if (depth <= 8 && node->estimate - 48 * (depth - node->improving) >= node->beta)
        return (node->estimate + node->beta) / 2;
    // So far behind that only a capture can help.
    if (depth <= 3 && node->estimate + 190 + 190 * depth < node->alpha) {
        int score = search_captures(node->searcher, node->alpha, node->beta, node->ply);
        if (score <= node->alpha)
            return score;
    }
    if (depth >= 2 && node->estimate >= node->beta && node->frame[-1].slot != NO_SLOT &&
        board_big_count(node->board, node->board->turn) > 0)
        return try_passing(node);
    return SCORE_NONE;
}

static int base_reduction(const Node *node)
{
    return node->searcher->reductions[int_min(node->depth, REDUCTION_STEPS - 1)]
                                     [int_min(node->tried, REDUCTION_STEPS - 1)];
}

static bool prune_move(const Node *node, const Candidate *move, Picker *picker)
{
    if (node->best_score <= -SCORE_RULING)
        return false;
    int depth = node->depth;
    if (node->tried >= (7 + depth * depth) / (2 - node->improving) + 1)
        picker->skip_quiets = true;
    // Not even a check that throws a piece away: too many mates begin with one.
    if (picker->stage == STAGE_GOOD_CAPTURES || move->gives_check)
        return false;
    if (move->captures)
        return depth <= 8 && !exchange_at_least(node->board, move->step, -175 * depth);

    int reduced = int_max(depth - base_reduction(node) / REDUCTION_ONE + move->history / 6000, 0);
    if (depth <= 4 && move->history < -4000 * depth)
        return true;
    if (!node->in_check && reduced <= 7 && node->frame->eval + 40 + 65 * reduced <= node->alpha)
        return true;
    return !exchange_at_least(node->board, move->step, -25 * reduced * reduced);
}

// Searches the other moves with a lower bar, to learn whether the table's move stands alone.
// Returns its extension, and sets *cut if another move reaches beta as well.
static int test_singularity(const Node *node, int *cut)
{
    const TableEntry *entry = &node->entry;
    if (node->depth < 5 || entry->depth < node->depth - 3 || !(entry->bound & BOUND_LOWER) ||
        score_is_decisive(entry->score) || node->ply >= 2 * node->searcher->root_depth)
        return 0;
    int bar = entry->score - node->depth;
    node->frame->excluded = entry->step;
    int score = search_tree(node->searcher, bar - 1, bar, (node->depth - 1) / 2, node->ply,
                            node->expects_cut);
    node->frame->excluded = NO_STEP;
    if (score < bar)
        return 1 + (!node->is_pv && score < bar - 20);
    if (score >= node->beta && !score_is_decisive(score) && !node->is_pv)
        *cut = score;
    return entry->score >= node->beta || node->expects_cut ? -2 : 0;
}

static int reduction_for(const Node *node, const Candidate *move)
{
    int reduction = base_reduction(node) - move->history / 8;
    int plies = !node->improving + node->expects_cut + (node->frame[1].cutoffs > 3) - node->was_pv -
                move->gives_check - move->captures - (move->step == node->frame->killer);
    return reduction / REDUCTION_ONE + plies;
}

static int search_move(Node *node, const Candidate *move, int depth)
{
    Searcher *searcher = node->searcher;
    int alpha = node->alpha;
    int ply = node->ply + 1;
    int score = 0;
    searcher_play(searcher, node->ply, move->step, move->gives_check);
    if (node->depth >= 2 && node->tried > 1 + node->is_pv) {
        // Late moves get a shallow look first.
        int reduced = int_clamp(depth - reduction_for(node, move), 1, depth);
        score = -search_tree(searcher, -alpha - 1, -alpha, reduced, ply, true);
        if (score > alpha && reduced < depth) {
            depth += (score > node->best_score + 40 + 2 * depth) - (score < node->best_score + 8);
            if (reduced < depth)
                score = -search_tree(searcher, -alpha - 1, -alpha, depth, ply, !node->expects_cut);
        }
    } else if (!node->is_pv || node->tried > 1) {
        score = -search_tree(searcher, -alpha - 1, -alpha, depth, ply, !node->expects_cut);
    }
    if (node->is_pv && (node->tried == 1 || score > alpha))
        score = -search_tree(searcher, -node->beta, -alpha, depth, ply, false);
    searcher_undo(searcher);
    return score;
}

static int history_bonus(int depth)
{
    return int_min(440 * depth - 60, 3200);
}

static void learn_from_cutoff(Node *node, const Step *failures, int count)
{
    History *history = &node->searcher->history;
    const Board *board = node->board;
    bool captures = board->at[step_to(node->best_step)];
    int bonus = history_bonus(node->depth);
    node->frame->cutoffs++;
    if (!captures)
        node->frame->killer = node->best_step;
    history_reward(history, &node->precedents, board, node->best_step, bonus);
    for (int i = 0; i < count; i++)
        if (!captures || board->at[step_to(failures[i])])
            history_reward(history, &node->precedents, board, failures[i], -bonus);
}

// No move here reached alpha, so the one that led here was good.
static void learn_from_failure(const Node *node)
{
    if (!follows_quiet_move(node))
        return;
    int bonus = history_bonus(node->depth) / 2;
    Precedents precedents = searcher_precedents(node->searcher, node->ply - 1);
    history_nudge(last_move_history(node), bonus);
    for (int i = 0; i < FOLLOWED_PLIES; i++)
        history_nudge(&precedents.rows[i][node->frame[-1].slot], bonus);
}

static Candidate describe(Node *node, Step step)
{
    History *history = &node->searcher->history;
    bool captures = node->board->at[step_to(step)];
    return (Candidate){
        .step = step,
        .captures = captures,
        .gives_check = board_gives_check(node->board, step),
        .history = captures ? *history_capture(history, node->board, step)
                            : history_quiet(history, &node->precedents, node->board, step),
    };
}

static void record_score(Node *node, Step step, int score)
{
    node->best_score = int_max(node->best_score, score);
    if (score <= node->alpha)
        return;
    node->best_step = step;
    node->alpha = score;
    if (node->is_pv)
        line_join(&node->frame->line, step, &node->frame[1].line);
}

// Sets the best score and move. False if the score is not worth storing.
static bool try_moves(Node *node)
{
    Searcher *searcher = node->searcher;
    Step failures[REMEMBERED_FAILURES];
    int failure_count = 0;
    bool overlooked = false;
    Picker picker;
    picker_start(&picker, node->board, &searcher->history, &node->precedents, node->entry.step,
                 node->frame->killer);
    for (Step step = picker_next(&picker); step; step = picker_next(&picker)) {
        searcher_prefetch(searcher, step);
        if (step == node->frame->excluded || !board_is_legal(node->board, step))
            continue;
        if (searcher_overlooks(searcher, step)) {
            overlooked = true;
            continue;
        }
        node->tried++;
        Candidate move = describe(node, step);
        if (prune_move(node, &move, &picker))
            continue;

        int cut = SCORE_NONE;
        int extension = step == node->entry.step ? test_singularity(node, &cut) : 0;
        if (cut != SCORE_NONE) {
            node->best_score = cut;
            return false;
        }
        int score = search_move(node, &move, node->depth - 1 + extension);
        if (searcher->stopped)
            return false;
        record_score(node, step, score);
        if (score >= node->beta) {
            learn_from_cutoff(node, failures, failure_count);
            break;
        }
        if (failure_count < REMEMBERED_FAILURES)
            failures[failure_count++] = step;
    }
    // Having no move loses, in check or not. Having thought of none does not.
    if (overlooked && node->best_score <= -SCORE_RULING)
        node->best_score = node->frame->eval;
    else if (!node->tried)
        node->best_score = node->frame->excluded ? node->alpha : node->ply - SCORE_MATE;
    return !node->frame->excluded;
}

static void store_result(const Node *node)
{
    TableEntry result = {
        .step = node->best_step,
        .score = node->best_score,
        .eval = node->raw_eval,
        .depth = node->depth,
        .bound = node->best_score >= node->beta ? BOUND_LOWER
                 : node->best_step              ? BOUND_EXACT
                                                : BOUND_UPPER,
        .was_pv = node->was_pv,
    };
    table_store(node->searcher->table, board_state(node->board)->key, node->ply, &result);

    if (!node->best_step)
        learn_from_failure(node);
    bool captures = node->best_step && node->board->at[step_to(node->best_step)];
    if (!node->in_check && !captures && !score_is_decisive(result.score) &&
        table_entry_decides(&result, node->frame->eval))
        history_learn_error(&node->searcher->history, node->board, result.score - node->frame->eval,
                            node->depth);
}

static bool table_settles(const Node *node)
{
    // Near the move limit the same position has other values.
    return !node->is_pv && !node->frame->excluded && node->entry.depth >= node->depth &&
           table_entry_decides(&node->entry, node->beta) &&
           board_state(node->board)->quiet_plies < MOVE_LIMIT_PLIES - 10;
}

int search_tree(Searcher *searcher, int alpha, int beta, int depth, int ply, bool expects_cut)
{
    if (depth <= 0)
        return search_captures(searcher, alpha, beta, ply);
    Frame *frame = searcher_frame(searcher, ply);
    frame->line.length = 0;
    int score = 0;
    if (searcher->stopped || searcher_game_over(searcher, ply, &score))
        return score;

    Node node = {
        .searcher = searcher,
        .board = &searcher->board,
        .frame = frame,
        .precedents = searcher_precedents(searcher, ply),
        .entry = table_probe(searcher->table, board_state(&searcher->board)->key, ply),
        // No mate found from here can be quicker than one already known.
        .alpha = int_max(alpha, ply - SCORE_MATE),
        .beta = int_min(beta, SCORE_MATE - ply - 1),
        .depth = int_min(depth, MAX_PLY - 1),
        .ply = ply,
        .is_pv = beta - alpha > 1,
        .expects_cut = expects_cut,
        .in_check = board_in_check(&searcher->board),
        .best_score = -SCORE_INFINITE,
    };
    if (node.alpha >= node.beta)
        return node.alpha;
    if (table_settles(&node))
        return node.entry.score;
    node.was_pv = node.is_pv || node.entry.was_pv;
    frame[1].killer = NO_STEP;
    frame[2].cutoffs = 0;

    evaluate(&node);
    score = prune_node(&node);
    if (score != SCORE_NONE)
        return score;
    // With no move from the table the ordering is poor, and a shallower search supplies one.
    if (node.depth >= 2 && !node.entry.step && (node.is_pv || expects_cut))
        node.depth--;
    if (try_moves(&node))
        store_result(&node);
    return node.best_score;
}
