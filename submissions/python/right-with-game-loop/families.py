from collections import defaultdict

print("families.py is loading")


def split(words, shown, guess):
    """Groups the words by the pattern that each would show after the guess."""
    families = defaultdict(list)
    for word in words:
        key = "".join([new if new == guess else old for new, old in zip(word, shown)])
        families[key].append(word)
    return families
