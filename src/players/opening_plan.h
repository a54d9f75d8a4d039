// Gomoku turns that an engine cannot be asked about: the steps of a tournament opening, and a
// forced pass. A plan turns one into questions about plain positions, which any engine answers.
#pragma once

#include "players/engine_client.h"

typedef struct OpeningPlan OpeningPlan;

// NULL if an engine can take the position as it is.
OpeningPlan *opening_plan_new(const Game *game, const SearchLimits *limits, uint64_t seed);
void opening_plan_free(OpeningPlan *plan);

// The next position to search and its share of the limits, or NULL when the plan has decided.
const Game *opening_plan_question(OpeningPlan *plan, SearchLimits *limits);
void opening_plan_learn(OpeningPlan *plan, const EngineReport *answer);
// The best so far. Always a legal move.
void opening_plan_report(const OpeningPlan *plan, EngineReport *report);
