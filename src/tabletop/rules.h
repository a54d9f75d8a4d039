// What a turn-based game provides. Callers use the wrappers in tabletop/game.h.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Each game gives the bits their meaning. Besides a stone or a piece, a move can be a pass, a swap
// or an offer, so seats need not alternate or keep their colour.
typedef uint32_t Move;

enum {
    MOVE_NONE = 0,
    MOVE_TEXT_SIZE = 32,
    RULES_MAX_MOVES = 512,
    POINT_NONE = -1,
};

// A colour. The first is Black in Gomoku and Red in Xiangqi.
typedef enum { SIDE_FIRST, SIDE_SECOND } Side;
// A participant. Seat A starts with SIDE_FIRST.
typedef enum { SEAT_A, SEAT_B } Seat;

typedef enum { RESULT_NONE, RESULT_FIRST_WINS, RESULT_SECOND_WINS, RESULT_DRAW } Result;

// Why a move was refused or a game ended. Reasons are static, so they compare by address.
typedef struct {
    const char *code; // Stable, for scripts and the database: "horse-leg-blocked".
    const char *text; // A whole English sentence, marked TRANSLATABLE.
} Reason;

typedef struct {
    Result result;
    const Reason *reason; // NULL while the game goes on.
    int offender;         // The point of the piece or stone at fault, or POINT_NONE.
    int victim;           // The point of the piece that was chased, or POINT_NONE.
} Outcome;

typedef enum {
    NOTATION_PLAIN, // "h8", "h2e2". Needs no position to be understood, so it is the one stored.
    NOTATION_WXF,
    NOTATION_CHINESE,
    NOTATION_CHINESE_TRADITIONAL,
} Notation;

typedef struct Rules Rules;

// The first member of each game's own state. tabletop/game.c keeps these fields.
typedef struct {
    const Rules *rules;
    char *setup;
    Move *moves;
    size_t ply; // Moves played. Inside `play` and `undo`, the index of the move concerned.
    size_t capacity;
} Game;

struct Rules {
    const char *name;          // "gomoku", "xiangqi"
    const char *side_names[2]; // Marked TRANSLATABLE.

    // Allocates the game's state. An empty `setup` is the usual start.
    Game *(*create)(const char *setup, Error *error);
    void (*destroy)(Game *game);

    // Endings that real records play past, such as a repetition, leave the moves legal.
    size_t (*legal_moves)(const Game *game, Move moves[RULES_MAX_MOVES]);
    // NULL when the move is legal. Takes any value.
    const Reason *(*check)(const Game *game, Move move);
    void (*play)(Game *game, Move move);
    void (*undo)(Game *game, Move move);
    Outcome (*outcome)(const Game *game);

    Side (*side_to_move)(const Game *game);
    Seat (*seat_to_move)(const Game *game);
    Side (*side_of_seat)(const Game *game, Seat seat);
    // Equal for equal positions with the same side to move. Stored, so it must never change.
    uint64_t (*position_key)(const Game *game);

    // Reads any of the game's notations. Returns NULL and a legal move, or the reason why not.
    const Reason *(*parse_move)(const Game *game, const char *text, Move *move);
    // `move` is about to be played. A game without the notation writes NOTATION_PLAIN.
    void (*format_move)(const Game *game, Move move, Notation notation, char text[MOVE_TEXT_SIZE]);
};
