#include "app/shell/renderer.h"

#include <epoxy/gl.h>
#include <gtk/gtk.h>
#include <stdbool.h>
#include <string.h>

static bool may_have_graphics_device(void)
{
#ifdef __linux__
    static const char *const devices[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    for (size_t i = 0; i < G_N_ELEMENTS(devices); i++) {
        if (g_file_test(devices[i], G_FILE_TEST_EXISTS))
            return true;
    }
    return false;
#else
    return true;
#endif
}

void renderer_choose_early(void)
{
    if (g_getenv("GSK_RENDERER") || may_have_graphics_device())
        return;
    g_setenv("GSK_RENDERER", "cairo", TRUE);
    if (gtk_get_minor_version() >= 16)
        g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
    else
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}

static bool gl_is_software(void)
{
    g_autoptr(GdkGLContext) context =
        gdk_display_create_gl_context(gdk_display_get_default(), NULL);
    if (!context || !gdk_gl_context_realize(context, NULL))
        return true;
    gdk_gl_context_make_current(context);
    const char *name = (const char *)glGetString(GL_RENDERER);
    bool software =
        !name || strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software");
    gdk_gl_context_clear_current();
    return software;
}

void renderer_choose(void)
{
    if (!g_getenv("GSK_RENDERER") && gl_is_software())
        g_setenv("GSK_RENDERER", "cairo", TRUE);
}
