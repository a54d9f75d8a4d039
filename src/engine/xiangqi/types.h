// The engine's vocabulary: points, pieces, moves and scores.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { FILES = 9, RANKS = 10, POINTS = FILES * RANKS, NOWHERE = POINTS };

typedef enum { RED, BLACK } Colour;

typedef enum { NO_KIND, SOLDIER, ADVISOR, ELEPHANT, HORSE, CANNON, CHARIOT, GENERAL, KINDS } Kind;

// A colour and a kind. 0 is an empty point.
typedef uint8_t Piece;
enum { NO_PIECE = 0, PIECES = 2 * KINDS };

// From and to, seven bits each. Points count from a0 along the ranks.
typedef uint16_t Step;
enum { NO_STEP = 0, STEP_BITS = 14, MAX_STEPS = 128 };

enum {
    MAX_PLY = 128,
    // The expected result of a game is 1 / (1 + exp(-score / SCORE_PER_LOGIT)).
    SCORE_PER_LOGIT = 200,
    SCORE_EVAL_LIMIT = 9000,
    // A win because the opponent repeats illegally. It depends on the path, so it is not a mate.
    SCORE_RULING = 20000,
    SCORE_MATE = 30000,
    SCORE_SLOWEST_MATE = SCORE_MATE - 2 * MAX_PLY,
    SCORE_INFINITE = 31000,
    SCORE_NONE = 32000,
};

static inline Colour colour_other(Colour colour)
{
    return (Colour)(colour ^ 1U);
}

static inline Piece piece_make(Colour colour, Kind kind)
{
    return (Piece)(colour * KINDS + kind);
}

static inline Kind piece_kind(Piece piece)
{
    return (Kind)(piece % KINDS);
}

static inline Colour piece_colour(Piece piece)
{
    return (Colour)(piece / KINDS);
}

static inline int point_at(int file, int rank)
{
    return rank * FILES + file;
}

static inline bool point_across_river(int point, Colour colour)
{
    return (point >= POINTS / 2) == (colour == RED);
}

static inline Step step_make(int from, int to)
{
    return (Step)(from << 7 | to);
}

static inline int step_from(Step step)
{
    return step >> 7;
}

static inline int step_to(Step step)
{
    return step & 127;
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

static inline bool score_is_decisive(int score)
{
    return score >= SCORE_RULING || score <= -SCORE_RULING;
}

static inline bool score_is_mate(int score)
{
    return score >= SCORE_SLOWEST_MATE || score <= -SCORE_SLOWEST_MATE;
}
