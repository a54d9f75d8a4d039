#include "app/files/save.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/board/appearance.h"
#include "app/board/board-game.h"
#include "app/compat.h"
#include "app/files/describe.h"
#include "paint/picture.h"
#include "records/write.h"

enum { MAX_NAME_CHARACTERS = 60, NOTATION_AS_SHOWN = -1 };

typedef struct {
    GameOfPage game_of;
    // Of the save under way.
    char *extension;
    Notation notation;
    RecordsWriter *writer;
    char *path;
} Saver;

static void saver_free(gpointer data)
{
    Saver *self = data;
    g_clear_pointer(&self->writer, records_writer_free);
    g_free(self->extension);
    g_free(self->path);
    g_free(self);
}

static Saver *saver_of(gpointer page)
{
    return g_object_get_data(page, "saver");
}

static ShownGame shown(gpointer page)
{
    return saver_of(page)->game_of(page);
}

static void report(gpointer page, const GError *error)
{
    g_autofree char *name = g_filename_display_basename(saver_of(page)->path);
    if (error)
        compat_show_message(page, _("The game was not saved"), error->message);
    else
        context_toast(page_context(page), _("Saved as “%s”."), name);
}

static void write_file(GtkWidget *page)
{
    g_autoptr(GError) error = NULL;
    records_writer_save(saver_of(page)->writer, saver_of(page)->path, &error);
    report(page, error);
}

static void save_record(GtkWidget *page, const RecordsFormat *format)
{
    Saver *self = saver_of(page);
    g_clear_pointer(&self->writer, records_writer_free);
    self->writer = records_writer_new(format, self->notation, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = records_writer_add(self->writer, shown(page).record, &error)
                                  ? records_writer_bytes(self->writer, &error)
                                  : NULL;
    g_autofree char *losses = bytes ? records_loss_text(records_writer_losses(self->writer)) : NULL;
    if (!bytes)
        report(page, error);
    else if (losses)
        compat_confirm(page, _("This format cannot hold everything"), losses, _("Save Anyway"),
                       false, write_file);
    else
        write_file(page);
}

static void save_picture(GtkWidget *page)
{
    Saver *self = saver_of(page);
    PictureOptions options = {appearance_style(page_context(page)->settings), self->notation};
    g_autoptr(GError) error = NULL;
    if (picture_format_for(self->path) == PICTURE_PDF)
        picture_save((Record *[]){shown(page).record}, 1, &options, self->path, &error);
    else
        picture_save_position(shown(page).position, &options, self->path, &error);
    report(page, error);
}

static void save_to_path(GtkWidget *page)
{
    const RecordsFormat *format = records_format_for_path(saver_of(page)->path);
    if (format)
        save_record(page, format);
    else
        save_picture(page);
}

static void on_file_chosen(GtkWidget *page, GFile *file)
{
    Saver *self = saver_of(page);
    g_autofree char *path = g_file_get_path(file);
    if (!path) {
        compat_show_message(page, _("The game was not saved"),
                            _("Choose a folder on this computer."));
        return;
    }
    bool has_extension = records_format_for_path(path) || picture_format_for(path) != PICTURE_NONE;
    g_free(self->path);
    self->path = has_extension ? g_strdup(path) : g_strconcat(path, ".", self->extension, NULL);
    // The dialog has asked only about the name without the extension.
    if (!has_extension && g_file_test(self->path, G_FILE_TEST_EXISTS)) {
        g_autofree char *name = g_filename_display_basename(self->path);
        g_autofree char *question = g_strdup_printf(_("Replace “%s”?"), name);
        compat_confirm(page, question, NULL, _("Replace"), true, save_to_path);
    } else {
        save_to_path(page);
    }
}

static void choose_file(Page *page, const char *extension, int notation)
{
    Saver *self = saver_of(page);
    g_free(self->extension);
    self->extension = g_strdup(extension);
    self->notation = notation == NOTATION_AS_SHOWN
                         ? appearance_notation(page_context(page)->settings)
                         : (Notation)notation;
    g_autofree char *players = describe_players(shown(page).record);
    g_autofree char *stem =
        g_utf8_substring(players, 0, MIN(g_utf8_strlen(players, -1), MAX_NAME_CHARACTERS));
    g_autofree char *name = g_strconcat(stem, ".", extension, NULL);
    compat_choose_save_file(page, _("Save the Game"), name, on_file_chosen);
}

ACTION(on_save, Page)
{
    choose_file(self, records_format_for_rules(shown(self).record->rules)->extensions[0],
                NOTATION_AS_SHOWN);
}

ACTION(on_save_as, Page)
{
    const char *extension = NULL;
    int notation = 0;
    g_variant_get(parameter, "(&si)", &extension, &notation);
    choose_file(self, extension, notation);
}

static void copy_text(Page *page, const char *text, const char *message)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(page)), text);
    context_toast(page_context(page), "%s", message);
}

