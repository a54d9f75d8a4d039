#include "tabletop/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/mem.h"

// `text` may be the old value or a part of it.
static void replace_text(char **field, const char *text)
{
    char *copy = text && *text ? mem_copy_string(text) : NULL;
    free(*field);
    *field = copy;
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

Record *record_new(const Rules *rules, const char *setup)
{
    Record *record = mem_alloc(1, sizeof *record);
    record->rules = rules;
    record->setup = mem_copy_string(setup);
    record->root = mem_alloc(1, sizeof *record->root);
    return record;
}

Record *record_from_game(const Game *game)
{
    Record *record = record_new(game->rules, game->setup);
    RecordNode *node = record->root;
    for (size_t ply = 0; ply < game->ply; ply++)
        node = record_add(record, node, game->moves[ply]);
    return record;
}

Record *record_copy(const Record *record)
{
    Record *copy = record_new(record->rules, record->setup);
    for (size_t i = 0; i < record->tag_count; i++)
        record_set_tag(copy, record->tags[i].name, record->tags[i].value);
    record_set_result(copy, record->result, record->reason);
    RecordNode *twin = copy->root;
    record_set_comment(twin, record->root->comment);
    for (const RecordNode *node = record->root->child; node; node = record_next(node)) {
        while (twin->ply >= node->ply)
            twin = twin->parent;
        twin = record_add(copy, twin, node->move);
        record_set_comment(twin, node->comment);
    }
    return copy;
}

// Frees leaves one by one, and returns how many nodes went. `top` is already unlinked.
static size_t free_tree(RecordNode *top)
{
    size_t count = 0;
    top->parent = NULL;
    for (RecordNode *node = top; node; count++) {
        while (node->child)
            node = node->child;
        RecordNode *parent = node->parent;
        if (parent)
            parent->child = node->sibling;
        free(node->comment);
        free(node);
        node = parent;
    }
    return count;
}

void record_free(Record *record)
{
    if (!record)
        return;
    free_tree(record->root);
    for (size_t i = 0; i < record->tag_count; i++) {
        free(record->tags[i].name);
        free(record->tags[i].value);
    }
    free(record->tags);
    free(record->reason);
    free(record->setup);
    free(record);
}

bool record_equal(const Record *a, const Record *b)
{
    if (a->rules != b->rules || !same_text(a->setup, b->setup) || a->result != b->result ||
        !same_text(a->reason, b->reason) || a->tag_count != b->tag_count)
        return false;
    for (size_t i = 0; i < a->tag_count; i++) {
        if (!same_text(a->tags[i].name, b->tags[i].name) ||
            !same_text(a->tags[i].value, b->tags[i].value))
            return false;
    }
    const RecordNode *x = a->root;
    const RecordNode *y = b->root;
    for (; x && y; x = record_next(x), y = record_next(y)) {
        if (x->move != y->move || x->ply != y->ply || !same_text(x->comment, y->comment))
            return false;
    }
    return x == y;
}

void record_set_setup(Record *record, const char *setup)
{
    char *copy = mem_copy_string(setup);
    free(record->setup);
    record->setup = copy;
}

static RecordTag *find_tag(const Record *record, const char *name)
{
    for (size_t i = 0; i < record->tag_count; i++) {
        if (strcmp(record->tags[i].name, name) == 0)
            return &record->tags[i];
    }
    return NULL;
}

const char *record_tag(const Record *record, const char *name)
{
    const RecordTag *tag = find_tag(record, name);
    return tag ? tag->value : NULL;
}

void record_set_tag(Record *record, const char *name, const char *value)
{
    RecordTag *tag = find_tag(record, name);
    bool removing = !value || !*value;
    if (tag && removing) {
        free(tag->name);
        free(tag->value);
        record->tag_count--;
        memmove(tag, tag + 1, (size_t)(record->tags + record->tag_count - tag) * sizeof *tag);
    } else if (tag) {
        replace_text(&tag->value, value);
    } else if (!removing) {
        record->tags = mem_resize(record->tags, record->tag_count + 1, sizeof *record->tags);
        record->tags[record->tag_count++] =
            (RecordTag){mem_copy_string(name), mem_copy_string(value)};
    }
}

const char *record_player(const Record *record, Side side)
{
    return record_tag(record, record->rules->side_names[side]);
}

void record_set_player(Record *record, Side side, const char *name)
{
    record_set_tag(record, record->rules->side_names[side], name);
}

void record_set_result(Record *record, Result result, const char *reason)
{
    record->result = result;
    replace_text(&record->reason, reason);
}

RecordNode *record_find(const RecordNode *parent, Move move)
{
    RecordNode *node = parent->child;
    while (node && node->move != move)
        node = node->sibling;
    return node;
}

RecordNode *record_add(Record *record, RecordNode *parent, Move move)
{
    RecordNode **link = &parent->child;
    while (*link && (*link)->move != move)
        link = &(*link)->sibling;
    if (!*link) {
        *link = mem_alloc(1, sizeof **link);
        **link = (RecordNode){.move = move, .ply = parent->ply + 1, .parent = parent};
        record->move_count++;
    }
    return *link;
}

// The pointer that leads to the node from its parent or its elder sibling.
static RecordNode **link_to(const RecordNode *node)
{
    RecordNode **link = &node->parent->child;
    while (*link != node)
        link = &(*link)->sibling;
    return link;
}

void record_delete(Record *record, RecordNode *node)
{
    *link_to(node) = node->sibling;
    record->move_count -= free_tree(node);
}

static void move_before(RecordNode *node, RecordNode *other)
{
    *link_to(node) = node->sibling;
    *link_to(other) = node;
    node->sibling = other;
}

void record_promote(RecordNode *node)
{
    if (!node->parent || node->parent->child == node)
        return;
    RecordNode *elder = node->parent->child;
    while (elder->sibling != node)
        elder = elder->sibling;
    move_before(node, elder);
}

void record_make_main_line(RecordNode *node)
{
    for (; node->parent; node = node->parent) {
        if (node->parent->child != node)
            move_before(node, node->parent->child);
    }
}

void record_set_comment(RecordNode *node, const char *text)
{
    replace_text(&node->comment, text);
}

RecordNode *record_next(const RecordNode *node)
{
    if (node->child)
        return node->child;
    while (node && !node->sibling)
        node = node->parent;
    return node ? node->sibling : NULL;
}

RecordNode *record_line_end(const RecordNode *node)
{
    while (node->child)
        node = node->child;
    return (RecordNode *)node;
}

bool record_on_main_line(const RecordNode *node)
{
    while (node->parent && node->parent->child == node)
        node = node->parent;
    return !node->parent;
}

bool record_descends_from(const RecordNode *node, const RecordNode *ancestor)
{
    while (node->ply > ancestor->ply)
        node = node->parent;
    return node == ancestor;
}

size_t record_comment_count(const Record *record)
{
    size_t count = 0;
    for (const RecordNode *node = record->root; node; node = record_next(node))
        count += node->comment != NULL;
    return count;
}
