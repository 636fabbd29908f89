// Matrices are stored by columns, PITCH apart. Past their last row and column they go on as the
// identity, which changes no product or factor, so that no kernel has an edge to mind.
#define AT(row, column) ((size_t)(column) * PITCH + (row))

// The vector in which columns are read.
#define V PASTE(T, WIDTH)

// A number's bits as words, the high one first.
#define WORDS ((int)sizeof(T) / 4)
#define WORD_OF(x, i) ((uint)(BITS_OF(x) >> 32 * (WORDS - 1 - (i))))

#define ITEM ((uint)get_local_id(0))
#define INLINE __attribute__((always_inline))
#ifdef KEEP_LOOPS
#define UNROLLED(i, count) for (int i = 0; i < (count); i++)
#else
// Arrays stay in registers only while every index is a constant.
#define UNROLLED(i, count) _Pragma("unroll") for (int i = 0; i < (count); i++)
#endif
