#include "support/program.h"

#include <string.h>

char *program_path(const char *name)
{
    return g_test_build_filename(G_TEST_BUILT, name, NULL);
}

ProgramRun program_run(const char *name, const char *input, ...)
{
    g_autofree char *path = program_path(name);
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_ptr_array_add(argv, path);
    va_list arguments;
    va_start(arguments, input);
    for (char *word = va_arg(arguments, char *); word; word = va_arg(arguments, char *))
        g_ptr_array_add(argv, word);
    va_end(arguments);
    g_ptr_array_add(argv, NULL);

    g_autoptr(GSubprocessLauncher) launcher = program_launcher();
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", g_get_user_config_dir(), TRUE);
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)argv->pdata, &error);
    g_assert_no_error(error);
    return program_finish(process, input);
}

GSubprocessLauncher *program_launcher(void)
{
    return g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE |
                                     G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                     G_SUBPROCESS_FLAGS_STDERR_PIPE);
}

ProgramRun program_finish(GSubprocess *process, const char *input)
{
    ProgramRun run = {0};
    g_autoptr(GError) error = NULL;
    g_subprocess_communicate_utf8(process, input ? input : "", NULL, &run.out, &run.err, &error);
    g_assert_no_error(error);
    // Sanitizers exit with 1, which would pass for the status of bad input.
    if (!g_subprocess_get_if_exited(process) || strstr(run.err, "Sanitizer") ||
        strstr(run.err, "runtime error:"))
        g_error("The program crashed: %s", run.err);
    run.status = g_subprocess_get_exit_status(process);
    return run;
}

void program_run_clear(ProgramRun *run)
{
    g_clear_pointer(&run->out, g_free);
    g_clear_pointer(&run->err, g_free);
}
