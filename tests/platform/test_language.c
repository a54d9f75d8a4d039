#include <glib.h>

#include "platform/language.h"

static Language language_for(const char *variable, const char *value, Language wanted)
{
    static const char *const all[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        g_unsetenv(all[i]);
    g_setenv(variable, value, TRUE);
    language_init(wanted);
    return language_current();
}

static void test_locales_need_not_be_installed(void)
{
    static const struct {
        const char *variable;
        const char *value;
        Language expected;
    } cases[] = {
        {"LANG", "C", LANGUAGE_ENGLISH},
        {"LANG", "de_DE.UTF-8", LANGUAGE_ENGLISH},
        {"LANG", "zh_CN.GBK", LANGUAGE_SIMPLIFIED_CHINESE},
        {"LC_ALL", "zh_SG.UTF-8", LANGUAGE_SIMPLIFIED_CHINESE},
        {"LC_MESSAGES", "zh_TW.UTF-8", LANGUAGE_TRADITIONAL_CHINESE},
        {"LANG", "zh_HK.UTF-8", LANGUAGE_TRADITIONAL_CHINESE},
        {"LANGUAGE", "fr:zh_TW:en", LANGUAGE_TRADITIONAL_CHINESE},
        {"LANGUAGE", "en_GB:zh_CN", LANGUAGE_ENGLISH},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(language_for(cases[i].variable, cases[i].value, LANGUAGE_SYSTEM), ==,
                        cases[i].expected);
}

static void test_setting_beats_locale(void)
{
    g_assert_cmpint(language_for("LANG", "zh_CN.UTF-8", LANGUAGE_ENGLISH), ==, LANGUAGE_ENGLISH);
    g_assert_cmpstr(g_getenv("LANGUAGE"), ==, "en");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language/locales-need-not-be-installed", test_locales_need_not_be_installed);
    g_test_add_func("/language/setting-beats-locale", test_setting_beats_locale);
    return g_test_run();
}
