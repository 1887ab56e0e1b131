/* Logs what a learner's C or C++ program does. It is compiled as the language of that program.
 * src/bin/queens/debug/recording/log.rs has the format. */

#include "record.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 900, MOST_NAMES = 64, BUCKETS = 4096, MOST_CELLS = 256, MOST_ROWS = 33 };
/* A variable of this kind refers to the container with its value for a number. */
enum { CONTAINER = QN_TRUTH + 1 };

typedef struct {
    const char *name;
    long long value;
    int kind;
} Variable;

typedef struct {
    Variable all[MOST_NAMES];
    int count;
} Variables;

/* What is known of the memory at an address. A grid and its first row share one. */
typedef struct Place {
    const void *address;
    long bytes;
    struct {
        long number;
        unsigned long long hash;
    } containers[2];
    struct Place *next_in_bucket;
    struct Place *next_in_frame;
} Place;

typedef struct {
    Variables locals;
    Place *places;
    int may_mutate;
    int has_mutated;
    int result_kind;
    long long result;
} Frame;

static FILE *log_file;
static long events_left;
static Frame frames[DEEPEST + 1];
static int depth;
static Variables shared;
static Place *buckets[BUCKETS];
static long container_count;
static int is_behind;
static int has_ended;
static char *text;
static size_t text_length, text_room;

static void note_streams(void) {
    static long printed;
    static int was_exhausted;
    long position;
    fflush(stdout);
    position = ftell(stdout);
    if (position > printed) {
        printed = position;
        fprintf(log_file, "O %ld\n", printed);
    }
    if (feof(stdin) && !was_exhausted) {
        was_exhausted = 1;
        fputs("E\n", log_file);
    }
}

static void log_ending(const char *how) {
    if (!has_ended) {
        has_ended = 1;
        note_streams();
        fprintf(log_file, "X %s\n", how);
        fflush(log_file);
    }
}

static void end(const char *how) {
    log_ending(how);
    _Exit(0);
}

static void at_exit(void) { log_ending("finished"); }

static void at_signal(int number) {
    end(number == SIGSEGV ? "crash SIGSEGV"
        : number == SIGFPE ? "crash SIGFPE"
        : number == SIGILL ? "crash SIGILL"
                           : "crash SIGABRT");
}

static void start(void) {
    log_file = fopen("queens.log", "wb");
    if (!log_file) _Exit(1);
    events_left = atol(getenv("QUEENS_EVENTS"));
    atexit(at_exit);
    signal(SIGSEGV, at_signal);
    signal(SIGFPE, at_signal);
    signal(SIGILL, at_signal);
    signal(SIGABRT, at_signal);
}

static void *allocated(void *memory) {
    if (!memory) end("memory");
    return memory;
}

static Place **link_to(const void *address) {
    Place **link = &buckets[(size_t)address / 8 % BUCKETS];
    while (*link && (*link)->address != address) link = &(*link)->next_in_bucket;
    return link;
}

/* A place that a local variable has led to is forgotten when its frame returns. */
static Place *place_at(const void *address, int owner) {
    Place **link = link_to(address);
    if (!*link) {
        *link = (Place *)allocated(calloc(1, sizeof(Place)));
        (*link)->address = address;
        if (owner == QN_LOCAL) {
            (*link)->next_in_frame = frames[depth].places;
            frames[depth].places = *link;
        }
    }
    return *link;
}

int qn_enter(const char *function, int line) {
    if (!log_file) start();
    if (depth == DEEPEST) end("deep");
    depth++;
    frames[depth].locals.count = 0;
    frames[depth].places = NULL;
    frames[depth].may_mutate = frames[depth].has_mutated = 0;
    frames[depth].result_kind = -1;
    is_behind = 1;
    fprintf(log_file, "C %s %d\n", function, line);
    return 0;
}

/* The first call logs the global variables too. */
int qn_begin(void) { return is_behind = depth == 1; }

int qn_is_behind(void) { return is_behind; }

long long qn_give(long long value, int kind) {
    frames[depth].result = value;
    frames[depth].result_kind = kind;
    return value;
}

