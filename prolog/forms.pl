:- module(forms,
          [ form/1,                     % ?Form
            term_facts/2,               % +Term, -Facts
            concept_names/2,            % +Written, -Names
            fact_declares/2,            % +Fact, -Concept
            fact_needs/2                % +Fact, -Concept
          ]).
:- use_module(phrases).

/** <module> The one-line forms of the knowledge language

A form is checked and normalised: names get one spelling, a word becomes word(Name, Limit), and a
list becomes one fact for each of its members. A mistake raises refused(Cause).
*/

%!  form(?Form) is nondet.
%   The forms, with the type of each argument.

form(extends(text)).
form(subclass(words, concept)).
form(abstract(concepts)).
form(word_class(concepts)).
form(lex(concept, words)).
form(category(concepts, category)).
form(category(concepts, concepts, category)).
form(weight(concepts, weight)).
form(sentiment(words, polarity)).
form(sentiment(words, concepts, polarity)).
form(about(words, concepts)).
form(negated(words, polarity)).
form(invites(words, polarity)).
form(ignore(words)).
form(label(concepts, text)).
form(same_as(concepts, concept)).
form(takes_concepts(predicates)).
form(antonym(polarity, polarity)).
form(ending(tags, text, text)).
form(example(text, expectation)).
form(example(text, expectation, conditions)).
form(topic_name(text)).
form(topic_parent(text, text)).
form(topic_description(text, text)).
form(topic_keyword(text, words)).
form(topic_example(text, texts)).
form(remove(pattern)).
form(disable(rules)).
form(public(predicates)).
form(remember(predicates)).

%!  term_facts(+Term, -Facts) is semidet.
%   Fails if Term is not one of the forms.

term_facts(Term, Facts) :-
    term_form(Term, Form),
    within_limit(Term),
    findall(Fact, normal(strict, Term, Form, Fact), Facts).

%   One list costs no more than its length. Several multiply.

within_limit(Term) :-
    ( Term = remove(Inner), compound(Inner) -> Listing = Inner ; Listing = Term ),
    findall(Length, ( arg(_, Listing, List), is_list(List), length(List, Length), Length > 1 ), Lengths),
    foldl(times, Lengths, 1, Product),
    most_combinations(Most),
    ( Lengths = [_, _|_], Product > Most -> throw(refused(combinations(Product, Most))) ; true ).

times(Factor, Before, After) :- After is Before * Factor.

most_combinations(10000).

term_form(Term, Form) :-
    compound(Term),
    compound_name_arity(Term, Name, Arity),
    compound_name_arity(Form, Name, Arity),
    form(Form),
    !.

normal(Mode, Term, Form, Fact) :-
    Term =.. [Name|Arguments],
    Form =.. [Name|Types],
    maplist(argument(Mode), Types, Arguments, Values),
    Plain =.. [Name|Values],
    (   Plain = sentiment(Word, Polarity) -> Fact = sentiment(Word, aspect, Polarity)
    ;   Plain = example(Text, Expected) -> Fact = example(Text, Expected, [])
    ;   Fact = Plain
    ).

%   In a pattern a variable matches anything, and so does the limit of a word that states none.

argument(Mode, Type, Argument, Value) :-
    (   var(Argument)
    ->  ( Mode == pattern -> true ; throw(refused(variable(Argument))) )
    ;   plural(Type, Singular), is_list(Argument)
    ->  member(One, Argument),
        argument(Mode, Singular, One, Value)
    ;   plural(Type, Singular)
    ->  argument(Mode, Singular, Argument, Value)
    ;   Type == pattern, term_form(Argument, Form), \+ memberchk(Form, [extends(_), remove(_)])
    ->  normal(pattern, Argument, Form, Value)
    ;   Mode == strict, term_variables(Argument, [Variable|_])
    ->  throw(refused(variable(Variable)))
    ;   value(Type, Argument, Found)
    ->  ( Mode == pattern, Found = word(Name, any) -> Value = word(Name, _) ; Value = Found )
    ;   throw(refused(type(Type, Argument)))
    ).

