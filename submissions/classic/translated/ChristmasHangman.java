import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

/** Classic Hangman in Spanish, with a menu of categories before each round. */
public class ChristmasHangman {
  private static final String[] CATEGORIES = {"animales", "comida"};
  private static final String[] PRAISE = {"¡Bien!", "¡Genial!", "¡Eso es!"};
  private static final String PHRASE = "FIN DEL JUEGO";

  private final List<List<String>> dictionaries = new ArrayList<>();
  private final int rounds;
  private final Random random = new Random();
  private final Scanner input = new Scanner(System.in);
  private final List<String> guesses = new ArrayList<>();
  private final List<String> misses = new ArrayList<>();
  private String secret;

  public ChristmasHangman(String dictionaryPath, int rounds) throws IOException {
    for (String category : CATEGORIES) {
      dictionaries.add(Files.readAllLines(Path.of("categorias", category + ".txt")));
    }
    dictionaries.add(Files.readAllLines(Path.of(dictionaryPath)));
    this.rounds = rounds;
  }

  public void startGame() {
    for (int round = 1; round <= rounds; round++) {
      System.out.println("\n--- Ronda " + round + " de " + rounds + " ---");
      List<String> phrases = dictionaries.get(chooseCategory());
      secret = phrases.get(random.nextInt(phrases.size())).toUpperCase();
      playRound();
    }
    System.out.println("Gracias por jugar.");
  }

  private int chooseCategory() {
    String choice = "";
    while (!choice.matches("[123]")) {
      System.out.print("1) Animales  2) Comida  3) Navidad\nElige un tema: ");
      choice = input.nextLine();
    }
    return Integer.parseInt(choice) - 1;
  }

  private void playRound() {
    guesses.clear();
    misses.clear();
    while (puzzle().contains("_") && misses.size() < 10) {
      String list = "\033[34m" + String.join(", ", misses) + "\033[0m";
      System.out.println("\nPalabra: " + puzzle());
      System.out.println("Fallos: " + (misses.isEmpty() ? "ninguno" : list));
      System.out.print("Tu letra: ");
      answer(input.nextLine().toUpperCase());
    }
    System.out.println(puzzle().contains("_") ? "Has perdido." : "¡Has ganado!");
    System.out.println("La palabra era " + secret + ".");
  }

  private void answer(String guess) {
    if (!guess.matches("\\p{L}")) {
      System.out.println(guess.isEmpty() ? "Escribe algo." : "'" + guess + "' no es una letra.");
    } else if (guesses.contains(guess)) {
      System.out.println("Ya has probado la " + guess + ".");
    } else if (secret.contains(guess)) {
      guesses.add(guess);
      System.out.println("\033[32m" + PRAISE[random.nextInt(PRAISE.length)] + "\033[0m");
    } else {
      guesses.add(guess);
      misses.add(guess);
      int left = 10 - misses.size();
      System.out.println("No hay \033[31m" + guess + "\033[0m. Intentos: " + left);
      System.out.println("Horca: " + (left == 0 ? PHRASE : PHRASE.substring(0, misses.size())));
    }
  }

  private String puzzle() {
    List<String> symbols = new ArrayList<>();
    for (String symbol : secret.split("")) {
      boolean hidden = Character.isLetter(symbol.charAt(0)) && !guesses.contains(symbol);
      symbols.add(hidden ? "_" : symbol);
    }
    return String.join(" ", symbols);
  }
}
