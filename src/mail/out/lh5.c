/* LHA's -lh5- method: repeats within 8 KB, then Huffman codes made anew for each block. */
#include "huffman.h"
#include "pack.h"

enum { WINDOW = 1 << 13, SHORTEST_MATCH = 3, LONGEST_MATCH = 256, FIRST_MATCH_SYMBOL = 256 };
enum { HASH_BITS = 14, MATCH_TRIES = 8, BLOCK_TOKENS = 1 << 14 };

/* Of multiplicative hashing: 2^32 over the golden ratio, made prime. */
#define KNUTH_MULTIPLIER 0x9E3779B1U

/* The widths of the counts that head a block and its three tables. */
enum { BLOCK_BITS = 16, LENGTH_TABLE_BITS = 5, SYMBOL_TABLE_BITS = 9, OFFSET_TABLE_BITS = 4 };

/* The symbols in which a table of code lengths is spelled; a length L is LENGTH_BIAS + L. */
enum { ONE_UNUSED, FEW_UNUSED, MANY_UNUSED, LENGTH_BIAS = MANY_UNUSED };
enum { FEW_FROM = 3, FEW_BITS = 4, FEW_TO = 18, MANY_FROM = 20, MANY_BITS = 9 };

/* A byte, or the length of a match with its distance less one; in a table, a length or a run. */
typedef struct {
    guint16 symbol, extra;
} Token;

typedef struct {
    const guint8 *data;
    int size;

    /* Chains of the places that start with the same bytes; a place is kept plus one. */
    int latest[1 << HASH_BITS], earlier[WINDOW];

    Token tokens[BLOCK_TOKENS];
    int token_count;

    GByteArray *out;
    guint32 pending;
    int pending_bits;
} Encoder;

static void put_bits(Encoder *encoder, int count, guint value)
{
    encoder->pending = encoder->pending << count | (value & ((1U << count) - 1));
    encoder->pending_bits += count;
    while (encoder->pending_bits >= 8) {
        encoder->pending_bits -= 8;
        guint8 byte = encoder->pending >> encoder->pending_bits;
        g_byte_array_append(encoder->out, &byte, 1);
    }
}

static void put_symbol(Encoder *encoder, const Huffman *code, int symbol)
{
    put_bits(encoder, code->length[symbol], code->bits[symbol]);
}

/* A table starts with its size; one of a single symbol is a zero and that symbol. */
static void put_table_head(Encoder *encoder, const Huffman *code, int bits)
{
    put_bits(encoder, bits, code->end);
    if (!code->end)
        put_bits(encoder, bits, code->only);
}

/* Lengths in three bits, going on in unary from 7. In the table of lengths, the third is followed
 * by the number of unused symbols, up to three, that are left out there. */
static void put_small_table(Encoder *encoder, const Huffman *code, int bits)
{
    put_table_head(encoder, code, bits);
    for (int symbol = 0; symbol < code->end;) {
        int length = code->length[symbol++];

        if (length < 7)
            put_bits(encoder, 3, length);
        else
            put_bits(encoder, length - 3, ~1U);
        if (bits == LENGTH_TABLE_BITS && symbol == 3) {
            while (symbol < 6 && !code->length[symbol])
                symbol++;
            put_bits(encoder, 2, symbol - 3);
        }
    }
}

static int spell_lengths(const Huffman *code, Token *spelling)
{
    int count = 0;

    for (int symbol = 0; symbol < code->end;) {
        int unused = 0;

        while (!code->length[symbol + unused])
            unused++;
        if (unused >= MANY_FROM) {
            spelling[count++] = (Token){MANY_UNUSED, unused - MANY_FROM};
            symbol += unused;
        } else if (unused >= FEW_FROM && unused <= FEW_TO) {
            spelling[count++] = (Token){FEW_UNUSED, unused - FEW_FROM};
            symbol += unused;
        } else {
            spelling[count++] =
                (Token){unused ? ONE_UNUSED : LENGTH_BIAS + code->length[symbol], 0};
            symbol++;
        }
    }
    return count;
}

