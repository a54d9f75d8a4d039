#include "engine/gomoku/root.h"

#include <string.h>

#include "engine/gomoku/tactics.h"

enum {
    MAX_DEPTH = 99,
    ASPIRATION_DEPTH = 4,
    // To look for a shorter win or a longer defence.
    ITERATIONS_AFTER_PROOF = 3,
    // With one move left that does not lose, only its score is still of interest.
    ITERATIONS_AFTER_ONLY_MOVE = 4,
    STEADY_TARGET_PERCENT = 55,
    UNSTEADY_TARGET_PERCENT = 130,
    WORRYING_DROP = 40,
};

static bool is_listed(const Root *root, Cell cell)
{
    for (int i = 0; i < root->count; i++)
        if (root->moves[i].move.cell == cell)
            return true;
    return false;
}

static void add_move(Root *root, RankedMove move)
{
    RootMove *added = &root->moves[root->count++];
    added->move = move;
    added->score = SCORE_NONE;
    added->loses = false;
    added->variation.length = 1;
    added->variation.moves[0] = move.cell;
}

static void add_legal_moves(Root *root, Searcher *searcher, const Cell *cells, int count,
                            int extra_surprise)
{
    Board *board = &searcher->board;
    bool may_repeat = root->count > 0;
    MovePicker picker;
    picker_init(&picker, searcher->evaluator, board, cells, count, NULL);
    for (RankedMove move; picker_next(&picker, &move);) {
        move.surprise += extra_surprise;
        if (!(may_repeat && is_listed(root, move.cell)) &&
            board_may_play(board, board->to_move, move.cell))
            add_move(root, move);
    }
}

void root_init(Root *root, Searcher *searcher, int line_count)
{
    enum { UNLIKELY = 8 * NET_ONE };
    Board *board = &searcher->board;
    Cell cells[MAX_STONES] = {cell_at(board->size / 2, board->size / 2)};
    root->count = root->depth = 0;
    root->report = NULL;
    root->defending = tactics_faces_five(board);
    int count = board->stone_count == 0 ? 1
                : root->defending       ? tactics_blocks(board, cells)
                                        : moves_candidates(board, cells, &root->defending);
    add_legal_moves(root, searcher, cells, count, 0);
    if (root->count == 0 || (root->count < line_count && !root->defending))
        add_legal_moves(root, searcher, cells, moves_near(board, cells), 0);
    if (root->count == 0 || (!root->defending && (board->stone_count > 0 || line_count > 1)))
        add_legal_moves(root, searcher, cells, moves_far(board, cells), UNLIKELY);
    root->line_count = min_int(line_count, root->count);
}

void root_remove(Root *root, int index)
{
    root->count--;
    memmove(&root->moves[index], &root->moves[index + 1], (root->count - index) * sizeof(RootMove));
    root->line_count = min_int(root->line_count, root->count);
}

static void move_forward(Root *root, int from, int to)
{
    RootMove moved = root->moves[from];
    memmove(&root->moves[to + 1], &root->moves[to], (from - to) * sizeof(RootMove));
    root->moves[to] = moved;
}

void root_set_proven(Root *root, Cell move, int score)
{
    if (!is_listed(root, move))
        add_move(root, (RankedMove){move, 0});
    int index = 0;
    while (root->moves[index].move.cell != move)
        index++;
    move_forward(root, index, 0);
    root->moves[0].score = score;
}

static int search_root_move(Searcher *searcher, RootMove *move, Window window, int depth,
                            int reduction, bool first)
{
    Board *board = &searcher->board;
    searcher->variations[1].length = 0;
    if (board->threats[board->to_move][move->move.cell] == THREAT_FIVE)
        return score_win_in(1);
    int score = search_move(searcher, move->move.cell, window, depth - PLY, reduction, 0, first);
    // A shallow search must not talk the root out of a win that is already proven.
    if (score_is_win(move->score) && score < move->score) {
        searcher->variations[1].length = 0;
        return move->score;
    }
    return score;
}

