#include "app/arcade/breakout/editor.h"

#include <glib/gi18n.h>

#include "app/arcade/breakout/editor-palette.h"
#include "app/arcade/breakout/level-files.h"
#include "app/arcade/play-page.h"
#include "app/compat.h"
#include "app/shell/widgets.h"

#define TYPE_LEVEL_EDITOR (level_editor_get_type())
G_DECLARE_FINAL_TYPE(LevelEditor, level_editor, APP, LEVEL_EDITOR, Page)

struct _LevelEditor {
    Page parent;
    Draft draft;
    Brush brush;
    GFile *draft_file;
    bool showing; // The entries are being filled in, not typed in.
    GtkWidget *grid;
    GtkWidget *position;
    GtkWidget *name;
    GtkWidget *author;
};

G_DEFINE_FINAL_TYPE(LevelEditor, level_editor, TYPE_PAGE)

static bool write_set(const LevelSet *set, GFile *file, GError **error)
{
    Buffer text = {0};
    level_set_write(set->levels, set->count, &text);
    bool written = g_file_replace_contents(file, text.data, text.length, NULL, FALSE,
                                           G_FILE_CREATE_NONE, NULL, NULL, error);
    buffer_clear(&text);
    return written;
}

static void keep_draft(LevelEditor *self)
{
    g_autoptr(GError) error = NULL;
    if (!write_set(&self->draft.set, self->draft_file, &error))
        context_toast(page_context(self), _("The draft could not be kept: %s"), error->message);
}

static void show_draft(LevelEditor *self)
{
    const Draft *draft = &self->draft;
    int bricks = level_count_bricks(draft_level(draft));
    g_autofree char *position = g_strdup_printf("%d / %d", draft->current + 1, draft->set.count);
    g_autofree char *count = g_strdup_printf(ngettext("%d brick", "%d bricks", bricks), bricks);
    gtk_label_set_text(GTK_LABEL(self->position), position);
    page_set_subtitle(self, count);
    page_enable_action(self, "undo", draft->done > 0);
    page_enable_action(self, "redo", draft->done < draft->step_count);
    page_enable_action(self, "previous", draft->current > 0);
    page_enable_action(self, "next", draft->current + 1 < draft->set.count);
    page_enable_action(self, "remove", draft->set.count > 1);
    page_enable_action(self, "try", level_count_breakable(draft_level(draft)) > 0);
    gtk_widget_queue_draw(self->grid);
}

static void show_level(LevelEditor *self)
{
    self->showing = true;
    gtk_editable_set_text(GTK_EDITABLE(self->name), draft_level(&self->draft)->name);
    gtk_editable_set_text(GTK_EDITABLE(self->author), draft_level(&self->draft)->author);
    self->showing = false;
    show_draft(self);
}

static void on_typed(LevelEditor *self, GtkEditable *entry)
{
    if (self->showing)
        return;
    Level level = *draft_level(&self->draft);
    const char *text = gtk_editable_get_text(entry);
    level_set_text(GTK_WIDGET(entry) == self->name ? level.name : level.author, text,
                   (int)strlen(text));
    draft_change(&self->draft, &level);
    show_draft(self);
}

static void replace_draft(LevelEditor *self, LevelSet set)
{
    draft_close(&self->draft);
    self->draft = draft_open(set);
    keep_draft(self);
    show_level(self);
}

static void on_save_chosen(GtkWidget *page, GFile *file)
{
    LevelEditor *self = APP_LEVEL_EDITOR(page);
    g_autoptr(GError) error = NULL;
    if (!write_set(&self->draft.set, file, &error)) {
        compat_show_message(page, _("The level set could not be saved"), error->message);
        return;
    }
    draft_mark_saved(&self->draft);
    context_toast(page_context(page), "%s", _("The level set was saved."));
}

static void on_open_chosen(GtkWidget *page, GFile *file)
{
    LevelSet set = level_files_load(page_context(page), file, false);
    if (set.count > 0)
        replace_draft(APP_LEVEL_EDITOR(page), set);
    else
        level_set_clear(&set);
}

static void choose_set(GtkWidget *page)
{
    compat_choose_files(page, _("Open a Level Set"), false, on_open_chosen);
}

static void start_afresh(GtkWidget *page)
{
    replace_draft(APP_LEVEL_EDITOR(page), (LevelSet){0});
}

static void unless_unsaved(LevelEditor *self, Confirmed go_on)
{
    if (self->draft.saved == self->draft.done)
        go_on(GTK_WIDGET(self));
    else
        compat_confirm(self, _("Discard the Draft?"),
                       _("These levels have not been saved to a file."), _("Discard"), true, go_on);
}

static void try_level(LevelEditor *self)
{
    Context *context = page_context(self);
    BreakoutSetup setup = {.mode = BREAKOUT_SET,
                           .difficulty =
                               settings_choice(context->settings, &breakout_difficulty_setting),
                           .set_size = 1};
    level_set_text(setup.set_name, _("Test Play"), (int)strlen(_("Test Play")));
    g_autofree char *settings = breakout_setup_format(&setup, draft_level(&self->draft));
    play_page_push(&breakout_game, context, PLAY_TRIAL, settings);
}

static void on_file_action(GSimpleAction *action, GVariant *unused, gpointer data)
{
    const char *name = g_action_get_name(G_ACTION(action));
    if (g_str_equal(name, "save"))
        compat_choose_save_file(data, _("Save the Level Set"), _("My levels"), on_save_chosen);
    else if (g_str_equal(name, "try"))
        try_level(data);
    else
        unless_unsaved(data, g_str_equal(name, "new") ? start_afresh : choose_set);
}

