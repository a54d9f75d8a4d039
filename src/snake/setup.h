// What a game of Snake is played with.
#pragma once

#include "base/error.h"

typedef enum {
    SNAKE_CLASSIC,
    SNAKE_WRAP,
    SNAKE_MAZE,
    SNAKE_PORTALS,
    SNAKE_GROWING_WALLS,
    SNAKE_POISON,
    SNAKE_TIMED,
    SNAKE_PEACEFUL,
    SNAKE_DUEL,
    SNAKE_RIVALS,
    SNAKE_MODES,
} SnakeMode;

enum {
    SNAKE_MIN_SIDE = 2,        // In the classic mode.
    SNAKE_MIN_FANCY_SIDE = 16, // In the others.
    SNAKE_MAX_SIDE = 64,
    SNAKE_SPEEDS = 7,
    SNAKE_MAX_FOODS = 9,
    SNAKE_MAX_RIVALS = 3,
};

typedef struct {
    SnakeMode mode;
    int width;
    int height;
    int speed; // From 0.
    int foods;
    int maze;   // From 0.
    int rivals; // Computer snakes.
    int daily;  // The date of a daily challenge as YYYYMMDD, or 0.
} SnakeSetup;

extern const char *const snake_mode_names[SNAKE_MODES + 1];
extern const SnakeSetup snake_classic_setup;

int snake_steps_a_second(int speed);
// The challenge for a date given as YYYYMMDD, which is also its seed.
SnakeSetup snake_daily_setup(int date);
// The settings of a run. The caller frees them.
char *snake_setup_format(const SnakeSetup *setup);
bool snake_setup_parse(SnakeSetup *setup, const char *settings, Error *error);
