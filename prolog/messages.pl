:- module(messages,
          [ problems_json/3,            % +Problems, +Concepts, -JSON
            problem_json/2,             % +Problem, -JSON
            cause_message/2             % +Cause, -Message
          ]).

:- use_module(library(pairs)).

/** <module> The wording of what is wrong with a rule file */

%!  problems_json(+Problems, +Concepts, -JSON) is det.
%   In the order of their lines. Only the first few say what else was known, since that is long.

problems_json(Problems, Concepts, JSON) :-
    transpose_pairs(Problems, ByPlace),
    foldl(numbered_json(Concepts), ByPlace, All, 0, _),
    list_to_set(All, JSON).

numbered_json(Concepts, Where-Cause, JSON, Number, Next) :-
    Next is Number + 1,
    (   Cause = unknown(Kind, Name, Listed)
    ->  ( Number >= 50 -> Known = [] ; Listed == concepts -> Known = Concepts ; Known = Listed ),
        problem_json(unknown(Kind, Name, Known)-Where, JSON)
    ;   problem_json(Cause-Where, JSON)
    ).

%!  problem_json(+Problem, -JSON) is det.
%   JSON is [File, Line, Message, Word, Known]. Python looks in Known for what Word was meant to be.

problem_json(Cause-at(_, File, Line), [File, Line, Message, Word, Known]) :-
    cause_message(Cause, Message),
    (   ( Cause = unknown(_, Name, Names) ; Cause = unused(Name, Names) )
    ->  maplist(shown, [Name|Names], [Word|Known])
    ;   Word = "", Known = []
    ).

shown(Term, Text) :-
    (   Term = Name/Arity -> format(string(Text), "~w/~w", [Name, Arity]) ; format(string(Text), "~w", [Term]) ).

%!  cause_message(+Cause, -Message) is det.

cause_message(Cause, Message) :-
    ( Cause = unknown(Kind, Name, _) -> Short = unknown(Kind, Name, []) ; Short = Cause ),
    copy_term(Short, Copy),
    term_variables(Copy, Variables),
    maplist(=('$VAR'('_')), Variables),
    once(wording(Copy, Format, Arguments)),
    format(string(Message), Format, Arguments).

brief([quoted(true), numbervars(true), max_depth(8), spacing(next_argument)]).

wording(syntax(What), "syntax error: ~w.", [Text]) :-
    (   syntax_text(What, Text) -> true
    ;   atomic_list_concat(Words, '_', What), atomic_list_concat(Words, ' ', Text)
    ).
wording(directive, "a rule file is read, not run, so it cannot hold a `:-` directive.", []).
wording(variable(Name), "`~w` is read as a variable, since it begins with a capital or `_`.", [Name]).
wording(type(Type, Term), "`~W` is not ~w.", [Term, Options, Text]) :- brief(Options), type_text(Type, Text).
wording(head(Term), "`~W` is neither a fact nor a clause.", [Term, Options]) :- brief(Options).
wording(goal(Term), "`~W` cannot be called: a goal must be written out.", [Term, Options]) :- brief(Options).
wording(arithmetic(Term), "`~W` is not allowed in arithmetic, which has + - * / // mod min max abs round.",
        [Term, Options]) :- brief(Options).
wording(combinations(Count, Most), "these lists combine to ~D facts, and the limit for one line is ~D.", [Count, Most]).
wording(too_deep(Most), "this is nested more deeply than the limit of ~D levels.", [Most]).
wording(rule, "write rule(a_name, \"a sentence in double quotes\").", []).
wording(hole(Name), "the rule's sentence has {~w}, which is no variable of this clause.", [Name]).
wording(form_with_body(Name/Arity), "`~w/~w` is a plain fact and takes no `:-`. Write a clause for `evidence/3` instead.",
        [Name, Arity]).
wording(built_in(Name/Arity), "`~w/~w` comes from the engine and cannot be defined.", [Name, Arity]).
wording(impure(Name/Arity), "`~w/~w` is not among the pure goals that a rule may call.", [Name, Arity]).
wording(unknown(Kind, Name, _), "unknown ~w `~w`.", [Kind, Text]) :- shown(Name, Text).
wording(unused(Name, _), "unknown predicate `~w`: it is no form of the language, and no clause calls it.", [Text]) :-
    shown(Name, Text).
wording(wordless(Concept), "this can never match: `~w` is abstract, and has no `lex` fact or subclass.", [Concept]).
wording(duplicate(Term), "`~w` is already stated at", [Term]).
wording(tie(Word, Thing), "`~w`, said of `~w`, ties with the opposite axiom at", [Word, Thing]).
wording(overridden(Word), "this axiom for `~w` is always overridden by", [Word]).
wording(nothing_removed, "this removes nothing: no pack below this file states that fact.", []).
wording(cycle([First|Rest]), "subclass cycle: ~w.", [Text]) :-
    append([First|Rest], [First], Round),
    atomic_list_concat(Round, ' > ', Text).
wording(looping, "this rule does not finish, and was stopped.", []).
wording(error(instantiation_error), "this rule uses a variable before it has a value.", []).
wording(error(Formal), "this rule failed with ~W.", [Formal, Options]) :- brief(Options).
wording(answer(topic(Term)), "this rule gave the topic `~W`, which no table or `topic_name` fact has.", [Term, Options]) :-
    brief(Options).
wording(answer(Term), "this rule concluded `~W`; it needs a word of the sentence and a polarity or reason.",
        [Term, Options]) :- brief(Options).

syntax_text(operator_expected, 'a comma, a pair of quotes or the full stop before this is missing').
syntax_text(end_of_file, 'the last fact has no full stop').
syntax_text(end_of_file_in_quoted, 'a quote is opened and never closed').
syntax_text(end_of_file_in_block_comment, 'a comment is opened with /* and never closed with */').
syntax_text(cannot_start_term, 'a bracket or comma is out of place').
syntax_text(end_of_clause, 'the full stop comes too early').

type_text(word, 'a word, a "phrase", or one of noun(..), verb(..), adj(..), adv(..) and exact(..)').
type_text(polarity, 'a polarity: positive, negative, neutral or none').
type_text(expectation, 'positive, negative, neutral or undecided').
type_text(conditions, 'a list of category(..), by(..), not_by(..), question(..), found and proposed(..)').
type_text(weight, 'a number from 0 to 1000').
type_text(pattern, 'a fact that can be removed').
type_text(predicate, 'a name/arity').
type_text(concept, 'the name of a concept').
type_text(_, 'a name or a "text"').
