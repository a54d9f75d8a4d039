#include "players/protocol.h"

enum { LONGEST_QUOTE = 120, LARGEST_NUMBER = 1000000 };

Talk *talk_new(Dialect dialect, EngineInfo *info)
{
    Talk *talk = g_new0(Talk, 1);
    talk->protocol = dialect == DIALECT_GOMOCUP ? &protocol_gomocup : &protocol_uci;
    talk->dialect = dialect;
    talk->info = info;
    talk->out = g_string_new(NULL);
    talk->awaited = AWAIT_GREETING;
    talk->new_game = true;
    g_ptr_array_set_size(info->options, 0);
    return talk;
}

static void forget_search(Talk *talk)
{
    for (size_t i = 0; i < ENGINE_MAX_LINES; i++)
        g_clear_pointer(&talk->lines[i].moves, g_free);
    g_clear_pointer(&talk->partial.moves, g_free);
    g_clear_pointer(&talk->answer, g_free);
    g_clear_pointer(&talk->complaint, g_free);
    talk->nodes = 0;
}

void talk_free(Talk *talk)
{
    forget_search(talk);
    g_string_free(talk->out, TRUE);
    g_free(talk);
}

void talk_go(Talk *talk, const Game *game, const SearchLimits *limits)
{
    forget_search(talk);
    talk->protocol->go(talk, game, limits);
    talk->limits = *limits;
    talk->awaited = AWAIT_MOVE;
}

static void read_line(const Talk *talk, Game *game, const HeardLine *heard, EngineLine *line)
{
    *line = (EngineLine){.score = heard->score, .win_rate = heard->win_rate, .depth = heard->depth};
    if (game_side_to_move(game) == SIDE_SECOND) {
        line->score.value = -line->score.value;
        if (line->win_rate >= 0)
            line->win_rate = 1 - line->win_rate;
    }
    g_auto(GStrv) words = talk_words(heard->moves);
    for (char **word = words; *word && line->length < ENGINE_MAX_LINE_MOVES; word++) {
        Move move = talk->protocol->read_move(talk, game, *word);
        if (move == MOVE_NONE || game_play(game, move))
            break;
        line->moves[line->length++] = move;
    }
    for (size_t i = 0; i < line->length; i++)
        game_undo(game);
}

// The line that starts with `move`, or the number of lines.
static size_t find_line(const EngineReport *report, Move move)
{
    size_t index = 0;
    while (index < report->line_count && report->lines[index].moves[0] != move)
        index++;
    return index;
}

static void put_first(EngineReport *report, Move best, size_t most)
{
    size_t index = find_line(report, best);
    EngineLine line = {.win_rate = -1, .length = 1, .moves = {best}};
    if (index < report->line_count) {
        line = report->lines[index];
    } else {
        // An estimate is of the position as much as of the move, but a proof is of one move only.
        if (index > 0 && report->lines[0].score.kind == SCORE_ESTIMATE)
            line.score = report->lines[0].score;
        report->line_count = MIN(report->line_count + 1, most);
        index = report->line_count - 1;
    }
    memmove(&report->lines[1], &report->lines[0], index * sizeof line);
    report->lines[0] = line;
}

void talk_report(const Talk *talk, Game *game, Move best, EngineReport *report)
{
    size_t most = (size_t)CLAMP(talk->limits.lines, 1, ENGINE_MAX_LINES);
    report->nodes = talk->nodes;
    report->line_count = 0;
    for (size_t i = 0; i < ENGINE_MAX_LINES && report->line_count < most; i++) {
        if (!talk->lines[i].moves)
            continue;
        EngineLine *line = &report->lines[report->line_count];
        read_line(talk, game, &talk->lines[i], line);
        // A move that has fallen may still be in its old place too.
        if (line->length > 0 && find_line(report, line->moves[0]) == report->line_count)
            report->line_count++;
    }
    if (best != MOVE_NONE)
        put_first(report, best, most);
    report->best = report->line_count > 0 ? report->lines[0].moves[0] : MOVE_NONE;
}

void talk_say(Talk *talk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(talk->out, format, arguments);
    va_end(arguments);
    g_string_append(talk->out, talk->dialect == DIALECT_GOMOCUP ? "\r\n" : "\n");
}

void talk_keep(char **field, const char *text)
{
    g_free(*field);
    *field = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), LONGEST_QUOTE));
}

static bool same_first_move(const HeardLine *a, const HeardLine *b)
{
    size_t length = strcspn(a->moves, " ");
    return length == strcspn(b->moves, " ") && strncmp(a->moves, b->moves, length) == 0;
}

Heard talk_set_line(Talk *talk, int index, HeardLine *line)
{
    if (index < 0 || index >= ENGINE_MAX_LINES || !line->moves) {
        g_clear_pointer(&line->moves, g_free);
        return HEARD_NOTHING;
    }
    // A move that rises pushes the others down, so a search cut off in mid-depth has lost no line.
    HeardLine *place = &talk->lines[index];
    HeardLine *old = place;
    while (old < &talk->lines[ENGINE_MAX_LINES - 1] && old->moves && !same_first_move(old, line))
        old++;
    g_free(old->moves);
    memmove(place + 1, place, (size_t)(old - place) * sizeof *place);
    *place = *line;
    line->moves = NULL;
    return HEARD_LINE;
}

GStrv talk_words(const char *text)
{
    GStrv words = g_strsplit_set(text, " \t", -1);
    size_t kept = 0;
    for (char **word = words; *word; word++) {
        if (**word)
            words[kept++] = *word;
        else
            g_free(*word);
    }
    words[kept] = NULL;
    return words;
}

int talk_number(const char *text)
{
    gint64 number = text ? g_ascii_strtoll(text, NULL, 10) : 0;
    return (int)CLAMP(number, -LARGEST_NUMBER, LARGEST_NUMBER);
}

bool talk_is_teahouse(const Talk *talk)
{
    return !talk->info->spec->program || engine_info_is(talk->info, "Teahouse") ||
           engine_info_is(talk->info, "teahouse");
}
