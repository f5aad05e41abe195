text:
  cs:
    nouns.network.ruling: >-
      První železniční destička sousedící s městem vám vytvoří síť, i když ještě nemáte žádnou stavbu.
    nouns.piece.ruling: >-
      Pro počáteční kontrakt se kromě městských budov počítají i doly a turbíny. Čtyřbarevné město se pro
      něj nepočítá jako město žádné z barev.
    procedures.inaugurate.ruling: >-
      Naše zdroje se liší v tom, zda na trati o dvou polích náleží odměna za obě destičky, a tak záleží na straně mapy.
    procedures.score_player.ruling: Za neutrální budovu nezíská VB nikdo, ani hráč, který ji elektrifikoval.
