:- module(bridge, [request/2]).          % +Request, -Reply
:- use_module(library(http/json)).
:- use_module(difference).
:- use_module(inspect).
:- use_module(judge).
:- use_module(lints).
:- use_module(loader).
:- use_module(messages).
:- use_module(ontology).
:- use_module(program).
:- use_module(topics).

/** <module> The one predicate that Python calls: a term in, a JSON string out */

%!  request(+Request, -Reply:string) is det.

request(Request, Reply) :-
    once(answer(Request, JSON)),
    with_output_to(string(Reply), json_write(current_output, JSON, [width(0)])).

answer(parents(Text), JSON) :-
    text_parents(Text, Parents),
    findall([Name, Line], ( member(Pack-Line, Parents), atom_string(Pack, Name) ), JSON).
answer(problems(Text), Count) :-
    text_problems(Text, Causes),
    length(Causes, Count).
answer(build(KB, Files, Own), Problems) :-
    build(KB, Files, Own, Problems).
answer(forget(KB), []) :-
    forget(KB).
answer(judge(KB, Cues, Reviews), JSON) :-
    each_review(judge_review(KB, Cues), Reviews, JSON).
answer(inspect(KB, Reviews), JSON) :-
    each_review(inspect_review(KB), Reviews, JSON).
answer(touched(KB, Other, Reviews), JSON) :-
    touched_reviews(KB, Other, Reviews, JSON).
answer(lints(KB), JSON) :-
    findall(Lint, lint_json(KB, Lint), All),
    sort(All, JSON).
answer(examples(KB), JSON) :-
    findall([File, Line, Text, Polarity, Pairs],
            ( loaded(KB, example(Said, Expected, Conditions), at(_, File, Line)),
              maplist(atom_string, [Said, Expected], [Text, Polarity]),
              maplist(condition_json, Conditions, Pairs)
            ),
            JSON).
answer(words(KB), JSON) :-
    findall([Word, Concept], ( word_concept(KB, Name, Meant), maplist(atom_string, [Name, Meant], [Word, Concept]) ), All),
    sort(All, JSON).
answer(topics(KB), JSON) :-
    findall(Strings,
            ( loaded(KB, Fact, _),
              topic_fact(Fact, Name, Part, Stated),
              topic_named(KB, Name, Topic),
              ( Part == parent -> topic_named(KB, Stated, Value) ; Value = Stated ),
              maplist(atom_string, [Topic, Part, Value], Strings)
            ),
            JSON).
answer(labels(KB), JSON) :-
    findall([Name, Label],
            ( loaded(KB, label(Concept, _), _), concept_label(KB, Concept, Text), maplist(atom_string, [Concept, Text], [Name, Label]) ),
            JSON).
answer(rules(KB), JSON) :-
    findall([Name, File, Line], ( named_rule(KB, Rule, at(_, File, Line)), atom_string(Rule, Name) ), JSON).

%   A rule that goes wrong costs the one review.

each_review(Job, Reviews, Replies) :-
    findall(JSON,
            ( member(Review, Reviews),
              catch(call(Job, Review, JSON),
                    stopped(Where, Cause),
                    ( problem_json(Cause-Where, Problem), JSON = json([problem=Problem]) ))
            ),
            Replies).

%   Each word of the packs, with its aspect concept, `none` for a plain verb, or '' for any other word.

word_concept(KB, Word, '') :- concept(KB, Word).
word_concept(KB, Word, Concept) :-
    loaded(KB, Fact, _),
    (   ( Fact = lex(Named, word(Word, _)) ; Fact = subclass(word(Word, _), _), Named = Word )
    ->  \+ kind_of(KB, Named, function_word),
        concept(KB, Named),
        ( aspect_class(KB, Named) -> Concept = Named ; Concept = '' )
    ;   Fact = sentiment(word(Word, _), Thing, Polarity),
        ( Thing-Polarity == aspect-none -> Concept = none ; Concept = '' )
    ).

condition_json(Condition, Strings) :-
    Condition =.. Atoms,
    maplist(atom_string, Atoms, Strings).
