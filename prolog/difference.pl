:- module(difference, [touched_reviews/4]).      % +KB, +Other, +Reviews, -Flags
:- use_module(library(ordsets)).
:- use_module(library(prolog_code)).
:- use_module(clauses).
:- use_module(loader).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(program).
:- use_module(proof).
:- use_module(sentence).

/** <module> Which reviews an edit can affect, so that `diff` need not prove the others twice */

%!  touched_reviews(+KB, +Other, +Reviews, -Flags) is det.
%   A flag is 0 where the two knowledge bases must agree on the review, and otherwise 1.
%   They must agree if they differ only in what some words mean, and in clauses that ask for
%   certain words, and the review has none of those.

touched_reviews(KB, Other, Reviews, Flags) :-
    maplist(program_clauses, [KB, Other], [Clauses, OtherClauses]),
    append(Clauses, OtherClauses, Both),
    (   changed_concepts(KB, Other, Both, Concepts),
        changed_clauses(KB-Clauses, Other-OtherClauses, Changed),
        maplist(words_asked(Both), Changed, Asked)
    ->  maplist(touched([KB, Other], Concepts, Asked), Reviews, Flags)
    ;   findall(1, member(_, Reviews), Flags)
    ).

%   Fails if the clauses that both have are in another order.

changed_clauses(KB-Clauses, Other-OtherClauses, Changed) :-
    maplist(maplist(variant_sha1), [Clauses, OtherClauses], [Keys, OtherKeys]),
    intersection(Keys, OtherKeys, Common),
    intersection(OtherKeys, Keys, Common),
    findall(Owner-Clause,
            ( member(Owner-Own, [KB-Clauses, Other-OtherClauses]),
              member(Written, Own),
              variant_sha1(Written, Key),
              \+ memberchk(Key, Common),
              Written = _-Clause
            ),
            Changed).

%   Tests are goals that each must hold of some word of a review, if the clause is to apply there.

words_asked(Clauses, KB-clause(Head, Body, _), KB-Tests) :-
    Head \= contribution(_, _),
    \+ ( sub_term(Cut, Body), Cut == ! ),
    comma_list(Body, Goals),
    findall(Test,
            ( member(Goal, Goals),
              Goal =.. [Name, _, Wanted],
              memberchk(Name, [word, lemma, is_a, names]),
              ground(Wanted),
              Redefined =.. [Name, _, _],
              \+ memberchk(_-clause(Redefined, _, _), Clauses),
              Anywhere =.. [Name, _, Wanted],
              compile_body(Anywhere, context(KB, difference:undefined), Test, _, [])
            ),
            Tests),
    Tests \== [].

:- public undefined/2.

undefined(_, _) :- fail.

changed_concepts(KB, Other, Clauses, Concepts) :-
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

touched(KBs, Concepts, Asked, review(Words, Sentences, _, _), Flag) :-
    (   with_review(Words, Sentences,
                    (   Concepts \== [], member(KB, KBs), with_phrases(KB, Sentences, mentions(KB, Words, Concepts))
                    ;   member(KB-Tests, Asked), with_phrases(KB, Sentences, with_memory(all_met(Tests, Sentences)))
                    ))
    ->  Flag = 1
    ;   Flag = 0
    ).

mentions(KB, Words, Concepts) :-
    length(Words, Last),
    between(1, Last, Word),
    sense(Word, Own, _, _),
    kind_of(KB, Own, Concept),
    memberchk(Concept, Concepts).

all_met(Tests, Sentences) :- forall(member(Test, Tests), ( member(Sentence, Sentences), enter(Sentence), Test )).
