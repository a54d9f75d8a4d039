#include "stones.h"

// `seats` has the seat that makes each move, and then the seat to move at the end.
static void check_course(const char *setup, const char *moves, const char *seats, Seat black)
{
    g_autoptr(Game) game = gomoku_after(setup, "");
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);
    for (char **word = words; *word; word++) {
        g_assert_nonnull(gomoku_step(game).guidance);
        g_assert_cmpint('A' + game_seat_to_move(game), ==, *seats++);
        g_assert_cmpstr(refusal_of(game, "pass"), ==, "not-this-step");
        play_all(game, *word);
    }
    g_assert_cmpint('A' + game_seat_to_move(game), ==, *seats);
    g_assert_cmpint(gomoku_step(game).kind, ==, GOMOKU_STEP_PLAY);
    g_assert_cmpint(game_side_to_move(game), ==, SIDE_SECOND);
    g_assert_cmpint(game_seat_of_side(game, SIDE_FIRST), ==, black);
}

static void test_courses(void)
{
    check_course("opening=swap-first", "b2 white", "ABB", SEAT_A);
    check_course("opening=swap-first", "h8 black", "ABA", SEAT_B);
    check_course("opening=swap2", "h8 h9 a1 white", "AAABB", SEAT_A);
    check_course("opening=swap2", "h8 h9 a1 black", "AAABA", SEAT_B);
    check_course("opening=swap2", "h8 h9 a1 add2 b2 c3 black", "AAABBBAB", SEAT_A);
    check_course("opening=swap2", "h8 h9 a1 add2 b2 c3 white", "AAABBBAA", SEAT_B);
    check_course("opening=soosorv8", "h8 h9 j10 white g7 declare2 black a1 offer-b1 b1",
                 "AAABBBAAABB", SEAT_A);
    check_course("opening=soosorv8", "h8 h9 j10 black g7 declare1 white a1 a1", "AAABAABABB",
                 SEAT_A);
    check_course("opening=soosorv8", "h8 h9 j10 black g7 declare1 black a1 a1", "AAABAABBAA",
                 SEAT_B);
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"", "h9", "too-far-from-centre"},
        {"h8", "h10", "too-far-from-centre"},
        {"h8 h9", "k8", "too-far-from-centre"},
        {"h8 h9 h10", "a1", "choose-colour"},
        {"h8 h9 h10", "add2", "not-this-step"},
        {"h8 h9 h10 white h7", "declare0", "bad-offer-count"},
        {"h8 h9 h10 white h7", "declare9", "bad-offer-count"},
        {"h8 h9 h10 white h7 declare2 black g8", "g8", "symmetrical-offer"},
        {"h8 h9 h10 white h7 declare2 black g8", "i8", "symmetrical-offer"},
        {"h8 h9 h10 white h7 declare2 black g8", "g9", ""},
        {"h8 h9 h10 white h7 declare2 black g8", "h7", "occupied"},
        {"h8 h9 h10 white g7 declare2 black g8", "i8", ""},
        // The axis runs between two files.
        {"h8 h9 i8 white i9 declare2 black g7", "j7", "symmetrical-offer"},
        {"h8 h9 h10 white h7 declare2 black g8 g9", "g10", "not-offered"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        g_autoptr(Game) game = gomoku_after("rule=renju opening=soosorv8", cases[i][0]);
        g_assert_cmpstr(refusal_of(game, cases[i][1]), ==, cases[i][2]);
    }
}

static void test_offers_leave_the_board_alone(void)
{
    g_autoptr(Game) game =
        gomoku_after("opening=soosorv8", "h8 h9 h10 white h7 declare2 black g8 g9");
    g_assert_cmpint(gomoku_step(game).offer_count, ==, 2);
    g_assert_cmpint(gomoku_stone_at(game, point_named("g9")), ==, STONE_NONE);
    play_all(game, "g9");
    g_assert_cmpint(gomoku_step(game).offer_count, ==, 0);
    g_assert_cmpint(gomoku_stone_at(game, point_named("g9")), ==, STONE_BLACK);
    g_assert_cmpint(gomoku_stone_at(game, point_named("g8")), ==, STONE_NONE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gomoku/openings/courses", test_courses);
    g_test_add_func("/gomoku/openings/refusals", test_refusals);
    g_test_add_func("/gomoku/openings/offers", test_offers_leave_the_board_alone);
    return g_test_run();
}
