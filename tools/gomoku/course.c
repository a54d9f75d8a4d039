#include "gomoku/course.h"

#include <math.h>
#include <stdlib.h>

#include "base/mem.h"
#include "engine/gomoku/fours.h"
#include "engine/gomoku/tactics.h"
#include "workshop/shard.h"

Course *course_new(float lambda)
{
    Course *course = mem_alloc(1, sizeof *course);
    course->games = g_array_new(FALSE, FALSE, sizeof(CourseGame));
    course->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    course->lambda = lambda;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        course->tables[rule] = line_table_new(rule);
    return course;
}

void course_free(Course *course)
{
    g_array_unref(course->games);
    g_array_unref(course->steps);
    for (int rule = 0; rule < RULE_COUNT; rule++)
        free(course->tables[rule]);
    free(course);
}

// TD(λ): later scores count for as long as the game follows the best moves.
static void blend_scores(const PlayedGame *game, float lambda, float *chances)
{
    for (int i = game->turn_count - 1; i >= 0; i--) {
        Turn turn = game->turns[i];
        chances[i] = score_is_proven(turn.score)
                         ? (float)(turn.score > 0)
                         : 1 / (1 + expf(-(float)turn.score / SCORE_PER_LOGIT));
        if (i + 1 < game->turn_count && turn.played == turn.best && !score_is_proven(turn.score))
            chances[i] += lambda * (1 - chances[i + 1] - chances[i]);
    }
}

static bool is_a_choice(Board *board, Cell move)
{
    Cell cells[MAX_STONES];
    bool defending;
    int count = moves_candidates(board, cells, &defending);
    for (int i = 0; i < count && count > 1; i++)
        if (cells[i] == move)
            return true;
    return false;
}

// The search never asks the net about a forced move, nor needs its value where fours win.
static Step step_for(Board *board, Turn turn, float chance)
{
    Step step = {turn.played, NO_CELL, -1};
    if (turn.best == NO_CELL || tactics_faces_five(board))
        return step;
    int64_t nodes = 0;
    if (!score_is_win(turn.score) || !fours_find_quickly(board, &nodes).plies)
        step.win_chance = chance;
    if (!score_is_loss(turn.score) && is_a_choice(board, turn.best))
        step.best = turn.best;
    return step;
}

void course_add_game(Course *course, const PlayedGame *game)
{
    float chances[MAX_GAME_STONES];
    blend_scores(game, course->lambda, chances);
    CourseGame entry = {game->rule, game->size, game->turn_count, course->steps->len};
    g_array_append_val(course->games, entry);
    board_init(&course->board, course->tables[game->rule], game->size);
    for (int i = 0; i < game->turn_count; i++) {
        Step step = step_for(&course->board, game->turns[i], chances[i]);
        g_array_append_val(course->steps, step);
        course->lesson_count += step_teaches(step);
        board_play(&course->board, step.played);
    }
}

static bool add_shard(const void *games, size_t size, void *context)
{
    const char *end = (const char *)games + size;
    for (const char *next = games; next < end;) {
        PlayedGame game;
        if (!played_game_read(&next, end, &game))
            return false;
        course_add_game(context, &game);
    }
    return true;
}

bool course_add_shards(Course *course, const char *folder, Error *error)
{
    return shards_read(SELFPLAY_KIND, folder, add_shard, course, error);
}
