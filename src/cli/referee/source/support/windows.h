/* Stands in for the few parts of Windows that learners use to pause and to colour their text. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE;
typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned int UINT;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

static inline void Sleep(DWORD milliseconds) {
    struct timespec length = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000 * 1000000)};
    nanosleep(&length, NULL);
}

static inline DWORD GetTickCount(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (UINT)(now.tv_sec * 1000 + now.tv_nsec / 1000000);
}

static inline HANDLE GetStdHandle(int which) { return NULL; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colour) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
static inline BOOL SetConsoleCP(UINT page) { return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static inline BOOL SetConsoleTitle(const void *title) { return 1; }
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { return 1; }
#define SetConsoleTitleA SetConsoleTitle
#define TEXT(text) text
