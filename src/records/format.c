#include "records/format.h"

#include <string.h>

G_DEFINE_QUARK(teahouse_records_error, records_error)

const RecordsFormat *const records_formats[] = {
    &format_sgf, &format_psq, &format_move_string, &format_renlib, &format_rif, &format_sav,
    &format_pgn, &format_xqf, &format_dhtmlxq,     &format_fen,    &format_cbr, &format_cbl,
    NULL,
};

const RecordsFormat *records_format_for_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    for (const RecordsFormat *const *format = records_formats; dot && *format; format++) {
        for (const char *const *extension = (*format)->extensions; *extension; extension++) {
            if ((*format)->write && g_ascii_strcasecmp(dot + 1, *extension) == 0)
                return *format;
        }
    }
    return NULL;
}

const RecordsFormat *records_format_for_rules(const Rules *rules)
{
    for (const RecordsFormat *const *format = records_formats; *format; format++) {
        if ((*format)->rules == rules && (*format)->write)
            return *format;
    }
    return NULL;
}
