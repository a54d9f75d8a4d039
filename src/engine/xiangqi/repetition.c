#include "engine/xiangqi/repetition.h"

// In rising order of gravity: the graver offender loses.
typedef enum { OFFENCE_NONE, OFFENCE_CHASE, OFFENCE_CHECK } Offence;

static Bitboard attacks_from(const Board *board, int point)
{
    Piece piece = board->at[point];
    return board_attacks(board, piece_colour(piece), piece_kind(piece), point);
}

static bool can_recapture(Board *board, Step capture)
{
    int point = step_to(capture);
    Colour defender = piece_colour(board->at[point]);
    bool possible = false;
    board_play_known(board, capture, false);
    Bitboard guards = board_attackers(board, defender, point, board_view(board, point));
    while (bits_any(guards) && !possible)
        possible = board_keeps_general_safe(board, step_make(bits_pop(&guards), point));
    board_undo(board);
    return possible;
}

static bool is_chase(Board *board, int from, int to)
{
    Kind hunter = piece_kind(board->at[from]);
    Kind prey = piece_kind(board->at[to]);
    Colour defender = piece_colour(board->at[to]);
    if (prey == GENERAL || (prey == SOLDIER && !point_across_river(to, defender)))
        return false;
    if (!board_keeps_general_safe(board, step_make(from, to)))
        return false;
    if (prey == CHARIOT && (hunter == HORSE || hunter == CANNON))
        return true;
    // Facing a piece of the same kind that can strike first is an offer to exchange.
    if (prey == hunter && bits_have(attacks_from(board, to), from) &&
        board_keeps_general_safe(board, step_make(to, from)))
        return false;
    return !can_recapture(board, step_make(from, to));
}

// Takes back the last move, and returns those of `candidates` against which it made a new threat.
// Generals and soldiers may chase freely.
static Bitboard undo_and_find_threatened(Board *board, Bitboard candidates)
{
    Colour mover = colour_other(board->turn);
    Step step = board_state(board)->step;
    Step threats[MAX_STEPS];
    int count = 0;
    Bitboard hunters =
        board->by_colour[mover] & ~(board->by_kind[GENERAL] | board->by_kind[SOLDIER]);
    while (bits_any(hunters) && bits_any(candidates)) {
        int from = bits_pop(&hunters);
        for (Bitboard prey = attacks_from(board, from) & candidates; bits_any(prey);) {
            int to = bits_pop(&prey);
            if (is_chase(board, from, to))
                threats[count++] = step_make(from == step_to(step) ? step_from(step) : from, to);
        }
    }

    board_undo(board);
    Bitboard found = NO_POINTS;
    for (int i = 0; i < count; i++) {
        int from = step_from(threats[i]);
        int to = step_to(threats[i]);
        if (!bits_have(attacks_from(board, from), to) || !is_chase(board, from, to))
            found |= geometry.point[to].bit;
    }
    return found;
}

// Walks back through the cycle, keeping for each colour the pieces that every one of its moves
// newly threatened.
static void find_chased(Board *board, int plies, Bitboard chased[2])
{
    BoardState undone[MOVE_LIMIT_PLIES];
    int count = 0;
    while (count < plies && bits_any(chased[RED] | chased[BLACK])) {
        Colour mover = colour_other(board->turn);
        Step step = board_state(board)->step;
        undone[count++] = *board_state(board);
        chased[mover] = undo_and_find_threatened(board, chased[mover]);

        Bitboard *followed = &chased[colour_other(mover)];
        if (bits_have(*followed, step_to(step)))
            *followed ^= geometry.point[step_to(step)].bit | geometry.point[step_from(step)].bit;
    }
    while (count-- > 0)
        board_play_known(board, undone[count].step, undone[count].in_check);
}

static Ruling rule_on_cycle(Board *board, int plies)
{
    Colour us = board->turn;
    Colour them = colour_other(us);
    int checks[2] = {0, 0};
    for (int back = 0; back < plies; back++)
        checks[back % 2 ? us : them] += board_state(board)[-back].in_check;

    Offence offence[2];
    Bitboard chased[2];
    for (Colour colour = RED; colour <= BLACK; colour++) {
        offence[colour] = checks[colour] == plies / 2 ? OFFENCE_CHECK : OFFENCE_NONE;
        chased[colour] = checks[colour] ? NO_POINTS : board->by_colour[colour_other(colour)];
    }
    if (offence[us] == OFFENCE_NONE && offence[them] == OFFENCE_NONE) {
        find_chased(board, plies, chased);
        for (Colour colour = RED; colour <= BLACK; colour++)
            offence[colour] = bits_any(chased[colour]) ? OFFENCE_CHASE : OFFENCE_NONE;
    }
    if (offence[us] == offence[them])
        return RULING_DRAW;
    return offence[us] > offence[them] ? RULING_LOSS : RULING_WIN;
}

Ruling repetition_rule(Board *board, int searched_plies)
{
    const BoardState *state = board_state(board);
    int reach = int_min(state->reversible_plies, MOVE_LIMIT_PLIES);
    bool seen_before = false;
    for (int back = 4; back <= reach; back += 2) {
        if (state[-back].key != state->key)
            continue;
        if (seen_before || back < searched_plies)
            return rule_on_cycle(board, back);
        seen_before = true;
    }
    return RULING_NONE;
}

bool repetition_has_occurred(const Board *board)
{
    const BoardState *state = board_state(board);
    for (int later = 0; later < state->reversible_plies; later++) {
        if (board->seen[state[-later].key % SEEN_BUCKETS] <= (later > 0))
            continue;
        for (int earlier = later + 4; earlier <= state->reversible_plies; earlier += 2)
            if (state[-earlier].key == state[-later].key)
                return true;
    }
    return false;
}
