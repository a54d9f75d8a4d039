// One screen of the window: a header bar, with the back button and the main menu, above the
// content. Pages form a stack; a page is destroyed when it is popped or the window closes.
#pragma once

#include "app/shell/context.h"

#define TYPE_PAGE (page_get_type())
G_DECLARE_DERIVABLE_TYPE(Page, page, APP, PAGE, GtkBox)

// What is left of a page that lies too deep to be worth its widgets.
typedef struct {
    gpointer state;
    // Builds the page again, without showing it.
    Page *(*rebuild)(Context *context, gpointer state);
    GDestroyNotify free_state;
} Bookmark;

struct _PageClass {
    GtkBoxClass parent_class;

    // Optional. The page is now on top: start timers, take the keyboard focus.
    void (*enter)(Page *page);
    // Optional. The page is covered, popped or closed with the window: pause and save.
    void (*leave)(Page *page);
    // Optional. Fills in a bookmark to take the page's place, or refuses if that would lose work.
    bool (*bookmark)(Page *page, Bookmark *bookmark);
};

// For subclasses, and for plain pages with TYPE_PAGE.
gpointer page_new(GType type, Context *context, const char *title);
Context *page_context(gpointer page);
void page_set_title(gpointer page, const char *title);
void page_set_subtitle(gpointer page, const char *subtitle);
const char *page_title(gpointer page);
void page_set_content(gpointer page, GtkWidget *content);
void page_show_back_button(gpointer page, bool shown);
void page_pack_start(gpointer page, GtkWidget *widget);
void page_pack_end(gpointer page, GtkWidget *widget);
// The main menu, to be filled before the page is shown; the items of all pages follow. GTK 4.8
// never frees a section of a menu, so pages must share theirs.
GMenu *page_menu(gpointer page);

// The actions are named "page.NAME" and get the page as their data. The window binds keys to these
// names: new, undo, redo, save, copy, type-move, hint, flip and help.
void page_add_actions(gpointer page, const GActionEntry *entries, size_t count);
// Starts the definition of an action's handler, whose body sees `self` and `parameter`.
#define ACTION(name, Type)                                                                         \
    static void name##_for(Type *self, GVariant *parameter);                                       \
    static void name(GSimpleAction *action, GVariant *parameter, gpointer self)                    \
    {                                                                                              \
        name##_for(self, parameter);                                                               \
    }                                                                                              \
    static void name##_for(Type *self, GVariant *parameter)
void page_enable_action(gpointer page, const char *name, bool enabled);
GActionGroup *page_actions(gpointer page);

// Shows `page` above the current one.
void page_push(gpointer page);
// Goes back from `page`, which must be on top.
void page_pop(gpointer page);
