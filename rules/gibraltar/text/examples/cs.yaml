text:
  cs:
    scenarios:
      the_laboratory_example.about: >-
        Červený chce SB8, laboratoř 3. úrovně za 5 tolarů, má však jen 2 tolary a dělníka. Dotace mu přinese další 2
        tolary a pátý získá směnou dělníka. Jeho vlastní laboratoř III opouští hru, takže elektrifikace přinese dvě
        technologie 2. úrovně z SB8 místo jedné 3. úrovně.
    verbs:
      put_boat.says: umístěte loď na trasu {lane}
      put_mission.says: položte k sobě {contract:acc} a {prize:acc}

with:
  solo:
    text:
      cs:
        scenarios:
          the_bilbao_to_salamanca_example.about: >-
            Kostka určila Baronovu destičku s Industrializací a Elektrifikací. Má dělníky i tolary a obě akce jsou i
            na jiných destičkách v řadě, takže hledá železniční pole. Červený začal trať o dvou polích z Bilbaa do
            Salamanky. Destička by trať dokončila a oba její konce by se barevně shodovaly, takže podmínka I je
            splněna. Baron nemá budovu, kterou by elektrifikoval.
          the_zaragoza_factory_example.about: >-
            Na kartě logiky jsou na prvním místě továrny. Z měst v Baronových sítích má volnou plochu pro
            továrnu jen Zaragoza.
          the_salamanca_mine_example.about: >-
            Karta logiky požaduje méně zastoupenou stavbu a Baron nemá důl ani turbínu, takže by měl postavit turbínu. V
            jeho síti není žádná elektrárna, je v ní však Salamanca s plochou pro důl.
          the_imperial_contract_example.about: >-
            Baron ještě neprovedl Posílení, takže zlatý kontrakt v nabídce pomine. Stříbrný kontrakt C71 by mu
            vynesl 1 VB (za technologii), kontrakt C09 by mu vynesl 4 VB.
          the_rabat_energize_example.about: >-
            Baronovy tratě spojují neutrální budovu v Rabatu s elektrárnou v Casablance, ve které je
            nukleum. Do elektrárny se uhlí nedostane, ale v téže síti leží Baronův důl v Meknesu.
          the_176_points_in_morocco_example.about: >-
            Baron má 85 VB, 8 tolarů a 3 dělníky. Elektrifikoval 1 laboratoř, 3 továrny a 2 rezidence.
            Destičky cílů dávají (odspodu) VB za laboratoře (1 × 2), dvojice městských budov (3 × 4), továrny (3 ×
            6) a rezidence (2 × 8). Celkem má 176 VB.
