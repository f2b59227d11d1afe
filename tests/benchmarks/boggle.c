/* The plain C baseline: a trie and a depth-first search. Usage: boggle GRID WORDS. Prints a count. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WALL 26 /* Round the grid, and on the cells of the path. */

static struct { int next[WALL + 1]; char is_word; } *trie;
static char *cells;
static int stride, found;

static void visit(int cell, int node) {
    char letter = cells[cell];
    found += trie[node].is_word;
    trie[node].is_word = 0;
    cells[cell] = WALL;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++) {
            int near = cell + down * stride + across, onward = trie[node].next[(int)cells[near]];
            if (onward) visit(near, onward);
        }
    cells[cell] = letter;
}

int main(int argc, char **argv) {
    static char line[4096];
    FILE *grid = fopen(argv[1], "r"), *words = fopen(argv[argc - 1], "r");
    fseek(words, 0, SEEK_END);
    trie = calloc(ftell(words), sizeof *trie);
    rewind(words);
    for (int nodes = 1; fscanf(words, "%4095s", line) == 1;) {
        int node = 0;
        for (char *c = line; *c; c++) {
            int *next = &trie[node].next[*c - 'a'];
            node = *next ? *next : (*next = nodes++);
        }
        trie[node].is_word = strlen(line) >= 3;
    }
    for (int row = 1; fscanf(grid, "%4095s", line) == 1; row++) {
        if (!cells) { /* The grid is square. */
            stride = strlen(line) + 2;
            cells = memset(malloc(stride * stride), WALL, stride * stride);
        }
        for (int column = 0; line[column]; column++) cells[row * stride + column + 1] = line[column] - 'a';
    }
    for (int cell = 0; cell < stride * stride; cell++)
        if (trie[0].next[(int)cells[cell]]) visit(cell, trie[0].next[(int)cells[cell]]);
    printf("%d\n", found);
}
