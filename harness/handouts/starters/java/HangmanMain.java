import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

/** The console game: java HangmanMain [DICTIONARY] [--show-count]. This file is not graded. */
public class HangmanMain {
  private static final String WELCOME = "@WELCOME@";
  private static final Scanner CONSOLE = new Scanner(System.in);

  public static void main(String[] args) {
    String path = "dictionary.txt";
    boolean showCount = false;
    for (String arg : args) {
      if (arg.equals("--show-count")) {
        showCount = true;
      } else {
        path = arg;
      }
    }
    List<String> dictionary = readWords(path);

    System.out.println(WELCOME);
    System.out.println();
    int length = askNumber("What length word do you want to use? ");
    int max = askNumber("How many wrong answers allowed? ");
    System.out.println();

    HangmanManager game = new HangmanManager(dictionary, length, max);
    if (game.words() == null) {
      stop("words() returned null. Write it in HangmanManager.java first.");
    } else if (game.words().isEmpty()) {
      System.out.println("No words of that length in the dictionary.");
    } else {
      play(game, showCount);
    }
  }

  private static void play(HangmanManager game, boolean showCount) {
    while (game.guessesLeft() > 0 && game.pattern().contains("-")) {
      System.out.println("guesses : " + game.guessesLeft());
      if (showCount) {
        System.out.println("words   : " + game.words().size());
      }
      System.out.println("guessed : " + game.guesses());
      System.out.println("current : " + game.pattern());
      char letter = Character.toLowerCase(ask("Your guess? ").charAt(0));
      System.out.println(guess(game, letter));
      System.out.println();
    }
    System.out.println("answer = " + game.words().iterator().next());
    System.out.println(game.guessesLeft() > 0 ? "You beat me" : "Sorry, you lose");
  }

  private static String guess(HangmanManager game, char letter) {
    if (game.guesses().contains(letter)) {
      return "You already guessed that";
    }
    int count = game.record(letter);
    if (count == 0) {
      return "Sorry, there are no " + letter + "'s";
    }
    if (count == 1) {
      return "Yes, there is one " + letter;
    }
    return "Yes, there are " + count + " " + letter + "'s";
  }

  private static List<String> readWords(String path) {
    List<String> words = new ArrayList<>();
    try {
      String text = new String(Files.readAllBytes(Paths.get(path)), StandardCharsets.UTF_8);
      Scanner input = new Scanner(text.replace("\uFEFF", "").toLowerCase(Locale.ROOT));
      while (input.hasNext()) {
        words.add(input.next());
      }
    } catch (IOException e) {
      stop("Cannot read " + path);
    }
    return words;
  }

  private static int askNumber(String prompt) {
    while (true) {
      try {
        return Integer.parseInt(ask(prompt));
      } catch (NumberFormatException e) {
        System.out.println("Please type a whole number.");
      }
    }
  }

  private static String ask(String prompt) {
    System.out.print(prompt);
    if (!CONSOLE.hasNext()) {
      stop("The input ended before the game did.");
    }
    return CONSOLE.next();
  }

  private static void stop(String reason) {
    System.err.println(reason);
    System.exit(1);
  }
}
