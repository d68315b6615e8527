% What goes wrong in an app is mostly told as an event.

% What happens
sentiment([verb(freeze), verb(hang), verb(glitch), verb(disappear), verb(vanish), adj(stuck)], negative).
sentiment(["black screen", "blank screen", "force close", "log * out", "lock * out", "error message"], negative).
sentiment([verb(uninstall), verb(reinstall), "delete * app", "try again later", "please fix"], negative).
sentiment([banned, suspended, hacked, noun(spam), spammy, paywall, "bring back", "fix this"], negative).
sentiment(verb(drain), battery, negative).
sentiment([constant, endless, excessive], [advert, notification], negative).
sentiment(simple, app, positive).
sentiment(["ad free", "no ads"], positive).

% What does not
sentiment([verb(open), verb(launch), verb(start), verb(let), verb(allow), verb(access), verb(save)], none).
negated([open, launch, start, let, allow, access, save], negative).
sentiment([verb(send), verb(play), verb(refresh), verb(add), verb(verify), verb(show), getting_in], none).
negated([send, play, refresh, add, verify, show, getting_in], negative).
abstract([getting_in, transferring]).
lex(getting_in, ["log in", "login", "sign in", "sign up"]).
sentiment(transferring, none).
negated(transferring, negative).
lex(transferring, [verb(upload), verb(download), verb(post), verb(update), verb(install)]).

% Words that speak of one thing

about([freeze, hang, glitch, stuck, "black screen", "blank screen", "force close", slow], performance).

about([load, open, launch, work, "error message", bug], performance).
about([getting_in, "log * out", "lock * out", banned, suspended, hacked], account_access).
abstract(account_access).
subclass(account_access, account).
subclass(account_access, attribute).
category(account_access, 'ACCOUNT#GENERAL').

example("The [app] keeps crashing.", negative, [found]).
example("The [app] will not open.", negative, [found]).
example("Far too many [ads].", negative, [found]).
example("I cannot log in.", negative, [found]).
