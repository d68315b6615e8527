% The aspects that the reader proposes, each with its concept and its category.

remember(proposed_target/2).

candidate(Target, Concept, Category) :-
    rule(proposed_target, "the reader sees an opinion of it, with a chance of {Chance}"),
    reader_proposal(Proposal, _, _, Chance),
    once(may_be_kept(Proposal)),
    proposed_target(Proposal, Target),
    target_kind(Target, Concept, Picked),
    chosen_category(Proposal, Target, Picked, Category).
candidate(none, Concept, Category) :-
    rule(proposed_implicit, "the reader sees an opinion that names no aspect, with a chance of {Chance}"),
    reader_proposal(Proposal, Span, _, Chance),
    once(may_be_kept(Proposal)),
    ( Span == none ; unnamed_there(Span, _) ),
    once(proposed_topic(Proposal, Topic)),
    topic_category(Topic, Concept, Picked),
    chosen_category(Proposal, none, Picked, Category).

example("The [code] was useless.", negative, [proposed(negative, 0.9), by(proposed_target), not_by(proposed_implicit)]).
example("It never arrived.", negative, [proposed(negative, 0.9), by(proposed_implicit), not_by(proposed_target)]).

%!  proposed_target(+Proposal, -Target) is semidet.
%   The reader's words, without small words at either end, and with the rest of the name that they are part of.

proposed_target(Proposal, First-Last) :-
    reader_proposal(Proposal, Start-End, _, _),
    \+ unnamed_there(Start-End, _),
    findall(Word, ( between(Start, End, Own), naming(Own), ( Word = Own ; in_same_name(Own, Word) ) ), Words),
    msort(Words, [First|Rest]),
    last([First|Rest], Last).

naming(Word) :- \+ upos(Word, ['DET', 'PRON', 'ADP', 'CCONJ', 'SCONJ', 'AUX', 'PART', 'PUNCT']).
naming(Word) :- dep(_, 'compound:prt', Word).                           % "log IN"
naming(Word) :- glued(Word), next(Hyphen, Word), word(Hyphen, -).       % "check-UP"

in_same_name(Own, Word) :-                      % a phrase that a pack knows
    phrase_word(Head, Own),
    once(names(Head, _)),
    phrase_word(Head, Word),
    \+ upos(Word, 'ADP').
in_same_name(Own, Word) :-                      % "credit CARD"
    next(Own, Word),
    dep(Word, compound, Own),
    upos(Word, ['NOUN', 'PROPN']),
    \+ is_a(Word, vague_noun),
    \+ opinion_type(Word, _).
in_same_name(Own, Word) :-                      % "CHECK-up"
    ( next(Word, Hyphen), next(Hyphen, Own), Second = Own ; next(Own, Hyphen), next(Hyphen, Word), Second = Word ),
    word(Hyphen, -),
    glued(Hyphen),
    glued(Second).

unnamed_there(Range, Concept) :-
    range_head(Range, Head),
    phrase_word(Phrase, Head),
    names(Phrase, Concept),
    unnamed_kind(Concept).

proposed_there(Target) :-
    reader_proposal(Proposal, _, _, _),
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
    user_categorised(Concept).

% What an opinion with no target is about: a kind that is never named, its words' topic, or the whole.

proposed_topic(Proposal, Topic) :-
    reader_proposal(Proposal, Start-End, _, _),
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

% The rules may be judging something that the writer only says in passing, while the reader has seen the point.
% Where they see that opinion too, it has an aspect of its own.

abstain(Aspect, Opinion, conflict) :-
    rule(other_opinion, "the reader sees the opposite opinion, in other words than {Opinion}"),
    aspect_proposal(Aspect, Proposal),
    reader_proposal(Proposal, _, Proposed, _),
    opposite(Proposed, Polarity),
    \+ leaning(Polarity),
    \+ basis(Aspect, turn),
    forall(counted(Aspect, Word, _), \+ says(Proposal, Word)),
    \+ ( target(Aspect, Head), said_of(Seen, Head), opinion(Seen), says(Proposal, Seen) ),
    once(counted(Aspect, Opinion, Polarity)),
    \+ by_own_line(Aspect).

example("The lovely [manager] kept my deposit.", undecided, [proposed(negative, 0.9), by(other_opinion)]).
example("The [manager] was lovely.", positive, [proposed(negative, 0.9), not_by(other_opinion)]).
