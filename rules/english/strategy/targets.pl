% Where the target of a found aspect begins and ends.

%!  noun_phrase(+Noun, -Range) is det.
%   The noun with the rest of its name on either side, as far as those words are no opinions.

noun_phrase(Noun, First-Last) :-
    findall(Word, ( Word = Noun ; phrase_word(Noun, Word) ; rest_of_name(Noun, Word) ), Words),
    msort(Words, [Start|Rest]),
    last([Start|Rest], Last),
    phrase_start(Noun, Start, First).

rest_of_name(Noun, Word) :- dep(Noun, flat, Word).
rest_of_name(Noun, Word) :-
    next(Noun, Word), \+ line_start(Word), upos(Word, ['NOUN', 'PROPN']),
    \+ dep(_, [nsubj, 'obl:unmarked', 'nmod:unmarked', parataxis], Word),
    \+ is_a(Word, function_word),
    (   upos(Word, 'PROPN')
    ;   \+ names(Word, _), \+ opinion_type(Word, _)
    ;   dep(Word, compound, Noun), is_a(Word, variety)
    ).
rest_of_name(Dish, Word) :-
    next(Dish, Link),
    word(Link, [with, 'w/', in, over, on]),
    dep(Word, case, Link),
    is_a(Dish, food),
    is_a(Word, food),
    \+ dep(Word, det, _),
    \+ ( modifies(Own, Word), opinion_type(Own, _) ).
rest_of_name(Noun, Word) :- upos(Noun, 'PROPN'), dep(Noun, case, Word), word(Word, '\'s').

phrase_start(Noun, Start, First) :-
    (   next(Previous, Start), \+ line_start(Start), part_of_name(Noun, Previous)
    ->  phrase_start(Noun, Previous, First)
    ;   next(Hyphen, Start), word(Hyphen, -), glued(Hyphen), next(Previous, Hyphen), part_of_name(Noun, Previous)
    ->  phrase_start(Noun, Previous, First)
    ;   next(Suffix, Start), word(Suffix, '\'s'), next(Owner, Suffix), is_a(Owner, staff), is_a(Noun, sustenance)
    ->  First = Owner
    ;   First = Start
    ).

part_of_name(Noun, Word) :-
    \+ ( phrase_word(Phrase, Word), view(Phrase, _, _), \+ upos(Word, 'PROPN') ),
    \+ is_a(Word, vague_noun),
    \+ word(Word, [type, kind, sort]),
    (   upos(Word, ['NOUN', 'PROPN'])
    ->  \+ dep(_, [nsubj, obj, iobj, obl], Word)
    ;   dep(Head, amod, Word),
        dominates(Noun, Head),
        ( xpos(Word, ['VBN', 'VBD', 'NNP']) ; is_a(Word, naming_adjective) ),
        \+ opinion_type(Word, _)
    ).

example("The [salad with bread] was superb.", positive, [found]).
example("We loved the [manager's salad].", positive, [found]).
example("The [New York cheesecake] was superb.", positive, [found]).
