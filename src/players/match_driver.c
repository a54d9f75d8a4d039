#include "players/match_driver.h"

#include <glib/gi18n.h>

#include "players/alarm.h"
#include "tabletop/endings.h"

// Times are in milliseconds.
enum {
    MOST_FAULTS_IN_A_ROW = 3,
    HINT_TIME = 1000,
    FULL_STRENGTH_TIME = 2000,
    LEVEL_TIME_CAP = 6000, // Levels go by nodes; this only bounds a slow machine.
    CLOCK_SHARE = 25,
};

typedef struct {
    EngineClient *client; // Made when first needed.
    bool entered;         // Borrowed, for a contest.
} SeatEngine;

// Counted, because a callback may free the driver while there is more to tell.
struct MatchDriver {
    Match *match; // NULL once freed.
    const MatchCallbacks *callbacks;
    void *data;
    SeatEngine seats[2];
    EngineClient *adviser;

    MatchRequest request;
    EngineClient *asked; // Who works on it, or NULL.
    int faults;
    Alarm *flag;

    Millis pace;
    Millis asked_at;
    Alarm *release; // Set while an answer is held back.
    Move held_move;
    Score held_score;
};

static void apply(MatchDriver *driver, MatchEffects effects);

Millis match_driver_now(void)
{
    return alarm_now();
}

static void on_started(void *data)
{
    MatchDriver *driver = data;
    apply(driver, match_thinking(driver->match, driver->request.id, alarm_now()));
}

static void release_answer(void *data)
{
    MatchDriver *driver = data;
    apply(driver, match_answer(driver->match, driver->request.id, driver->held_move,
                               driver->held_score, alarm_now()));
}

static void on_done(const EngineReport *report, void *data)
{
    MatchDriver *driver = data;
    driver->asked = NULL;
    driver->faults = 0;
    driver->held_move = report->best;
    driver->held_score = report->lines[0].score;
    Millis due = driver->asked_at + driver->pace;
    if (driver->request.kind == REQUEST_HINT || alarm_now() >= due) {
        release_answer(driver);
        return;
    }
    alarm_set(driver->release, due);
    apply(driver, match_done_thinking(driver->match, driver->request.id, alarm_now()));
}

static MatchEffects handle_fault(MatchDriver *driver, MatchRequest request, bool forfeit,
                                 bool give_up)
{
    Match *match = driver->match;
    if (forfeit) {
        Side winner = game_side_of_seat(match_game(match), seat_other(request.seat));
        return match_adjudicate(match, result_win_for(winner), &ending_forfeit, alarm_now());
    }
    return (give_up ? match_give_up : match_retry)(match, request.id, alarm_now());
}

static void report_fault(MatchDriver *driver, const GError *error, bool hopeless)
{
    MatchRequest request = driver->request;
    bool forfeit = request.kind == REQUEST_MOVE && driver->seats[request.seat].entered;
    bool give_up = forfeit || hopeless || ++driver->faults >= MOST_FAULTS_IN_A_ROW;
    driver->asked = NULL;
    if (give_up)
        driver->faults = 0;
    g_rc_box_acquire(driver);
    if (driver->callbacks->engine_failed)
        driver->callbacks->engine_failed(error, give_up, driver->data);
    if (driver->match)
        apply(driver, handle_fault(driver, request, forfeit, give_up));
    g_rc_box_release(driver);
}

static void on_failed(const GError *error, void *data)
{
    report_fault(data, error, error->code == ENGINE_ERROR_START);
}

// Text that is no spec is taken for a program's name, so that its failure is told like any other.
static EngineSpec *spec_of(const Player *player)
{
    if (!player->engine)
        return engine_spec_builtin(player->level);
    EngineSpec *spec = engine_spec_parse(player->engine, NULL);
    return spec ? spec : engine_spec_for_program(player->engine);
}

static EngineClient *engine_for(MatchDriver *driver, MatchRequest request)
{
    bool hint = request.kind == REQUEST_HINT;
    EngineClient **client = hint ? &driver->adviser : &driver->seats[request.seat].client;
    if (!*client) {
        g_autoptr(EngineSpec) spec =
            hint ? engine_spec_builtin(0)
                 : spec_of(&match_settings(driver->match)->players[request.seat]);
        *client = engine_client_new(match_game(driver->match)->rules, spec);
    }
    return *client;
}

static SearchLimits limits_for(const MatchDriver *driver, MatchRequest request,
                               const EngineSpec *spec)
{
    if (request.kind == REQUEST_HINT)
        return (SearchLimits){.move_time = HINT_TIME};
    const Match *match = driver->match;
    TimeControl time = match_settings(match)->time;
    bool contest = driver->seats[request.seat].entered;
    if (time.initial == 0) {
        if (spec->move_time || spec->nodes || spec->depth || (contest && spec->level))
            return (SearchLimits){0};
        return (SearchLimits){.move_time = spec->level ? LEVEL_TIME_CAP : FULL_STRENGTH_TIME};
    }
    Millis clock = MAX(match_clock(match, request.seat, alarm_now()), 1);
    // A time for the one move lets a hang be noticed long before the flag falls.
    if (!contest) {
        Millis share = MIN(clock / CLOCK_SHARE + time.increment * 3 / 4, clock / 2);
        return (SearchLimits){.move_time = CLAMP(share, 1, spec->level ? LEVEL_TIME_CAP : clock)};
    }
    return (SearchLimits){
        .clock = clock,
        .opponent_clock = MAX(match_clock(match, seat_other(request.seat), alarm_now()), 1),
        .increment = time.increment,
    };
}

