"""What the reader says of each word piece: the columns of its `scores`, all of them logits.

Its `links` say, for each piece of a target and each piece of the sentence, what the first three
of POINTERS are. An implicit opinion has no target, so its pointers are among the scores.
"""

TAG = slice(0, 3)  # outside the target of an opinion, at its beginning, or further inside it
POLARITY = slice(3, 6)  # which way an opinion of this piece goes, if there is one; as in POLARITIES
JUDGED = 6  # whether there is one, or the piece is only mentioned
OPINION = 7  # whether it is an opinion word
HOLDS = slice(8, 10)  # averaged over a sentence: whether it holds each of SIDES
IMPLICIT = slice(10, 12)  # likewise, with no target
IMPLICIT_LINKS = (slice(12, 15), slice(15, 18))
WIDTH = 18

OUTSIDE, BEGIN, INSIDE = range(3)
POINTERS = QUOTE_START, QUOTE_END, OPINION_WORD = range(3)
