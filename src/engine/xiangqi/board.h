// The fast board: a position, the moves that led to it, and questions about attacks.
#pragma once

#include "engine/xiangqi/geometry.h"

enum {
    MOVE_LIMIT_PLIES = 120,
    // How much of a game the board remembers. No ruling looks back further.
    GAME_MEMORY = 256,
    SEEN_BUCKETS = 4096,
    PART_KEYS = 3,
    ARMY = 16,
};

// Where each kind's pieces begin in an army.
static const uint8_t FIRST_OF_KIND[KINDS + 1] = {0, 0, 5, 7, 9, 11, 13, 15, ARMY};

typedef struct {
    uint64_t key;
    // 16 bits each for Red's big pieces, Black's big pieces and all the small ones.
    uint64_t part_keys;
    Step step; // that led here
    Piece captured;
    uint8_t captured_index; // in its army
    bool in_check;
    uint16_t quiet_plies;      // since a capture
    uint16_t reversible_plies; // remembered, and since a capture or a pass
} BoardState;

typedef struct {
    Piece at[POINTS];
    uint8_t count[PIECES];
    uint16_t ranks[RANKS + 2]; // occupied files, with an empty rank before and after
    uint16_t files[FILES];     // occupied ranks
    Bitboard by_kind[KINDS];
    Bitboard by_colour[2];
    Colour turn;
    uint8_t army[2][ARMY];    // each piece's point, or NOWHERE
    uint8_t index_at[POINTS]; // of the piece there, in its army
    int game_ply;             // of the last move played with board_play_in_game
    int top;
    BoardState states[GAME_MEMORY + MAX_PLY + 8];
    uint16_t seen[SEEN_BUCKETS]; // how many earlier states have these low key bits
} Board;

// Each colour must have one general, no more of a kind than it starts with, and each piece a slot.
void board_set_up(Board *board, const Piece at[POINTS], Colour turn, int quiet_plies);

// `gives_check` must be board_gives_check(), which a search has already asked.
void board_play_known(Board *board, Step step, bool gives_check);
void board_undo(Board *board);
// For moves that stay played: makes room by forgetting old history, so a game has no length limit.
void board_play_in_game(Board *board, Step step);
void board_pass(Board *board);
void board_undo_pass(Board *board);

// Whether a piece of the side to move can make `step`, leaving checks aside. Any value is safe.
bool board_is_pseudo_legal(const Board *board, Step step);
// For a pseudo-legal step of either colour: whether its own general is safe afterwards.
bool board_keeps_general_safe(const Board *board, Step step);
bool board_gives_check(const Board *board, Step step);

static inline void board_play(Board *board, Step step)
{
    board_play_known(board, step, board_gives_check(board, step));
}

static inline const BoardState *board_state(const Board *board)
{
    return &board->states[board->top];
}

static inline bool board_in_check(const Board *board)
{
    return board_state(board)->in_check;
}

static inline int board_general(const Board *board, Colour colour)
{
    return board->army[colour][FIRST_OF_KIND[GENERAL]];
}

static inline int board_big_count(const Board *board, Colour colour)
{
    const uint8_t *count = &board->count[piece_make(colour, NO_KIND)];
    return count[HORSE] + count[CANNON] + count[CHARIOT];
}

static inline bool board_has_attackers(const Board *board)
{
    return bits_any(board->by_kind[SOLDIER] | board->by_kind[HORSE] | board->by_kind[CANNON] |
                    board->by_kind[CHARIOT]);
}

// The slot of the moving piece once it has arrived.
static inline int board_slot_after(const Board *board, Step step)
{
    return geometry.slot[board->at[step_from(step)]][step_to(step)];
}

ALWAYS_INLINE unsigned board_rank(const Board *board, int point)
{
    return board->ranks[geometry.point[point].rank + 1];
}

ALWAYS_INLINE unsigned board_file(const Board *board, int point)
{
    return board->files[geometry.point[point].file];
}

ALWAYS_INLINE Sight board_sight(const Board *board, int point)
{
    return sight_from_lines(point, board_rank(board, point), board_file(board, point));
}

ALWAYS_INLINE unsigned board_legs(const Board *board, int point)
{
    return line_neighbours(board_rank(board, point), geometry.point[point].file) |
           line_neighbours(board_file(board, point), geometry.point[point].rank) << 1;
}

