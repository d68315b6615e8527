% Opinions that lie in how a review is laid out: scores, and lists of pros and cons.

remember(heading/2).

construction(Score, Polarity) :-
    rule(score, "{Score} is a {Polarity} score"),
    score(Score, Points, Scale),
    Points =< Scale,
    Share is Points / Scale,
    (   Share >= 0.8 -> Polarity = positive ; Share =< 0.4, Polarity = negative ).

example("[Food]: 4/5", positive, [by(score)]).
example("[Service] 2 out of 10", negative, [by(score)]).
example("[Service]: 1/5, food: 5/5", negative, [by(score)]).
example("The [room] was booked for 4/5/2019.", undecided, [not_by(score)]).

score(Word, Points, Scale) :-
    fraction(Word, Points, Scale),
    memberchk(Scale, [5, 10]).
score(Word, Points, Scale) :-
    number(Word, Points),
    next(Word, Out), word(Out, out),
    next(Out, Of), word(Of, of),
    next(Of, Last), number(Last, Scale),
    memberchk(Scale, [5, 10]),
    \+ ( next(Last, Noun), upos(Noun, 'NOUN'), \+ is_a(Noun, star_word) ).
score(Word, Points, 5) :-
    number(Word, Points),
    next(Word, Stars),
    is_a(Stars, star_word),
    word(Stars, stars),
    \+ ( next(Of, Word), in_class(Of, score_link) ),
    \+ negated_by(Stars, _),
    \+ ( next(Stars, Noun), upos(Noun, ['NOUN', 'PROPN']) ).

describes(Score, Thing) :-
    score(Score, _, _),
    label_before(Score, Thing).

%!  heading(-Word, -Polarity) is semidet.
%   The sentence stands under "Pros:" or "Cons:". A list ends at the next heading of any kind,
%   or at a line that is a whole sentence and no bullet.

heading(Word, Polarity) :-
    (   own_heading(Word, Polarity)
    ->  \+ ( word(Colon, :), next(Other, Colon), Other \== Word )
    ;   \+ word(_, :),
        first_word(First),
        ( \+ line_start(First) ; upos(First, ['PUNCT', 'SYM', 'X']) ; \+ dep(_, nsubj, _) ),
        in_previous_sentence(heading(Word, Polarity))
    ).

own_heading(Word, Polarity) :-
    first_word(First),
    ( Word = First ; next(First, Word), upos(First, ['DET', 'PUNCT', 'SYM']) ),
    ( is_a(Word, pros_heading), Polarity = positive ; is_a(Word, cons_heading), Polarity = negative ),
    ( last_word(Word) ; next(Word, Mark), in_class(Mark, heading_mark) ),
    !.
