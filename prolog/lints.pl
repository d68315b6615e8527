:- module(lints, [lint_json/2]).         % +KB, -JSON
:- use_module(library(pairs)).
:- use_module(loader).
:- use_module(messages).
:- use_module(ontology).

/** <module> What loads, and yet is probably a mistake, for `check` */

%!  lint_json(+KB, -JSON) is nondet.
%   JSON is [Kind, File, Line, Message, OtherFile, OtherLine]; the message leads up to the other place.

lint_json(KB, [Kind, File, Line, Message, OtherFile, OtherLine]) :-
    lint(KB, Cause, at(_, File, Line), at(_, OtherFile, OtherLine)),
    functor(Cause, Name, _),
    atom_string(Name, Kind),
    cause_message(Cause, Message).

%   Restating an axiom in a higher layer is no duplicate, since there it beats more.

lint(KB, duplicate(Name), Where, First) :-
    findall(Key-At, ( loaded(KB, Fact, At), duplicate_key(Fact, At, Key) ), Pairs),
    msort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member((Same-_)-[First|Later], Groups),
    member(Where, Later),
    fact_name(Same, Name).
lint(KB, tie(Word, Thing), Where, Other) :-
    findall(Where0-Other0-Word0-Thing0, tie(KB, Word0, Thing0, Where0, Other0), All),
    sort(1, @<, All, Distinct),
    member(Where-Other-Word-Thing, Distinct).
lint(KB, overridden(Word), Where, Other) :-
    loaded(KB, sentiment(word(Word, _), Thing, _), Where),
    Where = at(Layer, _, _),
    once(( inherited(KB, Word, fact(axiom(any, General, _), _, Other)),
           Other = at(Higher, _, _),
           Higher > Layer,
           kind_of(KB, Thing, General)
         )).

duplicate_key(Fact, at(Layer, _, _), Fact-Scope) :-
    (   ( Fact = subclass(_, _) ; Fact = lex(_, _) ) -> Scope = all
    ;   Fact \= extends(_), ground(Fact), Scope = Layer
    ).

fact_name(Fact, Name) :-
    (   arg(_, Fact, word(Word, _)) -> Name = Word ; arg(1, Fact, Name) ).

tie(KB, Word, Thing, Where, Other) :-
    has_axiom(KB, Word),
    Fact = fact(axiom(_, _, _), _, _),
    findall(Fact, inherited(KB, Word, Fact), Axioms),
    findall(Concept,
            ( member(fact(axiom(_, One, Polarity), _, at(Layer, _, _)), Axioms),
              member(fact(axiom(_, Two, Opposite), _, at(Layer, _, _)), Axioms),
              Polarity @< Opposite,
              common_kind(KB, One, Two, Concept)
            ),
            Concepts),
    sort(Concepts, Things),
    member(Thing, Things),
    include(holds_of(KB, Thing), Axioms, Applying),
    winners(KB, Applying, Winners),
    member(fact(axiom(Limit, _, Stated), _, Where), Winners),
    member(fact(axiom(OtherLimit, _, Contrary), _, Other), Winners),
    Stated \== Contrary,
    Other-Contrary @< Where-Stated,
    \+ ( Limit = upos(Tags), OtherLimit = upos(OtherTags), Tags \== OtherTags ).

common_kind(KB, One, Two, Concept) :-
    (   kind_of(KB, One, Two) -> Concept = One
    ;   kind_of(KB, Two, One) -> Concept = Two
    ;   kind_of(KB, Concept, One), kind_of(KB, Concept, Two)
    ).

holds_of(KB, Thing, fact(axiom(_, General, _), _, _)) :- kind_of(KB, Thing, General).