static void on_edit_action(GSimpleAction *action, GVariant *unused, gpointer data)
{
    Draft *draft = &APP_LEVEL_EDITOR(data)->draft;
    const char *name = g_action_get_name(G_ACTION(action));
    Level blank;
    level_clear(&blank);
    memcpy(blank.author, draft_level(draft)->author, sizeof blank.author);
    if (g_str_equal(name, "undo"))
        draft_undo(draft);
    else if (g_str_equal(name, "redo"))
        draft_redo(draft);
    else if (g_str_equal(name, "add"))
        draft_add_level(draft, &blank);
    else if (g_str_equal(name, "duplicate"))
        draft_add_level(draft, draft_level(draft));
    else if (g_str_equal(name, "remove"))
        draft_remove_level(draft);
    else
        draft_go_to(draft, draft->current + (g_str_equal(name, "next") ? 1 : -1));
    keep_draft(data);
    show_level(data);
}

static GtkWidget *new_entry(LevelEditor *self, const char *title)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", title, "max-length", 40,
                                    "hexpand", TRUE, "width-chars", 6, NULL);
    widget_set_name_for_reader(entry, title);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_typed), self);
    return entry;
}

static void build(LevelEditor *self)
{
    self->grid = editor_grid_new(&self->draft, &self->brush);
    g_signal_connect_swapped(self->grid, "changed", G_CALLBACK(show_draft), self);
    g_signal_connect_swapped(self->grid, "stroke-ended", G_CALLBACK(keep_draft), self);
    self->position = widget_label("", "numeric");
    self->name = new_entry(self, _("Level name"));
    self->author = new_entry(self, _("Author"));
    GtkWidget *bar = widget_box(
        GTK_ORIENTATION_HORIZONTAL, 6,
        widget_icon_button("go-previous-symbolic", _("Previous Level"), "page.previous"),
        self->position, widget_icon_button("go-next-symbolic", _("Next Level"), "page.next"),
        self->name, self->author,
        widget_icon_button("list-add-symbolic", _("Add a Level"), "page.add"),
        widget_icon_button("edit-copy-symbolic", _("Duplicate the Level"), "page.duplicate"),
        widget_icon_button("user-trash-symbolic", _("Remove the Level"), "page.remove"), NULL);
    GtkWidget *side = widget_scroller(editor_palette_new(&self->brush));
    gtk_widget_set_hexpand(side, FALSE);
    GtkWidget *content =
        widget_box(GTK_ORIENTATION_HORIZONTAL, 14,
                   widget_box(GTK_ORIENTATION_VERTICAL, 8, bar, self->grid, NULL), side, NULL);
    widget_set_margins(content, 14);
    page_set_content(self, content);
    page_pack_start(self, widget_icon_button("edit-undo-symbolic", _("Undo"), "page.undo"));
    page_pack_start(self, widget_icon_button("edit-redo-symbolic", _("Redo"), "page.redo"));
    page_pack_end(self, widget_button(_("Save…"), "page.save", NULL));
    page_pack_end(self, widget_button(_("Test Play"), "page.try", "suggested-action"));
    g_menu_append(page_menu(self), _("New Level Set"), "page.new");
    g_menu_append(page_menu(self), _("Edit a Level Set…"), "page.open-set");
}

Page *breakout_editor_new(Page *play_page)
{
    static const char *const file_actions[] = {"save", "try", "new", "open-set"};
    static const char *const edit_actions[] = {"undo",   "redo", "add",     "duplicate",
                                               "remove", "next", "previous"};
    Context *context = page_context(play_page);
    LevelEditor *self = page_new(TYPE_LEVEL_EDITOR, context, _("Level Editor"));
    for (size_t i = 0; i < G_N_ELEMENTS(file_actions); i++)
        page_add_actions(self, &(GActionEntry){.name = file_actions[i], .activate = on_file_action},
                         1);
    for (size_t i = 0; i < G_N_ELEMENTS(edit_actions); i++)
        page_add_actions(self, &(GActionEntry){.name = edit_actions[i], .activate = on_edit_action},
                         1);

    // The draft lies among the player's own sets, so it can be chosen and played like any other.
    g_autofree char *folder = level_files_own_folder();
    g_mkdir_with_parents(folder, 0700);
    self->draft_file = g_file_new_build_filename(folder, "Draft", NULL);
    self->draft = draft_open(
        level_files_load(context, self->draft_file, !g_file_query_exists(self->draft_file, NULL)));
    if (self->draft.set.count > 1 || level_count_bricks(draft_level(&self->draft)) > 0)
        self->draft.saved = -1;
    self->brush = (Brush){.letter = 'd'};
    build(self);
    show_level(self);
    return APP_PAGE(self);
}

static void enter(Page *page)
{
    gtk_widget_grab_focus(APP_LEVEL_EDITOR(page)->grid);
}

static void leave(Page *page)
{
    if (APP_LEVEL_EDITOR(page)->draft.step_count > 0)
        keep_draft(APP_LEVEL_EDITOR(page));
}

static void finalize(GObject *object)
{
    draft_close(&APP_LEVEL_EDITOR(object)->draft);
    g_object_unref(APP_LEVEL_EDITOR(object)->draft_file);
    G_OBJECT_CLASS(level_editor_parent_class)->finalize(object);
}

static void level_editor_class_init(LevelEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    APP_PAGE_CLASS(class)->enter = enter;
    APP_PAGE_CLASS(class)->leave = leave;
}

static void level_editor_init(LevelEditor *self)
{
}
