:- module(phrases,
          [ text_name/2,                % +Text, -Name
            build_lexicon/3,            % +KB, +Own, +Facts
            side_lexicon/3,             % +Name, +Entries, +Facts
            forget_lexicon/1,           % +KB
            with_phrases/3,             % +KB, +Sentences, :Goal
            any_phrase/5,               % +KB, +Sentence, -Words, -Concept, -Source
            stem/4,                     % +KB, ?Tag, +Form, -Stem
            sense/4,                    % ?Word, ?Concept, ?Role, ?Where
            phrase_word/2,              % ?Head, ?Word
            phrase_range/3,             % +Head, -First, -Last
            limit_holds/2,              % +Limit, +Head
            range_head/2                % +Range, -Head
          ]).
:- use_module(library(assoc)).
:- use_module(ontology).
:- use_module(sentence).

/** <module> Finds the lexicon's words and phrases in a sentence

The longest phrase wins, then the closest spelling: the form as written, its lemma, a stem made by an
`ending` fact. A user's word for an aspect takes the place of the packs', however it is spelt.
A phrase is known by its head, the word of it that stands highest in the parse.
*/

:- meta_predicate with_phrases(+, +, 0).

:- dynamic entry/5, ending/4, sense_of/4, covers/2, covered_by/2, verbatim/1.

max_gap(3).

%!  text_name(+Text, -Name) is det.
%   Lower case, with an underscore for each run of spaces, hyphens and underscores.

