#include "app/arcade/replay-page.h"

#include <glib/gi18n.h>

#include "app/arcade/scoreboard.h"
#include "app/arcade/stage.h"
#include "app/arcade/words.h"
#include "app/compat.h"
#include "app/shell/widgets.h"
#include "arcade/options.h"
#include "arcade/playback.h"
#include "arcade/replay_text.h"
#include "arcade/run.h"
#include "arcade/stepper.h"

enum { SKIP_SECONDS = 5, USUAL_SPEED = 2, QUIET_SPEED = 4 };
#define EXPORT_KEY "arcade-export"

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 16};
static const char *const speed_labels[] = {"¼×", "½×", "1×", "2×", "4×", "16×", NULL};

#define TYPE_REPLAY_PAGE (replay_page_get_type())
G_DECLARE_FINAL_TYPE(ReplayPage, replay_page, APP, REPLAY_PAGE, Page)

struct _ReplayPage {
    Page parent;
    Run *run; // Played to its end, which both checks and copies the replay.
    Playback *playback;
    Stepper stepper;
    int tick_us;
    bool playing;
    int shown_second;
    Stage *stage;
    Scoreboard *scoreboard;
    GtkWidget *play_button;
    GtkWidget *slider;
    GtkWidget *clock;
    GtkWidget *speed;
};

G_DEFINE_FINAL_TYPE(ReplayPage, replay_page, TYPE_PAGE)

static int seconds_at(const ReplayPage *self, int tick)
{
    return (int)((gint64)tick * self->tick_us / G_USEC_PER_SEC);
}

static void show_position(ReplayPage *self, double phase)
{
    int tick = self->playback->tick;
    Scene scene = {.state = self->playback->state,
                   .phase = phase,
                   .seconds = (tick + phase) * self->tick_us / G_USEC_PER_SEC};
    stage_show(self->stage, scene);
    scoreboard_show(self->scoreboard, &scene);
    // Moving the slider lays the window out, so in play it moves only with the clock.
    if (self->playing && seconds_at(self, tick) == self->shown_second)
        return;
    self->shown_second = seconds_at(self, tick);
    gtk_range_set_value(GTK_RANGE(self->slider), tick);
    g_autofree char *now = words_for_duration(self->shown_second);
    g_autofree char *all = words_for_duration(seconds_at(self, self->run->replay->ticks));
    g_autofree char *text = g_strdup_printf("%s / %s", now, all);
    gtk_label_set_text(GTK_LABEL(self->clock), text);
}

static void on_frame(gpointer owner, gint64 now_us);

static void set_playing(ReplayPage *self, bool playing)
{
    if (playing && playback_at_end(self->playback))
        playback_seek(self->playback, 0);
    self->playing = playing;
    stepper_pause(&self->stepper);
    stage_animate(self->stage, playing ? on_frame : NULL, self);
    gtk_button_set_icon_name(GTK_BUTTON(self->play_button), playing
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
    widget_set_name_for_reader(self->play_button, playing ? _("Pause") : _("Play"));
    gtk_widget_set_tooltip_text(self->play_button, playing ? _("Pause") : _("Play"));
    show_position(self, 1);
}

static void on_frame(gpointer owner, gint64 now_us)
{
    ReplayPage *self = owner;
    double speed = speeds[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->speed))];
    int tick_us = (int)(self->tick_us / speed);
    for (int due = stepper_advance(&self->stepper, now_us, tick_us); due > 0; due--) {
        SimEvents events;
        playback_tick(self->playback, &events);
        if (speed < QUIET_SPEED)
            stage_react(self->stage, self->playback->state, &events);
    }
    if (playback_at_end(self->playback))
        set_playing(self, false);
    else
        show_position(self, stepper_phase(&self->stepper, tick_us));
}

static void seek(ReplayPage *self, int tick)
{
    playback_seek(self->playback, tick);
    stage_clear_effects(self->stage);
    self->shown_second = -1;
    show_position(self, 1);
}

static gboolean on_slider(ReplayPage *self, GtkScrollType scroll, double value)
{
    seek(self, (int)value);
    return TRUE;
}

