text:
  pl:
    phrases:
      log:
        unseen: coś ukrytego
