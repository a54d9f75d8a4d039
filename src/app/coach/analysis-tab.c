#include "app/coach/analysis-tab.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "app/board/appearance.h"
#include "app/coach/analysis-marks.h"
#include "app/coach/chance-bar.h"
#include "app/coach/engines.h"
#include "app/coach/line-preview.h"
#include "app/shell/widgets.h"
#include "coach/tactics.h"

// A position left on the screen should not keep a core busy for ever.
enum { MOST_LINES = 5, THINKING_MS = 30000, THREAT_MS = 700, SHOWN_PLIES = 12 };

static const FlagSetting running_setting = {"analysis", "running", false};
static const FlagSetting survey_setting = {"analysis", "marks", false};
static const NumberSetting lines_setting = {"analysis", "lines", 3, 1, MOST_LINES};

#define TYPE_ANALYSIS (analysis_get_type())
G_DECLARE_FINAL_TYPE(Analysis, analysis, APP, ANALYSIS, AdwBin)

typedef struct {
    GtkWidget *button, *score, *moves;
} Row;

struct _Analysis {
    AdwBin parent;
    Study *study;
    Settings *settings;
    EngineClient *engine;
    Game *game; // What is searched: the position, or with the turn passed for the threat.
    EngineReport
        report; // As shown. It lags while a line is previewed, so that the line holds still.
    EngineReport latest;
    MarkList survey;
    LinePreview preview;

    GtkWidget *running, *lines, *threat, *marks;
    GtkWidget *headline, *bar, *message, *legend;
    Row rows[MOST_LINES];
};

G_DEFINE_FINAL_TYPE(Analysis, analysis, ADW_TYPE_BIN)

static bool is_down(GtkWidget *toggle)
{
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(toggle));
}

static void say(Analysis *self, const char *text)
{
    gtk_label_set_text(GTK_LABEL(self->message), text);
    gtk_widget_set_visible(self->message, *text);
}

static void show_marks(Analysis *self)
{
    if (self->preview.game)
        return;
    g_autofree MarkList *marks = g_memdup2(&self->survey, sizeof self->survey);
    if (self->game)
        analysis_mark_lines(marks, self->game, &self->report, is_down(self->threat));
    game_board_set_overlay(study_board(self->study), marks);
}

static Line shown_line(Analysis *self, size_t rank)
{
    Opinion opinion = opinion_of_line(self->game->rules, &self->report.lines[rank]);
    if (opinion.score.kind != SCORE_FORCED)
        opinion.line.length = MIN(opinion.line.length, SHOWN_PLIES);
    return opinion.line;
}

// The mover's chance, or how soon the game ends.
static char *describe_score(const Game *game, Score score)
{
    Side mover = game_side_to_move(game);
    int moves = (abs(score.value) + 1) / 2;
    if (score.kind == SCORE_UNKNOWN)
        return g_strdup("–");
    if (score.kind == SCORE_FORCED)
        return g_strdup_printf(
            score_is_forced_win(score, mover) ? _("Wins in %d") : _("Loses in %d"), moves);
    return g_strdup_printf("%d%%",
                           chance_percent(chance_for(mover, chance_of_score(game->rules, score))));
}

static void show_report(Analysis *self)
{
    self->report = self->latest;
    for (size_t rank = 0; rank < MOST_LINES; rank++) {
        Row *row = &self->rows[rank];
        gtk_widget_set_visible(row->button, rank < self->report.line_count);
        if (rank >= self->report.line_count)
            continue;
        Line line = shown_line(self, rank);
        g_autofree char *moves =
            line_format(self->game, &line, appearance_notation(self->settings));
        g_autofree char *score = describe_score(self->game, self->report.lines[rank].score);
        g_autofree char *spoken = g_strdup_printf(_("Line %zu, %s: %s"), rank + 1, score, moves);
        gtk_label_set_text(GTK_LABEL(row->score), score);
        gtk_label_set_text(GTK_LABEL(row->moves), moves);
        widget_set_name_for_reader(row->button, spoken);
    }
    g_autofree char *headline = NULL;
    int percent = -1;
    if (self->report.line_count > 0 && !is_down(self->threat)) {
        const char *const *sides = self->game->rules->side_names;
        percent = chance_percent(opinion_of_report(self->game->rules, &self->report).chance);
        headline =
            g_strdup_printf(_("%s %d%% · %s %d%% · depth %d"), _(sides[SIDE_FIRST]), percent,
                            _(sides[SIDE_SECOND]), 100 - percent, self->report.lines[0].depth);
    }
    gtk_label_set_text(GTK_LABEL(self->headline), headline ? headline : _("Analyse"));
    chance_bar_show(self->bar, percent);
    show_marks(self);
}

static void on_report(const EngineReport *report, void *data)
{
    Analysis *self = data;
    self->latest = *report;
    self->latest.line_count = MIN(report->line_count, MOST_LINES);
    if (!self->preview.game)
        show_report(self);
}

