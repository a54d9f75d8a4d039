#include "coach/puzzle.h"
#include "e2e/table/table-steps.h"

// Midnight is at least eleven hours away in the test's time zone, so the day cannot change.
static Puzzle *todays_puzzle(const Rules *rules)
{
    g_autoptr(GDateTime) utc = g_date_time_new_now_utc();
    int ahead = 12 - g_date_time_get_hour(utc);
    g_autofree char *zone = g_strdup_printf("TEA%+d", -ahead);
    e2e_setenv("TZ", zone);
    GDate day;
    g_date_clear(&day, 1);
    g_date_set_dmy(&day, g_date_time_get_day_of_month(utc), g_date_time_get_month(utc),
                   g_date_time_get_year(utc));
    return puzzles_daily(rules, &day);
}

static void the_daily_puzzle_moves_the_rating(void)
{
    g_autoptr(Puzzle) puzzle = todays_puzzle(xiangqi_tactics.rules);
    g_autofree char *line = line_format(puzzle->game, &puzzle->solution, NOTATION_PLAIN);
    g_auto(GStrv) moves = g_strsplit(line, " ", -1);
    e2e_start(NULL);
    e2e_click("Puzzles and Lessons");
    e2e_wait("Daily Puzzle, Gomoku");
    e2e_screenshot("practice");
    e2e_click("Daily Puzzle, Xiangqi");
    for (size_t i = 0; i < puzzle->solution.length; i += 2) {
        E2E_WAIT_UNTIL(e2e_is_sensitive("[push button] Hint"));
        type_moves(moves[i]);
        bool red = game_side_to_move(puzzle->game) == SIDE_FIRST;
        g_autofree char *vacated = g_strdup_printf("%.2s, %s *", moves[i], red ? "red" : "black");
        e2e_wait_gone(vacated);
    }
    e2e_wait("Solved!");
    e2e_wait("Your rating: 1* · solved 1 of 1");
    e2e_screenshot("puzzle-solved");

    e2e_click("Next Puzzle");
    e2e_click("[push button] Solution");
    e2e_wait("Your rating: * · solved 1 of 2");
    e2e_click("[push button] Back");
    e2e_wait("Done. *");
    e2e_click("Puzzles, Gomoku");
    e2e_click("[push button] Hint");
    e2e_wait("Your rating: 9* · solved 0 of 1");
    e2e_screenshot("puzzle-hint");
}

static void take_lesson(const Tactics *tactics, const char *door, const char *wrong_move)
{
    e2e_click(door);
    type_moves(wrong_move);
    e2e_wait("Not that one");
    for (const LessonStep *step = tactics->lesson; step->title; step++) {
        g_auto(GStrv) answers = g_strsplit(step->answers, " ", -1);
        e2e_wait(step->task);
        type_moves(answers[0]);
        e2e_wait(step->praise);
        if (step[1].title)
            e2e_click("[push button] Continue");
    }
    e2e_wait("Lesson complete!");
    e2e_screenshot(tactics->rules->name);
}

static void lessons_lead_to_play(void)
{
    e2e_start(NULL);
    e2e_click("Puzzles and Lessons");
    take_lesson(&gomoku_tactics, "First Lesson, Gomoku", "a1");
    e2e_click("[push button] Back");
    take_lesson(&xiangqi_tactics, "First Lesson, Xiangqi", "b1b2");
    e2e_click("Play Level 1");
    e2e_wait("b2, red cannon");
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/practice/daily", the_daily_puzzle_moves_the_rating);
    e2e_add("/practice/lessons", lessons_lead_to_play);
    return e2e_run();
}
