// Short ways to name Gomoku positions and points in a test.
#pragma once

#include "gomoku/gomoku.h"
#include "play.h"

static inline Game *gomoku_after(const char *setup, const char *moves)
{
    return game_after(&gomoku_rules, setup, moves);
}

static inline int point_named(const char *name)
{
    int point = gomoku_point_scan(&name, GOMOKU_MAX_SIZE);
    g_assert_cmpint(point, !=, POINT_NONE);
    return point;
}
