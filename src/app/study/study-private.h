// Shared by the files of the study board.
#pragma once

#include "app/board/status-card.h"
#include "app/study/keeper.h"
#include "app/study/study-page.h"

struct _Study {
    Page parent;
    const BoardGame *kind;
    Record *record;
    Cursor *cursor;
    Keeper *keeper;
    guint autoplay_timer;

    GameBoard *board;
    MoveList *moves;
    GtkStack *tabs;
    GtkWidget *entry;
    GtkWidget *autoplay_button;
};

// As study_open(), without showing the page.
Study *study_new(Context *context, Record *record, gint64 library_id);
bool study_bookmark(Page *page, Bookmark *bookmark);

// Deletes the current move and all that follows it.
void study_delete_line(Study *self);
void study_install_actions(Study *self);
void study_stop_autoplay(Study *self);

GtkWidget *study_notes_tab(Study *study);
GtkWidget *study_explorer_tab(Study *study);
void study_edit_details(Study *self);
