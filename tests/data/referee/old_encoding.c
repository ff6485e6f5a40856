/* A correct game in Russian, in code page 1251, that waits for Enter after a win. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MORE "\xc1\xee\xeb\xfc\xf8\xe5"
#define LESS "\xcc\xe5\xed\xfc\xf8\xe5"
#define TRIES "\xcf\xee\xef\xfb\xf2\xee\xea"
#define PRESS "\xcd\xe0\xe6\xec\xe8\xf2\xe5"

int main(void) {
    srand(getpid());
    int secret = rand() % 10 + 1, guess, count = 1;
    puts("1..10");
    for (; scanf("%d", &guess) == 1 && guess != secret; count++)
        puts(guess < secret ? MORE : LESS);
    printf(TRIES ": %d\n" PRESS " Enter", count);
    getchar();
    getchar();
    return 0;
}
