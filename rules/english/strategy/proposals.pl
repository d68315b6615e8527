% The aspects that the reader proposes, each with its concept and its category.

remember(proposed_target/2).

candidate(Target, Concept, Category) :-
    rule(proposed_target, "the reader sees an opinion of it, with a chance of {Chance}"),
    proposal(Proposal, _, _, Chance),
    proposed_target(Proposal, Target),
    target_kind(Target, Concept, Picked),
    chosen_category(Proposal, Target, Picked, Category).
candidate(none, Concept, Category) :-
    rule(proposed_implicit, "the reader sees an opinion that names no aspect, with a chance of {Chance}"),
    proposal(Proposal, _, _, Chance),
    \+ proposed_target(Proposal, _),
    once(proposed_topic(Proposal, Topic)),
    topic_category(Topic, Concept, Picked),
    chosen_category(Proposal, none, Picked, Category).

example("The [code] was useless.", negative, [proposed(negative, 0.9), by(proposed_target), not_by(proposed_implicit)]).
example("It never arrived.", negative, [proposed(negative, 0.9), by(proposed_implicit), not_by(proposed_target)]).

%!  proposed_target(+Proposal, -Target) is semidet.
%   The reader's words, widened to the whole of a phrase that a pack knows.

proposed_target(Proposal, First-Last) :-
    proposal(Proposal, Start-End, _, _),
    \+ unnamed_there(Start-End, _),
    findall(Word, ( between(Start, End, Own), ( Word = Own ; in_same_name(Own, Word) ) ), Words),
    msort(Words, [First|Rest]),
    last([First|Rest], Last).

in_same_name(Own, Word) :-
    phrase_word(Head, Own),
    once(names(Head, _)),
    phrase_word(Head, Word),
    \+ upos(Word, 'ADP').

unnamed_there(Range, Concept) :-
    range_head(Range, Head),
    phrase_word(Phrase, Head),
    names(Phrase, Concept),
    unnamed_kind(Concept).

proposed_there(Target) :-
    proposal(Proposal, _, _, _),
    proposed_target(Proposal, Other),
    overlap(Target, Other).

overlap(First-Last, Start-End) :- First =< End, Start =< Last.

% Each opinion that the parse shows picks its own category: "tasty but overpriced wine" has two.

target_kind(Target, Concept, Category) :-
    named_candidate(Other, Concept, Category),
    same_head(Target, Other).
target_kind(Target, aspect, none) :-
    \+ ( named_candidate(Other, _, _), same_head(Target, Other) ).

same_head(Target, First-Last) :-
    range_head(Target, Head),
    range_head(First-Last, Head).

% A trained model's category gives way only to one that the user has written down.

chosen_category(Proposal, Target, Picked, Category) :-
    (   proposal_category(Proposal, Learnt), \+ categorised_by_user(Target)
    ->  Category = Learnt
    ;   Category = Picked
    ).

categorised_by_user(First-Last) :-
    between(First, Last, Word),
    names(Word, Concept),
    declared_category(Concept).

% What an opinion with no target is about: a kind that is never named, its words' topic, or the whole.

proposed_topic(Proposal, Topic) :-
    proposal(Proposal, Start-End, _, _),
    unnamed_there(Start-End, Topic).
proposed_topic(Proposal, Topic) :-
    view(Opinion, Thing, _),
    says(Proposal, Opinion),
    opinion_topic(Opinion, Thing, Topic).
proposed_topic(_, Topic) :-
    unnamed_subject(Topic).

%!  says(+Proposal, +Opinion) is semidet.
%   The phrase that Opinion heads is among the proposal's opinion words.

says(Proposal, Opinion) :-
    proposal_word(Proposal, Word),
    ( Word == Opinion ; phrase_word(Opinion, Word) ),
    !.

%!  in_reach(+Aspect, +Opinion) is semidet.
%   An opinion that is not said of a proposed aspect counts for it only if it is the one proposed.

in_reach(Aspect, Opinion) :-
    forall(aspect_proposal(Aspect, Proposal), says(Proposal, Opinion)).
