# Model-translated.
text:
  pl:
    events.energize.calls.coal: ilość spalonego węgla
    events.energize.calls.rented: liczba wynajętych turbin
    procedures.energize.terms.most_burnt: tyle uranu, ile potrzeba, ile leży w twoich połączonych kopalniach i ile może spalić elektrownia
    kinds.rules.at_once: podczas przygotowania gry {action}
    procedures.energize.terms.unavoidable: tyle turbin innych graczy, ile wymaga ten uran
    procedures.energize.terms.discount_left: reszta twoich zniżek
    functions.total_score.label: łączny wynik
