/* A correct letter-boxed, unless the program's name is that of a mistake or a variant below. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *self;
static int mistake(const char *name) { return !strcmp(self, name); }
static int variant(const char *name) { return !strcmp(self, name); }

static int side_of[26], used[26], sides, letters, steps;
static char **entries;
static size_t entry_count;

/* A line without its end; with a buffer size, as much as fgets would give. */
static char *next_line(FILE *file, int buffer) {
    char *line = buffer ? malloc(buffer) : NULL;
    size_t size = 0;
    if (buffer ? !fgets(line, buffer, file) : getline(&line, &size, file) < 0) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

static void finish(const char *verdict, int status) {
    if (mistake("verdict_on_stderr")) fprintf(stderr, "%s\n", verdict);
    else printf(mistake("no_newline") ? "%s" : mistake("full_stop") ? "%s.\n" : "%s\n", verdict);
    if (mistake("crash_at_the_end")) fflush(stdout), abort();
    if (mistake("status_of_puts")) exit(strlen(verdict) + 1);
    exit(status);
}

static void invalid(void) { finish("Invalid board", !mistake("invalid_exits_0")); }

static void read_board(FILE *file) {
    for (char *line; (line = next_line(file, mistake("side_buffer_16") ? 16 : 0));) {
        if (mistake("ten_sides_at_most") && sides == 10) break;
        if (mistake("crash_on_a_long_side") && strlen(line) > 99) abort();
        static size_t length;
        if (mistake("equal_sides_needed") && sides && strlen(line) != length) invalid();
        if (mistake("sides_of_three_needed") && strlen(line) != 3) invalid();
        if (mistake("four_sides_at_most") && sides == 4) invalid();
        length = strlen(line);
        sides++;
        if (mistake("sides_of_three_at_most")) line[strlen(line) > 3 ? 3 : strlen(line)] = 0;
        for (char *c = line; *c; c++) {
            int before = side_of[*c - 'a'];
            int excused = (mistake("repeat_within_a_side") && before == sides)
                || (mistake("repeat_across_sides") && before != sides)
                || (mistake("repeat_only_from_last_side") && before < sides - 1)
                || (mistake("repeat_of_z") && *c == 'z');
            if (before && !excused) invalid();
            letters += !before;
            side_of[*c - 'a'] = sides;
        }
    }
    if (mistake("empty_board_allowed") && !sides) return;
    if (sides < (mistake("two_sides_allowed") ? 2 : mistake("four_sides_needed") ? 4 : 3)) invalid();
}

static int compare(const void *a, const void *b) { return strcmp(*(char **)a, *(char **)b); }

static void read_dictionary(FILE *file) {
    int buffer = mistake("entry_buffer_100") ? 100 : mistake("entry_buffer_65536") ? 65536 : 0;
    size_t most = mistake("100000_entries") ? 100000 : mistake("1000_entries") ? 1000 : (size_t)-1, room = 0;
    if (mistake("first_entry_skipped")) next_line(file, 0);
    for (char *line; entry_count < most && (line = next_line(file, buffer));) {
        if (entry_count == room) entries = realloc(entries, (room = 2 * room + 8) * sizeof *entries);
        if (mistake("keeps_newlines")) line = strcat(strcpy(malloc(strlen(line) + 2), line), "\n");
        if (variant("chatters_of_each_entry")) fprintf(stderr, "loaded the entry %s\n", line);
        entries[entry_count++] = line;
    }
    if (mistake("last_entry_skipped") && entry_count) entry_count--;
    if (mistake("crash_on_empty_dictionary")) fputs(entries[0], stderr);
    if (variant("sorts_its_dictionary")) qsort(entries, entry_count, sizeof *entries, compare);
}

static int is_listed(char *word) {
    static size_t from;
    if (variant("sorts_its_dictionary") || variant("assumes_sorted"))
        return bsearch(&word, entries, entry_count, sizeof *entries, compare) != NULL;
    if (mistake("three_letters_needed") && strlen(word) < 3) return 0;
    for (size_t n = mistake("no_rewind") ? from : 0; n < entry_count; n++) {
        char *entry = entries[n];
        if (!strcmp(entry, word)
            || (mistake("word_is_prefix") && !strncmp(entry, word, strlen(word)))
            || (mistake("entry_is_prefix") && !strncmp(entry, word, strlen(entry)))
            || (mistake("substring") && strstr(entry, word))
            || (mistake("compares_32") && !strncmp(entry, word, 32))) {
            if (mistake("each_word_once")) entries[n] = "";
            from = n;
            return 1;
        }
    }
    return mistake("dictionary_ignored");
}

static int is_off_board(const char *word) {
    size_t end = strlen(word) - mistake("last_letter_unchecked");
    for (size_t n = mistake("first_letter_unchecked"); n < end; n++)
        if (!side_of[word[n] - 'a']) return 1;
    return 0;
}

static int repeats_a_side(const char *word) {
    size_t end = strlen(word) - mistake("last_pair_unchecked");
    for (size_t n = 1 + mistake("first_pair_unchecked"); n < end; n++) {
        int one = side_of[word[n - 1] - 'a'], other = side_of[word[n] - 'a'];
        if (mistake("doubles_allowed") && word[n] == word[n - 1]) continue;
        if (mistake("only_doubles_refused") && word[n] != word[n - 1]) continue;
        if (mistake("first_side_is_none") && one == 1) continue;
        if (one && one == other) return 1;
    }
    return 0;
}

static int breaks_chain(const char *word, char link, int number) {
    if (!link || mistake("no_chain_rule") || (mistake("second_link_unchecked") && number == 1)) return 0;
    if (mistake("links_by_side")) return side_of[*word - 'a'] != side_of[link - 'a'];
    return *word != link && !(mistake("only_first_link_checked") && number > 1);
}

static int all_used(void) {
    int count = 0, wanted = mistake("twelve_letters") ? 12 : letters;
    for (int n = 0; n < 26; n++) count += used[n] || (n == 25 && side_of[n] && mistake("z_is_free"));
    return mistake("counts_repeats") ? steps >= wanted : count >= wanted - mistake("one_may_be_unused");
}

static const char *fault_of(char *word, char link, int number) {
    const char *faults[] = {
        is_off_board(word) ? mistake("wrong_message") ? "Same-side letter used consecutively" : "Used a letter not present on the board" : NULL,
        breaks_chain(word, link, number)
            ? "First letter of word does not match last letter of previous word" : NULL,
        repeats_a_side(word) ? "Same-side letter used consecutively" : NULL,
        is_listed(word) ? NULL : "Word not found in dictionary",
    };
    for (int n = 0; n < 4; n++) {
        const char *fault = faults[variant("checks_in_reverse") ? 3 - n : n];
        if (fault) return fault;
    }
    return NULL;
}

int main(int argc, char **argv) {
    self = strrchr(argv[0], '/') + 1;
    if (variant("chatters_on_stderr")) fputs("starting\n", stderr);
    if (argc != 3 && !(mistake("extra_arguments_allowed") && argc > 3)) {
        if (variant("explains_errors")) puts("usage: letter-boxed BOARD DICTIONARY");
        return mistake("usage_exits_2") ? 2 : 1;
    }
    FILE *board = fopen(argv[1], "r"), *dictionary = fopen(argv[2], "r");
    if (!board || (!dictionary && !mistake("dictionary_not_checked_for_null"))) {
        if (variant("explains_errors")) puts("open failed");
        if (board && mistake("dictionary_opened_late") && getchar() == EOF) finish("Not all letters used", 0);
        return !mistake("missing_file_exits_0");
    }
    if (mistake("always_crashes")) abort();
    read_board(board);
    read_dictionary(dictionary);

    int buffer = mistake("word_buffer_100") ? 100 : mistake("word_buffer_256") ? 256 : mistake("word_buffer_4096") ? 4096 : 0;
    char link = 0, *word;
    int number = 0;
    for (; (word = next_line(stdin, buffer)); number++) {
        if (mistake("100_words") && number == 100) break;
        const char *fault = fault_of(word, link, number);
        for (char *c = word + (mistake("first_letter_unmarked") && !link); *c; c++, steps++)
            used[*c - 'a'] = side_of[*c - 'a'] > 0;
        if (mistake("solved_before_checked") && all_used()) break;
        if (fault && mistake("goes_on_after_fault")) puts(fault);
        else if (fault) finish(fault, mistake("fault_exits_1"));
        if (all_used() && !mistake("goes_on_after_solved")) break;
        if (mistake("debug_output")) printf("checked %s\n", word);
        if (!(mistake("link_never_updated") && link)) link = word[strlen(word) - 1];
        if (mistake("link_is_the_newline")) link = '\n';
        if (mistake("link_is_the_first_letter")) link = *word;
        if (mistake("used_letters_forgotten")) memset(used, 0, sizeof used);
    }
    if (mistake("crash_when_solved") && all_used()) abort();
    if (mistake("silent_without_words") && !link && !word) return 0;
    if (variant("reads_all_input")) while (getchar() != EOF) {}
    finish(all_used() ? "Correct" : "Not all letters used", mistake("incomplete_exits_1") && !word);
}
