#include "store/library_files.h"

#include "records/read.h"
#include "store/library_rows.h"
#include "store/sql.h"

// Games are read with no lock held and written in batches, each short enough that a move being
// stored by a window does not have to wait long.
enum { BATCH_MOVES = 16000, MOVES_FOR_DETAILS = 16 };

#define FILE_ATTRIBUTES "standard::name,standard::type,standard::size,standard::is-hidden,id::file"

typedef struct {
    GFile *file;
    goffset size;
    bool named; // By the user, rather than found in a folder.
} Source;

typedef struct {
    Store *store;
    const ImportOptions *options;
    ImportTally *tally;
    GPtrArray *batch;
    size_t batch_moves;
    GError *error;

    const char *name; // Of the file being read.
    double bytes_before;
    double bytes_here;
    double bytes_in_all;
} Import;

static void complain(Import *import, const char *name, const char *problem)
{
    g_autofree char *message = g_strdup_printf("%s: %s", name, problem);
    import->tally->problems++;
    if (import->options->on_problem)
        import->options->on_problem(message, import->options->data);
}

static bool write_batch(Import *import)
{
    GPtrArray *batch = import->batch;
    if (import->error || batch->len == 0 || !sql_begin(import->store, &import->error))
        return !import->error;
    int added = 0;
    for (guint i = 0; i < batch->len && !import->error; i++) {
        bool is_new;
        library_row_insert(import->store, batch->pdata[i], LIBRARY_IMPORTED, &is_new,
                           &import->error);
        added += is_new;
    }
    if (!sql_end(import->store, !import->error, &import->error))
        return false;
    import->tally->added += added;
    import->tally->duplicates += (int)batch->len - added;
    g_ptr_array_set_size(batch, 0);
    import->batch_moves = 0;
    return true;
}

static bool on_record(Record *record, size_t game, void *data)
{
    Import *import = data;
    g_autoptr(GError) error = NULL;
    LibraryRow *row = library_row_new(record, &error);
    if (row)
        g_ptr_array_add(import->batch, row);
    else
        complain(import, import->name, error->message);
    import->batch_moves += record->move_count + MOVES_FOR_DETAILS;
    record_free(record);
    return import->batch_moves < BATCH_MOVES || write_batch(import);
}

static void on_problem(const RecordsProblem *problem, void *data)
{
    Import *import = data;
    if (!problem->harmless)
        complain(import, import->name, problem->message);
}

static void on_progress(double fraction, void *data)
{
    Import *import = data;
    double done = import->bytes_before + fraction * import->bytes_here;
    if (import->options->on_progress)
        import->options->on_progress(done / MAX(import->bytes_in_all, 1), import->tally,
                                     import->options->data);
}

static RecordsSink sink_for(Import *import)
{
    return (RecordsSink){
        .on_record = on_record,
        .on_problem = on_problem,
        .on_progress = on_progress,
        .data = import,
        .cancellable = import->options->cancellable,
        .encoding = import->options->encoding,
    };
}

static bool goes_on(const Import *import)
{
    return !import->error && !g_cancellable_is_cancelled(import->options->cancellable);
}

static void complain_of_file(Import *import, GFile *file, const GError *error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    if (goes_on(import))
        complain(import, name, error->message);
}

static void read_source(Import *import, const Source *source)
{
    g_autofree char *name = g_file_get_parse_name(source->file);
    g_autoptr(GError) error = NULL;
    RecordsSink sink = sink_for(import);
    import->name = name;
    import->bytes_here = (double)source->size;
    if (!records_read_file(source->file, &sink, &error)) {
        bool is_other = g_error_matches(error, RECORDS_ERROR, RECORDS_ERROR_UNKNOWN_FORMAT) &&
                        !source->named && !records_format_for_path(name);
        if (is_other)
            import->tally->other_files++;
        else
            complain_of_file(import, source->file, error);
    }
    import->name = NULL;
    import->bytes_before += import->bytes_here;
}

