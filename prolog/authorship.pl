:- module(authorship,
          [ build_authorship/3,         % +KB, +Layers, +Facts
            forget_authorship/1,        % +KB
            declared/2,                 % +KB, ?Word
            declared_category/2,        % +KB, +Concept
            rests_on_own_line/2         % +KB, +Steps
          ]).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(proof).

/** <module> Tells the user's own lines from the shipped ones, so that the rules can give them the last word */

:- dynamic own_layer/2, own_concept/3.

%!  build_authorship(+KB, +Layers, +Facts) is det.
%!  forget_authorship(+KB) is det.

build_authorship(KB, Layers, Facts) :-
    forall(member(Layer, Layers), assertz(own_layer(Layer, KB))),
    forall(( member(Fact-Where, Facts), own(KB, Where), introduces(Fact, Concept) ),
           assertz(own_concept(Concept, Where, KB))).

introduces(subclass(word(Concept, _), _), Concept).
introduces(category(Concept, _), Concept).

forget_authorship(KB) :-
    retractall(own_layer(_, KB)),
    retractall(own_concept(_, _, KB)).

own(KB, at(Layer, _, _)) :- own_layer(Layer, KB).

%!  declared(+KB, ?Word) is nondet.
%   A line of the user's makes the phrase that Word heads a word for an aspect.

declared(KB, Word) :-
    sense(Word, Concept, name, Source),
    aspect_class(KB, Concept),
    (   own(KB, Source) -> Where = Source ; own_concept(Concept, Where, KB) -> true ),
    note(said(declared, [Word, " is declared on this line"], Where)).

%!  declared_category(+KB, +Concept) is semidet.
%   A line of the user's gives Concept, or one above it, a category.

declared_category(KB, Concept) :-
    inherited(KB, Concept, fact(category(_, _), _, Where)),
    own(KB, Where),
    !.

%!  rests_on_own_line(+KB, +Steps) is semidet.
%   An axiom or a clause of the user's is among the Steps.

rests_on_own_line(KB, Steps) :-
    flatten(Steps, Flat),
    member(Step, Flat),
    ( Step = said(_, _, Where) ; Step = spelled(_, _, Where) ; Step = kind(Concept, _), own_concept(Concept, Where, KB) ),
    own(KB, Where),
    !,
    note(said(own_line, ["it rests on this line of yours"], Where)).
