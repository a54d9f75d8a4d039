#include <string.h>

#include "e2e/table/table-steps.h"

#define GRAPH "Graph of winning chances"

// Reviews the game just lost, retries its blunder, and meets that again after a restart.
static void learn_from(const char *blunder, const char *also_bad, const char *game)
{
    e2e_click("[push button] Review*");
    e2e_wait(GRAPH);
    g_assert_cmpint(e2e_count("Accuracy *%"), ==, 2);
    g_autofree char *verdict = g_strdup_printf("%s?? · Blunder", blunder);
    e2e_wait(verdict);
    g_autofree char *label = e2e_name("Better: *");
    const char *better = label + strlen("Better: ");

    e2e_click("[push button] Try Again");
    type_moves(blunder);
    e2e_wait("That is the move from the game.");
    E2E_WAIT_UNTIL(e2e_is_sensitive("[push button] Hint"));
    type_moves(also_bad);
    e2e_wait(strcmp(game, "Gomoku") == 0 ? "This lets White *" : "This allows mate in *");
    E2E_WAIT_UNTIL(e2e_is_sensitive("[push button] Hint"));
    type_moves(better);
    e2e_wait("Solved!");
    e2e_click("Back to the Review");
    e2e_wait(verdict);
    e2e_quit();

    e2e_start(NULL);
    e2e_click("Puzzles and Lessons");
    g_autofree char *mistakes = g_strconcat("Your Mistakes, ", game, NULL);
    e2e_click(mistakes);
    g_autofree char *task = g_strdup_printf("The game went on with %s. *", blunder);
    e2e_wait(task);
    // Either end of the three will do in Gomoku, so take the one that the coach did not.
    type_moves(strcmp(better, "f8") == 0 ? "j8" : strcmp(better, "j8") == 0 ? "f8" : better);
    e2e_wait("*It comes back in 1 day.");
    e2e_click("[push button] Back");
    e2e_wait("* due now · 1 later");
}

static void play_from_here(const char *settings, const char *name, const char *record)
{
    write_settings(settings);
    start_with_file(name, record);
    e2e_keys("End");
    e2e_click("Play from Here");
    e2e_wait("Resign");
}

static void gomoku_loss_becomes_a_puzzle(void)
{
    // Both sides have an open three, and Black, to move, looks away. The stones are set up, since
    // a timed review may or may not fault the moves that would place them.
    play_from_here("[gomoku]\nlevel=7\n", "start.sgf",
                   "(;GM[4]SZ[15]AB[gh][hh][ih]AW[gk][hk][ik])");
    type_moves("a1");
    E2E_WAIT_UNTIL(e2e_count("*, white stone") == 4);
    type_moves("a15");
    e2e_wait("White wins");
    learn_from("a1", "o1", "Gomoku");
}

static void xiangqi_loss_becomes_a_puzzle(void)
{
    play_from_here("[xiangqi]\nlevel=7\n[board]\nnotation=iccs\n", "start.pgn",
                   "[FEN \"3k5/9/9/9/1r5R1/8R/9/9/r8/4K4 w\"]\n*\n");
    type_moves("i4i3");
    e2e_wait("Black wins");
    learn_from("i4i3", "i4i2", "Xiangqi");
}

static void a_review_is_explored_exported_and_kept(void)
{
    start_with_file("game.txt", "h8 a1 i8 a2 j8 a3 h9 a4 i9 a5");
    e2e_click("Review");
    e2e_click("[push button] Review the Game");
    e2e_click("Turning point i9??");
    e2e_click("This lets White make five at a5.");
    e2e_wait("i9, black stone");
    e2e_click("Better: a5");
    e2e_wait("i9, empty");
    e2e_click_offset(GRAPH, e2e_bounds(GRAPH).width / 2 - 4, 0);
    e2e_wait("a5 · Best move");
    e2e_wait("a5, white stone");
    e2e_keys("ctrl+s");
    answer_file_dialog("Save", "annotated.sgf");
    g_autofree char *path = e2e_home_path("annotated.sgf");
    g_autofree char *text = NULL;
    E2E_WAIT_UNTIL(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_nonnull(strstr(text, "This lets White make five at a5."));
    e2e_quit();

    e2e_start(NULL);
    e2e_click("Library");
    e2e_click("[push button] Open");
    e2e_wait("Turning point i9??");
}

static void analysis_shows_lines_and_the_threat(void)
{
    write_settings("[analysis]\nlines=5\n[board]\nnotation=iccs\n");
    start_with_file("game.pgn", "1. R9+1 P1+1 2. R9.4 *");
    e2e_click("Analysis");
    e2e_click("Run the analysis");
    e2e_wait("Line 5, *");
    e2e_wait("Red *% · Black *%*");
    e2e_screenshot("analysis");
    e2e_click("Run the analysis");
    e2e_wait_gone("Line 1, *");

    e2e_keys("Home");
    type_moves("a0a1 a6a5");
    e2e_click("What Is the Threat?");
    e2e_wait("Black threatens to win a horse* with b7b0.");
    e2e_hover("Line 1, *", 0.5, 0.5);
    e2e_wait_gone("b0, red horse");
    e2e_hover("Tactics", 0.5, 0.5);
    e2e_wait("b0, red horse");
    e2e_click("Tactics");
    e2e_wait("Red ring: *");
    e2e_screenshot("threat");
}

static void three_losses_suggest_an_easier_level(void)
{
    write_settings("[gomoku]\nlevel=4\n");
    e2e_start("gomoku", NULL);
    for (int game = 1; game <= 3; game++) {
        g_autofree char *move = g_strdup_printf("a%d", game);
        type_moves(move);
        e2e_wait("*, white stone");
        e2e_click("[push button] Resign");
        e2e_wait("[push button] Cancel");
        e2e_click("[push button] Resign");
        e2e_wait("White wins");
        g_assert_cmpint(e2e_exists("[push button] *Level 3*"), ==, game == 3);
        if (game < 3)
            e2e_click("Play Again");
    }
}

int main(int argc, char **argv)
{
    e2e_init(&argc, &argv);
    e2e_add("/review/gomoku", gomoku_loss_becomes_a_puzzle);
    e2e_add("/review/xiangqi", xiangqi_loss_becomes_a_puzzle);
    e2e_add("/review/kept", a_review_is_explored_exported_and_kept);
    e2e_add("/review/analysis", analysis_shows_lines_and_the_threat);
    e2e_add("/review/next-level", three_losses_suggest_an_easier_level);
    return e2e_run();
}