void qn_put(const char *piece) {
    size_t length = strlen(piece);
    if (text_length + length >= text_room) {
        text_room = 2 * (text_length + length) + 64;
        text = (char *)allocated(realloc(text, text_room));
    }
    memcpy(text + text_length, piece, length + 1);
    text_length += length;
}

static int needs_no_escape(long long c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }

void qn_put_cell(long long value, int kind) {
    char digits[24];
    char *first = digits + sizeof digits - 1;
    unsigned long long rest = value < 0 ? -(unsigned long long)value : (unsigned long long)value;
    if (kind == QN_TRUTH) {
        qn_put(value ? "true" : "false");
    } else if (kind == QN_CHARACTER && needs_no_escape(value)) {
        char quoted[] = {'"', (char)value, '"', 0};
        qn_put(quoted);
    } else {
        /* printf is slow, and on Windows has its own sign for a long long. */
        *first = 0;
        do *--first = (char)('0' + rest % 10); while (rest /= 10);
        if (value < 0) *--first = '-';
        qn_put(first);
    }
}

void qn_put_text(const char *letters) {
    char copy[MOST_CELLS + 1];
    int length;
    for (length = 0; letters[length] && length < MOST_CELLS; length++) {
        char letter = letters[length];
        copy[length] = needs_no_escape(letter) || (letter & 0x80) ? letter : '?';
    }
    copy[length] = 0;
    qn_put("\"");
    qn_put(copy);
    qn_put("\"");
}

static const char *take_text(void) {
    text_length = 0;
    return text;
}

void qn_print(void) { puts(take_text()); }

void qn_leave(int *guard) {
    Frame *frame = &frames[depth--];
    (void)guard;
    if (is_behind) note_streams();
    qn_put("");
    if (frame->result_kind >= 0) qn_put_cell(frame->result, frame->result_kind);
    fprintf(log_file, "R %s\n", take_text());
    while (frame->places) {
        Place *place = frame->places;
        frame->places = place->next_in_frame;
        *link_to(place->address) = place->next_in_bucket;
        free(place);
    }
    frames[depth].has_mutated |= frame->has_mutated;
    is_behind = frame->has_mutated || frames[depth].may_mutate;
}

int qn_line(char event, int line, int may_mutate) {
    static long lines;
    if (is_behind) note_streams();
    if (--events_left < 0) end("long");
    fprintf(log_file, "%c %d\n", event, line);
    /* A program that hangs in a library is killed, and a short log should then have its line. */
    if (++lines < 1000) fflush(log_file);
    is_behind = frames[depth].may_mutate = may_mutate;
    frames[depth].has_mutated |= may_mutate;
    return 1;
}

int qn_number(int owner, const char *name, long long value, int kind) {
    Variables *known = owner == QN_LOCAL ? &frames[depth].locals : &shared;
    Variable *variable = known->all;
    Variable *past = known->all + known->count;
    while (variable < past && strcmp(variable->name, name) != 0) variable++;
    if (variable < past && variable->value == value && variable->kind == kind) return 0;
    if (variable == known->all + MOST_NAMES) return 0;
    known->count += variable == past;
    variable->name = name;
    variable->value = value;
    variable->kind = kind;
    qn_put(kind == CONTAINER ? "@" : "");
    qn_put_cell(value, kind);
    fprintf(log_file, "%c %s %s\n", owner == QN_LOCAL ? 'V' : 'G', name, take_text());
    events_left--;
    return 0;
}

int qn_container(int owner, const char *name, const void *address, int is_grid) {
    Place *place = place_at(address, owner);
    const char *content = take_text();
    const char *letter;
    unsigned long long hash = 14695981039346656037ULL;
    for (letter = content; *letter; letter++) hash = (hash ^ *letter) * 1099511628211ULL;
    if (!place->containers[is_grid].number) place->containers[is_grid].number = ++container_count;
    if (place->containers[is_grid].hash != hash) {
        place->containers[is_grid].hash = hash;
        fprintf(log_file, "H @%ld %s\n", place->containers[is_grid].number, content);
        events_left--;
    }
    return qn_number(owner, name, place->containers[is_grid].number, CONTAINER);
}

int qn_block(int owner, const void *start, long bytes) {
    Place *place = place_at(start, owner);
    if (place->bytes < bytes) place->bytes = bytes;
    return 0;
}

