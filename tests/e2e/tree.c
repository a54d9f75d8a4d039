#include "e2e/tree.h"

#include <string.h>

#include "e2e/node.h"

// Returns true to end the walk.
typedef bool (*Visit)(AtspiAccessible *node, int depth, void *data);

static AtspiAccessible *application;
// Widgets by the part of their name before a comma, which finds a point of the board ("h8, empty")
// without reading all the others.
static GHashTable *by_prefix;

static void ignore_message(const char *domain, GLogLevelFlags level, const char *text, void *data)
{
}

void tree_open(void)
{
    enum { REPLY_LIMIT_MS = 60000 };
    // libatspi warns whenever a widget goes away under it, which here is ordinary.
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_log_set_handler("dbind", G_LOG_LEVEL_WARNING, ignore_message, NULL);
    by_prefix = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    atspi_init();
    atspi_set_timeout(REPLY_LIMIT_MS, REPLY_LIMIT_MS);
}

void tree_forget(void)
{
    g_hash_table_remove_all(by_prefix);
    g_clear_object(&application);
}

static AtspiAccessible *find_application(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    if (application)
        return application;
    g_autoptr(AtspiAccessible) desktop = atspi_get_desktop(0);
    for (int i = atspi_accessible_get_child_count(desktop, NULL); i-- > 0 && !application;) {
        g_autoptr(AtspiAccessible) child = atspi_accessible_get_child_at_index(desktop, i, NULL);
        if (child && (int)atspi_accessible_get_process_id(child, NULL) == e2e_pid())
            application = g_steal_pointer(&child);
    }
    return application;
}

typedef struct {
    Visit visit;
    void *data;
    // Boards, which are slow to read and so are left until last.
    GQueue postponed;
} Walk;

static bool walk_children(Walk *walk, AtspiAccessible *node, int depth, bool may_postpone)
{
    enum { BOARD_POINTS = 81 };
    int count = atspi_accessible_get_child_count(node, NULL);
    if (may_postpone && count >= BOARD_POINTS) {
        g_queue_push_tail(&walk->postponed, g_object_ref(node));
        return false;
    }
    // GTK lists the hidden pages of a stack like the one that shows.
    bool may_be_hidden = count == 1 && node_is_stack_page(node);
    for (int i = 0; i < count; i++) {
        g_autoptr(AtspiAccessible) child = atspi_accessible_get_child_at_index(node, i, NULL);
        if (!child || (may_be_hidden && !node_is_mapped(child)))
            continue;
        if (walk->visit(child, depth, walk->data) || walk_children(walk, child, depth + 1, true))
            return true;
    }
    return false;
}

static void walk_all(Visit visit, void *data)
{
    if (!find_application())
        return;
    Walk walk = {visit, data, G_QUEUE_INIT};
    bool done = false;
    // Dialogs come after the window that they cover.
    for (int i = atspi_accessible_get_child_count(application, NULL); i-- > 0 && !done;) {
        g_autoptr(AtspiAccessible) top = atspi_accessible_get_child_at_index(application, i, NULL);
        done = top && (visit(top, 0, data) || walk_children(&walk, top, 1, true));
        while (!g_queue_is_empty(&walk.postponed)) {
            g_autoptr(AtspiAccessible) board = g_queue_pop_head(&walk.postponed);
            done = done || walk_children(&walk, board, 1, false);
        }
    }
}

static char *prefix_of(const char *name)
{
    const char *comma = strchr(name, ',');
    return comma ? g_strndup(name, comma - name) : NULL;
}

static bool matches(AtspiAccessible *node, const char *pattern)
{
    const char *role_end = pattern[0] == '[' ? strstr(pattern, "] ") : NULL;
    const char *glob = role_end ? role_end + 2 : pattern;
    g_autofree char *name = node_name(node);
    char *prefix = prefix_of(name);
    if (prefix)
        g_hash_table_replace(by_prefix, prefix, g_object_ref(node));
    if (!g_pattern_match_simple(glob, name)) {
        g_autofree char *text = node_text(node);
        if (!*text || !g_pattern_match_simple(glob, text))
            return false;
    }
    if (!role_end)
        return node_is_mapped(node);
    g_autofree char *wanted = g_strndup(pattern + 1, role_end - pattern - 1);
    g_autofree char *role = node_role(node);
    return g_str_equal(role, wanted) && node_is_mapped(node);
}

typedef struct {
    const char *pattern;
    AtspiAccessible *found;
    int count;
} Search;

static bool take_first(AtspiAccessible *node, int depth, void *data)
{
    Search *search = data;
    if (matches(node, search->pattern))
        search->found = g_object_ref(node);
    return search->found != NULL;
}

static AtspiAccessible *find(const char *pattern)
{
    if (strcmp(pattern, "[main window] *") == 0)
        return find_application() ? atspi_accessible_get_child_at_index(application, 0, NULL)
                                  : NULL;
    g_autofree char *prefix = prefix_of(pattern);
    AtspiAccessible *known = prefix ? g_hash_table_lookup(by_prefix, prefix) : NULL;
    if (known && matches(known, pattern))
        return g_object_ref(known);
    Search search = {.pattern = pattern};
    walk_all(take_first, &search);
    return search.found;
}

