#include <string.h>

#include "e2e/table/table-steps.h"

static const char two_games[] =
    "[Event \"<b>Cup</b> & 'more'\"]\n[Red \"胡荣华\"]\n[Black \"O'Brien\"]\n[Date "
    "\"1999.05.31\"]\n[Result \"1-0\"]\n\n"
    "1. 炮二平五 {<i>central</i>} 马8进7 (1... 炮8平5 2. 马二进三) 2. 马二进三 1-0\n\n"
    "[Event \"League\"]\n[Red \"Ann\"]\n[Black \"Bo\"]\n[Date \"2010.01.02\"]\n[Result \"0-1\"]\n\n"
    "1. 兵七进一 卒7进1 0-1\n";

static bool file_has(const char *name, const char *text)
{
    g_autofree char *path = e2e_home_path(name);
    g_autofree char *contents = NULL;
    return g_file_get_contents(path, &contents, NULL, NULL) && strstr(contents, text);
}

static bool comment_is(const char *expected)
{
    g_autofree char *text = e2e_text("[text] Comment");
    return strcmp(text, expected) == 0;
}

static void stepping_through_a_tree(void)
{
    start_with_file("games.txt", two_games);
    e2e_wait("<b>Cup</b> & 'more'");
    e2e_click("[push button] Open");
    e2e_wait("胡荣华 – O'Brien");
    e2e_keys("Right");
    e2e_wait("e2, red cannon");
    E2E_WAIT_UNTIL(comment_is("<i>central</i>"));
    e2e_keys("Right Down");
    e2e_wait("e7, black cannon");
    e2e_keys("Home");
    e2e_wait("h2, red cannon");

    E2eRect board = e2e_bounds("Board");
    e2e_scroll(board.x + board.width / 2, board.y + board.height / 2, true);
    e2e_click("B  C8.5");
    e2e_wait("e7, black cannon");
    e2e_click("First Position");
    e2e_click("Autoplay");
    e2e_wait("Red wins");
    g_assert_cmpint(library_count("xiangqi"), ==, 0);
}

static void edits_are_kept_and_saved(void)
{
    start_with_file("game.sgf", "(;GM[4]SZ[15];B[hh];W[ig];B[gg])");
    e2e_click("Next Move");
    click_points("a1 b2");
    e2e_click("Make Main Line");
    e2e_click("[text] Comment");
    e2e_type("good [idea]");
    e2e_click("Game Details");
    e2e_click("[text] Black");
    e2e_type("A/B");
    e2e_keys("Escape");
    e2e_wait("A/B – ?");
    E2E_WAIT_UNTIL(library_count("A/B") == 1);

    e2e_keys("ctrl+s");
    answer_file_dialog("Save", "copy.sgf");
    E2E_WAIT_UNTIL(file_has("copy.sgf", "good [idea\\]"));
    e2e_wait("Saved as*");
    e2e_keys("ctrl+s");
    answer_file_dialog("Save", "copy.psq");
    e2e_wait("This format cannot hold everything");
    g_assert_false(file_has("copy.psq", ""));
    e2e_click("Save Anyway");
    E2E_WAIT_UNTIL(file_has("copy.psq", "1,15,"));

    e2e_click("Previous Move");
    e2e_click("[push button] Delete");
    e2e_wait("Delete from here?");
    e2e_click("[push button] Delete");
    e2e_wait("a1, empty");
    e2e_click("Next Move");
    e2e_wait("i9, white stone");
    e2e_quit();
}

static bool library_holds(const char *text)
{
    g_autofree char *path = e2e_home_path("library.sgf");
    g_auto(ProgramRun) run = e2e_cli("library", "export", path, NULL);
    return run.status == 0 && file_has("library.sgf", text);
}

static void edits_of_a_large_tree_are_kept(void)
{
    g_autoptr(GString) tree = g_string_new("(;GM[4]SZ[15]");
    for (int first = 0; first < 45; first++) {
        g_string_append_printf(tree, "(;B[%c%c]", 'a' + first % 15, 'a' + first / 15);
        for (int reply = 45; reply < 105; reply++)
            g_string_append_printf(tree, "(;W[%c%c])", 'a' + reply % 15, 'a' + reply / 15);
        g_string_append_c(tree, ')');
    }
    start_with_file("tree.sgf", g_string_append_c(tree, ')')->str);
    e2e_click("Last Position");
    e2e_click("[text] Comment");
    e2e_type("first");
    E2E_WAIT_UNTIL(library_holds("C[first]"));
    e2e_type(" second");
    e2e_quit();
    g_assert_true(library_holds("C[first second]"));
    g_assert_cmpint(library_count("gomoku"), ==, 1);
}

static void long_comments_come_and_go(void)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int line = 0; line < 60; line++)
        g_string_append_printf(lines, "Line %d\n", line);
    g_string_append(lines, "End");
    g_autofree char *game = g_strdup_printf("(;GM[4]SZ[15];B[hh]C[%s];W[ig]C[Short])", lines->str);
    start_with_file("game.sgf", game);
    for (int visit = 0; visit < 3; visit++) {
        e2e_click("Next Move");
        E2E_WAIT_UNTIL(comment_is(lines->str));
        e2e_hover("[text] Comment", 0.5, 0.5);
        e2e_drag("[text] Comment", "Promote");
        e2e_click("Next Move");
        E2E_WAIT_UNTIL(comment_is("Short"));
        e2e_click("[text] Comment");
        e2e_click("Previous Move");
        e2e_click("[text] Comment");
        e2e_keys("ctrl+a ctrl+c ctrl+End ctrl+v ctrl+v ctrl+z ctrl+z ctrl+Home");
        e2e_click("First Position");
        E2E_WAIT_UNTIL(comment_is(""));
    }
    e2e_quit();
}

