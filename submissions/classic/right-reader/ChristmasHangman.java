import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;

public class ChristmasHangman {
    private ArrayList<String> words = new ArrayList<>();
    private ArrayList<String> bag = new ArrayList<>();
    private int rounds;

    public ChristmasHangman(String dictionaryPath, int rounds) throws IOException {
        BufferedReader file = new BufferedReader(new FileReader(dictionaryPath));
        String line;
        while ((line = file.readLine()) != null) {
            words.add(line.toUpperCase());
        }
        file.close();
        this.rounds = rounds;
    }

    public void startGame() {
        System.out.println("Welcome to Christmas Hangman!");
        System.out.println("Guess the word one letter at a time.");
        int won = 0;
        for (int r = 1; r <= rounds; r++) {
            if (bag.isEmpty()) {
                bag.addAll(words);
                Collections.shuffle(bag);
            }
            System.out.println("\n==========");
            System.out.println("Round " + r + "/" + rounds);
            if (round(bag.remove(0))) won++;
            System.out.println("Rounds won: " + won + "/" + r);
        }
        System.out.println("\nGame over. Thanks for playing!");
        System.out.println("You won: " + won);
        System.out.println("You lost: " + (rounds - won));
    }

    private boolean round(String word) {
        Set<Character> good = new LinkedHashSet<>();
        Set<Character> bad = new LinkedHashSet<>();
        while (bad.size() < 10) {
            System.out.println("\nPuzzle: " + show(word, good));
            String list = bad.toString().replace("[", "").replace("]", "");
            System.out.println("Wrong guesses: "
                + (bad.isEmpty() ? "none" : list.replaceAll("([A-Z])", "\u001B[34m$1\u001B[0m")));
            char c = ask();
            if (good.contains(c) || bad.contains(c)) {
                System.out.println("Already guessed! Try another.");
            } else if (word.indexOf(c) != -1) {
                good.add(c);
                System.out.print("\u001B[32m");
                System.out.println("Letter " + c + " was filled in.");
                System.out.print("\u001B[0m");
                if (!show(word, good).contains("_")) {
                    System.out.println("\nPuzzle: " + show(word, good));
                    System.out.println("\nCongratulations! The answer is: " + word);
                    return true;
                }
            } else {
                bad.add(c);
                System.out.println("\u001B[31mLetter " + c + " is not in the puzzle.\u001B[0m");
                int shown = bad.size() == 10 ? 11 : bad.size();
                System.out.println("Status: " + "END OF GAME".substring(0, shown));
            }
        }
        System.out.println("\nYou lost! The answer was: " + word);
        return false;
    }

    private char ask() {
        while (true) {
            try {
                System.out.print("Guess a letter: ");
                String s = new BufferedReader(new InputStreamReader(System.in)).readLine().trim();
                if (s.length() > 1 || !Character.isLetter(s.charAt(0))) {
                    throw new IllegalArgumentException();
                }
                return Character.toUpperCase(s.charAt(0));
            } catch (Throwable t) {
                System.out.println("Invalid input! Try one letter.");
            }
        }
    }

    private String show(String word, Set<Character> good) {
        String s = "";
        for (char c : word.toCharArray()) {
            s += (Character.isLetter(c) && !good.contains(c) ? '_' : c) + " ";
        }
        return s.trim();
    }
}
