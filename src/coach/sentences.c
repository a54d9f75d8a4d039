// Facts in words. Each sentence is whole; {side}, {move} and the like are filled in by name, so
// that a translation may reorder them or leave one out.
#include <glib/gi18n.h>

#include "coach/fact.h"

typedef const char *const Sentences[TELLING_COUNT];

static Sentences sentences[FACT_KIND_COUNT] = {
    [FACT_BUILD_UP] = {N_("This lets {side} build an attack with {move} and then {last}."),
                       N_("{side} could have built an attack with {move} and then {last}."),
                       N_("You could have built an attack with {move} and then {last}."),
                       N_("{side} would like to build an attack with {move} and then {last}.")},
    [FACT_BLOCK] = {N_("This lets {side} block at {move}, the point for an attack."),
                    N_("{side} needed to block the attack at {move}."),
                    N_("You needed to block the attack at {move}."),
                    N_("{side} would like to block at {move}.")},
    [FACT_CHECK] = {N_("This lets {side} attack the general with {move}."),
                    N_("{side} could have attacked the general with {move}."),
                    N_("You could have attacked the general with {move}."),
                    N_("{side} threatens to give check with {move}.")},
    [FACT_OPEN_THREE] = {N_("This lets {side} attack with an open three at {move}."),
                         N_("{side} could have attacked with an open three at {move}."),
                         N_("You could have attacked with an open three at {move}."),
                         N_("{side} threatens to make an open three at {move}.")},
    [FACT_MATERIAL] = {N_("This loses {won} after {move}."),
                       N_("{side} could have won {won} with {move}."),
                       N_("You could have won {won} with {move}."),
                       N_("{side} threatens to win {won} with {move}.")},
    [FACT_DOUBLE_THREE] = {N_("This lets {side} make a double three at {move}."),
                           N_("{side} had a double three at {move}."),
                           N_("You had a double three at {move}."),
                           N_("{side} threatens to make a double three at {move}.")},
    [FACT_FOUR_THREE] = {N_("This lets {side} make a four-three at {move}."),
                         N_("{side} had a four-three at {move}."),
                         N_("You had a four-three at {move}."),
                         N_("{side} threatens to make a four-three at {move}.")},
    [FACT_FORCED_WIN] = {N_("This lets {side} force a win, starting at {move}."),
                         N_("{side} had a forced win, starting at {move}."),
                         N_("You had a forced win, starting at {move}."),
                         N_("{side} threatens to force a win, starting at {move}.")},
    [FACT_WIN_BY_FOURS] = {N_("This lets {side} win by fours, starting at {move}."),
                           N_("{side} had a win by fours, starting at {move}."),
                           N_("You had a win by fours, starting at {move}."),
                           N_("{side} threatens to win by fours, starting at {move}.")},
    [FACT_FORBIDDEN_POINT] =
        {N_("White can now force Black onto a forbidden point, starting at {move}."),
         N_("White could have forced Black onto a forbidden point, starting at {move}."),
         N_("You could have forced Black onto a forbidden point, starting at {move}."),
         N_("White threatens to force Black onto a forbidden point, starting at {move}.")},
    [FACT_DOUBLE_FOUR] = {N_("This lets {side} make a double four at {move}."),
                          N_("{side} had a double four at {move}."),
                          N_("You had a double four at {move}."),
                          N_("{side} threatens to make a double four at {move}.")},
    [FACT_OPEN_FOUR] = {N_("This lets {side} make an open four at {move}."),
                        N_("{side} had an open four at {move}."),
                        N_("You had an open four at {move}."),
                        N_("{side} threatens to make an open four at {move}.")},
    [FACT_FIVE] = {N_("This lets {side} make five at {move}."),
                   N_("{side} could have made five at {move}."),
                   N_("You could have made five at {move}."),
                   N_("{side} threatens to make five at {move}.")},
    [FACT_MATE] = {N_("This allows mate in {count}, starting with {move}."),
                   N_("{side} had mate in {count}, starting with {move}."),
                   N_("You had mate in {count}, starting with {move}."),
                   N_("{side} threatens mate in {count}, starting with {move}.")},
};

static Sentences exchanges = {N_("This loses {won} for {given} after {move}."),
                              N_("{side} could have won {won} for {given} with {move}."),
                              N_("You could have won {won} for {given} with {move}."),
                              N_("{side} threatens to win {won} for {given} with {move}.")};

// "a chariot and two soldiers". NULL for no pieces.
static char *name_pieces(const uint8_t counts[PIECE_KIND_COUNT])
{
    static const struct {
        PieceKind kind;
        const char *one;
        const char *several;
    } names[] = {
        {PIECE_CHARIOT, N_("a chariot"), N_("%d chariots")},
        {PIECE_CANNON, N_("a cannon"), N_("%d cannons")},
        {PIECE_HORSE, N_("a horse"), N_("%d horses")},
        {PIECE_ELEPHANT, N_("an elephant"), N_("%d elephants")},
        {PIECE_ADVISOR, N_("an advisor"), N_("%d advisors")},
        {PIECE_SOLDIER, N_("a soldier"), N_("%d soldiers")},
    };
    char *list = NULL;
    int listed = 0;
    for (size_t i = G_N_ELEMENTS(names); i-- > 0;) {
        int count = counts[names[i].kind];
        if (count == 0)
            continue;
        g_autofree char *rest = list;
        g_autofree char *name =
            count == 1 ? g_strdup(_(names[i].one)) : g_strdup_printf(_(names[i].several), count);
        list = !rest         ? g_strdup(name)
               : listed == 1 ? g_strdup_printf(C_("pieces", "%s and %s"), name, rest)
                             : g_strdup_printf(C_("pieces", "%s, %s"), name, rest);
        listed++;
    }
    return list;
}

char *fact_tell(const Game *game, const Fact *fact, Telling telling, Notation notation)
{
    g_autofree char *line = line_format(game, &fact->line, notation);
    g_auto(GStrv) moves = g_strsplit(line, " ", -1);
    g_autofree char *won = name_pieces(fact->won);
    g_autofree char *given = name_pieces(fact->given);
    g_autofree char *count = g_strdup_printf("%zu", (fact->line.length + 1) / 2);

    GString *text = g_string_new(_((given ? exchanges : sentences[fact->kind])[telling]));
    g_string_replace(text, "{side}", _(game->rules->side_names[game_side_to_move(game)]), 0);
    g_string_replace(text, "{move}", moves[0], 0);
    g_string_replace(text, "{last}", moves[fact->line.length - 1], 0);
    g_string_replace(text, "{count}", count, 0);
    g_string_replace(text, "{won}", won ? won : "", 0);
    g_string_replace(text, "{given}", given ? given : "", 0);
    return g_string_free(text, FALSE);
}
