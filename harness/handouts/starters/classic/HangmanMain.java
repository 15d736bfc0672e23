import games.ChristmasHangman;
import java.io.IOException;

/** Starts your game: java HangmanMain [DICTIONARY [ROUNDS]]. This file is not graded. */
public class HangmanMain {
  public static void main(String[] args) throws IOException {
    String dictionary = args.length > 0 ? args[0] : "dictionary.txt";
    int rounds = args.length > 1 ? Integer.parseInt(args[1]) : 10;
    new ChristmasHangman(dictionary, rounds).startGame();
  }
}
