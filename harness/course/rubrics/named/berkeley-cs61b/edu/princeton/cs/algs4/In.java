package edu.princeton.cs.algs4;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringTokenizer;

/** A small stand-in for the library's class: it reads words and lines from a file. */
public final class In {
  private final Scanner scanner;

  public In(String path) {
    this(new File(path));
  }

  public In(File file) {
    try {
      scanner = new Scanner(new String(Files.readAllBytes(file.toPath()), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new IllegalArgumentException("Could not open " + file, e);
    }
  }

  public boolean exists() {
    return true;
  }

  public boolean isEmpty() {
    return !scanner.hasNext();
  }

  public boolean hasNextLine() {
    return scanner.hasNextLine();
  }

  /** Returns null at the end of the file. */
  public String readLine() {
    return hasNextLine() ? scanner.nextLine() : null;
  }

  public String readString() {
    return scanner.next();
  }

  public String readAll() {
    return hasNextLine() ? scanner.useDelimiter("\\A").next() : "";
  }

  public String[] readAllStrings() {
    StringTokenizer tokens = new StringTokenizer(readAll());
    String[] words = new String[tokens.countTokens()];
    for (int i = 0; i < words.length; i++) {
      words[i] = tokens.nextToken();
    }
    return words;
  }

  public String[] readAllLines() {
    List<String> lines = new ArrayList<>();
    while (hasNextLine()) {
      lines.add(readLine());
    }
    return lines.toArray(new String[0]);
  }

  public void close() {
    scanner.close();
  }
}
