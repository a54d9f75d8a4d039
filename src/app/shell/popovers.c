#include "app/shell/popovers.h"

#include <adwaita.h>

#include "app/shell/widget-hooks.h"

// Or the page would scroll after the focus inside the popover, which moves along with it.
static void hold_page_still(GtkWidget *popover, bool still)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(popover, GTK_TYPE_VIEWPORT);
    if (viewport)
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), !still);
}

static bool opens_popover(GtkWidget *focus, guint key, GdkModifierType held)
{
    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space ||
        key == GDK_KEY_KP_Space)
        return ADW_IS_COMBO_ROW(focus) || gtk_widget_get_ancestor(focus, GTK_TYPE_DROP_DOWN);
    bool menu = key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (held & GDK_SHIFT_MASK));
    bool emoji = (key == GDK_KEY_period || key == GDK_KEY_semicolon) && (held & GDK_CONTROL_MASK);
    return menu || emoji;
}

// A control keeps the focus when it is scrolled away. The key that opens it brings it back first.
static gboolean reveal_focus(GtkEventController *keys, guint key, guint code, GdkModifierType held)
{
    GtkWidget *viewport = gtk_event_controller_get_widget(keys);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(viewport));
    graphene_rect_t at;
    if (!focus || gtk_widget_get_native(focus) != gtk_widget_get_native(viewport) ||
        !opens_popover(focus, key, held) || !gtk_widget_compute_bounds(focus, viewport, &at) ||
        (at.origin.y + at.size.height > 0 && at.origin.y < (float)gtk_widget_get_height(viewport)))
        return FALSE;
    GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
    gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll) + at.origin.y);
    return TRUE;
}

static void on_realized(GtkWidget *widget)
{
    if (!GTK_IS_VIEWPORT(widget))
        return;
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(reveal_focus), NULL);
    gtk_widget_add_controller(widget, keys);
}

static void ignore_enter_without_focus(GtkWidget *popover)
{
    if (!gtk_root_get_focus(gtk_widget_get_root(popover)))
        g_signal_stop_emission_by_name(popover, "activate-default");
}

static void on_mapped(GtkWidget *widget)
{
    if (GTK_IS_POPOVER(widget)) {
        hold_page_still(widget, true);
        g_signal_connect(widget, "activate-default", G_CALLBACK(ignore_enter_without_focus), NULL);
    }
}

static void on_unmapped(GtkWidget *widget)
{
    if (GTK_IS_POPOVER(widget)) {
        hold_page_still(widget, false);
        g_signal_handlers_disconnect_by_func(widget, ignore_enter_without_focus, NULL);
        gtk_widget_set_visible(widget, FALSE);
    }
}

void popovers_guard(void)
{
    widget_hooks_add("realize", on_realized);
    widget_hooks_add("map", on_mapped);
    widget_hooks_add("unmap", on_unmapped);
}
