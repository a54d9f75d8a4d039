// The net's inputs that depend on lines of attack: mobility, threats, pressure on the general.
// A narrow net would need far more games to learn these from piece placement alone.
#pragma once

#include "engine/xiangqi/board.h"

// The first feature of each group. All are the same in a mirrored position.
enum {
    CHARIOT_REACH = 7,
    // Free points along the file × along the rank.
    ACTIVITY_CHARIOT = 0,
    // Across the river or not × safe moves.
    ACTIVITY_HORSE = ACTIVITY_CHARIOT + CHARIOT_REACH * CHARIOT_REACH,
    // Half the number of quiet moves.
    ACTIVITY_CANNON = ACTIVITY_HORSE + 2 * 9,
    // In line with the enemy general: chariot or cannon × file or rank × pieces between.
    ACTIVITY_AIM = ACTIVITY_CANNON + 9,
    // An attacked enemy: its kind × the cheapest attacker's class × guarded or not.
    ACTIVITY_THREAT = ACTIVITY_AIM + 2 * 2 * 4,
    // Attacked points of the enemy palace.
    ACTIVITY_PALACE = ACTIVITY_THREAT + 6 * 4 * 2,
    // Safe moves of the own general.
    ACTIVITY_GENERAL = ACTIVITY_PALACE + 10,
    // Whether a horse, a cannon, a chariot can give check from a safe point.
    ACTIVITY_CHECKS = ACTIVITY_GENERAL + 5,
    ACTIVITY_FEATURES = ACTIVITY_CHECKS + 8,
    // Six big pieces, four aims, fifteen threats and the last three groups.
    MAX_ACTIVITY = 6 + 4 + 15 + 3,
};

// One colour's features.
typedef struct {
    uint8_t count;
    uint8_t features[MAX_ACTIVITY];
} Activity;

// Both fill `activity` by colour, identically. The second needs cpu_has_avx2().
void activity_find(const Board *board, Activity activity[2]);
void activity_find_avx2(const Board *board, Activity activity[2]);
