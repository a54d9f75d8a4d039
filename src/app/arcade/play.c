#include "app/arcade/play.h"

#include <glib/gi18n.h>

#include "arcade/options.h"

enum { SAVE_INTERVAL_US = 750000 };

static void load_best(Play *play)
{
    g_clear_pointer(&play->best, g_ptr_array_unref);
    if (play->kind == PLAY_SCORED)
        play->best =
            runs_best(play->context->store, play->game->sim, play->table, PLAY_BEST_SHOWN, NULL);
    if (!play->best)
        play->best = g_ptr_array_new();
}

static void load_ghost(Play *play, const RunSummary *best)
{
    const ArcadeGame *game = play->game;
    if (best->score == 0 || !game->wants_ghost ||
        !game->wants_ghost(play->run->state, play->context->settings))
        return;
    play->ghost_replay = runs_load(play->context->store, game->sim, best->id, NULL);
    play->ghost = play->ghost_replay ? playback_new(play->ghost_replay) : NULL;
    if (play->ghost)
        playback_seek(play->ghost, play->run->replay->ticks);
}

static Play *wrap(const ArcadeGame *game, Context *context, PlayKind kind, Run *run)
{
    Play *play = g_new(Play, 1);
    *play = (Play){.game = game, .context = context, .kind = kind, .run = run};
    play->driver = g_malloc0(game->driver_size);
    play->table = options_table(run->replay->settings);
    // The picture starts at the latest tick, and the first key is answered at once.
    play->stepper.owed_us = run_status(run).tick_us - 1;
    load_best(play);
    if (play->best->len > 0) {
        const RunSummary *best = play->best->pdata[0];
        play->score_to_beat = best->score;
        load_ghost(play, best);
    }
    return play;
}

Play *play_new(const ArcadeGame *game, Context *context, PlayKind kind, const char *settings)
{
    int date = 0;
    options_number(settings, "daily", 0, G_MAXINT, &date, NULL);
    guint64 seed = date ? (guint64)date : (guint64)g_random_int() << 32U | g_random_int();
    Error error;
    Run *run = run_new(game->sim, settings, seed, &error);
    if (!run)
        context_toast(context, _("The game cannot start: %s"), error.message);
    return run ? wrap(game, context, kind, run) : NULL;
}

Play *play_resume(const ArcadeGame *game, Context *context)
{
    RunSlot slot;
    g_autoptr(GError) error = NULL;
    Run *run = runs_resume(context->store, game->sim, &slot, &error);
    if (error)
        context_toast(context, _("The saved game cannot be resumed. %s"), error->message);
    if (g_error_matches(error, STORE_ERROR, STORE_ERROR_DAMAGED))
        runs_set_aside(context->store, game->sim, NULL);
    if (!run)
        return NULL;
    Play *play = wrap(game, context, PLAY_SCORED, run);
    play->slot = slot;
    return play;
}

void play_free(Play *play)
{
    playback_free(play->ghost);
    replay_free(play->ghost_replay);
    run_free(play->run);
    g_ptr_array_unref(play->best);
    g_free(play->table);
    g_free(play->driver);
    g_free(play);
}

int play_ticks_due(Play *play, gint64 now_us)
{
    return stepper_advance(&play->stepper, now_us, run_status(play->run).tick_us);
}

void play_tick(Play *play, const Hands *hands, SimEvents *events)
{
    const ArcadeGame *game = play->game;
    void *state = play->run->state;
    run_tick(play->run,
             play->kind == PLAY_DEMO ? game->autopilot(play->driver, state)
                                     : game->take_input(play->driver, state, hands),
             events);
    if (play->ghost)
        playback_tick(play->ghost, NULL);
    play_set_hinting(play, play->hinting);
}

void play_set_hinting(Play *play, bool hinting)
{
    play->hinting = hinting && play->game->update_hint && !play_is_over(play);
    if (play->hinting)
        play->game->update_hint(play->driver, play->run->state);
}

Scene play_scene(const Play *play)
{
    int tick_us = run_status(play->run).tick_us;
    int ticks = play->run->replay->ticks;
    double phase = play_is_over(play) ? 1 : stepper_phase(&play->stepper, tick_us);
    return (Scene){.state = play->run->state,
                   .ghost = play->ghost && play->ghost->tick == ticks ? play->ghost->state : NULL,
                   .driver = play->hinting ? play->driver : NULL,
                   .phase = phase,
                   .seconds = (ticks + phase) * tick_us / G_USEC_PER_SEC};
}

bool play_is_over(const Play *play)
{
    return run_status(play->run).outcome != SIM_PLAYING;
}

static void write_run(Play *play, bool abandoned)
{
    if (play->kind != PLAY_SCORED || play->run->replay->ticks == 0)
        return;
    g_autoptr(GError) error = NULL;
    runs_write(play->context->store, &play->slot, play->run, abandoned, &error);
    context_report_storage(play->context, error);
    play->saved_at_us = g_get_monotonic_time();
    if (play_is_over(play))
        load_best(play);
}

void play_save(Play *play)
{
    write_run(play, false);
}

void play_save_if_due(Play *play)
{
    if (g_get_monotonic_time() - play->saved_at_us >= SAVE_INTERVAL_US)
        play_save(play);
}

void play_abandon(Play *play)
{
    write_run(play, true);
}

Run *play_sample(const ArcadeGame *game, const char *settings, int ticks)
{
    g_autofree void *driver = g_malloc0(game->driver_size);
    Run *run = run_new(game->sim, settings, 1, NULL);
    for (int i = 0; i < ticks && run_status(run).outcome == SIM_PLAYING; i++)
        run_tick(run, game->autopilot(driver, run->state), NULL);
    return run;
}

int play_today(void)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return g_date_time_get_year(now) * 10000 + g_date_time_get_month(now) * 100 +
           g_date_time_get_day_of_month(now);
}
