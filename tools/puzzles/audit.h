// Checks a review's reasons. It replays each on the rules by brute force, and shares no pattern or
// counting code with the coach.
#pragma once

#include "coach/review.h"

// NULL if the fact holds in `game`; otherwise what is wrong with it. With `as_reply`, material is
// counted from before the last move.
const char *audit_fact(const Game *game, const Fact *fact, bool as_reply);

typedef struct {
    int games;
    int facts;
    int false_facts;
    int blunders;
    int concrete_blunders;
    int blunders_by_kind[FACT_KIND_COUNT];
    // A replay shows one defence only, so each claim of a forced win is also searched afresh.
    int forced_claims;
    int unconfirmed_claims;
} AuditTally;

// Prints each false or unconfirmed statement.
bool audit_review(const Review *review, EngineClient *engine, uint64_t confirming_nodes,
                  AuditTally *tally, Error *error);
