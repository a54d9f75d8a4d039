#include "store/fold.h"

#include <glib.h>
#include <string.h>

enum { HAN_FIRST = 0x4E00, HAN_LAST = 0x9FFF, CHARACTER_SIZE = 8, STEPS = 3 };

static gboolean is_han(gunichar character)
{
    return character >= HAN_FIRST && character <= HAN_LAST;
}

static gunichar convert(GIConv steps[STEPS], gunichar character)
{
    char text[CHARACTER_SIZE] = "";
    g_unichar_to_utf8(character, text);
    for (int i = 0; i < STEPS; i++) {
        char next[CHARACTER_SIZE] = "";
        char *from = text;
        char *to = next;
        gsize length = strlen(text);
        gsize room = sizeof next - 1;
        if (g_iconv(steps[i], &from, &length, &to, &room) != 0)
            return character;
        memcpy(text, next, sizeof text);
    }
    gunichar converted = g_utf8_get_char_validated(text, -1);
    return is_han(converted) ? converted : character;
}

// Converting Big5 straight to GB2312 makes the GNU C library simplify each character. Other C
// libraries leave them as they are.
static void *make_simplified_table(void *unused)
{
    static const char *const encodings[STEPS + 1] = {"UTF-8", "BIG5", "GB2312", "UTF-8"};
    static gunichar2 table[HAN_LAST - HAN_FIRST + 1];
    GIConv steps[STEPS];
    int opened = 0;
    for (; opened < STEPS; opened++) {
        steps[opened] = g_iconv_open(encodings[opened + 1], encodings[opened]);
        if ((gintptr)steps[opened] == -1)
            break;
    }
    for (gunichar han = HAN_FIRST; han <= HAN_LAST; han++)
        table[han - HAN_FIRST] = (gunichar2)(opened == STEPS ? convert(steps, han) : han);
    while (opened > 0)
        g_iconv_close(steps[--opened]);
    return table;
}

char *fold_text(const char *text)
{
    static GOnce once = G_ONCE_INIT;
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    g_autofree char *normal = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    char *folded = g_strstrip(g_utf8_casefold(normal, -1));
    for (char *at = folded; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_han(character)) {
            const gunichar2 *simplified = g_once(&once, make_simplified_table, NULL);
            g_unichar_to_utf8(simplified[character - HAN_FIRST], at); // All take three bytes.
        }
    }
    return folded;
}
