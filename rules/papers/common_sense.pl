% Agarwal, Mittal, Bansal and Garg, "Sentiment Analysis Using Common-Sense and Context Information"
% (2015). `sentilog common-sense` writes the facts that this reads, and nothing here abstains.
%
% The default is the paper's method 5. A rule file with `method(2).` chooses another:
% 1 sums the lexicon over all words, 2 keeps the opinions of the ontology's features, 3 also weights
% them by height, 4 is 2 with the contextual lexicon, and 5 is 3 with it.

public([feature/3, lexicon_score/2, ambiguous_term/1, context_score/2, method/1]).
remember([opinion_on/3, sentence_context/1]).

method(5).

uses(Methods) :- once(method(Method)), memberchk(Method, Methods).

%!  contribution(?Word, -Value) is nondet.
%   The engine adds these up over the review, and the sign of the sum is its polarity.

contribution(Word, Value) :-
    rule(baseline, "{Word} adds {Value}"),
    uses([1]),
    upos(Word, ['NOUN', 'ADJ', 'ADV', 'VERB']),
    signed(Word, Value).
contribution(Opinion, Value) :-
    rule(weighted, "{Opinion}, said of {Noun}, adds {Score} times {Weight}"),
    uses([2, 3, 4, 5]),
    opinion_on(Opinion, Noun, Score),
    height(Noun, _, Height),
    (   uses([3, 5]) -> Weight is Height * 1.0 ; Weight = 1.0 ),
    Value is Score * Weight.

% Aspects are nouns and pairs of nouns that the ontology has (section 4.2).

height(Noun, First, Height) :-
    upos(Noun, ['NOUN', 'PROPN']),
    lemma(Noun, Lemma),
    (   next(First, Noun), upos(First, ['NOUN', 'PROPN']), lemma(First, Modifier), feature(Lemma, Modifier, Found)
    ->  Height = Found
    ;   once(feature(Lemma, '', Height)), First = Noun
    ).

candidate(First-Noun, aspect, none) :- opinion_on(_, Noun, _), height(Noun, First, _).

keep_aspect(_).

evidence(Aspect, Opinion, Polarity) :-
    in_target(Aspect, Noun),
    opinion_on(Opinion, Noun, Score),
    findall(Other, ( in_target(Aspect, Word), opinion_on(_, Word, Other) ), Scores),
    total(Scores, Sum),
    (   Sum >= 0 -> Score >= 0, Polarity = positive ; Score < 0, Polarity = negative ).

% The parse ties an opinion word to its aspect (section 4.3), by the same relation as our own strategy.

opinion_on(Opinion, Noun, Score) :-
    lemma(Opinion, Lemma),
    lexicon_score(Lemma, _),
    upos(Opinion, ['NOUN', 'ADJ', 'ADV', 'VERB']),
    said_of(Opinion, Noun),
    height(Noun, _, _),
    signed(Opinion, Score).

% "no", "not" or "never" reverses every adjective of its sentence (section 5.1).

signed(Word, Value) :-
    (   settled(Word, Value) -> true
    ;   listed(Word, Score),
        (   upos(Word, 'ADJ'), simple_negation(Word) -> Value is -Score ; Value = Score )
    ).

simple_negation(Word) :-
    rule(simple_negation, "{Negator} in the sentence reverses {Word}"),
    once(lemma(Negator, [no, not, never])).

listed(Word, Score) :-
    rule(lexicon, "the lexicon gives {Word} {Score}"),
    lemma(Word, Lemma),
    once(lexicon_score(Lemma, Score)).

% An ambiguous word takes the sum of the context terms within two sentences on either side (4.4.2).

settled(Word, Value) :-
    rule(context, "{Word} is ambiguous, and its context terms come to {Value}"),
    uses([4, 5]),
    lemma(Word, Lemma),
    ambiguous_term(Lemma),
    findall(Part, nearby_context(Part), Parts),
    total(Parts, Sum),
    Value is round(max(-1, min(1, Sum)) * 1000) / 1000.0.

nearby_context(Part) :- sentence_context(Part).
nearby_context(Part) :- in_previous_sentence(( sentence_context(Part) ; in_previous_sentence(sentence_context(Part)) )).
nearby_context(Part) :- in_next_sentence(( sentence_context(Part) ; in_next_sentence(sentence_context(Part)) )).

sentence_context(Sum) :-
    findall(Score,
            ( upos(Word, ['NOUN', 'PROPN', 'ADJ', 'ADV', 'VERB']), lemma(Word, Lemma), context_score(Lemma, Score) ),
            Scores),
    total(Scores, Sum).

total([], 0).
total([Number|Numbers], Sum) :- total(Numbers, Rest), Sum is Number + Rest.
