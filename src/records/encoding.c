#include "records/encoding.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

#include "records/format.h"

enum { SAMPLE_BYTES = 8192, DECLARATION_BYTES = 1024, FAMILIAR = 4, INVALID = -8 };

#define REPLACEMENT "\xEF\xBF\xBD"

// Characters that records are full of, in both scripts. A wrong decoding seldom yields them.
static const char familiar[] =
    "一二三四五六七八九十平进進退前中后後车車马馬炮砲包兵卒仕士相象帅帥将將"
    "红紅黑白先胜勝负負和棋局手子年月日第赛賽杯国國全大师師对對的是不有变變"
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳许許吕呂胡徐孙孫林北京上海东東南，。";

static bool open_converter(const char *to, const char *from, GIConv *converter)
{
    *converter = g_iconv_open(to, from);
    return (gintptr)*converter != -1;
}

bool encoding_check(const char *encoding, GError **error)
{
    GIConv converter;
    if (*encoding && open_converter("UTF-8", encoding, &converter)) {
        g_iconv_close(converter);
        return true;
    }
    g_set_error(error, RECORDS_ERROR, RECORDS_ERROR_ENCODING,
                _("“%s” is not a known encoding. Try UTF-8, UTF-16, GBK, GB18030 or Big5."),
                encoding);
    return false;
}

// Converts until the input ends or cannot be converted, and says whether it ended.
static bool convert_run(GIConv converter, const char **data, gsize *left, GString *out)
{
    for (;;) {
        char chunk[4096];
        char *end = chunk;
        gsize room = sizeof chunk;
        bool done = g_iconv(converter, (char **)data, left, &end, &room) != (gsize)-1;
        bool full = !done && errno == E2BIG;
        g_string_append_len(out, chunk, end - chunk);
        if (!full)
            return done;
    }
}

GString *encoding_try_decode(const char *data, size_t length, const char *encoding,
                             size_t most_faults)
{
    if (g_str_equal(encoding, "UTF-8") && g_utf8_validate_len(data, length, NULL))
        return g_string_new_len(data, (gssize)length);
    g_autoptr(GString) text = g_string_sized_new(length);
    GIConv converter;
    if (!open_converter("UTF-8", encoding, &converter))
        g_return_val_if_reached(g_steal_pointer(&text));
    gsize unit = g_ascii_strncasecmp(encoding, "UTF-16", strlen("UTF-16")) == 0 ? 2 : 1;
    gsize left = length;
    size_t faults = 0;
    while (left > 0 && !convert_run(converter, &data, &left, text) && ++faults <= most_faults) {
        g_string_append(text, REPLACEMENT);
        data += MIN(unit, left);
        left -= MIN(unit, left);
    }
    g_iconv_close(converter);
    return faults <= most_faults ? g_steal_pointer(&text) : NULL;
}

GString *encoding_decode(const char *data, size_t length, const char *encoding)
{
    return encoding_try_decode(data, length, encoding, SIZE_MAX);
}

GString *encoding_encode(const char *text, const char *encoding, bool *lossy)
{
    gsize left = strlen(text);
    GString *bytes = g_string_sized_new(left);
    GIConv converter;
    if (!open_converter(encoding, "UTF-8", &converter))
        g_return_val_if_reached(bytes);
    while (!convert_run(converter, &text, &left, bytes)) {
        *lossy = true;
        const char *mark = "?";
        gsize mark_length = 1;
        convert_run(converter, &mark, &mark_length, bytes);
        gsize skipped = MIN(left, (gsize)(g_utf8_next_char(text) - text));
        text += skipped;
        left -= skipped;
    }
    g_iconv_close(converter);
    return bytes;
}

// How many characters lie in the part of a double-byte set that holds the everyday ones.
static int count_everyday(const guchar *data, size_t length, guchar last_lead, guchar first_trail)
{
    int count = 0;
    for (size_t i = 0; i + 1 < length; i += data[i] < 0x80 ? 1 : 2)
        count += data[i] >= 0xA1 && data[i] <= last_lead && data[i + 1] >= first_trail;
    return count;
}

