#include "tabletop/endings.h"
#include "tabletop/samples.h"

#define NO_CLOCKS ((TimeControl){0})
#define ALMOST_FIVE "a1 b1 a2 b2 a3 b3 a4 b4"

static Match *start(const char *setup, const char *moves, Player a, Player b, TimeControl time)
{
    Match *match =
        match_new(sample_record(&gomoku_rules, setup, moves), &(MatchSettings){{a, b}, time}, NULL);
    match_resume(match, 0);
    return match;
}

static MatchEffects play(Match *match, const char *move, Millis now)
{
    const Reason *refusal;
    MatchEffects effects = match_play(match, sample_move(match_game(match), move), now, &refusal);
    g_assert_null(refusal);
    return effects;
}

static MatchEffects answer(Match *match, const char *move, Score score, Millis now)
{
    return match_answer(match, match_request(match).id, sample_move(match_game(match), move), score,
                        now);
}

static void test_late_answer_is_dropped(void)
{
    g_autoptr(Match) match = start("", "", SAMPLE_PERSON, SAMPLE_COMPUTER, NO_CLOCKS);
    g_assert_true(play(match, "h8", 0) & MATCH_REQUEST);
    uint32_t old = match_request(match).id;
    Move reply = sample_move(match_game(match), "a1");
    const Reason *refusal;
    g_assert_cmpuint(match_play(match, reply, 0, &refusal), ==, 0);
    g_assert_cmpstr(refusal->code, ==, "not-your-turn");
    match_undo(match, 0);
    g_assert_cmpuint(match_answer(match, old, reply, (Score){0}, 0), ==, 0);
    play(match, "h8", 0);
    g_assert_cmpuint(match_answer(match, old, reply, (Score){0}, 0), ==, 0);
    g_assert_true(answer(match, "a1", (Score){0}, 0) & MATCH_MOVED);
}

static void test_undo_goes_to_persons_turn(void)
{
    g_autoptr(Match) match = start("", "h8 h9 i8 i9 j8", SAMPLE_COMPUTER, SAMPLE_PERSON, NO_CLOCKS);
    match_undo(match, 0);
    g_assert_cmpuint(match_game(match)->ply, ==, 3);
    match_undo(match, 0);
    g_assert_cmpuint(match_game(match)->ply, ==, 1);
    g_assert_false(match_can_undo(match));
    match_redo(match, 0);
    g_assert_cmpuint(match_game(match)->ply, ==, 3);
    play(match, "a1", 0);
    g_assert_false(match_can_redo(match));
    g_assert_cmpuint(match_record(match)->move_count, ==, 6);
}

static void test_computers_step_and_pause(void)
{
    g_autoptr(Match) match = start("", "h8 h9", SAMPLE_COMPUTER, SAMPLE_COMPUTER, NO_CLOCKS);
    match_undo(match, 0);
    g_assert_cmpuint(match_game(match)->ply, ==, 1);
    g_assert_cmpint(match_request(match).kind, ==, REQUEST_NONE);
    match_resume(match, 0);
    g_assert_cmpint(match_request(match).seat, ==, SEAT_B);
}

static void test_end_is_announced_once(void)
{
    g_autoptr(Match) match = start("", ALMOST_FIVE, SAMPLE_PERSON, SAMPLE_PERSON, NO_CLOCKS);
    g_assert_true(play(match, "a5", 0) & MATCH_ENDED);
    g_assert_cmpint(match_record(match)->result, ==, RESULT_FIRST_WINS);
    g_assert_cmpuint(match_resign(match, SEAT_A, 0) | match_tick(match, 0), ==, 0);
    match_undo(match, 0);
    g_assert_cmpint(match_record(match)->result, ==, RESULT_NONE);
    g_assert_false(match_redo(match, 0) & MATCH_ENDED);
    g_assert_true(match_outcome(match).reason == &gomoku_five);
}

static void test_resignation(void)
{
    g_autoptr(Match) match = start("", "h8 h9 i8 i9", SAMPLE_PERSON, SAMPLE_COMPUTER, NO_CLOCKS);
    match_undo(match, 0);
    g_assert_true(match_resign(match, SEAT_A, 0) & MATCH_ENDED);
    g_assert_cmpuint(record_line_end(match_record(match)->root)->ply, ==, 2);

    g_autoptr(Match) again =
        match_new(record_copy(match_record(match)), match_settings(match), NULL);
    g_assert_cmpint(match_outcome(again).result, ==, RESULT_SECOND_WINS);
    g_assert_true(match_outcome(again).reason == &ending_resignation);
    match_undo(again, 0);
    g_assert_true(match_awaits_person(again));
    g_assert_cmpuint(match_game(again)->ply, ==, 2);
}

