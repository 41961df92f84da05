# What is meant: the ways it is typed, once apostrophes are gone. Rasa's runtime reads this list too.
about: abt bout
and: adn
are: r
average: avg
because: bc cuz coz cos bcoz becuz
can not: cant cannot cnt
could not: couldnt
did not: didnt
do not: dont dnt
does not: doesnt dosnt doesent
forty: fourty
going to: gonna
had not: hadnt
has not: hasnt
have: hv hav
have not: havent
he is: hes
help: hlp
how: hw hwo
how is: hows
i am: im
i do not know: idk dunno
i have: ive
is not: isnt aint
are not: arent
it is: its
let us: lets
minus: "-"
mmol: millimoles millimole
myself: myslef meself
over: "> >= ≥ ovr"
patient: pt
patients: pts
people: ppl
please: pls plz plse
plus: "+"
really: rly
she is: shes
should: shud shld
should not: shouldnt
thanks: thx thnx thanx ty tnx
that is: thats
the: teh
them: em
there is: theres
they are: theyre
to: "-> →"
under: "< <= ≤ undr"
versus: vs
want to: wanna
was not: wasnt
were not: werent
what: wat wht wot wut waht
what is: whats wats whts
where is: wheres
who is: whos
why: wy whyy wyh
will not: wont
would: wud wld
would not: wouldnt
you: u
you are: youre
you have: youve
your: ur
epsilon: ε eps
"yes": 👍
"no": 👎
