package model;

import java.util.List;

/** The better partition is the greater. Positions run from right to left. */
public record Partition(List<Integer> positions, List<String> words)
        implements Comparable<Partition> {
    @Override
    public int compareTo(Partition other) {
        if (words.size() != other.words.size()) return words.size() - other.words.size();
        int order = other.positions.size() - positions.size();
        for (int i = 0; order == 0 && i < positions.size(); i++) {
            order = positions.get(i) - other.positions.get(i);
        }
        return order;
    }
}
