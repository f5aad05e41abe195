# Model-translated.
text:
  cs:
    events.energize.calls.coal: množství spáleného uhlí
    events.energize.calls.rented: počet pronajatých turbín
    procedures.energize.terms.most_burnt: tolik uranu, kolik je potřeba, kolik ho leží ve vašich propojených dolech a kolik elektrárna dokáže spálit
    kinds.rules.at_once: při přípravě hry {action}
    procedures.energize.terms.unavoidable: tolik turbín ostatních hráčů, kolik tento uran vyžaduje
    procedures.energize.terms.discount_left: zbytek vašich slev
    functions.total_score.label: celkové skóre
