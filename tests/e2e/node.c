#include "e2e/node.h"

#include <string.h>

#include "e2e/screen.h"
#include "e2e/session.h"

static AtspiRole role_of(AtspiAccessible *node)
{
    return atspi_accessible_get_role(node, NULL);
}

char *node_role(AtspiAccessible *node)
{
    // Later releases of libatspi shorten this one.
    char *role = role_of(node) == ATSPI_ROLE_PUSH_BUTTON
                     ? g_strdup("push button")
                     : atspi_accessible_get_role_name(node, NULL);
    return role ? role : g_strdup("");
}

static char *text_of_label(AtspiAccessible *node)
{
    g_autoptr(GArray) relations = atspi_accessible_get_relation_set(node, NULL);
    char *text = NULL;
    for (guint i = 0; relations && i < relations->len; i++) {
        AtspiRelation *relation = g_array_index(relations, AtspiRelation *, i);
        if (!text && atspi_relation_get_relation_type(relation) == ATSPI_RELATION_LABELLED_BY) {
            g_autoptr(AtspiAccessible) label = atspi_relation_get_target(relation, 0);
            text = label ? node_text(label) : NULL;
        }
        g_object_unref(relation);
    }
    return text ? text : g_strdup("");
}

char *node_name(AtspiAccessible *node)
{
    char *name = atspi_accessible_get_name(node, NULL);
    if (!name)
        return g_strdup("");
    // Later GTK releases leave a menu item's name to its label, which screen readers then read.
    if (!*name && role_of(node) == ATSPI_ROLE_MENU_ITEM) {
        g_free(name);
        return text_of_label(node);
    }
    // GTK 4.8 names a button with a mnemonic twice: "_Undo Undo".
    g_autoptr(GString) plain = g_string_new(name);
    g_string_replace(plain, "_", "", 1);
    size_t half = plain->len / 2;
    if (plain->len % 2 == 1 && plain->str[half] == ' ' &&
        memcmp(plain->str, plain->str + half + 1, half) == 0) {
        g_free(name);
        return g_strndup(plain->str, half);
    }
    return name;
}

char *node_text(AtspiAccessible *node)
{
    AtspiText *text = atspi_accessible_get_text_iface(node);
    if (!text)
        return g_strdup("");
    char *contents = atspi_text_get_text(text, 0, atspi_text_get_character_count(text, NULL), NULL);
    g_object_unref(text);
    return contents ? contents : g_strdup("");
}

bool node_has_state(AtspiAccessible *node, AtspiStateType state)
{
    AtspiStateSet *states = atspi_accessible_get_state_set(node);
    bool has = atspi_state_set_contains(states, state);
    g_object_unref(states);
    return has;
}

static bool has_name(AtspiAccessible *node, const char *name)
{
    g_autofree char *actual = atspi_accessible_get_name(node, NULL);
    return g_strcmp0(actual, name) == 0;
}

// From the node itself up to its window.
static GPtrArray *ancestry(AtspiAccessible *node)
{
    GPtrArray *line = g_ptr_array_new_with_free_func(g_object_unref);
    AtspiAccessible *next = g_object_ref(node);
    while (next && role_of(next) != ATSPI_ROLE_APPLICATION) {
        g_ptr_array_add(line, next);
        next = atspi_accessible_get_parent(next, NULL);
    }
    g_clear_object(&next);
    return line;
}

// GTK marks only the widget that was made insensitive, and not those inside it.
bool node_is_sensitive(AtspiAccessible *node)
{
    g_autoptr(GPtrArray) line = ancestry(node);
    for (guint i = 0; i < line->len; i++) {
        if (!node_has_state(line->pdata[i], ATSPI_STATE_SENSITIVE))
            return false;
    }
    return true;
}

// GTK 4.8 sets the SHOWING state on windows alone, but an unmapped widget contains no point. In
// later releases it is the state that works, and the test for a point that does not.
bool node_is_mapped(AtspiAccessible *node)
{
    AtspiComponent *component = atspi_accessible_get_component_iface(node);
    if (!component)
        return false;
    g_autofree AtspiRect *at =
        atspi_component_get_extents(component, ATSPI_COORD_TYPE_WINDOW, NULL);
    bool mapped = at && at->width > 0 && at->height > 0 &&
                  (node_has_state(node, ATSPI_STATE_SHOWING) ||
                   atspi_component_contains(component, at->x + at->width / 2,
                                            at->y + at->height / 2, ATSPI_COORD_TYPE_WINDOW, NULL));
    g_object_unref(component);
    return mapped;
}

// A page is not a widget, so it has no place of its own.
bool node_is_stack_page(AtspiAccessible *node)
{
    AtspiComponent *component = atspi_accessible_get_component_iface(node);
    if (!component)
        return true;
    g_object_unref(component);
    return false;
}

E2eRect node_extents(AtspiAccessible *node)
{
    AtspiComponent *component = atspi_accessible_get_component_iface(node);
    if (!component)
        return (E2eRect){0};
    g_autofree AtspiRect *at =
        atspi_component_get_extents(component, ATSPI_COORD_TYPE_WINDOW, NULL);
    g_object_unref(component);
    int scale = session_scale();
    return at ? (E2eRect){at->x * scale, at->y * scale, at->width * scale, at->height * scale}
              : (E2eRect){0};
}

// GTK gives no screen positions, so the X window that holds the node is found by its size.
bool node_locate(AtspiAccessible *node, E2eRect *area)
{
    g_autoptr(GPtrArray) line = ancestry(node);
    if (line->len == 0)
        return false;
    guint top = 0;
    bool popover = false;
    while (top + 1 < line->len && !popover)
        popover = has_name(line->pdata[top++], "GtkPopoverContent");
    E2eRect frame = node_extents(line->pdata[top]), contents;
    // Later GTK releases count the window's border in its size, and twice in its position.
    if (frame.x < 0 && top > 0)
        frame = node_extents(line->pdata[top - 1]);
    *area = node_extents(node);
    if (area->width <= 0 || area->height <= 0 ||
        !screen_locate(frame.width, frame.height, popover, &contents))
        return false;
    area->x += contents.x - frame.x;
    area->y += contents.y - frame.y;
    return true;
}

bool node_locate_scroll_pane(AtspiAccessible *node, E2eRect *area)
{
    g_autoptr(GPtrArray) line = ancestry(node);
    for (guint i = 1; i < line->len && !has_name(line->pdata[i], "GtkPopoverContent"); i++) {
        if (role_of(line->pdata[i]) == ATSPI_ROLE_SCROLL_PANE)
            return node_locate(line->pdata[i], area);
    }
    return false;
}