static int score(const char *data, size_t length, const char *encoding, int wide_character)
{
    g_autoptr(GString) text = encoding_decode(data, length, encoding);
    int total = 0;
    for (const char *at = text->str; at < text->str + text->len; at = g_utf8_next_char(at)) {
        char character[8] = "";
        memcpy(character, at, (size_t)(g_utf8_next_char(at) - at));
        if (g_str_equal(character, REPLACEMENT))
            total += INVALID;
        else if (strlen(character) >= 3)
            total += wide_character + (strstr(familiar, character) ? FAMILIAR : 0);
    }
    return total;
}

static bool has_wide_shape(const GString *sample)
{
    for (size_t i = 1; i < sample->len; i++) {
        if ((guchar)sample->str[i - 1] >= 0x80 &&
            ((guchar)sample->str[i] >= 0x80 || g_ascii_isdigit(sample->str[i])))
            return true;
    }
    return false;
}

// The first stretches of the text that are not ASCII, wherever they are.
static GString *take_sample(const char *data, size_t length)
{
    GString *sample = g_string_new(NULL);
    size_t plain = SIZE_MAX / 2;
    for (size_t i = 0; i < length && (sample->len < SAMPLE_BYTES || plain < 2); i++) {
        plain = (guchar)data[i] < 0x80 ? plain + 1 : 0;
        if (plain <= 2)
            g_string_append_c(sample, data[i]);
        if (sample->len > 2 * (size_t)SAMPLE_BYTES)
            break;
    }
    return sample;
}

const char *encoding_guess(const char *data, size_t length)
{
    g_autoptr(GString) sample = take_sample(data, length);
    const guchar *bytes = (const guchar *)sample->str;
    int gb = score(sample->str, sample->len, "GB18030", 0) +
             count_everyday(bytes, sample->len, 0xD7, 0xA1);
    int big5 =
        score(sample->str, sample->len, "BIG5", 0) + count_everyday(bytes, sample->len, 0xC6, 0x40);
    int utf8 = score(sample->str, sample->len, "UTF-8", 3);
    if (utf8 > MAX(gb, big5) && utf8 > 0)
        return "UTF-8";
    // Western text has lone accented letters, and they are seldom followed by digits, as the lead
    // bytes of GB18030's long forms are.
    if (MAX(gb, big5) <= 0 && !has_wide_shape(sample))
        return "WINDOWS-1252";
    return big5 > gb ? "BIG5" : "GB18030";
}

static const char *utf16_order(const guchar *data, size_t length)
{
    if (length >= 2 && data[0] + data[1] == 0xFF + 0xFE)
        return data[0] == 0xFF ? "UTF-16LE" : "UTF-16BE";
    // Without a mark, the blanks and digits give it away.
    size_t zeros[2] = {0, 0};
    size_t sample = MIN(length, SAMPLE_BYTES) / 2 * 2;
    for (size_t i = 0; i < sample; i += 2) {
        zeros[0] += data[i] == 0 && data[i + 1] != 0;
        zeros[1] += data[i] != 0 && data[i + 1] == 0;
    }
    if (MAX(zeros[0], zeros[1]) * 32 <= sample)
        return NULL;
    return zeros[1] >= zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

// What SGF or XML declares. Programs name the Chinese, Unicode and Latin encodings without
// meaning it, so those are left to the guess.
static char *declared_encoding(const char *data, size_t length)
{
    g_autofree char *head = g_strndup(data, MIN(length, DECLARATION_BYTES));
    static const char *const marks[] = {"CA[", "encoding=\""};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        const char *start = strstr(head, marks[i]);
        if (!start)
            continue;
        start += strlen(marks[i]);
        g_autofree char *name = g_ascii_strup(start, (gssize)strcspn(start, "]\""));
        if (!g_str_has_prefix(name, "GB") && !g_str_has_prefix(name, "U") &&
            !g_str_equal(name, "ISO-8859-1") && encoding_check(name, NULL))
            return g_steal_pointer(&name);
    }
    return NULL;
}

char *encoding_of_file(const char *data, size_t length)
{
    const char *utf16 = utf16_order((const guchar *)data, length);
    if (utf16)
        return g_strdup(utf16);
    if (g_utf8_validate_len(data, length, NULL))
        return g_strdup("UTF-8");
    char *declared = declared_encoding(data, length);
    return declared ? declared : g_strdup(encoding_guess(data, length));
}
