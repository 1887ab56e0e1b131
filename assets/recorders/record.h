/* What the calls that are put into a copy of a learner's C or C++ program need.
 * It includes nothing, so that no name of the learner's can clash with a header's. */

#ifndef QN_RECORD_H
#define QN_RECORD_H

/* Visual C++ asks for these. MinGW declares them itself, and would clash with the macros. */
#ifndef _WIN32
#define scanf_s scanf
#define printf_s printf
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ qn_size;

enum qn_owner { QN_LOCAL, QN_SHARED };
enum qn_kind { QN_INTEGER, QN_CHARACTER, QN_TRUTH };
/* In place of a size in bytes. */
enum { QN_FLAT = 0, QN_POINTER = -1 };

int qn_enter(const char *function, int line);
void qn_leave(int *guard);
/* Logs that a line begins, with the event's letter. `may_mutate` is whether it could change more
 * than local numbers. */
int qn_line(char event, int line, int may_mutate);
/* Ends the parameters. */
int qn_begin(void);
int qn_is_behind(void);
long long qn_give(long long value, int kind);

int qn_number(int owner, const char *name, long long value, int kind);
int qn_cells(int owner, const char *name, const void *start, long bytes, long row_bytes,
             long cell_bytes, int kind);
/* Pointers are followed only to memory that was announced so, or allocated. */
int qn_block(int owner, const void *start, long bytes);
int qn_knows(const void *start);

long long qn_index(long long index, long long length, const char *array, int is_written);
/* How many cells there are at `start`, or -1 if that is not known. */
long long qn_length(const void *start, long cell_bytes);

/* A container's text is put together piece by piece, and then logged if it has changed. */
void qn_put(const char *text);
void qn_put_cell(long long value, int kind);
void qn_put_text(const char *text);
int qn_container(int owner, const char *name, const void *address, int is_grid);
void qn_print(void);

void *qn_malloc(qn_size bytes);
void *qn_calloc(qn_size count, qn_size bytes);
void *qn_realloc(void *start, qn_size bytes);
void qn_free(void *start);
int qn_system(const char *command);

/* Which of several copies in one program is to run. */
int qn_copy(void);

#ifdef __cplusplus
}
#endif

#define QN_ENTER(function, line) \
    int qn_guard __attribute__((cleanup(qn_leave))) = qn_enter(function, line)

#endif
