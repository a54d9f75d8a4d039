#include "app/arcade/play-page.h"

#include <glib/gi18n.h>

#include "app/arcade/play-private.h"
#include "app/shell/widgets.h"

enum {
    COUNT_FROM = 3,
    COUNT_MS = 450,
    // A key that was meant for the game must not sweep its ending away.
    ENDING_GUARD_US = 600000,
};

G_DEFINE_FINAL_TYPE(PlayPage, play_page, TYPE_PAGE)

static void on_frame(gpointer owner, gint64 now_us);

void play_page_show_scene(PlayPage *self)
{
    Scene scene = play_scene(self->play);
    stage_show(self->stage, scene);
    scoreboard_show(self->scoreboard, &scene);
}

static Notice ending_notice(const Play *play)
{
    Notice notice = play->game->describe_ending(play->run->state);
    int score = run_status(play->run).score;
    bool record = play->kind == PLAY_SCORED && score > play->score_to_beat;
    g_autofree char *cause = notice.text;
    g_autofree char *result =
        g_strdup_printf(record ? _("A new best score: %d") : _("Score: %d"), score);
    notice.text = g_strjoin("\n", cause, result, NULL);
    return notice;
}

static void show_card(PlayPage *self)
{
    const Play *play = self->play;
    Settings *settings = play->context->settings;
    if (self->phase == READY) {
        card_show(&self->card, play->game->describe_start(play->run->state, settings), false);
    } else if (self->phase == COUNTING) {
        card_show(&self->card, (Notice){g_strdup_printf("%d", self->count), NULL}, false);
        sound_play(settings, SOUND_COUNT_IN);
    } else if (self->phase == PAUSED) {
        g_autofree char *key = keys_label(settings, ACTION_GO);
        char *text = g_strdup_printf(_("Press %s or click to go on."), key);
        card_show(&self->card, (Notice){g_strdup(_("Paused")), text}, false);
    } else if (self->phase == OVER) {
        card_show(&self->card, ending_notice(play), true);
    } else {
        card_hide(&self->card);
    }
}

