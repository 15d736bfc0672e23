import java.util.Scanner;

/** Prompts for a name and greets it. */
public class Greeter {
  public static void main(String[] args) {
    System.out.print("Name? ");
    System.out.println("Hello, " + new Scanner(System.in).nextLine());
  }
}
