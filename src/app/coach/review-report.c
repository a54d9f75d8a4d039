// A finished review: the graph, each side's accuracy, the turning points and the current move.
#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/coach/puzzle-page.h"
#include "app/coach/review-private.h"
#include "app/shell/widgets.h"

enum { SHOWN_PLIES = 9, CARD_HEIGHT = 140 };

static const char *const grade_styles[GRADE_COUNT] = {"success", NULL, NULL, "warning", "error"};

static void set_text(GtkWidget *label, const char *text)
{
    gtk_label_set_text(GTK_LABEL(label), text);
}

static GtkWidget *side_icon(ReviewTab *self, Side side, int size)
{
    const BoardGame *kind = study_kind(self->study);
    return appearance_piece_icon(page_context(self->study)->settings, kind->art,
                                 kind->emblems[side], size);
}

// "j9??". The caller frees it.
static char *name_move(ReviewTab *self, size_t move, bool better)
{
    Verdict verdict = review_verdict(self->review, move);
    g_autoptr(Game) game = review_position(self->review, move - 1);
    char text[MOVE_TEXT_SIZE];
    game_format_move(game, better ? verdict.best : verdict.played,
                     review_tab_audience(self).notation, text);
    return g_strconcat(text, better ? NULL : grade_sign(verdict.grade), NULL);
}

void review_report_go(size_t position, gpointer data)
{
    ReviewTab *self = data;
    study_go(self->study, review_node(self->review, study_cursor(self->study)->record, position));
}

size_t review_report_next_mistake(ReviewTab *self, size_t position)
{
    bool anyone = !self->is_player[SIDE_FIRST] && !self->is_player[SIDE_SECOND];
    for (size_t move = position + 1; move <= review_length(self->review); move++) {
        Verdict verdict = review_verdict(self->review, move);
        if (verdict.grade >= GRADE_MISTAKE && (anyone || self->is_player[verdict.mover]))
            return move;
    }
    return 0;
}

static bool is_on_a_move(ReviewTab *self)
{
    return self->review && self->position != SIZE_MAX && self->position > 0;
}

static void mark_the_move(ReviewTab *self)
{
    GameBoard *board = study_board(self->study);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self->graph)))
        return;
    game_board_set_overlay(board, NULL);
    if (!is_on_a_move(self))
        return;
    Verdict verdict = review_verdict(self->review, self->position);
    if (verdict.grade >= GRADE_INACCURACY)
        board_point_out(board, study_cursor(self->study)->game, verdict.played,
                        grade_colour(verdict.grade), grade_sign(verdict.grade));
}

static void on_toggled(ReviewTab *self, GtkToggleButton *button)
{
    GameBoard *board = study_board(self->study);
    bool better = GTK_WIDGET(button) == self->better;
    if (!gtk_toggle_button_get_active(button)) {
        line_preview_stop(&self->preview);
        game_board_show(board, study_cursor(self->study)->game, true);
        game_board_set_overlay(board, NULL);
        mark_the_move(self);
        return;
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(better ? self->reason : self->better), FALSE);
    Line line = better ? self->review->opinions[self->position - 1].line : self->why.line;
    if (better)
        line.length = MIN(line.length, SHOWN_PLIES);
    g_autoptr(Game) from =
        review_position(self->review, self->position - (better || !self->why.allowed));
    line_preview_start(&self->preview, board, from, &line);
}

static void end_preview(ReviewTab *self)
{
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->reason), FALSE);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->better), FALSE);
}

static const char *remark_on(Verdict verdict)
{
    if (verdict.grade == GRADE_BEST)
        return _("The coach would have played the same.");
    if (grade_of_loss(verdict.before) == GRADE_GOOD)
        return _("The game was all but lost already, so this changes little.");
    return _("This gives little or nothing away.");
}

