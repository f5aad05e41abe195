# Model-translated.
with:
  core:
    text:
      de:
        phrases.lead.most_of_some:
          english: "you have the most {things} (alone or tied, and at least 1)"
          translation: "du ^hast die meisten {things:acc.weak} (mindestens 1; auch bei Gleichstand)"
        phrases.lead.highest:
          english: "you have the highest result (alone or tied, counting {measure})"
          translation: "du ^hast das höchste Ergebnis (auch bei Gleichstand; es zählt {measure})"
        phrases.lead.lowest:
          english: "you have the lowest result (alone or tied, counting {measure})"
          translation: "du ^hast das niedrigste Ergebnis (auch bei Gleichstand; es zählt {measure})"
        phrases.lead.highest_of_some:
          english: "you have the highest result (alone or tied, and at least 1, counting {measure})"
          translation: "du ^hast das höchste Ergebnis (mindestens 1; auch bei Gleichstand; es zählt {measure})"
        phrases.lead.highest_field:
          english: "you have the highest {field} (alone or tied)"
          translation: ""
        phrases.lead.lowest_field:
          english: "you have the lowest {field} (alone or tied)"
          translation: ""
        phrases.lead.highest_of_some_field:
          english: "you have the highest {field} (alone or tied, and at least 1)"
          translation: ""
        phrases.all_others:
          english: "all other players together"
          translation: "alle anderen Spieler zusammen"
        phrases.you_included:
          english: "{noun} (you included)"
          translation: "{noun} (dich eingeschlossen)"
        phrases.arrears.things:
          english: "{noun} that you are behind the leading player"
          translation: "{noun} Rückstand auf den führenden Spieler"
        phrases.arrears.clause:
          english: "you are {amount} behind the leading player"
          translation: "du ^hast {amount:acc} Rückstand auf den führenden Spieler"
        phrases.owned.mean:
          english: "the players' average number of {things} (rounded down)"
          translation: "der Durchschnitt aller Spieler an {things:dat} (abgerundet)"
        phrases.by_seat.first:
          english: "{noun} with the lowest seat number among {a:the}"
          translation: "{noun} mit der niedrigsten Platznummer unter {a:dat.the}"
        phrases.by_seat.last:
          english: "{noun} with the highest seat number among {a:the}"
          translation: "{noun} mit der höchsten Platznummer unter {a:dat.the}"
        phrases.as_listed.first:
          english: "{noun} (if there are several, the first listed)"
          translation: "{noun} (bei mehreren gilt der erste Eintrag der Liste)"
        phrases.as_listed.last:
          english: "{noun} (if there are several, the last listed)"
          translation: "{noun} (bei mehreren gilt der letzte Eintrag der Liste)"
        phrases.rival_one:
          english: "{noun} of another player"
          translation: "{noun} eines anderen Spielers"
        phrases.take_from:
          english: "take {amounts} from {victim} (or as many as that player has)"
          translation: "nimm {amounts:acc} von {victim:dat} (oder so viele, wie dieser Spieler hat)"
        phrases.of_that:
          english: "{noun} of {other}"
          translation: "{noun} {other:gen}"
        phrases.have_beside.at_least:
          english: "you have at least as many {things} as {number}"
          translation: "du ^hast mindestens so viele {things:acc}, wie {number} beträgt,"
        phrases.have_beside.more_than:
          english: "you have more {things} than {number}"
          translation: "du ^hast mehr {things:acc}, als {number} beträgt,"
        phrases.have_beside.at_most:
          english: "you have no more {things} than {number}"
          translation: "du ^hast höchstens so viele {things:acc}, wie {number} beträgt,"
        phrases.have_beside.less_than:
          english: "you have fewer {things} than {number}"
          translation: "du ^hast weniger {things:acc}, als {number} beträgt,"
        phrases.have_beside.exactly:
          english: "you have exactly as many {things} as {number}"
          translation: "du ^hast genau so viele {things:acc}, wie {number} beträgt,"
        phrases.there_is:
          english: "there is {amount}"
          translation: ""
        phrases.even:
          english: "{a} is even"
          translation: "{a} ^ist gerade"
        phrases.multiple_of:
          english: "{a} is a multiple of {b}"
          translation: "{a} ^ist ein Vielfaches von {b}"
        phrases.plus_apart:
          english: "{a}, plus {b}"
          translation: "{a}, plus {b}"
        phrases.minus_apart:
          english: "{a}, minus {b}"
          translation: "{a}, minus {b}"
        phrases.plus_if:
          english: "{a}, plus, if {condition}, {b}"
          translation: "{a} und, wenn {condition:subordinate}, plus {b}"
        phrases.minus_if:
          english: "{a}, minus, if {condition}, {b}"
          translation: "{a} und, wenn {condition:subordinate}, minus {b}"
        phrases.divided_up:
          english: "{a} divided by {b} (rounded up)"
          translation: "{a} geteilt durch {b} (aufgerundet)"
        phrases.half_up:
          english: "half {a} (rounded up)"
          translation: ""
        phrases.up_to_in_all:
          english: "{noun} (at most {limit} in all)"
          translation: "{noun} (insgesamt höchstens {limit})"
        phrases.no_less_than_in_all:
          english: "{noun} (at least {limit} in all)"
          translation: "{noun} (insgesamt mindestens {limit})"
        phrases.up_to_in_all_counted:
          english: "{a}, but at most {b} in all"
          translation: "{a}, aber insgesamt höchstens {b},"
        phrases.no_less_than_in_all_counted:
          english: "{a}, but at least {b} in all"
          translation: "{a}, aber insgesamt mindestens {b},"
        phrases.per_set:
          english: "{noun} for each set of {things} that you have"
          translation: "{noun} für jeden Satz aus {things:dat} in deinem Besitz"
        phrases.halve:
          english: "halve {target} (rounded down)"
          translation: "{target} ^wird halbiert (abgerundet)"
        phrases.double:
          english: "double {target}"
          translation: "{target} ^wird verdoppelt"
        phrases.reckoning.remark:
          english: "{noun} (to find {name}, {steps})"
          translation: "{noun} (so ergibt sich {name}: {steps})"
        phrases.reckoning.named:
          english: "{name} is found like this: {steps}"
          translation: "{name} ^wird so berechnet: {steps}"
        phrases.reckoning.start:
          english: "start with {number}"
          translation: "{number}"
        phrases.reckoning.add:
          english: "add {number}"
          translation: "das Ergebnis plus {number}"
        phrases.reckoning.subtract:
          english: "subtract {number}"
          translation: "das Ergebnis minus {number}"
        phrases.reckoning.multiply:
          english: "multiply by {number}"
          translation: "das Ergebnis × {number}"
        phrases.reckoning.multiply_2:
          english: "double that"
          translation: ""
        phrases.reckoning.divide:
          english: "divide by {number}, rounding down"
          translation: "das Ergebnis geteilt durch {number}, abgerundet"
        phrases.reckoning.divide_2:
          english: "halve that, rounding down"
          translation: ""
        phrases.reckoning.divide_up:
          english: "divide by {number}, rounding up"
          translation: "das Ergebnis geteilt durch {number}, aufgerundet"
        phrases.reckoning.divide_up_2:
          english: "halve that, rounding up"
          translation: ""
        phrases.reckoning.cap:
          english: "count at most {number}"
          translation: "davon höchstens {number}"
        phrases.reckoning.raise:
          english: "count at least {number}"
          translation: "aber mindestens {number}"
        phrases.lead.highest_alone:
          english: "you have a higher result than each other player (counting {measure})"
          translation: "du ^hast ein höheres Ergebnis als jeder andere Spieler (es zählt {measure})"
        phrases.lead.lowest_alone:
          english: "you have a lower result than each other player (counting {measure})"
          translation: "du ^hast ein niedrigeres Ergebnis als jeder andere Spieler (es zählt {measure})"
        phrases.lead.highest_alone_field:
          english: "you have a higher {field} than each other player"
          translation: ""
        phrases.lead.lowest_alone_field:
          english: "you have a lower {field} than each other player"
          translation: ""
        phrases.per_further:
          english: "{noun} for {things:each} (not counting the first)"
          translation: "{noun} für {things:acc.each} (ihre Anzahl minus 1)"
        phrases.of_these.min:
          english: "the lowest of these ({a})"
          translation: "der niedrigste dieser Werte ({a})"
        phrases.of_these.max:
          english: "the highest of these ({a})"
          translation: "der höchste dieser Werte ({a})"
        phrases.choose_named:
          english: "choose {name}: {things:a}"
          translation: ""
        phrases.at_the_end_by_cases:
          english: "at the end of the game, {cases}"
          translation: "bei Spielende gilt: {cases:sentence}"
        phrases.lead.second:
          english: "you have the second-highest number of {things} (alone or tied)"
          translation: "du ^hast die zweithöchste Anzahl an {things:dat} (auch bei Gleichstand)"
        phrases.respectively:
          english: "{condition} respectively"
          translation: "{condition} (in dieser Reihenfolge)"
  base:
    text:
      de:
        events.energize.calls.coal:
          english: the amount of Coal burnt
          translation: die verbrauchte Kohlemenge
        events.energize.calls.rented:
          english: the number of Turbines rented
          translation: die Anzahl der gemieteten Turbinen
        procedures.energize.terms.most_burnt:
          english: as much Uranium as the electricity required calls for, your linked Mines hold, and the plant can burn
          translation: so viel Uran, wie nötig ist, auf deinen verbundenen Minen liegt und das Kraftwerk verbrauchen kann
        kinds.rules.at_once:
          english: during setup, {action}
          translation: "beim Spielaufbau: {action:sentence}"
        procedures.energize.terms.unavoidable:
          english: as many of other players' Turbines as that Uranium needs
          translation: so viele Turbinen anderer Spieler, wie dieses Uran erfordert
        procedures.energize.terms.discount_left:
          english: whatever is left of your discounts
          translation: der Rest deiner Rabatte
        functions.total_score.label:
          english: total score
          translation: Gesamtpunktzahl
