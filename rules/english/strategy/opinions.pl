% What an opinion comes to in its sentence, once negation, degree and mood have had their say.

public([opinion/1, reading/3]).
remember([opinion/1, reading/3, view/3, construction/2]).

%!  opinion(?Word) is nondet.

opinion(Word) :- opinion_type(Word, _), \+ in_proper_name(Word).
opinion(Word) :- construction(Word, _).

% "Pleasant Street", "the Superior Room", "Better Business Bureau", where not every word has a capital.

in_proper_name(Word) :-
    capitalised(Word),
    next(Word, Next),
    capitalised(Next),
    \+ first_word(Word),
    once(( upos(Plain, ['VERB', 'AUX']), \+ capitalised(Plain) )),
    \+ ( next(Previous, Word), upos(Previous, ['PUNCT', 'ADV', 'AUX']) ),
    \+ in_class(Word, glowing).
in_proper_name(Word) :-                         % "My tutor was Joy BEST"
    capitalised(Word),
    next(Name, Word),
    capitalised(Name),
    upos(Name, 'PROPN'),
    \+ first_word(Name),
    \+ ( next(Word, Noun), upos(Noun, 'NOUN') ),
    once(( upos(Plain, ['VERB', 'AUX']), \+ capitalised(Plain) )).
in_proper_name(Word) :-
    first_word(Word),
    next(Word, Second), capitalised(Second),
    next(Second, Third), capitalised(Third),
    next(Third, Verb), upos(Verb, ['VERB', 'AUX']), \+ capitalised(Verb).

example("The [shop] is on Pleasant Street.", undecided).
example("The Superior [Pizza] was awful.", negative).
example("Better Business Bureau has my [complaint].", undecided).

%!  reading(+Opinion, +Concept, -Reading) is semidet.
%   Reading is a polarity, or the reason why the rules cannot be sure of one.
%   It fails where the word is no opinion of such a thing.

reading(Opinion, Concept, Reading) :-
    meant(Opinion, Concept, Meant),
    (   taken_up(Opinion, Meant, Final) -> Reading = Final
    ;   doubt(Opinion, Meant, Reason) -> Reading = Reason
    ;   Reading = Meant
    ).

meant(Opinion, Concept, Meant) :-
    (   polarity(Opinion, Concept, Stated) -> true ; Stated = none ),
    (   Stated == ambiguous -> Meant = ambiguous
    ;   shifted(Opinion, Stated, Shifted) -> Meant = Shifted
    ;   construction(Opinion, Polarity) -> Meant = Polarity
    ;   negated_by(Opinion, _) -> negated_reading(Opinion, Stated, Meant)
    ;   Stated \== none, Meant = Stated
    ).

negated_reading(Opinion, Stated, Meant) :-
    (   negation(Opinion, Stated, Negated), Negated \== none
    ->  Meant = Negated
    ;   Stated \== none, Meant = negation
    ).

%!  view(?Opinion, ?Thing, ?Reading) is nondet.
%   Every opinion of the sentence, with each thing that it is said of, or `nothing`.

view(Opinion, Thing, Reading) :-
    opinion(Opinion),
    (   said_of(Opinion, _) -> said_of(Opinion, Thing) ; Thing = nothing ),
    (   thing_concept(Thing, Concept), reading(Opinion, Concept, Found)
    ->  Reading = Found
    ;   \+ ( thing_concept(Thing, Concept), polarity(Opinion, Concept, none) ),
        reading(Opinion, aspect, Reading)
    ).

thing_concept(Thing, Concept) :- Thing \== nothing, names(Thing, Concept).

firm(Reading) :- memberchk(Reading, [positive, negative, neutral]).

opposite(positive, negative).
opposite(negative, positive).

tone(Opinion, Reading) :- view(Opinion, _, Reading), firm(Reading).
