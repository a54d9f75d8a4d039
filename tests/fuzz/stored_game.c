// A game as the database holds it: the columns, with form feeds between them.
#include "fuzz/fuzz.h"
#include "store/record_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Store *store;
    if (!store)
        store = store_open_in_memory();
    g_autofree char *text = fuzz_text(data, size);
    g_auto(GStrv) column = g_strsplit(text, "\f", RECORD_COLUMN_COUNT);
    if (g_strv_length(column) < RECORD_COLUMN_COUNT)
        return 0;
    SqlRows rows = sql_query(store, "SELECT ?, ?, ?, ?, ?, ?", "ssssss", column[0], column[1],
                             column[2], column[3], column[4], column[5]);
    g_assert_true(sql_next(&rows));
    Record *record = record_text_read(&rows, NULL);
    sql_finish(&rows, NULL);
    if (record) {
        g_free(record_text_tree(record, NULL, NULL, NULL));
        record_free(record);
    }
    return 0;
}
