/* A correct game, seeded from the clock. Its argument is the top of the range, or else 20. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv) {
    int top = argc > 1 ? atoi(argv[1]) : 20;
    srand(time(NULL));
    int secret = rand() % (top + 1), guess, count = 0;
    printf("Guess my number (0-%d): ", top);
    while (scanf("%d", &guess) == 1) {
        count++;
        if (guess == secret) {
            printf("You got it in %d tries.\n", count);
            break;
        }
        printf("%d is too %s, try %s: ", guess, guess < secret ? "low" : "high",
               guess < secret ? "higher" : "lower");
    }
    return 0;
}
