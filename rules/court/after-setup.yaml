after_setup:
  a_party_is_dominant:
    step: procedures.set_up_court.steps.king
    holds: dominant_party is not nothing
    otherwise: no Party is the Dominant Party
    hint: the Court draws three more Setup cards, from among the first twelve; give the map twelve

  neutrals_lead_parties:
    step: procedures.set_up_court.steps.others
    holds: dominant_party is nothing or count(party where it.leader is neutral_politician) >= min(3, count(party))
    otherwise: fewer than three Parties have a neutral Leader
    hint: the Court draws three more Setup cards, from among the first twelve; give the map twelve

  parties_have_agendas:
    step: procedures.set_up_court.steps.agendas
    holds: all(party, any(agenda in it))
    otherwise: a Party has no Agenda
    hint: give it at least one, under "agendas"
