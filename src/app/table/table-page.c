#include <glib/gi18n.h>

#include "app/arcade/sound/sound.h"
#include "app/coach/entries.h"
#include "app/shell/window.h"
#include "app/table/new-game.h"
#include "app/table/table-private.h"

// An instant answer is hard to follow, and feels rude.
enum { COMPUTER_PACE_MS = 450 };

G_DEFINE_FINAL_TYPE(Table, table, TYPE_PAGE)

static void store_match(Table *self, MatchEffects effects)
{
    Context *context = page_context(self);
    g_autoptr(GError) error = NULL;
    if (effects & MATCH_CHANGED) {
        saved_write(context->store, &self->slot, table_match(self), match_driver_now(), &error);
        context_report_storage(context, error);
    } else if ((effects & MATCH_CLOCKS) &&
               !saved_write_clocks(context->store, &self->slot, table_match(self),
                                   match_driver_now(), &error)) {
        context_report_storage(context, error);
    }
}

static void watch_clock(Table *self);

static gboolean on_clock_second(gpointer data)
{
    Table *self = data;
    self->clock_timer = 0;
    store_match(self, MATCH_CLOCKS);
    table_show_players(self);
    watch_clock(self);
    return G_SOURCE_REMOVE;
}

// Wakes when the running clock shows another second, and never without one.
static void watch_clock(Table *self)
{
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    Millis deadline = match_deadline(table_match(self));
    if (deadline != MILLIS_NEVER)
        self->clock_timer = g_timeout_add((guint)(MAX(deadline - match_driver_now(), 0) % 1000) + 2,
                                          on_clock_second, self);
}

static void sound_the_end(Table *self)
{
    const Match *match = table_match(self);
    Result result = match_outcome(match).result;
    Seat winner = game_seat_of_side(match_game(match),
                                    result == RESULT_FIRST_WINS ? SIDE_FIRST : SIDE_SECOND);
    bool person_won =
        result != RESULT_DRAW && match_settings(match)->players[winner].kind == PLAYER_PERSON;
    sound_play(page_context(self)->settings, person_won ? SOUND_WIN : SOUND_LOSS);
}

static void on_match_changed(MatchEffects effects, void *data)
{
    Table *self = data;
    store_match(self, effects);
    if (effects & MATCH_ENDED)
        self->suggested_level =
            coach_note_game(page_context(self), table_match(self), self->slot.library_id);
    table_show(self);
    watch_clock(self);
    if (effects & MATCH_MOVED)
        game_board_play_sound(self->board);
    if (effects & MATCH_ENDED)
        sound_the_end(self);
    if (effects & MATCH_DRAW_DECLINED)
        context_toast(page_context(self), "%s", _("The draw was declined."));
}

static void on_engine_failed(const GError *error, bool gave_up, void *data)
{
    context_toast(page_context(data), "%s %s", error->message,
                  gave_up ? _("Your game is kept.") : _("It was restarted, and the game goes on."));
}

static void sit_down(Table *self, Match *match)
{
    static const MatchCallbacks callbacks = {on_match_changed, on_engine_failed};
    g_clear_pointer(&self->driver, match_driver_free);
    self->driver = match_driver_new(match, &callbacks, self);
    self->paused_by_player = false;
    match_driver_set_pace(self->driver, COMPUTER_PACE_MS);

    const Player *players = match_settings(match)->players;
    bool person_is_second =
        players[SEAT_A].kind == PLAYER_COMPUTER && players[SEAT_B].kind == PLAYER_PERSON;
    board_view_set_flipped(game_board_view(self->board),
                           self->kind->pieces_move && person_is_second);
    g_autofree char *subtitle = self->kind->describe_setup(match_game(match));
    page_set_subtitle(self, subtitle);
}

