:- module(judge,
          [ within_review/3,            % +KB, +Review, :Goal
            judge_review/4,             % +KB, +Cues, +Review, -JSON
            conclusion/5,               % +KB, +Cues, +Aspect, +Stated, -JSON
            steps_json/3                % +KB, +Steps, -JSON
          ]).
:- use_module(library(pairs)).
:- use_module(aspects).
:- use_module(candidates).
:- use_module(classes).
:- use_module(ontology).
:- use_module(phrases).
:- use_module(program).
:- use_module(proof).
:- use_module(proposals).
:- use_module(questions).
:- use_module(sentence).

/** <module> Asks the rules about each aspect of a review

What counts as evidence, and when to abstain, is for the rules to say. This module only keeps the
order: a `verdict` is final; otherwise any `abstain` holds; otherwise the evidence must agree.

A review is review(Words, Sentences, Answers, Aspects), where Aspects is a list of
aspect(Sentence, Target, Category), or find(Proposals), or find(unread) where the reader is not used.
*/

:- meta_predicate within_review(+, +, 0).

%!  within_review(+KB, +Review, :Goal) is semidet.
%   Calls Goal once, with the review's facts and phrases in place.
%   Raises stopped(Where, Cause) if a rule goes wrong.

within_review(KB, review(Words, Sentences, Answers, Aspects), Goal) :-
    review_size(Sentences, Aspects, Size),
    Judging = with_phrases(KB, Sentences, with_classes(KB, Sentences, bounded(KB, Size, with_aspects(with_memory(Goal))))),
    with_review(Words, Sentences, with_answers(Answers, with_proposals(Aspects, Judging))).

%!  judge_review(+KB, +Cues, +Review, -JSON) is det.
%   JSON is [Tones, Conclusions, Sum]. Cues says which aspects need them: `all`, `undecided` or `none`.

judge_review(KB, Cues, Review, [Tones, Conclusions, Sum]) :-
    Review = review(_, Sentences, _, _),
    within_review(KB, Review,
                  (   ( Cues == none -> Tones = [] ; maplist(sentence_tone(KB), Sentences, Tones) ),
                      findall(Conclusion,
                              ( review_aspect(KB, Review, Aspect, Stated),
                                conclusion(KB, Cues, Aspect, Stated, Conclusion) ),
                              Conclusions),
                      review_sum(KB, Sentences, Sum)
                  )).

