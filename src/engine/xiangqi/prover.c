#include "engine/xiangqi/prover.h"

#include "base/mem.h"
#include "engine/xiangqi/movegen.h"
#include "engine/xiangqi/repetition.h"

enum {
    ENTRIES = 1 << 20,
    NEVER = UINT8_MAX,
    POLL_NODES = 4096,
    MOST_NODES = 50000000,
    MOST_MOVES = MAX_PLY / 2 - 1,
};

// What is known of a position with the attacker to move.
typedef struct {
    uint32_t check;
    Step step;
    uint8_t at_least; // moves to mate; NEVER if the checks run out
    bool proven;      // then `at_least` is the length of a mate that `step` begins
} Entry;

typedef struct {
    Board board;
    Entry entries[ENTRIES];
    int root_top;
    int64_t nodes;
    bool stopped;
    SearchControl *control;
} Prover;

static void play(Prover *prover, Step step, bool gives_check)
{
    board_play_known(&prover->board, step, gives_check);
    SearchControl *control = prover->control;
    if (++prover->nodes % POLL_NODES == 0 && control)
        prover->stopped = control_stopped(control) || prover->nodes >= MOST_NODES ||
                          prover->nodes >= control->limits.nodes / 2 ||
                          control_elapsed_ms(control) >= control->budget.maximum / 2;
}

static Entry *entry_for(Prover *prover)
{
    return &prover->entries[board_state(&prover->board)->key % ENTRIES];
}

static int attack(Prover *prover, int moves, Step *first);

// The most further moves that the attacker needs, or a lower bound above `moves`.
static int defend(Prover *prover, int moves, Step *longest)
{
    Board *board = &prover->board;
    Step steps[MAX_STEPS];
    int count = movegen_legal(board, steps);
    if (count > 0 && moves == 0)
        return 1;
    int most = 0;
    for (int i = 0; i < count && most <= moves; i++) {
        Step reply;
        play(prover, steps[i], board_gives_check(board, steps[i]));
        int needed = attack(prover, moves, &reply);
        board_undo(board);
        if (needed > most) {
            most = needed;
            *longest = steps[i];
        }
    }
    return most;
}

// Leaves `at_least` above `moves` unless it proves a mate.
static void try_checks(Prover *prover, int moves, Entry *known)
{
    Board *board = &prover->board;
    Step steps[MAX_STEPS];
    int count = movegen_captures(board, steps);
    count += movegen_quiets(board, steps + count);
    known->at_least = NEVER;
    for (int i = 0; i < count && known->at_least > moves && !prover->stopped; i++) {
        if (!board_gives_check(board, steps[i]) || !board_is_legal(board, steps[i]))
            continue;
        Step reply;
        play(prover, steps[i], true);
        int needed = 1 + defend(prover, moves - 1, &reply);
        board_undo(board);
        if (needed < known->at_least) {
            known->at_least = (uint8_t)needed;
            known->step = steps[i];
        }
    }
    known->proven = known->at_least <= moves;
}

// The length of a mate within `moves`, or a lower bound above `moves`.
static int attack(Prover *prover, int moves, Step *first)
{
    Board *board = &prover->board;
    int ply = board->top - prover->root_top;
    if (ply > 0 && (board_state(board)->quiet_plies >= MOVE_LIMIT_PLIES - 1 ||
                    (repetition_is_possible(board) && repetition_rule(board, ply + 1))))
        return NEVER;

    uint32_t check = (uint32_t)(board_state(board)->key >> 32);
    Entry known = *entry_for(prover);
    if (known.check != check || !known.at_least)
        known = (Entry){.check = check, .at_least = 1};
    while (!known.proven && known.at_least <= moves)
        try_checks(prover, known.at_least, &known);
    if (prover->stopped)
        return NEVER;
    *entry_for(prover) = known;
    *first = known.step;
    return known.at_least;
}

// Follows the proof, proving again whatever the table has lost. False unless it ends in mate.
static bool trace(Prover *prover, int moves, Line *line)
{
    Board *board = &prover->board;
    while (moves > 0) {
        Step step = NO_STEP;
        if (attack(prover, moves, &step) > moves || !board_is_pseudo_legal(board, step))
            return false;
        line->steps[line->length++] = step;
        board_play(board, step);
        int left = defend(prover, moves - 1, &step);
        if (left >= moves)
            return false;
        moves = left;
        if (moves > 0) {
            line->steps[line->length++] = step;
            board_play(board, step);
        }
    }
    return true;
}

Proof prover_find_mate(const Board *board, int moves, SearchControl *control)
{
    Prover *prover = mem_alloc(1, sizeof *prover);
    prover->board = *board;
    prover->root_top = board->top;
    prover->control = control;
    moves = int_min(moves, MOST_MOVES);
    Step first;
    int needed = attack(prover, moves, &first);

    Proof proof = {0};
    // Tracing is quick, and a proof is too precious to lose to the clock.
    prover->control = NULL;
    if (needed <= moves && !trace(prover, needed, &proof.line))
        proof.line.length = 0;
    proof.nodes = prover->nodes;
    free(prover);
    return proof;
}
