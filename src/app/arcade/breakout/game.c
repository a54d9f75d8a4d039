// Breakout's words and controls.
#include <glib/gi18n.h>
#include <math.h>

#include "app/arcade/breakout/art.h"
#include "app/arcade/breakout/chooser.h"
#include "app/arcade/breakout/editor.h"
#include "app/arcade/breakout/level-files.h"
#include "app/arcade/breakout/view.h"
#include "app/arcade/entries.h"
#include "app/arcade/words.h"
#include "breakout/autopilot.h"
#include "breakout/campaign.h"

enum { DEMO_FIRST_LEVEL = 5 };

typedef struct {
    bool launch;
    int tap; // The direction of a key that may be released again before the next tick.
    PaddlePilot pilot;
} BreakoutDriver;

static char *chosen_settings(Context *context)
{
    g_auto(Collection) collection = collection_chosen(context);
    return collection_settings(&collection, collection_progress(&collection, context));
}

static char *settings_for(BreakoutSetup setup, LevelSet set, int level)
{
    setup.set_size = set.count;
    g_auto(Collection) collection = {setup, set};
    return collection_settings(&collection, level);
}

static char *daily_settings(int date)
{
    BreakoutSetup setup = {
        .mode = BREAKOUT_DAILY, .difficulty = BREAKOUT_INTERMEDIATE, .daily = date};
    return settings_for(setup, campaign_daily_levels(date), 0);
}

static char *demo_settings(void)
{
    BreakoutSetup setup = {.mode = BREAKOUT_CAMPAIGN, .difficulty = BREAKOUT_INTERMEDIATE};
    return settings_for(setup, campaign_levels(), DEMO_FIRST_LEVEL);
}

// The campaign and sets go on from the level that was reached.
static char *next_settings(Context *context, const void *state)
{
    const BreakoutSetup *setup = &((const BreakoutGame *)state)->setup;
    int reached = breakout_sim.status(state).stage;
    if (setup->mode == BREAKOUT_CAMPAIGN)
        return settings_for(*setup, campaign_levels(), reached);
    g_auto(Collection) chosen = collection_chosen(context);
    if (setup->mode != BREAKOUT_SET || !g_str_equal(chosen.setup.set_name, setup->set_name) ||
        chosen.set.count == 0)
        return NULL;
    chosen.setup.difficulty = setup->difficulty;
    return collection_settings(&chosen, reached);
}

static const char *mode_title(const BreakoutSetup *setup)
{
    static const char *const titles[] = {N_("Classic"), N_("Campaign"), N_("Daily Challenge")};
    return setup->mode == BREAKOUT_SET ? setup->set_name : _(titles[setup->mode]);
}

static char *describe_table(const char *table)
{
    BreakoutSetup setup;
    if (!breakout_setup_parse(&setup, table, NULL))
        return g_strdup(_("Breakout"));
    if (setup.mode == BREAKOUT_DAILY)
        return words_for_daily(setup.daily);
    return g_strjoin(" · ", mode_title(&setup), breakout_difficulty_title(setup.difficulty), NULL);
}

static Notice describe_start(const void *state, Settings *settings)
{
    g_autofree char *key = keys_label(settings, ACTION_GO);
    return (Notice){g_strdup(mode_title(&((const BreakoutGame *)state)->setup)),
                    g_strdup_printf(_("Press %s or click to launch the ball."), key)};
}

static Notice describe_ending(const void *state)
{
    const BreakoutGame *game = state;
    if (game->outcome == SIM_WON)
        return (Notice){g_strdup(_("You win!")), g_strdup(_("Every brick is broken."))};
    return (Notice){g_strdup(_("Game over")), g_strdup(_("The last ball is lost."))};
}

static void read_out(const Scene *scene, Reading readings[MAX_READINGS])
{
    const BreakoutGame *game = scene->state;
    reading_set(&readings[0], _("Lives"), "%d", game->lives);
    reading_set(&readings[1], _("Bricks"), "%d", game->wall.breakable);
    if (game->setup.mode == BREAKOUT_CLASSIC)
        return;
    reading_set(&readings[2], _("Stage"), "%d / %d", game->setup.first_level + game->level + 1,
                game->setup.set_size);
    reading_set(&readings[3], _("Combo"), "×%d", breakout_multiplier(game));
}

static FieldSize field_size(const void *state)
{
    return (FieldSize){ART_WIDTH, ART_HEIGHT, false};
}

static bool press(void *data, const void *state, Action action, const Hands *hands)
{
    BreakoutDriver *driver = data;
    Action direction = action < ACTION_GO ? action % ACTION_SECOND_UP : ACTION_NONE;
    if (direction == ACTION_LEFT || direction == ACTION_RIGHT) {
        driver->tap = direction == ACTION_LEFT ? -1 : 1;
        return true;
    }
    driver->launch = direction != ACTION_DOWN && breakout_holds_ball(state);
    return driver->launch;
}

static SimInput take_input(void *data, const void *state, const Hands *hands)
{
    BreakoutDriver *driver = data;
    int keys = driver->tap ? driver->tap
                           : hands_hold(hands, ACTION_RIGHT) - hands_hold(hands, ACTION_LEFT);
    BreakoutControls controls = {
        .push = (int)lround(MAX_PUSH * (hands->lean != 0 ? hands->lean : keys)),
        .pointing = hands->pointing && keys == 0,
        .pointer = (int)lround(CLAMP(hands->x, 0, ART_WIDTH)),
        .launch = driver->launch};
    driver->launch = false;
    driver->tap = 0;
    return breakout_input(controls);
}

static SimInput autopilot(void *data, const void *state)
{
    return paddle_pilot_steer(&((BreakoutDriver *)data)->pilot, state);
}

const ArcadeGame breakout_game = {
    .sim = &breakout_sim,
    .entry = &breakout_entry,
    .chosen_settings = chosen_settings,
    .daily_settings = daily_settings,
    .demo_settings = demo_settings,
    .next_settings = next_settings,
    .new_chooser = breakout_chooser_new,
    .new_editor = breakout_editor_new,
    .describe_table = describe_table,
    .describe_start = describe_start,
    .describe_ending = describe_ending,
    .read_out = read_out,
    .field_size = field_size,
    .draw = breakout_view_draw,
    .react = breakout_view_react,
    .preview_ticks = 130,
    .driver_size = sizeof(BreakoutDriver),
    .press = press,
    .take_input = take_input,
    .autopilot = autopilot,
};
