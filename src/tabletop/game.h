// A turn-based game in play, with its history. tabletop/rules.h describes each operation.
#pragma once

#include "tabletop/rules.h"

Game *game_new(const Rules *rules, const char *setup, Error *error);
Game *game_copy(const Game *game);
void game_free(Game *game);

size_t game_legal_moves(const Game *game, Move moves[RULES_MAX_MOVES]);
const Reason *game_check(const Game *game, Move move);
// Plays the move and returns NULL, or changes nothing and says why.
const Reason *game_play(Game *game, Move move);
// False at the start of the game.
bool game_undo(Game *game);
// MOVE_NONE at the start of the game.
Move game_last_move(const Game *game);
Outcome game_outcome(const Game *game);

Side game_side_to_move(const Game *game);
Seat game_seat_to_move(const Game *game);
Side game_side_of_seat(const Game *game, Seat seat);
Seat game_seat_of_side(const Game *game, Side side);
uint64_t game_position_key(const Game *game);

const Reason *game_parse_move(const Game *game, const char *text, Move *move);
void game_format_move(const Game *game, Move move, Notation notation, char text[MOVE_TEXT_SIZE]);

static inline Side side_other(Side side)
{
    return side == SIDE_FIRST ? SIDE_SECOND : SIDE_FIRST;
}

static inline Seat seat_other(Seat seat)
{
    return seat == SEAT_A ? SEAT_B : SEAT_A;
}

static inline Result result_win_for(Side side)
{
    return side == SIDE_FIRST ? RESULT_FIRST_WINS : RESULT_SECOND_WINS;
}

// An outcome that blames no piece.
static inline Outcome outcome_of(Result result, const Reason *reason)
{
    return (Outcome){result, reason, POINT_NONE, POINT_NONE};
}

// "1-0", "0-1", "1/2-1/2" or "*".
const char *result_text(Result result);
bool result_parse(const char *text, Result *result);
