#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/coach/analysis-tab.h"
#include "app/coach/engines.h"
#include "app/coach/entries.h"
#include "app/coach/review-private.h"
#include "app/coach/trainer.h"
#include "app/shell/widgets.h"
#include "store/practice/practice.h"

G_DEFINE_FINAL_TYPE(ReviewTab, review_tab, ADW_TYPE_BIN)

static Record *record_of(ReviewTab *self)
{
    return study_cursor(self->study)->record;
}

Audience review_tab_audience(ReviewTab *self)
{
    // Between two people, "you" would not say which.
    bool alone = self->is_player[SIDE_FIRST] != self->is_player[SIDE_SECOND];
    return (Audience){
        appearance_notation(page_context(self->study)->settings),
        {alone && self->is_player[SIDE_FIRST], alone && self->is_player[SIDE_SECOND]}};
}

static void show_stage(ReviewTab *self)
{
    gtk_stack_set_visible_child_name(self->stages, self->reviewer ? "working"
                                                   : self->review ? "report"
                                                                  : "invitation");
}

static void set_review(ReviewTab *self, Review *review)
{
    review_free(self->review);
    self->review = review;
    review_report_fill(self);
    show_stage(self);
}

static void stop(ReviewTab *self)
{
    g_clear_pointer(&self->reviewer, reviewer_free);
    g_clear_pointer(&self->engine, engine_client_free);
    g_clear_pointer(&self->draft, review_free);
}

void review_tab_keep_mistake(ReviewTab *self, size_t move)
{
    g_autoptr(Puzzle) puzzle = puzzle_from_mistake(self->review, move);
    trainer_add_mistake(page_context(self->study), puzzle, study_library_id(self->study));
}

static void keep(ReviewTab *self)
{
    Context *context = page_context(self->study);
    Audience audience = review_tab_audience(self);
    review_add_variations(self->review, record_of(self));
    review_add_comments(self->review, record_of(self), &audience);
    study_note_edit(self->study);
    gint64 id = study_store(self->study);
    g_autofree char *text = review_to_text(self->review);
    g_autoptr(GError) error = NULL;
    if (id && !practice_save_review(context->store, id, text, &error))
        context_report_storage(context, error);

    unsigned kept = 0;
    for (size_t move = 1; move <= review_length(self->review); move++) {
        Verdict verdict = review_verdict(self->review, move);
        if (verdict.grade >= GRADE_MISTAKE && self->is_player[verdict.mover]) {
            review_tab_keep_mistake(self, move);
            kept++;
        }
    }
    if (kept > 0)
        context_toast(context,
                      ngettext("%u mistake will come back as a puzzle.",
                               "%u mistakes will come back as puzzles.", kept),
                      kept);
}

static void on_progress(double fraction, void *data)
{
    gtk_progress_bar_set_fraction(APP_REVIEW_TAB(data)->progress, fraction);
}

static void on_done(const GError *error, void *data)
{
    ReviewTab *self = data;
    g_autoptr(Review) review = g_steal_pointer(&self->draft);
    if (error) {
        gtk_label_set_text(self->invitation, error->message);
        if (self->review)
            context_toast(page_context(self->study), "%s", error->message);
    }
    stop(self);
    if (error || !review_node(review, record_of(self), review_length(review))) {
        show_stage(self);
        return;
    }
    set_review(self, g_steal_pointer(&review));
    keep(self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) && review_report_next_mistake(self, 0))
        review_report_go(review_report_next_mistake(self, 0), self);
}

static void start(ReviewTab *self)
{
    static const ReviewerCallbacks callbacks = {on_progress, on_done};
    Context *context = page_context(self->study);
    study_show_tab(self->study, "review");
    if (self->reviewer)
        return;
    if (!record_of(self)->root->child) {
        context_toast(context, "%s", _("There are no moves to review."));
        return;
    }
    self->draft = review_new(record_of(self), NULL);
    self->engine = engines_new_analyst(context->settings, record_of(self)->rules);
    self->reviewer = reviewer_start(self->draft, self->engine, reviewer_usual_limits(self->draft),
                                    &callbacks, self);
    gtk_progress_bar_set_fraction(self->progress, 0);
    show_stage(self);
}

static void on_cancel(ReviewTab *self)
{
    stop(self);
    show_stage(self);
}

static void on_tree_changed(ReviewTab *self)
{
    if (self->review && !review_node(self->review, record_of(self), review_length(self->review)))
        set_review(self, NULL);
}

