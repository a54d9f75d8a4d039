#include "engine/gomoku/search.h"

#include <string.h>

#include "engine/gomoku/fours.h"
#include "engine/gomoku/tactics.h"

enum { POLL_INTERVAL = 512, REMEMBERED_MOVES = 16 };

typedef struct {
    Window window;
    int depth;
    int ply;
    bool principal;
    bool defending;
    int estimate;
    TableEntry stored;
    int searched;
    int best_score;
    Cell best_move;
    Cell tried[REMEMBERED_MOVES];
} Node;

static int search(Searcher *searcher, Window window, int depth, int ply);

void searcher_prepare(Searcher *searcher, const Board *board)
{
    board_copy(&searcher->board, board);
    searcher->nodes = searcher->nodes_reported = searcher->next_poll = 0;
    searcher->may_stop = searcher->stopped = false;
    searcher->deepest_ply = 0;
    memset(searcher->history, 0, sizeof searcher->history);
}

void searcher_poll(Searcher *searcher)
{
    SearchShared *shared = searcher->shared;
    int64_t fresh = searcher->nodes - searcher->nodes_reported;
    int64_t total = atomic_fetch_add(&shared->nodes, fresh) + fresh;
    int64_t left = shared->control.limits.nodes - total;
    searcher->nodes_reported = searcher->nodes;
    searcher->next_poll =
        searcher->nodes + (left > 0 && left < POLL_INTERVAL ? left : POLL_INTERVAL);
    searcher->stopped = control_poll(&shared->control, total) && searcher->may_stop;
}

void variation_join(Variation *variation, Cell move, const Variation *rest)
{
    variation->moves[0] = move;
    memcpy(variation->moves + 1, rest->moves, rest->length * sizeof *rest->moves);
    variation->length = rest->length + 1;
}

int search_reduction(int surprise, bool principal)
{
    int reduction = max_int(surprise - REDUCTION_START, 0) * REDUCTION_RATE / NET_ONE;
    return principal ? reduction * REDUCTION_PV_PERCENT / 100 : reduction;
}

int search_move(Searcher *searcher, Cell move, Window window, int depth, int reduction, int ply,
                bool first)
{
    Board *board = &searcher->board;
    table_prefetch(&searcher->shared->table, board_key_after(board, move));
    board_play(board, move);
    searcher->nodes++;
    bool principal = window.beta - window.alpha > 1;
    Window scout = {-window.alpha - 1, -window.alpha};
    int score = SCORE_INFINITE;
    if (!first && reduction > 0)
        score = -search(searcher, scout, depth - reduction, ply + 1);
    bool settled = score <= window.alpha || (score_is_win(score) && score != SCORE_INFINITE) ||
                   (!first && reduction > 0 && depth <= 0);
    if (!settled && !(first && principal))
        score = -search(searcher, scout, depth, ply + 1);
    if (principal && (first || (score > window.alpha && score < window.beta)))
        score = -search(searcher, (Window){-window.beta, -window.alpha}, depth, ply + 1);
    board_undo(board);
    return score;
}

// Returns whether the node is decided.
static bool record(Searcher *searcher, Node *node, Cell move, int score)
{
    if (node->searched < REMEMBERED_MOVES)
        node->tried[node->searched] = move;
    node->searched++;
    if (searcher->stopped)
        return true;
    node->best_score = max_int(node->best_score, score);
    if (score <= node->window.alpha)
        return false;
    node->best_move = move;
    if (node->principal)
        variation_join(&searcher->variations[node->ply], move,
                       &searcher->variations[node->ply + 1]);
    if (score >= node->window.beta)
        return true;
    node->window.alpha = score;
    return false;
}

static bool try_move(Searcher *searcher, Node *node, Cell move, int cost, int reduction)
{
    if (!board_may_play(&searcher->board, searcher->board.to_move, move))
        return false;
    int score = search_move(searcher, move, node->window, node->depth - cost, reduction, node->ply,
                            node->searched == 0);
    return record(searcher, node, move, score);
}

// The answer to a four is forced, so it costs no depth.
static int search_blocks(Searcher *searcher, Node *node)
{
    Cell blocks[MAX_BLOCKS];
    node->best_score = -score_win_in(node->ply + 2);
    for (int i = 0, count = tactics_blocks(&searcher->board, blocks); i < count; i++)
        if (try_move(searcher, node, blocks[i], 0, 0))
            break;
    return node->best_score;
}