static gboolean on_key(ReplayPage *self, guint symbol, guint keycode, GdkModifierType modifiers)
{
    Action action = keys_action(page_context(self)->settings, keycode);
    int skip = SKIP_SECONDS * G_USEC_PER_SEC / self->tick_us;
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    if (action == ACTION_GO || action == ACTION_PAUSE)
        set_playing(self, !self->playing);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        seek(self, self->playback->tick + (action == ACTION_LEFT ? -skip : skip));
    else if (symbol == GDK_KEY_Home || symbol == GDK_KEY_End)
        seek(self, symbol == GDK_KEY_Home ? 0 : self->run->replay->ticks);
    else
        return FALSE;
    return TRUE;
}

static void on_toggle(GSimpleAction *action, GVariant *unused, gpointer data)
{
    set_playing(data, !APP_REPLAY_PAGE(data)->playing);
}

static void on_save(GSimpleAction *action, GVariant *unused, gpointer data)
{
    replay_page_export(data, APP_REPLAY_PAGE(data)->run->replay);
}

static GtkWidget *new_controls(ReplayPage *self)
{
    self->play_button =
        widget_icon_button("media-playback-start-symbolic", _("Play"), "page.pause");
    self->slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0,
                                            MAX(1, self->run->replay->ticks), 1);
    gtk_widget_set_hexpand(self->slider, TRUE);
    widget_set_name_for_reader(self->slider, _("Position in the replay"));
    g_signal_connect_swapped(self->slider, "change-value", G_CALLBACK(on_slider), self);
    self->clock = widget_label("", "numeric");
    self->speed = gtk_drop_down_new_from_strings(speed_labels);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->speed), USUAL_SPEED);
    widget_set_name_for_reader(self->speed, _("Speed"));
    return widget_box(GTK_ORIENTATION_HORIZONTAL, 8, self->play_button, self->slider, self->clock,
                      self->speed, NULL);
}

void replay_page_push(const ArcadeGame *game, Context *context, const Replay *replay)
{
    static const GActionEntry actions[] = {{.name = "pause", .activate = on_toggle},
                                           {.name = "save", .activate = on_save}};
    int bad_tick;
    Run *run = run_from_replay(replay, &bad_tick);
    if (!run) {
        context_toast(context, _(run_mismatch_format), bad_tick);
        return;
    }
    ReplayPage *self = page_new(TYPE_REPLAY_PAGE, context, _("Replay"));
    self->run = run;
    self->playback = playback_new(run->replay);
    self->tick_us = run_status(run).tick_us;
    g_autofree char *table = options_table(replay->settings);
    g_autofree char *subtitle = game->describe_table(table);
    page_set_subtitle(self, subtitle);
    page_add_actions(self, actions, G_N_ELEMENTS(actions));

    self->stage = stage_new(game, context->settings);
    self->scoreboard = scoreboard_new(game);
    GtkWidget *field =
        widget_box(GTK_ORIENTATION_VERTICAL, 8, GTK_WIDGET(self->stage), new_controls(self), NULL);
    page_set_content(self,
                     scoreboard_beside(self->scoreboard, field,
                                       widget_button(_("Export Replay…"), "page.save", NULL)));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    self->shown_second = -1;
    set_playing(self, true);
    page_push(self);
}

static void on_export_chosen(GtkWidget *page, GFile *file)
{
    const char *text = g_object_get_data(G_OBJECT(page), EXPORT_KEY);
    g_autoptr(GError) error = NULL;
    if (g_file_replace_contents(file, text, strlen(text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                NULL, &error))
        context_toast(page_context(page), "%s", _("The replay was exported."));
    else
        compat_show_message(page, _("The replay could not be exported"), error->message);
}

void replay_page_export(Page *page, const Replay *replay)
{
    Buffer text = {0};
    replay_write(replay, &text);
    g_object_set_data_full(G_OBJECT(page), EXPORT_KEY, buffer_take(&text), free);
    g_autofree char *name = g_strdup_printf("%s-%d.replay", replay->sim->name, replay->score);
    compat_choose_save_file(page, _("Export Replay"), name, on_export_chosen);
}

static void enter(Page *page)
{
    gtk_widget_grab_focus(GTK_WIDGET(APP_REPLAY_PAGE(page)->stage));
}

static void leave(Page *page)
{
    set_playing(APP_REPLAY_PAGE(page), false);
}

static void finalize(GObject *object)
{
    playback_free(APP_REPLAY_PAGE(object)->playback);
    run_free(APP_REPLAY_PAGE(object)->run);
    G_OBJECT_CLASS(replay_page_parent_class)->finalize(object);
}

static void replay_page_class_init(ReplayPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
    APP_PAGE_CLASS(class)->leave = leave;
}

static void replay_page_init(ReplayPage *self)
{
}