static void a_comment_stays_with_its_game(void)
{
    start_with_file("game.sgf", "(;GM[4]SZ[15]C[ab];B[hh])");
    e2e_click("[text] Comment");
    e2e_keys("ctrl+End Right Left x ctrl+Home Left Right y ctrl+a");
    E2E_WAIT_UNTIL(comment_is("ayxb"));
    e2e_click("[push button] Back");
    e2e_click("[push button] Gomoku");
    choose_from_menu("Study This Game");
    e2e_click("[text] Comment");
    e2e_keys("ctrl+z ctrl+z ctrl+shift+z z");
    E2E_WAIT_UNTIL(comment_is("z"));
    e2e_quit();
    g_assert_true(library_holds("C[ayxb]"));
}

static void arrows_follow_a_comment_that_runs_leftwards(void)
{
    start_with_file("game.sgf", "(;GM[4]CA[UTF-8]SZ[15]C[אבג];B[hh])");
    e2e_click("[text] Comment");
    e2e_keys("ctrl+Home Left Delete");
    E2E_WAIT_UNTIL(comment_is("אג"));
    e2e_keys("ctrl+End Right Delete");
    E2E_WAIT_UNTIL(comment_is("א"));
}

static void pastes_replace_the_selection_and_undo_whole(void)
{
    start_with_file("game.sgf", "(;GM[4]SZ[15];B[hh]C[好棋\nGood];W[ig]C[Short])");
    e2e_click("Next Move");
    E2E_WAIT_UNTIL(comment_is("好棋\nGood"));
    e2e_click("[text] Comment");
    e2e_keys("ctrl+a ctrl+c");
    e2e_click("Next Move");
    E2E_WAIT_UNTIL(comment_is("Short"));
    e2e_click("[text] Comment");
    e2e_keys("ctrl+End shift+Left ctrl+v");
    E2E_WAIT_UNTIL(comment_is("Shor好棋\nGood"));
    E2E_WAIT_UNTIL(library_holds("C[Shor好棋\nGood]"));
    e2e_keys("ctrl+z");
    E2E_WAIT_UNTIL(comment_is("Short"));
    e2e_quit();
}

static void copied_game_pastes_back(void)
{
    e2e_start("xiangqi", "--new", "--opponent", "human", NULL);
    click_points("h2 e2 h9 g7");
    e2e_wait("g7, black horse");
    e2e_keys("ctrl+c");
    e2e_wait("The game was copied.");
    e2e_keys("ctrl+n ctrl+v");
    e2e_click("Last Position");
    e2e_wait("g7, black horse");
    e2e_click("Play from Here");
    e2e_wait("Resign");
    e2e_wait("g7, black horse");
    g_assert_cmpint(saved_moves("xiangqi"), ==, 2);
}

static void bad_files_are_explained(void)
{
    start_with_file("bad.pgn", "1. 炮二平五 马8进7 2. 车一平五 卒7进1\n");
    e2e_wait("Not everything could be read");
    e2e_wait("*车一平五*");
    e2e_click("OK");
    e2e_click("Last Position");
    e2e_wait("g7, black horse");

    e2e_write_file("notes.pgn", "Buy more tea.\n");
    e2e_keys("ctrl+o");
    answer_file_dialog("Open", "notes.pgn");
    e2e_wait("“notes.pgn” cannot be opened");
}

static void library_imports_searches_and_exports(void)
{
    start_with_file("games.pgn", two_games);
    e2e_click("Add All to the Library");
    e2e_wait("2 games were added.");
    choose_from_menu("Library");
    e2e_click("Import Files…");
    answer_file_dialog("Open", "games.pgn");
    e2e_wait("0 games were added. 2 were in the library already.");

    e2e_click("[text] From date");
    e2e_type("2000");
    e2e_wait("1 game");
    e2e_click("Export…");
    answer_file_dialog("Save", "recent.pgn");
    E2E_WAIT_UNTIL(file_has("recent.pgn", "Ann"));
    g_assert_false(file_has("recent.pgn", "Brien"));

    e2e_click("[push button] Open");
    e2e_click("Openings");
    e2e_wait("2 games in your library");
    e2e_click("C2.5: 1 game, 100% won*");
    e2e_wait("e2, red cannon");
    e2e_click("Show Games");
    e2e_wait("O'Brien");
    e2e_click("[push button] Delete");
    e2e_wait("Delete this game for good?");
    e2e_click("[push button] Delete");
    E2E_WAIT_UNTIL(library_count("Brien") == 0);
    e2e_quit();
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/study/stepping-through-a-tree", stepping_through_a_tree);
    e2e_add("/study/edits-are-kept-and-saved", edits_are_kept_and_saved);
    e2e_add("/study/edits-of-a-large-tree-are-kept", edits_of_a_large_tree_are_kept);
    e2e_add("/study/long-comments-come-and-go", long_comments_come_and_go);
    e2e_add("/study/a-comment-stays-with-its-game", a_comment_stays_with_its_game);
    e2e_add("/study/arrows-follow-a-comment-that-runs-leftwards",
            arrows_follow_a_comment_that_runs_leftwards);
    e2e_add("/study/copied-game-pastes-back", copied_game_pastes_back);
    e2e_add("/study/bad-files-are-explained", bad_files_are_explained);
    e2e_add("/study/library-imports-searches-and-exports", library_imports_searches_and_exports);
    e2e_add("/study/pastes-replace-the-selection-and-undo-whole",
            pastes_replace_the_selection_and_undo_whole);
    return e2e_run();
}
