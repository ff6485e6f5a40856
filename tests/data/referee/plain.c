/* A correct game of 0 to 20, with a new seed at every launch. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    srand(getpid());
    int secret = rand() % 21, guess, count = 1;
    puts("I am thinking of a number between 0 and 20.");
    for (; scanf("%d", &guess) == 1 && guess != secret; count++)
        puts(guess < secret ? "Too low." : "Too high.");
    printf("Correct! You made %d guesses.\n", count);
    return 0;
}
