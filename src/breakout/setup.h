// What a game of Breakout is played with.
#pragma once

#include "base/error.h"
#include "breakout/level.h"

typedef enum {
    BREAKOUT_CLASSIC,
    BREAKOUT_CAMPAIGN,
    BREAKOUT_DAILY,
    BREAKOUT_SET,
    BREAKOUT_MODES,
} BreakoutMode;

typedef enum {
    BREAKOUT_BEGINNER,
    BREAKOUT_INTERMEDIATE,
    BREAKOUT_ADVANCED,
    BREAKOUT_DIFFICULTIES,
} BreakoutDifficulty;

// In one run. A longer set is played in several.
enum { BREAKOUT_MAX_LEVELS = 128 };

typedef struct {
    BreakoutMode mode;
    BreakoutDifficulty difficulty;
    char set_name[LEVEL_TEXT_SIZE];
    int daily;       // The date of a daily challenge, as YYYYMMDD.
    int first_level; // Where in its set the run starts, from 0.
    int set_size;
} BreakoutSetup;

extern const char *const breakout_mode_names[BREAKOUT_MODES + 1];
extern const char *const breakout_difficulty_names[BREAKOUT_DIFFICULTIES + 1];

// The settings of a run, for the caller to free. They include the levels to be played, so that a
// replay needs no other file. `levels` is the whole set; the classic game has none.
char *breakout_setup_format(const BreakoutSetup *setup, const Level *levels);
// Reads all but the levels.
bool breakout_setup_parse(BreakoutSetup *setup, const char *settings, Error *error);
