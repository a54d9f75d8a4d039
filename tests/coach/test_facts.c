#include "base/rng.h"
#include "coach/proof.h"
#include "coach/tactics.h"
#include "positions.h"
#include "puzzles/audit.h"

#define FOUR_THREE "black=e8,f8,g8,h9,h10 white=d8,f9,g10,j11,e6"
#define LADDER "4k4/R8/9/9/8R/9/9/9/9/3K5 w"

static const struct {
    const char *setup, *moves, *line;
    int forced;
    Telling telling;
    const char *sentence;
} cases[] = {
    {FOUR_THREE, "", "h8", 5, TELL_ALLOWED, "This lets Black make a four-three at h8."},
    {"black=f6,g7,h8,i9 white=e5", "", "j10", 1, TELL_MISSED_BY_YOU,
     "You could have made five at j10."},
    {"black=g8,h8,i8", "", "f8", 3, TELL_THREATENED, "Black threatens to make an open four at f8."},
    {"black=e8,f8,g8,h9,h10,h11 white=d8,h12", "", "h8", 3, TELL_MISSED,
     "Black had a double four at h8."},
    {"black=f8,g8,h9,h10", "", "h8 i8", 5, TELL_ALLOWED,
     "This lets Black make a double three at h8."},
    {"rule=freestyle", "i9 j9 h6 e9 i7 i10 h8 k8 l7 j8 j6 g9 i6 h11 g12 g6", "l4", 7,
     TELL_MISSED_BY_YOU, "You had a win by fours, starting at l4."},
    {"rule=renju black=f8,g8,h9,h10,m3 white=l4,k5,j6 turn=white", "", "i7", 3, TELL_ALLOWED,
     "White can now force Black onto a forbidden point, starting at i7."},
    {"black=g8,h8 white=a1 turn=white", "", "i8", 0, TELL_MISSED_BY_YOU,
     "You needed to block the attack at i8."},
    // A shape that needs preparing is not told as if it could be made at once.
    {"black=g8", "", "h8 a1 i8", 0, TELL_MISSED,
     "Black could have built an attack with h8 and then i8."},
    {LADDER, "", "i5i9", 1, TELL_ALLOWED, "This allows mate in 1, starting with 车一进四."},
    // The engine's line stops early, and the rules finish it.
    {"9/3k4R/3aR4/5r3/p3P4/6P2/P5N2/4B4/2c1A4/3AK1B2 b", "d7e8", "i8e8", 3, TELL_MISSED,
     "Red had mate in 2, starting with 车一平五."},
    {"3k5/7r1/9/7c1/9/9/9/7R1/9/4K4 w", "h2h6", "h8h6 e0e1", 0, TELL_ALLOWED,
     "This loses a chariot for a cannon after 车８进２."},
    {"4k4/7r1/9/9/4N4/9/9/9/9/3K5 w", "", "e5f7 e9f9 f7h8 f9f8", 0, TELL_MISSED_BY_YOU,
     "You could have won a chariot with 马五进四."},
    // An even exchange, and one that the line leaves half done.
    {"3k5/7r1/9/7r1/9/9/9/7R1/9/4K4 w", "h2h6", "h8h6 e0e1", 0, TELL_ALLOWED, NULL},
    {"3k5/7r1/9/7c1/9/9/9/7R1/9/4K4 w", "", "h2h6", 0, TELL_MISSED, NULL},
    // The engine's word alone is not enough to state a win.
    {"", "h8 a1", "a15 o1", 9, TELL_ALLOWED, NULL},
};

static void test_sentences(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autoptr(Game) game = position(cases[i].setup, cases[i].moves);
        Opinion opinion = opinion_with(game, cases[i].line, cases[i].forced);
        bool as_reply = cases[i].telling == TELL_ALLOWED && game->ply > 0;
        Fact fact = fact_find(game, &opinion, as_reply);
        g_autofree char *text =
            fact.kind ? fact_tell(game, &fact, cases[i].telling, NOTATION_CHINESE) : NULL;
        g_assert_cmpstr(text, ==, cases[i].sentence);
        if (fact.kind)
            g_assert_null(audit_fact(game, &fact, as_reply));
    }
}

static void test_audit_catches_lies(void)
{
    g_autoptr(Game) stones = position("black=g8,h8 white=a1", "");
    for (FactKind kind = FACT_DOUBLE_THREE; kind <= FACT_FIVE; kind++)
        g_assert_nonnull(
            audit_fact(stones, &(Fact){kind, .line = opinion_with(stones, "i8", 0).line}, false));
    Fact lazy = {FACT_WIN_BY_FOURS, .line = opinion_with(stones, "i8 a3 j8 a5 k8", 0).line};
    g_assert_nonnull(audit_fact(stones, &lazy, false));

    g_autoptr(Game) pieces = position(LADDER, "");
    Fact check = {FACT_MATE, .line = opinion_with(pieces, "i5e5", 0).line};
    g_assert_nonnull(audit_fact(pieces, &check, false));
    check.kind = FACT_MATERIAL;
    check.won[PIECE_HORSE] = 1;
    g_assert_nonnull(audit_fact(pieces, &check, false));
}

