:- module(authorship,
          [ build_authorship/4,         % +KB, +Layers, +Facts, +Clauses
            has_rules/1,                % +KB
            forget_authorship/1,        % +KB
            declared/2,                 % +KB, ?Word
            declared_category/2,        % +KB, +Concept
            ignored_word/2,             % +KB, +Word
            in_own_phrase/2,            % +KB, +Word
            ignored_concept/2,          % +KB, +Concept
            own_clauses/3,              % +KB, +Steps, -Own
            rests_on_own_line/2         % +KB, +Steps
          ]).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(proof).
:- use_module(sentence).
:- use_module(topics).

/** <module> Tells the user's own lines from the shipped ones, so that the rules can give them the last word */

:- dynamic own_layer/2, own_concept/3, ignoring/3, has_rules/1, own_opinion/2.

%!  build_authorship(+KB, +Layers, +Facts, +Clauses) is det.
%!  forget_authorship(+KB) is det.

build_authorship(KB, Layers, Facts, Clauses) :-
    forall(member(Layer, Layers), assertz(own_layer(Layer, KB))),
    (   ( member(Line-Place, Facts), \+ topic_fact(Line, _, _, _) ; member(_-Place, Clauses) ), own(KB, Place)
    ->  assertz(has_rules(KB))
    ;   true
    ),
    forall(( member(Fact-Where, Facts), own(KB, Where), introduces(Fact, Concept) ),
           assertz(own_concept(Concept, Where, KB))),
    forall(member(ignore(word(Concept, _))-Where, Facts), assertz(ignoring(Concept, Where, KB))),
    forall(( member(sentiment(word(Concept, _), _, _)-Where, Facts), own(KB, Where) ), assertz(own_opinion(Concept, KB))),
    findall(lex(ignored, Word)-Where, member(ignore(Word)-Where, Facts), Ignored),
    side_lexicon(ignored(KB), Ignored, Facts).

introduces(subclass(word(Concept, _), _), Concept).
introduces(category(Concept, _), Concept).

forget_authorship(KB) :-
    retractall(own_layer(_, KB)),
    retractall(has_rules(KB)),
    retractall(own_opinion(_, KB)),
    forget_lexicon(ignored(KB)),
    retractall(ignoring(_, _, KB)),
    retractall(own_concept(_, _, KB)).

own(KB, at(Layer, _, _)) :- own_layer(Layer, KB).

%!  declared(+KB, ?Word) is nondet.
%   A line of the user's makes the phrase that Word heads a word for an aspect.

declared(KB, Word) :-
    sense(Word, Concept, name, Source),
    aspect_class(KB, Concept),
    (   own(KB, Source) -> Where = Source ; own_concept(Concept, Where, KB) -> true ),
    note(said(declared, [Word, " is declared on this line"], Where)).

%!  declared_category(+KB, +Concept) is semidet.
%   A line of the user's gives Concept, or one above it, a category.

declared_category(KB, Concept) :-
    inherited(KB, Concept, fact(category(_, _), _, Where)),
    own(KB, Where),
    !.

%!  in_own_phrase(+KB, +Word) is semidet.
%   Word is one of several that the user has made an opinion.

in_own_phrase(KB, Word) :-
    has_rules(KB),
    phrase_word(Head, Word),
    phrase_word(Head, Other),
    Other \== Word,
    sense(Head, Concept, _, _),
    own_opinion(Concept, KB),
    !.

%!  ignored_word(+KB, +Word) is semidet.

ignored_word(KB, Word) :-
    \+ \+ ignoring(_, _, KB),
    current_range(Sentence),
    any_phrase(ignored(KB), Sentence, Words, _, Where),
    memberchk(Word, Words),
    !,
    note(said(ignore, [Word, " is to be ignored"], Where)).

%!  ignored_concept(+KB, +Concept) is semidet.
%   An `ignore` fact names Concept, or one above it.

ignored_concept(KB, Concept) :-
    \+ \+ ignoring(_, _, KB),
    kind_of(KB, Concept, Above),
    ignoring(Above, Where, KB),
    !,
    note(said(ignore, [Above, " is to be ignored"], Where)).

%!  own_clauses(+KB, +Steps, -Own) is det.

own_clauses(KB, Steps, Own) :-
    flatten(Steps, Flat),
    findall(Step, ( member(Step, Flat), Step = said(Rule, _, Where), own(KB, Where), \+ memberchk(Rule, [axiom, about]) ), Own).

%!  rests_on_own_line(+KB, +Steps) is semidet.
%   An axiom or a clause of the user's is among the Steps.

rests_on_own_line(KB, Steps) :-
    flatten(Steps, Flat),
    member(Step, Flat),
    ( Step = said(_, _, Where) ; Step = spelled(_, _, Where) ; Step = kind(Concept, _), own_concept(Concept, Where, KB) ),
    own(KB, Where),
    !,
    note(said(own_line, ["it rests on this line of yours"], Where)).
