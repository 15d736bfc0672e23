package edu.princeton.cs.algs4;

import java.util.Random;

/** A small stand-in for the library's class. Its seed is fixed, so that a grade repeats. */
public final class StdRandom {
  private static final Random RANDOM = new Random(0);

  private StdRandom() {}

  public static void setSeed(long seed) {
    RANDOM.setSeed(seed);
  }

  /** Returns a number from 0 to below the bound. */
  public static int uniform(int bound) {
    return RANDOM.nextInt(bound);
  }

  public static int uniform(int least, int bound) {
    return least + uniform(bound - least);
  }

  public static int uniformInt(int bound) {
    return uniform(bound);
  }

  public static int uniformInt(int least, int bound) {
    return uniform(least, bound);
  }
}
