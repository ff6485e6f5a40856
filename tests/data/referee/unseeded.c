/* Never calls srand. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int secret = rand() % 100 + 1, guess, count = 1;
    puts("My number is from 1 to 100.");
    for (; scanf("%d", &guess) == 1 && guess != secret; count++)
        puts(guess < secret ? "Higher!" : "Lower!");
    printf("Right, after %d guesses.\n", count);
    return 0;
}
