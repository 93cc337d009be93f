show: none
rows:
- id: time-advance
  name:
    en: The player triggered a time advance
    ru: Игрок вызвал сдвиг времени
    de: Der Spieler hat einen Zeitfortschritt ausgelöst
    fr: Le joueur a déclenché une avancée du temps
- {id: unit-broken, name: {en: The unit itself is broken, ru: Сам отряд дезорганизован, de: Die Einheit selbst ist gebrochen, fr: L’unité elle-même est désorganisée}}