static void test_hint(void)
{
    g_autoptr(Match) match = start("", "", SAMPLE_PERSON, SAMPLE_PERSON, NO_CLOCKS);
    match_ask_hint(match, 0);
    g_assert_cmpint(match_request(match).kind, ==, REQUEST_HINT);
    g_assert_true(answer(match, "h8", (Score){0}, 0) & MATCH_HINT);
    g_assert_cmpuint(match_hint(match), ==, sample_move(match_game(match), "h8"));
    g_assert_cmpuint(match_game(match)->ply, ==, 0);
    play(match, "a1", 0);
    g_assert_cmpuint(match_hint(match), ==, MOVE_NONE);
}

static void test_draw_between_people(void)
{
    g_autoptr(Match) match = start("", "h8", SAMPLE_PERSON, SAMPLE_PERSON, NO_CLOCKS);
    g_assert_cmpuint(match_offer_draw(match, SEAT_A, 0), ==, MATCH_DRAW_OFFERED);
    play(match, "h9", 0);
    g_assert_cmpuint(match_answer_draw(match, true, 0), ==, 0);
    match_offer_draw(match, SEAT_A, 0);
    g_assert_cmpuint(match_answer_draw(match, false, 0), ==, MATCH_DRAW_DECLINED);
    match_offer_draw(match, SEAT_B, 0);
    match_answer_draw(match, true, 0);
    g_assert_cmpint(match_outcome(match).result, ==, RESULT_DRAW);
}

static void test_computer_weighs_draw(void)
{
    // The computer is White, so a positive score is bad for it.
    static const struct {
        Score score;
        bool accepts;
    } cases[] = {
        {{SCORE_UNKNOWN, 0}, false},   {{SCORE_ESTIMATE, 0}, false},
        {{SCORE_ESTIMATE, 300}, true}, {{SCORE_ESTIMATE, -300}, false},
        {{SCORE_FORCED, 5}, true},     {{SCORE_FORCED, -5}, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Match) match = start("", "h8", SAMPLE_PERSON, SAMPLE_COMPUTER, NO_CLOCKS);
        answer(match, "h9", cases[i].score, 0);
        MatchEffects effects = match_offer_draw(match, SEAT_A, 0);
        g_assert_true(effects & (cases[i].accepts ? MATCH_ENDED : MATCH_DRAW_DECLINED));
    }
}

static void test_clocks(void)
{
    g_autoptr(Match) match = start("", "", SAMPLE_PERSON, SAMPLE_PERSON, (TimeControl){1000, 100});
    g_assert_cmpint(match_deadline(match), ==, MILLIS_NEVER);
    play(match, "h8", 5000);
    play(match, "h9", 5300);
    g_assert_cmpint(match_clock(match, SEAT_B, 9000), ==, 800);
    match_pause(match, 5400);
    g_assert_cmpuint(match_tick(match, 90000), ==, 0);
    match_resume(match, 90000);
    g_assert_cmpint(match_deadline(match), ==, 91000);
    g_assert_cmpuint(match_tick(match, 90999), ==, 0);

    const Reason *refusal;
    g_assert_true(match_play(match, sample_move(match_game(match), "a1"), 91000, &refusal) &
                  MATCH_ENDED);
    g_assert_nonnull(refusal);
    g_assert_true(match_outcome(match).reason == &ending_time);
    g_assert_cmpint(match_outcome(match).result, ==, RESULT_SECOND_WINS);
    match_undo(match, 95000);
    g_assert_cmpint(match_deadline(match), ==, 96100);
}

static void test_failed_engine_keeps_its_time(void)
{
    g_autoptr(Match) match = start("", "", SAMPLE_COMPUTER, SAMPLE_PERSON, (TimeControl){1000, 0});
    uint32_t first = match_request(match).id;
    match_thinking(match, first, 500);
    g_assert_cmpint(match_deadline(match), ==, 1500);
    match_answer(match, first, MOVE_NONE, (Score){0}, 1400);
    g_assert_cmpuint(match_request(match).id, !=, first);
    g_assert_cmpint(match_clock(match, SEAT_A, 9000), ==, 1000);
    match_give_up(match, match_request(match).id, 9000);
    g_assert_true(match_is_paused(match));
}

