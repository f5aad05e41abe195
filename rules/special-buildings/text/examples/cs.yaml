text:
  cs:
    scenarios:
      the_laboratory_example.about: >-
        Červený chce SB8, laboratoř 3. úrovně za 5 tolarů, má však jen 2 tolary a dělníka. Dotace mu přinese další 2
        tolary a pátý získá směnou dělníka. Jeho vlastní laboratoř III opouští hru, takže elektrifikace přinese dvě
        technologie 2. úrovně z SB8 místo jedné 3. úrovně.
    verbs:
      put_special.says: umístěte {building:acc} do {city:gen}
