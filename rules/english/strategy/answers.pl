% Answers to a survey's question. Under "What could we do better?" a bare "Parking" is blame,
% "Lower prices" is a wish and no praise, and "Nothing" is no complaint.

remember([leaning/1, declines/0, terse/0, listed_item/1]).

%!  leaning(?Polarity) is semidet.
%   The sentence answers a question that invites Polarity, and the writer has not declined it.

leaning(Polarity) :-
    question_invites(Polarity),
    in_answer(Start-_),
    \+ declined_from(Start).

declined_from(Start) :- first_word(Start), opens_by_declining.
declined_from(Start) :- \+ first_word(Start), in_previous_sentence(declined_from(Start)).

% Declining to answer

%!  declines is semidet.
%   "Nothing", "N/A", "No negatives so far", "I can't think of any".

declines :- last_word(Last), declines_up_to(Last).
declines :- in_answer(_), once(in_class(_, formality)), forall(upos(Word, _), ( in_class(Word, formality) ; filler(Word) )).

opens_by_declining :- declines.
opens_by_declining :- ( upos(Break, ['PUNCT', 'CCONJ']) ; own_subject(_, Break) ), next(Last, Break), declines_up_to(Last), \+ but_follows(Last).

but_follows(Last) :- before(Last, Joint), ( is_a(Joint, exception_word) ; is_a(Joint, contrast_word) ).

declines_up_to(Last) :-
    first_word(First),
    once(( between(First, Last, Denier), denier(Denier) )),
    forall(between(First, Last, Word), ( denier(Word) ; filler(Word) ; in_class(Word, answer_word) )).

denier(Word) :- is_a(Word, [negator, negative_pronoun]).
denier(Word) :- in_class(Word, blank_answer).

filler(Word) :- upos(Word, ['PUNCT', 'SYM', 'DET', 'ADP', 'AUX', 'PART', 'ADV', 'SCONJ', 'CCONJ', 'PRON']).
filler(Word) :- phrase_word(Head, Word), is_a(Head, [believing, emphasis]).
filler(Word) :- in_class(Word, formality).

drop_aspect(Aspect) :-
    rule(declined, "the writer only says that there is nothing to tell"),
    ( in_answer(_) ; whole_review, \+ opinion(_) ),
    declines,
    \+ by_own_line(Aspect).
drop_aspect(Aspect) :-                          % "NOTHING, it was lovely"
    in_answer(_),
    aspect_proposal(Aspect, Proposal),
    proposal_quote(Proposal, _-Last),
    declines_up_to(Last).

whole_review :- \+ in_previous_sentence(true), \+ in_next_sentence(true).

% Answers that are no sentence

%!  terse is semidet.
%   A list, a phrase or an order: it tells of nothing that happened.

terse :- \+ ( own_subject(Verb, _), finite(Verb), \+ dep(_, ['acl:relcl', acl, advcl, ccomp], Verb) ).

finite(Verb) :- xpos(Verb, ['VBD', 'VBZ', 'VBP']).
finite(Verb) :- dep(Verb, [cop, aux, 'aux:pass'], _).

listed_item(Noun) :-
    terse,
    item(Head),
    ( upos(Head, ['NOUN', 'PROPN']) -> Noun = Head ; dep(Head, obj, Noun), upos(Noun, ['NOUN', 'PROPN']) ),
    \+ is_a(Noun, [vague_noun, partitive]),
    \+ in_class(Noun, answer_word).
listed_item(Word) :-                            % the parse makes little of "wifi, parking, breakfast"
    terse,
    word(Comma, ','),
    next(Word, Comma),
    ( first_word(Word) ; next(Earlier, Word), word(Earlier, ',') ),
    upos(Word, ['NOUN', 'PROPN', 'INTJ', 'X']),
    \+ opinion(Word),
    \+ is_a(Word, function_word),
    \+ in_class(Word, [answer_word, formality, blank_answer, interjection]).

item(Head) :- root(Head).
item(Head) :- dep(First, [conj, appos, list, parataxis], Head), item(First).

candidate(Target, Concept, Category) :-
    rule(listed, "it is what the answer names"),
    leaning(_),
    listed_item(Noun),
    noun_phrase(Noun, Target),
    \+ proposed_there(Target),
    \+ named_candidate(Target, _, _),
    ( names(Noun, Named) -> Concept = Named ; Concept = aspect ),
    Category = none.
candidate(none, Concept, none) :-
    rule(answered, "the answer must hold an opinion, though it names nothing"),
    lone_answer,
    once(unnamed_subject(Concept)).

% Nothing else stands for the first sentence of the answer.

lone_answer :-
    leaning(_),
    in_answer(Start-_),
    first_word(Start),
    once(upos(_, ['NOUN', 'PROPN', 'VERB', 'ADJ', 'ADV'])),
    \+ listed_item(_),
    \+ reader_proposal(_, _, _, _).

keep_aspect(Aspect) :-
    rule(asked_for_it, "the question asks for such an opinion"),
    leaning(Polarity),
    once(invited(Aspect, Polarity)).

