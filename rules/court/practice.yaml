# For scenarios.

verbs:
  put_politicians:
    takes: {number: number, party: party}
    do: repeat number do join_party(party)
  put_leader:
    takes: {number: number, party: party}
    do: put_politicians(number, party); set party.leader to first(my politician in party)
