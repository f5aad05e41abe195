text:
  en:
    scenarios:
      the_four_party_example.about: >-
        Red leads the Capitalists, the Dominant Party, and every player is in it. Their Agenda counts
        fulfilled Contracts: Red has 3, Yellow 2, Blue 1 and Teal none. Yellow leads the Free Thinkers, and
        scores 2 × 2 for Residences, which Yellow's highest Milestone tile counts. Blue leads the
        Communists, with a network of 2 cities, and the Royalists, with Politicians in all 4 Parties.
        Afterwards Blue ties with Red in the Royalists, and so stays their Leader.
    verbs:
      put_politicians.says: put {number politician} in {party}
      put_leader.says: put {number politician} in {party}, with one as Leader