long long qn_length(const void *start, long cell_bytes) {
    const Place *place = *link_to(start);
    return place && place->bytes && cell_bytes > 0 ? place->bytes / cell_bytes : -1;
}

int qn_knows(const void *start) { return qn_length(start, 1) > 0; }

static void put_row(const char *start, long long length, long cell_bytes, int kind) {
    long long index;
    qn_put("[");
    for (index = 0; index < length; index++, start += cell_bytes) {
        qn_put(index ? "," : "");
        qn_put_cell(cell_bytes == 1   ? *start
                    : cell_bytes == 2 ? *(const short *)start
                    : cell_bytes == 4 ? *(const int *)start
                                      : *(const long long *)start,
                    kind);
    }
    qn_put("]");
}

static long long at_most(long long count, long long most) { return count < most ? count : most; }

static void put_grid(const char *start, long long rows, long row_bytes, long cell_bytes, int kind) {
    long long index;
    qn_put("[");
    for (index = 0; index < rows; index++) {
        int is_pointer = row_bytes == QN_POINTER;
        const char *row = is_pointer ? ((char *const *)start)[index] : start + index * row_bytes;
        long long length = is_pointer ? qn_length(row, cell_bytes) : row_bytes / cell_bytes;
        qn_put(index ? "," : "");
        put_row(row, at_most(length, MOST_ROWS), cell_bytes, kind);
    }
    qn_put("]");
}

int qn_cells(int owner, const char *name, const void *start, long bytes, long row_bytes,
             long cell_bytes, int kind) {
    long item_bytes = row_bytes == QN_FLAT      ? cell_bytes
                      : row_bytes == QN_POINTER ? (long)sizeof(void *)
                                                : row_bytes;
    long long length;
    if (!is_behind) return 0;
    if (bytes != QN_POINTER) qn_block(owner, start, bytes);
    length = bytes != QN_POINTER ? bytes / item_bytes : qn_length(start, item_bytes);
    if (length < 0) return 0;
    if (row_bytes == QN_FLAT) {
        put_row((const char *)start, at_most(length, MOST_CELLS), cell_bytes, kind);
    } else {
        put_grid((const char *)start, at_most(length, MOST_ROWS), row_bytes, cell_bytes, kind);
    }
    return qn_container(owner, name, start, row_bytes != QN_FLAT);
}

/* Reading outside an array is logged once. Writing there could change anything, so it ends. */
long long qn_index(long long index, long long length, const char *array, int is_written) {
    static int has_strayed;
    if (length < 0 || (index >= 0 && index < length) || !log_file) return index;
    if (!has_strayed) fprintf(log_file, "B %ld %ld %s\n", (long)index, (long)length, array);
    has_strayed = 1;
    if (is_written) end("outside");
    return index;
}

static void *announced(void *start, qn_size bytes) {
    if (start) place_at(start, QN_SHARED)->bytes = (long)bytes;
    return start;
}

void *qn_malloc(qn_size bytes) { return announced(malloc(bytes), bytes); }

void *qn_calloc(qn_size count, qn_size bytes) {
    return announced(calloc(count, bytes), count * bytes);
}

void *qn_realloc(void *start, qn_size bytes) {
    announced(start, 0);
    return announced(realloc(start, bytes), bytes);
}

void qn_free(void *start) { free(announced(start, 0)); }

/* There is no console to pause or to clear. */
int qn_system(const char *command) {
    static const char *const ignored[] = {"pause", "PAUSE", "cls", "CLS", "clear", "color", "chcp"};
    size_t index;
    for (index = 0; command && index < sizeof ignored / sizeof *ignored; index++) {
        if (strncmp(command, ignored[index], strlen(ignored[index])) == 0) return 0;
    }
    return system(command);
}

int qn_copy(void) { return atoi(getenv("QUEENS_COPY")); }

#ifdef __cplusplus
void *operator new[](qn_size bytes) { return allocated(qn_malloc(bytes ? bytes : 1)); }
void operator delete[](void *start) noexcept { qn_free(start); }
void operator delete[](void *start, qn_size) noexcept { qn_free(start); }
#endif