static void show_verdict(ReviewTab *self)
{
    Verdict verdict = review_verdict(self->review, self->position);
    Audience audience = review_tab_audience(self);
    self->why = review_explain(self->review, self->position, &audience);
    g_autofree char *move = name_move(self, self->position, false);
    g_autofree char *headline = g_strdup_printf("%s · %s", move, grade_title(verdict.grade));
    set_text(self->headline, headline);
    gtk_widget_set_css_classes(self->headline,
                               (const char *[]){"heading", grade_styles[verdict.grade], NULL});
    g_autofree char *chances =
        g_strdup_printf("%s %d%% → %d%%", _(self->review->game->rules->side_names[verdict.mover]),
                        chance_percent(verdict.before), chance_percent(verdict.after));
    set_text(self->chances, chances);

    bool bad = verdict.grade >= GRADE_INACCURACY;
    g_autofree char *best = name_move(self, self->position, true);
    g_autofree char *better = g_strdup_printf(_("Better: %s"), best);
    gtk_button_set_label(GTK_BUTTON(self->better), better);
    set_text(g_object_get_data(G_OBJECT(self->reason), "label"), self->why.text);
    widget_set_name_for_reader(self->reason, self->why.text);
    set_text(self->remark, remark_on(verdict));
    gtk_widget_set_visible(self->remark, !bad);
    gtk_widget_set_visible(self->reason, bad);
    gtk_widget_set_visible(self->better, bad);
    gtk_widget_set_visible(self->retry, bad);
}

static void show_no_verdict(ReviewTab *self)
{
    bool at_start = self->position == 0;
    set_text(self->headline, at_start ? _("The start") : _("A variation"));
    gtk_widget_set_css_classes(self->headline, (const char *[]){"heading", NULL});
    set_text(self->chances, "");
    set_text(self->remark, at_start ? _("Step through the game, or click the graph.")
                                    : _("Click the graph to return to the game."));
    gtk_widget_set_visible(self->remark, TRUE);
    gtk_widget_set_visible(self->reason, FALSE);
    gtk_widget_set_visible(self->better, FALSE);
    gtk_widget_set_visible(self->retry, FALSE);
}

static void show_position(ReviewTab *self)
{
    end_preview(self);
    explanation_clear(&self->why);
    const Cursor *cursor = study_cursor(self->study);
    size_t ply = cursor->node->ply;
    bool reviewed = self->review && ply <= review_length(self->review) &&
                    review_node(self->review, cursor->record, ply) == cursor->node;
    self->position = reviewed ? ply : SIZE_MAX;
    chance_graph_show(self->graph, self->review, self->position);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self->graph)))
        return;
    if (is_on_a_move(self))
        show_verdict(self);
    else
        show_no_verdict(self);
    gtk_widget_set_visible(self->next, self->review && review_report_next_mistake(self, 0));
    mark_the_move(self);
}

static void on_hidden(ReviewTab *self)
{
    if (gtk_widget_get_root(GTK_WIDGET(self->study))) {
        end_preview(self);
        game_board_set_overlay(study_board(self->study), NULL);
    }
}

static void on_next(ReviewTab *self)
{
    size_t next = self->position == SIZE_MAX ? 0 : review_report_next_mistake(self, self->position);
    review_report_go(next ? next : review_report_next_mistake(self, 0), self);
}

static void on_retry(ReviewTab *self)
{
    review_tab_keep_mistake(self, self->position);
    puzzle_page_retry(page_context(self->study), puzzle_from_mistake(self->review, self->position));
}

static void on_turning_point(ReviewTab *self, GObject *button)
{
    review_report_go(GPOINTER_TO_SIZE(g_object_get_data(button, "move")), self);
}

static void fill_turning_points(ReviewTab *self)
{
    size_t moves[MAX_TURNING_POINTS];
    size_t count = review_turning_points(self->review, moves);
    widget_remove_children(self->turning_points);
    GtkWidget *title =
        widget_label(count ? _("Turning points") : _("No turning points"), "dim-label");
    g_object_set(title, "hexpand", TRUE, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(self->turning_points), title);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *name = name_move(self, moves[i], false);
        g_autofree char *spoken = g_strdup_printf(_("Turning point %s"), name);
        GtkWidget *face = widget_box(GTK_ORIENTATION_HORIZONTAL, 3,
                                     side_icon(self, self->review->movers[moves[i]], 18),
                                     widget_label(name, NULL), NULL);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", face, NULL);
        widget_add_classes(button, "compact");
        widget_set_name_for_reader(button, spoken);
        g_object_set_data(G_OBJECT(button), "move", GSIZE_TO_POINTER(moves[i]));
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_turning_point), self);
        gtk_box_append(GTK_BOX(self->turning_points), button);
    }
}

