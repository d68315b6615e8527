% The words that would decide an aspect if they had a polarity, for `explain`, `gaps` and `learn`.

%!  gap(+Aspect, -Word) is nondet.

gap(Aspect, Word) :-
    could_judge(Word),
    \+ in_target(Aspect, Word),
    once(aspect_concept(Aspect, Concept)),
    \+ ( polarity(Word, Concept, Polarity), Polarity \== ambiguous ),
    (   target(Aspect, _)
    ->  once(( said_of(Word, Thing), is_target(Aspect, Thing) ))
    ;   \+ opinion_type(Word, 3),
        (   xpos(Word, 'JJ'), \+ modifies(Word, _)
        ;   root(Word), \+ upos(Word, 'ADJ'), first_word(First), last_word(Last), Last - First < 4
        )
    ).

could_judge(Word) :-
    upos(Word, Tag),
    (   Tag == 'ADJ' -> \+ dep(_, compound, Word)
    ;   Tag == 'VERB' -> \+ dep(Word, [xcomp, ccomp, obl, advcl], _)
    ;   Tag == 'ADV' -> word(Word, Form), sub_atom(Form, _, _, 0, ly), manner(Word, _)
    ;   Tag \== 'PRON', dep(Word, cop, _), \+ dep(Word, case, _)
    ),
    \+ is_a(Word, function_word),
    \+ names(Word, _),
    \+ ( phrase_word(Head, Word), Head \== Word ).
