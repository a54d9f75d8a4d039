// The memory that the system lends the window stays level, free space between blocks included.
#include "e2e/probe/probe.h"
#include "e2e/table/table-steps.h"

enum { WARMING_VISITS = 4, MEASURED_VISITS = 12, MOST_GROWTH_KILOBYTES = 700 };
enum { HEAP_STEP_KILOBYTES = 256, RESTING_MICROSECONDS = 2 * G_USEC_PER_SEC };

static bool is_dark(void)
{
    E2eRect window = e2e_window();
    return e2e_pixel(window.x + 4, window.y + window.height / 2).red < 128;
}

static void choose_theme(const char *theme)
{
    choose_from_menu("Preferences");
    e2e_click("[label] Theme");
    e2e_click(theme);
    // Or going home could overtake the click.
    E2E_WAIT_UNTIL(is_dark() == g_str_equal(theme, "Dark"));
}

static void rest_at_home(void)
{
    probe_go_home();
    g_usleep(RESTING_MICROSECONDS);
    // The window answers from its main loop, so it has had its turn.
    probe_heap_kilobytes();
    probe_heap_kilobytes();
}

static void choose_theme_over_two_pages(const char *theme)
{
    e2e_click("[push button] Xiangqi");
    choose_from_menu("Study This Game");
    e2e_bounds("[text] Comment");
    choose_theme(theme);
    rest_at_home();
}

static int resident_after(int visits)
{
    for (int visit = 0; visit < visits; visit++)
        choose_theme_over_two_pages(visit % 2 ? "Light" : "Dark");
    return probe_resident_kilobytes("RssAnon:");
}

static bool start_with_glibcs_allocator(void)
{
#ifdef __SANITIZE_ADDRESS__
    g_test_skip("AddressSanitizer replaces glibc's allocator.");
    return false;
#else
    probe_install();
    e2e_start(NULL);
    e2e_bounds("[push button] Gomoku");
    return true;
#endif
}

static void pictures_and_threads_do_not_stretch_the_heap(void)
{
    if (!start_with_glibcs_allocator())
        return;
    g_assert_cmpint(probe_kilobytes_stretched_by_threads(), <=, HEAP_STEP_KILOBYTES);
    g_assert_cmpint(probe_kilobytes_stretched_by_pictures(), <=, HEAP_STEP_KILOBYTES);
}

static void small_blocks_merge_when_freed(void)
{
    if (!start_with_glibcs_allocator())
        return;
    // Another thread may allocate during any one count.
    E2E_WAIT_UNTIL(probe_bytes_left_unmerged() == 0);
}

static void expect_level(int before, int after)
{
    g_test_message("%+d KB from %d KB", after - before, before);
    g_assert_cmpint(after - before, <=, MOST_GROWTH_KILOBYTES);
}

static void pages_and_themes_scatter_nothing(void)
{
    if (!start_with_glibcs_allocator())
        return;
    int before = resident_after(WARMING_VISITS);
    expect_level(before, resident_after(MEASURED_VISITS));
}

static int resident_after_themes_over_piles(bool hurried)
{
    for (int visit = 0; visit < WARMING_VISITS; visit++) {
        probe_pile_pages();
        choose_theme(visit % 2 ? "Light" : "Dark");
        if (hurried)
            probe_pile_pages();
        e2e_bounds("Import Files…");
        rest_at_home();
    }
    return probe_resident_kilobytes("RssAnon:");
}

static void hurrying_past_home_scatters_nothing(void)
{
    if (!start_with_glibcs_allocator())
        return;
    int before = resident_after_themes_over_piles(false);
    expect_level(before, resident_after_themes_over_piles(true));
}

static void home_keeps_the_chosen_theme(void)
{
    probe_install();
    e2e_start(NULL);
    choose_theme_over_two_pages("Dark");
    g_assert_true(is_dark());
    choose_theme_over_two_pages("Light");
    g_assert_false(is_dark());
}

static void children_inherit_only_the_users_tunables(void)
{
    static const char *const settings[] = {NULL, "glibc.malloc.tcache_count=3"};
    probe_install();
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
        e2e_setenv("GLIBC_TUNABLES", settings[i]);
        e2e_start(NULL);
        g_autofree char *inherited = probe_tunables();
        g_assert_cmpstr(inherited, ==, settings[i] ? settings[i] : "");
        e2e_quit();
    }
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/resident/pictures-and-threads-do-not-stretch-the-heap",
            pictures_and_threads_do_not_stretch_the_heap);
    e2e_add("/resident/small-blocks-merge-when-freed", small_blocks_merge_when_freed);
    e2e_add("/resident/pages-and-themes-scatter-nothing", pages_and_themes_scatter_nothing);
    e2e_add("/resident/hurrying-past-home-scatters-nothing", hurrying_past_home_scatters_nothing);
    e2e_add("/resident/home-keeps-the-chosen-theme", home_keeps_the_chosen_theme);
    e2e_add("/resident/children-inherit-only-the-users-tunables",
            children_inherit_only_the_users_tunables);
    return e2e_run();
}