text_name(Text, Name) :-
    downcase_atom(Text, Lower),
    atom_codes(Lower, Codes),
    convlist(plain_code, Codes, Plain),
    split_string(Plain, " -_", "", Parts),
    without_stops(Parts, Split),
    exclude(==(""), Split, Pieces),
    (   ( Pieces == [] ; memberchk(0':, Plain) )          % the nose of an emoticon is no hyphen
    ->  atom_codes(Name, Plain)
    ;   atomic_list_concat(Pieces, '_', Name)
    ).

%   The parser drops the stop of "Dr. Okafor".

without_stops([Last], [Last]) :- !.
without_stops([Part|Parts], [Bare|Rest]) :-
    ( string_concat(Front, ".", Part), Front \== "", \+ sub_string(Front, _, _, _, ".") -> Bare = Front ; Bare = Part ),
    without_stops(Parts, Rest).

%   As the parser does, reads a curly apostrophe as a straight one and drops an emoji's modifiers.

plain_code(Code, Plain) :-
    (   Code < 0x2018 -> Plain = Code
    ;   Code =< 0x2019 -> Plain = 0'\'
    ;   Code =\= 0xFE0F, \+ between(0x1F3FB, 0x1F3FF, Code), Plain = Code
    ).

%!  build_lexicon(+KB, +Own, +Facts) is det.
%   An entry's role is `name` if it puts the word in the hierarchy, and `opinion` if an axiom
%   alone mentions it. Own are the user's layers.

build_lexicon(KB, Own, Facts) :-
    forall(member(ending(Tag, Suffix, Base)-_, Facts), assertz(ending(Tag, Suffix, Base, KB))),
    findall(Concept-abstract, member(abstract(Concept)-_, Facts), Pairs),
    sort(Pairs, Unique),
    list_to_assoc(Unique, Abstract),
    findall((Word-Concept-Role-Source)-Layer,
            ( member(Fact-Where, Facts),
              Where = at(Layer, _, _),
              fact_entry(Fact, Where, Word, Concept, Role, Source),
              \+ ( Source == own, get_assoc(Concept, Abstract, _) )
            ),
            Entries),
    sort(0, @>=, Entries, HighestFirst),
    sort(1, @<, HighestFirst, Distinct),
    maplist(add_entry(KB, Own), Distinct).

%!  side_lexicon(+Name, +Entries, +Facts) is det.
%   A lexicon of `lex` facts for any_phrase/5, whose words hide no others. Facts gives it the endings.

side_lexicon(Name, Entries, Facts) :-
    findall(Layer, member(_-at(Layer, _, _), Entries), Layers),
    sort(Layers, Own),
    findall(Fact, ( Entries \== [], Fact = ending(_, _, _)-_, member(Fact, Facts) ), Lexicon, Entries),
    build_lexicon(Name, Own, Lexicon).

fact_entry(lex(Concept, Word), Where, Word, Concept, name, Where).
fact_entry(subclass(word(Name, Limit), _), _, word(Name, Limit), Name, name, own).
fact_entry(category(Name, _), _, word(Name, upos(['NOUN', 'PROPN'])), Name, name, own).
fact_entry(sentiment(word(Name, Limit), _, _), _, word(Name, Limit), Name, opinion, own).

%   Standing is the layer where the entry is a user's word for an aspect, and otherwise `shipped` or `other`.

add_entry(KB, Own, (word(Name, Limit)-Concept-Role-Source)-Layer) :-
    atomic_list_concat(Pieces, '_', Name),
    (   Role == name, \+ ( integer(KB), \+ aspect_class(KB, Concept) ) -> Thing = true ; Thing = false ),
    (   Thing == false -> Standing = other ; memberchk(Layer, Own) -> Standing = Layer ; Standing = shipped ),
    forall(spelling(KB, Pieces, Limit, Thing, [First|Rest], Rank),
           assertz(entry(First, Rest, Rank, sense(Concept, Limit, Role, Source, Standing), KB))).

%   A thing or a phrase in the plural also stands for the singular, unless that has an entry of its own.

spelling(_, Pieces, _, _, Pieces, 0).
spelling(KB, Pieces, Limit, Thing, Singular, 3) :-
    Limit \== exact,
    once(( Thing == true ; Pieces = [_, _|_] ; Limit = upos(['NOUN'|_]) )),
    once(append(Front, [Last], Pieces)),
    stem(KB, 'NNS', Last, Stem),
    append(Front, [Stem], Singular).

%!  stem(+KB, ?Tag, +Form, -Stem) is nondet.
%   By the `ending` facts.

stem(KB, Tag, Form, Stem) :-
    ending(Tag, Suffix, Base, KB),
    atom_concat(Front, Suffix, Form),
    atom_length(Front, Length),
    Length > 2,
    atom_concat(Front, Base, Stem).

%!  forget_lexicon(+KB) is det.

forget_lexicon(KB) :-
    retractall(entry(_, _, _, _, KB)),
    retractall(ending(_, _, _, KB)).

%!  with_phrases(+KB, +Sentences, :Goal) is semidet.
%   Calls Goal once, with the phrases of the current review matched.

with_phrases(KB, Sentences, Goal) :-
    setup_call_cleanup(maplist(match_sentence(KB), Sentences),
                       once(Goal),
                       maplist(retractall, [sense_of(_,_,_,_), covers(_,_), covered_by(_,_), verbatim(_)])).

match_sentence(KB, Sentence) :-
    ranked_matches(KB, Sentence, Matches),
    overruled(Matches, Ranked),
    group_pairs_by_key(Ranked, Phrases),
    maplist(claim, Phrases).

overruled(Matches, Ranked) :-
    include(users_word, Matches, Users),
    (   Users == []
    ->  Ranked = Matches
    ;   convlist(placed(Matches, Users), Matches, Placed),
        keysort(Placed, Ranked)
    ).

%   A user's word for an aspect removes the lower layers' aspect senses of the same words,
%   and takes the best rank that those words have, so that it joins their other senses.

users_word(_-sense(_, _, _, _, Standing)) :- integer(Standing).

placed(Matches, Users, rank(Length, Rank, Words, Head)-Sense, Key-Sense) :-
    arg(5, Sense, Standing),
    \+ ( member(rank(_, _, Words, _)-sense(_, _, _, _, Layer), Users),
         ( Standing == shipped ; integer(Standing), Standing < Layer ) ),
    (   integer(Standing), \+ ( member(rank(_, Closer, Words, _)-sense(_, _, _, _, Standing), Users), Closer < Rank )
    ->  Key = rank(Length, _, Words, Head), memberchk(Key-_, Matches)
    ;   Key = rank(Length, Rank, Words, Head)
    ).

%!  any_phrase(+KB, +Sentence, -Words, -Concept, -Source) is nondet.
%   Every entry that matches, even within a longer one. The longest come first.

any_phrase(KB, Sentence, Words, Concept, Source) :-
    ranked_matches(KB, Sentence, Ranked),
    member(rank(_, _, Words, _)-sense(Concept, _, Source, _, _), Ranked).

ranked_matches(KB, First-Last, Ranked) :-
    findall(Word-Form, ( between(First, Last, Word), form(KB, Word, Last, Form) ), Pairs),
    group_pairs_by_key(Pairs, Grouped),
    findall(Match, ( append(_, From, Grouped), match(KB, From, Match) ), Matches),
    keysort(Matches, Ranked).

%   form(Pieces, Rank, Words): a way to read the text from a word on. Words with no space between
%   them may be read as one, so that an entry need not know how "don't" or "5/5" is tokenised.

form(KB, Word, Last, form(Pieces, Rank, Words)) :-
    word(Word, Form),
    (   Rank = 0,
        joined(Word, Last, 3, Form, Text, Words)
    ;   Words = [Word],
        lemma(Word, Lemma),
        (   Lemma \== Form
        ->  Rank = 1, Text = Lemma
        ;   Rank = 2, xpos(Word, Tag), stem(KB, Tag, Form, Text)
        )
    ),
    (   sub_atom(Text, Before, _, After, -), Before > 0, After > 0, \+ sub_atom(Text, _, _, _, :)
    ->  atomic_list_concat(Pieces, -, Text)
    ;   Pieces = [Text]
    ).

joined(Word, _, _, Text, Text, [Word]).
joined(Word, Last, More, Front, Text, [Word|Words]) :-
    More > 0,
    Word < Last,
    Next is Word + 1,
    glued(Next),
    word(Next, Form),
    atom_concat(Front, Form, Longer),
    Fewer is More - 1,
    joined(Next, Last, Fewer, Longer, Text, Words).

match(KB, [Word-Forms|Later], rank(Shortness, Rank, Words, Head)-sense(Concept, Role, Source, FormRank, Standing)) :-
    member(form([First|Pieces], Rank0, Words0), Forms),
    entry(First, Rest, EntryRank, sense(Concept, Limit, Role, Source, Standing), KB),
    \+ ( Rest == [], \+ integer(Standing), lemma(Word, '<person>'), First \== '<person>' ),     % Joy is no joy
    append(Pieces, Wanted, Rest),
    continue(Wanted, form(_, Rank0, Words0), [Word-Forms|Later], FormRank, Words),
    head_of(Words, Head),
    (   Limit == exact -> FormRank =:= 0 ; limit_holds(Limit, Head) ),
    length(Words, Length),
    Shortness is -Length,
    Rank is FormRank + EntryRank.

continue([], form(_, Rank, Words), _, Rank, Words).
continue([Piece|Pieces], form(_, Rank0, Words0), From, Rank, Words) :-
    drop(Words0, From, Remaining),
    (   Piece == (*)
    ->  max_gap(Most), skip_gap(Most, Remaining, Resume), Wanted0 = Pieces
    ;   skip_hyphen(Remaining, Resume), Wanted0 = [Piece|Pieces]
    ),
    Resume = [_-Forms|_],
    member(form(Taken, Rank1, Words1), Forms),
    append(Taken, Wanted, Wanted0),
    continue(Wanted, form(_, Rank1, Words1), Resume, Rank2, Words2),
    Rank is max(Rank0, Rank2),
    append(Words0, Words2, Words).

drop([], Rest, Rest).
drop([_|Words], [_|From], Rest) :- drop(Words, From, Rest).

skip_gap(_, From, From).
skip_gap(Most, [Word-_|Later], From) :-
    Most > 0,
    \+ upos(Word, 'PUNCT'),
    Fewer is Most - 1,
    skip_gap(Fewer, Later, From).

skip_hyphen(From, From).
skip_hyphen([Word-_|Later], Later) :- word(Word, -), glued(Word).

claim(rank(_, _, Words, Head)-Senses) :-
    (   member(Word, Words), covered_by(Word, _)
    ->  true
    ;   forall(member(Word, Words), ( assertz(covers(Head, Word)), assertz(covered_by(Word, Head)) )),
        sort(Senses, Distinct),
        forall(member(sense(Concept, Role, Source, _, _), Distinct),
               assertz(sense_of(Head, Concept, Role, Source))),
        (   memberchk(sense(_, _, _, 0, _), Senses) -> assertz(verbatim(Head)) ; true )
    ).

%!  range_head(+Range, -Head) is semidet.
%   The word that stands highest in the parse; of equals, the last that is no punctuation.

range_head(First-Last, Head) :-
    findall(Word, ( between(First, Last, Word), word(Word, _) ), Words),
    head_of(Words, Head).

head_of([Head], Head) :- !.
head_of(Words, Head) :-
    findall(Depth-Earliness-Word,
            ( member(Word, Words),
              (   upos(Word, 'PUNCT') -> Depth = mark ; aggregate_all(count, dominates(_, Word), Depth) ),
              Earliness is -Word
            ),
            Ranked),
    min_member(_-_-Head, Ranked).

%!  limit_holds(+Limit, +Head) is semidet.
%   Limit is `any`, `exact` or upos(Tags).

limit_holds(any, _).
limit_holds(exact, Head) :- verbatim(Head).
limit_holds(upos(Tags), Head) :- upos(Head, Tag), memberchk(Tag, Tags).

%!  sense(?Word, ?Concept, ?Role, ?Source) is nondet.
%   The phrase that Word heads is an entry for Concept. Source is `own` or the place of a lex fact.

sense(Word, Concept, Role, Source) :-
    position(Word),
    sense_of(Word, Concept, Role, Source).

%!  phrase_word(?Head, ?Word) is nondet.

phrase_word(Head, Word) :-
    (   nonvar(Word)
    ->  covered_by(Word, Head)
    ;   position(Head),
        covers(Head, Word)
    ).

%!  phrase_range(+Head, -First, -Last) is det.
%   A word that heads no phrase is its own range.

phrase_range(Head, First, Last) :-
    (   findall(Word, covers(Head, Word), Words),
        Words = [First|_]
    ->  last(Words, Last)
    ;   First = Head, Last = Head
    ).
