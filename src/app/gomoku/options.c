#include "app/gomoku/options.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/shell/widgets.h"
#include "app/table/new-game.h"
#include "gomoku/gomoku.h"

static const ChoiceSetting rule_setting = {
    "gomoku", "rule", GOMOKU_FREESTYLE,
    (const char *const[]){"freestyle", "standard", "renju", "caro", NULL}};
static const ChoiceSetting opening_setting = {
    "gomoku", "opening", GOMOKU_OPENING_FREE,
    (const char *const[]){"free", "swap-first", "swap2", "soosorv8", NULL}};
static const NumberSetting size_setting = {"gomoku", "size", GOMOKU_DEFAULT_SIZE, GOMOKU_MIN_SIZE,
                                           GOMOKU_MAX_SIZE};
static const FlagSetting lots_setting = {"gomoku", "draw-for-opener", false};

static const char *const rule_titles[] = {NC_("rule", "Freestyle"), NC_("rule", "Standard"),
                                          NC_("rule", "Renju"), NC_("rule", "Caro")};
static const char *const rule_summaries[] = {
    N_("Five or more in a row wins"), N_("Exactly five in a row wins"),
    N_("Black has forbidden points"), N_("A five blocked at both ends does not win")};
static const char *const opening_titles[] = {N_("Free opening"), N_("Swap after the first stone"),
                                             N_("Swap2"), N_("Soosõrv-8")};

static GomokuSetup chosen_setup(Settings *settings)
{
    GomokuSetup setup = gomoku_setup_default();
    setup.board.rule = settings_choice(settings, &rule_setting);
    setup.board.size = settings_number(settings, &size_setting);
    setup.opening = settings_choice(settings, &opening_setting);
    if (setup.opening == GOMOKU_OPENING_SOOSORV8 && setup.board.size % 2 == 0)
        setup.board.size--;
    return setup;
}

static bool either_colour_may_open(const GomokuSetup *setup)
{
    static const uint8_t empty[GOMOKU_POINTS];
    return setup->board.rule != GOMOKU_RENJU && setup->opening == GOMOKU_OPENING_FREE &&
           memcmp(setup->board.stones, empty, sizeof empty) == 0;
}

static void explain_rule(Settings *settings, AdwActionRow *row)
{
    adw_action_row_set_subtitle(row, _(rule_summaries[settings_choice(settings, &rule_setting)]));
}

static void explain_size(Settings *settings, AdwActionRow *row)
{
    int size = chosen_setup(settings).board.size;
    g_autofree char *note =
        g_strdup_printf(_("Soosõrv-8 needs a centre point, so the board is %d×%d"), size, size);
    adw_action_row_set_subtitle(row, size == settings_number(settings, &size_setting) ? "" : note);
}

static void offer_lots(Settings *settings, GtkWidget *row)
{
    GomokuSetup setup = chosen_setup(settings);
    bool two_people = settings_choice(settings, &gomoku_game.settings.opponent) == OPPONENT_PERSON;
    gtk_widget_set_visible(row, two_people && either_colour_may_open(&setup));
}

void gomoku_add_setup_rows(AdwPreferencesGroup *group, Settings *settings)
{
    g_autoptr(GtkStringList) rules = gtk_string_list_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(rule_titles); i++)
        gtk_string_list_append(rules, g_dpgettext2(NULL, "rule", rule_titles[i]));
    GtkWidget *rule = row_for_choice_list(settings, &rule_setting, _("Rule"), rules);
    GtkWidget *size = row_for_number(settings, &size_setting, _("Board size"));
    GtkWidget *lots = row_for_flag(settings, &lots_setting, _("Draw lots for which colour opens"));
    adw_preferences_group_add(group, rule);
    adw_preferences_group_add(group, size);
    adw_preferences_group_add(
        group, row_for_choice(settings, &opening_setting, _("Opening"), opening_titles));
    adw_preferences_group_add(group, lots);

    explain_rule(settings, ADW_ACTION_ROW(rule));
    explain_size(settings, ADW_ACTION_ROW(size));
    offer_lots(settings, lots);
    g_signal_connect_object(settings, "changed", G_CALLBACK(explain_rule), rule, 0);
    g_signal_connect_object(settings, "changed", G_CALLBACK(explain_size), size, 0);
    g_signal_connect_object(settings, "changed", G_CALLBACK(offer_lots), lots, 0);
}

char *gomoku_setup_from_settings(Settings *settings)
{
    GomokuSetup setup = chosen_setup(settings);
    return gomoku_setup_format(&setup);
}

char *gomoku_draw_opener(Settings *settings, const char *text)
{
    GomokuSetup setup;
    if (!settings_flag(settings, &lots_setting) || !gomoku_setup_parse(text, &setup, NULL) ||
        !either_colour_may_open(&setup))
        return g_strdup(text);
    setup.to_move = g_random_boolean() ? SIDE_FIRST : SIDE_SECOND;
    return gomoku_setup_format(&setup);
}

char *gomoku_describe_setup(const Game *game)
{
    const GomokuSetup *setup = gomoku_setup(game);
    bool free_opening = setup->opening == GOMOKU_OPENING_FREE;
    return g_strdup_printf("%s · %d×%d%s%s",
                           g_dpgettext2(NULL, "rule", rule_titles[setup->board.rule]),
                           setup->board.size, setup->board.size, free_opening ? "" : " · ",
                           free_opening ? "" : _(opening_titles[setup->opening]));
}
