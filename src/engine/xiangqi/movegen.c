#include "engine/xiangqi/movegen.h"

typedef struct {
    Bitboard targets; // for every piece
    Bitboard answers; // the targets that may answer a check
    Bitboard screens; // pieces that may answer it by leaving, wherever they go
    Bitboard risky;   // a step from or to one of these is kept only if it is legal
} Scope;

ALWAYS_INLINE Scope scope_in_check(const Board *board, Bitboard targets, Bitboard risky)
{
    Scope scope = {targets, targets, NO_POINTS, risky};
    int general = board_general(board, board->turn);
    int checker = bits_first(
        board_checkers(board, colour_other(board->turn), general, board_view(board, general)));
    Bitboard line = geometry.eyes_mask[general];
    if (geometry.point[checker].file == geometry.point[general].file)
        line = geometry.point[general].file_mask;
    else if (geometry.point[checker].rank == geometry.point[general].rank)
        line = geometry.point[general].rank_mask;
    scope.answers &= line | geometry.point[checker].bit;
    if (piece_kind(board->at[checker]) == CANNON)
        scope.screens = line;
    return scope;
}

static Step *keep_safe(const Board *board, Step *first, const Step *end)
{
    Step *next = first;
    for (const Step *step = first; step < end; step++) {
        *next = *step;
        next += board_keeps_general_safe(board, *step);
    }
    return next;
}

ALWAYS_INLINE Step *add_steps(const Board *board, Step *next, int from, Bitboard targets,
                              Bitboard risky)
{
    Step *first = next;
    for (uint64_t red = targets[RED]; red; red &= red - 1)
        *next++ = step_make(from, __builtin_ctzll(red));
    for (uint64_t black = targets[BLACK]; black; black &= black - 1)
        *next++ = step_make(from, HALF_POINTS + __builtin_ctzll(black));
    if (bits_any((targets | geometry.point[from].bit) & risky))
        return keep_safe(board, first, next);
    return next;
}

ALWAYS_INLINE Step *add_kind(const Board *board, Step *next, const Scope *scope, Kind kind,
                             Kind moves_as)
{
    Colour us = board->turn;
#pragma GCC unroll 5
    for (int i = FIRST_OF_KIND[kind]; i < FIRST_OF_KIND[kind + 1]; i++) {
        int from = board->army[us][i];
        if (kind >= HORSE && from == NOWHERE)
            continue;
        Bitboard allowed = bits_have(scope->screens, from) ? scope->targets : scope->answers;
        next = add_steps(board, next, from, board_attacks(board, us, moves_as, from) & allowed,
                         scope->risky);
    }
    return next;
}

ALWAYS_INLINE int generate(const Board *board, Step *steps, Scope scope, Kind cannon_moves_as)
{
    Step *next = add_kind(board, steps, &scope, SOLDIER, SOLDIER);
    next = add_kind(board, next, &scope, ADVISOR, ADVISOR);
    next = add_kind(board, next, &scope, ELEPHANT, ELEPHANT);
    next = add_kind(board, next, &scope, HORSE, HORSE);
    next = add_kind(board, next, &scope, CANNON, cannon_moves_as);
    next = add_kind(board, next, &scope, CHARIOT, CHARIOT);
    int general = board_general(board, board->turn);
    next = add_steps(board, next, general, geometry.general[general] & scope.targets, scope.risky);
    return (int)(next - steps);
}

// Two copies, so that the common one carries no test for checks.
ALWAYS_INLINE int generate_to(const Board *board, Step *steps, Bitboard targets, Bitboard risky,
                              Kind cannon_moves_as)
{
    if (board_in_check(board))
        return generate(board, steps, scope_in_check(board, targets, risky), cannon_moves_as);
    return generate(board, steps, (Scope){targets, targets, NO_POINTS, risky}, cannon_moves_as);
}

ALWAYS_INLINE int generate_captures(const Board *board, Step *steps, Bitboard risky)
{
    return generate_to(board, steps, board->by_colour[colour_other(board->turn)], risky, CANNON);
}

ALWAYS_INLINE int generate_quiets(const Board *board, Step *steps, Bitboard risky)
{
    Bitboard empty = ~(board->by_colour[RED] | board->by_colour[BLACK]);
    return generate_to(board, steps, empty, risky, CHARIOT);
}

int movegen_captures(const Board *board, Step *steps)
{
    return generate_captures(board, steps, NO_POINTS);
}

int movegen_quiets(const Board *board, Step *steps)
{
    return generate_quiets(board, steps, NO_POINTS);
}

// The points on which a change could leave the general exposed.
static Bitboard risky_points(const Board *board)
{
    if (board_in_check(board))
        return ~NO_POINTS;
    int general = board_general(board, board->turn);
    Bitboard enemies = board->by_colour[colour_other(board->turn)];
    Bitboard cannons = enemies & board->by_kind[CANNON];
    Bitboard chariots = enemies & (board->by_kind[CHARIOT] | board->by_kind[GENERAL]);
    Bitboard dangers = cannons | (chariots & cannon_attacks(general, board_sight(board, general)));
    Bitboard risky = geometry.point[general].bit;
    if (bits_any(dangers & geometry.point[general].rank_mask))
        risky |= geometry.point[general].rank_mask;
    if (bits_any(dangers & geometry.point[general].file_mask))
        risky |= geometry.point[general].file_mask;
    if (bits_any(enemies & board->by_kind[HORSE] & geometry.horse_attackers[general][0]))
        risky |= geometry.eyes_mask[general];
    return risky;
}

int movegen_legal(const Board *board, Step *steps)
{
    Bitboard risky = risky_points(board);
    int captures = generate_captures(board, steps, risky);
    return captures + generate_quiets(board, steps + captures, risky);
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
