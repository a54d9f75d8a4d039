// Processes that never outlive the test.
#pragma once

#include <gio/gio.h>

// Its processes are killed when the test ends, even if it aborts.
GSubprocessLauncher *child_launcher(GSubprocessFlags flags);
GSubprocess *child_start(GSubprocessLauncher *launcher, const char *const *argv);
// The first line that the process writes. Servers announce their address this way.
char *child_first_line(GSubprocess *process);
gboolean child_is_running(GSubprocess *process);
// Asks the process to end, waits for it and clears the pointer.
void child_stop(GSubprocess **process);
