// What an engine thinks of a position, as a winning chance; and the grade of a move that loses
// some.
#pragma once

#include "coach/line.h"
#include "players/engine_client.h"

typedef struct {
    Score score;
    Line line;     // Empty where the game is over.
    double chance; // The first side's expected result, from 0 to 1. A draw counts a half.
} Opinion;

typedef enum {
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADE_COUNT,
} Grade;

double chance_of_score(const Rules *rules, Score score);
Opinion opinion_of_line(const Rules *rules, const EngineLine *line);
Opinion opinion_of_report(const Rules *rules, const EngineReport *report);
Opinion opinion_of_result(Result result);

static inline double chance_for(Side side, double chance)
{
    return side == SIDE_FIRST ? chance : 1 - chance;
}

static inline int chance_percent(double chance)
{
    return (int)(chance * 100 + 0.5);
}

// Never GRADE_BEST, which is for the engine's own move.
Grade grade_of_loss(double chance_lost);
// Stable: "blunder".
const char *grade_code(Grade grade);
// Translated.
const char *grade_title(Grade grade);
// "?!", "?" or "??"; NULL for a sound move.
const char *grade_sign(Grade grade);
