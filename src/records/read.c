#include "records/read.h"

#include <string.h>

#include "records/encoding.h"
#include "records/reader.h"
#include "records/text.h"
#include "xiangqi/xiangqi.h"

enum {
    MOST_UNDECODED_BYTES = 4 * 1000 * 1000,
    // RenjuNet's tables, which come before its games, take a few megabytes.
    RECOGNISED_BYTES = 8 * 1024 * 1024,
};

static const RecordsFormat *recognise(const char *data, size_t length, bool binary)
{
    const RecordsFormat *found = NULL;
    const char *earliest = NULL;
    for (const RecordsFormat *const *format = records_formats; *format; format++) {
        const char *sign = (*format)->binary == binary ? (*format)->recognise(data, length) : NULL;
        if (sign && (!earliest || sign < earliest)) {
            earliest = sign;
            found = *format;
        }
    }
    return found;
}

// Every format searches the text for its sign, so only the head is shown to them.
static const RecordsFormat *recognise_text(GString *text)
{
    char *end = text->str + text->len;
    if (text->len > RECOGNISED_BYTES)
        end = g_utf8_prev_char(text->str + RECOGNISED_BYTES);
    char hidden = *end;
    *end = '\0';
    const RecordsFormat *format = recognise(text->str, (size_t)(end - text->str), false);
    *end = hidden;
    return format;
}

// NULL if the bytes are not text.
static GString *decode_text(const char *data, size_t length, const char *wanted)
{
    g_autofree char *encoding = wanted ? g_strdup(wanted) : encoding_of_file(data, length);
    g_autoptr(GString) text = encoding_try_decode(data, length, encoding, MOST_UNDECODED_BYTES);
    if (!text)
        return NULL;
    // Old editors pad a file with NULs, or end it with Ctrl+Z.
    while (text->len > 0 && strchr("\x1A", text->str[text->len - 1]))
        g_string_truncate(text, text->len - 1);
    text_tidy(text);
    return g_utf8_validate_len(text->str, text->len, NULL) ? g_steal_pointer(&text) : NULL;
}

static void refuse_size(GError **error)
{
    g_autofree char *limit = g_format_size_full(RECORDS_MAX_BYTES, G_FORMAT_SIZE_IEC_UNITS);
    g_set_error(error, RECORDS_ERROR, RECORDS_ERROR_TOO_LARGE,
                _("The file is larger than the limit of %s."), limit);
}

static const char *why_unknown(const char *data, size_t length)
{
    static const char *const archives[] = {"PK\x03\x04", "\x1F\x8B", "\3757zXZ", "Rar!", "7z\xBC"};
    for (size_t i = 0; i < G_N_ELEMENTS(archives); i++) {
        if (length >= strlen(archives[i]) && memcmp(data, archives[i], strlen(archives[i])) == 0)
            return _("This is a compressed archive. Unpack it first.");
    }
    return length == 0 ? _("The file is empty.")
                       : _("This is not a Gomoku or Xiangqi record in any known format.");
}

const RecordsFormat *records_read(GBytes *bytes, const RecordsSink *sink, GError **error)
{
    gsize length;
    const char *data = g_bytes_get_data(bytes, &length);
    if (length > RECORDS_MAX_BYTES) {
        refuse_size(error);
        return NULL;
    }
    if (g_cancellable_set_error_if_cancelled(sink->cancellable, error) ||
        (sink->encoding && !encoding_check(sink->encoding, error)))
        return NULL;

    Reader reader = {.sink = sink, .start = data, .length = length};
    const RecordsFormat *format = length > 0 ? recognise(data, length, true) : NULL;
    g_autoptr(GString) text = format || !length ? NULL : decode_text(data, length, sink->encoding);
    if (text) {
        reader.start = text->str;
        reader.length = text->len;
        format = recognise_text(text);
    }
    if (format)
        format->read(&reader, reader.start, reader.length);
    if (reader.error) {
        g_propagate_error(error, reader.error);
        return NULL;
    }
    if (reader.game > 0)
        return format;
    g_set_error_literal(error, RECORDS_ERROR, RECORDS_ERROR_UNKNOWN_FORMAT,
                        format ? _("The file holds no games.") : why_unknown(data, length));
    return NULL;
}

GBytes *records_file_bytes(GFile *file, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
    if (!stream)
        return NULL;
    g_autoptr(GFileInfo) info =
        g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
    goffset size = info ? g_file_info_get_size(info) : 0;
    // A pipe or a device has no size, so the limit is kept while reading too.
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    while (MAX(size, bytes->len) <= RECORDS_MAX_BYTES) {
        guint8 chunk[16384];
        gssize count =
            g_input_stream_read(G_INPUT_STREAM(stream), chunk, sizeof chunk, cancellable, error);
        if (count <= 0)
            return count < 0 ? NULL : g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
        g_byte_array_append(bytes, chunk, (guint)count);
    }
    refuse_size(error);
    return NULL;
}

const RecordsFormat *records_read_file(GFile *file, const RecordsSink *sink, GError **error)
{
    g_autoptr(GBytes) bytes = records_file_bytes(file, sink->cancellable, error);
    return bytes ? records_read(bytes, sink, error) : NULL;
}

static bool keep_record(Record *record, size_t game, void *data)
{
    RecordsBatch *batch = data;
    g_ptr_array_add(batch->records, record);
    batch->move_count += record->move_count;
    return batch->move_count <= RECORDS_MAX_TREE_MOVES;
}

static void keep_problem(const RecordsProblem *problem, void *data)
{
    g_ptr_array_add(((RecordsBatch *)data)->problems, g_strdup(problem->message));
}

RecordsBatch *records_load(GBytes *bytes, const char *encoding, GCancellable *cancellable,
                           GError **error)
{
    g_autoptr(RecordsBatch) batch = g_new0(RecordsBatch, 1);
    batch->records = g_ptr_array_new_with_free_func((GDestroyNotify)record_free);
    batch->problems = g_ptr_array_new_with_free_func(g_free);
    RecordsSink sink = {
        .on_record = keep_record,
        .on_problem = keep_problem,
        .data = batch,
        .cancellable = cancellable,
        .encoding = encoding,
    };
    batch->format = records_read(bytes, &sink, error);
    if (batch->format && batch->move_count > RECORDS_MAX_TREE_MOVES) {
        g_set_error_literal(error, RECORDS_ERROR, RECORDS_ERROR_TOO_LARGE,
                            _("There are too many games to open at once. Import the file into the "
                              "library instead."));
        return NULL;
    }
    return batch->format ? g_steal_pointer(&batch) : NULL;
}

void records_batch_free(RecordsBatch *batch)
{
    if (!batch)
        return;
    g_ptr_array_unref(batch->records);
    g_ptr_array_unref(batch->problems);
    g_free(batch);
}

bool records_is_text_page(const Record *record)
{
    return record->rules == &xiangqi_rules && !record->root->child &&
           g_str_has_prefix(record->setup, "9/9/9/9/9/9/9/9/9/9 ");
}
