#include "app/arcade/entries.h"

#include <glib/gi18n.h>

#include "app/arcade/play-page.h"
#include "app/arcade/stage.h"

static const ArcadeGame *game_of(const GameEntry *entry)
{
    return entry == &snake_entry ? &snake_game : &breakout_game;
}

static Page *open_page(const GameEntry *entry, Context *context, const GameLaunch *launch)
{
    const ArcadeGame *game = game_of(entry);
    Play *play = play_resume(game, context);
    if (play && launch->start_new) {
        play_abandon(play);
        g_clear_pointer(&play, play_free);
    }
    if (!play) {
        g_autofree char *settings = game->chosen_settings(context);
        play = play_new(game, context, PLAY_SCORED, settings);
    }
    // Empty settings are the classic game, which always starts.
    return play_page_new(play ? play : play_new(game, context, PLAY_SCORED, ""));
}

static void draw_preview(const GameEntry *entry, Context *context, cairo_t *cr, double width,
                         double height)
{
    const ArcadeGame *game = game_of(entry);
    RunSlot slot;
    g_autoptr(Run) run = runs_resume(context->store, game->sim, &slot, NULL);
    if (!run) {
        g_autofree char *settings = game->demo_settings();
        run = play_sample(game, settings, game->preview_ticks);
    }
    stage_paint(game, run->state, cr, (int)width, (int)height);
}

static char *describe_progress(const GameEntry *entry, Context *context)
{
    g_autoptr(GPtrArray) runs = runs_in_progress(context->store, NULL);
    for (guint i = 0; runs && i < runs->len; i++) {
        const RunSummary *run = runs->pdata[i];
        if (g_str_equal(run->game, entry->name))
            return g_strdup_printf(_("Score: %d"), run->score);
    }
    return NULL;
}

static const HelpTopic snake_help[] = {
    {N_("Eat and grow"), N_("Each persimmon makes the snake one longer. Running into a wall or a "
                            "snake ends the game. Fill the whole field to win.")},
    {N_("Steering"), N_("Use the arrow keys, WASD or a gamepad, or click where the snake should "
                        "turn. Quick turns are remembered and taken one a step. Space pauses.")},
    {N_("More to play"), N_("“Choose a Game” has mazes, portals, poison, two players and computer "
                            "snakes. The pale snake is the ghost of your best run, and cannot hurt "
                            "you. The hint button shows where the autopilot would go.")},
    {0},
};

static const HelpTopic breakout_help[] = {
    {N_("Break every brick"), N_("Move the paddle with the mouse, the left and right keys or a "
                                 "gamepad. Space or a click launches the ball; Space also pauses. "
                                 "Each ball that falls past the paddle costs a life.")},
    {N_("Aim"), N_("The nearer to an end of the paddle the ball lands, the flatter it leaves to "
                   "that side. Outside the classic game, bricks broken in one flight multiply the "
                   "score.")},
    {N_("Bricks"), N_("Studs count the hits that a brick can take. A brick with a leaf heals, one "
                      "with a star explodes, and one with a cross of dots grows. Grey stone breaks "
                      "only to the energy ball, and dark timber never.")},
    {N_("Power-ups"), N_("Catch coins and round green charms. Dodge the pointed red ones. Square "
                         "purple ones are a gamble. When no brick has broken for a while, a "
                         "firework lends a hand.")},
    {0},
};

const GameEntry snake_entry = {
    .name = "snake",
    .title = N_("Snake"),
    .tagline = N_("Eat, grow, and mind your tail"),
    .help = snake_help,
    .open = open_page,
    .draw_preview = draw_preview,
    .describe_progress = describe_progress,
};

const GameEntry breakout_entry = {
    .name = "breakout",
    .title = N_("Breakout"),
    .tagline = N_("One ball, and a wall of bricks"),
    .help = breakout_help,
    .open = open_page,
    .draw_preview = draw_preview,
    .describe_progress = describe_progress,
};