static int move_cost(const Searcher *searcher, const Node *node, Cell move)
{
    Threat threat = searcher->board.threats[searcher->board.to_move][move];
    if (threat >= THREAT_FOUR)
        return FOUR_COST;
    return node->defending ? DEFENCE_COST : threat >= THREAT_THREE ? THREE_COST : PLY;
}

// Returns whether the node is decided. No move is skipped while all so far lose, so a loss is a
// proof.
static bool try_ranked_moves(Searcher *searcher, Node *node, const Cell *cells, int count)
{
    MovePicker picker;
    picker_init(&picker, searcher->evaluator, &searcher->board, cells, count,
                searcher->history[searcher->board.to_move]);
    for (RankedMove move; picker_next(&picker, &move);) {
        if (move.cell == node->stored.move)
            continue;
        int cost = move_cost(searcher, node, move.cell);
        int surprise = move.surprise - picker.best_surprise * BEST_SURPRISE_FORGIVEN_PERCENT / 100;
        int reduction = search_reduction(surprise, node->principal) +
                        min_int(node->searched, COUNTED_MOVES) * REDUCTION_PER_MOVE;
        if (!score_is_loss(node->best_score) && PLY + reduction > node->depth + PRUNING_OVERSHOOT)
            break;
        if (try_move(searcher, node, move.cell, cost, reduction))
            return true;
    }
    return false;
}

static void try_other_moves(Searcher *searcher, Node *node)
{
    Cell cells[MAX_STONES];
    int count = moves_candidates(&searcher->board, cells, &node->defending);
    if (try_ranked_moves(searcher, node, cells, count))
        return;
    if (!node->defending && score_is_loss(node->best_score)) {
        count = moves_far(&searcher->board, cells);
        for (int i = 0; i < count && score_is_loss(node->best_score); i++)
            if (cells[i] != node->stored.move && try_move(searcher, node, cells[i], PLY, PLY))
                return;
    }
    // Black has only forbidden points left, or none that stops the open four.
    if (node->searched == 0)
        node->best_score = node->defending ? -score_win_in(node->ply + 4) : 0;
}

// Extends the stored move when every other falls well short of it in a shallow search.
static int singular_extension(Searcher *searcher, const Node *node)
{
    TableEntry stored = node->stored;
    if (node->depth < SINGULAR_DEPTH || !(stored.bound & BOUND_LOWER) ||
        stored.depth < node->depth - 3 * PLY || score_is_proven(stored.score))
        return 0;
    int target = stored.score - node->depth * SINGULAR_MARGIN_PER_PLY / PLY;
    Node others = *node;
    others.window = (Window){target - 1, target};
    others.depth = node->depth / 2;
    others.principal = false;
    others.best_score = -SCORE_MAX_ESTIMATE;
    others.searched = 1;
    try_other_moves(searcher, &others);
    return others.best_score < target ? SINGULAR_EXTENSION : 0;
}

static void search_moves(Searcher *searcher, Node *node)
{
    Cell stored = node->stored.move;
    if (searcher->board.stones[stored] == EMPTY) {
        int cost =
            max_int(move_cost(searcher, node, stored) - singular_extension(searcher, node), 0);
        if (try_move(searcher, node, stored, cost, 0))
            return;
    }
    try_other_moves(searcher, node);
}

// Moves each tried move's bonus towards a reward or a penalty, the faster the deeper the node.
static void learn_history(Searcher *searcher, const Node *node)
{
    int16_t *history = searcher->history[searcher->board.to_move];
    int step = min_int(node->depth, HISTORY_INERTIA / 2);
    for (int i = 0; i < min_int(node->searched, REMEMBERED_MOVES); i++) {
        Cell move = node->tried[i];
        int goal = move == node->best_move ? HISTORY_BONUS : -HISTORY_BONUS;
        history[move] += (goal - history[move]) * step / HISTORY_INERTIA;
    }
}

static bool stored_score_decides(const Node *node)
{
    TableEntry stored = node->stored;
    if (node->principal || stored.bound == BOUND_NONE)
        return false;
    bool deep = stored.depth >= node->depth;
    if (stored.score >= node->window.beta)
        return (stored.bound & BOUND_LOWER) && (deep || score_is_win(stored.score));
    return (stored.bound & BOUND_UPPER) && (deep || score_is_loss(stored.score));
}

static void store(Searcher *searcher, const Node *node, Bound bound)
{
    table_store(
        &searcher->shared->table, board_key(&searcher->board), node->ply,
        (TableEntry){node->best_move, node->best_score, node->estimate, node->depth, bound});
}

