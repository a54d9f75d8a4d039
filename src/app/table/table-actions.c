#include <glib/gi18n.h>

#include "app/coach/entries.h"
#include "app/compat.h"
#include "app/files/save.h"
#include "app/study/study-page.h"
#include "app/table/editor-page.h"
#include "app/table/new-game.h"
#include "app/table/table-private.h"
#include "store/library.h"

// Against a computer the person acts, even out of turn; between people, whoever is to move.
static Seat acting_seat(Table *self)
{
    Seat mover = game_seat_to_move(match_game(table_match(self)));
    return match_settings(table_match(self))->players[mover].kind == PLAYER_PERSON
               ? mover
               : seat_other(mover);
}

static void restart(Table *self, MatchSettings settings)
{
    g_autofree char *setup = g_strdup(match_record(table_match(self))->setup);
    new_game_draw_lots(self->kind, page_context(self)->settings, &settings, &setup);
    table_start(self, record_new(self->kind->art->rules, setup), &settings);
}

ACTION(on_restart, Table)
{
    restart(self, *match_settings(table_match(self)));
}

ACTION(on_try_level, Table)
{
    MatchSettings settings = *match_settings(table_match(self));
    Seat computer = settings.players[SEAT_A].kind == PLAYER_COMPUTER ? SEAT_A : SEAT_B;
    settings.players[computer] = (Player){.kind = PLAYER_COMPUTER, .level = self->suggested_level};
    settings_set_choice(page_context(self)->settings, &self->kind->settings.level,
                        self->suggested_level - LEVEL_MIN);
    restart(self, settings);
}

ACTION(on_options, Table)
{
    new_game_show_sheet(self->kind, APP_PAGE(self));
}

ACTION(on_start, Table)
{
    table_start_as_chosen(self, NULL);
}

ACTION(on_undo, Table)
{
    match_driver_undo(self->driver);
}

ACTION(on_redo, Table)
{
    match_driver_redo(self->driver);
}

ACTION(on_hint, Table)
{
    match_driver_ask_hint(self->driver);
}

ACTION(on_move_now, Table)
{
    match_driver_move_now(self->driver);
}

ACTION(on_choose, Table)
{
    table_play(g_variant_get_uint32(parameter), self);
}

ACTION(on_offer_draw, Table)
{
    match_driver_offer_draw(self->driver, acting_seat(self));
}

ACTION(on_answer_draw, Table)
{
    match_driver_answer_draw(self->driver, g_variant_get_boolean(parameter));
}

static void resign(GtkWidget *page)
{
    Table *self = APP_TABLE(page);
    match_driver_resign(self->driver, acting_seat(self));
}

ACTION(on_resign, Table)
{
    const Game *game = match_game(table_match(self));
    g_autofree char *question =
        g_strdup_printf(_("Resign for %s?"),
                        _(game->rules->side_names[game_side_of_seat(game, acting_seat(self))]));
    compat_confirm(self, question, NULL, _("Resign"), true, resign);
}

ACTION(on_pause, Table)
{
    self->paused_by_player = !match_is_paused(table_match(self));
    (self->paused_by_player ? match_driver_pause : match_driver_resume)(self->driver);
}

ACTION(on_flip, Table)
{
    BoardView *view = game_board_view(self->board);
    board_view_set_flipped(view, !board_view_flipped(view));
    table_show_players(self);
}

ACTION(on_type_move, Table)
{
    gtk_widget_grab_focus(self->entry);
}

ACTION(on_help, Table)
{
    game_entry_show_help(&self->kind->entry, page_context(self));
}

ACTION(on_edit, Table)
{
    editor_open(page_context(self), match_game(table_match(self)), _("Play from Here"),
                table_play_from);
}

// A finished game is opened from the library, so that notes and a review are kept with it.
static Study *study_game(Table *self)
{
    Context *context = page_context(self);
    gint64 id = match_is_over(table_match(self)) ? self->slot.library_id : 0;
    Record *stored = id ? library_load(context->store, id, NULL) : NULL;
    size_t ply = match_node(table_match(self))->ply;
    Study *study = study_open(
        context, stored ? stored : record_copy(match_record(table_match(self))), stored ? id : 0);
    if (!study)
        return NULL;
    RecordNode *node = study_cursor(study)->node;
    while (node->ply < ply && node->child)
        node = node->child;
    study_go(study, node);
    board_view_set_flipped(game_board_view(study_board(study)),
                           board_view_flipped(game_board_view(self->board)));
    return study;
}

ACTION(on_study, Table)
{
    study_game(self);
}

ACTION(on_review, Table)
{
    Study *study = study_game(self);
    if (study)
        coach_review(study);
}

ACTION(on_lesson, Table)
{
    coach_open_lesson(page_context(self), self->kind);
}

static ShownGame game_of(Page *page)
{
    const Match *match = table_match(APP_TABLE(page));
    return (ShownGame){match_record(match), match_game(match)};
}

void table_install_actions(Table *self)
{
    static const GActionEntry actions[] = {
        {.name = "new", .activate = on_restart},
        {.name = "options", .activate = on_options},
        {.name = "start", .activate = on_start},
        {.name = "undo", .activate = on_undo},
        {.name = "redo", .activate = on_redo},
        {.name = "hint", .activate = on_hint},
        {.name = "move-now", .activate = on_move_now},
        {.name = "choose", .activate = on_choose, .parameter_type = "u"},
        {.name = "offer-draw", .activate = on_offer_draw},
        {.name = "answer-draw", .activate = on_answer_draw, .parameter_type = "b"},
        {.name = "resign", .activate = on_resign},
        {.name = "pause", .activate = on_pause},
        {.name = "flip", .activate = on_flip},
        {.name = "type-move", .activate = on_type_move},
        {.name = "help", .activate = on_help},
        {.name = "edit", .activate = on_edit},
        {.name = "review", .activate = on_review},
        {.name = "try-level", .activate = on_try_level},
        {.name = "lesson", .activate = on_lesson},
        {.name = "study", .activate = on_study},
    };
    page_add_actions(self, actions, G_N_ELEMENTS(actions));
    g_menu_append(page_menu(self), _("Restart"), "page.new");
    g_menu_append(page_menu(self), _("Make the Computer Move Now"), "page.move-now");
    g_menu_append(page_menu(self), _("Study This Game"), "page.study");
    g_menu_append(page_menu(self), _("Edit the Position"), "page.edit");
    g_menu_append(page_menu(self), _("Take the First Lesson"), "page.lesson");
    save_install_actions(APP_PAGE(self), self->kind->art->rules, game_of);
}

void table_enable_actions(Table *self)
{
    const Match *match = table_match(self);
    bool person_plays = !match_is_over(match) &&
                        match_settings(match)->players[acting_seat(self)].kind == PLAYER_PERSON;
    page_enable_action(self, "undo", match_can_undo(match));
    page_enable_action(self, "redo", match_can_redo(match));
    page_enable_action(self, "hint", match_awaits_person(match));
    page_enable_action(self, "move-now", match_request(match).kind == REQUEST_MOVE);
    page_enable_action(self, "offer-draw", person_plays && !match_draw_offer(match, NULL));
    page_enable_action(self, "resign", person_plays);
    page_enable_action(self, "try-level", match_is_over(match) && self->suggested_level);
    page_enable_action(self, "pause", !match_is_over(match));
}
