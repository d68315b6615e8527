:- module(authorship,
          [ build_authorship/3,         % +KB, +Layers, +Facts
            forget_authorship/1,        % +KB
            declared/2,                 % +KB, ?Word
            declared_category/2,        % +KB, +Concept
            ignored_concept/2,          % +KB, +Concept
            own_clauses/3,              % +KB, +Steps, -Own
            rests_on_own_line/2         % +KB, +Steps
          ]).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(proof).

/** <module> Tells the user's own lines from the shipped ones, so that the rules can give them the last word */

:- dynamic own_layer/2, own_concept/3, ignoring/3.

%!  build_authorship(+KB, +Layers, +Facts) is det.
%!  forget_authorship(+KB) is det.

build_authorship(KB, Layers, Facts) :-
    forall(member(Layer, Layers), assertz(own_layer(Layer, KB))),
    forall(( member(Fact-Where, Facts), own(KB, Where), introduces(Fact, Concept) ),
           assertz(own_concept(Concept, Where, KB))),
    forall(member(ignore(word(Concept, _))-Where, Facts), assertz(ignoring(Concept, Where, KB))).

introduces(subclass(word(Concept, _), _), Concept).
introduces(category(Concept, _), Concept).

forget_authorship(KB) :-
    retractall(own_layer(_, KB)),
    retractall(ignoring(_, _, KB)),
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

%!  ignored_concept(+KB, +Concept) is semidet.
%   An `ignore` fact names Concept, or one above it.

ignored_concept(KB, Concept) :-
    \+ \+ ignoring(_, _, KB),
    kind_of(KB, Concept, Above),
    ignoring(Above, Where, KB),
    !,
    note(said(ignore, [Above, " is to be ignored"], Where)).

%!  own_clauses(+KB, +Steps, -Own) is det.

own_clauses(KB, Steps, Own) :-
    flatten(Steps, Flat),
    findall(Step, ( member(Step, Flat), Step = said(Rule, _, Where), own(KB, Where), \+ memberchk(Rule, [axiom, about]) ), Own).

%!  rests_on_own_line(+KB, +Steps) is semidet.
%   An axiom or a clause of the user's is among the Steps.

rests_on_own_line(KB, Steps) :-
    flatten(Steps, Flat),
    member(Step, Flat),
    ( Step = said(_, _, Where) ; Step = spelled(_, _, Where) ; Step = kind(Concept, _), own_concept(Concept, Where, KB) ),
    own(KB, Where),
    !,
    note(said(own_line, ["it rests on this line of yours"], Where)).
