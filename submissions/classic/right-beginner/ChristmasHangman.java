import java.io.*;
import java.util.*;

public class ChristmasHangman {
    static ArrayList<String> slova = new ArrayList<String>();
    static int vyhry = 0;
    static int prehry = 0;
    static Scanner sc = new Scanner(System.in);
    int pocetKol;

    public ChristmasHangman(String cesta, int kola) throws FileNotFoundException {
        Scanner subor = new Scanner(new File(cesta), "UTF-8");
        while (subor.hasNextLine()) {
            slova.add(subor.nextLine());
        }
        subor.close();
        pocetKol = kola;
    }

    public void startGame() {
        System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true));
        System.out.println("*** Vitaj v hre Vianočný obesenec! ***");
        System.out.println("Máš 10 pokusov na každé slovo.");
        for (int k = 0; k < pocetKol; k++) {
            System.out.println();
            System.out.printf("Kolo %d/%d%n", k + 1, pocetKol);
            String slovo = slova.get((int) (Math.random() * slova.size())).toUpperCase();
            char[] pole = new char[slovo.length()];
            for (int i = 0; i < pole.length; i++) {
                if (Character.isLetter(slovo.charAt(i))) pole[i] = '_';
                else pole[i] = slovo.charAt(i);
            }
            String pouzite = "";
            String zle = "";
            while (true) {
                System.out.print("\nTajnička:");
                for (char c : pole) System.out.print(" " + c);
                System.out.println();
                System.out.print("Zlé tipy: ");
                if (zle.equals("")) System.out.print("žiadne");
                for (int i = 0; i < zle.length(); i++) {
                    if (i > 0) System.out.print(", ");
                    System.out.print("\033[0;34m" + zle.charAt(i) + "\033[0m");
                }
                System.out.println();
                System.out.print("Hádať písmeno: ");
                String tip = sc.nextLine().toUpperCase();
                if (!tip.matches("[A-Z]")) {
                    System.out.println("Neplatný vstup! Skús jedno písmeno.");
                    continue;
                }
                if (pouzite.contains(tip)) {
                    System.out.println("Písmeno už bolo hádané! Skús iné.");
                    continue;
                }
                pouzite += tip;
                if (slovo.contains(tip)) {
                    for (int i = 0; i < pole.length; i++) {
                        if (slovo.charAt(i) == tip.charAt(0)) pole[i] = tip.charAt(0);
                    }
                    System.out.println("\033[0;32mPísmeno " + tip + " bolo doplnené.\033[0m");
                } else {
                    zle += tip;
                    System.out.println("\033[0;31mPísmeno " + tip + " nie je v tajničke.\033[0m");
                    System.out.println("Stav: " + "KONIEC HRY".substring(0, zle.length()));
                    System.out.println("Zostáva pokusov: " + (10 - zle.length()));
                }
                if (new String(pole).equals(slovo)) {
                    System.out.println("\nGratulujem! Uhadol si výraz: " + slovo);
                    vyhry++;
                    break;
                }
                if (zle.length() == 10) {
                    System.out.println("\nPrehral si! Hľadaný výraz bol: " + slovo);
                    prehry++;
                    break;
                }
            }
            System.out.println("Skóre: " + vyhry + " : " + prehry);
        }
        System.out.println("\nHra skončila. Ďakujeme za hranie!");
        System.out.println("Vyhral si: " + vyhry);
        System.out.println("Prehral si: " + prehry);
        sc.close();
    }

    public static void main(String[] args) throws IOException {
        new ChristmasHangman("slovnik.txt", 10).startGame();
    }
}