/* The lengths of the main code are themselves in a Huffman code, whose table comes first. */
static void put_symbol_table(Encoder *encoder, const Huffman *code)
{
    Token spelling[HUFFMAN_SYMBOLS];
    int count = spell_lengths(code, spelling);
    Huffman lengths = {0};

    for (int i = 0; i < count; i++)
        lengths.count[spelling[i].symbol]++;
    huffman_build(&lengths);
    put_small_table(encoder, &lengths, LENGTH_TABLE_BITS);

    put_table_head(encoder, code, SYMBOL_TABLE_BITS);
    for (int i = 0; i < count; i++) {
        put_symbol(encoder, &lengths, spelling[i].symbol);
        if (spelling[i].symbol == FEW_UNUSED)
            put_bits(encoder, FEW_BITS, spelling[i].extra);
        else if (spelling[i].symbol == MANY_UNUSED)
            put_bits(encoder, MANY_BITS, spelling[i].extra);
    }
}

/* An offset is sent as its width in bits, and then those bits but for the leading one. */
static int offset_width(guint offset)
{
    return offset ? (int)g_bit_storage(offset) : 0;
}

static void put_block(Encoder *encoder)
{
    const Token *end = encoder->tokens + encoder->token_count;
    Huffman symbols = {0}, widths = {0};

    for (const Token *token = encoder->tokens; token < end; token++) {
        symbols.count[token->symbol]++;
        if (token->symbol >= FIRST_MATCH_SYMBOL)
            widths.count[offset_width(token->extra)]++;
    }
    huffman_build(&symbols);
    huffman_build(&widths);

    put_bits(encoder, BLOCK_BITS, encoder->token_count);
    put_symbol_table(encoder, &symbols);
    put_small_table(encoder, &widths, OFFSET_TABLE_BITS);
    for (const Token *token = encoder->tokens; token < end; token++) {
        put_symbol(encoder, &symbols, token->symbol);
        if (token->symbol >= FIRST_MATCH_SYMBOL) {
            int width = offset_width(token->extra);

            put_symbol(encoder, &widths, width);
            put_bits(encoder, MAX(width - 1, 0), token->extra);
        }
    }
    encoder->token_count = 0;
}

/* Adds a place to its chain, and returns the one before it there, or -1. */
static int remember(Encoder *encoder, int place)
{
    guint32 start;

    if (encoder->size - place < (int)sizeof start)
        return -1;
    memcpy(&start, encoder->data + place, sizeof start);
    int *latest = &encoder->latest[GUINT32_FROM_LE(start) * KNUTH_MULTIPLIER >> (32 - HASH_BITS)];
    int before = *latest;

    encoder->earlier[place % WINDOW] = before;
    *latest = place + 1;
    return before - 1;
}

/* Sets the token for the bytes at `place`, and returns how many it stands for. */
static int match(Encoder *encoder, int place, Token *token)
{
    const guint8 *here = encoder->data + place;
    int limit = MIN(LONGEST_MATCH, encoder->size - place), best = 1;
    int from = remember(encoder, place);

    *token = (Token){*here, 0};
    for (int tries = MATCH_TRIES; tries && from >= 0 && place - from < WINDOW && best < limit;
         tries--, from = encoder->earlier[from % WINDOW] - 1) {
        const guint8 *there = encoder->data + from;
        int length = 0;

        /* It cannot be longer. Seeing so at once saves a fifth of the time on reports. */
        if (there[best] != here[best])
            continue;
        while (length < limit && there[length] == here[length])
            length++;
        if (length > best && length >= SHORTEST_MATCH) {
            best = length;
            *token = (Token){FIRST_MATCH_SYMBOL + length - SHORTEST_MATCH, place - from - 1};
        }
    }
    for (int i = 1; i < best; i++)
        remember(encoder, place + i);
    return best;
}

GByteArray *lh5_encode(const guint8 *data, gsize size)
{
    g_autofree Encoder *encoder = g_new0(Encoder, 1);

    encoder->data = data;
    encoder->size = (int)size;
    encoder->out = g_byte_array_new();
    for (int place = 0; place < encoder->size;) {
        place += match(encoder, place, &encoder->tokens[encoder->token_count++]);
        if (encoder->token_count == BLOCK_TOKENS || place == encoder->size)
            put_block(encoder);
    }
    put_bits(encoder, 7, 0); /* fills the last byte */
    return encoder->out;
}
