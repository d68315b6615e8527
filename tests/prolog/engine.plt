:- encoding(utf8).
:- use_module('../../prolog/bridge').
:- use_module('../../prolog/judge').
:- use_module('../../prolog/loader').
:- use_module('../../prolog/meaning').
:- use_module('../../prolog/ontology').
:- use_module('../../prolog/phrases').
:- use_module('../../prolog/sentence').

base("subclass(food, aspect). subclass([soup, salad], food). subclass(gazpacho, soup).
      subclass(price, attribute). abstract(dish). subclass(dish, food). subclass(hot_dog, dish).
      category(food, 'FOOD#QUALITY'). category(food, price, 'FOOD#PRICES').
      antonym(positive, negative). ending('NNS', \"s\", \"\").
      sentiment(cold, food, negative). sentiment(cold, gazpacho, positive). subclass(chilly, cold).
      sentiment([hot, great], positive). sentiment(tasty, positive). about(tasty, food).
      sentiment(\"let * down\", negative). sentiment(rip-off, negative). negated(great, none).").

%   Loads the base as a pack and Own above it, as knowledge base 0.

given(Own) :-
    forget(0),
    base(Base),
    build(0, [file(1, 0, Base), file(2, 1, Own)], [], []).

refusal(Own, Line, Message) :-
    forget(0),
    base(Base),
    build(0, [file(1, 0, Base), file(2, 1, Own)], [], [[1, Line, Message|_]|_]).

%   Each word hangs from the first.

saying(Forms, Goal) :-
    length(Forms, Last),
    findall(w(I, Form, Form, 'X', 'NNS', Head, dep, []), ( nth1(I, Forms, Form), Head is min(1, I - 1) ), Words),
    within_review(0, review(Words, [1-Last], [], []), ( enter(1-Last), Goal )).

:- begin_tests(ontology, [setup(given("")), cleanup(forget(0))]).

test(closure_is_transitive, all(Above == [gazpacho, soup, food, aspect])) :- kind_of(0, gazpacho, Above).
test(category_is_inherited, all(Category == ['FOOD#QUALITY'])) :- concept_category(0, gazpacho, Category).
test(attribute_picks_category, all(Category == ['FOOD#PRICES'])) :- attribute_category(0, soup, price, Category).
test(path_runs_from_the_top, Path == [food, dish, hot_dog]) :- concept_path(0, hot_dog, Path).
test(opinion_is_no_aspect, fail) :- aspect_class(0, chilly).

:- end_tests(ontology).

:- begin_tests(phrases, [setup(given("")), cleanup(forget(0))]).

test(longest_wins, Found == [hot_dog]) :- saying([hot, dog], findall(C, sense(_, C, _, _), Found)).
test(gap_is_skipped, Found == ['let_*_down']) :- saying([let, us, all, down], findall(C, sense(_, C, _, _), Found)).
test(hyphen_is_a_space, Found == [rip_off]) :- saying([rip, off], findall(C, sense(_, C, _, _), Found)).
test(plural_matches, Found == [salad]) :- saying([salads], findall(C, sense(_, C, _, _), Found)).
test(abstract_name_is_no_word, Found == []) :- saying([dish], findall(C, sense(_, C, _, _), Found)).

:- end_tests(phrases).

:- begin_tests(axioms, [cleanup(forget(0))]).

test(types_are_inferred, Types == [1, 2, 3]) :-
    given(""), saying([great, tasty, cold], findall(Type, opinion_type(0, _, Type), Types)).
test(most_specific_wins, Polarity == positive) :-
    given(""), saying([cold], polarity(0, 1, gazpacho, Polarity)).
test(opinion_inherits, Polarity == negative) :-
    given(""), saying([chilly], polarity(0, 1, soup, Polarity)).
test(higher_layer_beats_more_specific, Polarity == neutral) :-
    given("sentiment(cold, neutral)."), saying([cold], polarity(0, 1, gazpacho, Polarity)).
test(tie_is_ambiguous, Polarity == ambiguous) :-
    given("sentiment(odd, positive). sentiment(odd, negative)."), saying([odd], polarity(0, 1, soup, Polarity)).
test(type_2_keeps_to_its_topic, fail) :-
    given("subclass(staff, aspect)."), saying([tasty], polarity(0, 1, staff, _)).
test(negation_takes_the_antonym, Negated == negative) :-
    given(""), saying([tasty], negation(0, 1, positive, Negated)).
test(negated_fact_wins, Negated == none) :-
    given(""), saying([great], negation(0, 1, positive, Negated)).
test(removed_fact_is_gone, fail) :-
    given("remove(sentiment(cold, food, negative))."), saying([cold], polarity(0, 1, soup, _)).

:- end_tests(axioms).

:- begin_tests(loader, [cleanup(forget(0))]).

test(problem_has_its_line, Line == 3) :- refusal("\n% a comment\nsubclass(tart, desert).", Line, _).
test(nothing_is_loaded_from_a_bad_file, fail) :- refusal("subclass(bao, food).\noops(", _, _), kind_of(0, bao, _).
test(cycle_is_named, Message == "subclass cycle: food > soup > food.") :- refusal("subclass(food, soup).", _, Message).
test(end_of_file_hides_nothing, Line == 1) :- refusal("end_of_file.\nsubclass(bao, food).", Line, _).

:- end_tests(loader).
