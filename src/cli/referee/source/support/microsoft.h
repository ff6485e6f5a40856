/* What Visual C and Turbo C provide without being asked. It is tried when a plain build fails. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <locale.h>
#ifdef __cplusplus
#include <algorithm>
#include <limits>
#include <string>
#endif

/* As scanf, but a size follows each pointer to characters. */
static inline int scanf_s(const char *format, ...) {
    void *to[8] = {0};
    int count = 0;
    const char *at = format;
    va_list rest;
    va_start(rest, format);
    while (count < 8 && (at = strchr(at, '%')) && *++at) {
        if (*at == '%' || *at == '*') {
            at++;
            continue;
        }
        at += strspn(at, "0123456789hlLjzt");
        to[count++] = va_arg(rest, void *);
        if (*at && strchr("cs[", *at)) (void)va_arg(rest, unsigned);
    }
    va_end(rest);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}

static inline char *gets_s(char *line, size_t size) {
    if (!fgets(line, (int)size, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

#define gets(line) gets_s(line, INT_MAX)
#define printf_s printf
#define sprintf_s snprintf
#define strcpy_s(to, size, from) strcpy(to, from)
#define strcat_s(to, size, from) strcat(to, from)
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define __int64 long long

/* Learners often write their own functions by these names, and then the plain build works. */
#define clrscr() ((void)0)
#define textcolor(colour) ((void)0)
#define textbackground(colour) ((void)0)
#define randomize() srand((unsigned)time(NULL))
#define random(limit) (rand() % (limit))