// Finds the best of the moves from `line` on, and puts it there.
static int search_window(Root *root, Searcher *searcher, int line, Window window, int depth)
{
    int best = -SCORE_INFINITE;
    for (int i = line; i < root->count && best < window.beta; i++) {
        RootMove *move = &root->moves[i];
        // A move that was once the best keeps its chance, however unlikely it looked.
        int reduction = search_reduction(move->move.surprise, true);
        if (move->score != SCORE_NONE)
            reduction = min_int(reduction, PLY);
        if (!score_is_loss(best) && PLY + reduction > depth + ROOT_PRUNING_OVERSHOOT)
            continue;
        int score = search_root_move(searcher, move, window, depth, reduction, i == line);
        if (searcher->stopped)
            break;
        best = max_int(best, score);
        move->loses = move->loses || score_is_loss(score);
        if (score > window.alpha) {
            window.alpha = move->score = score;
            variation_join(&move->variation, move->move.cell, &searcher->variations[1]);
            move_forward(root, i, line);
        }
    }
    return best;
}

static void search_line(Root *root, Searcher *searcher, int line, int plies)
{
    int previous = root->moves[line].score;
    Window window = {-SCORE_INFINITE, SCORE_INFINITE};
    int width = ASPIRATION_WINDOW;
    if (plies >= ASPIRATION_DEPTH && !score_is_proven(previous))
        window = (Window){previous - width, previous + width};
    for (;; width *= 2) {
        int score = search_window(root, searcher, line, window, plies * PLY);
        if (searcher->stopped || (score > window.alpha && score < window.beta))
            return;
        if (score <= window.alpha)
            window.alpha = score - width > -SCORE_MAX_ESTIMATE ? score - width : -SCORE_INFINITE;
        else
            window.beta = score + width < SCORE_MAX_ESTIMATE ? score + width : SCORE_INFINITE;
    }
}

static void sort_lines(Root *root, int last)
{
    int place = last;
    while (place > 0 && root->moves[place - 1].score < root->moves[last].score)
        place--;
    move_forward(root, last, place);
}

static bool all_lines_proven(const Root *root)
{
    for (int line = 0; line < root->line_count; line++)
        if (!score_is_proven(root->moves[line].score))
            return false;
    return true;
}

static bool has_only_move(const Root *root)
{
    for (int i = 1; i < root->count; i++)
        if (!root->moves[i].loses)
            return false;
    return true;
}

// A search that the clock stops just as its best move turns out to lose still has better to offer.
static void avoid_known_loss(Root *root)
{
    if (!root->moves[0].loses || score_is_loss(root->moves[0].score))
        return;
    for (int i = 1; i < root->count; i++)
        if (!root->moves[i].loses) {
            root->moves[i].score = root->moves[0].score;
            move_forward(root, i, 0);
            return;
        }
}

void root_search(Root *root, Searcher *searcher, int thread)
{
    SearchControl *control = &searcher->shared->control;
    int last =
        control->limits.depth < MAX_DEPTH ? max_int((int)control->limits.depth, 1) : MAX_DEPTH;
    searcher->may_stop = thread > 0;
    for (int plies = 1 + thread % 2; plies <= last; plies++) {
        Cell previous_move = root->moves[0].move.cell;
        int previous_score = root->moves[0].score;
        for (int line = 0; line < root->line_count && !searcher->stopped; line++) {
            search_line(root, searcher, line, plies);
            sort_lines(root, line);
        }
        if (searcher->stopped)
            break;
        root->depth = plies;
        searcher->may_stop = true;
        searcher_poll(searcher);
        if (thread > 0)
            continue;
        if (root->report)
            root->report(root, searcher, root->context);
        if (all_lines_proven(root))
            last = min_int(last, plies + ITERATIONS_AFTER_PROOF);
        else if (root->hurry && has_only_move(root))
            last = min_int(last, plies + ITERATIONS_AFTER_ONLY_MOVE);
        bool steady = root->moves[0].move.cell == previous_move &&
                      root->moves[0].score > previous_score - WORRYING_DROP;
        if (control_past_target(control, steady ? STEADY_TARGET_PERCENT : UNSTEADY_TARGET_PERCENT))
            break;
    }
    avoid_known_loss(root);
    searcher_poll(searcher);
}