// The net's value, unless continuous fours win.
static int search_leaf(Searcher *searcher, Node *node)
{
    node->depth = 0;
    node->best_score = node->estimate;
    Bound bound = BOUND_LOWER;
    if (node->estimate < node->window.beta) {
        FoursWin win = fours_find_quickly(&searcher->board, &searcher->nodes);
        bound = win.plies ? BOUND_LOWER : BOUND_EXACT;
        if (win.plies) {
            node->best_score = score_win_in(node->ply + win.plies);
            node->best_move = win.first;
        }
    }
    if (node->stored.depth == 0 || score_is_win(node->best_score))
        store(searcher, node, bound);
    return node->best_score;
}

// The net's value, corrected by what an earlier search found.
static int best_guess(const Node *node)
{
    TableEntry stored = node->stored;
    bool improves = stored.bound & (stored.score > node->estimate ? BOUND_LOWER : BOUND_UPPER);
    return improves && !score_is_proven(stored.score) ? stored.score : node->estimate;
}

// Returns SCORE_NONE unless the position is so far outside the window that it needs no search.
static int prune(Searcher *searcher, Node *node)
{
    if (node->principal || score_is_proven(node->window.beta))
        return SCORE_NONE;
    int guess = best_guess(node);
    int margin = FUTILITY_BASE + node->depth * FUTILITY_PER_PLY / PLY +
                 (node->defending ? FUTILITY_WHEN_THREATENED : 0);
    if (guess - margin >= node->window.beta)
        return guess;
    if (guess + RAZOR_BASE + node->depth * RAZOR_PER_PLY / PLY <= node->window.alpha) {
        int score = search_leaf(searcher, node);
        return score_is_win(score) ? score : guess;
    }
    return SCORE_NONE;
}

static int search_open_position(Searcher *searcher, Node *node)
{
    Board *board = &searcher->board;
    bool found = table_probe(&searcher->shared->table, board_key(board), node->ply, &node->stored);
    if (stored_score_decides(node))
        return node->stored.score;
    node->estimate = found ? node->stored.estimate : evaluator_value(searcher->evaluator, board);
    if (node->depth <= 0 && node->principal && score_is_proven(node->stored.score))
        node->depth = PLY;
    node->defending = board->threat_count[other_colour(board->to_move)][THREAT_OPEN_FOUR] > 0;
    if (node->depth <= 0)
        return search_leaf(searcher, node);

    int pruned = prune(searcher, node);
    if (pruned != SCORE_NONE)
        return pruned;

    search_moves(searcher, node);
    if (node->best_move != NO_CELL && node->searched > 1)
        learn_history(searcher, node);
    if (!searcher->stopped)
        store(searcher, node,
              node->best_score >= node->window.beta ? BOUND_LOWER
              : node->best_move != NO_CELL          ? BOUND_EXACT
                                                    : BOUND_UPPER);
    return node->best_score;
}

static int search(Searcher *searcher, Window window, int depth, int ply)
{
    Board *board = &searcher->board;
    searcher->variations[ply].length = 0;
    searcher->deepest_ply = max_int(searcher->deepest_ply, ply);
    if (searcher->nodes >= searcher->next_poll)
        searcher_poll(searcher);
    if (searcher->stopped || board_is_full(board) || ply >= MAX_PLY)
        return 0;
    QuickWin win = tactics_quick_win(board);
    if (win.plies)
        return score_win_in(ply + win.plies);
    // A shorter win is already known, for one side or the other.
    if (window.alpha >= score_win_in(ply + 3))
        return score_win_in(ply + 3);
    if (window.beta <= -score_win_in(ply + 2))
        return -score_win_in(ply + 2);

    Node node = {.window = window,
                 .depth = depth,
                 .ply = ply,
                 .principal = window.beta - window.alpha > 1,
                 .best_score = -SCORE_INFINITE};
    return tactics_faces_five(board) ? search_blocks(searcher, &node)
                                     : search_open_position(searcher, &node);
}

Cell search_winning_move(Searcher *searcher, int64_t budget)
{
    bool may_stop = searcher->may_stop;
    bool stopped = searcher->stopped;
    searcher->may_stop = searcher->stopped = false;
    const Variation *found = &searcher->variations[0];
    Cell move = NO_CELL;
    int64_t end = searcher->nodes + budget;
    for (int plies = 1; plies < MAX_PLY && searcher->nodes < end && move == NO_CELL; plies++) {
        int score = search(searcher, (Window){SCORE_MAX_ESTIMATE, SCORE_INFINITE}, plies * PLY, 0);
        if (score_is_win(score) && found->length > 0)
            move = found->moves[0];
    }
    searcher->may_stop = may_stop;
    searcher->stopped = stopped;
    return move;
}
