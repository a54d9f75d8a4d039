// The play page's buttons and menu.
#include <glib/gi18n.h>

#include "app/arcade/play-private.h"
#include "app/arcade/replay-page.h"
#include "app/arcade/scores-page.h"
#include "app/compat.h"

static void start_daily(GtkWidget *page)
{
    g_autofree char *settings = APP_PLAY_PAGE(page)->play->game->daily_settings(play_today());
    play_page_start(APP_PAGE(page), settings);
}

static void ask_for_daily(PlayPage *self)
{
    play_page_pause(self);
    if (self->phase == OVER || run_status(self->play->run).score == 0)
        start_daily(GTK_WIDGET(self));
    else
        compat_confirm(self, _("End This Run?"), _("Its score and its replay are kept."),
                       _("Daily Challenge"), false, start_daily);
}

// One handler, since each action is a line or two.
static void on_action(GSimpleAction *action, GVariant *unused, gpointer data)
{
    PlayPage *self = data;
    Play *play = self->play;
    const ArcadeGame *game = play->game;
    const char *name = g_action_get_name(G_ACTION(action));
    if (g_str_equal(name, "new")) {
        play_page_start_again(self);
    } else if (g_str_equal(name, "pause")) {
        play_page_toggle_pause(self);
    } else if (g_str_equal(name, "hint")) {
        play_set_hinting(play, !play->hinting);
        play_page_show_scene(self);
    } else if (g_str_equal(name, "choose")) {
        page_push(game->new_chooser(data));
    } else if (g_str_equal(name, "edit")) {
        page_push(game->new_editor(data));
    } else if (g_str_equal(name, "daily")) {
        ask_for_daily(self);
    } else if (g_str_equal(name, "demo")) {
        g_autofree char *settings = game->demo_settings();
        play_page_push(game, play->context, PLAY_DEMO, settings);
    } else if (g_str_equal(name, "scores")) {
        page_push(scores_page_new(game, play->context, play->table));
    } else if (g_str_equal(name, "watch")) {
        replay_page_push(game, play->context, run_replay(play->run));
    } else if (g_str_equal(name, "save")) {
        play_page_pause(self);
        replay_page_export(data, run_replay(play->run));
    } else {
        play_page_pause(self);
        game_entry_show_help(game->entry, play->context);
    }
}

void play_page_add_actions(PlayPage *self, const Play *play)
{
    bool scored = play->kind == PLAY_SCORED;
    const struct {
        const char *name;
        const char *menu_label;
        bool offered;
    } actions[] = {
        {"new", _("New Game"), true},
        {"pause", NULL, true},
        {"watch", NULL, true},
        {"choose", NULL, scored},
        {"daily", NULL, scored},
        {"scores", NULL, scored},
        {"hint", _("Show or Hide the Autopilot’s Path"), play->game->update_hint != NULL},
        {"demo", _("Watch the Autopilot"), scored},
        {"edit", _("Level Editor"), scored && play->game->new_editor},
        {"save", _("Export Replay…"), true},
        {"help", _("How to Play"), true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (!actions[i].offered)
            continue;
        page_add_actions(self, &(GActionEntry){.name = actions[i].name, .activate = on_action}, 1);
        g_autofree char *detailed = g_strconcat("page.", actions[i].name, NULL);
        if (actions[i].menu_label)
            g_menu_append(page_menu(self), actions[i].menu_label, detailed);
    }
}
