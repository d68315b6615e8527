:- module(candidates,
          [ review_aspect/4,            % +KB, +Review, -Aspect, -Stated
            reported/5,                 % +KB, +Aspect, +Found, -Reported, -Steps
            filed/4                     % +KB, +Aspect, -Topic, -Steps
          ]).
:- use_module(aspects).
:- use_module(authorship).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(program).
:- use_module(proof).
:- use_module(sentence).
:- use_module(topics).

/** <module> Asks the rules which aspects a review has, and once each is judged, whether to report it

A reported one may also get its topic here.
*/

%!  review_aspect(+KB, +Review, -Aspect, -Stated) is nondet.
%   Aspect is the handle of each given or found aspect in turn, with its sentence current.
%   Stated is aspect(Sentence, Target, Category, Found), where Found is `given` or found(Steps).

review_aspect(KB, review(_, Sentences, _, find(_)), Aspect, aspect(Sentence, Target, Category, found(Steps))) :-
    member(Sentence, Sentences),
    enter(Sentence),
    ( candidate_aspect(KB, Aspect, Target, Category, Steps) ; uncounted_keyword(KB, Aspect, Target, Category, Steps) ).
review_aspect(KB, review(_, _, _, Aspects), Aspect, aspect(Sentence, Target, Category, given)) :-
    is_list(Aspects),
    member(aspect(Sentence, Target, Category), Aspects),
    enter(Sentence),
    add_aspect(KB, Target, Category, aspect, Aspect).

candidate_aspect(KB, Aspect, Target, Category, Steps) :-
    candidates(KB, Candidates),
    member(key(_, Target, Category, _)-(Hint-Steps), Candidates),
    add_aspect(KB, Target, Category, Hint, Aspect),
    record(Aspect, found(Steps)),
    forall(used_proposal(Steps, Proposal), record(Aspect, proposal(Proposal))).

%   A keyword always counts: where no aspect of its sentence has been filed under its topic, it is one itself.

uncounted_keyword(KB, Aspect, Target, none, Steps) :-
    proved(keyword_match(KB, Topic, Target), Steps),
    current_range(Sentence),
    \+ recorded_fact(_, filed(Sentence, Topic)),
    add_aspect(KB, Target, none, aspect, Aspect),
    record(Aspect, keyword(Topic, Steps)).

%   Each once, in the order of their words and then the implicit ones. Those differ also by their
%   proposals, since a sentence may both praise and blame without naming a thing.

candidates(KB, Candidates) :-
    findall(key(Rank, Target, Category, Apart)-(Concept-Steps),
            ( proved(ask(KB, candidate(Stated, Concept, Category)), Steps),
              (   candidate_target(Stated, Target), atom(Category), atom(Concept), aspect_class(KB, Concept)
              ->  true
              ;   refuse(Steps, candidate(Stated, Concept, Category))
              ),
              (   Target \== none -> Rank = 0, Apart = []
              ;   Rank = 1, findall(Proposal, used_proposal(Steps, Proposal), Apart)
              )
            ),
            All),
    sort(1, @<, All, Candidates).

used_proposal(Steps, Proposal) :-
    flatten(Steps, Flat),
    memberchk(proposed(Proposal), Flat).

%   A candidate's target is a range, a word that stands for its phrase, or `none`.

candidate_target(Stated, Target) :-
    (   Stated == none -> Target = none
    ;   integer(Stated) -> word(Stated, _), phrase_range(Stated, First, Last), Target = First-Last
    ;   Stated = First-Last, is_word(First), is_word(Last), First =< Last, Target = Stated
    ).

%!  reported(+KB, +Aspect, +Found, -Reported, -Steps) is det.
%   Reported is 1 for a given aspect, and for a found one that a rule keeps, none drops and no fact ignores.
%   Steps are the last word on that choice, and the last word on how it was found with any clause of the user's.

reported(_, _, given, 1, []).
reported(KB, Aspect, found(Found), Reported, Steps) :-
    (   proved(ignored(KB, Aspect), Why)
    ->  Reported = 0
    ;   keyword_aspect(Aspect)
    ->  Reported = 1, Why = []
    ;   proved(ask(KB, keep_aspect(Aspect)), Kept)
    ->  (   proved(ask(KB, drop_aspect(Aspect)), Dropped) -> Reported = 0, Why = Dropped ; Reported = 1, Why = Kept )
    ;   Reported = 0, Why = []
    ),
    own_clauses(KB, [Why, Found], Own),
    convlist(last_said, [Why, Found], Last),
    append(Last, Own, Steps).

last_said(Steps, Step) :-
    flatten(Steps, Flat),
    Step = said(_, _, _),
    memberchk(Step, Flat).

%!  filed(+KB, +Aspect, -Topic, -Steps) is semidet.
%   The rules give the reported aspect this topic.

filed(KB, Aspect, Topic, Steps) :-
    has_topics(KB),
    (   recorded_fact(Aspect, keyword(Topic, Steps))
    ->  true
    ;   proved(ask(KB, aspect_topic(Aspect, Stated)), Steps)
    ->  ( topic_named(KB, Stated, Topic) -> true ; refuse(Steps, topic(Stated)) )
    ),
    current_range(Sentence),
    record(Aspect, filed(Sentence, Topic)).
