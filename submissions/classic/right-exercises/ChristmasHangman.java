import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Classic Hangman in English. It has categories and a tally. */
public class ChristmasHangman {
  private static final String[] TOPICS = {"Christmas", "Birds", "Sweets"};

  private final List<List<String>> phrases = new ArrayList<>();
  private final Random random = new Random();
  private final int rounds;
  private final BufferedReader input = new BufferedReader(new InputStreamReader(System.in));

  public ChristmasHangman(String dictionaryPath, int rounds) throws IOException {
    phrases.add(Files.readAllLines(Path.of(dictionaryPath)));
    phrases.add(Files.readAllLines(Path.of("topics/birds.txt")));
    phrases.add(Files.readAllLines(Path.of("topics/sweets.txt")));
    this.rounds = rounds;
  }

  public void startGame() {
    int won = 0;
    int lost = 0;
    for (int played = 0; played < rounds; played++) {
      int topic = random.nextInt(TOPICS.length);
      List<String> lines = phrases.get(topic);
      System.out.printf("%nRound %d/%d%n", played + 1, rounds);
      System.out.println("This one is about " + TOPICS[topic] + ".");
      if (new Round(lines.get(random.nextInt(lines.size())).toUpperCase()).play()) {
        won++;
      } else {
        lost++;
      }
    }
    System.out.printf("%nYou won %d and lost %d.%n", won, lost);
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

    boolean play() {
      while (misses.size() < 10) {
        System.out.printf("%nPuzzle: %s%n", String.join(" ", shown.toString().split("")));
        String list = "\033[1;34m" + String.join(", ", misses) + "\033[0m";
        System.out.println("Wrong guesses: " + (misses.isEmpty() ? "none" : list));
        System.out.println("Guess a letter: ");
        answer(readLine().toUpperCase());
        if (secret.contentEquals(shown)) {
          System.out.printf("%nCongratulations! The answer is: %s%n", secret);
          return true;
        }
      }
      System.out.printf("%nYou lost! The answer was: %s%n", secret);
      return false;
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