static void on_threat_found(const EngineReport *report, void *data)
{
    Analysis *self = data;
    Opinion opinion = opinion_of_report(self->game->rules, report);
    Fact fact = fact_find(self->game, &opinion, false);
    g_autofree char *text =
        fact.kind > FACT_BLOCK
            ? fact_tell(self->game, &fact, TELL_THREATENED, appearance_notation(self->settings))
            : g_strdup(_("There is no direct threat. This is what a free move would be used for."));
    say(self, text);
    on_report(report, self);
}

static void on_failed(const GError *error, void *data)
{
    say(data, error->message);
}

static void search(Analysis *self, const Game *position)
{
    static const SearchCallbacks for_lines = {NULL, on_report, on_report, on_failed};
    static const SearchCallbacks for_threat = {NULL, NULL, on_threat_found, on_failed};
    bool threat = is_down(self->threat);
    self->game = threat ? tactics_for(position->rules)->pass_turn(position) : game_copy(position);
    if (!self->game) {
        say(self, _("The check is the threat: it must be answered now."));
        return;
    }
    SearchLimits limits = {.move_time = threat ? THREAT_MS : THINKING_MS,
                           .lines = threat ? 1 : settings_number(self->settings, &lines_setting)};
    if (!self->engine)
        self->engine = engines_new_analyst(self->settings, position->rules);
    say(self, threat ? _("Looking for a threat…") : "");
    engine_client_search(self->engine, self->game, &limits, threat ? &for_threat : &for_lines,
                         self);
}

static void end_preview(Analysis *self)
{
    if (line_preview_stop(&self->preview)) {
        game_board_show(study_board(self->study), study_cursor(self->study)->game, true);
        show_report(self);
    }
}

static void take_survey(Analysis *self)
{
    self->survey.count = 0;
    if (is_down(self->marks))
        analysis_mark_survey(&self->survey, study_cursor(self->study)->game);
    gtk_widget_set_visible(self->legend, is_down(self->marks));
}

static void on_marks_toggled(Analysis *self)
{
    settings_set_flag(self->settings, &survey_setting, is_down(self->marks));
    take_survey(self);
    show_marks(self);
}

static void refresh(Analysis *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    end_preview(self);
    if (self->engine)
        engine_client_cancel(self->engine);
    g_clear_pointer(&self->game, game_free);
    self->latest.line_count = 0;
    take_survey(self);

    const Game *position = study_cursor(self->study)->game;
    Move moves[RULES_MAX_MOVES];
    if (game_legal_moves(position, moves) == 0)
        say(self, _("The game is over."));
    else if (!tactics_can_judge(position))
        say(self, _("Analysis begins once the opening's choices are made."));
    else if (is_down(self->threat) || gtk_switch_get_active(GTK_SWITCH(self->running)))
        search(self, position);
    else
        say(self, _("Switch it on to see the winning chances and the best lines."));
    show_report(self);
}

static void on_controls_changed(Analysis *self)
{
    settings_set_flag(self->settings, &running_setting,
                      gtk_switch_get_active(GTK_SWITCH(self->running)));
    settings_set_number(self->settings, &lines_setting,
                        (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->lines)) + 1);
    refresh(self);
}

// The threat is a question about one position.
static void on_position_changed(Analysis *self)
{
    if (is_down(self->threat))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->threat), FALSE);
    else
        refresh(self);
}

static void on_analyst_changed(Analysis *self)
{
    g_clear_pointer(&self->engine, engine_client_free);
    refresh(self);
}

static void on_hidden(Analysis *self)
{
    g_clear_pointer(&self->engine, engine_client_free);
    if (gtk_widget_get_root(GTK_WIDGET(self->study))) {
        end_preview(self);
        game_board_set_overlay(study_board(self->study), NULL);
    }
}

static size_t rank_of(gpointer button)
{
    return GPOINTER_TO_SIZE(g_object_get_data(button, "rank"));
}

static void preview_row(Analysis *self, GtkWidget *button)
{
    if (rank_of(button) >= self->report.line_count)
        return;
    Line line = shown_line(self, rank_of(button));
    line_preview_start(&self->preview, study_board(self->study), self->game, &line);
}

static void on_row_entered(Analysis *self, double x, double y, GtkEventController *motion)
{
    preview_row(self, gtk_event_controller_get_widget(motion));
}

// The keyboard gets the same preview as the pointer.
static void on_row_focused(Analysis *self, GParamSpec *property, GtkWidget *button)
{
    if (gtk_widget_has_focus(button))
        preview_row(self, button);
    else
        end_preview(self);
}

static void on_row_clicked(Analysis *self, GtkWidget *button)
{
    if (is_down(self->threat))
        preview_row(self, button);
    else if (rank_of(button) < self->report.line_count)
        study_play(self->study, self->report.lines[rank_of(button)].moves[0]);
}

