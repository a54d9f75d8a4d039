#include "app/coach/trainer.h"

#include <glib/gi18n.h>

#include "app/coach/entries.h"
#include "coach/progress.h"

static gint64 now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

// Local midnight, so that "tomorrow" does not mean twenty-four hours from now.
static gint64 start_of_day(int days_ahead)
{
    g_autoptr(GDateTime) moment = g_date_time_new_now_local();
    g_autoptr(GDateTime) day = g_date_time_add_days(moment, days_ahead);
    g_autoptr(GDateTime) midnight =
        g_date_time_new_local(g_date_time_get_year(day), g_date_time_get_month(day),
                              g_date_time_get_day_of_month(day), 0, 0, 0);
    return g_date_time_to_unix(midnight);
}

// Takes the error, which may be NULL.
static void report(Context *context, GError **error)
{
    if (*error)
        context_report_storage(context, *error);
    g_clear_error(error);
}

Standing trainer_standing(Context *context, const Rules *rules)
{
    Standing standing;
    GError *error = NULL;
    practice_standing(context->store, rules, now(), &standing, &error);
    report(context, &error);
    if (standing.attempts == 0)
        standing.rating = RATING_AT_FIRST;
    return standing;
}

static GHashTable *tried_since(Context *context, const Rules *rules, gint64 since)
{
    GError *error = NULL;
    GHashTable *tried = practice_tried(context->store, rules, since, &error);
    report(context, &error);
    return tried ? tried : g_hash_table_new(g_int64_hash, g_int64_equal);
}

bool trainer_tried_today(Context *context, const Puzzle *puzzle)
{
    g_autoptr(GHashTable) tried = tried_since(context, puzzle->game->rules, start_of_day(0));
    gint64 key = puzzle_key(puzzle);
    return g_hash_table_contains(tried, &key);
}

static Exercise next_mistake(Context *context, const Rules *rules)
{
    Exercise exercise = {.drill = DRILL_MISTAKES};
    GError *error = NULL;
    while (!exercise.puzzle && !error) {
        gint64 key = 0;
        g_autofree char *text =
            practice_due_mistake(context->store, rules, now(), &key, &exercise.showings, &error);
        if (!text)
            break;
        exercise.puzzle = puzzle_from_text(rules, text);
        // One that cannot be read must not hold up the rest.
        if (!exercise.puzzle)
            practice_postpone_mistake(context->store, rules, key, start_of_day(1), &error);
    }
    report(context, &error);
    return exercise;
}

Exercise trainer_next(Context *context, const Rules *rules, Drill drill)
{
    if (drill == DRILL_MISTAKES)
        return next_mistake(context, rules);
    if (drill == DRILL_DAILY) {
        GDate today;
        g_date_clear(&today, 1);
        g_date_set_time_t(&today, (time_t)now());
        return (Exercise){drill, .puzzle = puzzles_daily(rules, &today)};
    }
    g_autoptr(GHashTable) tried = tried_since(context, rules, 0);
    g_autoptr(GRand) random = g_rand_new();
    int rating = trainer_standing(context, rules).rating;
    return (Exercise){drill, .puzzle = puzzles_choose(rules, rating, tried, random)};
}

static char *record_mistake(Context *context, const Exercise *exercise, bool solved)
{
    int days = mistake_days_away(exercise->showings + 1, solved);
    GError *error = NULL;
    practice_postpone_mistake(context->store, exercise->puzzle->game->rules,
                              puzzle_key(exercise->puzzle), days ? start_of_day(days) : 0, &error);
    report(context, &error);
    if (days == 0)
        return g_strdup(_("You have learnt this one. It will not come back."));
    return g_strdup_printf(
        ngettext("It comes back in %d day.", "It comes back in %d days.", (unsigned)days), days);
}

char *trainer_record(Context *context, const Exercise *exercise, bool solved)
{
    const Puzzle *puzzle = exercise->puzzle;
    if (exercise->drill == DRILL_MISTAKES)
        return record_mistake(context, exercise, solved);
    if (exercise->drill == DRILL_RETRY || trainer_tried_today(context, puzzle))
        return NULL;
    Standing standing = trainer_standing(context, puzzle->game->rules);
    int rating = rating_after(standing.rating, standing.attempts, puzzle->rating, solved);
    GError *error = NULL;
    practice_note_attempt(context->store, puzzle->game->rules, puzzle_key(puzzle), solved, rating,
                          now(), &error);
    report(context, &error);
    return g_strdup_printf(_("Your rating is now %d (%+d)."), rating, rating - standing.rating);
}

void trainer_add_mistake(Context *context, const Puzzle *puzzle, gint64 library_id)
{
    g_autofree char *text = puzzle_to_text(puzzle);
    NewMistake mistake = {puzzle->game->rules, puzzle_key(puzzle), library_id, text};
    GError *error = NULL;
    practice_add_mistake(context->store, &mistake, now(), &error);
    report(context, &error);
}

int coach_note_game(Context *context, const Match *match, gint64 library_id)
{
    const Game *game = match_game(match);
    PlayedGame played = {library_id, .rules = game->rules};
    for (Side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const Player *players = match_settings(match)->players;
        Seat seat = game_seat_of_side(game, side);
        const Player *opponent = &players[seat_other(seat)];
        played.is_player[side] = players[seat].kind == PLAYER_PERSON;
        if (played.is_player[side] && opponent->kind == PLAYER_COMPUTER && !opponent->engine) {
            Result result = match_outcome(match).result;
            played.level = opponent->level;
            played.outcome = result == RESULT_DRAW ? 0 : result == result_win_for(side) ? 1 : -1;
        }
    }
    int run = 0;
    GError *error = NULL;
    if (library_id && practice_note_game(context->store, &played, &error) && played.level)
        practice_run(context->store, game->rules, &run, &error);
    report(context, &error);
    return level_to_suggest(played.level, run);
}
