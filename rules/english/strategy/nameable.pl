% Which words may be the target of an aspect that the parse shows.

%!  nameable(+Word) is semidet.

nameable(Verb) :-                               % "SMELLS great"
    upos(Verb, 'VERB'),
    once(( names(Verb, Concept), is_attribute(Concept), \+ unnamed_kind(Concept) )).
nameable(Noun) :-
    upos(Noun, ['NOUN', 'PROPN']),
    \+ never_a_target(Noun),
    once(( names(Noun, _) ; \+ unlikely_target(Noun) )).

never_a_target(Noun) :- is_a(Noun, [speaker, vague_noun]).
never_a_target(Noun) :- names(Noun, Concept), unnamed_kind(Concept).
never_a_target(Noun) :- others_of_the_kind(Noun).

unnamed_kind(Concept) :- unnamed(Kind), kind_of(Concept, Kind).

% "one of the best RESTAURANTS" is about one restaurant, which it does not name.

others_of_the_kind(Noun) :-
    xpos(Noun, 'NNS'),
    whole(Whole),
    names(Noun, Concept),
    ( kind_of(Whole, Concept) ; kind_of(Concept, Whole) ),
    \+ ( bought_in_numbers(Kind), kind_of(Concept, Kind) ).

% A noun that no pack knows needs a clearer place in its sentence.

unlikely_target(Noun) :- only_a_measure(Noun).
unlikely_target(Noun) :- is_a(Noun, function_word), \+ is_a(Noun, [partitive, naming_adjective]).
unlikely_target(Noun) :- opinion_type(Noun, _).
unlikely_target(Noun) :- dep(Noun, cop, _), \+ dep(Noun, compound, _).                          % "it is a KEEPER"
unlikely_target(Noun) :- dep(Noun, case, Link), \+ in_class(Link, target_link), \+ upos(Link, 'PART').  % "after the SHOW"

only_a_measure(Noun) :- is_a(Noun, partitive), \+ definite(Noun).                               % "a BOWL"
only_a_measure(Noun) :- is_a(Noun, partitive), dep(Noun, nmod, Whole), preposition(Whole, of).  % "the BOWL of soup"

%!  prominent(+Noun) is nondet.
%   The sentence turns on it.

prominent(Noun) :- root(Noun).
prominent(Noun) :- dep(_, [nsubj, 'nsubj:pass', 'nsubj:outer'], Noun).
prominent(Noun) :- dep(Verb, obj, Noun), ( definite(Noun) ; is_a(Verb, choosing) ), \+ xpos(Verb, 'VBG').
prominent(Noun) :- dep(Noun, det, This), word(This, this).
prominent(Noun) :- dep(Noun, amod, Adjective), xpos(Adjective, 'JJ'), \+ is_a(Adjective, function_word).
prominent(Noun) :- dep(First, [conj, appos, parataxis], Noun), prominent(First).
