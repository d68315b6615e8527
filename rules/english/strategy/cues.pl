% What the SVM learns from. Cues are counted by kind and polarity, never by rule or word,
% so an edit to the rules needs no retraining.

%!  cue(+Aspect, -Kind, -Polarity) is nondet.

cue(Aspect, Kind, Polarity) :-
    member(Kind, [target, topic]),
    bears_on(Kind, Aspect, _, Reading),
    (   firm(Reading) -> Polarity = Reading ; Polarity = unsure ).
cue(Aspect, Kind, Polarity) :-
    opinion(Opinion),
    \+ in_target(Aspect, Opinion),
    once(view(Opinion, _, Reading)),
    (   firm(Reading)
    ->  Polarity = Reading,
        place(Aspect, Opinion, Kind)
    ;   Kind = doubted,
        meant(Opinion, aspect, Polarity)
    ).
cue(Aspect, unknown_word, unsure) :-
    target(Aspect, _),
    once(( upos(Word, 'ADJ'), gap(Aspect, Word) )).
cue(_, stray, negative) :-
    stray_negator(_).

place(_, _, sentence).
place(Aspect, Opinion, clause) :-
    target(Aspect, Head),
    clause_head(Head, Clause),
    clause_head(Opinion, Clause).
place(Aspect, Opinion, elsewhere) :-
    once(elsewhere(Aspect, Opinion)).
place(_, Opinion, after_contrast) :-
    once(( is_a(Joint, contrast_word), before(Joint, Opinion) )).

%!  aspect_focus(+Aspect, -Word) is nondet.
%   The words that speak of an implicit aspect's category. The SVM asks the reader about these.

aspect_focus(Aspect, Word) :-
    \+ target(Aspect, _),
    aspect_category(Aspect, Category),
    (   names(Word, Concept) ; opinion(Word), speaks_of(Word, Concept) ),
    once(( concept_category(Concept, Category) ; category_attribute(Category, Attribute), kind_of(Concept, Attribute) )).