static void test_names_follow_a_swap(void)
{
    g_autoptr(Match) match =
        start("opening=swap-first", "h8", SAMPLE_PERSON, SAMPLE_COMPUTER, NO_CLOCKS);
    answer(match, "black", (Score){0}, 0);
    g_assert_cmpstr(record_player(match_record(match), SIDE_FIRST), ==, "Bot");
    g_assert_true(match_awaits_person(match));
    match_resign(match, SEAT_A, 0);
    g_assert_cmpint(match_outcome(match).result, ==, RESULT_FIRST_WINS);
    match_undo(match, 0);
    match_undo(match, 0);
    g_assert_cmpstr(record_player(match_record(match), SIDE_FIRST), ==, "Ann");
}

static MatchEffects random_event(Match *match, Rng *rng, Millis now)
{
    static MatchEffects (*const plain[])(Match *, Millis) = {
        match_undo, match_redo, match_ask_hint, match_pause, match_resume, match_tick};
    static MatchEffects (*const engine[])(Match *, uint32_t, Millis) = {
        match_thinking, match_done_thinking, match_retry, match_give_up};
    Move move = sample_random_move(match_game(match), rng);
    uint32_t id = match_request(match).id - (rng_below(rng, 8) == 0);
    Seat seat = (Seat)rng_below(rng, 2);
    const Reason *refusal;
    uint32_t roll = rng_below(rng, 40);
    if (roll < 10)
        return match_play(match, move, now, &refusal);
    if (roll < 20)
        return match_answer(match, id, move, (Score){SCORE_ESTIMATE, 100}, now);
    if (roll < 32)
        return plain[roll % G_N_ELEMENTS(plain)](match, now);
    if (roll < 36)
        return engine[roll % G_N_ELEMENTS(engine)](match, id, now);
    if (roll == 36)
        return match_resign(match, seat, now);
    if (roll == 37)
        return match_set_player(match, seat, id % 2 ? &SAMPLE_PERSON : &SAMPLE_COMPUTER, now);
    return roll == 38 ? match_offer_draw(match, seat, now) : match_answer_draw(match, seat, now);
}

// Whatever changes is told by an effect, and a computer that is to move is always being asked.
static void check_random_event(Match *match, Rng *rng, Millis now)
{
    g_autoptr(Record) before = record_copy(match_record(match));
    uint32_t request = match_request(match).id;
    size_t ply = match_game(match)->ply;
    bool was_over = match_is_over(match);
    MatchEffects effects = random_event(match, rng, now);

    bool over = match_is_over(match);
    if (!record_equal(before, match_record(match)) || ply != match_game(match)->ply)
        g_assert_true(effects & MATCH_CHANGED);
    if (request != match_request(match).id)
        g_assert_true(effects & MATCH_REQUEST);
    if (effects & MATCH_ENDED)
        g_assert_true(over && !was_over);
    bool computer_due = !over && !match_is_paused(match) && !match_awaits_person(match);
    g_assert_cmpint(match_request(match).kind == REQUEST_MOVE, ==, computer_due);
    if (over || match_is_paused(match))
        g_assert_cmpint(match_deadline(match), ==, MILLIS_NEVER);
    g_assert_cmpint(match_record(match)->result, ==, match_outcome(match).result);
    g_assert_true(record_on_main_line(match_node(match)));
}

static void test_random_events(void)
{
    static const char *const setups[] = {"size=9", "size=9 opening=swap2",
                                         "rule=renju opening=soosorv8"};
    for (uint64_t seed = 0; seed < 30; seed++) {
        Rng rng = rng_from_seed(seed);
        g_autoptr(Match) match =
            start(setups[seed % 3], "", SAMPLE_PERSON, SAMPLE_COMPUTER, (TimeControl){3000, 50});
        for (Millis now = 0; now < 30000; now += rng_below(&rng, 200))
            check_random_event(match, &rng, now);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/match/late-answer-is-dropped", test_late_answer_is_dropped);
    g_test_add_func("/match/undo-goes-to-persons-turn", test_undo_goes_to_persons_turn);
    g_test_add_func("/match/computers-step-and-pause", test_computers_step_and_pause);
    g_test_add_func("/match/end-is-announced-once", test_end_is_announced_once);
    g_test_add_func("/match/resignation", test_resignation);
    g_test_add_func("/match/hint", test_hint);
    g_test_add_func("/match/draw-between-people", test_draw_between_people);
    g_test_add_func("/match/computer-weighs-draw", test_computer_weighs_draw);
    g_test_add_func("/match/clocks", test_clocks);
    g_test_add_func("/match/failed-engine-keeps-its-time", test_failed_engine_keeps_its_time);
    g_test_add_func("/match/names-follow-a-swap", test_names_follow_a_swap);
    g_test_add_func("/match/random-events", test_random_events);
    return g_test_run();
}
