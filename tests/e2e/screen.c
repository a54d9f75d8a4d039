#include "e2e/screen.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <cairo.h>
#include <stdlib.h>
#include <string.h>

#include "e2e/session.h"

typedef struct {
    Window id;
    E2eRect rect;
    bool popover;
} Surface;

// The most by which a window is larger than its contents.
enum { BORDER = 24 };

static Display *display;
// Stands for another program, to take the keyboard.
static Window bystander;

// A window can close between two questions about it; the failed call says so.
static int ignore_error(Display *source, XErrorEvent *error)
{
    return 0;
}

void screen_open(void)
{
    display = XOpenDisplay(NULL);
    g_assert_nonnull(display);
    XSetErrorHandler(ignore_error);
    bystander = XCreateSimpleWindow(display, DefaultRootWindow(display), -10, -10, 1, 1, 0, 0, 0);
    XMapWindow(display, bystander);
    // A slow machine would otherwise turn one press into several.
    XAutoRepeatOff(display);
    XSync(display, False);
}

void screen_close(void)
{
    XCloseDisplay(display);
    display = NULL;
}

// From the bottom of the stack to the top.
static GArray *list_surfaces(void)
{
    GArray *surfaces = g_array_new(FALSE, FALSE, sizeof(Surface));
    Window root, parent, *children = NULL;
    unsigned count = 0;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
    for (unsigned i = 0; i < count; i++) {
        XWindowAttributes at;
        if (!XGetWindowAttributes(display, children[i], &at) || at.map_state != IsViewable ||
            at.width <= 1)
            continue;
        Surface surface = {children[i], {at.x, at.y, at.width, at.height}, at.override_redirect};
        g_array_append_val(surfaces, surface);
    }
    XFree(children);
    return surfaces;
}

typedef enum { WINDOW_MAIN, WINDOW_TOPMOST } WhichWindow;

static Surface find_window(WhichWindow which)
{
    g_autoptr(GArray) surfaces = list_surfaces();
    Surface found = {0};
    for (guint i = 0; i < surfaces->len; i++) {
        Surface surface = g_array_index(surfaces, Surface, i);
        if (!surface.popover && (which == WINDOW_TOPMOST || !found.id))
            found = surface;
    }
    return found;
}

bool screen_has_window(void)
{
    return find_window(WINDOW_MAIN).id != None;
}

bool screen_locate(int width, int height, bool popover, E2eRect *contents)
{
    g_autoptr(GArray) surfaces = list_surfaces();
    int least_spare = G_MAXINT;
    for (guint i = 0; i < surfaces->len; i++) {
        Surface surface = g_array_index(surfaces, Surface, i);
        int spare_x = surface.rect.width - width;
        int spare_y = surface.rect.height - height;
        if (surface.popover != popover || spare_x < 0 || spare_y < 0 ||
            spare_x + spare_y > least_spare || (!popover && MAX(spare_x, spare_y) > BORDER))
            continue;
        least_spare = spare_x + spare_y;
        *contents =
            (E2eRect){surface.rect.x + spare_x / 2, surface.rect.y + spare_y / 2, width, height};
    }
    return least_spare != G_MAXINT;
}

static void give_focus(Window window)
{
    Window focused, root, parent, *children = NULL;
    int revert;
    unsigned count;
    XGetInputFocus(display, &focused, &revert);
    // GTK keeps the focus on a hidden child of its window.
    if (focused > PointerRoot && XQueryTree(display, focused, &root, &parent, &children, &count)) {
        XFree(children);
        if (focused == window || parent == window)
            return;
    }
    XSetInputFocus(display, window, RevertToNone, CurrentTime);
    XSync(display, False);
}

void e2e_lose_focus(void)
{
    give_focus(bystander);
}

void e2e_regain_focus(void)
{
    Window window = find_window(WINDOW_TOPMOST).id;
    if (window != None)
        give_focus(window);
}

E2eRect e2e_window(void)
{
    E2E_WAIT_UNTIL(screen_has_window());
    return find_window(WINDOW_MAIN).rect;
}

