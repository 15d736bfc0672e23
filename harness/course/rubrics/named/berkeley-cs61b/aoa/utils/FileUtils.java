package aoa.utils;

import edu.princeton.cs.algs4.In;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads word lists. Each call returns a new list, in the order of the file. */
public class FileUtils {
  public static List<String> readWords(String path) {
    return new ArrayList<>(Arrays.asList(new In(path).readAllStrings()));
  }

  public static List<String> readWordsOfLength(String path, int length) {
    List<String> words = readWords(path);
    words.removeIf(word -> word.length() != length);
    return words;
  }
}
