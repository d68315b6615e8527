:- module(aspects,
          [ with_aspects/1,             % :Goal
            add_aspect/5,               % +KB, +Target, +Category, +Hint, -Aspect
            target/2,                   % +Aspect, ?Head
            in_target/2,                % +Aspect, ?Word
            aspect_concept/2,           % +Aspect, ?Concept
            aspect_category/2,          % +Aspect, ?Category
            aspect_is/3,                % +KB, +Aspect, ?Concept
            known_concept/2,            % +Aspect, -Concept
            record/2,                   % +Aspect, +Fact
            aspect_proposal/2,          % +Aspect, ?Proposal
            keyword_aspect/1,           % +Aspect
            recorded_fact/2,            % ?Aspect, ?Fact
            decided/2,                  % +Aspect, ?Polarity
            undecided/2,                % +Aspect, ?Reason
            evidence_word/2,            % +Aspect, ?Word
            ignored/2,                  % +KB, +Aspect
            by_own_line/2               % +KB, +Aspect
          ]).
:- use_module(authorship).
:- use_module(meaning).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(proof).

/** <module> The aspects under judgement

To a rule, an aspect is a handle: an atom of which it can ask the target, concept and category.
*/

:- meta_predicate with_aspects(0).

:- dynamic targeted/3, categorised/2, classed/3, named/2, noted/2.

%!  with_aspects(:Goal) is semidet.
%   Calls Goal once, and then forgets the aspects that it added.

with_aspects(Goal) :-
    setup_call_cleanup(flag(aspects, _, 0),
                       once(Goal),
                       maplist(retractall, [targeted(_,_,_), categorised(_,_), classed(_,_,_), named(_,_),
                                            noted(_,_)])).

%!  add_aspect(+KB, +Target, +Category, +Hint, -Aspect) is det.
%   Target is a range or `none`, and Category an atom or `none`.
%   Hint is the concept to take where the target names none; `aspect` says nothing.

add_aspect(KB, Target, Category, Hint, Aspect) :-
    flag(aspects, Number, Number + 1),
    atom_concat(aspect_, Number, Aspect),
    (   Target = First-Last
    ->  numlist(First, Last, Words),
        range_head(Target, Head),
        assertz(targeted(Aspect, Head, Target)),
        target_senses(KB, Head, Words, Senses)
    ;   Senses = []
    ),
    (   Category == none -> true ; assertz(categorised(Aspect, Category)) ),
    concepts(KB, Senses, Category, Hint, Concepts),
    forall(member(Concept-Steps, Concepts), assertz(classed(Aspect, Concept, Steps))),
    (   ( member(Concept-_, Concepts), memberchk(Concept-_, Senses) ; Senses = [Concept-_|_] )
    ->  assertz(named(Aspect, Concept))
    ;   Target == none, Concepts = [Concept-_|_], Concept \== aspect
    ->  assertz(named(Aspect, Concept))
    ;   true
    ).

%   The phrase at the head names the target; failing that, the last known one in it.

target_senses(KB, Head, Words, Senses) :-
    reverse(Words, Backwards),
    (   member(Word, [Head|Backwards]),
        phrase_word(Phrase, Word),
        findall(Concept-Steps, proved(names(KB, Phrase, Concept), Steps), All),
        sort(1, @<, All, Senses),
        Senses \== []
    ->  true
    ;   Senses = []
    ).

%   A given category wins over the target's own concept, which stays only where the two agree.

concepts(KB, Senses, Category, Hint, Concepts) :-
    findall(Entity, category_concept(KB, Category, Entity), Entities),
    include(agrees(KB, Category, Entities), Senses, Agreeing),
    (   Agreeing \== [] -> Concepts = Agreeing
    ;   Hint \== aspect, Senses == [] -> Concepts = [Hint-[]]
    ;   Entities = [Entity|_] -> Concepts = [Entity-[]]
    ;   Concepts = [aspect-[]]
    ).

agrees(KB, Category, Entities, Concept-_) :-
    (   Entities == []
    ->  true
    ;   kind_of(KB, Concept, Above),
        ( memberchk(Above, Entities) ; category_attribute(KB, Category, Above) )
    ->  true
    ).

%!  target(+Aspect, ?Head) is semidet.
%!  in_target(+Aspect, ?Word) is nondet.
%   Both fail for an implicit aspect.

target(Aspect, Head) :- targeted(Aspect, Head, _).

in_target(Aspect, Word) :-
    targeted(Aspect, _, First-Last),
    between(First, Last, Word).

%!  aspect_category(+Aspect, ?Category) is semidet.

aspect_category(Aspect, Category) :- categorised(Aspect, Category).

%!  aspect_concept(+Aspect, ?Concept) is nondet.
%   The most specific concept: one for each sense of the target, and `aspect` where none is known.

aspect_concept(Aspect, Concept) :-
    classed(Aspect, Concept, Steps),
    note(Steps).

%!  aspect_is(+KB, +Aspect, ?Concept) is nondet.

aspect_is(KB, Aspect, Concept) :-
    aspect_concept(Aspect, Own),
    kind_of(KB, Own, Concept),
    note(kind(Own, Concept)).

%!  known_concept(+Aspect, -Concept) is semidet.
%   The concept for the record. Fails where no pack knows the target.

known_concept(Aspect, Concept) :- named(Aspect, Concept).

%!  record(+Aspect, +Fact) is det.
%   Fact is proposal(Proposal), found(Steps), decided(Polarity), undecided(Reason),
%   evidence(Word, Steps), keyword(Topic, Steps) or filed(Sentence, Topic).
%   The predicates below let later rules ask for it.

record(Aspect, Fact) :- assertz(noted(Aspect, Fact)).

%!  recorded_fact(?Aspect, ?Fact) is nondet.

recorded_fact(Aspect, Fact) :- noted(Aspect, Fact).

%!  keyword_aspect(+Aspect) is semidet.
%   It is there only so that a topic's keyword counts.

keyword_aspect(Aspect) :- noted(Aspect, keyword(_, _)).

%!  aspect_proposal(+Aspect, ?Proposal) is semidet.
%!  decided(+Aspect, ?Polarity) is semidet.
%!  undecided(+Aspect, ?Reason) is semidet.
%!  evidence_word(+Aspect, ?Word) is nondet.

aspect_proposal(Aspect, Proposal) :- noted(Aspect, proposal(Proposal)).
decided(Aspect, Polarity)         :- noted(Aspect, decided(Polarity)).
undecided(Aspect, Reason)         :- noted(Aspect, undecided(Reason)).
evidence_word(Aspect, Word)       :- noted(Aspect, evidence(Word, _)).

%!  ignored(+KB, +Aspect) is semidet.
%   An `ignore` fact names its concept, the head of its target, or a name that the head is part of.

ignored(KB, Aspect) :-
    (   named(Aspect, Concept), ignored_concept(KB, Concept) -> true
    ;   target(Aspect, Head), ignored_word(KB, Head)
    ).

%!  by_own_line(+KB, +Aspect) is semidet.
%   A line of the user's helped to find the aspect, or to give evidence on it.

by_own_line(KB, Aspect) :-
    ( noted(Aspect, evidence(_, Steps)) ; noted(Aspect, found(Steps)) ),
    rests_on_own_line(KB, Steps),
    !.
