#include "app/arcade/play-page.h"

#include <glib/gi18n.h>

#include "app/arcade/card.h"
#include "app/arcade/input/listener.h"
#include "app/arcade/replay-page.h"
#include "app/arcade/scoreboard.h"
#include "app/arcade/scores-page.h"
#include "app/shell/widgets.h"

enum {
    COUNT_FROM = 3,
    COUNT_MS = 450,
    // A key that was meant for the game must not sweep its ending away.
    ENDING_GUARD_US = 600000,
};

typedef enum { READY, COUNTING, PLAYING, PAUSED, OVER } Phase;

struct _PlayPage {
    Page parent;
    Play *play;
    Phase phase;
    bool on_top;
    bool awaits_focus; // Paused by the window's losing the focus.
    int count;
    guint count_source;
    gint64 ended_at_us;
    Listener listener;
    Stage *stage;
    Scoreboard *scoreboard;
    Card card;
    GtkWidget *pause_button;
};

G_DEFINE_FINAL_TYPE(PlayPage, play_page, TYPE_PAGE)

static void on_frame(gpointer owner, gint64 now_us);

static void show_scene(PlayPage *self)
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
    show_scene(self);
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
    show_scene(self);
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

static bool pause_play(PlayPage *self)
{
    bool running = self->phase == PLAYING || self->phase == COUNTING;
    if (running)
        set_phase(self, PAUSED);
    return running;
}

static void toggle_pause(PlayPage *self)
{
    if (self->phase == READY)
        set_phase(self, PLAYING);
    else if (self->phase == PAUSED)
        count_in(self);
    else
        pause_play(self);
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

static void start_again(PlayPage *self)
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
            start_again(self);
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
        pause_play(self);
}

static void on_focus_changed(PlayPage *self)
{
    if (!self->on_top)
        return;
    bool active = gtk_window_is_active(page_context(self)->window);
    listener_set_active(&self->listener, active);
    if (active && self->awaits_focus)
        count_in(self);
    else if (!active && self->play->kind != PLAY_DEMO && pause_play(self))
        self->awaits_focus = true;
}

// One handler, since each action is a line or two.
static void on_action(GSimpleAction *action, GVariant *unused, gpointer data)
{
    PlayPage *self = data;
    Play *play = self->play;
    const ArcadeGame *game = play->game;
    const char *name = g_action_get_name(G_ACTION(action));
    g_autofree char *settings = NULL;
    if (g_str_equal(name, "new")) {
        start_again(self);
    } else if (g_str_equal(name, "pause")) {
        toggle_pause(self);
    } else if (g_str_equal(name, "hint")) {
        play_set_hinting(play, !play->hinting);
        show_scene(self);
    } else if (g_str_equal(name, "choose")) {
        page_push(game->new_chooser(data));
    } else if (g_str_equal(name, "edit")) {
        page_push(game->new_editor(data));
    } else if (g_str_equal(name, "daily")) {
        settings = game->daily_settings(play_today());
        play_page_start(data, settings);
    } else if (g_str_equal(name, "demo")) {
        settings = game->demo_settings();
        play_page_push(game, play->context, PLAY_DEMO, settings);
    } else if (g_str_equal(name, "scores")) {
        page_push(scores_page_new(game, play->context, play->table));
    } else if (g_str_equal(name, "watch")) {
        replay_page_push(game, play->context, run_replay(play->run));
    } else if (g_str_equal(name, "save")) {
        pause_play(self);
        replay_page_export(data, run_replay(play->run));
    } else {
        pause_play(self);
        game_entry_show_help(game->entry, play->context);
    }
}

static void add_actions(PlayPage *self, const Play *play)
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

static void add_header_button(PlayPage *self, GtkWidget *button)
{
    gtk_widget_set_focus_on_click(button, FALSE);
    page_pack_end(self, button);
}

Page *play_page_new(Play *play)
{
    Context *context = play->context;
    PlayPage *self = page_new(TYPE_PLAY_PAGE, context, _(play->game->entry->title));
    add_actions(self, play);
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
    listener_set_active(&self->listener, true);
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
}

static void leave(Page *page)
{
    PlayPage *self = APP_PLAY_PAGE(page);
    self->on_top = false;
    listener_set_active(&self->listener, false);
    if (!pause_play(self))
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
