#include "engine/xiangqi/deepen.h"

#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/repetition.h"

enum {
    FIRST_WINDOW = 13,
    WINDOW_DEPTH = 4,
    MAX_DEPTH = MAX_PLY - 8,
    MATE_CONFIRMING_NODES = 300000
};

// Whether `step` loses by repetition, at once or after one reply. Such a move is never chosen while
// there is another, however shallow the search or hopeless the game.
static bool forfeits(Searcher *searcher, Step step)
{
    Board *board = &searcher->board;
    board_play(board, step);
    Ruling ruling = repetition_is_possible(board) ? repetition_rule(board, 0) : RULING_NONE;
    bool loses = ruling == RULING_WIN;
    Step replies[MAX_STEPS];
    int count = ruling == RULING_NONE ? movegen_legal(board, replies) : 0;
    for (int i = 0; i < count && !loses; i++) {
        if (!board->seen[board_key_after(board, replies[i]) % SEEN_BUCKETS])
            continue;
        board_play(board, replies[i]);
        loses = repetition_rule(board, 0) == RULING_LOSS;
        board_undo(board);
    }
    board_undo(board);
    return loses;
}

static bool is_overlooked(Searcher *searcher, Step step)
{
    return searcher_overlooks(searcher, step);
}

// Leaves out the steps that `unwanted` names, unless it names them all. Returns how many are left.
static int narrow(Searcher *searcher, Step *steps, int count, bool unwanted(Searcher *, Step))
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!unwanted(searcher, steps[i]))
            steps[kept++] = steps[i];
    return kept > 0 ? kept : count;
}

static int find_choices(Searcher *searcher, const bool *banned, Step *steps)
{
    int legal = movegen_legal(&searcher->board, steps);
    int count = 0;
    for (int i = 0; i < legal; i++)
        if (!banned || !banned[steps[i]])
            steps[count++] = steps[i];
    if (repetition_has_occurred(&searcher->board))
        count = narrow(searcher, steps, count, forfeits);
    return narrow(searcher, steps, count, is_overlooked);
}

static void prepare(Searcher *searcher, const DeepenOptions *options)
{
    Step steps[MAX_STEPS];
    searcher->root_count = find_choices(searcher, options->banned, steps);
    TableEntry entry = table_probe(searcher->table, board_state(&searcher->board)->key, 0);
    for (int i = 0; i < searcher->root_count; i++) {
        RootMove *root = &searcher->roots[i];
        root->line.length = 1;
        root->line.steps[0] = steps[i];
        root->score = -SCORE_INFINITE + (steps[i] == entry.step);
        root->liking = level_liking(&searcher->handicap, steps[i]);
        root->nodes = 0;
    }
    for (int ply = -FRAMES_BEFORE_ROOT; ply <= 2; ply++)
        *searcher_frame(searcher, ply) = (Frame){.eval = SCORE_NONE, .slot = NO_SLOT};
    if (!board_in_check(&searcher->board))
        searcher_frame(searcher, 0)->eval = searcher_raw_eval(searcher, &entry);
    searcher->nodes = searcher->nodes_shared = searcher->next_poll = 0;
    searcher->deepest_ply = 0;
    searcher->stopped = false;
}

// Moves a score by a liking, but never a won or lost one.
static int shifted(int score, int liking)
{
    return score_is_decisive(score) ? score
                                    : int_clamp(score + liking, 1 - SCORE_RULING, SCORE_RULING - 1);
}

// Stable, so that moves without a score keep the order that earlier iterations gave them.
static void sort_roots(RootMove *roots, int count)
{
    for (int i = 1; i < count; i++) {
        if (roots[i].score <= roots[i - 1].score)
            continue;
        RootMove moved = roots[i];
        int place = i;
        for (; place > 0 && roots[place - 1].score < moved.score; place--)
            roots[place] = roots[place - 1];
        roots[place] = moved;
    }
}

static int search_root_move(Searcher *searcher, RootMove *root, int number, int alpha, int beta,
                            int depth)
{
    const Board *board = &searcher->board;
    Step step = root->line.steps[0];
    bool gives_check = board_gives_check(board, step);
    int reduction = 0;
    if (depth >= 3 && number > 2 && !gives_check && !board->at[step_to(step)]) {
        Precedents precedents = searcher_precedents(searcher, 0);
        int base = searcher->reductions[int_min(depth, REDUCTION_STEPS - 1)]
                                       [int_min(number, REDUCTION_STEPS - 1)];
        base -= history_quiet(&searcher->history, &precedents, board, step) / 8;
        reduction = int_clamp(base / REDUCTION_ONE - 1, 0, depth - 2);
    }
    alpha = shifted(alpha, -root->liking);
    beta = int_max(shifted(beta, -root->liking), alpha + 1);

    int64_t nodes_before = searcher->nodes;
    int score = SCORE_INFINITE;
    searcher_play(searcher, 0, step, gives_check);
    if (reduction > 0)
        score = -search_tree(searcher, -alpha - 1, -alpha, depth - 1 - reduction, 1, true);
    if (number > 1 && score > alpha)
        score = -search_tree(searcher, -alpha - 1, -alpha, depth - 1, 1, true);
    if (score > alpha)
        score = -search_tree(searcher, -beta, -alpha, depth - 1, 1, false);
    searcher_undo(searcher);
    root->nodes += searcher->nodes - nodes_before;
    return shifted(score, root->liking);
}

