#include "store/library_files.h"

#include <glib/gi18n.h>

// The games of the kind that the path's format holds, and those of the other kind.
enum { NAMED_FILE, OTHER_FILE, FILE_COUNT };

typedef struct {
    const char *path;
    const RecordsFormat *format;
    const ExportOptions *options;
    RecordsWriter *writers[FILE_COUNT];
    ExportedFile files[FILE_COUNT];
} Export;

static void start_other_file(Export *export, const Rules *rules)
{
    const RecordsFormat *format = records_format_for_rules(rules);
    int stem = (int)(strrchr(export->path, '.') - export->path);
    export->files[OTHER_FILE].path =
        g_strdup_printf("%.*s.%s.%s", stem, export->path, rules->name, format->extensions[0]);
    export->writers[OTHER_FILE] = records_writer_new(format, export->options->notation, NULL);
}

static bool add_game(Export *export, Store *store, gint64 id, GError **error)
{
    g_autoptr(GError) problem = NULL;
    Record *record = library_load(store, id, &problem);
    if (!record && problem->code == STORE_ERROR_NOT_FOUND)
        return true; // Deleted since the search.
    if (!record && problem->code == STORE_ERROR_DAMAGED && export->options->on_problem) {
        g_autofree char *message = g_strdup_printf(_("Game %d: %s"), (int)id, problem->message);
        export->options->on_problem(message, export->options->data);
        return true;
    }
    if (!record) {
        g_propagate_error(error, g_steal_pointer(&problem));
        return false;
    }
    int file = record->rules == export->format->rules ? NAMED_FILE : OTHER_FILE;
    if (!export->writers[file])
        start_other_file(export, record->rules);
    bool added = records_writer_add(export->writers[file], record, error);
    export->files[file].games++;
    record_free(record);
    return added;
}

static void free_exported_file(void *file)
{
    g_free(((ExportedFile *)file)->path);
    g_free(file);
}

static GPtrArray *save_files(Export *export, GError **error)
{
    g_autoptr(GPtrArray) saved = g_ptr_array_new_with_free_func(free_exported_file);
    for (int i = 0; i < FILE_COUNT && export->writers[i]; i++) {
        ExportedFile *file = &export->files[i];
        if (!records_writer_save(export->writers[i], file->path, error))
            return NULL;
        file->losses = records_writer_losses(export->writers[i]);
        g_ptr_array_add(saved, g_memdup2(file, sizeof *file));
        file->path = NULL;
    }
    return g_steal_pointer(&saved);
}

GPtrArray *library_export(Store *store, const GArray *ids, const char *path,
                          const ExportOptions *options, GError **error)
{
    Export export = {.path = path, .format = records_format_for_path(path), .options = options};
    if (!export.format || !export.format->many_games) {
        g_set_error_literal(error, RECORDS_ERROR, RECORDS_ERROR_UNKNOWN_FORMAT,
                            _("To hold many games, the file’s name should end in .pgn or .sgf."));
        return NULL;
    }
    export.writers[NAMED_FILE] = records_writer_new(export.format, options->notation, NULL);
    export.files[NAMED_FILE].path = g_strdup(path);
    bool going = true;
    for (guint i = 0; going && i < ids->len; i++) {
        going = !g_cancellable_set_error_if_cancelled(options->cancellable, error) &&
                add_game(&export, store, g_array_index(ids, gint64, i), error);
        if (options->on_progress)
            options->on_progress((i + 1.0) / ids->len, options->data);
    }
    GPtrArray *saved = going ? save_files(&export, error) : NULL;
    for (int i = 0; i < FILE_COUNT; i++) {
        g_clear_pointer(&export.writers[i], records_writer_free);
        g_free(export.files[i].path);
    }
    return saved;
}
