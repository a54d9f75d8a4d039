#include "coach/opinion.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/tactics.h"

static const struct {
    const char *code;
    const char *title;
    const char *sign;
    double least_loss;
} grades[GRADE_COUNT] = {
    [GRADE_BEST] = {"best", NC_("grade", "Best move"), NULL, 0},
    [GRADE_GOOD] = {"good", NC_("grade", "Good move"), NULL, 0},
    [GRADE_INACCURACY] = {"inaccuracy", NC_("grade", "Inaccuracy"), "?!", 0.05},
    [GRADE_MISTAKE] = {"mistake", NC_("grade", "Mistake"), "?", 0.10},
    [GRADE_BLUNDER] = {"blunder", NC_("grade", "Blunder"), "??", 0.15},
};

double chance_of_score(const Rules *rules, Score score)
{
    if (score.kind == SCORE_FORCED)
        return score.value > 0;
    if (score.kind == SCORE_UNKNOWN)
        return 0.5;
    return 1 / (1 + exp(-score.value / tactics_for(rules)->score_per_logit));
}

Opinion opinion_of_line(const Rules *rules, const EngineLine *line)
{
    Opinion opinion = {.score = line->score, .chance = chance_of_score(rules, line->score)};
    line_append(&opinion.line, line->moves, line->length);
    return opinion;
}

Opinion opinion_of_report(const Rules *rules, const EngineReport *report)
{
    const EngineLine bare = {.length = 1, .moves = {report->best}};
    return opinion_of_line(rules, report->line_count > 0 ? &report->lines[0] : &bare);
}

Opinion opinion_of_result(Result result)
{
    if (result == RESULT_FIRST_WINS || result == RESULT_SECOND_WINS)
        return (Opinion){.chance = result == RESULT_FIRST_WINS};
    return (Opinion){.chance = 0.5};
}

Grade grade_of_loss(double chance_lost)
{
    Grade grade = GRADE_BLUNDER;
    while (grade > GRADE_GOOD && chance_lost < grades[grade].least_loss)
        grade--;
    return grade;
}

const char *grade_code(Grade grade)
{
    return grades[grade].code;
}

const char *grade_title(Grade grade)
{
    return g_dpgettext2(NULL, "grade", grades[grade].title);
}

const char *grade_sign(Grade grade)
{
    return grades[grade].sign;
}
