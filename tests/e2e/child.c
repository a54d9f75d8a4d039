#include "e2e/child.h"

#include <signal.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static void end_with_parent(gpointer unused)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
}

GSubprocessLauncher *child_launcher(GSubprocessFlags flags)
{
    GSubprocessLauncher *launcher = g_subprocess_launcher_new(flags);
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
    return launcher;
}

GSubprocess *child_start(GSubprocessLauncher *launcher, const char *const *argv)
{
    g_autoptr(GError) error = NULL;
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, argv, &error);
    g_assert_no_error(error);
    return process;
}

char *child_first_line(GSubprocess *process)
{
    g_autoptr(GDataInputStream) lines =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(process));
    g_filter_input_stream_set_close_base_stream(G_FILTER_INPUT_STREAM(lines), FALSE);
    char *line = g_data_input_stream_read_line(lines, NULL, NULL, NULL);
    if (!line)
        g_error("A server that the test needs ended before it was ready");
    return line;
}

gboolean child_is_running(GSubprocess *process)
{
    return g_subprocess_get_identifier(process) != NULL;
}

void child_stop(GSubprocess **process)
{
    if (!*process)
        return;
    g_subprocess_send_signal(*process, SIGTERM);
    g_subprocess_wait(*process, NULL, NULL);
    g_clear_object(process);
}
