package hangjury.style;

import com.sun.source.tree.CompilationUnitTree;

/** One place where the code breaks the check with the id {@code check}. Lines count from 1. */
public record Violation(String check, CompilationUnitTree unit, long line, String message) {}
