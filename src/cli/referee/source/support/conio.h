/* Stands in for the console header of Turbo C and Visual C. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>

/* One key, as soon as it is pressed. */
static inline int getch(void) {
    struct termios before, raw;
    int key, is_terminal = tcgetattr(0, &before) == 0;
    fflush(stdout);
    if (is_terminal) {
        raw = before;
        raw.c_lflag &= ~(ICANON | ECHO);
        raw.c_cc[VMIN] = 1;
        raw.c_cc[VTIME] = 0;
        tcsetattr(0, TCSANOW, &raw);
    }
    /* Windows reads keys apart from lines, so the end of a line that scanf left is not a key. */
#ifdef __GLIBC__
    if (stdin->_IO_read_ptr < stdin->_IO_read_end && *stdin->_IO_read_ptr == '\n') getchar();
#endif
    key = getchar();
    if (is_terminal) tcsetattr(0, TCSANOW, &before);
    return key == '\n' ? '\r' : key;
}

static inline int getche(void) { return putchar(getch()); }
static inline int kbhit(void) { return 0; }
#define _getch getch
#define _getche getche
#define _kbhit kbhit
#define putch putchar
#define _putch putchar
#define cprintf printf
