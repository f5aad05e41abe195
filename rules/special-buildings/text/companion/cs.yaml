with:
  solo:
    text:
      cs:
        procedures.baron_urbanize.companion:
          ask.top: >-
            Kolik vrchních budov z jeho hromádek má volnou plochu v jeho síti? Pokud lze vybranou budovu
            nahradit destičkou z nabídky urbanizace, postaví ji, má-li volný žeton urbanizace a
            {baron_special_price thaler:acc} navíc.
          unless.swap.if: Staví speciální městskou budovu a jeho vlastní opouští hru
          tell.swap: ""
        procedures.baron_energize.companion:
          unless.special.if: Elektrifikuje speciální městskou budovu