static void set_phase(PlayPage *self, Phase phase)
{
    bool running = phase == PLAYING || phase == COUNTING;
    self->phase = phase;
    self->awaits_focus = false;
    g_clear_handle_id(&self->count_source, g_source_remove);
    stepper_pause(&self->play->stepper);
    stage_animate(self->stage, phase == PLAYING ? on_frame : NULL, self);
    sound_hold(page_context(self)->settings, running);
    if (phase == PAUSED || phase == OVER)
        play_save(self->play);
    if (running)
        gtk_widget_grab_focus(GTK_WIDGET(self->stage));

    gtk_button_set_icon_name(GTK_BUTTON(self->pause_button), running
                                                                 ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
    const char *name = running ? _("Pause") : _("Play");
    widget_set_name_for_reader(self->pause_button, name);
    gtk_widget_set_tooltip_text(self->pause_button, name);
    page_enable_action(self, "pause", phase != OVER);
    scoreboard_show_best(self->scoreboard,
                         self->play->kind == PLAY_SCORED ? self->play->best : NULL,
                         self->play->slot.id);
    show_card(self);
    play_page_show_scene(self);
}

static void finish(PlayPage *self)
{
    SimStatus status = run_status(self->play->run);
    self->ended_at_us = g_get_monotonic_time();
    set_phase(self, OVER);
    sound_play(page_context(self)->settings, status.outcome == SIM_WON ? SOUND_WIN : SOUND_LOSS);
    if (status.outcome == SIM_WON ||
        (self->play->score_to_beat > 0 && status.score > self->play->score_to_beat))
        stage_celebrate(self->stage);
}

static void on_frame(gpointer owner, gint64 now_us)
{
    PlayPage *self = owner;
    const Hands *hands = listener_hands(&self->listener);
    if (self->phase != PLAYING) // A pad has just paused the game.
        return;
    Play *play = self->play;
    for (int due = play_ticks_due(play, now_us); due > 0 && !play_is_over(play); due--) {
        SimEvents events;
        play_tick(play, hands, &events);
        stage_react(self->stage, play->run->state, &events);
    }
    play_page_show_scene(self);
    if (play_is_over(play))
        finish(self);
    else
        play_save_if_due(play);
}

static gboolean on_count(gpointer data)
{
    PlayPage *self = data;
    if (--self->count > 0) {
        show_card(self);
        return G_SOURCE_CONTINUE;
    }
    self->count_source = 0;
    set_phase(self, PLAYING);
    return G_SOURCE_REMOVE;
}

static void count_in(PlayPage *self)
{
    self->count = COUNT_FROM;
    set_phase(self, self->play->kind == PLAY_DEMO ? PLAYING : COUNTING);
    if (self->phase == COUNTING)
        self->count_source = g_timeout_add(COUNT_MS, on_count, self);
}

bool play_page_pause(PlayPage *self)
{
    bool running = self->phase == PLAYING || self->phase == COUNTING;
    if (running)
        set_phase(self, PAUSED);
    return running;
}

void play_page_toggle_pause(PlayPage *self)
{
    if (self->phase == READY)
        set_phase(self, PLAYING);
    else if (self->phase == PAUSED)
        count_in(self);
    else
        play_page_pause(self);
}

static void adopt(PlayPage *self, Play *play)
{
    if (self->play) {
        play_set_hinting(play, self->play->hinting);
        play_free(self->play);
    }
    self->play = play;
    stage_clear_effects(self->stage);
    g_autofree char *table = play->game->describe_table(play->table);
    page_set_subtitle(self, play->kind == PLAY_DEMO ? _("The autopilot is playing") : table);
    Phase waiting = play->run->replay->ticks > 0 ? PAUSED : READY;
    set_phase(self, play->kind == PLAY_DEMO ? PLAYING : waiting);
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
}

void play_page_start(Page *page, const char *settings)
{
    PlayPage *self = APP_PLAY_PAGE(page);
    play_abandon(self->play); // First, so that the new run has it to beat.
    Play *play = play_new(self->play->game, self->play->context, self->play->kind, settings);
    if (play)
        adopt(self, play);
}

void play_page_start_again(PlayPage *self)
{
    const Play *play = self->play;
    g_autofree char *next = play->kind == PLAY_SCORED && play->game->next_settings
                                ? play->game->next_settings(play->context, play->run->state)
                                : NULL;
    play_page_start(APP_PAGE(self), next ? next : play->run->replay->settings);
}

static void on_pressed(gpointer page, Action action)
{
    PlayPage *self = page;
    Play *play = self->play;
    bool is_button = action >= ACTION_GO;
    if (self->phase == OVER) {
        if (action == ACTION_GO && g_get_monotonic_time() - self->ended_at_us > ENDING_GUARD_US)
            play_page_start_again(self);
        return;
    }
    if (self->phase == PAUSED) {
        if (is_button)
            count_in(self);
        return;
    }
    bool used = play->kind != PLAY_DEMO && action != ACTION_PAUSE &&
                play->game->press(play->driver, play->run->state, action, &self->listener.hands);
    if (self->phase == READY)
        set_phase(self, PLAYING);
    else if (!used && (action == ACTION_GO || action == ACTION_PAUSE))
        play_page_pause(self);
}

// An open menu counts as being away.
static void on_focus_changed(PlayPage *self)
{
    if (!self->on_top)
        return;
    bool active =
        gtk_window_is_active(page_context(self)->window) && !listener_is_in_menu(&self->listener);
    if (active == self->has_focus)
        return;
    self->has_focus = active;
    listener_set_active(&self->listener, active);
    if (active && self->awaits_focus)
        count_in(self);
    else if (!active && self->play->kind != PLAY_DEMO && play_page_pause(self))
        self->awaits_focus = true;
}

static void add_header_button(PlayPage *self, GtkWidget *button)
{
    gtk_widget_set_focus_on_click(button, FALSE);
    page_pack_end(self, button);
}

Page *play_page_new(Play *play)
{
    Context *context = play->context;
    PlayPage *self = page_new(TYPE_PLAY_PAGE, context, _(play->game->entry->title));
    play_page_add_actions(self, play);
    self->stage = stage_new(play->game, context->settings);
    self->scoreboard = scoreboard_new(play->game);
    self->pause_button =
        widget_icon_button("media-playback-start-symbolic", _("Play"), "page.pause");
    add_header_button(self, widget_icon_button("view-refresh-symbolic", _("New Game"), "page.new"));
    add_header_button(self, self->pause_button);
    if (play->game->update_hint)
        add_header_button(self,
                          widget_icon_button("find-location-symbolic", _("Hint"), "page.hint"));
    GtkWidget *footer = NULL;
    if (play->kind == PLAY_SCORED)
        footer = widget_box(GTK_ORIENTATION_VERTICAL, 6,
                            widget_button(_("Choose a Game"), "page.choose", "suggested-action"),
                            widget_button(_("Daily Challenge"), "page.daily", NULL),
                            widget_button(_("Scores and Replays"), "page.scores", NULL), NULL);
    GtkWidget *field = card_lay_over(&self->card, GTK_WIDGET(self->stage));
    page_set_content(self, scoreboard_beside(self->scoreboard, field, footer));

    self->listener = (Listener){.page = GTK_WIDGET(self),
                                .stage = self->stage,
                                .settings = context->settings,
                                .pressed = on_pressed};
    listener_attach(&self->listener);
    g_signal_connect_object(context->window, "notify::is-active", G_CALLBACK(on_focus_changed),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(context->window, "notify::focus-widget", G_CALLBACK(on_focus_changed),
                            self, G_CONNECT_SWAPPED);
    play_set_hinting(play, play->kind == PLAY_DEMO);
    adopt(self, play);
    return APP_PAGE(self);
}

void play_page_push(const ArcadeGame *game, Context *context, PlayKind kind, const char *settings)
{
    Play *play = play_new(game, context, kind, settings);
    if (play)
        page_push(play_page_new(play));
}

static void enter(Page *page)
{
    PlayPage *self = APP_PLAY_PAGE(page);
    self->on_top = true;
    self->has_focus = true;
    listener_set_active(&self->listener, true);
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
}

static void leave(Page *page)
{
    PlayPage *self = APP_PLAY_PAGE(page);
    self->on_top = false;
    listener_set_active(&self->listener, false);
    if (!play_page_pause(self))
        play_save(self->play); // In case an earlier write failed.
    self->awaits_focus = false;
}

static void finalize(GObject *object)
{
    play_free(APP_PLAY_PAGE(object)->play);
    G_OBJECT_CLASS(play_page_parent_class)->finalize(object);
}

static void play_page_class_init(PlayPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
    APP_PAGE_CLASS(class)->leave = leave;
}

static void play_page_init(PlayPage *self)
{
}