static void drop_work(MatchDriver *driver)
{
    g_clear_pointer(&driver->asked, engine_client_cancel);
    alarm_set(driver->release, MILLIS_NEVER);
}

static void follow_request(MatchDriver *driver)
{
    static const SearchCallbacks callbacks = {on_started, NULL, on_done, on_failed};
    drop_work(driver);
    driver->request = match_request(driver->match);
    if (driver->request.kind == REQUEST_NONE)
        return;
    driver->asked = engine_for(driver, driver->request);
    driver->asked_at = alarm_now();
    SearchLimits limits =
        limits_for(driver, driver->request, engine_client_info(driver->asked)->spec);
    engine_client_search(driver->asked, match_game(driver->match), &limits, &callbacks, driver);
}

static void apply(MatchDriver *driver, MatchEffects effects)
{
    if (effects & MATCH_REQUEST)
        follow_request(driver);
    alarm_set(driver->flag, match_deadline(driver->match));
    if (effects)
        driver->callbacks->changed(effects, driver->data);
}

static void on_flag(void *data)
{
    MatchDriver *driver = data;
    apply(driver, match_tick(driver->match, alarm_now()));
}

static MatchEffects seat_player(Match *match, Seat seat, const Player *player, const char *known)
{
    g_autoptr(EngineSpec) spec = spec_of(player);
    g_autofree char *engine_name = engine_spec_name(spec);
    Player named = *player;
    if (!named.name)
        named.name = player->kind == PLAYER_COMPUTER ? engine_name : known ? known : _("Player");
    return match_set_player(match, seat, &named, alarm_now());
}

static void fill_in_record(Match *match)
{
    Record *record = match_record(match);
    if (!record_tag(record, "Date")) {
        g_autoptr(GDateTime) now = g_date_time_new_now_local();
        g_autofree char *date = g_date_time_format(now, "%Y.%m.%d");
        g_autofree char *time = g_date_time_format(now, "%H:%M:%S");
        record_set_tag(record, "Date", date);
        record_set_tag(record, "Time", time);
    }
    for (Seat seat = SEAT_A; seat <= SEAT_B; seat++) {
        const Player *player = &match_settings(match)->players[seat];
        if (!player->name)
            seat_player(match, seat, player,
                        record_player(record, game_side_of_seat(match_game(match), seat)));
    }
}

MatchDriver *match_driver_new(Match *match, const MatchCallbacks *callbacks, void *data)
{
    MatchDriver *driver = g_rc_box_new0(MatchDriver);
    driver->match = match;
    driver->callbacks = callbacks;
    driver->data = data;
    driver->flag = alarm_new(on_flag, driver);
    driver->release = alarm_new(release_answer, driver);
    fill_in_record(match);
    return driver;
}

static void dismiss(MatchDriver *driver, Seat seat)
{
    SeatEngine *engine = &driver->seats[seat];
    if (engine->client && driver->asked == engine->client)
        drop_work(driver);
    if (!engine->entered)
        engine_client_free(engine->client);
    *engine = (SeatEngine){0};
}

void match_driver_free(MatchDriver *driver)
{
    if (!driver)
        return;
    dismiss(driver, SEAT_A);
    dismiss(driver, SEAT_B);
    engine_client_free(driver->adviser);
    alarm_free(driver->flag);
    alarm_free(driver->release);
    g_clear_pointer(&driver->match, match_free);
    g_rc_box_release(driver);
}

const Match *match_driver_match(const MatchDriver *driver)
{
    return driver->match;
}

void match_driver_set_pace(MatchDriver *driver, Millis pace)
{
    driver->pace = pace;
}

void match_driver_enter_engine(MatchDriver *driver, Seat seat, EngineClient *client)
{
    dismiss(driver, seat);
    driver->seats[seat] = (SeatEngine){client, true};
}

const Reason *match_driver_play(MatchDriver *driver, Move move)
{
    const Reason *refusal;
    apply(driver, match_play(driver->match, move, alarm_now(), &refusal));
    return refusal;
}

void match_driver_undo(MatchDriver *driver)
{
    apply(driver, match_undo(driver->match, alarm_now()));
}

void match_driver_redo(MatchDriver *driver)
{
    apply(driver, match_redo(driver->match, alarm_now()));
}

void match_driver_ask_hint(MatchDriver *driver)
{
    apply(driver, match_ask_hint(driver->match, alarm_now()));
}

void match_driver_resign(MatchDriver *driver, Seat seat)
{
    apply(driver, match_resign(driver->match, seat, alarm_now()));
}

void match_driver_offer_draw(MatchDriver *driver, Seat from)
{
    apply(driver, match_offer_draw(driver->match, from, alarm_now()));
}

void match_driver_answer_draw(MatchDriver *driver, bool accept)
{
    apply(driver, match_answer_draw(driver->match, accept, alarm_now()));
}

void match_driver_pause(MatchDriver *driver)
{
    apply(driver, match_pause(driver->match, alarm_now()));
}

void match_driver_resume(MatchDriver *driver)
{
    apply(driver, match_resume(driver->match, alarm_now()));
}

void match_driver_set_player(MatchDriver *driver, Seat seat, const Player *player)
{
    dismiss(driver, seat);
    apply(driver, seat_player(driver->match, seat, player, NULL));
}

void match_driver_move_now(MatchDriver *driver)
{
    driver->asked_at = 0;
    if (driver->asked)
        engine_client_stop(driver->asked);
    else if (alarm_time(driver->release) != MILLIS_NEVER)
        alarm_set(driver->release, 0);
}
