#include "tabletop/cursor.h"

#include <stdlib.h>

#include "base/mem.h"

Cursor *cursor_new(Record *record, Error *error)
{
    Game *game = game_new(record->rules, record->setup, error);
    if (!game)
        return NULL;
    Cursor *cursor = mem_alloc(1, sizeof *cursor);
    *cursor = (Cursor){record, record->root, game};
    return cursor;
}

void cursor_free(Cursor *cursor)
{
    if (!cursor)
        return;
    game_free(cursor->game);
    free(cursor);
}

const Reason *cursor_play(Cursor *cursor, Move move)
{
    const Reason *refusal = game_play(cursor->game, move);
    if (!refusal)
        cursor->node = record_add(cursor->record, cursor->node, move);
    return refusal;
}

bool cursor_back(Cursor *cursor)
{
    if (!game_undo(cursor->game))
        return false;
    cursor->node = cursor->node->parent;
    return true;
}

static bool enter(Cursor *cursor, RecordNode *child)
{
    if (!child || game_play(cursor->game, child->move))
        return false;
    cursor->node = child;
    return true;
}

bool cursor_forward(Cursor *cursor)
{
    return enter(cursor, cursor->node->child);
}

bool cursor_go(Cursor *cursor, RecordNode *target)
{
    RecordNode *fork = target;
    while (fork != cursor->node) {
        if (fork->ply > cursor->node->ply)
            fork = fork->parent;
        else
            cursor_back(cursor);
    }
    size_t length = target->ply - fork->ply;
    if (length <= 1)
        return length == 0 || enter(cursor, target);

    RecordNode **path = mem_alloc(length, sizeof *path);
    RecordNode *node = target;
    for (size_t i = length; i-- > 0; node = node->parent)
        path[i] = node;
    for (size_t i = 0; i < length && enter(cursor, path[i]);)
        i++;
    free(path);
    return cursor->node == target;
}

void cursor_delete(Cursor *cursor, RecordNode *node)
{
    if (record_descends_from(cursor->node, node))
        cursor_go(cursor, node->parent);
    record_delete(cursor->record, node);
}
