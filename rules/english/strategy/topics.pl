% Which topic an aspect is filed under. The first answer holds, and a user's clause comes before these.
% With no answer, the topic nearest in meaning is taken.

%!  aspect_topic(+Aspect, -Topic) is nondet.

aspect_topic(Aspect, Topic) :-                  % a keyword in its target
    keyword_match(Topic, First-Last),
    in_target(Aspect, Word),
    between(First, Last, Word).
aspect_topic(Aspect, Topic) :-                  % or else in what is said of it
    keyword_match(Topic, Range),
    range_head(Range, Word),
    in_what_is_said(Aspect, Word).

in_what_is_said(Aspect, Word) :-
    aspect_proposal(Aspect, Proposal),
    in_quote(Proposal, Word),
    \+ names_another(Proposal, Word).
in_what_is_said(Aspect, Word) :-
    \+ aspect_proposal(Aspect, _),
    ( target(Aspect, Own) ; aspect_evidence(Aspect, Own) ),
    clause_head(Own, Clause),
    clause_head(Word, Clause).
in_what_is_said(Aspect, _) :-
    \+ aspect_proposal(Aspect, _),
    \+ target(Aspect, _),
    \+ aspect_evidence(Aspect, _).

% In "the food and the SERVICE were great", that keyword is not said of the food.

names_another(Proposal, Word) :-
    reader_proposal(Other, First-Last, _, Chance),
    Other \== Proposal,
    sure_enough(Chance),
    between(First, Last, Word).

% A keyword that stands in no opinion is a neutral mention.

verdict(Aspect, neutral) :-
    keyword_aspect(Aspect),
    ( reader_ran ; \+ basis(Aspect, _) ),
    target(Aspect, Word),
    \+ ( reader_proposal(Proposal, _, _, Chance), sure_enough(Chance), in_quote(Proposal, Word) ),
    keyword_match(_, First-Last),
    between(First, Last, Word).
