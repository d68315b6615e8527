:- module(difference, [touched_reviews/4]).      % +KB, +Other, +Reviews, -Flags
:- use_module(library(ordsets)).
:- use_module(loader).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(program).
:- use_module(sentence).

/** <module> Which reviews an edit can affect, so that `diff` need not prove the others twice */

%!  touched_reviews(+KB, +Other, +Reviews, -Flags) is det.
%   A flag is 0 where the two knowledge bases must agree on the review, and otherwise 1.
%   They must agree if they differ only in what some words mean, and the review has none of those.

touched_reviews(KB, Other, Reviews, Flags) :-
    (   changed_concepts(KB, Other, Concepts)
    ->  maplist(touched([KB, Other], Concepts), Reviews, Flags)
    ;   findall(1, member(_, Reviews), Flags)
    ).

changed_concepts(KB, Other, Concepts) :-
    maplist(program_clauses, [KB, Other], [Clauses, OtherClauses]),
    Clauses =@= OtherClauses,
    maplist(stated_facts, [KB, Other], [Facts, OtherFacts]),
    ord_symdiff(Facts, OtherFacts, Changed),
    maplist(fact_concept([KB, Other], Clauses), Changed, Concepts).

stated_facts(KB, Facts) :-
    findall(Layer-Fact,
            ( loaded(KB, Fact, at(Layer, _, _)), \+ memberchk(Fact, [example(_, _, _), remove(_), extends(_)]) ),
            All),
    sort(All, Facts).

%   An aspect can get its concept from a category or a clause, with no word for it in the review.

fact_concept(KBs, Clauses, _-Fact, Concept) :-
    (   Fact = subclass(word(Concept, _), _)
    ->  \+ ( member(KB, KBs),
             kind_of(KB, Below, Concept),
             ( category_concept(KB, _, Below) ; sub_term(Term, Clauses), Term == Below ) )
    ;   memberchk(Fact, [ sentiment(word(Concept, _), _, _), about(word(Concept, _), _),
                          negated(word(Concept, _), _), lex(Concept, _), abstract(Concept) ]),
        \+ ( member(KB, KBs), loaded(KB, word_class(Concept), _) ),
        \+ ( member(KB, KBs), aspect_class(KB, Concept), Fact \= lex(_, _) )
    ).

touched(KBs, Concepts, review(Words, Sentences, _, _), Flag) :-
    (   with_review(Words, Sentences,
                    ( member(KB, KBs), with_phrases(KB, Sentences, mentions(KB, Words, Concepts)) ))
    ->  Flag = 1
    ;   Flag = 0
    ).

mentions(KB, Words, Concepts) :-
    length(Words, Last),
    between(1, Last, Word),
    sense(Word, Own, _, _),
    kind_of(KB, Own, Concept),
    memberchk(Concept, Concepts).
