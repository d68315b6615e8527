:- module(questions,
          [ build_questions/2,          % +KB, +Facts
            forget_questions/1,         % +KB
            with_answers/2,             % +Answers, :Goal
            answer/1,                   % ?Range
            question_word/1,            % ?Form
            question_invites/2          % +KB, ?Polarity
          ]).
:- use_module(phrases).
:- use_module(proof).
:- use_module(sentence).

/** <module> The survey's question that a sentence answers

A question is not parsed. It is a list of words, in which the phrases of `invites` facts are looked for.
*/

:- meta_predicate with_answers(+, 0).

:- dynamic answered/3, invitation/5.

%!  build_questions(+KB, +Facts) is det.
%!  forget_questions(+KB) is det.

build_questions(KB, Facts) :-
    forall(( member(invites(word(Name, _), Polarity)-Where, Facts), atomic_list_concat([First|Rest], '_', Name) ),
           assertz(invitation(First, Rest, Polarity, Where, KB))).

forget_questions(KB) :- retractall(invitation(_, _, _, _, KB)).

%!  with_answers(+Answers, :Goal) is semidet.
%   Calls Goal once. Each of Answers is answer(Range, Question, WordsOfQuestion).

with_answers(Answers, Goal) :-
    setup_call_cleanup(forall(member(answer(Range, Question, Words), Answers), assertz(answered(Range, Question, Words))),
                       once(Goal),
                       retractall(answered(_, _, _))).

current_answer(First-Last, Question, Words) :-
    current_range(Start-_),
    answered(First-Last, Question, Words),
    between(First, Last, Start),
    Words \== [].

%!  answer(?Range) is semidet.
%!  question_word(?Form) is nondet.
%   The current sentence is part of the answer in Range, to a question that holds this word.

answer(Range) :- current_answer(Range, _, _).

question_word(Form) :- current_answer(_, _, Words), member(Form, Words).

%!  question_invites(+KB, ?Polarity) is semidet.
%   Of the phrases in the question, those of the highest layer that lie in no longer one all invite Polarity.

question_invites(KB, Polarity) :-
    current_answer(_, Question, Words),
    findall(Match, phrase_in(KB, Words, Match), Matches),
    exclude(outdone(Matches), Matches, Standing),
    findall(Side-Where, ( member(match(_, Side, Where), Standing), Side \== none ), Sides),
    sort(1, @<, Sides, [Polarity-Where]),
    note(said(invites, ["the question \u201C", text(Question), "\u201D asks for what is ", Polarity], Where)).

phrase_in(KB, Words, match([Position|Positions], Polarity, Where)) :-
    findall(Number-Word, nth1(Number, Words, Word), Numbered),
    append(_, [Position-Word|Later], Numbered),
    base_form(KB, Word, First),
    invitation(First, Rest, Polarity, Where, KB),
    continued(Rest, KB, Later, Positions).

continued([], _, _, []).
continued([*|Pieces], KB, Words, Positions) :-
    between(0, 3, Length),
    length(Gap, Length),
    append(Gap, Later, Words),
    continued(Pieces, KB, Later, Positions).
continued([Piece|Pieces], KB, [Position-Word|Later], [Position|Positions]) :-
    base_form(KB, Word, Piece),
    continued(Pieces, KB, Later, Positions).

base_form(_, Word, Word).
base_form(KB, Word, Stem) :- stem(KB, _, Word, Stem).

outdone(Matches, match(Positions, _, at(Layer, _, _))) :-
    member(match(Others, _, at(OtherLayer, _, _)), Matches),
    (   OtherLayer =:= Layer -> Others \== Positions, subset(Positions, Others) ; OtherLayer > Layer ).
