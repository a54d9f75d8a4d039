#include "tabletop/samples.h"

static void test_tags(void)
{
    g_autoptr(Record) record = record_new(&xiangqi_rules, "");
    record_set_tag(record, "Event", "Open");
    record_set_player(record, SIDE_FIRST, "Ann");
    record_set_tag(record, "Site", "Here");
    record_set_tag(record, "Event", record_tag(record, "Event") + 1);
    record_set_tag(record, "Red", "");
    g_assert_cmpuint(record->tag_count, ==, 2);
    g_assert_cmpstr(record->tags[0].value, ==, "pen");
    g_assert_cmpstr(record->tags[1].name, ==, "Site");
    g_assert_null(record_player(record, SIDE_FIRST));
}

static void test_variations(void)
{
    g_autoptr(Record) record = record_new(&gomoku_rules, "");
    RecordNode *a = record_add(record, record->root, 1);
    RecordNode *b = record_add(record, record->root, 2);
    RecordNode *c = record_add(record, record->root, 3);
    record_add(record, b, 4);
    RecordNode *deep = record_add(record, b, 5);
    g_assert_true(record_add(record, record->root, 2) == b);
    g_assert_cmpuint(record->move_count, ==, 5);

    record_promote(c);
    g_assert_true(record->root->child == a && a->sibling == c && c->sibling == b && !b->sibling);
    g_assert_false(record_on_main_line(deep));
    record_make_main_line(deep);
    g_assert_true(record_line_end(record->root) == deep);
    g_assert_true(b->sibling == a && a->sibling == c);

    record_delete(record, b);
    g_assert_cmpuint(record->move_count, ==, 2);
    g_assert_true(record->root->child == a);
}

static void test_deep_tree(void)
{
    g_autoptr(Record) record = record_new(&gomoku_rules, "");
    RecordNode *node = record->root;
    for (int i = 0; i < 100000; i++)
        node = record_add(record, node, 1);
    g_autoptr(Record) copy = record_copy(record);
    g_assert_true(record_equal(record, copy));
    record_set_comment(node, "end");
    g_assert_false(record_equal(record, copy));
    record_delete(copy, copy->root->child);
    g_assert_cmpuint(copy->move_count, ==, 0);
}

static void assert_in_step(const Cursor *cursor)
{
    g_assert_cmpuint(cursor->game->ply, ==, cursor->node->ply);
    for (const RecordNode *node = cursor->node; node->parent; node = node->parent)
        g_assert_cmpuint(cursor->game->moves[node->ply - 1], ==, node->move);
}

static RecordNode *random_node(const Record *record, Rng *rng)
{
    RecordNode *node = record->root->child;
    for (uint32_t steps = rng_below(rng, (uint32_t)record->move_count); steps > 0; steps--)
        node = record_next(node);
    return node;
}

static void test_random_edits(void)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Rng rng = rng_from_seed(seed);
        g_autoptr(Record) record = sample_random_record(&xiangqi_rules, "", 80, &rng);
        g_autoptr(Cursor) cursor = cursor_new(record, NULL);
        while (record->move_count > 0) {
            g_assert_true(cursor_go(cursor, random_node(record, &rng)));
            record_promote(random_node(record, &rng));
            record_make_main_line(random_node(record, &rng));
            if (rng_below(&rng, 3) == 0)
                cursor_delete(cursor, random_node(record, &rng));
            assert_in_step(cursor);
            g_autoptr(Record) copy = record_copy(record);
            g_assert_true(record_equal(record, copy));
            g_assert_cmpuint(copy->move_count, ==, record->move_count);
        }
    }
}

static void test_cursor_stops_at_illegal_move(void)
{
    g_autoptr(Record) record = sample_record(&gomoku_rules, "", "h8 h9");
    RecordNode *end = record_line_end(record->root);
    RecordNode *bad = record_add(record, end, end->move);
    g_autoptr(Cursor) cursor = cursor_new(record, NULL);
    g_assert_false(cursor_go(cursor, bad));
    g_assert_true(cursor->node == end);
    g_assert_nonnull(cursor_play(cursor, end->parent->move));
    g_assert_cmpuint(record->move_count, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/record/tags", test_tags);
    g_test_add_func("/record/variations", test_variations);
    g_test_add_func("/record/deep-tree", test_deep_tree);
    g_test_add_func("/record/random-edits", test_random_edits);
    g_test_add_func("/record/cursor-stops-at-illegal-move", test_cursor_stops_at_illegal_move);
    return g_test_run();
}
