// Game files of every format. What is read must survive its game's fullest format.
#include "fuzz/fuzz.h"
#include "records/read.h"
#include "records/write.h"

static void check_written(const Record *record, const RecordsFormat *format)
{
    g_autoptr(RecordsWriter) writer = records_writer_new(format, NOTATION_CHINESE, NULL);
    g_assert_true(records_writer_add(writer, record, NULL));
    g_autoptr(GBytes) bytes = records_writer_bytes(writer, NULL);
    g_autoptr(RecordsBatch) again = records_load(bytes, NULL, NULL, NULL);
    if (format != records_format_for_rules(record->rules))
        return;
    g_assert_true(again && again->records->len == 1);
    const Record *copy = again->records->pdata[0];
    g_assert_cmpuint(copy->move_count, ==, record->move_count);
    g_assert_cmpstr(copy->setup, ==, record->setup);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(RecordsBatch) batch = records_load(bytes, NULL, NULL, &error);
    if (!batch) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return 0;
    }
    for (guint i = 0; i < batch->problems->len; i++)
        g_assert_true(g_utf8_validate(batch->problems->pdata[i], -1, NULL));
    if (batch->records->len == 0 || records_is_text_page(batch->records->pdata[0]))
        return 0;
    const Record *record = batch->records->pdata[0];
    for (const RecordsFormat *const *format = records_formats; *format; format++) {
        if ((*format)->write && (*format)->rules == record->rules)
            check_written(record, *format);
    }
    return 0;
}