// Finds the best of the moves from `first` on, and puts it there.
static int search_root(Searcher *searcher, int first, int alpha, int beta, int depth)
{
    int best = -SCORE_INFINITE;
    for (int i = first + 1; i < searcher->root_count; i++)
        searcher->roots[i].score = -SCORE_INFINITE;
    for (int i = first; i < searcher->root_count && best < beta; i++) {
        RootMove *root = &searcher->roots[i];
        Step step = root->line.steps[0];
        int score = search_root_move(searcher, root, i - first + 1, alpha, beta, depth);
        if (searcher->stopped)
            break;
        best = int_max(best, score);
        if (i == first || score > alpha)
            root->score = score;
        if (score > alpha) {
            line_join(&root->line, step, &searcher_frame(searcher, 1)->line);
            alpha = score;
        }
    }
    sort_roots(searcher->roots + first, searcher->root_count - first);
    return best;
}

// Starts with a narrow window round the last score, and widens the side that fails.
static void search_line(Searcher *searcher, int index, int guess)
{
    int depth = searcher->root_depth;
    int window = FIRST_WINDOW + abs(guess) / 16;
    if (depth < WINDOW_DEPTH || score_is_decisive(guess))
        window = 2 * SCORE_INFINITE;
    int alpha = int_max(guess - window, -SCORE_INFINITE);
    int beta = int_min(guess + window, SCORE_INFINITE);
    for (;; window += window / 2) {
        int score = search_root(searcher, index, alpha, beta, depth);
        if (searcher->stopped || (score > alpha && score < beta))
            return;
        if (score <= alpha) {
            beta = (alpha + beta) / 2 + 1;
            alpha = int_max(score - window, -SCORE_INFINITE);
            depth = searcher->root_depth;
        } else {
            beta = int_min(score + window, SCORE_INFINITE);
            if (!score_is_decisive(score))
                depth = int_max(depth - 1, int_max(searcher->root_depth - 3, 1));
        }
    }
}

static int64_t total_nodes(const Searcher *searcher)
{
    return *searcher->total_nodes + searcher->nodes - searcher->nodes_shared;
}

static void report(Searcher *searcher, const DeepenOptions *options, int lines, int depth)
{
    for (int i = 0; options->report && i < lines; i++) {
        const RootMove *root = &searcher->roots[i];
        Progress progress = {
            .rank = i + 1,
            .depth = depth,
            .deepest_ply = searcher->deepest_ply,
            .score = shifted(root->score, -root->liking),
            .nodes = total_nodes(searcher),
            .milliseconds = control_elapsed_ms(searcher->control),
            .permille_full = table_permille_full(searcher->table),
            .line = &root->line,
        };
        options->report(options->context, &progress);
    }
}

typedef struct {
    Step best;
    int score;
    int stable_iterations;
} Trend;

// How much of the target time this move deserves: less when the choice is clear.
static int percent_of_target(const Searcher *searcher, Trend *trend)
{
    const RootMove *best = &searcher->roots[0];
    trend->stable_iterations =
        best->line.steps[0] == trend->best ? trend->stable_iterations + 1 : 0;
    int drop = searcher->root_depth > 1 ? int_clamp(trend->score - best->score, -15, 50) : 0;
    trend->best = best->line.steps[0];
    trend->score = best->score;
    if (searcher->root_count == 1)
        return 0;
    int share = (int)(100 * best->nodes / (searcher->nodes + 1));
    int by_stability = 125 - 6 * int_min(trend->stable_iterations, 7);
    return (175 - share * 5 / 4) * by_stability / 100 * (100 + drop) / 100;
}

// A mate is believed to be the quickest once the search has gone well past it.
static bool mate_is_settled(const Searcher *searcher, const DeepenOptions *options)
{
    int score = searcher->roots[0].score;
    int plies = SCORE_MATE - abs(score);
    if (options->mate_moves && searcher->root_depth >= 4 * options->mate_moves + 10)
        return true;
    if (options->mate_moves && score >= SCORE_MATE - 2 * options->mate_moves &&
        searcher->nodes >= MATE_CONFIRMING_NODES)
        return true;
    return score_is_mate(score) && searcher->root_depth >= 2 * plies + 10 && options->lines == 1 &&
           searcher->control->limits.depth == LIMIT_NONE;
}

static bool is_finished(Searcher *searcher, const DeepenOptions *options, Trend *trend)
{
    SearchControl *control = searcher->control;
    return control_past_target(control, percent_of_target(searcher, trend)) ||
           mate_is_settled(searcher, options) || searcher->root_depth >= control->limits.depth ||
           (options->soft_nodes && searcher->nodes >= options->soft_nodes) ||
           control_poll(control, total_nodes(searcher));
}

// Returns how many lines it finished.
static int search_iteration(Searcher *searcher, int lines)
{
    int guesses[MAX_STEPS];
    for (int i = 0; i < lines; i++)
        guesses[i] = searcher->roots[i].score;
    for (int i = 0; i < lines; i++) {
        search_line(searcher, i, guesses[i]);
        if (searcher->stopped)
            return i;
        sort_roots(searcher->roots, i + 1);
    }
    return lines;
}

void deepen(Searcher *searcher, const DeepenOptions *options, bool leads)
{
    prepare(searcher, options);
    sort_roots(searcher->roots, searcher->root_count);
    int lines = int_min(options->lines, searcher->root_count);
    Trend trend = {0};
    for (int depth = 1; lines > 0 && depth <= MAX_DEPTH; depth++) {
        searcher->root_depth = depth;
        int finished = search_iteration(searcher, lines);
        if (finished < lines) {
            // The last report must start with the move that is played.
            if (lines == 1 || searcher->roots[0].line.steps[0] != trend.best)
                report(searcher, options, 1, finished ? depth : depth - 1);
            break;
        }
        report(searcher, options, lines, depth);
        if (leads && is_finished(searcher, options, &trend))
            break;
    }
    searcher_poll(searcher);
}
