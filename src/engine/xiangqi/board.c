#include "engine/xiangqi/board.h"

#include <string.h>

#define RED_BIG 0xFFFFULL
#define BLACK_BIG 0xFFFF0000ULL
#define SMALL 0xFFFF00000000ULL

static const uint64_t PART_OF_PIECE[PIECES] = {
    0, SMALL, SMALL, SMALL, RED_BIG,   RED_BIG,   RED_BIG,   SMALL,
    0, SMALL, SMALL, SMALL, BLACK_BIG, BLACK_BIG, BLACK_BIG, SMALL,
};

ALWAYS_INLINE void toggle_lines(Board *board, int point)
{
    board->ranks[geometry.point[point].rank + 1] ^= 1U << geometry.point[point].file;
    board->files[geometry.point[point].file] ^= 1U << geometry.point[point].rank;
}

ALWAYS_INLINE void toggle_sets(Board *board, Piece piece, Bitboard points)
{
    board->by_kind[piece_kind(piece)] ^= points;
    board->by_colour[piece_colour(piece)] ^= points;
}

void board_set_up(Board *board, const Piece at[POINTS], Colour turn, int quiet_plies)
{
    geometry_init();
    memset(board, 0, sizeof *board);
    memset(board->army, NOWHERE, sizeof board->army);
    BoardState *state = &board->states[0];
    for (int point = 0; point < POINTS; point++) {
        Piece piece = at[point];
        if (!piece)
            continue;
        board->at[point] = piece;
        board->index_at[point] = FIRST_OF_KIND[piece_kind(piece)] + board->count[piece]++;
        board->army[piece_colour(piece)][board->index_at[point]] = (uint8_t)point;
        toggle_lines(board, point);
        toggle_sets(board, piece, geometry.point[point].bit);
        state->key ^= geometry.key[piece][point];
        state->part_keys ^= geometry.key[piece][point] & PART_OF_PIECE[piece];
    }
    board->turn = turn;
    state->key ^= turn == BLACK ? TURN_KEY : 0;
    state->quiet_plies = (uint16_t)int_min(quiet_plies, MOVE_LIMIT_PLIES);
    int general = board_general(board, turn);
    state->in_check =
        bits_any(board_checkers(board, colour_other(turn), general, board_view(board, general)));
}

ALWAYS_INLINE BoardState *push_state(Board *board)
{
    board->seen[board_state(board)->key % SEEN_BUCKETS]++;
    board->turn = colour_other(board->turn);
    return &board->states[++board->top];
}

ALWAYS_INLINE void pop_state(Board *board)
{
    board->top--;
    board->turn = colour_other(board->turn);
    board->seen[board_state(board)->key % SEEN_BUCKETS]--;
}

ALWAYS_INLINE void shift_piece(Board *board, Piece piece, int from, int to)
{
    toggle_sets(board, piece, geometry.point[from].bit | geometry.point[to].bit);
    board->at[to] = piece;
    board->index_at[to] = board->index_at[from];
    board->army[piece_colour(piece)][board->index_at[from]] = (uint8_t)to;
}

void board_play_known(Board *board, Step step, bool gives_check)
{
    int from = step_from(step);
    int to = step_to(step);
    Piece piece = board->at[from];
    Piece captured = board->at[to];
    const BoardState *before = board_state(board);
    BoardState *state = push_state(board);

    uint64_t change = geometry.key[piece][from] ^ geometry.key[piece][to];
    state->key = before->key ^ change ^ TURN_KEY;
    state->part_keys = before->part_keys ^ (change & PART_OF_PIECE[piece]);
    state->step = step;
    state->captured = captured;
    state->in_check = gives_check;
    if (captured) {
        toggle_sets(board, captured, geometry.point[to].bit);
        board->count[captured]--;
        state->captured_index = board->index_at[to];
        board->army[piece_colour(captured)][state->captured_index] = NOWHERE;
        state->key ^= geometry.key[captured][to];
        state->part_keys ^= geometry.key[captured][to] & PART_OF_PIECE[captured];
        state->quiet_plies = 0;
        state->reversible_plies = 0;
    } else {
        toggle_lines(board, to);
        state->quiet_plies = (uint16_t)int_min(before->quiet_plies + 1, MOVE_LIMIT_PLIES);
        state->reversible_plies = before->reversible_plies + 1;
    }
    toggle_lines(board, from);
    shift_piece(board, piece, from, to);
    board->at[from] = NO_PIECE;
}

