:- module(reader, [text_terms/2]).       % +Text, -Items

/** <module> Reads a rule file without running any of it */

%!  text_terms(+Text, -Items) is det.
%   Each item is term(Term, VariableNames, Line) or problem(Line, Cause).

text_terms(Text, Items) :-
    setup_call_cleanup(open_string(Text, Stream), items(Stream, Read), close(Stream)),
    maplist(placed(Text), Read, Items).

%   Prolog gives no line for a comment that is never closed.

placed(Text, Read, Item) :-
    (   Read = problem(_, syntax(end_of_file_in_block_comment))
    ->  aggregate_all(max(Before), sub_string(Text, Before, _, _, "/*"), Start),
        sub_string(Text, 0, Start, _, Earlier),
        aggregate_all(count, sub_string(Earlier, _, _, _, "\n"), Breaks),
        Line is Breaks + 1,
        Item = problem(Line, syntax(end_of_file_in_block_comment))
    ;   Item = Read
    ).

items(Stream, Items) :-
    catch(item(Stream, Item), error(Error, Context), failure(Error, Context, Stream, Item)),
    (   Item = term(Term, _, _), Term == end_of_file, at_end_of_stream(Stream)
    ->  Items = []
    ;   Items = [Item|Rest],
        items(Stream, Rest)
    ).

%   Asking for the quasi quotations keeps the reader from calling their parsers.

item(Stream, Item) :-
    read_term(Stream, Term, [ variable_names(Names), term_position(Position), module(reader),
                              double_quotes(string), quasi_quotations(Quoted) ]),
    stream_position_data(line_count, Position, Line),
    deepest(Most),
    (   Quoted \== [] -> Item = problem(Line, syntax(quasi_quotation))
    ;   no_deeper(Most, Term) -> Item = term(Term, Names, Line)
    ;   Item = problem(Line, too_deep(Most))
    ).

%   Operators nest without brackets, as in a long chain of commas. A list's length is no depth.

deepest(1000).

no_deeper(Levels, Term) :-
    (   \+ compound(Term) -> true
    ;   Levels > 0,
        Fewer is Levels - 1,
        (   is_list(Term) -> maplist(no_deeper(Fewer), Term) ; forall(arg(_, Term, Part), no_deeper(Fewer, Part)) )
    ).

failure(Error, Context, Stream, problem(Line, syntax(What))) :-
    (   nonvar(Context), Context = stream(_, Line, _, _), Line > 0 -> true ; line_count(Stream, Line) ),
    (   Error = syntax_error(Detail) -> functor(Detail, What, _) ; What = unreadable_term ).
