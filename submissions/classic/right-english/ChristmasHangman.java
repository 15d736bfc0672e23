import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

/** Classic Hangman in English. No phrase comes again until all have been played. */
public class ChristmasHangman {
  private final List<String> phrases = new ArrayList<>();
  private final int rounds;
  private final BufferedReader input = new BufferedReader(new InputStreamReader(System.in));

  public ChristmasHangman(String dictionaryPath, int rounds) throws IOException {
    try (Scanner file = new Scanner(new File(dictionaryPath), "UTF-8")) {
      while (file.hasNextLine()) {
        phrases.add(file.nextLine());
      }
    }
    this.rounds = rounds;
  }

  public void startGame() {
    for (int played = 0; played < rounds; played++) {
      if (played % phrases.size() == 0) {
        Collections.shuffle(phrases);
      }
      System.out.printf("%nRound %d/%d%n", played + 1, rounds);
      new Round(phrases.get(played % phrases.size()).toUpperCase()).play();
    }
    System.out.printf("%nGame over. Thanks for playing!%n");
  }

  private String readLine() {
    try {
      return input.readLine();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private class Round {
    private final String secret;
    private final StringBuilder shown;
    private final List<String> misses = new ArrayList<>();

    Round(String secret) {
      this.secret = secret;
      shown = new StringBuilder(secret.replaceAll("\\p{L}", "_"));
    }

    void play() {
      while (misses.size() < 10) {
        System.out.printf("%nPuzzle: %s%n", String.join(" ", shown.toString().split("")));
        String list = "\033[1;34m" + String.join(", ", misses) + "\033[0m";
        System.out.println("Wrong guesses: " + (misses.isEmpty() ? "none" : list));
        System.out.println("Guess a letter: ");
        answer(readLine().toUpperCase());
        if (secret.contentEquals(shown)) {
          System.out.printf("%nCongratulations! The answer is: %s%n", secret);
          return;
        }
      }
      System.out.printf("%nYou lost! The answer was: %s%n", secret);
    }

    private void answer(String guess) {
      if (!guess.matches("\\p{L}")) {
        System.out.println("Invalid input! Try one letter.");
      } else if (misses.contains(guess) || shown.indexOf(guess) >= 0) {
        System.out.println("Already guessed! Try another.");
      } else if (secret.contains(guess)) {
        for (int at = secret.indexOf(guess); at >= 0; at = secret.indexOf(guess, at + 1)) {
          shown.setCharAt(at, guess.charAt(0));
        }
        System.out.printf("\033[1;32mLetter %s was filled in.%n\033[0m", guess);
      } else {
        misses.add(guess);
        System.out.printf("\033[1;31mLetter %s is not in the puzzle.%n\033[0m", guess);
        int length = misses.size() == 10 ? 11 : misses.size();
        System.out.println("Status: "
            + "END OF GAME".substring(0, length));
      }
    }
  }
}
