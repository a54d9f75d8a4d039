#include "cli/board/contest.h"

#include <glib-unix.h>

#include "cli/board/openings.h"
#include "tabletop/endings.h"

typedef struct {
    Cli *cli;
    const ContestPlan *plan;
    ContestTally *tally;
    GArray *pairs;
    GHashTable *games_seen;
    int started;
    int in_play;
    bool stopping;
} Contest;

// Where one game after another is played, by the same two processes.
typedef struct {
    Contest *contest;
    EngineClient *engines[2];
    MatchDriver *driver;
    int number; // From 0.
    Seat first_engine_seat;
    int thinking_engine;
    int moves;
    Millis turn_began;
} Table;

static void start_next_game(Table *table);

static int engine_in(const Table *table, Seat seat)
{
    return seat != table->first_engine_seat;
}

static bool is_repeat(Table *table, const Game *game)
{
    uint64_t hash = rng_mix(g_str_hash(game->setup) * 2ULL + table->first_engine_seat);
    for (size_t ply = 0; ply < game->ply; ply++)
        hash = rng_mix(hash + game->moves[ply]);
    return !g_hash_table_add(table->contest->games_seen, g_memdup2(&hash, sizeof hash));
}

static void count_result(Table *table, const Match *match)
{
    Contest *contest = table->contest;
    ContestTally *tally = contest->tally;
    Outcome outcome = match_outcome(match);
    Side side = game_side_of_seat(match_game(match), table->first_engine_seat);
    bool won = outcome.result == result_win_for(side);
    int loser = won ? 1 : 0;
    tally->played++;
    if (outcome.reason == &ending_forfeit) {
        tally->forfeits[loser]++;
        return;
    }
    if (outcome.reason == &ending_time) {
        tally->time_losses[loser]++;
        cli_note(contest->cli, _("Game %d: “%s” ran out of time."), table->number + 1,
                 contest->plan->names[loser]);
        return;
    }
    bool drawn = outcome.result == RESULT_DRAW;
    ++*(drawn ? &tally->draws : won ? &tally->wins : &tally->losses);
    tally->repeats += is_repeat(table, match_game(match));
    Pair *pair = &g_array_index(contest->pairs, Pair, table->number / 2);
    pair->games++;
    pair->halves += drawn ? 1 : 2 * won;
    tally->estimate = elo_estimate((Pair *)contest->pairs->data, contest->pairs->len);
}

// Each side's first move is left out, since it includes getting ready.
static void time_move(Table *table, const Match *match)
{
    ContestTally *tally = table->contest->tally;
    int engine = table->thinking_engine;
    Millis now = match_driver_now();
    if (++table->moves > 2) {
        tally->thinking_time[engine] += now - table->turn_began;
        tally->timed_moves[engine]++;
        tally->longest_move[engine] = MAX(tally->longest_move[engine], now - table->turn_began);
    }
    table->turn_began = now;
    table->thinking_engine = engine_in(table, game_seat_to_move(match_game(match)));
}

static void on_changed(MatchEffects effects, void *data)
{
    Table *table = data;
    Contest *contest = table->contest;
    const Match *match = match_driver_match(table->driver);
    if (effects & MATCH_MOVED)
        time_move(table, match);
    if (!(effects & MATCH_ENDED) || contest->stopping)
        return;
    count_result(table, match);
    contest->stopping = !contest->plan->on_game(match_record(match), contest->plan->data);
    g_clear_pointer(&table->driver, match_driver_free);
    contest->in_play--;
    start_next_game(table);
}

static void on_engine_failed(const GError *error, bool gave_up, void *data)
{
    Table *table = data;
    if (table->contest->stopping)
        return;
    cli_bad_input(table->contest->cli, _("Game %d: %s"), table->number + 1, error->message);
    table->contest->stopping = error->code == ENGINE_ERROR_START;
}

static Record *opening_for(const ContestPlan *plan, int number)
{
    guint pair = (guint)number / 2;
    Game *game = game_copy(plan->openings->pdata[pair % plan->openings->len]);
    Rng rng = rng_from_seed(rng_mix(plan->seed) + pair);
    openings_add_random_moves(game, plan->random_plies, &rng);
    Record *record = record_from_game(game);
    game_free(game);
    g_autofree char *round = g_strdup_printf("%d", number + 1);
    record_set_tag(record, "Round", round);
    return record;
}

static void start_next_game(Table *table)
{
    static const MatchCallbacks callbacks = {on_changed, on_engine_failed};
    Contest *contest = table->contest;
    const ContestPlan *plan = contest->plan;
    if (contest->stopping || contest->started == plan->games)
        return;
    table->number = contest->started++;
    table->first_engine_seat = table->number % 2 ? SEAT_B : SEAT_A;
    table->moves = 0;
    g_array_set_size(contest->pairs, (guint)table->number / 2 + 1);

    MatchSettings settings = {.time = plan->time};
    for (Seat seat = SEAT_A; seat <= SEAT_B; seat++)
        settings.players[seat] =
            (Player){.kind = PLAYER_COMPUTER, .name = plan->names[engine_in(table, seat)]};
    Match *match = match_new(opening_for(plan, table->number), &settings, NULL);
    table->driver = match_driver_new(match, &callbacks, table);
    for (Seat seat = SEAT_A; seat <= SEAT_B; seat++) {
        EngineClient *engine = table->engines[engine_in(table, seat)];
        uint64_t seed = rng_mix(rng_mix(plan->seed) + (uint64_t)table->number * 2 + seat);
        engine_client_new_game(engine, (uint32_t)seed | 1U); // 0 would ask for a random seed.
        match_driver_enter_engine(table->driver, seat, engine);
    }
    contest->in_play++;
    match_driver_resume(table->driver);
}

static gboolean on_interrupt(void *contest)
{
    ((Contest *)contest)->stopping = true;
    return G_SOURCE_CONTINUE;
}

void contest_run(Cli *cli, const ContestPlan *plan, ContestTally *tally)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, TRUE, sizeof(Pair));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Contest contest = {
        .cli = cli, .plan = plan, .tally = tally, .pairs = pairs, .games_seen = seen};
    *tally = (ContestTally){.estimate = elo_estimate(NULL, 0)};
    guint interrupt = g_unix_signal_add(SIGINT, on_interrupt, &contest);
    guint terminate = g_unix_signal_add(SIGTERM, on_interrupt, &contest);

    const Rules *rules = ((const Game *)plan->openings->pdata[0])->rules;
    g_autofree Table *tables = g_new0(Table, plan->concurrency);
    for (Table *table = tables; table < tables + plan->concurrency; table++) {
        table->contest = &contest;
        table->engines[0] = engine_client_new(rules, plan->engines[0]);
        table->engines[1] = engine_client_new(rules, plan->engines[1]);
        start_next_game(table);
    }
    while (contest.in_play > 0 && !contest.stopping)
        g_main_context_iteration(NULL, TRUE);

    for (Table *table = tables; table < tables + plan->concurrency; table++) {
        match_driver_free(table->driver);
        engine_client_free(table->engines[0]);
        engine_client_free(table->engines[1]);
    }
    g_source_remove(interrupt);
    g_source_remove(terminate);
}
