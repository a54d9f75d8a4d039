// A table of games. Only the rows in view are looked up, so it can be as long as the library.
#pragma once

#include "app/shell/context.h"
#include "tabletop/record.h"

#define TYPE_GAME_LIST (game_list_get_type())
G_DECLARE_FINAL_TYPE(GameList, game_list, APP, GAME_LIST, AdwBin)

// What the table shows of a game.
#define TYPE_GAME_ROW (game_row_get_type())
G_DECLARE_FINAL_TYPE(GameRow, game_row, APP, GAME_ROW, GObject)

// `record` is NULL for a game that cannot be read.
GameRow *game_row_new(const Record *record, int plies);

typedef struct {
    GameRow *(*describe)(guint index, gpointer data);
    // A double click, or Enter.
    void (*open)(guint index, gpointer data);
} GameSource;

GameList *game_list_new(Settings *settings, const GameSource *source, gpointer data);
// Forgets all rows, and selects the first.
void game_list_reset(GameList *self, guint count);
// Also scrolls to it.
void game_list_select(GameList *self, guint index);
void game_list_focus(GameList *self);
// GTK_INVALID_LIST_POSITION when the table is empty.
guint game_list_selected(GameList *self);
