#include "app/table/new-game.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/coach/entries.h"
#include "app/shell/sheet.h"
#include "app/shell/widgets.h"

const char *const opponent_names[] = {"computer", "human", "none", NULL};
const char *const colour_names[] = {"first", "second", "lot", NULL};
const char *const level_names[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "10", NULL};

const char *level_title(int level)
{
    static const char *const titles[LEVEL_MAX] = {
        NC_("level", "First Steps"), NC_("level", "Beginner"),    NC_("level", "Apprentice"),
        NC_("level", "Regular"),     NC_("level", "Club Player"), NC_("level", "Veteran"),
        NC_("level", "Expert"),      NC_("level", "Champion"),    NC_("level", "Master"),
        NC_("level", "Tea Master"),
    };
    return g_dpgettext2(NULL, "level", titles[CLAMP(level, LEVEL_MIN, LEVEL_MAX) - LEVEL_MIN]);
}

static Player computer(int level)
{
    return (Player){.kind = PLAYER_COMPUTER, .level = level};
}

static Player chosen_computer(const BoardGame *kind, Settings *settings)
{
    g_autofree char *engine = coach_opponent_engine(settings, kind->art->rules);
    if (!engine)
        return computer(settings_choice(settings, &kind->settings.level) + LEVEL_MIN);
    // Interned, since a Player only borrows its text.
    return (Player){.kind = PLAYER_COMPUTER, .engine = g_intern_string(engine)};
}

MatchSettings new_game_settings(const BoardGame *kind, Settings *settings, const char *opponent)
{
    const TableSettings *keys = &kind->settings;
    MatchSettings match = {0};
    if (settings_flag(settings, &keys->clocks)) {
        match.time.initial = (Millis)settings_number(settings, &keys->minutes) * 60000;
        match.time.increment = (Millis)settings_number(settings, &keys->increment) * 1000;
    }
    if (opponent) {
        if (strcmp(opponent, "human") != 0)
            match.players[SEAT_B] = computer((int)g_ascii_strtoll(opponent, NULL, 10));
        return match;
    }
    Player chosen = chosen_computer(kind, settings);
    switch ((Opponent)settings_choice(settings, &keys->opponent)) {
    case OPPONENT_COMPUTER:
        match.players[settings_choice(settings, &keys->colour) == COLOUR_SECOND ? SEAT_A : SEAT_B] =
            chosen;
        break;
    case OPPONENT_NOBODY:
        match.players[SEAT_A] = chosen;
        match.players[SEAT_B] =
            computer(settings_choice(settings, &keys->second_level) + LEVEL_MIN);
        break;
    case OPPONENT_PERSON:
        break;
    }
    return match;
}

void new_game_draw_lots(const BoardGame *kind, Settings *settings, MatchSettings *match,
                        char **setup)
{
    Player *players = match->players;
    if (players[SEAT_A].kind != players[SEAT_B].kind) {
        if (settings_choice(settings, &kind->settings.colour) == COLOUR_BY_LOT &&
            g_random_boolean()) {
            Player first = players[SEAT_A];
            players[SEAT_A] = players[SEAT_B];
            players[SEAT_B] = first;
        }
    } else if (players[SEAT_A].kind == PLAYER_PERSON && kind->draw_opener) {
        g_autofree char *before = *setup;
        *setup = kind->draw_opener(settings, before);
    }
}

typedef struct {
    const BoardGame *kind;
    Settings *settings; // Not the page, which a closed sheet may outlive.
    GtkWidget *engine;  // NULL while there is only the built-in one.
    GtkWidget *level, *second_level, *colour, *minutes, *increment;
} Form;

static void show_relevant_rows(GObject *content)
{
    Form *form = g_object_get_data(content, "form");
    Settings *settings = form->settings;
    Opponent opponent = settings_choice(settings, &form->kind->settings.opponent);
    bool clocks = settings_flag(settings, &form->kind->settings.clocks);
    if (form->engine)
        gtk_widget_set_visible(form->engine, opponent != OPPONENT_PERSON);
    gtk_widget_set_visible(form->level, opponent != OPPONENT_PERSON &&
                                            !chosen_computer(form->kind, settings).engine);
    gtk_widget_set_visible(form->second_level, opponent == OPPONENT_NOBODY);
    gtk_widget_set_visible(form->colour, opponent == OPPONENT_COMPUTER);
    gtk_widget_set_visible(form->minutes, clocks);
    gtk_widget_set_visible(form->increment, clocks);
}

static GtkWidget *add_row(GtkWidget *group, GtkWidget *row)
{
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    return row;
}

static GtkWidget *players_group(Form *form)
{
    Settings *settings = form->settings;
    static const char *const opponents[] = {N_("You and the computer"), N_("Two people"),
                                            N_("Two computers")};
    const TableSettings *keys = &form->kind->settings;
    const char *const *sides = form->kind->art->rules->side_names;
    const char *const colours[] = {sides[SIDE_FIRST], sides[SIDE_SECOND], N_("Draw lots")};
    g_autoptr(GtkStringList) levels = gtk_string_list_new(NULL);
    for (int level = LEVEL_MIN; level <= LEVEL_MAX; level++)
        gtk_string_list_take(levels, g_strdup_printf("%d · %s", level, level_title(level)));

    GtkWidget *group = adw_preferences_group_new();
    add_row(group, row_for_choice(settings, &keys->opponent, _("Players"), opponents));
    form->engine = coach_opponent_row(settings, form->kind->art->rules);
    if (form->engine)
        add_row(group, form->engine);
    form->level = add_row(group, row_for_choice_list(settings, &keys->level, _("Level"), levels));
    form->second_level =
        add_row(group, row_for_choice_list(settings, &keys->second_level,
                                           _("Level of the second computer"), levels));
    form->colour = add_row(group, row_for_choice(settings, &keys->colour, _("You play"), colours));
    return group;
}

static GtkWidget *clocks_group(Form *form)
{
    Settings *settings = form->settings;
    const TableSettings *keys = &form->kind->settings;
    GtkWidget *group = adw_preferences_group_new();
    add_row(group, row_for_flag(settings, &keys->clocks, _("Clocks")));
    form->minutes = add_row(group, row_for_number(settings, &keys->minutes, _("Minutes each")));
    form->increment =
        add_row(group, row_for_number(settings, &keys->increment, _("Seconds added a move")));
    return group;
}

static void on_start(GtkWidget *button, Page *page)
{
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(button)));
    g_action_group_activate_action(page_actions(page), "start", NULL);
}

void new_game_show_sheet(const BoardGame *kind, Page *page)
{
    Settings *settings = page_context(page)->settings;
    Form *form = g_new0(Form, 1);
    *form = (Form){.kind = kind, .settings = settings};
    GtkWidget *content = widget_box(GTK_ORIENTATION_VERTICAL, 14, players_group(form), NULL);
    GtkWidget *board = adw_preferences_group_new();
    kind->add_setup_rows(ADW_PREFERENCES_GROUP(board), settings);
    gtk_box_append(GTK_BOX(content), board);
    gtk_box_append(GTK_BOX(content), clocks_group(form));
    g_object_set_data_full(G_OBJECT(content), "form", form, g_free);
    g_signal_connect_object(settings, "changed", G_CALLBACK(show_relevant_rows), content,
                            G_CONNECT_SWAPPED);
    show_relevant_rows(G_OBJECT(content));

    GtkWidget *start = widget_button(_("Start"), NULL, NULL);
    g_signal_connect_object(start, "clicked", G_CALLBACK(on_start), page, 0);
    sheet_set_main_button(sheet_present(page_context(page), _("New Game"), content), start);
}