static GtkWidget *build_row(Analysis *self, size_t rank)
{
    Row *row = &self->rows[rank];
    g_autofree char *number = g_strdup_printf("%zu", rank + 1);
    row->score = widget_label("", "heading numeric");
    row->moves = widget_label("", "body");
    g_object_set(row->score, "width-chars", 4, NULL);
    g_object_set(row->moves, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                 NULL);
    GtkWidget *face = widget_box(GTK_ORIENTATION_HORIZONTAL, 8, widget_label(number, "dim-label"),
                                 row->score, row->moves, NULL);
    row->button = g_object_new(GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "focus-on-click",
                               FALSE, NULL);
    widget_add_classes(row->button, "compact");
    g_object_set_data(G_OBJECT(row->button), "rank", GSIZE_TO_POINTER(rank));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_row_entered), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(end_preview), self);
    gtk_widget_add_controller(row->button, motion);
    g_signal_connect_swapped(row->button, "notify::has-focus", G_CALLBACK(on_row_focused), self);
    g_signal_connect_swapped(row->button, "clicked", G_CALLBACK(on_row_clicked), self);
    return row->button;
}

static GtkWidget *build_controls(Analysis *self)
{
    GtkStringList *counts = gtk_string_list_new(NULL);
    for (unsigned n = 1; n <= MOST_LINES; n++)
        gtk_string_list_take(counts, g_strdup_printf(ngettext("%u line", "%u lines", n), n));
    self->lines = gtk_drop_down_new(G_LIST_MODEL(counts), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->lines),
                               (guint)settings_number(self->settings, &lines_setting) - 1);
    widget_set_name_for_reader(self->lines, _("Number of lines"));
    self->threat = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("What Is the Threat?"),
                                "hexpand", TRUE, NULL);
    self->marks = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Tactics"), "active",
                               settings_flag(self->settings, &survey_setting), NULL);
    widget_add_classes(self->threat, "compact");
    GCallback changed = G_CALLBACK(on_controls_changed);
    g_signal_connect_swapped(self->running, "notify::active", changed, self);
    g_signal_connect_swapped(self->lines, "notify::selected", changed, self);
    g_signal_connect_swapped(self->marks, "toggled", G_CALLBACK(on_marks_toggled), self);
    g_signal_connect_swapped(self->threat, "toggled", G_CALLBACK(refresh), self);
    return widget_box(GTK_ORIENTATION_HORIZONTAL, 6, self->threat, self->marks, self->lines, NULL);
}

static void build(Analysis *self)
{
    self->running = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "active",
                                 settings_flag(self->settings, &running_setting), NULL);
    widget_set_name_for_reader(self->running, _("Run the analysis"));
    self->headline = widget_paragraph("", "heading numeric");
    self->bar = chance_bar_new(study_kind(self->study));
    self->message = widget_paragraph("", NULL);
    self->legend = widget_paragraph(
        study_kind(self->study)->pieces_move
            ? _("Red ring: attacked and undefended. Amber: attacked. Blue: undefended.")
            : _("3: makes an open three. 4: makes a four. ★: wins by force."),
        "caption dim-label");
    GtkWidget *results = widget_box(GTK_ORIENTATION_VERTICAL, 0, self->message, NULL);
    for (size_t rank = 0; rank < MOST_LINES; rank++)
        gtk_box_append(GTK_BOX(results), build_row(self, rank));
    GtkWidget *column =
        widget_box(GTK_ORIENTATION_VERTICAL, 8,
                   widget_box(GTK_ORIENTATION_HORIZONTAL, 10, self->running, self->headline, NULL),
                   self->bar, widget_scroller(results), self->legend, build_controls(self), NULL);
    widget_add_classes(column, "panel padded");
    adw_bin_set_child(ADW_BIN(self), column);
}

static void dispose(GObject *object)
{
    Analysis *self = APP_ANALYSIS(object);
    g_clear_pointer(&self->engine, engine_client_free);
    line_preview_stop(&self->preview);
    G_OBJECT_CLASS(analysis_parent_class)->dispose(object);
    g_clear_pointer(&self->game, game_free);
}

static void analysis_class_init(AnalysisClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void analysis_init(Analysis *self)
{
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    g_signal_connect(self, "unmap", G_CALLBACK(on_hidden), NULL);
}

GtkWidget *analysis_tab_new(Study *study)
{
    Analysis *self = g_object_new(TYPE_ANALYSIS, NULL);
    self->study = study;
    self->settings = page_context(study)->settings;
    build(self);
    g_signal_connect_object(study, "position-changed", G_CALLBACK(on_position_changed), self,
                            G_CONNECT_SWAPPED);
    g_autofree char *signal =
        g_strdup_printf("changed::engines-%s-analyst", study_kind(study)->art->rules->name);
    g_signal_connect_object(self->settings, signal, G_CALLBACK(on_analyst_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
