#include "e2e/input.h"

#include "e2e/child.h"
#include "e2e/tree.h"

static GList *held_keys;

static void run(const char *const *argv)
{
    g_autoptr(GSubprocessLauncher) launcher = child_launcher(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C.UTF-8", TRUE);
    g_autoptr(GSubprocess) process = child_start(launcher, argv);
    if (!g_subprocess_wait_check(process, NULL, NULL))
        e2e_fail("xdotool %s failed", argv[1]);
}

static G_GNUC_PRINTF(1, 2) void xdotool(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *command = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) argv = g_strsplit(command, " ", -1);
    run((const char *const *)argv);
}

void e2e_pointer_to(int x, int y)
{
    xdotool("mousemove %d %d", x, y);
}

void e2e_button(bool down)
{
    e2e_regain_focus();
    xdotool("%s 1", down ? "mousedown" : "mouseup");
}

void e2e_scroll(int x, int y, bool down)
{
    xdotool("mousemove %d %d mousedown %d mouseup %d", x, y, down ? 5 : 4, down ? 5 : 4);
}

static void click(const char *name, int right, int down, int button)
{
    E2eRect area = tree_reach(name);
    e2e_regain_focus();
    xdotool("mousemove %d %d mousedown %d mouseup %d", area.x + area.width / 2 + right,
            area.y + area.height / 2 + down, button, button);
}

void e2e_click(const char *name)
{
    click(name, 0, 0, 1);
}

void e2e_right_click(const char *name)
{
    click(name, 0, 0, 3);
}

void e2e_click_offset(const char *name, int right_of_centre, int below_centre)
{
    click(name, right_of_centre, below_centre, 1);
}

void e2e_hover(const char *name, double x_fraction, double y_fraction)
{
    E2eRect area = e2e_bounds(name);
    e2e_pointer_to(area.x + (int)((area.width - 1) * x_fraction),
                   area.y + (int)((area.height - 1) * y_fraction));
}

void e2e_drag(const char *from, const char *to)
{
    enum { STEPS = 4 };
    E2eRect start = e2e_bounds(from);
    E2eRect end = e2e_bounds(to);
    for (int step = 0; step <= STEPS; step++) {
        int rest = STEPS - step;
        e2e_pointer_to(
            ((start.x + start.width / 2) * rest + (end.x + end.width / 2) * step) / STEPS,
            ((start.y + start.height / 2) * rest + (end.y + end.height / 2) * step) / STEPS);
        if (step == 0)
            e2e_button(true);
    }
    e2e_button(false);
}

void e2e_keys(const char *keys)
{
    e2e_regain_focus();
    xdotool("key %s", keys);
}

void e2e_type(const char *text)
{
    e2e_regain_focus();
    run((const char *[]){"xdotool", "type", "--", text, NULL});
}

void e2e_hold(const char *key)
{
    e2e_regain_focus();
    held_keys = g_list_prepend(held_keys, g_strdup(key));
    xdotool("keydown %s", key);
}

void e2e_release(const char *key)
{
    xdotool("keyup %s", key);
}

void input_reset(void)
{
    for (GList *key = held_keys; key; key = key->next)
        e2e_release(key->data);
    g_clear_list(&held_keys, g_free);
    xdotool("mouseup 1 mousemove 2500 1500");
}