void table_start(Table *self, Record *record, const MatchSettings *settings)
{
    Context *context = page_context(self);
    Error refusal;
    Match *match = match_new(record, settings, &refusal);
    if (!match) {
        // A table cannot be shown without a match.
        context_toast(context, "%s", refusal.message);
        match = match_new(record_new(self->kind->art->rules, ""), settings, NULL);
    }
    if (self->driver && !match_is_over(table_match(self)) && match_game(table_match(self))->ply > 0)
        context_toast(context, "%s", _("The unfinished game is kept in the library."));
    g_autoptr(GError) error = NULL;
    if (!saved_retire(context->store, &self->slot, &error))
        context_report_storage(context, error);
    sit_down(self, match);
    on_match_changed(MATCH_CHANGED, self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
        match_driver_resume(self->driver);
        gtk_widget_grab_focus(GTK_WIDGET(game_board_view(self->board)));
    }
}

void table_start_as_chosen(Table *self, const char *opponent)
{
    Settings *settings = page_context(self)->settings;
    MatchSettings match = new_game_settings(self->kind, settings, opponent);
    g_autofree char *setup = self->kind->setup_from_settings(settings);
    if (!opponent)
        new_game_draw_lots(self->kind, settings, &match, &setup);
    table_start(self, record_new(self->kind->art->rules, setup), &match);
}

void table_play(Move move, gpointer table)
{
    Table *self = table;
    self->paused_by_player = false;
    const Reason *refusal = match_driver_play(self->driver, move);
    if (refusal)
        context_toast(page_context(self), "%s", _(refusal->text));
}

static void enter(Page *page)
{
    Table *self = APP_TABLE(page);
    if (!self->paused_by_player)
        match_driver_resume(self->driver);
    table_show(self);
    gtk_widget_grab_focus(GTK_WIDGET(game_board_view(self->board)));
}

static void leave(Page *page)
{
    match_driver_pause(APP_TABLE(page)->driver);
}

static void dispose(GObject *object)
{
    Table *self = APP_TABLE(object);
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    G_OBJECT_CLASS(table_parent_class)->dispose(object);
    g_clear_pointer(&self->driver, match_driver_free);
}

static void table_class_init(TableClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    APP_PAGE_CLASS(class)->enter = enter;
    APP_PAGE_CLASS(class)->leave = leave;
}

static void table_init(Table *self)
{
}

// Resumes the game in progress, if there is one.
static Table *table_new(const BoardGame *kind, Context *context)
{
    Table *self = page_new(TYPE_TABLE, context, _(kind->entry.title));
    self->kind = kind;
    table_install_actions(self);
    table_build_panel(self);
    g_signal_connect_object(context->settings, "changed::board-notation", G_CALLBACK(table_show),
                            self, G_CONNECT_SWAPPED);

    g_autoptr(GError) error = NULL;
    Match *match = saved_resume(context->store, kind->art->rules, &self->slot, &error);
    if (match)
        sit_down(self, match);
    else if (error)
        context_toast(context, "%s", error->message);
    return self;
}

Page *table_open(const GameEntry *entry, Context *context, const GameLaunch *launch)
{
    Table *self = table_new((const BoardGame *)entry, context);
    if (!self->driver || launch->start_new)
        table_start_as_chosen(self, launch->opponent);
    return APP_PAGE(self);
}

void table_play_from(Context *context, const Game *position)
{
    const BoardGame *kind = board_game_for(position->rules);
    Record *record = record_from_game(position);
    MatchSettings settings = new_game_settings(kind, context->settings, NULL);
    // Whoever chose the position means to make the next move.
    Seat mover = game_seat_to_move(position);
    if (settings.players[mover].kind == PLAYER_COMPUTER &&
        settings.players[seat_other(mover)].kind == PLAYER_PERSON) {
        settings.players[seat_other(mover)] = settings.players[mover];
        settings.players[mover] = (Player){.kind = PLAYER_PERSON};
    }
    window_go_home(APP_WINDOW(context->window));
    Table *self = table_new(kind, context);
    table_start(self, record, &settings);
    page_push(self);
}