invited(Aspect, _) :- in_target(Aspect, Word), listed_item(Word).
invited(Aspect, _) :- \+ target(Aspect, _), lone_answer.
invited(Aspect, Polarity) :-                    % the reader's likeliest
    ( terse ; in_answer(Start-_), first_word(Start) ; chance(Aspect, Polarity, _) ),
    \+ listed_item(_),
    chance(Aspect, _, Chance),
    \+ ( reader_proposal(_, _, _, Other), Other > Chance ).

drop_aspect(Aspect) :-
    rule(already_listed, "the things that the answer lists stand for this opinion"),
    \+ target(Aspect, _),
    leaning(_),
    once(listed_item(_)).

% What the question makes of them

%!  as_asked(+Aspect, -Word, -Polarity) is semidet.
%   The closest kind of evidence, which shuts out the words' own meaning.

as_asked(Aspect, Word, Polarity) :-
    rule(bare_answer, "the answer names {Word} and says no more"),
    leaning(Polarity),
    terse,
    anchor(Aspect, Word),
    \+ said_in_so_many_words(Aspect, Polarity),
    \+ wished_for(Aspect, Polarity, _),
    \+ against_the_question(Aspect, Polarity).
as_asked(Aspect, Opinion, negative) :-
    rule(wished_for, "{Opinion} says how the writer would like it to be"),
    leaning(negative),
    once(( wished_for(Aspect, negative, Opinion), ( terse ; question_word(if) ) )).

anchor(Aspect, Word) :- ( target(Aspect, Word) -> true ; once(root(Word)) ).

own_view(Aspect, Opinion, Reading) :-
    view(Opinion, Thing, Reading),
    ( target(Aspect, _) -> Thing \== nothing, is_target(Aspect, Thing) ; true ).

said_in_so_many_words(Aspect, Polarity) :- own_view(Aspect, _, Polarity).

wished_for(Aspect, negative, Opinion) :-
    own_view(Aspect, Opinion, positive),
    \+ heartfelt(Opinion).

against_the_question(Aspect, negative) :- own_view(Aspect, Opinion, positive), heartfelt(Opinion).
against_the_question(Aspect, negative) :- \+ target(Aspect, _), in_class(_, glowing).
against_the_question(Aspect, positive) :- own_view(Aspect, Opinion, negative), \+ negated_by(Opinion, _), \+ opinion_type(Opinion, 3).
against_the_question(Aspect, positive) :- target(Aspect, Noun), negated_by(Noun, Not), \+ dep(Noun, det, Not).
against_the_question(Aspect, positive) :- chance(Aspect, negative, Chance), Chance >= 0.8, \+ listed_item(_).

% "GREAT coffee and a COSY room" is praise wherever it stands.

heartfelt(Opinion) :- once(in_class(_, glowing)), \+ comparative(Opinion).
heartfelt(Opinion) :- negated_by(Opinion, _), in_class(Opinion, answer_word).

% A whole sentence that no word and no proposal turns the other way.

bears_on(context, Aspect, Word, Polarity) :-
    rule(invited, "{Word} stands in the answer, and nothing points the other way"),
    leaning(Polarity),
    opposite(Polarity, Other),
    \+ tone(_, Other),
    \+ ( reader_proposal(_, _, Other, Chance), Chance >= 0.9 ),
    anchor(Aspect, Word).

example("[Parking]", negative, [question("Cons"), found, by(listed), by(bare_answer), by(asked_for_it), not_by(wished_for)]).
example("[Breakfast] and staff", positive, [question("What did you like?"), found, by(bare_answer), not_by(answered)]).
example("Lower [prices]", negative, [question("What could we do better?"), found]).
example("More friendly [staff]", negative, [question("Cons"), found, by(wished_for), not_by(bare_answer), not_by(listed)]).
example("Great [coffee]", positive, [question("Cons"), found, not_by(wished_for)]).
example("Rude [staff]", negative, [question("Pros"), found, not_by(bare_answer)]).
example("Nothing, the [staff] were lovely", positive, [question("Cons"), found, not_by(declined)]).
example("The [car park] is on the roof.", negative, [question("What did you dislike?"), by(invited)]).
example("The [car park] is on the roof.", undecided, [question("What did you like or dislike?"), not_by(invited)]).
example("The [lift] was awful.", negative, [question("Any comments?"), found, not_by(asked_for_it)]).
example("Sooner", negative, [question("How can we improve?"), found, by(answered)]).
example("No [negatives]", undecided, [question("Cons"), proposed(negative, 0.9), by(declined)]).
example("[Nothing] at all, lovely stay", undecided, [question("Cons"), proposed(negative, 0.9), not_by(already_listed)]).
example("Towels", undecided, [question("Cons"), proposed(negative, 0.9), by(already_listed)]).
example("The [towels] smelt", negative, [question("Cons"), proposed(negative, 0.9), not_by(already_listed)]).
