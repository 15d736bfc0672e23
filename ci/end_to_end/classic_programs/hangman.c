/* A right game that never flushes, so it shows its prompt only on a terminal. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int show_puzzle(const char* secret, const char* guessed) {
  int hidden = 0;
  for (const char* c = secret; *c; c++) hidden += isalpha(*c) && !strchr(guessed, *c);
  if (!hidden) return 0;
  printf("\nPuzzle:");
  for (const char* c = secret; *c; c++)
    printf(" %c", isalpha(*c) && !strchr(guessed, *c) ? '_' : *c);
  return 1;
}

static void play_round(const char* secret) {
  char guessed[32] = "", misses[32] = "", line[256];
  while (strlen(misses) < 10) {
    if (!show_puzzle(secret, guessed)) {
      printf("\nCongratulations! The answer is: %s\n", secret);
      return;
    }
    printf("\nWrong guesses: %s", *misses ? "" : "none");
    for (char* c = misses; *c; c++) printf("%s\033[34m%c\033[0m", c == misses ? "" : ", ", *c);
    printf("\nGuess a letter: ");
    if (!fgets(line, sizeof line, stdin)) exit(0);
    char letter = toupper(line[0]);
    if (strlen(line) != 2 || !isalpha(letter)) {
      puts("Invalid input! Try one letter.");
    } else if (strchr(guessed, letter)) {
      puts("Already guessed! Try another.");
    } else if (guessed[strlen(guessed)] = letter, strchr(secret, letter)) {
      printf("\033[32mLetter %c was filled in.\033[0m\n", letter);
    } else {
      int count = strlen(misses) + 1;
      misses[count - 1] = letter;
      printf("\033[31mLetter %c is not in the puzzle.\033[0m\n", letter);
      printf("Status: %.*s\n", count == 10 ? 11 : count, "END OF GAME");
    }
  }
  printf("\nYou lost! The answer was: %s\n", secret);
}

int main(int count, char** arguments) {
  static char phrases[100][256];
  int size = 0;
  FILE* file = count == 3 ? fopen(arguments[2], "r") : NULL;
  while (file && size < 100 && fscanf(file, " %255[^\n]", phrases[size]) == 1) {
    for (char* c = phrases[size++]; *c; c++) *c = toupper(*c);
  }
  if (size == 0) return 2;
  srand(time(NULL));
  for (int round = 1, rounds = atoi(arguments[1]); round <= rounds; round++) {
    printf("\nRound %d/%d\n", round, rounds);
    play_round(phrases[rand() % size]);
  }
  puts("\nGame over. Thanks for playing!");
}
