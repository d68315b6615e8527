:- module(topics,
          [ build_topics/2,             % +KB, +Facts
            forget_topics/1,            % +KB
            topic_fact/4,               % ?Fact, ?Topic, ?Part, ?Value
            topic_key/2,                % +Name, -Key
            topic_named/3,              % +KB, +Text, -Topic
            has_topics/1,               % +KB
            keyword_match/3             % +KB, ?Topic, ?Range
          ]).
:- use_module(phrases).
:- use_module(proof).
:- use_module(sentence).

/** <module> The user's topics, and where their keywords stand

Keywords have a lexicon of their own, so that they hide no other word and change no verdict.
Letter case does not matter in a topic's name; it is spelt as in the first `topic_name` fact.
*/

:- dynamic spelt/3, has_keywords/1.

%!  topic_fact(?Fact, ?Topic, ?Part, ?Value) is nondet.

topic_fact(topic_name(Topic), Topic, name, Topic).
topic_fact(topic_parent(Topic, Parent), Topic, parent, Parent).
topic_fact(topic_description(Topic, Text), Topic, description, Text).
topic_fact(topic_keyword(Topic, word(Word, _)), Topic, keyword, Word).
topic_fact(topic_example(Topic, Text), Topic, example, Text).

%!  topic_key(+Name, -Key) is det.

topic_key(Name, Key) :- downcase_atom(Name, Key).

%!  build_topics(+KB, +Facts) is det.
%!  forget_topics(+KB) is det.

build_topics(KB, Facts) :-
    forall(( member(topic_name(Name)-_, Facts), topic_key(Name, Key), \+ spelt(Key, _, KB) ),
           assertz(spelt(Key, Name, KB))),
    findall(lex(Topic, Word)-Where,
            ( member(topic_keyword(Name, Word)-Where, Facts), topic_named(KB, Name, Topic) ),
            Entries),
    ( Entries == [] -> true ; assertz(has_keywords(KB)) ),
    side_lexicon(keywords(KB), Entries, Facts).

forget_topics(KB) :-
    retractall(spelt(_, _, KB)),
    retractall(has_keywords(KB)),
    forget_lexicon(keywords(KB)).

%!  topic_named(+KB, +Text, -Topic) is semidet.
%!  has_topics(+KB) is semidet.

topic_named(KB, Text, Topic) :- atomic(Text), topic_key(Text, Key), spelt(Key, Topic, KB).

has_topics(KB) :- \+ \+ spelt(_, _, KB).

%!  keyword_match(+KB, ?Topic, ?Range) is nondet.
%   A keyword of Topic stands there, in the current sentence. The longest come first.

keyword_match(KB, Topic, Range) :-
    has_keywords(KB),
    remembered(topics:matches(KB, Matches)),
    member(match(Topic, Range, Where), Matches),
    note(said(keyword, [Range, " is a keyword of ", text(Topic)], Where)).

matches(KB, Matches) :-
    current_range(Sentence),
    findall(match(Topic, First-Last, Where),
            ( any_phrase(keywords(KB), Sentence, Words, Topic, Where), Words = [First|_], last(Words, Last) ),
            Matches).
