#include <glib/gi18n.h>

#include "app/board/appearance.h"
#include "app/compat.h"
#include "app/library/library-page.h"
#include "app/shell/widgets.h"
#include "app/study/study-private.h"
#include "app/table/editor-page.h"
#include "app/table/table-page.h"

enum { AUTOPLAY_MS = 1000 };

static void go_if_any(Study *self, RecordNode *node)
{
    study_stop_autoplay(self);
    if (node)
        study_go(self, node);
}

ACTION(on_first, Study)
{
    go_if_any(self, self->record->root);
}

ACTION(on_back, Study)
{
    go_if_any(self, self->cursor->node->parent);
}

ACTION(on_forward, Study)
{
    go_if_any(self, self->cursor->node->child);
}

ACTION(on_last, Study)
{
    go_if_any(self, record_line_end(self->cursor->node));
}

ACTION(on_next_variation, Study)
{
    go_if_any(self, self->cursor->node->sibling);
}

ACTION(on_previous_variation, Study)
{
    RecordNode *node = self->cursor->node;
    RecordNode *before = node->parent ? node->parent->child : NULL;
    while (before && before->sibling != node)
        before = before->sibling;
    go_if_any(self, before);
}

ACTION(on_choose, Study)
{
    Move move = g_variant_get_uint32(parameter);
    if (!game_check(self->cursor->game, move))
        study_play(self, move);
}

void study_stop_autoplay(Study *self)
{
    g_clear_handle_id(&self->autoplay_timer, g_source_remove);
    gtk_button_set_icon_name(GTK_BUTTON(self->autoplay_button), "media-playback-start-symbolic");
}

static gboolean autoplay_step(gpointer data)
{
    Study *self = data;
    if (self->cursor->node->child)
        study_go(self, self->cursor->node->child);
    if (!self->cursor->node->child)
        study_stop_autoplay(self);
    return G_SOURCE_CONTINUE;
}

ACTION(on_autoplay, Study)
{
    if (self->autoplay_timer) {
        study_stop_autoplay(self);
        return;
    }
    if (!self->cursor->node->child)
        study_go(self, self->record->root);
    self->autoplay_timer = g_timeout_add(AUTOPLAY_MS, autoplay_step, self);
    gtk_button_set_icon_name(GTK_BUTTON(self->autoplay_button), "media-playback-pause-symbolic");
    autoplay_step(self);
}

ACTION(on_promote, Study)
{
    // The line is promoted where it branches off, wherever in it the cursor is.
    RecordNode *branch = self->cursor->node;
    while (branch->parent && branch->parent->child == branch)
        branch = branch->parent;
    if (branch->parent)
        record_promote(branch);
    study_note_edit(self);
}

ACTION(on_make_main, Study)
{
    record_make_main_line(self->cursor->node);
    study_note_edit(self);
}

static void delete_line(GtkWidget *page)
{
    study_delete_line(APP_STUDY(page));
}

ACTION(on_delete, Study)
{
    study_stop_autoplay(self);
    if (self->cursor->node->child || self->cursor->node->comment)
        compat_confirm(self, _("Delete from here?"),
                       _("This move is deleted, with all the moves and comments that follow it."),
                       _("Delete"), true, delete_line);
    else
        study_delete_line(self);
}

ACTION(on_flip, Study)
{
    BoardView *view = game_board_view(self->board);
    board_view_set_flipped(view, !board_view_flipped(view));
}

ACTION(on_numbers, Study)
{
    Settings *settings = page_context(self)->settings;
    settings_set_flag(settings, &move_numbers_setting,
                      !settings_flag(settings, &move_numbers_setting));
}

ACTION(on_type_move, Study)
{
    gtk_widget_grab_focus(self->entry);
}

ACTION(on_details, Study)
{
    study_edit_details(self);
}

ACTION(on_keep, Study)
{
    study_store(self);
}

ACTION(on_find_position, Study)
{
    library_open(page_context(self), self->cursor->game);
}

ACTION(on_play_from_here, Study)
{
    table_play_from(page_context(self), self->cursor->game);
}

static void study_edited(Context *context, const Game *position)
{
    study_open(context, record_from_game(position), 0);
}

ACTION(on_edit, Study)
{
    editor_open(page_context(self), self->cursor->game, _("Study This Position"), study_edited);
}

ACTION(on_help, Study)
{
    game_entry_show_help(&self->kind->entry, page_context(self));
}

static gboolean on_wheel(Study *self, double right, double down)
{
    gtk_widget_activate_action(GTK_WIDGET(self), down > 0 ? "page.redo" : "page.undo", NULL);
    return TRUE;
}

static void bind_keys_and_wheel(Study *self)
{
    static const char *const bindings[][2] = {
        {"Left|Page_Up", "page.undo"},
        {"Right|Page_Down", "page.redo"},
        {"Home", "page.first"},
        {"End", "page.last"},
        {"Up", "page.previous-variation"},
        {"Down", "page.next-variation"},
        {"Delete", "page.delete"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++)
        widget_bind_keys(self, bindings[i][0], bindings[i][1]);
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), self);
    gtk_widget_add_controller(GTK_WIDGET(self->board), wheel);
}

static void fill_header(Study *self)
{
    page_pack_start(self, widget_button(_("Play from Here"), "page.play-from-here", NULL));
    page_pack_end(self,
                  widget_icon_button("document-edit-symbolic", _("Game Details"), "page.details"));
    if (self->kind->pieces_move)
        page_pack_end(self, widget_icon_button("object-flip-vertical-symbolic", _("Flip the Board"),
                                               "page.flip"));
    else
        page_pack_end(self, widget_icon_button("view-list-ordered-symbolic", _("Move Numbers"),
                                               "page.numbers"));
    g_menu_append(page_menu(self), _("Edit the Position"), "page.edit");
    g_menu_append(page_menu(self), _("Find Games with This Position"), "page.find-position");
    g_menu_append(page_menu(self), _("Add to the Library"), "page.keep");
}

void study_install_actions(Study *self)
{
    static const GActionEntry actions[] = {
        {.name = "first", .activate = on_first},
        {.name = "undo", .activate = on_back},
        {.name = "redo", .activate = on_forward},
        {.name = "last", .activate = on_last},
        {.name = "next-variation", .activate = on_next_variation},
        {.name = "previous-variation", .activate = on_previous_variation},
        {.name = "choose", .activate = on_choose, .parameter_type = "u"},
        {.name = "autoplay", .activate = on_autoplay},
        {.name = "promote", .activate = on_promote},
        {.name = "make-main", .activate = on_make_main},
        {.name = "delete", .activate = on_delete},
        {.name = "flip", .activate = on_flip},
        {.name = "numbers", .activate = on_numbers},
        {.name = "type-move", .activate = on_type_move},
        {.name = "details", .activate = on_details},
        {.name = "keep", .activate = on_keep},
        {.name = "find-position", .activate = on_find_position},
        {.name = "play-from-here", .activate = on_play_from_here},
        {.name = "edit", .activate = on_edit},
        {.name = "help", .activate = on_help},
    };
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    bind_keys_and_wheel(self);
    fill_header(self);
}
