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
    next(Noun, Word),
    upos(Word, ['NOUN', 'PROPN']),
    \+ line_start(Word),
    \+ dep(_, [nsubj, 'obl:unmarked', 'nmod:unmarked', parataxis], Word),
    \+ is_a(Word, function_word),
    continues_name(Noun, Word).
rest_of_name(Dish, Part) :-                     % "salad with BREAD"
    next(Dish, Link),
    in_class(Link, part_link),
    dep(Part, case, Link),
    named_with_parts(Kind),
    is_a(Dish, Kind),
    is_a(Part, Kind),
    \+ dep(Part, det, _),
    \+ ( modifies(Own, Part), opinion_type(Own, _) ).
rest_of_name(Noun, Word) :- upos(Noun, 'PROPN'), dep(Noun, case, Word), word(Word, '\'s').

continues_name(_, Word) :- upos(Word, 'PROPN').
continues_name(_, Word) :- \+ names(Word, _), \+ opinion_type(Word, _).
continues_name(Noun, Word) :- dep(Word, compound, Noun), range_of_things(Kind), is_a(Word, Kind).   % "wine SELECTION"

phrase_start(Noun, Start, First) :-
    (   word_before(Start, Previous), part_of_name(Noun, Previous)
    ->  phrase_start(Noun, Previous, First)
    ;   First = Start
    ).

word_before(Word, Previous) :- next(Previous, Word), \+ line_start(Word).
word_before(Word, Previous) :- next(Hyphen, Word), word(Hyphen, -), glued(Hyphen), next(Previous, Hyphen).

part_of_name(Noun, Word) :-
    \+ ( phrase_word(Phrase, Word), view(Phrase, _, _), \+ upos(Word, 'PROPN') ),
    \+ is_a(Word, vague_noun),
    \+ in_class(Word, sort_word),
    says_which(Noun, Word).

says_which(_, Word) :- upos(Word, ['NOUN', 'PROPN']), \+ dep(_, [nsubj, obj, iobj, obl], Word).
says_which(Noun, Word) :-                       % "FRIED rice", "RED wine"
    \+ upos(Word, ['NOUN', 'PROPN']),
    dep(Head, amod, Word),
    dominates(Noun, Head),
    ( xpos(Word, ['VBN', 'VBD', 'NNP']) ; is_a(Word, naming_adjective) ),
    \+ opinion_type(Word, _).

example("The [salad with bread] was superb.", positive, [found]).
example("The [New York cheesecake] was superb.", positive, [found]).
