// Every screen fits 1024x600 with large text. With TEAHOUSE_SCREENSHOTS set, each leaves a picture.
#include <glib/gi18n.h>

#include "e2e/probe/probe.h"
#include "e2e/table/table-steps.h"
#include "platform/language.h"

static const char *language;

static void check(const char *screen, const char *landmark)
{
    e2e_bounds(landmark);
    g_autofree char *faults = probe_clipping();
    if (*faults) {
        g_test_message("%s: %s", screen, faults);
        g_test_fail();
    }
    g_autofree char *label = g_strdup_printf("layout-%s-%s", language, screen);
    if (g_getenv("TEAHOUSE_SCREENSHOTS"))
        e2e_screenshot(label);
}

static void press(const char *title)
{
    g_autofree char *pattern = g_strconcat("[push button] ", title, "*", NULL);
    e2e_click(pattern);
}

static void choose_tab(const char *title)
{
    g_autofree char *pattern = g_strconcat("[page tab] ", title, NULL);
    e2e_click(pattern);
}

static void choose(const char *item)
{
    e2e_click(_("Main Menu"));
    e2e_click(item);
}

static void check_and_leave(const char *screen, const char *landmark, const char *keys)
{
    check(screen, landmark);
    e2e_keys(keys);
    e2e_wait_gone(landmark);
}

static void tour_home(void)
{
    check("home", _("Puzzles and Lessons"));
    choose(_("Keyboard Shortcuts"));
    check_and_leave("shortcuts", _("Flip the board"), "Escape");
    choose(_("About Teahouse"));
    check_and_leave("about", _("Gomoku, Xiangqi, Snake and Breakout"), "Escape");
    choose(_("Preferences"));
    check("preferences", _("Theme"));
    choose_tab(_("Sound and Arcade"));
    check("sound", _("Reduced motion"));
    choose_tab(_("Engines"));
    check_and_leave("engines", _("Add an Engine…"), "Escape");
}

static void tour_tables(void)
{
    static const char *const moves[] = {"h2e2", "b9c7", "e2e6", "c7e6", NULL};
    press(_("Gomoku"));
    check("gomoku", _("Type a move"));
    press(_("New Game…"));
    check_and_leave("new-game", _("Board size"), "Escape");
    choose(_("Edit the Position"));
    check_and_leave("gomoku-editor", _("Play from Here"), "alt+Left");
    press(_("Back"));

    press(_("Xiangqi"));
    choose(_("Edit the Position"));
    check_and_leave("xiangqi-editor", _("Play from Here"), "alt+Left");
    e2e_keys("ctrl+l");
    for (const char *const *move = moves; *move; move++) {
        e2e_type(*move);
        e2e_keys("Return");
    }
    press(_("Resign"));
    e2e_bounds(_("Cancel"));
    press(_("Resign"));
    check("xiangqi", _("Play Again"));
}

static void tour_study(void)
{
    press(_("Review"));
    check("review", _("Graph of winning chances"));
    choose_tab(_("Analysis"));
    check("analysis", _("What Is the Threat?"));
    choose_tab(_("Openings"));
    check("openings", _("Last Position"));
    choose_tab(_("Notes"));
    check_and_leave("notes", _("Last Position"), "alt+Left");
    press(_("Back"));
    press(_("Library"));
    check_and_leave("library", _("Import Files…"), "alt+Left");
}

static void tour_practice(void)
{
    press(_("Puzzles and Lessons"));
    check("practice", _("First Lesson"));
    press(_("Daily Puzzle"));
    check_and_leave("puzzle", _("Solution"), "alt+Left");
    press(_("First Lesson"));
    check_and_leave("lesson", _("Next Step"), "alt+Left");
    press(_("Back"));
}

static void tour_arcade(void)
{
    press(_("Snake"));
    check("snake", _("Scores and Replays"));
    press(_("Choose a Game"));
    e2e_wait_gone(_("Scores and Replays"));
    check("snake-games", _("Back"));
    press(_("Back"));
    press(_("Scores and Replays"));
    e2e_wait_gone(_("Choose a Game"));
    check("scores", _("Back"));
    e2e_keys("alt+Left alt+Left");

    press(_("Breakout"));
    check("breakout", _("Scores and Replays"));
    press(_("Choose a Game"));
    e2e_click(_("Campaign"));
    check("breakout-games", _("Open a Level Set…"));
    press(_("Back"));
    choose(_("Level Editor"));
    check("level-editor", _("Test Play"));
}

static void tour(const char *code, Language wanted)
{
    language = code;
    language_init(wanted);
    g_autofree char *catalogues = program_path("po");
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    g_autofree char *settings = g_strdup_printf(
        "[general]\nlanguage=%s\n[window]\nwidth=1024\nheight=600\n"
        "[gomoku]\nrule=renju\nopening=soosorv8\nsize=16\nclocks=true\n[xiangqi]\nopponent="
        "human\nclocks=true\n",
        code);
    write_settings(settings);
    // GNOME's font size, with its Large Text switch on.
    e2e_set_text_scale(1.25);
    e2e_write_file(".config/gtk-4.0/settings.ini",
                   "[Settings]\ngtk-enable-animations=false\ngtk-font-name=Sans 11\n");
    probe_install();
    e2e_start(NULL);
    tour_home();
    tour_tables();
    tour_study();
    tour_practice();
    tour_arcade();
}

static void english(void)
{
    tour("en", LANGUAGE_ENGLISH);
}

static void simplified_chinese(void)
{
    tour("zh_CN", LANGUAGE_SIMPLIFIED_CHINESE);
}

static void traditional_chinese(void)
{
    tour("zh_TW", LANGUAGE_TRADITIONAL_CHINESE);
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/layout/english", english);
    e2e_add("/layout/simplified-chinese", simplified_chinese);
    // Its text is as wide as the simplified, give or take a word.
    if (g_test_slow())
        e2e_add("/layout/traditional-chinese", traditional_chinese);
    return e2e_run();
}
