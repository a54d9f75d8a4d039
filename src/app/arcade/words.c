#include "app/arcade/words.h"

#include <glib/gi18n.h>

char *words_for_time(gint64 seconds_since_1970, bool with_hour)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(seconds_since_1970);
    return time ? g_date_time_format(time, with_hour ? "%Y-%m-%d %H:%M" : "%Y-%m-%d")
                : g_strdup("");
}

char *words_for_duration(int seconds)
{
    return g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
}

char *words_for_daily(int date)
{
    return g_strdup_printf(_("Daily challenge %04d-%02d-%02d"), date / 10000, date / 100 % 100,
                           date % 100);
}
