#include "puzzles/audit.h"

#include <stdlib.h>
#include <string.h>

#include "coach/proof.h"
#include "puzzles/selfplay.h"

static void complain(const Game *game, const char *sentence, const char *fault)
{
    g_autofree char *moves = history_format(game);
    g_print("%s | %s | %s | %s\n", game->setup, moves, sentence, fault);
}

static bool confirm(const Game *game, const Fact *fact, EngineClient *engine, uint64_t nodes,
                    bool *confirmed, Error *error)
{
    Line proof;
    ProofLimits limits = {((int)fact->line.length + 1) / 2, 0, 5000};
    *confirmed = proof_find_with(game, fact->line.moves[0], limits, &proof);
    g_autoptr(Game) after = line_play(game, &(Line){1, {fact->line.moves[0]}});
    engine_client_new_game(engine, 1);
    // The effort grows only for the few claims that need it.
    for (uint64_t effort = MAX(nodes / 64, 1); !*confirmed && effort <= nodes; effort *= 4) {
        Opinion opinion;
        if (!selfplay_search(engine, after, (SearchLimits){.nodes = effort, .prove = true},
                             &opinion, error))
            return false;
        *confirmed = score_is_forced_win(opinion.score, game_side_to_move(game)) &&
                     (fact->kind != FACT_MATE || abs(opinion.score.value) < (int)fact->line.length);
    }
    return true;
}

static const char *audit_sentence(const Game *game, const Explanation *why)
{
    const char *fault = audit_fact(game, &why->fact, why->allowed);
    if (fault)
        return fault;
    char move[MOVE_TEXT_SIZE];
    game_format_move(game, why->fact.line.moves[0], NOTATION_PLAIN, move);
    return strstr(why->text, move) ? NULL : "the sentence names another move";
}

bool audit_review(const Review *review, EngineClient *engine, uint64_t confirming_nodes,
                  AuditTally *tally, Error *error)
{
    tally->games++;
    for (size_t move = 1; move <= review_length(review); move++) {
        g_auto(Explanation) why = review_explain(review, move, &(Audience){0});
        if (review_verdict(review, move).grade == GRADE_BLUNDER) {
            tally->blunders++;
            tally->concrete_blunders += why.concrete;
            tally->blunders_by_kind[why.fact.kind]++;
        }
        if (why.fact.kind == FACT_NONE)
            continue;
        g_autoptr(Game) game = review_position(review, why.allowed ? move : move - 1);
        const char *fault = audit_sentence(game, &why);
        tally->facts++;
        if (fault) {
            tally->false_facts++;
            complain(game, why.text, fault);
        } else if (why.fact.kind == FACT_MATE || why.fact.kind == FACT_FORCED_WIN) {
            bool confirmed = false;
            if (!confirm(game, &why.fact, engine, confirming_nodes, &confirmed, error))
                return false;
            tally->forced_claims++;
            tally->unconfirmed_claims += !confirmed;
            if (!confirmed)
                complain(game, why.text, "a fresh search did not confirm it");
        }
    }
    return true;
}