static const char *sign_of(const RecordNode *node, gpointer data)
{
    ReviewTab *self = data;
    if (!self->review || node->ply == 0 || node->ply > review_length(self->review) ||
        review_node(self->review, record_of(self), node->ply) != node)
        return NULL;
    return grade_sign(review_verdict(self->review, node->ply).grade);
}

static GtkWidget *stage(GtkWidget *label, GtkWidget *middle, const char *action, GCallback act,
                        ReviewTab *self)
{
    GtkWidget *button = widget_button(action, NULL, middle ? "pill" : "pill suggested-action");
    gtk_widget_set_halign(button, GTK_ALIGN_CENTER);
    g_signal_connect_swapped(button, "clicked", act, self);
    GtkWidget *box = widget_box(GTK_ORIENTATION_VERTICAL, 16, label, middle, NULL);
    gtk_box_append(GTK_BOX(box), button);
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    widget_set_margins(box, 18);
    return g_object_new(ADW_TYPE_BIN, "child", box, "css-classes", (const char *[]){"panel", NULL},
                        NULL);
}

static void build(ReviewTab *self)
{
    GtkWidget *invitation = widget_centred_paragraph(
        _("The coach grades every move, finds the turning points and tells what went wrong. It "
          "takes about twenty seconds."),
        NULL);
    self->invitation = GTK_LABEL(invitation);
    self->progress = GTK_PROGRESS_BAR(gtk_progress_bar_new());
    widget_set_name_for_reader(self->progress, _("Progress of the review"));
    self->stages = g_object_new(GTK_TYPE_STACK, "vhomogeneous", FALSE, "hhomogeneous", FALSE, NULL);
    gtk_stack_add_named(self->stages,
                        stage(invitation, NULL, _("Review the Game"), G_CALLBACK(start), self),
                        "invitation");
    gtk_stack_add_named(self->stages,
                        stage(widget_centred_paragraph(_("Going through the game…"), "heading"),
                              GTK_WIDGET(self->progress), _("Cancel"), G_CALLBACK(on_cancel), self),
                        "working");
    gtk_stack_add_named(self->stages, review_report_build(self), "report");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stages));
}

static void load(ReviewTab *self)
{
    Context *context = page_context(self->study);
    gint64 id = study_library_id(self->study);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = practice_player_sides(context->store, id, self->is_player, &error)
                                ? practice_load_review(context->store, id, &error)
                                : NULL;
    if (error)
        context_toast(context, "%s", error->message);
    set_review(self, text ? review_from_text(record_of(self), text) : NULL);
}

static void dispose(GObject *object)
{
    ReviewTab *self = APP_REVIEW_TAB(object);
    stop(self);
    line_preview_stop(&self->preview);
    G_OBJECT_CLASS(review_tab_parent_class)->dispose(object);
    explanation_clear(&self->why);
    g_clear_pointer(&self->review, review_free);
}

static void review_tab_class_init(ReviewTabClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void review_tab_init(ReviewTab *self)
{
}

static ReviewTab *tab_of(Study *study)
{
    return g_object_get_data(G_OBJECT(study), "review-tab");
}

ACTION(on_review, Study)
{
    start(tab_of(self));
}

void coach_attach(Study *study)
{
    static const GActionEntry actions[] = {{.name = "review", .activate = on_review}};
    ReviewTab *self = g_object_new(TYPE_REVIEW_TAB, NULL);
    self->study = study;
    g_object_set_data(G_OBJECT(study), "review-tab", self);
    build(self);
    load(self);
    move_list_set_signs(study_move_list(study), sign_of, self);
    g_signal_connect_object(study, "tree-changed", G_CALLBACK(on_tree_changed), self,
                            G_CONNECT_SWAPPED);
    page_add_actions(study, actions, G_N_ELEMENTS(actions));
    g_menu_prepend(page_menu(study), _("Review the Game Afresh"), "page.review");
    study_add_tab(study, "analysis", _("Analysis"), analysis_tab_new(study));
    study_add_tab(study, "review", C_("tab", "Review"), GTK_WIDGET(self));
    if (self->review)
        study_show_tab(study, "review");
}

void coach_review(Study *study)
{
    if (!tab_of(study)->review)
        start(tab_of(study));
    study_show_tab(study, "review");
}

bool coach_is_reviewing(Study *study)
{
    return tab_of(study)->reviewer != NULL;
}