static int compare_sources(const void *a, const void *b)
{
    g_autofree char *x = g_file_get_uri(((const Source *)a)->file);
    g_autofree char *y = g_file_get_uri(((const Source *)b)->file);
    return strcmp(x, y);
}

static void clear_source(void *source)
{
    g_object_unref(((Source *)source)->file);
}

// Appends what is in the folder, by name.
static void list_folder(Import *import, GFile *folder, GArray *sources)
{
    GCancellable *cancellable = import->options->cancellable;
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileEnumerator) entries = g_file_enumerate_children(
        folder, FILE_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, &error);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Source));
    GFileInfo *info;
    GFile *child;
    while (entries && g_file_enumerator_iterate(entries, &info, &child, cancellable, &error) &&
           info) {
        GFileType type = g_file_info_get_file_type(info);
        if (!g_file_info_get_is_hidden(info) &&
            (type == G_FILE_TYPE_REGULAR || type == G_FILE_TYPE_DIRECTORY))
            g_array_append_vals(found, &(Source){.file = g_object_ref(child)}, 1);
    }
    if (error)
        complain_of_file(import, folder, error);
    g_array_sort(found, compare_sources);
    g_array_append_vals(sources, found->data, found->len);
}

// Leaves only files, each with its size. A folder is entered once, however links lead back to it.
static GArray *find_sources(Import *import, const GPtrArray *named)
{
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Source));
    g_array_set_clear_func(waiting, clear_source);
    GArray *files = g_array_new(FALSE, FALSE, sizeof(Source));
    g_array_set_clear_func(files, clear_source);
    g_autoptr(GHashTable) entered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < named->len; i++)
        g_array_append_vals(waiting, (&(Source){g_object_ref(named->pdata[i]), 0, true}), 1);

    for (guint i = 0; i < waiting->len && goes_on(import); i++) {
        Source source = g_array_index(waiting, Source, i);
        g_autoptr(GError) error = NULL;
        g_autoptr(GFileInfo) info =
            g_file_query_info(source.file, FILE_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, &error);
        const char *id = info ? g_file_info_get_attribute_string(info, "id::file") : NULL;
        if (!info) {
            complain_of_file(import, source.file, error);
        } else if (g_file_info_get_file_type(info) != G_FILE_TYPE_DIRECTORY) {
            source.size = g_file_info_get_size(info);
            import->bytes_in_all += (double)source.size;
            g_object_ref(source.file);
            g_array_append_val(files, source);
        } else if (!id || g_hash_table_add(entered, g_strdup(id))) {
            list_folder(import, source.file, waiting);
        }
    }
    return files;
}

static Import begin(Store *store, const ImportOptions *options, ImportTally *tally)
{
    return (Import){
        .store = store,
        .options = options,
        .tally = tally,
        .batch = g_ptr_array_new_with_free_func((GDestroyNotify)library_row_free),
    };
}

static bool finish(Import *import, GError **error)
{
    bool written = write_batch(import);
    g_ptr_array_unref(import->batch);
    if (!written)
        g_propagate_error(error, import->error);
    return written && !g_cancellable_set_error_if_cancelled(import->options->cancellable, error);
}

bool library_import(Store *store, const GPtrArray *files, const ImportOptions *options,
                    ImportTally *tally, GError **error)
{
    Import import = begin(store, options, tally);
    g_autoptr(GArray) sources = find_sources(&import, files);
    for (guint i = 0; i < sources->len && goes_on(&import); i++)
        read_source(&import, &g_array_index(sources, Source, i));
    return finish(&import, error);
}

bool library_import_bytes(Store *store, const char *name, GBytes *bytes,
                          const ImportOptions *options, ImportTally *tally, GError **error)
{
    Import import = begin(store, options, tally);
    import.name = name;
    import.bytes_here = import.bytes_in_all = (double)g_bytes_get_size(bytes);
    RecordsSink sink = sink_for(&import);
    g_autoptr(GError) problem = NULL;
    if (!records_read(bytes, &sink, &problem) && goes_on(&import))
        complain(&import, name, problem->message);
    return finish(&import, error);
}
