:- module(meaning,
          [ is_a/3,                     % +KB, ?Word, ?Concept
            names/3,                    % +KB, ?Word, ?Concept
            opinion_type/3,             % +KB, ?Word, ?Type
            speaks_of/3,                % +KB, +Word, ?Concept
            polarity/4,                 % +KB, +Word, +Concept, ?Polarity
            negation/4,                 % +KB, +Word, +Polarity, ?Negated
            applicable/5,               % +KB, +Word, +Concept, -Sense, -Axioms
            axiom_step/2,               % +Fact, -Step
            build_antonyms/2,           % +KB, +Facts
            forget_antonyms/1           % +KB
          ]).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(proof).
:- use_module(sentence).

/** <module> What the words of a sentence mean: the ontology applied to the matched phrases */

:- dynamic antonym/4.

%!  build_antonyms(+KB, +Facts) is det.
%!  forget_antonyms(+KB) is det.

build_antonyms(KB, Facts) :-
    forall(member(antonym(One, Other)-Where, Facts),
           ( assertz(antonym(One, Other, Where, KB)), assertz(antonym(Other, One, Where, KB)) )).

forget_antonyms(KB) :- retractall(antonym(_, _, _, KB)).

%!  is_a(+KB, ?Word, ?Concept) is nondet.
%   The phrase that Word heads means Concept, or a kind of it.

is_a(KB, Word, Concept) :-
    sense(Word, Own, Role, Source),
    kind_of(KB, Own, Concept),
    (   Role == name -> true ; \+ aspect_class(KB, Own) ),
    (   kind_of(KB, Own, function_word), \+ beyond_english(Source)
    ->  true
    ;   note_sense(Word, Own, Source),
        note(kind(Own, Concept))
    ).

beyond_english(at(Layer, _, _)) :- Layer > 0.

note_sense(Word, Concept, Source) :-
    (   Source == own -> true ; note(spelled(Word, Concept, Source)) ).

%!  names(+KB, ?Word, ?Concept) is nondet.
%   The phrase that Word heads is a word for the aspect Concept.

names(KB, Word, Concept) :-
    sense(Word, Concept, name, Source),
    aspect_class(KB, Concept),
    note_sense(Word, Concept, Source).

sense_axiom(KB, Word, Own, fact(axiom(Limit, Thing, Polarity), Above, Where)) :-
    inherited(KB, Own, fact(axiom(Limit, Thing, Polarity), Above, Where)),
    (   Own == Above, \+ sense(Word, Own, name, at(_, _, _)) -> limit_holds(Limit, Word) ; true ).

%!  opinion_type(+KB, ?Word, ?Type) is nondet.
%   Type is 1 for a word with one polarity, 2 for one that also implies an aspect,
%   and 3 for one whose polarity depends on the aspect.

opinion_type(KB, Word, Type) :-
    position(Word),
    \+ \+ sense(Word, _, _, _),
    findall(Thing, ( sense(Word, Own, _, _), sense_axiom(KB, Word, Own, fact(axiom(_, Thing, _), _, _)) ), Things),
    Things \== [],
    (   member(Thing, Things), Thing \== aspect -> Type = 3
    ;   \+ \+ speaks_of(KB, Word, _) -> Type = 2
    ;   Type = 1
    ).

%!  speaks_of(+KB, +Word, ?Concept) is nondet.

speaks_of(KB, Word, Concept) :-
    sense(Word, Own, _, _),
    sense_about(KB, Own, fact(about(Concept), Above, Where)),
    note(kind(Own, Above)),
    note(said(about, [Above, " speaks of ", Concept], Where)).

sense_about(KB, Own, Winner) :-
    Fact = fact(about(_), _, _),
    findall(Fact, inherited(KB, Own, Fact), All),
    winners(KB, All, Winners),
    member(Winner, Winners).

%!  applicable(+KB, +Word, +Concept, -Sense, -Axioms) is nondet.
%   Axioms are all that hold of this sense of Word when it is said of Concept.

