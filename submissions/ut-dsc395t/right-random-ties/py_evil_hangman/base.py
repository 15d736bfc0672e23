import abc


class Maker(abc.ABC):
    @abc.abstractmethod
    def guess(self, guess_letter):
        """Returns the positions of the letter."""
