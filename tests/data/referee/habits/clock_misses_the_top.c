/* Right verdicts: reaches-ends FAILS (100 is never chosen). Its seed is the clock. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(0));
    int secret = rand() % 99 + 1, guess, count = 0;
    puts("A number from 1 to 100");
    for (;;) {
        printf("? ");
        if (scanf("%d", &guess) != 1) return 0;
        count++;
        if (guess == secret) break;
        puts(guess < secret ? "Too low" : "Too high");
    }
    printf("Won in %d guesses\n", count);
}
