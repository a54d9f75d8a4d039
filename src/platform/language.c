#include "platform/language.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdbool.h>
#include <string.h>

#include "base/error.h"
#include "platform/paths.h"

static Language current = LANGUAGE_ENGLISH;

// Reads the environment and not the C library's locale, which is "C" when the user's locale has
// not been generated.
static Language system_language(void)
{
    static const char *const traditional[] = {"zh_TW", "zh_HK", "zh_MO", "zh_Hant"};
    for (const char *const *name = g_get_language_names(); *name; name++) {
        for (size_t i = 0; i < G_N_ELEMENTS(traditional); i++) {
            if (g_str_has_prefix(*name, traditional[i]))
                return LANGUAGE_TRADITIONAL_CHINESE;
        }
        if (g_str_has_prefix(*name, "zh"))
            return LANGUAGE_SIMPLIFIED_CHINESE;
        if (g_str_has_prefix(*name, "en"))
            break;
    }
    return LANGUAGE_ENGLISH;
}

// gettext ignores LANGUAGE in the "C" locale, and from glibc 2.39 in "C.UTF-8" too.
static bool locale_will_do(const char *name)
{
    if (!name || strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0)
        return false;
    return current == LANGUAGE_ENGLISH || !g_str_has_prefix(name, "C.");
}

static void leave_c_locale(void)
{
    static const char *const candidates[] = {"en_US.UTF-8", "zh_CN.UTF-8", "C.UTF-8"};
    if (locale_will_do(setlocale(LC_MESSAGES, NULL)))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        if (setlocale(LC_ALL, candidates[i])) {
            // GTK sets the locale from the environment again.
            g_setenv("LC_ALL", candidates[i], TRUE);
            return;
        }
    }
}

static const char *translate(const char *text)
{
    return _(text);
}

void language_init(Language wanted)
{
    static const char *const catalogues[] = {
        [LANGUAGE_ENGLISH] = "en",
        [LANGUAGE_SIMPLIFIED_CHINESE] = "zh_CN",
        [LANGUAGE_TRADITIONAL_CHINESE] = "zh_TW",
    };
    current = wanted == LANGUAGE_SYSTEM ? system_language() : wanted;
    setlocale(LC_ALL, "");
    leave_c_locale();
    g_setenv("LANGUAGE", catalogues[current], TRUE);

    g_autofree char *locale_dir = paths_locale_dir();
    bindtextdomain(GETTEXT_PACKAGE, locale_dir);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    error_set_translator(translate);
}

Language language_current(void)
{
    return current;
}
