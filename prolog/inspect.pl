:- module(inspect, [inspect_review/3]).  % +KB, +Review, -JSON
:- use_module(aspects).
:- use_module(candidates).
:- use_module(judge).
:- use_module(meaning).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(program).
:- use_module(sentence).
:- use_module(topics).

/** <module> What did not happen, for `explain` and `gaps` */

%!  inspect_review(+KB, +Review, -JSON) is det.
%   JSON is [Known, Aspects]. Known are the words that are part of a lexicon entry. Each aspect, in the
%   order of judge_review/4, is [Concept, Gaps, Beaten]: a gap is [Word, Type, Negated], with type 0 for a word
%   that is no opinion yet, and Beaten are pairs of proof lines, a losing axiom and the one that won.

inspect_review(KB, Review, [Known, Aspects]) :-
    Review = review(Words, _, _, _),
    within_review(KB, Review,
                  (   findall(Word, ( member(Fact, Words), arg(1, Fact, Word), phrase_word(_, Word) ), Known),
                      findall(JSON,
                              ( review_aspect(KB, Review, Aspect, Stated),
                                as_judged(KB, Aspect, Stated),
                                inspected(KB, Aspect, JSON) ),
                              Aspects)
                  )).

%   Which keywords become aspects depends on the topics of the aspects before them.

as_judged(KB, Aspect, Stated) :- ( has_topics(KB) -> conclusion(KB, none, Aspect, Stated, _) ; true ).

inspected(KB, Aspect, [Name, Gaps, Beaten]) :-
    once(aspect_concept(Aspect, Concept)),
    atom_string(Concept, Name),
    findall([Word, Type, Negated],
            ( ask(KB, gap(Aspect, Word)),
              integer(Word),
              word(Word, _),
              ( opinion_type(KB, Word, Type) -> true ; Type = 0 ),
              ( ask(KB, negates(_, Word)) -> Negated = 1 ; Negated = 0 )
            ),
            All),
    sort(All, Gaps),
    findall([Lost, Won], beaten(KB, Aspect, Concept, Lost, Won), Pairs),
    list_to_set(Pairs, Beaten).

beaten(KB, Aspect, Concept, Lost, Won) :-
    opinion_type(KB, Word, _),
    ( target(Aspect, Head) -> once(ask(KB, said_of(Word, Head))) ; true ),
    applicable(KB, Word, Concept, _, Axioms),
    winners(KB, Axioms, Winners),
    Winners = [Winner|_],
    member(Loser, Axioms),
    Loser = fact(axiom(_, _, Lesser), _, _),
    \+ memberchk(fact(axiom(_, _, Lesser), _, _), Winners),
    maplist(axiom_line(KB), [Loser, Winner], [Lost, Won]).

axiom_line(KB, Fact, Line) :-
    axiom_step(Fact, Step),
    steps_json(KB, [Step], [Line]).
