#include "e2e/probe/probe.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "e2e/e2e.h"

void probe_install(void)
{
    g_autofree char *modules = program_path("tests/e2e/probe");
    e2e_setenv("GIO_EXTRA_MODULES", modules);
    g_autofree char *test = g_strdup_printf("%d", getpid());
    e2e_setenv("PROBE_PARENT", test);
    // The allocator is as a player has it.
    e2e_setenv("GLIBC_TUNABLES", NULL);
}

static char *ask(const char *question)
{
    g_autofree char *answer_path = e2e_home_path("answer");
    g_remove(answer_path);
    e2e_write_file(question, "");
    char *answer = NULL;
    E2E_WAIT_UNTIL(g_file_get_contents(answer_path, &answer, NULL, NULL));
    return answer;
}

static int ask_number(const char *question)
{
    g_autofree char *text = ask(question);
    return (int)g_ascii_strtoll(text, NULL, 10);
}

static int ask_amount(const char *question)
{
    int amount = ask_number(question);
    g_assert_cmpint(amount, >, 0);
    return amount;
}

int probe_heap_kilobytes(void)
{
    return ask_amount("heap");
}

int probe_resident_kilobytes(const char *kind)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/status", e2e_pid());
    g_autofree char *status = NULL;
    g_assert_true(g_file_get_contents(path, &status, NULL, NULL));
    const char *line = strstr(status, kind);
    g_assert_nonnull(line);
    return (int)g_ascii_strtoll(line + strlen(kind), NULL, 10);
}

char *probe_tunables(void)
{
    return ask("tunables");
}

int probe_kilobytes_kept_by_freed_objects(void)
{
    return ask_number("churn");
}

int probe_bytes_left_unmerged(void)
{
    return ask_number("unmerged");
}

int probe_kilobytes_stretched_by_pictures(void)
{
    return ask_number("pictures");
}

int probe_kilobytes_stretched_by_threads(void)
{
    return ask_number("threads");
}

void probe_draw_characters(void)
{
    g_free(ask("characters"));
}

int probe_live_objects(void)
{
    return ask_amount("objects");
}

int probe_live_objects_but_styles(void)
{
    return ask_number("unstyled");
}

int probe_live_surfaces(void)
{
    return ask_amount("surfaces");
}

int probe_live_animations(void)
{
    return ask_number("animations");
}

char *probe_stray_widgets(void)
{
    return ask("strays");
}

int probe_action_watchers(void)
{
    return ask_amount("watchers");
}

bool probe_holds_selection(void)
{
    return ask_number("selection") != 0;
}

void probe_hold_sheets(void)
{
    g_autofree char *held = ask("hold");
    g_assert_cmpstr(held, !=, "0");
}

void probe_close_screen(void)
{
    g_free(ask("close"));
}

void probe_go_home(void)
{
    g_free(ask("home"));
}

void probe_leaf_through_pages(void)
{
    g_free(ask("leaf"));
}

void probe_pile_pages(void)
{
    g_free(ask("pile"));
}

void probe_hide_focus_twice(void)
{
    g_free(ask("hide"));
}

void probe_keep_main_window(void)
{
    g_free(ask("stay"));
}

void probe_drop_focus(void)
{
    g_free(ask("unfocus"));
}

void probe_cancel_file_choosers(void)
{
    g_free(ask("choosers"));
}

int probe_cancelled_file_choosers(void)
{
    return ask_number("cancelled");
}

void probe_announce_desktop_settings(void)
{
    g_free(ask("desktop"));
}

char *probe_clipping(void)
{
    return ask("clipping");
}
