% Which of the candidates are reported, once the rules have judged them: those that a rule keeps
% and none drops.

%!  keep_aspect(+Aspect) is nondet.

keep_aspect(Aspect) :-
    rule(likely, "the reader is sure enough of it"),
    chance(Aspect, _, Chance),
    sure_enough(Chance).
keep_aspect(Aspect) :-
    rule(seconded, "the reader is in doubt, but the rules prove the same opinion"),
    target(Aspect, _),
    chance(Aspect, Polarity, Chance),
    worth_seconding(Chance),
    aspect_decided(Aspect, Polarity).
keep_aspect(Aspect) :-
    rule(best_guess, "the reader is sure of an opinion in this sentence, and this is the likeliest"),
    aspect_proposal(Aspect, Proposal),
    best_guess(Proposal).
keep_aspect(Aspect) :-
    rule(laid_out, "a score or a heading judges it"),
    target(Aspect, _),
    aspect_decided(Aspect, _),
    aspect_evidence(Aspect, Word),
    ( score(Word, _, _) ; heading(Word, _) ).
keep_aspect(Aspect) :-
    rule(opinion_seen, "an opinion word bears on it"),
    \+ reader_ran,
    aspect_evidence(Aspect, _).
keep_aspect(Aspect) :-                          % a verdict that the user has had a hand in
    aspect_decided(Aspect, _),
    by_own_line(Aspect).
keep_aspect(Aspect) :-                          % a word or a candidate of the user's that carries an opinion
    in_target(Aspect, Word),
    ( user_declared(Word) ; by_own_line(Aspect) ),
    \+ \+ ( aspect_decided(Aspect, _) ; reader_judged(Word, Chance), Chance >= 0.7 ).

sure_enough(Chance) :- Chance >= 0.45.

worth_seconding(Chance) :- Chance >= 0.25.

best_guess(Proposal) :-
    proposal_held(Proposal, Held),
    Held >= 0.5,
    reader_proposal(Proposal, _, Polarity, Chance),
    \+ ( reader_proposal(_, _, Polarity, Other), Other > Chance ).

may_be_kept(_) :- parse_may_add.
may_be_kept(Proposal) :- reader_proposal(Proposal, _, _, Chance), sure_enough(Chance).
may_be_kept(Proposal) :- reader_proposal(Proposal, _-_, _, Chance), worth_seconding(Chance).
may_be_kept(Proposal) :- best_guess(Proposal).

chance(Aspect, Polarity, Chance) :-
    aspect_proposal(Aspect, Proposal),
    reader_proposal(Proposal, _, Polarity, Chance).

example("The [soup] was awful.", negative, [proposed(negative, 0.9), by(likely), not_by(seconded), not_by(opinion_seen)]).
example("The [soup] was awful.", negative, [proposed(negative, 0.3), by(seconded), not_by(likely), not_by(laid_out)]).
example("Our [fridge] was useless.", undecided, [proposed(negative, 0.2), not_by(seconded), not_by(best_guess)]).
example("The [fridge] was useless.", negative, [proposed(negative, 0.2, 0.9), by(best_guess)]).
example("[Service]: 1/5", negative, [proposed(negative, 0.2), by(laid_out)]).
example("The [soup] was awful.", negative, [found, by(opinion_seen)]).

%!  drop_aspect(+Aspect) is nondet.

drop_aspect(Aspect) :-
    rule(only_mentioned, "the writer only had it"),
    aspect_decided(Aspect, neutral),
    plain_mention(Aspect, _, _),
    \+ by_own_line(Aspect).
drop_aspect(Aspect) :-
    rule(rival_praised, "the praise is for something other than the thing reviewed"),
    aspect_undecided(Aspect, other_subject),
    chance(Aspect, positive, Chance),
    Chance < 0.95.
drop_aspect(Aspect) :-                          % another aspect already stands for this opinion
    aspect_proposal(Aspect, Own),
    \+ ( proposal_category(Own, _), \+ target(Aspect, _) ),
    reader_proposal(Own, _, Polarity, _),
    reader_proposal(Other, _, Polarity, Chance),
    Other \== Own,
    sure_enough(Chance),
    repeats(Own, Other),
    \+ ( in_target(Aspect, Word), user_declared(Word) ).
drop_aspect(Aspect) :-                          % a doubtful opinion with no target, which is said of a sure one
    \+ target(Aspect, _),
    chance(Aspect, _, Own),
    \+ sure_enough(Own),
    aspect_evidence(Aspect, Word),
    said_of(Word, Thing),
    reader_proposal(Other, _, _, Chance),
    sure_enough(Chance),
    proposed_head(Other, Thing).
drop_aspect(Aspect) :-                          % the reader's form of it is judged by the same words
    \+ target(Aspect, _),
    \+ aspect_proposal(Aspect, _),
    aspect_evidence(Aspect, Word),
    reader_proposal(Proposal, none, _, _),
    says(Proposal, Word).

%!  repeats(+Proposal, +Other) is semidet.

repeats(Implicit, Named) :-                     % "The shop never disappoints" has one opinion
    reader_proposal(Implicit, none, _, _),
    proposed_target(Named, _),
    forall(proposal_word(Implicit, Word), in_quote(Named, Word)).
repeats(Predicate, Subject) :-                  % "The PLACE is a great CAFE"
    proposed_head(Predicate, Noun),
    proposed_head(Subject, Thing),
    dep(Noun, cop, _),
    subject(Noun, Thing).
repeats(Part, Whole) :-                         % two proposals for the words of one name
    proposed_target(Part, Range),
    proposed_target(Whole, Other),
    overlap(Range, Other),
    Other @< Range.

proposed_head(Proposal, Head) :- proposed_target(Proposal, Range), range_head(Range, Head).

in_quote(Proposal, Word) :- proposal_quote(Proposal, First-Last), between(First, Last, Word).

example("I ordered the [steak].", undecided, [proposed(positive, 0.9), by(only_mentioned)]).
example("I loved the [steak].", positive, [proposed(positive, 0.9), not_by(only_mentioned), not_by(rival_praised)]).
example("The [coffee] at other places is wonderful.", undecided, [proposed(positive, 0.6), by(rival_praised)]).
