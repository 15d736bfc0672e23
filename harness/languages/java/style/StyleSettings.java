package hangjury.style;

import java.util.List;

/**
 * The rubric's style settings.
 *
 * @param maxMethodLines the most lines that a body may have between its braces
 * @param countBlankLines whether empty lines count toward that limit
 * @param countCommentLines whether lines holding only a comment count
 * @param countBraceLines whether lines holding only braces count
 * @param forbidden "lambdas", "streams", "var", types ("StringBuilder") and methods ("Map.merge")
 */
public record StyleSettings(int maxMethodLines, boolean countBlankLines, boolean countCommentLines,
    boolean countBraceLines, List<String> forbidden) {}
