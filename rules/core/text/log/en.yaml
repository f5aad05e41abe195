text:
  en:
    phrases:
      log:
        unseen: something hidden