// Crowded on a small board, so that shapes of every kind arise.
static Game *random_stones(Rng *rng, GomokuRule rule)
{
    g_autofree char *setup = g_strdup_printf("size=9 rule=%s", gomoku_rule_name(rule));
    Game *game = position(setup, "");
    for (uint32_t tries = 20 + rng_below(rng, 40); tries > 0; tries--) {
        Move move = gomoku_stone_move(gomoku_point((int)rng_below(rng, 9), (int)rng_below(rng, 9)));
        if (!game_play(game, move) && game_outcome(game).result != RESULT_NONE)
            game_undo(game);
    }
    return game;
}

static void test_shapes_agree_with_brute_force(void)
{
    Rng rng = rng_from_seed(1);
    int named = 0;
    for (int round = 0; round < 200; round++) {
        g_autoptr(Game) game = random_stones(&rng, round % GOMOKU_RULE_COUNT);
        Move moves[RULES_MAX_MOVES];
        size_t count = game_legal_moves(game, moves);
        for (size_t i = 0; i < count; i++) {
            Fact fact = gomoku_tactics.name_gain(game, &(Line){1, {moves[i]}}, false);
            // With a four standing, a shape's new fours cannot be told from the old.
            Line five;
            g_autoptr(Game) passed = fact.kind ? gomoku_tactics.pass_turn(game) : NULL;
            if (!fact.kind || proof_find(game, (ProofLimits){1, 0, 9}, &five) ||
                proof_find(passed, (ProofLimits){1, 0, 9}, &five))
                continue;
            named++;
            g_assert_cmpstr(audit_fact(game, &fact, false), ==, NULL);
        }
    }
    g_assert_cmpint(named, >, 500);
}

// Whatever the defender plays, even a move that the prover leaves out, the attacker still wins.
static void assert_no_escape(Game *game, const Line *line)
{
    Result goal = result_win_for(game_side_to_move(game));
    game_play(game, line->moves[0]);
    Move moves[RULES_MAX_MOVES];
    size_t count = game_legal_moves(game, moves);
    for (size_t i = 0; i < count; i++) {
        Line rest;
        game_play(game, moves[i]);
        g_assert_true(game_outcome(game).result == goal ||
                      proof_find(game, (ProofLimits){(int)line->length / 2, 0, 100000}, &rest));
        game_undo(game);
    }
}

static void test_proofs_hold_against_every_move(void)
{
    Rng rng = rng_from_seed(2);
    int proven = 0;
    for (int round = 0; round < 300; round++) {
        g_autoptr(Game) game = random_stones(&rng, round % GOMOKU_RULE_COUNT);
        Line line;
        if (!proof_find(game, (ProofLimits){4, 0, 2000}, &line))
            continue;
        g_assert_true(line_wins(game, &line));
        proven += line.length > 1;
        assert_no_escape(game, &line);
    }
    g_assert_cmpint(proven, >, 20);
}

static void test_a_counter_four_breaks_a_proof(void)
{
    Line line;
    g_autoptr(Game) plain = position(FOUR_THREE, "");
    g_assert_true(proof_find(plain, (ProofLimits){3, 0, 1000}, &line));
    g_autoptr(Game) spoilt = position(FOUR_THREE ",i5,i6,i7", "");
    g_assert_false(proof_find(spoilt, (ProofLimits){3, 0, 1000}, &line));
}

static int note_at(const Game *game, int point)
{
    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(Note));
    tactics_for(game->rules)->survey(game, notes);
    for (guint i = 0; i < notes->len; i++) {
        if (g_array_index(notes, Note, i).point == point)
            return (int)g_array_index(notes, Note, i).kind;
    }
    return -1;
}

static void test_survey(void)
{
    g_autoptr(Game) stones = position(FOUR_THREE, "");
    g_assert_cmpint(note_at(stones, gomoku_point(7, 7)), ==, NOTE_WIN);
    g_assert_cmpint(note_at(stones, gomoku_point(8, 7)), ==, NOTE_FOUR);
    g_assert_cmpint(note_at(stones, gomoku_point(7, 10)), >=, NOTE_THREE);
    g_assert_cmpint(note_at(stones, gomoku_point(0, 0)), ==, -1);

    g_autoptr(Game) pieces = position("3k5/7r1/9/7c1/9/9/9/n6R1/9/4K4 w", "");
    g_assert_cmpint(note_at(pieces, xiangqi_point(7, 6)), ==, NOTE_ATTACKED);
    g_assert_cmpint(note_at(pieces, xiangqi_point(0, 2)), ==, NOTE_HANGING);
    g_assert_cmpint(note_at(pieces, xiangqi_point(7, 8)), ==, NOTE_UNDEFENDED);

    // A check does not strip the other pieces of their defenders.
    g_autoptr(Game) checked = position("3k5/9/9/9/9/3R5/9/4K4/7r1/7r1 b", "");
    g_assert_cmpint(note_at(checked, xiangqi_point(7, 0)), ==, -1);
}

static void test_no_turn_passes_in_check(void)
{
    g_autoptr(Game) game = position(LADDER, "i5e5");
    g_assert_null(xiangqi_tactics.pass_turn(game));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/facts/sentences", test_sentences);
    g_test_add_func("/facts/audit-catches-lies", test_audit_catches_lies);
    g_test_add_func("/facts/shapes-agree-with-brute-force", test_shapes_agree_with_brute_force);
    g_test_add_func("/facts/proofs-hold", test_proofs_hold_against_every_move);
    g_test_add_func("/facts/counter-four", test_a_counter_four_breaks_a_proof);
    g_test_add_func("/facts/survey", test_survey);
    g_test_add_func("/facts/no-pass-in-check", test_no_turn_passes_in_check);
    return g_test_run();
}
