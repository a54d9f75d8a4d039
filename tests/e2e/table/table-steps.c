#include "e2e/table/table-steps.h"

#include <json-glib/json-glib.h>
#include <string.h>

void click_points(const char *points)
{
    g_auto(GStrv) names = g_strsplit(points, " ", -1);
    for (char **name = names; *name; name++) {
        g_autofree char *pattern = g_strconcat(*name, ", *", NULL);
        e2e_click(pattern);
    }
}

static bool move_field_is_empty(void)
{
    g_autofree char *text = e2e_text("Type a move");
    return *text == '\0';
}

void interrupt_press(const char *from, const char *to)
{
    static const struct {
        const char *keys, *landmark, *closing_keys;
    } covers[] = {{"ctrl+comma", "[label] Theme", "Escape"},
                  {"ctrl+c ctrl+v", "Play from Here", "alt+Left"}};
    for (size_t i = 0; i < G_N_ELEMENTS(covers); i++) {
        e2e_hover(from, 0.5, 0.5);
        e2e_button(true);
        e2e_hover(to, 0.5, 0.5);
        e2e_keys(covers[i].keys);
        e2e_bounds(covers[i].landmark);
        e2e_button(false);
        e2e_keys(covers[i].closing_keys);
        e2e_wait_gone(covers[i].landmark);
    }
}

void type_moves(const char *moves)
{
    g_auto(GStrv) texts = g_strsplit(moves, " ", -1);
    e2e_keys("ctrl+l");
    for (char **text = texts; *text; text++) {
        e2e_type(*text);
        e2e_keys("Return");
    }
    E2E_WAIT_UNTIL(move_field_is_empty());
}

int saved_moves(const char *game)
{
    g_auto(ProgramRun) run = e2e_cli("saved", "--json", NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    for (char **line = lines; *line && **line; line++) {
        g_autoptr(JsonNode) node = json_from_string(*line, NULL);
        JsonObject *entry = json_node_get_object(node);
        if (strcmp(json_object_get_string_member(entry, "game"), game) == 0)
            return (int)json_object_get_int_member(entry, "moves");
    }
    return -1;
}

int library_count(const char *text)
{
    g_auto(ProgramRun) run = e2e_cli("library", "list", "--json", NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_auto(GStrv) lines = g_strsplit(run.out, "\n", -1);
    int count = 0;
    for (char **line = lines; *line; line++)
        count += **line && strstr(*line, text);
    return count;
}

void choose_from_menu(const char *item)
{
    e2e_click("Main Menu");
    e2e_click(item);
}

void write_settings(const char *text)
{
    e2e_write_file(".config/teahouse/settings.ini", text);
}

void start_with_file(const char *name, const char *contents)
{
    e2e_write_file(name, contents);
    g_autofree char *path = e2e_home_path(name);
    e2e_start(path, NULL);
}

void answer_file_dialog(const char *button, const char *name)
{
    g_autofree char *path = e2e_home_path(name);
    g_autofree char *pattern = g_strconcat("[push button] *", button, NULL);
    // Keys reach the dialog only once it has a place on the screen.
    e2e_bounds("[push button] *Cancel");
    e2e_keys(strcmp(button, "Save") == 0 ? "ctrl+a" : "ctrl+l");
    e2e_type(path);
    // Later GTK releases leave what they completed after the cursor.
    e2e_keys("shift+End Delete");
    E2E_WAIT_UNTIL(e2e_is_sensitive(pattern));
    e2e_keys("Return");
}

void scroll_away(const char *control)
{
    enum { TURNS_OF_THE_WHEEL = 20, PAGE_MARGIN = 10, BELOW_HEADER = 200 };
    for (int i = 0; i < TURNS_OF_THE_WHEEL; i++)
        e2e_scroll(PAGE_MARGIN, BELOW_HEADER, true);
    E2E_WAIT_UNTIL(e2e_bounds(control).y < 0);
}

void scroll_away_and_open(const char *control, const char *key, const char *item)
{
    scroll_away(control);
    // One press brings the control back, unless the page is still bouncing at its end.
    for (gint64 since = g_get_monotonic_time(); !e2e_exists(item);) {
        e2e_keys(key);
        e2e_bounds(control);
        e2e_keep_waiting(since, "the list to open");
    }
    g_assert_cmpint(e2e_bounds(control).y, >, 0);
    e2e_keys("Escape");
    e2e_wait_gone(item);
}
