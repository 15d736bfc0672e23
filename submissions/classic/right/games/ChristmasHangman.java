package games;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Scanner;

/** Classic Hangman in Slovak. */
public class ChristmasHangman {
  private static final String GREEN = "\u001B[32m";
  private static final String RED = "\u001B[31m";
  private static final String BLUE = "\u001B[34m";
  private static final String RESET = "\u001B[0m";
  private static final String PHRASE = "KONIEC HRY";
  private static final int MAX_MISSES = 10;

  private final List<String> phrases = new ArrayList<>();
  private final int rounds;
  private final Random random = new Random();
  private final Scanner input = new Scanner(System.in);
  private final List<Character> hits = new ArrayList<>();
  private final List<Character> misses = new ArrayList<>();
  private String secret;

  public ChristmasHangman(String dictionaryPath, int rounds) throws IOException {
    for (String line : Files.readAllLines(Path.of(dictionaryPath))) {
      if (!line.isBlank()) {
        phrases.add(line.trim().toUpperCase(Locale.ROOT));
      }
    }
    this.rounds = rounds;
  }

  public void startGame() {
    for (int round = 1; round <= rounds; round++) {
      System.out.println("\nKolo " + round + "/" + rounds);
      playRound();
    }
    System.out.println("\nHra skončila. Ďakujeme za hranie!");
  }

  private void playRound() {
    secret = phrases.get(random.nextInt(phrases.size()));
    hits.clear();
    misses.clear();
    while (!isSolved() && misses.size() < MAX_MISSES) {
      System.out.println("\nTajnička: " + puzzle());
      System.out.println("Zlé tipy: " + missList());
      System.out.print("Hádať písmeno: ");
      answer(input.nextLine().trim().toUpperCase(Locale.ROOT));
    }
    if (isSolved()) {
      System.out.println("\nGratulujem! Uhadol si výraz: " + secret);
    } else {
      System.out.println("\nPrehral si! Hľadaný výraz bol: " + secret);
    }
  }

  private void answer(String line) {
    if (line.length() != 1 || !Character.isLetter(line.charAt(0))) {
      System.out.println("Neplatný vstup! Skús jedno písmeno.");
      return;
    }
    char letter = line.charAt(0);
    if (hits.contains(letter) || misses.contains(letter)) {
      System.out.println("Písmeno už bolo hádané! Skús iné.");
    } else if (secret.indexOf(letter) >= 0) {
      hits.add(letter);
      System.out.println(GREEN + "Písmeno " + letter + " bolo doplnené." + RESET);
    } else {
      misses.add(letter);
      System.out.println(RED + "Písmeno " + letter + " nie je v tajničke." + RESET);
      System.out.println("Stav: " + PHRASE.substring(0, misses.size()));
    }
  }

  private boolean isSolved() {
    for (int i = 0; i < secret.length(); i++) {
      if (isHidden(i)) {
        return false;
      }
    }
    return true;
  }

  private boolean isHidden(int position) {
    char character = secret.charAt(position);
    return Character.isLetter(character) && !hits.contains(character);
  }

  private String puzzle() {
    List<String> symbols = new ArrayList<>();
    for (int i = 0; i < secret.length(); i++) {
      symbols.add(isHidden(i) ? "_" : secret.substring(i, i + 1));
    }
    return String.join(" ", symbols);
  }

  private String missList() {
    List<String> letters = new ArrayList<>();
    for (char miss : misses) {
      letters.add(BLUE + miss + RESET);
    }
    return letters.isEmpty() ? "žiadne" : String.join(", ", letters);
  }
}
