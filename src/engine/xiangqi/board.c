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
    board->ranks[geometry.rank[point] + 1] ^= 1U << geometry.file[point];
    board->files[geometry.file[point]] ^= 1U << geometry.rank[point];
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
    BoardState *state = &board->states[0];
    for (int point = 0; point < POINTS; point++) {
        Piece piece = at[point];
        if (!piece)
            continue;
        board->at[point] = piece;
        board->count[piece]++;
        toggle_lines(board, point);
        toggle_sets(board, piece, geometry.bit[point]);
        state->key ^= geometry.key[piece][point];
        state->part_keys ^= geometry.key[piece][point] & PART_OF_PIECE[piece];
        if (piece_kind(piece) == GENERAL)
            board->general[piece_colour(piece)] = (uint8_t)point;
    }
    board->turn = turn;
    state->key ^= turn == BLACK ? TURN_KEY : 0;
    state->quiet_plies = (uint16_t)int_min(quiet_plies, MOVE_LIMIT_PLIES);
    int general = board->general[turn];
    state->in_check =
        board_checkers(board, colour_other(turn), general, board_view(board, general)) != 0;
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
    toggle_sets(board, piece, geometry.bit[from] | geometry.bit[to]);
    board->at[to] = piece;
    if (piece_kind(piece) == GENERAL)
        board->general[piece_colour(piece)] = (uint8_t)to;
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
        toggle_sets(board, captured, geometry.bit[to]);
        board->count[captured]--;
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
    pop_state(board);

    toggle_lines(board, from);
    shift_piece(board, board->at[to], to, from);
    board->at[to] = captured;
    if (captured) {
        toggle_sets(board, captured, geometry.bit[to]);
        board->count[captured]++;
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
    Bitboard own = board->by_colour[board->turn];
    if (!(own & geometry.bit[from]) || (own & geometry.bit[to]))
        return false;
    Kind kind = piece_kind(board->at[from]);
    if (kind == CANNON && !board->at[to])
        kind = CHARIOT;
    return (board_attacks(board, board->turn, kind, from) & geometry.bit[to]) != 0;
}

bool board_keeps_general_safe(const Board *board, Step step)
{
    Colour colour = piece_colour(board->at[step_from(step)]);
    int general = board->general[colour];
    if (general == step_from(step))
        general = step_to(step);
    View view = view_after(general, board_view(board, general), step);
    return !(board_checkers(board, colour_other(colour), general, view) &
             ~geometry.bit[step_to(step)]);
}

bool board_gives_check(const Board *board, Step step)
{
    int from = step_from(step);
    int to = step_to(step);
    int general = board->general[colour_other(board->turn)];
    if (!(geometry.view_bit[general][from] | geometry.view_bit[general][to]))
        return false;

    View view = view_after(general, board_view(board, general), step);
    if (board_checkers(board, board->turn, general, view) & ~geometry.bit[from])
        return true;
    switch (piece_kind(board->at[from])) {
    case SOLDIER:
        return (geometry.soldier_attackers[board->turn][general] & geometry.bit[to]) != 0;
    case HORSE:
        return (geometry.horse_attackers[general][view_eyes(view)] & geometry.bit[to]) != 0;
    case CANNON:
        return (cannon_attacks(general, view) & geometry.bit[to]) != 0;
    case CHARIOT:
        return (chariot_attacks(general, view) & geometry.bit[to]) != 0;
    default:
        return false;
    }
}
