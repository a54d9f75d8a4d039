#include "engine/xiangqi/movegen.h"

typedef struct {
    Bitboard targets; // for every piece
    Bitboard answers; // the targets that may answer a check
    Bitboard screens; // pieces that may answer it by leaving, wherever they go
} Scope;

ALWAYS_INLINE Scope scope_for(const Board *board, Bitboard targets)
{
    Scope scope = {targets, targets, 0};
    if (!board_in_check(board))
        return scope;
    int general = board->general[board->turn];
    int checker = bits_first(
        board_checkers(board, colour_other(board->turn), general, board_view(board, general)));
    Bitboard line = geometry.eyes_mask[general];
    if (geometry.file[checker] == geometry.file[general])
        line = geometry.file_mask[general];
    else if (geometry.rank[checker] == geometry.rank[general])
        line = geometry.rank_mask[general];
    scope.answers &= line | geometry.bit[checker];
    if (piece_kind(board->at[checker]) == CANNON)
        scope.screens = line;
    return scope;
}

ALWAYS_INLINE Step *add_steps(Step *next, int from, Bitboard targets)
{
    for (uint64_t low = (uint64_t)targets; low; low &= low - 1)
        *next++ = step_make(from, __builtin_ctzll(low));
    for (uint64_t high = (uint64_t)(targets >> 64); high; high &= high - 1)
        *next++ = step_make(from, 64 + __builtin_ctzll(high));
    return next;
}

ALWAYS_INLINE Step *add_kind(const Board *board, Step *next, const Scope *scope, Kind kind,
                             Kind moves_as)
{
    for (Bitboard pieces = board_pieces(board, board->turn, kind); pieces;) {
        int from = bits_pop(&pieces);
        Bitboard allowed = scope->screens & geometry.bit[from] ? scope->targets : scope->answers;
        next = add_steps(next, from, board_attacks(board, board->turn, moves_as, from) & allowed);
    }
    return next;
}

ALWAYS_INLINE int generate(const Board *board, Step *steps, Bitboard targets, Kind cannon_moves_as)
{
    Scope scope = scope_for(board, targets);
    Step *next = add_kind(board, steps, &scope, SOLDIER, SOLDIER);
    next = add_kind(board, next, &scope, ADVISOR, ADVISOR);
    next = add_kind(board, next, &scope, ELEPHANT, ELEPHANT);
    next = add_kind(board, next, &scope, HORSE, HORSE);
    next = add_kind(board, next, &scope, CANNON, cannon_moves_as);
    next = add_kind(board, next, &scope, CHARIOT, CHARIOT);
    int general = board->general[board->turn];
    return (int)(add_steps(next, general, geometry.general[general] & targets) - steps);
}

int movegen_captures(const Board *board, Step *steps)
{
    return generate(board, steps, board->by_colour[colour_other(board->turn)], CANNON);
}

int movegen_quiets(const Board *board, Step *steps)
{
    return generate(board, steps, ~(board->by_colour[RED] | board->by_colour[BLACK]), CHARIOT);
}

// The parts of the general's View in which a change could expose it.
static View risky_view(const Board *board)
{
    int general = board->general[board->turn];
    Bitboard enemies = board->by_colour[colour_other(board->turn)];
    Bitboard cannons = enemies & board->by_kind[CANNON];
    Bitboard chariots = enemies & (board->by_kind[CHARIOT] | board->by_kind[GENERAL]);
    Bitboard dangers =
        cannons | (chariots & cannon_attacks(general, board_line_view(board, general)));
    View risky = 0;
    if (dangers & geometry.rank_mask[general])
        risky |= (1U << FILES) - 1;
    if (dangers & geometry.file_mask[general])
        risky |= ((1U << RANKS) - 1) << VIEW_FILE_SHIFT;
    if (enemies & board->by_kind[HORSE] & geometry.horse_attackers[general][0])
        risky |= 15U << VIEW_EYES_SHIFT;
    return risky;
}

int movegen_legal(const Board *board, Step *steps)
{
    int count = movegen_captures(board, steps);
    count += movegen_quiets(board, steps + count);
    const View *bit = geometry.view_bit[board->general[board->turn]];
    View risky = risky_view(board);
    int legal = 0;
    for (int i = 0; i < count; i++) {
        Step step = steps[i];
        bool safe = !((bit[step_from(step)] | bit[step_to(step)]) & risky) &&
                    !board_in_check(board) && step_from(step) != board->general[board->turn];
        steps[legal] = step;
        legal += safe || board_keeps_general_safe(board, step);
    }
    return legal;
}

bool movegen_has_legal(const Board *board)
{
    Step steps[MAX_STEPS];
    return movegen_legal(board, steps) > 0;
}

uint64_t movegen_perft(Board *board, int depth)
{
    if (depth <= 0)
        return 1;
    Step steps[MAX_STEPS];
    int count = movegen_legal(board, steps);
    if (depth == 1)
        return (uint64_t)count;
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        board_play(board, steps[i]);
        total += movegen_perft(board, depth - 1);
        board_undo(board);
    }
    return total;
}
