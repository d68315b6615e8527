% The aspects that the parse shows, in a review that gives none. proposals.pl adds the reader's,
% and keeping.pl says which of them all are reported.

remember([parse_may_add/0, named_candidate/3, implied_candidate/2, loose_view/2, mention/1]).

%!  candidate(-Target, -Concept, -Category) is nondet.

candidate(Target, Concept, Category) :-
    rule(judged_noun, "an opinion word is said of it"),
    parse_may_add,
    named_candidate(Target, Concept, Category),
    \+ proposed_there(Target).
candidate(none, Concept, Category) :-
    rule(loose_opinion, "an opinion word is said of no noun"),
    parse_may_add,
    implied_candidate(Concept, Category).
candidate(Target, aspect, none) :-
    rule(mention, "it is a noun that the sentence turns on"),
    parse_may_add,
    mention(Target),
    \+ proposed_there(Target).
candidate(none, Concept, none) :-
    parse_may_add,
    unexplained(Concept).

% Beside the reader, keeping.pl keeps these only for a line of the user's, a question, a heading or a score.
% Most sentences have none of those, and to judge what cannot be kept would take a third of the rules' time.

parse_may_add :- once(( \+ reader_ran ; every_candidate ; leaning(_) ; heading(_, _) ; score(_, _, _) )).

every_candidate :- user_has_rules.

example("The [zipper] is flimsy.", negative, [found, by(judged_noun), not_by(loose_opinion), not_by(mention)]).
example("Overpriced.", negative, [found, category('PRODUCT#PRICES'), by(loose_opinion), not_by(judged_noun)]).
example("Cons: the [battery]", negative, [found, by(mention)]).
example("The [bowl] is flimsy.", negative, [found]).
example("The [shoulder strap] is flimsy.", negative, [found]).
example("Tasty but overpriced [wine].", positive, [found, category('DRINKS#QUALITY')]).
example("Tasty but overpriced [wine].", negative, [found, category('DRINKS#PRICES')]).
example("We had a great [time].", undecided, [found]).
example("The quality of the [coffee] is poor.", negative, [found]).
example("It never arrived.", negative, [found]).

% A noun that an opinion is said of. The opinion picks the attribute, and so the category.

named_candidate(Target, Concept, Category) :-
    view(Opinion, Word, _),
    once(named_thing(Word, Thing)),
    judged_noun(Opinion, Thing, Noun),
    noun_phrase(Noun, Target),
    once(noun_concept(Opinion, Noun, Concept)),
    once(judged_as(Thing, Judged)),
    once(picked_category(Opinion, Judged, Concept, Category)).

named_thing(Word, Phrase) :- Word \== nothing, phrase_word(Phrase, Word), names(Phrase, _).
named_thing(Word, Word).

judged_as(Thing, Concept) :- thing_concept(Thing, Concept).
judged_as(_, aspect).

judged_noun(Opinion, Thing, Noun) :-
    Thing \== nothing,
    \+ opens_a_longer_name(Thing),
    bearer(Thing, Noun),
    \+ stands_for_another(Opinion, Noun).

opens_a_longer_name(Thing) :-                   % "the WINE list"
    next(Thing, Next),
    upos(Next, 'NOUN'),
    dep(Next, compound, Thing),
    \+ line_start(Next),
    \+ phrase_word(Thing, Next).

bearer(Feature, Owner) :- feature_of(Feature, Owner), nameable(Owner).          % "the quality of the COFFEE"
bearer(Thing, Thing) :- nameable(Thing), \+ owned_feature(Thing).

owned_feature(Feature) :- feature_of(Feature, Owner), nameable(Owner).

stands_for_another(Opinion, Noun) :-            % "the soup is a fine STARTER"
    dep(Noun, cop, _), subject(Noun, Subject), said_of(Opinion, Subject), nameable(Subject).
stands_for_another(_, Verb) :-                  % "the soup TASTES great"
    upos(Verb, 'VERB'), subject(Verb, Doer), nameable(Doer), \+ ( names(Doer, Kind), whole(Kind) ).
stands_for_another(Opinion, Part) :-            % "a fine GLASS of wine"
    is_a(Part, partitive), dep(Part, nmod, Whole), said_of(Opinion, Whole).

% The first answer holds, in each of the next three.

noun_concept(_, Noun, Concept) :- names(Noun, Concept).
noun_concept(_, Noun, Concept) :-               % "the pho is a fine SOUP"
    dep(Kind, nsubj, Noun), dep(Kind, cop, _), names(Kind, Concept), \+ is_attribute(Concept).
noun_concept(_, Noun, Concept) :- dep(Noun, compound, Part), names(Part, Concept).
noun_concept(Opinion, _, Topic) :-              % "the pho is DELICIOUS"
    speaks_of(Opinion, Topic), \+ is_attribute(Topic), concept_category(Topic, _).
noun_concept(Opinion, _, Broad) :- speaks_of(Opinion, Topic), implied_by_opinion(Broad), kind_of(Topic, Broad).
noun_concept(_, _, Usual) :- usual_target(Usual).
noun_concept(_, _, aspect).

picked_category(Opinion, Judged, Concept, Category) :-
    facet(Opinion, Judged, Facet),
    attribute_category(Concept, Facet, Category).
picked_category(_, _, Concept, Category) :- default_category(Concept, Category).

default_category(Concept, Category) :- concept_category(Concept, Category).
default_category(_, none).

% A known aspect with no known opinion, or an unknown one with an unknown adjective.

mention(Target) :-
    mentioned(Noun),
    \+ ( dep(Head, compound, Noun), upos(Head, ['NOUN', 'PROPN']) ),
    once(prominent(Noun)),
    nameable(Noun),
    \+ writers_own(Noun),
    \+ owned_feature(Noun),
    noun_phrase(Noun, Target),
    \+ named_candidate(Target, _, _).

mentioned(Noun) :- names(Noun, _), upos(Noun, ['NOUN', 'PROPN']).
mentioned(Noun) :- dep(Adjective, nsubj, Noun), upos(Adjective, 'ADJ'), \+ names(Noun, _).

writers_own(Noun) :- dep(_, obj, Noun), dep(Noun, 'nmod:poss', My), in_class(My, own).
