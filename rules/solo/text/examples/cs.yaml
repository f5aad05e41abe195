text:
  cs:
    scenarios:
      the_recharge_example.about: >-
        Baronův jediný žeton leží na poli 1. Červený už jedno Posílení provedl a obsadil pole 5, takže
        Baronovo první Posílení vyvolá den krále.
      the_praha_to_aussig_example.about: >-
        Kostka určila Baronovu destičku s Industrializací a Elektrifikací. Má dělníky i tolary a obě akce jsou i na
        jiných destičkách v řadě, takže hledá železniční pole. Červený začal trať o dvou polích z Prahy do Ústí nad
        Labem. Destička by trať dokončila a oba její konce by se barevně shodovaly, takže podmínka I je splněna.
        Baron nemá budovu, kterou by elektrifikoval.
      the_dresden_factory_example.about: >-
        Na kartě logiky jsou na prvním místě továrny. Z měst v Baronových sítích má volnou plochu pro továrnu
        jen město Drážďany.
      the_aussig_mine_example.about: >-
        Karta logiky požaduje méně zastoupenou stavbu a Baron nemá důl ani turbínu, takže by měl postavit turbínu. V
        jeho síti není žádná elektrárna, je v ní však Ústí nad Labem s plochou pro důl.
      the_develop_example.about: >-
        Kontraktaci má jen jedna destička v Baronově řadě, takže si nejprve vezme nejlevnější destičku
        s touto akcí. Z destiček zbylých v nabídce má Elektrifikaci jen jedna, a tak si vezme i ji.
      the_contract_example.about: >-
        Baron ještě neprovedl Posílení, takže zlatý kontrakt v nabídce pomine. Stříbrný kontrakt C06 by mu vynesl 1
        VB (za technologii), kontrakt C09 by mu vynesl 4 VB.
      the_praha_energize_example.about: >-
        Baronovy tratě spojují neutrální budovu v Praze s elektrárnou v Žitavě, ve které je nukleum. Do elektrárny
        se uhlí nedostane, ale v téže síti leží Baronův důl v Ústí nad Labem.
      the_176_point_example.about: >-
        Baron má 85 VB, 8 tolarů a 3 dělníky. Elektrifikoval 1 laboratoř, 3 továrny a 2 rezidence.
        Destičky cílů dávají (odspodu) VB za laboratoře (1 × 2), dvojice městských budov (3 × 4), továrny (3 × 6)
        a rezidence (2 × 8). Celkem má 176 VB.
    verbs:
      put_row.says: položte do řady {tiles:acc}
      put_logic.says: doberte si {card:acc}
