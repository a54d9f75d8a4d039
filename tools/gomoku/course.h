// Self-play games, with what each of their positions has to teach.
#pragma once

#include <glib.h>

#include "gomoku/selfplay.h"

typedef struct {
    Cell played;
    Cell best;        // NO_CELL unless the policy should learn it
    float win_chance; // negative unless the value should learn it
} Step;

typedef struct {
    Rule rule;
    int size;
    int step_count;
    guint first_step;
} CourseGame;

typedef struct {
    GArray *games; // CourseGame
    GArray *steps; // Step
    size_t lesson_count;
    float lambda;
    LineTable *tables[RULE_COUNT];
    Board board;
} Course;

Course *course_new(float lambda);
void course_free(Course *course);
void course_add_game(Course *course, const PlayedGame *game);
bool course_add_shards(Course *course, const char *folder, Error *error);

static inline bool step_teaches(Step step)
{
    return step.best != NO_CELL || step.win_chance >= 0;
}
