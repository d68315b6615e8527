% The words that would decide an aspect if they had a polarity, for `explain`, `gaps` and `learn`.

%!  gap(+Aspect, -Word) is nondet.

gap(Aspect, Word) :-
    could_judge(Word),
    \+ in_target(Aspect, Word),
    once(aspect_concept(Aspect, Concept)),
    \+ ( polarity(Word, Concept, Polarity), Polarity \== ambiguous ),
    once(would_count(Aspect, Word)).

would_count(Aspect, Word) :- target(Aspect, _), said_of(Word, Thing), is_target(Aspect, Thing).
would_count(Aspect, Word) :- \+ target(Aspect, _), \+ opinion_type(Word, 3), stands_alone(Aspect, Word).

stands_alone(_, Word) :- xpos(Word, 'JJ'), \+ modifies(Word, _).
stands_alone(_, Word) :- root(Word), \+ upos(Word, 'ADJ'), first_word(First), last_word(Last), Last - First < 4.
stands_alone(Aspect, Word) :- aspect_proposal(Aspect, Proposal), proposal_word(Proposal, Word).

could_judge(Word) :-
    judging_form(Word),
    \+ is_a(Word, function_word),
    \+ in_class(Word, light_word),
    \+ names(Word, _),
    \+ construction(Word, _),
    \+ ( phrase_word(Head, Word), phrase_word(Head, Other), Other \== Word ).

judging_form(Word) :- upos(Word, 'ADJ'), \+ dep(_, compound, Word).
judging_form(Word) :- upos(Word, 'VERB'), \+ dep(Word, [xcomp, ccomp], _).
judging_form(Word) :- upos(Word, 'ADV'), word(Word, Form), sub_atom(Form, _, _, 0, ly), once(manner(Word, _)).
judging_form(Word) :- dep(Word, cop, _), \+ upos(Word, ['ADJ', 'VERB', 'ADV', 'PRON']), \+ dep(Word, case, _).