plural(words, word).
plural(concepts, concept).
plural(tags, text).
plural(texts, text).
plural(rules, rule).
plural(predicates, predicate).

value(text, Text, Atom) :- text(Text, Atom).
value(rule, Text, Atom) :- text(Text, Atom).
value(concept, Text, Name) :- text(Text, Atom), text_name(Atom, Name), Name \== ''.
value(category, Text, Category) :- text(Text, Atom), upcase_atom(Atom, Category).
value(weight, Weight, Weight) :- ( integer(Weight) ; float(Weight) ), Weight >= 0, Weight =< 1000.
value(predicate, Name/Arity, Name/Arity) :- atom(Name), integer(Arity).
value(polarity, Text, Polarity) :- choice(Text, [positive, negative, neutral, none], Polarity).
value(expectation, Text, Polarity) :- choice(Text, [positive, negative, neutral, undecided], Polarity).
value(conditions, Given, Conditions) :- is_list(Given), maplist(condition, Given, Conditions).
value(word, Term, word(Name, Limit)) :-
    (   limited(Term, Text, Limit) -> true ; Text = Term, Limit = any ),
    value(concept, Text, Name),
    atomic_list_concat([First|Pieces], '_', Name),
    First \== (*),
    \+ last(Pieces, *),
    \+ nextto(*, *, Pieces).

%   Prolog reads rip-off as a subtraction, but it can only mean the word.

text(Text, Atom) :-
    (   atomic(Text), Text \== []
    ->  atom_string(Atom, Text)
    ;   nonvar(Text), Text = Left-Right,
        text(Left, Front),
        text(Right, Back),
        atomic_list_concat([Front, Back], -, Atom)
    ).

choice(Text, Choices, Choice) :-
    text(Text, Atom),
    downcase_atom(Atom, Choice),
    memberchk(Choice, Choices).

limited(exact(Text), Text, exact).
limited(noun(Text), Text, upos(['NOUN', 'PROPN'])).
limited(verb(Text), Text, upos(['VERB'])).
limited(adj(Text), Text, upos(['ADJ'])).
limited(adv(Text), Text, upos(['ADV'])).

condition(category(Text), category(Category)) :- value(category, Text, Category).
condition(by(Text), by(Rule)) :- text(Text, Rule).
condition(not_by(Text), not_by(Rule)) :- text(Text, Rule).
condition(question(Text), question(Question)) :- text(Text, Question).
condition(found, found).
condition(proposed(Polarity, Chance), Condition) :- condition(proposed(Polarity, Chance, Chance), Condition).
condition(proposed(Polarity, Chance, Held), proposed(Polarity, Chance, Held)) :-
    memberchk(Polarity, [positive, negative, neutral]),
    number(Chance),
    number(Held).

%!  concept_names(+Written, -Names) is det.
%   Written is a concept or a list of them.

concept_names(Written, Names) :- findall(Name, argument(strict, concepts, Written, Name), Names).

%!  fact_declares(+Fact, -Concept) is semidet.

fact_declares(subclass(word(Concept, _), _), Concept).
fact_declares(abstract(Concept), Concept).
fact_declares(category(Concept, _), Concept).
fact_declares(sentiment(word(Concept, _), _, _), Concept).

%!  fact_needs(+Fact, -Concept) is nondet.
%   Unless Concept is declared, Fact would do nothing.

fact_needs(subclass(_, Concept), Concept).
fact_needs(lex(Concept, _), Concept).
fact_needs(category(Concept, _, _), Concept).
fact_needs(category(_, Concept, _), Concept).
fact_needs(weight(Concept, _), Concept).
fact_needs(label(Concept, _), Concept).
fact_needs(same_as(_, Concept), Concept).
fact_needs(sentiment(_, Concept, _), Concept).
fact_needs(about(word(Concept, _), _), Concept).
fact_needs(about(_, Concept), Concept).
fact_needs(negated(word(Concept, _), _), Concept).