// The contents follow the window, less a thin border.
static bool has_size(int width, int height)
{
    E2eRect window = e2e_window();
    E2eRect contents = e2e_bounds("[main window] *");
    return window.width == width && window.height == height &&
           abs(contents.width - width) <= BORDER && abs(contents.height - height) <= BORDER;
}

void e2e_resize(int width, int height)
{
    XMoveResizeWindow(display, find_window(WINDOW_MAIN).id, 0, 0, width, height);
    XSync(display, False);
    E2E_WAIT_UNTIL(has_size(width, height));
}

void e2e_set_text_scale(double scale)
{
    g_autofree char *resource = g_strdup_printf("Xft.dpi: %d\n", (int)(96 * scale));
    XChangeProperty(display, DefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8,
                    PropModeReplace, (const unsigned char *)resource, (int)strlen(resource));
    XSync(display, False);
}

// The server is 24 bits deep, so each pixel is 0xRRGGBB, as in cairo.
static GArray *grab(E2eRect area)
{
    XImage *image = XGetImage(display, DefaultRootWindow(display), area.x, area.y, area.width,
                              area.height, AllPlanes, ZPixmap);
    if (!image)
        e2e_fail("%dx%d at %d,%d is not on the screen", area.width, area.height, area.x, area.y);
    GArray *pixels = g_array_sized_new(FALSE, FALSE, sizeof(guint32), area.width * area.height);
    for (int y = 0; y < area.height; y++)
        g_array_append_vals(pixels, image->data + y * image->bytes_per_line, area.width);
    XDestroyImage(image);
    return pixels;
}

static E2eColour colour_at(const GArray *pixels, guint index)
{
    guint32 pixel = g_array_index(pixels, guint32, index);
    return (E2eColour){(int)(pixel >> 16 & 255), (int)(pixel >> 8 & 255), (int)(pixel & 255)};
}

E2eColour e2e_pixel(int x, int y)
{
    g_autoptr(GArray) pixels = grab((E2eRect){x, y, 1, 1});
    return colour_at(pixels, 0);
}

E2eColour e2e_pixel_in(const char *name, double x_fraction, double y_fraction)
{
    E2eRect area = e2e_bounds(name);
    return e2e_pixel(area.x + (int)((area.width - 1) * x_fraction),
                     area.y + (int)((area.height - 1) * y_fraction));
}

int e2e_count_pixels(E2eRect area, E2eColour colour, int tolerance)
{
    g_autoptr(GArray) pixels = grab(area);
    int count = 0;
    for (guint i = 0; i < pixels->len; i++) {
        E2eColour seen = colour_at(pixels, i);
        count += abs(seen.red - colour.red) <= tolerance &&
                 abs(seen.green - colour.green) <= tolerance &&
                 abs(seen.blue - colour.blue) <= tolerance;
    }
    return count;
}

guint e2e_picture_hash(E2eRect area)
{
    g_autoptr(GArray) pixels = grab(area);
    g_autoptr(GBytes) bytes = g_bytes_new_static(pixels->data, pixels->len * sizeof(guint32));
    return g_bytes_hash(bytes);
}

void e2e_screenshot(const char *label)
{
    E2eRect area = {0};
    g_autoptr(GArray) surfaces = list_surfaces();
    for (guint i = 0; i < surfaces->len; i++) {
        E2eRect rect = g_array_index(surfaces, Surface, i).rect;
        area.width = CLAMP(rect.x + rect.width, area.width, DisplayWidth(display, 0));
        area.height = CLAMP(rect.y + rect.height, area.height, DisplayHeight(display, 0));
    }
    if (area.width == 0 || area.height == 0)
        return;
    g_autoptr(GArray) pixels = grab(area);
    cairo_surface_t *picture = cairo_image_surface_create_for_data(
        (guchar *)pixels->data, CAIRO_FORMAT_RGB24, area.width, area.height, area.width * 4);
    g_autofree char *path = session_output_path(label, "png");
    g_assert_cmpint(cairo_surface_write_to_png(picture, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(picture);
}
