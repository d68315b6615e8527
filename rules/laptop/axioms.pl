% What words mean of a laptop.

% Size, sound and feel

sentiment([adj(light), adj(slim), adj(compact), "light weight"], positive).
sentiment(adj(heavy), [laptop, weight, charger], negative).
sentiment(thin, [laptop, design], positive).
sentiment([quiet, adj(silent)], [laptop, hard_disc, keyboard, fan], positive).
sentiment(loud, [laptop, hard_disc, keyboard, optical_drive], negative).
sentiment(loud, sound, positive).
sentiment(quiet, sound, negative).
sentiment(big, [memory, hard_disc, keyboard, mouse], positive).
sentiment(small, [memory, hard_disc, keyboard], negative).
sentiment([stiff, mushy, loose, jumpy, adj(sensitive)], [keyboard, mouse, hardware], negative).
sentiment([backlit, "full size"], keyboard, positive).
sentiment([sharp, crisp, clear], graphics, positive).
sentiment([noun(glare), reflective], screen, negative).
sentiment(short, boot_time, positive).
sentiment(long, boot_time, negative).
sentiment(verb(drain), battery, negative).
sentiment(simple, [os, laptop], positive).
sentiment(cheap, [keyboard, mouse, hardware], negative).

% Faults
sentiment([verb(freeze), verb(die), verb(hang), "lock up", "freeze up", "shut * off", "heat up"], negative).
sentiment(["blue screen", "black screen", bsod, "dead pixel", bloatware, noun(virus), malware], negative).
sentiment([noun(lemon), paperweight, "paper weight", doorstop, fried, "slow down", "go black"], negative).
negated(charge, negative).
sentiment([adj(compatible), verb(install), verb(open), verb(start), verb(fix)], none).
negated([compatible, open, start, fix], negative).

% Words that speak of one thing

about([fast, quick, slow, speedy, freeze, "lock up", "lightning fast", "blazing fast", smoothly], performance).
about([easy, difficult, straightforward], usability).
about([light, slim, thin, heavy, lightweight, "light weight", compact, beautiful], style).
about(portable, portability).
about([solid, die, lemon, defect], quality).

example("The [fan] is loud.", negative).
example("The [speakers] are loud.", positive).
example("The [laptop] freezes every day.", negative).
example("It is fast, but overpriced.", negative, [category('LAPTOP#PRICE')]).
