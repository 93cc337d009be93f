show: none
rows:
- id: time-advance
  name:
    en: The player triggered a time advance
    ru: Игрок вызвал сдвиг времени
    de: Der Spieler hat einen Zeitfortschritt ausgelöst
    fr: Le joueur a déclenché une avancée du temps
- {id: unit-broken, name: {en: The unit itself is broken, ru: Сам отряд дезорганизован, de: Die Einheit selbst ist gebrochen, fr: L’unité elle-même est désorganisée}}
- id: smoke-off-line
  name:
    en: The line of sight neither enters nor leaves the Smoke's hex
    ru: Линия видимости не входит в гекс с Дымом и не выходит из него
    de: Die Sichtlinie führt weder in das Hexfeld mit Rauch hinein noch daraus heraus
    fr: La ligne de vue n’entre pas dans l’hexagone de la Fumée et n’en sort pas