review_size(Sentences, Aspects, Size) :-
    aggregate_all(sum((Last - First + 1) * (1 + (Last - First) // 10)),
                  ( member(First-Last, Sentences) ; is_list(Aspects), member(aspect(First-Last, _, _), Aspects) ),
                  Size).

%   Where the strategy adds up contributions, Sum is [Total, Values, Proof], and otherwise [].

review_sum(KB, Sentences, Sum) :-
    (   \+ defines(KB, contribution(_, _))
    ->  Sum = []
    ;   findall(Value-Proof,
                ( member(Sentence, Sentences),
                  enter(Sentence),
                  proved(ask(KB, contribution(Word, Value)), Steps),
                  ( is_word(Word), number(Value) -> true ; refuse(Steps, Word-Value) ),
                  steps_json(KB, Steps, Proof)
                ),
                Pairs),
        pairs_keys_values(Pairs, Values, Proofs),
        sum_list(Values, Total),
        append(Proofs, Lines),
        Sum = [Total, Values, Lines]
    ).

sentence_tone(KB, Sentence, Tone) :-
    findall(Word-Polarity, ( enter(Sentence), ask(KB, tone(Word, Polarity)), atom(Polarity) ), Pairs),
    sort(Pairs, Distinct),
    pairs_values(Distinct, Polarities),
    maplist(atom_string, Polarities, Tone).

%!  conclusion(+KB, +Cues, +Aspect, +Stated, -JSON) is det.
%   JSON is [Ranges, Names, Weight, Evidence, [Cues, Focus], [ProposalNumber, Reported, Finding], Topic],
%   where Topic is [Name, Proof] or [].

conclusion(KB, Cues, Aspect, aspect(Sentence, Target, Given, Found), JSON) :-
    decision(KB, Aspect, Outcome, Evidence),
    record(Aspect, Outcome),
    reported(KB, Aspect, Found, Reported, Why),
    steps_json(KB, Why, Finding),
    (   Reported =:= 1, filed(KB, Aspect, Topic, Reasons)
    ->  atom_string(Topic, Name), steps_json(KB, Reasons, Proof), Filed = [Name, Proof]
    ;   Filed = []
    ),
    findall(Number, ( aspect_proposal(Aspect, Proposal), proposal_number(Proposal, Number) ), Numbers),
    maplist(evidence_json(KB, Aspect), Evidence, Shown),
    (   Reported =:= 1, ( Cues == all ; Cues == undecided, Outcome = undecided(_) )
    ->  aspect_cues(KB, Aspect, Evidence, Counted),
        findall(Word, ( ask(KB, aspect_focus(Aspect, Word)), is_word(Word) ), Focus)
    ;   Counted = [], Focus = []
    ),
    (   known_concept(Aspect, Concept) -> concept_path(KB, Concept, Path) ; Path = [] ),
    once(aspect_concept(Aspect, Class)),
    ( keyword_aspect(Aspect) -> Weight = 0 ; concept_weight(KB, Class, Weight) ),
    (   Given \== none -> Category = Given
    ;   concept_category(KB, Class, Default) -> Category = Default
    ;   Category = ''
    ),
    Outcome =.. [State, Value],
    maplist(range_json, [Sentence, Target], Ranges),
    maplist(atom_string, [State, Value, Category|Path], Names),
    JSON = [Ranges, Names, Weight, Shown, [Counted, Focus], [Numbers, Reported, Finding], Filed].

range_json(none, []).
range_json(First-Last, [First, Last]).

%   Evidence is a list of (Word-Polarity)-Steps, with the polarity `none` for a cause to abstain.

decision(KB, Aspect, Outcome, Evidence) :-
    (   proved(ask(KB, verdict(Aspect, Polarity)), Steps)
    ->  anchor(Aspect, Word),
        checked(Word, Polarity, Steps),
        Outcome = decided(Polarity),
        Evidence = [(Word-Polarity)-Steps],
        record(Aspect, evidence(Word, Steps))
    ;   findall((Word-Polarity)-Steps,
                ( proved(ask(KB, evidence(Aspect, Word, Polarity)), Steps), checked(Word, Polarity, Steps) ),
                All),
        sort(1, @<, All, Found),
        forall(member((Word-_)-Steps, Found), record(Aspect, evidence(Word, Steps))),
        (   proved(abstention(KB, Aspect, Cause, Reason), Why)
        ->  ( atom(Reason), is_word(Cause) -> true ; refuse(Why, abstain(Cause, Reason)) ),
            Outcome = undecided(Reason),
            record(Aspect, evidence(Cause, Why)),
            append(Found, [(Cause-none)-Why], Evidence)
        ;   Evidence = Found,
            findall(Polarity, member((_-Polarity)-_, Found), Polarities),
            sort(Polarities, Distinct),
            agreement(Distinct, Outcome)
        )
    ).

abstention(KB, Aspect, Word, Reason) :-
    (   ask(KB, abstain(Aspect, Reason)), anchor(Aspect, Word)
    ;   ask(KB, abstain(Aspect, Word, Reason))
    ).

anchor(Aspect, Word) :- ( target(Aspect, Word) -> true ; once(root(Word)) ).

agreement([], undecided(no_evidence)).
agreement([Polarity|Others], Outcome) :-
    (   Others == [] -> Outcome = decided(Polarity) ; Outcome = undecided(conflict) ).

checked(Word, Polarity, Steps) :-
    (   is_word(Word), atom(Polarity), memberchk(Polarity, [positive, negative, neutral])
    ->  true
    ;   refuse(Steps, Word-Polarity)
    ).

aspect_cues(KB, Aspect, Evidence, Cues) :-
    findall(Cue,
            (   (   member((_-Polarity)-_, Evidence), Kind = evidence
                ;   ask(KB, cue(Aspect, Kind, Polarity)), atom(Kind), atom(Polarity)
                ),
                format(string(Cue), "~a ~a", [Kind, Polarity])
            ),
            Cues).

evidence_json(KB, Aspect, (Word-Polarity)-Steps, [[First, Last], Name, Proof, Wording]) :-
    phrase_range(Word, First, Last),
    atom_string(Polarity, Name),
    steps_json(KB, Steps, Proof),
    findall([From, To],
            ( ( Part = Word ; ask(KB, evidence_wording(Aspect, Word, Part)), is_word(Part) ), phrase_range(Part, From, To) ),
            Ranges),
    sort(Ranges, Sorted),
    bridged(Sorted, Wording).

%   Ranges with at most three words between them read better as one.

bridged([[First, End], [Start, Last]|Rest], Ranges) :-
    Start - End =< 4,
    !,
    Furthest is max(End, Last),
    bridged([[First, Furthest]|Rest], Ranges).
bridged([Range|Rest], [Range|Ranges]) :- bridged(Rest, Ranges).
bridged([], []).

%!  steps_json(+KB, +Steps, -JSON) is det.
%   In the order of derivation, each line once.

steps_json(KB, Steps, JSON) :-
    flatten(Steps, Flat),
    reverse(Flat, Ordered),
    maplist(step_json(KB), Ordered, Nested),
    append(Nested, Lines),
    list_to_set(Lines, JSON).
