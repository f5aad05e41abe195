settings:
  cards_per_party: 3

add:
  procedures.setup.steps.court: {after: more_cards, do: set_up_court()}

procedures:
  set_up_court:
    steps:
      agendas: for each each_party from party do deal(1, agenda in box where it.party is each_party, each_party)
      king: >
        draw card from party_cards; move card to discards; set dominant_party to party_on(card);
        move arrow_neutral to dominant_party; settle(neutral_2, dominant_party)
      others: >
        for each neutral from [neutral_3, neutral_4] do {
          draw next from party_cards; move next to discards; settle(neutral, party_on(next))
        }

verbs:
  settle:
    takes: {neutral: neutral_politician, wanted: party}
    do: >
      if wanted.leader is nothing then { move neutral to wanted; set wanted.leader to neutral }
      else settle(neutral, party_below(wanted))

functions:
  # Leaving out the card that names no Party is the same as drawing again.
  party_cards: setup_card in box where party_on(it) is not nothing
  party_on:
    takes: {card: setup_card}
    is: item(party, (card.position + cards_per_party - 1) / cards_per_party)
