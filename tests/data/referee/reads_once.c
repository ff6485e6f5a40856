/* Reads its guess before the loop and never again. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1, guess;
    printf("Guess a number from 1 to 100: ");
    if (scanf("%d", &guess) != 1)
        return 1;
    while (guess != secret)
        puts(guess < secret ? "Too low" : "Too high");
    puts("Correct, in 1 guess");
    return 0;
}
