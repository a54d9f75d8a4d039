// Shared by review-tab.c (running and keeping a review) and review-report.c (showing it).
#pragma once

#include "app/coach/chance-graph.h"
#include "app/coach/line-preview.h"
#include "app/study/study-page.h"
#include "coach/reviewer.h"

#define TYPE_REVIEW_TAB (review_tab_get_type())
G_DECLARE_FINAL_TYPE(ReviewTab, review_tab, APP, REVIEW_TAB, AdwBin)

struct _ReviewTab {
    AdwBin parent;
    Study *study;
    Review *review; // Finished, or NULL.
    bool is_player[2];

    // While one is under way.
    Review *draft;
    EngineClient *engine;
    Reviewer *reviewer;

    GtkStack *stages;
    GtkLabel *invitation;
    GtkProgressBar *progress;

    ChanceGraph *graph;
    GtkWidget *scores[2];
    GtkWidget *counts[2];
    GtkWidget *turning_points;
    GtkWidget *headline;
    GtkWidget *chances;
    GtkWidget *remark;
    GtkWidget *reason; // This and the next are toggles that show a line.
    GtkWidget *better;
    GtkWidget *retry;
    GtkWidget *next;

    size_t position; // Of the study's cursor; SIZE_MAX off the reviewed line.
    Explanation why;
    LinePreview preview;
};

Audience review_tab_audience(ReviewTab *self);
// Adds the move to the mistakes that the player practises.
void review_tab_keep_mistake(ReviewTab *self, size_t move);

GtkWidget *review_report_build(ReviewTab *self);
// After `review` has changed.
void review_report_fill(ReviewTab *self);
// The first mistake after `position`, the player's if there is one; or 0.
size_t review_report_next_mistake(ReviewTab *self, size_t position);
void review_report_go(size_t position, gpointer data);