static void fill_side(ReviewTab *self, Side side)
{
    g_autofree char *score =
        g_strdup_printf(_("Accuracy %.0f%%"), review_accuracy(self->review, side));
    set_text(self->scores[side], score);
    widget_remove_children(self->counts[side]);
    for (Grade grade = GRADE_INACCURACY; grade <= GRADE_BLUNDER; grade++) {
        int count = review_count(self->review, side, grade);
        g_autofree char *markup = g_strdup_printf("<span color='#%06X'>●</span> %d",
                                                  (unsigned)grade_colour(grade), count);
        g_autofree char *spoken = g_strdup_printf("%s: %d", grade_title(grade), count);
        GtkWidget *label = widget_label("", count ? NULL : "dim-label");
        gtk_label_set_markup(GTK_LABEL(label), markup);
        widget_set_name_for_reader(label, spoken);
        gtk_widget_set_tooltip_text(label, grade_title(grade));
        gtk_box_append(GTK_BOX(self->counts[side]), label);
    }
}

void review_report_fill(ReviewTab *self)
{
    if (self->review) {
        fill_side(self, SIDE_FIRST);
        fill_side(self, SIDE_SECOND);
        fill_turning_points(self);
    }
    show_position(self);
}

static GtkWidget *build_side(ReviewTab *self, Side side)
{
    self->scores[side] = widget_paragraph("", "heading");
    self->counts[side] = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *figures =
        widget_box(GTK_ORIENTATION_VERTICAL, 0, self->scores[side], self->counts[side], NULL);
    GtkWidget *box =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 8, side_icon(self, side, 32), figures, NULL);
    gtk_widget_set_tooltip_text(box, _(study_kind(self->study)->art->rules->side_names[side]));
    return box;
}

static GtkWidget *wire(ReviewTab *self, GtkWidget *button, const char *signal, GCallback handler)
{
    widget_add_classes(button, "compact");
    gtk_widget_set_hexpand(button, TRUE);
    g_signal_connect_swapped(button, signal, handler, self);
    return button;
}

static GtkWidget *build_card(ReviewTab *self)
{
    self->headline = widget_paragraph("", NULL);
    gtk_widget_set_hexpand(self->headline, TRUE);
    self->chances = widget_label("", "dim-label numeric");
    self->remark = widget_paragraph("", NULL);
    GtkWidget *sentence = widget_paragraph("", "body");
    gtk_widget_set_hexpand(sentence, TRUE);
    GtkWidget *face =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 8, sentence,
                   gtk_image_new_from_icon_name("media-playback-start-symbolic"), NULL);
    self->reason = wire(self,
                        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "tooltip-text",
                                     _("Show it on the board"), NULL),
                        "toggled", G_CALLBACK(on_toggled));
    g_object_set_data(G_OBJECT(self->reason), "label", sentence);
    self->better = wire(self, gtk_toggle_button_new(), "toggled", G_CALLBACK(on_toggled));
    self->retry = wire(self, widget_button(_("Try Again"), NULL, "suggested-action"), "clicked",
                       G_CALLBACK(on_retry));
    self->next =
        wire(self, widget_button(_("Next Mistake"), NULL, NULL), "clicked", G_CALLBACK(on_next));
    GtkWidget *buttons =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 6, self->retry, self->better, self->next, NULL);
    g_object_set(buttons, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
    GtkWidget *card =
        widget_box(GTK_ORIENTATION_VERTICAL, 6,
                   widget_box(GTK_ORIENTATION_HORIZONTAL, 8, self->headline, self->chances, NULL),
                   self->remark, self->reason, buttons, NULL);
    widget_add_classes(card, "panel padded");
    // A steady height keeps the graph and the buttons still from move to move.
    g_object_set(card, "height-request", CARD_HEIGHT, "vexpand", FALSE, NULL);
    return card;
}

GtkWidget *review_report_build(ReviewTab *self)
{
    self->graph = chance_graph_new(study_kind(self->study), review_report_go, self);
    gtk_widget_set_vexpand(GTK_WIDGET(self->graph), TRUE);
    GtkWidget *sides = widget_box(GTK_ORIENTATION_HORIZONTAL, 8, build_side(self, SIDE_FIRST),
                                  build_side(self, SIDE_SECOND), NULL);
    gtk_box_set_homogeneous(GTK_BOX(sides), TRUE);
    self->turning_points = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *card = build_card(self);
    g_signal_connect_object(self->study, "position-changed", G_CALLBACK(show_position), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->graph, "map", G_CALLBACK(show_position), self);
    g_signal_connect_swapped(self->graph, "unmap", G_CALLBACK(on_hidden), self);
    GtkWidget *scroller = widget_scroller(widget_box(
        GTK_ORIENTATION_VERTICAL, 8, sides, self->graph, self->turning_points, card, NULL));
    gtk_scrolled_window_set_propagate_natural_height(GTK_SCROLLED_WINDOW(scroller), TRUE);
    return scroller;
}