void board_undo(Board *board)
{
    int from = step_from(board_state(board)->step);
    int to = step_to(board_state(board)->step);
    Piece captured = board_state(board)->captured;
    uint8_t captured_index = board_state(board)->captured_index;
    pop_state(board);

    toggle_lines(board, from);
    shift_piece(board, board->at[to], to, from);
    board->at[to] = captured;
    if (captured) {
        toggle_sets(board, captured, geometry.point[to].bit);
        board->count[captured]++;
        board->index_at[to] = captured_index;
        board->army[piece_colour(captured)][captured_index] = (uint8_t)to;
    } else {
        toggle_lines(board, to);
    }
}

static void forget_oldest(Board *board, int count)
{
    for (int i = 0; i < count; i++)
        board->seen[board->states[i].key % SEEN_BUCKETS]--;
    board->top -= count;
    for (int i = 0; i <= board->top; i++) {
        BoardState *state = &board->states[i];
        *state = state[count];
        state->reversible_plies = (uint16_t)int_min(state->reversible_plies, i);
    }
}

void board_play_in_game(Board *board, Step step)
{
    if (board->top >= GAME_MEMORY)
        forget_oldest(board, GAME_MEMORY - MOVE_LIMIT_PLIES);
    board_play(board, step);
    board->game_ply++;
}

void board_pass(Board *board)
{
    const BoardState *before = board_state(board);
    *push_state(board) = (BoardState){
        .key = before->key ^ TURN_KEY,
        .part_keys = before->part_keys,
        .quiet_plies = before->quiet_plies,
    };
}

void board_undo_pass(Board *board)
{
    pop_state(board);
}

bool board_is_pseudo_legal(const Board *board, Step step)
{
    int from = step_from(step);
    int to = step_to(step);
    if (from >= POINTS || to >= POINTS)
        return false;
    if (!board->at[from] || piece_colour(board->at[from]) != board->turn ||
        (board->at[to] && piece_colour(board->at[to]) == board->turn))
        return false;
    Kind kind = piece_kind(board->at[from]);
    if (kind == CANNON && !board->at[to])
        kind = CHARIOT;
    return bits_have(board_attacks(board, board->turn, kind, from), to);
}

bool board_keeps_general_safe(const Board *board, Step step)
{
    Colour colour = piece_colour(board->at[step_from(step)]);
    int general = board_general(board, colour);
    if (general == step_from(step))
        general = step_to(step);
    View view = view_after(general, board_view(board, general), step);
    return !bits_any(board_checkers(board, colour_other(colour), general, view) &
                     ~geometry.point[step_to(step)].bit);
}

bool board_gives_check(const Board *board, Step step)
{
    int from = step_from(step);
    int to = step_to(step);
    int general = board_general(board, colour_other(board->turn));
    if (!(geometry.view_bit[general][from] | geometry.view_bit[general][to]))
        return false;

    View view = view_after(general, board_view(board, general), step);
    if (bits_any(board_checkers(board, board->turn, general, view) & ~geometry.point[from].bit))
        return true;
    switch (piece_kind(board->at[from])) {
    case SOLDIER:
        return bits_have(geometry.soldier_attackers[board->turn][general], to);
    case HORSE:
        return bits_have(geometry.horse_attackers[general][view_eyes(view)], to);
    case CANNON:
        return bits_have(cannon_attacks(general, view_sight(general, view)), to);
    case CHARIOT:
        return bits_have(chariot_attacks(general, view_sight(general, view)), to);
    default:
        return false;
    }
}