applicable(KB, Word, Concept, Own-Source, Axioms) :-
    sense(Word, Own, _, Source),
    findall(Fact,
            ( sense_axiom(KB, Word, Own, Fact),
              Fact = fact(axiom(_, Thing, _), _, _),
              (   Thing == aspect -> on_topic(KB, Own, Concept) ; kind_of(KB, Concept, Thing) )
            ),
            Axioms).

%   A word that speaks of one aspect says nothing of another, but an attribute can be anything's.

on_topic(KB, Own, Concept) :-
    (   sense_about(KB, Own, _)
    ->  once(( sense_about(KB, Own, fact(about(Topic), _, _)),
               ( kind_of(KB, Concept, Topic) ; kind_of(KB, Topic, Concept) ; attribute_class(KB, Topic) )
             ))
    ;   true
    ).

%!  polarity(+KB, +Word, +Concept, ?Polarity) is semidet.
%   What the winning axiom says of Word when it is said of Concept: `positive`, `negative`, `neutral`
%   or `none`. It is `ambiguous` where two axioms tie, or two senses disagree.

polarity(KB, Word, Concept, Polarity) :-
    findall(Stated-(Sense-Fact),
            ( applicable(KB, Word, Concept, Sense, Axioms),
              winners(KB, Axioms, Winners),
              member(Fact, Winners),
              Fact = fact(axiom(_, _, Stated), _, _)
            ),
            Found),
    highest_layer(Found, Highest),
    sort(1, @<, Highest, Distinct),
    (   Distinct = [Only-_] -> Polarity = Only ; Distinct = [_, _|_], Polarity = ambiguous ),
    maplist(note_axiom(Word, Concept), Distinct).

highest_layer(Found, Highest) :-
    (   Found = [_, _|_]
    ->  exclude(outranked(Found), Found, Highest)
    ;   Highest = Found
    ).

%   A sense is as high as the higher of its lex fact and its axiom.

outranked(Found, Candidate) :-
    sense_layer(Candidate, Layer),
    member(Other, Found),
    sense_layer(Other, OtherLayer),
    OtherLayer > Layer.

sense_layer(_-((_-Source)-fact(_, _, at(AxiomLayer, _, _))), Layer) :-
    (   Source = at(LexLayer, _, _) -> Layer is max(LexLayer, AxiomLayer) ; Layer = AxiomLayer ).

note_axiom(Word, Concept, _-((Own-Source)-Fact)) :-
    Fact = fact(axiom(_, Thing, _), Above, _),
    note_sense(Word, Own, Source),
    note(kind(Own, Above)),
    note(kind(Concept, Thing)),
    axiom_step(Fact, Step),
    note(Step).

%!  axiom_step(+Fact, -Step) is det.

axiom_step(fact(axiom(_, Thing, Polarity), Opinion, Where), said(axiom, Parts, Where)) :-
    (   Polarity == none -> Said = "no opinion" ; Said = Polarity ),
    (   Thing == aspect
    ->  Parts = [Opinion, " is ", Said]
    ;   Parts = [Opinion, " is ", Said, " for any ", Thing]
    ).

%!  negation(+KB, +Word, +Polarity, ?Negated) is semidet.
%   What Word, of that Polarity, comes to when negated: what a `negated` fact says, or the antonym.

negation(KB, Word, Polarity, Negated) :-
    Fact = fact(negated(_), _, _),
    findall(Fact, ( sense(Word, Own, _, _), inherited(KB, Own, Fact) ), All),
    (   winners(KB, All, [fact(negated(Stated), Above, Where)|_])
    ->  Negated = Stated,
        note(said(negated, [Above, ", negated, is ", Stated], Where))
    ;   antonym(Polarity, Opposite, Where, KB)
    ->  Negated = Opposite,
        note(said(antonym, ["the opposite of ", Polarity, " is ", Opposite], Where))
    ).
