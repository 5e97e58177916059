#include "huffman.h"

#include <stdlib.h>

typedef struct {
    guint32 weight;
    int symbol, parent, depth;
} Node;

static int lighter_first(const void *a, const void *b)
{
    const Node *x = a, *y = b;

    return x->weight != y->weight ? (x->weight > y->weight ? 1 : -1) : x->symbol - y->symbol;
}

/* Builds the tree above sorted leaves and returns its depth. Branches come out in order of weight
 * too, so the lightest node left is at the front of either the leaves or the branches. */
static int grow_tree(Node *nodes, int leaves)
{
    int root = 2 * leaves - 2, leaf = 0, branch = leaves, deepest = 0;

    for (int next = leaves; next <= root; next++) {
        nodes[next] = (Node){0};
        for (int child = 0; child < 2; child++) {
            gboolean take_leaf =
                leaf < leaves && (branch == next || nodes[leaf].weight <= nodes[branch].weight);
            Node *lightest = &nodes[take_leaf ? leaf++ : branch++];

            lightest->parent = next;
            nodes[next].weight += lightest->weight;
        }
    }
    for (int i = root - 1; i >= 0; i--) {
        nodes[i].depth = nodes[nodes[i].parent].depth + 1;
        deepest = MAX(deepest, nodes[i].depth);
    }
    return deepest;
}

static void assign_bits(Huffman *code)
{
    guint next = 0;

    for (int length = 1; length <= HUFFMAN_LONGEST; length++, next <<= 1)
        for (int symbol = 0; symbol < code->end; symbol++)
            if (code->length[symbol] == length)
                code->bits[symbol] = next++;
}

void huffman_build(Huffman *code)
{
    Node nodes[2 * HUFFMAN_SYMBOLS];
    int leaves = 0, last = 0;

    for (int symbol = 0; symbol < HUFFMAN_SYMBOLS; symbol++)
        if (code->count[symbol]) {
            nodes[leaves++] = (Node){.weight = code->count[symbol], .symbol = symbol};
            last = symbol;
        }
    if (leaves < 2) {
        code->only = last;
        return;
    }

    /* Halving the weights keeps their order and flattens the tree. */
    qsort(nodes, leaves, sizeof *nodes, lighter_first);
    while (grow_tree(nodes, leaves) > HUFFMAN_LONGEST)
        for (int i = 0; i < leaves; i++)
            nodes[i].weight = (nodes[i].weight + 1) / 2;

    for (int i = 0; i < leaves; i++)
        code->length[nodes[i].symbol] = nodes[i].depth;
    code->end = last + 1;
    assign_bits(code);
}