ALWAYS_INLINE unsigned board_eyes(const Board *board, int point)
{
    const uint16_t *below = &board->ranks[geometry.point[point].rank];
    int file = geometry.point[point].file;
    return line_neighbours(below[0], file) | line_neighbours(below[2], file) << 1;
}

ALWAYS_INLINE View board_view(const Board *board, int point)
{
    return board_rank(board, point) | board_file(board, point) << VIEW_FILE_SHIFT |
           board_eyes(board, point) << VIEW_EYES_SHIFT;
}

// The points on which a piece at `point` could capture.
ALWAYS_INLINE Bitboard board_attacks(const Board *board, Colour colour, Kind kind, int point)
{
    switch (kind) {
    case SOLDIER:
        return geometry.soldier[colour][point];
    case ADVISOR:
        return geometry.advisor[point];
    case ELEPHANT:
        return geometry.elephant[point][board_eyes(board, point)];
    case HORSE:
        return geometry.horse[point][board_legs(board, point)];
    case CANNON:
        return cannon_attacks(point, board_sight(board, point));
    case CHARIOT:
        return chariot_attacks(point, board_sight(board, point));
    default:
        return geometry.general[point];
    }
}

ALWAYS_INLINE Bitboard board_kind_attacks(const Board *board, Colour colour, Kind kind)
{
    Bitboard attacks = NO_POINTS;
#pragma GCC unroll 5
    for (int i = FIRST_OF_KIND[kind]; i < FIRST_OF_KIND[kind + 1]; i++)
        if (kind < HORSE || board->army[colour][i] != NOWHERE)
            attacks |= board_attacks(board, colour, kind, board->army[colour][i]);
    return attacks;
}

ALWAYS_INLINE Bitboard board_small_attacks(const Board *board, Colour colour)
{
    return board_kind_attacks(board, colour, SOLDIER) | board_kind_attacks(board, colour, ADVISOR) |
           board_kind_attacks(board, colour, ELEPHANT);
}

// The pieces of `colour` that would check a general on `point`, the facing general included.
ALWAYS_INLINE Bitboard board_checkers(const Board *board, Colour colour, int point, View view)
{
    const Bitboard *kind = board->by_kind;
    Sight sight = view_sight(point, view);
    return ((chariot_attacks(point, sight) & (kind[CHARIOT] | kind[GENERAL])) |
            (cannon_attacks(point, sight) & kind[CANNON]) |
            (geometry.horse_attackers[point][view_eyes(view)] & kind[HORSE]) |
            (geometry.soldier_attackers[colour][point] & kind[SOLDIER])) &
           board->by_colour[colour];
}

// The pieces of `colour` that could capture on `point`, leaving checks aside.
ALWAYS_INLINE Bitboard board_attackers(const Board *board, Colour colour, int point, View view)
{
    const Bitboard *kind = board->by_kind;
    Sight sight = view_sight(point, view);
    return ((chariot_attacks(point, sight) & kind[CHARIOT]) |
            (cannon_attacks(point, sight) & kind[CANNON]) |
            (geometry.horse_attackers[point][view_eyes(view)] & kind[HORSE]) |
            (geometry.soldier_attackers[colour][point] & kind[SOLDIER]) |
            (geometry.elephant[point][view_eyes(view)] & kind[ELEPHANT]) |
            (geometry.advisor[point] & kind[ADVISOR]) | (geometry.general[point] & kind[GENERAL])) &
           board->by_colour[colour];
}

// For a pseudo-legal step of the side to move.
static inline bool board_is_legal(const Board *board, Step step)
{
    const View *bit = geometry.view_bit[board_general(board, board->turn)];
    bool near_general = (bit[step_from(step)] | bit[step_to(step)]) & VIEW_BLOCKERS;
    return !(near_general || board_in_check(board)) || board_keeps_general_safe(board, step);
}

#define TURN_KEY 0x7EA4005E5EED1CE5ULL

static inline uint64_t board_key_after(const Board *board, Step step)
{
    int to = step_to(step);
    const uint64_t *mover = geometry.key[board->at[step_from(step)]];
    return board_state(board)->key ^ TURN_KEY ^ mover[step_from(step)] ^ mover[to] ^
           geometry.key[board->at[to]][to];
}