ACTION(on_copy, Page)
{
    g_autofree char *text =
        records_to_text(shown(self).record, appearance_notation(page_context(self)->settings));
    copy_text(self, text, _("The game was copied."));
}

// A bare move string cannot tell the board's size, or of stones that were set up.
static char *moves_text(const Game *game)
{
    Record *record = record_from_game(game);
    g_autoptr(RecordsWriter) writer =
        records_writer_new(records_format_for_path("moves.txt"), NOTATION_PLAIN, NULL);
    records_writer_add(writer, record, NULL);
    g_autoptr(GBytes) moves = records_writer_bytes(writer, NULL);
    char *text = records_writer_losses(writer) & ~(RECORDS_LOSS_RULES | RECORDS_LOSS_RESULT)
                     ? records_to_text(record, NOTATION_PLAIN)
                     : g_strndup(g_bytes_get_data(moves, NULL), g_bytes_get_size(moves));
    record_free(record);
    return text;
}

ACTION(on_copy_position, Page)
{
    const Game *game = shown(self).position;
    const BoardGame *kind = board_game_for(game->rules);
    g_autofree char *text = kind->position_text ? kind->position_text(game) : moves_text(game);
    copy_text(self, text, _("The position was copied."));
}

static void add_format(GMenu *menu, const char *title, const char *extension, int notation)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(title, NULL);
    g_menu_item_set_action_and_target(item, "page.save-as", "(si)", extension, notation);
    g_menu_append_item(menu, item);
}

static GMenu *formats_menu(const Rules *rules)
{
    GMenu *menu = g_menu_new();
    for (const RecordsFormat *const *format = records_formats; *format; format++) {
        if ((*format)->rules != rules || !(*format)->write)
            continue;
        if (strcmp((*format)->name, "pgn") != 0) {
            add_format(menu, _((*format)->title), (*format)->extensions[0], NOTATION_AS_SHOWN);
            continue;
        }
        add_format(menu, _("PGN with Chinese moves"), "pgn", NOTATION_CHINESE);
        add_format(menu, _("PGN with WXF moves"), "pgn", NOTATION_WXF);
        add_format(menu, _("PGN with ICCS moves"), "pgn", NOTATION_PLAIN);
    }
    add_format(menu, _("The position as PNG"), "png", NOTATION_AS_SHOWN);
    add_format(menu, _("The position as SVG"), "svg", NOTATION_AS_SHOWN);
    add_format(menu, _("The game as PDF"), "pdf", NOTATION_AS_SHOWN);
    return menu;
}

static GMenuModel *shared_section(const Rules *rules)
{
    GMenu *section = g_dataset_get_data(rules, "save-section");
    if (section)
        return G_MENU_MODEL(section);
    section = g_menu_new();
    g_dataset_set_data(rules, "save-section", section);
    g_autoptr(GMenu) formats = formats_menu(rules);
    g_menu_append(section, _("Save…"), "page.save");
    g_menu_append_submenu(section, _("Save As"), G_MENU_MODEL(formats));
    g_menu_append(section, _("Copy the Game"), "page.copy");
    g_menu_append(section, _("Copy the Position"), "page.copy-position");
    return G_MENU_MODEL(section);
}

void save_install_actions(Page *page, const Rules *rules, GameOfPage game_of)
{
    static const GActionEntry actions[] = {
        {.name = "save", .activate = on_save},
        {.name = "save-as", .activate = on_save_as, .parameter_type = "(si)"},
        {.name = "copy", .activate = on_copy},
        {.name = "copy-position", .activate = on_copy_position},
    };
    Saver *self = g_new0(Saver, 1);
    self->game_of = game_of;
    g_object_set_data_full(G_OBJECT(page), "saver", self, saver_free);
    page_add_actions(page, actions, G_N_ELEMENTS(actions));
    g_menu_append_section(page_menu(page), NULL, shared_section(rules));
}
