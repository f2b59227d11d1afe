/* A correct wordsearch, unless the program's name is that of a mistake or a variant below. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *self;
static int mistake(const char *name) { return !strcmp(self, name); }
static int variant(const char *name) { return !strcmp(self, name); }

static int size, length, *steps, *visited; /* steps has a bit for each step on a cell. */
static char *grid, word[32];

static int is_skipped(int down, int across) {
    return (mistake("no_nw") && down < 0 && across < 0) || (mistake("no_n") && down < 0 && !across)
        || (mistake("no_ne") && down < 0 && across > 0) || (mistake("no_w") && !down && across < 0)
        || (mistake("no_e") && !down && across > 0) || (mistake("no_sw") && down > 0 && across < 0)
        || (mistake("no_s") && down > 0 && !across) || (mistake("no_se") && down > 0 && across > 0)
        || (!down && !across && !mistake("stays_on_a_cell"));
}

static int walk(int row, int column, int step, int came_from) {
    if (mistake("wraps_round")) row = (row + size) % size, column = (column + size) % size;
    int cell = row * size + column, found = 0;
    int is_outside = row < mistake("first_row_unreachable") * (step > 0) || column < 0
        || row >= size || column >= size - mistake("last_column_unreachable") * (step > 0);
    if (mistake("rows_run_on") ? cell < 0 || cell >= size * size : is_outside) return 0;
    if (grid[cell] != word[step] && !(mistake("last_letter_unchecked") && step == length - 1)) return 0;
    if (visited[cell] && (mistake("no_revisits") || (mistake("two_visits_at_most") && visited[cell] > 1)))
        return 0;
    if (mistake("dead_ends_stay_marked")) steps[cell] |= 1 << step;
    static int tried[24 * 24];
    if (mistake("remembers_failed_cells") && step > 2 && tried[cell] > 1) return 0;
    visited[cell]++;
    found = step == length - 1 && !(mistake("two_letters_needed") && !step);
    for (int n = 0; n < 9 && step < length - 1 && (!found || mistake("marks_every_path")); n++) {
        int turn = variant("searches_backward") ? 8 - n : n, down = turn / 3 - 1, across = turn % 3 - 1;
        int r = row + down, c = column + across;
        if (is_skipped(down, across) || (mistake("no_turning_back") && r * size + c == came_from)) continue;
        found |= walk(r, c, step + 1, cell);
        int fits = r >= 0 && c >= 0 && r < size && c < size && grid[r * size + c] == word[step + 1];
        if (mistake("no_backtracking") && fits) break;
    }
    visited[cell]--;
    tried[cell] += !found;
    if (found && mistake("keeps_one_step_a_cell")) steps[cell] = 0;
    if (found) steps[cell] |= 1 << step;
    if (!found && mistake("dead_end_wipes_the_cell")) steps[cell] = 0;
    return found;
}

static void print_steps(int row, int column) {
    int bits = steps[mistake("path_transposed") ? column * size + row : row * size + column];
    if (!bits) putchar('0');
    for (int n = 0; n < 9; n++) {
        int step = variant("steps_rising") ? n : 8 - n;
        if (bits >> step & 1) putchar('1' + (mistake("steps_reversed") ? length - 1 - step : step) - mistake("steps_from_0"));
    }
    if (!variant("no_trailing_space") || column < size - 1) fputs(variant("spaces") ? "   " : "\t", stdout);
}

int main(int argc, char **argv) {
    self = strrchr(argv[0], '/') + 1;
    FILE *file = fopen(argv[argc - 1], "r");
    if (mistake("size_of_one_digit")) size = fgetc(file) - '0';
    else if (fscanf(file, "%d", &size) != 1) return 1;
    if (mistake("crash_on_20") && size > 20) abort();
    grid = calloc(size * size, 1), steps = calloc(size * size, sizeof(int)), visited = calloc(size * size, sizeof(int));
    for (int n = 0; n < size * size; n++)
        if (fscanf(file, mistake("reads_cr") ? "%*c%c" : " %c", grid + n) != 1) return 1;

    fputs(mistake("other_prompt") || mistake("two_strings") ? "Enter a word: " : "Enter the word to search: ", stdout);
    if (scanf(mistake("eight_letters") ? "%8s" : "%31s", word) != 1) return 1;
    length = strlen(word);
    for (int n = 0; n < (mistake("only_first_capital") ? 1 : mistake("capitals_up_to_size") ? size : mistake("lone_small_letter") && length == 1 ? 0 : length * !mistake("case_matters")); n++)
        if (!(mistake("z_not_capitalised") && word[n] == 'z'))
            word[n] = mistake("capitals_are_shifted") ? word[n] - 32 : toupper(word[n]);
    puts("\nPrinting puzzle before search:");
    for (int n = 0; n < size * size; n++) {
        putchar(grid[mistake("puzzle_transposed") ? n % size * size + n / size : n]);
        fputs(n % size < size - 1 ? " " : variant("no_trailing_space") ? "\n" : " \n", stdout);
    }
    int starts = 0, wanted = variant("bonus") || mistake("dead_end_wipes_the_cell") ? size * size : variant("two_starts") ? 2 : 1;
    for (int n = 0; n < size * size - mistake("last_cell_never_starts") && starts < wanted; n++) {
        int cell = variant("searches_backward") ? size * size - 1 - n : n;
        starts += !mistake("never_finds") && walk(cell / size, cell % size, 0, -1);
        if (mistake("first_start_only") && grid[cell] == word[0]) break;
    }
    if (mistake("crash_at_an_edge") && strchr(word, grid[0])) abort();
    if (!mistake("no_blank_line")) puts("");
    puts(starts ? mistake("two_strings") ? "Found it!" : "Word found!" : mistake("other_wording") ? "Word not found." : "Word not found!");
    if (starts || mistake("path_after_not_found")) {
        puts("Printing the search path:");
        for (int row = 0; row < size; row++, puts(""))
            for (int column = 0; column < size; column++) print_steps(row, column);
    }
    if (variant("blank_line_at_the_end")) puts("");
    if (mistake("crash_at_the_end") || (mistake("crash_when_absent") && !starts)) fflush(stdout), abort();
    return mistake("not_found_exits_1") && !starts;
}