static AtspiAccessible *await(const char *pattern)
{
    AtspiAccessible *node;
    for (gint64 since = g_get_monotonic_time(); !(node = find(pattern));)
        e2e_keep_waiting(since, pattern);
    return node;
}

bool e2e_exists(const char *name)
{
    g_autoptr(AtspiAccessible) node = find(name);
    return node != NULL;
}

void e2e_ask_for_closed_window(void)
{
    g_assert_nonnull(find_application());
    int past_the_last = atspi_accessible_get_child_count(application, NULL);
    AtspiAccessible *answer = atspi_accessible_get_child_at_index(application, past_the_last, NULL);
    g_clear_object(&answer);
}

static bool count_match(AtspiAccessible *node, int depth, void *data)
{
    Search *search = data;
    search->count += matches(node, search->pattern);
    return false;
}

int e2e_count(const char *name)
{
    Search search = {.pattern = name};
    walk_all(count_match, &search);
    return search.count;
}

void e2e_wait(const char *name)
{
    g_object_unref(await(name));
}

void e2e_wait_gone(const char *name)
{
    g_autofree char *what = g_strconcat(name, " to go", NULL);
    for (gint64 since = g_get_monotonic_time(); e2e_exists(name);)
        e2e_keep_waiting(since, what);
}

char *e2e_name(const char *name)
{
    g_autoptr(AtspiAccessible) node = await(name);
    return node_name(node);
}

char *e2e_text(const char *name)
{
    g_autoptr(AtspiAccessible) node = await(name);
    return node_text(node);
}

bool e2e_is_sensitive(const char *name)
{
    g_autoptr(AtspiAccessible) node = await(name);
    return node_is_sensitive(node);
}

bool e2e_is_focused(const char *name)
{
    g_autoptr(AtspiAccessible) node = await(name);
    return node_has_state(node, ATSPI_STATE_FOCUSED);
}

bool e2e_is_on(const char *name)
{
    g_autoptr(AtspiAccessible) node = await(name);
    return node_has_state(node, ATSPI_STATE_CHECKED) || node_has_state(node, ATSPI_STATE_PRESSED) ||
           node_has_state(node, ATSPI_STATE_SELECTED);
}

void e2e_activate(const char *name)
{
    g_autoptr(AtspiAccessible) node = await(name);
    AtspiAction *action = atspi_accessible_get_action_iface(node);
    if (!action || !atspi_action_do_action(action, 0, NULL))
        e2e_fail("%s has no action", name);
    g_object_unref(action);
}

static AtspiAccessible *await_settled(const char *name, E2eRect *area)
{
    for (gint64 since = g_get_monotonic_time();;) {
        g_autoptr(AtspiAccessible) node = await(name);
        E2eRect before;
        bool placed = node_locate(node, &before);
        e2e_keep_waiting(since, name);
        if (placed && node_locate(node, area) && memcmp(&before, area, sizeof before) == 0)
            return g_steal_pointer(&node);
    }
}

E2eRect e2e_bounds(const char *name)
{
    E2eRect area;
    g_object_unref(await_settled(name, &area));
    return area;
}

E2eRect tree_reach(const char *name)
{
    for (gint64 since = g_get_monotonic_time();; e2e_keep_waiting(since, name)) {
        E2eRect area, pane;
        g_autoptr(AtspiAccessible) node = await_settled(name, &area);
        int middle = area.y + area.height / 2;
        if (node_locate_scroll_pane(node, &pane) &&
            (middle < pane.y || middle >= pane.y + pane.height))
            e2e_scroll(pane.x + 1, pane.y + pane.height / 2, middle > pane.y);
        else if (node_is_sensitive(node))
            return area;
    }
}

static bool describe(AtspiAccessible *node, int depth, void *data)
{
    g_autofree char *role = node_role(node);
    g_autofree char *name = node_name(node);
    g_autofree char *text = node_text(node);
    E2eRect at = node_extents(node);
    if ((!*name && !*text) || !node_is_mapped(node))
        return false;
    g_string_append_printf(data, "%*s[%s] %s", depth, "", role, name);
    if (*text && strcmp(text, name) != 0)
        g_string_append_printf(data, " \"%s\"", text);
    g_string_append_printf(data, "  %dx%d%+d%+d%s%s\n", at.width, at.height, at.x, at.y,
                           node_has_state(node, ATSPI_STATE_SENSITIVE) ? "" : " insensitive",
                           node_has_state(node, ATSPI_STATE_FOCUSED) ? " focused" : "");
    return false;
}

char *e2e_tree(void)
{
    GString *lines = g_string_new(NULL);
    walk_all(describe, lines);
    return g_string_free(lines, FALSE);
}
