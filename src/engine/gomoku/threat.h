// What a stone makes over all four of its lines.
#pragma once

#include "engine/gomoku/shape.h"

typedef enum {
    THREAT_NONE,
    THREAT_FOUL, // Renju: a double four or an overline. Double threes need board_is_forbidden.
    THREAT_THREE,
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, // or two fours
    THREAT_FIVE,
    THREAT_KINDS,
} Threat;

// How many of a point's lines have each kind from the open three up, as the digits of one number.
typedef uint16_t Tally;

enum {
    TALLY_BASE = DIRECTIONS + 1,
    TALLY_OPEN_THREE = 1,
    TALLY_FOUR = TALLY_OPEN_THREE * TALLY_BASE,
    TALLY_OPEN_FOUR = TALLY_FOUR * TALLY_BASE,
    TALLY_FIVE = TALLY_OPEN_FOUR * TALLY_BASE,
    TALLY_FOUL = TALLY_FIVE * TALLY_BASE,
    TALLY_COUNT = TALLY_FOUL * TALLY_BASE,
};

static const Tally TALLY_OF_KIND[SHAPE_KINDS] = {
    [SHAPE_OPEN_THREE] = TALLY_OPEN_THREE,
    [SHAPE_FOUR] = TALLY_FOUR,
    [SHAPE_OPEN_FOUR] = TALLY_OPEN_FOUR,
    [SHAPE_FIVE] = TALLY_FIVE,
    [SHAPE_FOUL] = TALLY_FOUL,
};

static inline int tally_count(int tally, int unit)
{
    return tally / unit % TALLY_BASE;
}

static inline Threat threat_of_tally(int tally, bool has_fouls)
{
    int threes = tally_count(tally, TALLY_OPEN_THREE);
    int fours = tally_count(tally, TALLY_FOUR) + tally_count(tally, TALLY_OPEN_FOUR);
    if (tally_count(tally, TALLY_FIVE))
        return THREAT_FIVE;
    if (has_fouls && (fours > 1 || tally_count(tally, TALLY_FOUL)))
        return THREAT_FOUL;
    if (fours > 1 || tally_count(tally, TALLY_OPEN_FOUR))
        return THREAT_OPEN_FOUR;
    if (fours)
        return threes ? THREAT_FOUR_THREE : THREAT_FOUR;
    if (threes)
        return threes > 1 && !has_fouls ? THREAT_DOUBLE_THREE : THREAT_THREE;
    return THREAT_NONE;
}
