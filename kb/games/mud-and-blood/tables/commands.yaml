title: {en: Signal commands, ru: Сигнальные команды, de: Signalbefehle, fr: Ordres par signal}
clause: mb-signal-commands
columns: {effect: {type: text, label: {en: Effect, ru: Действие, de: Wirkung, fr: Effet}}}
rows:
- {id: halt, name: {en: Halt, ru: Стоять, de: Halt, fr: Halte}, effect: {en: Stay in place, ru: Замереть на месте, de: An Ort und Stelle bleiben, fr: Rester sur place}}
- id: advance
  name: {en: Advance, ru: Вперёд, de: Vorwärts, fr: En avant}
  effect:
    en: Move forward, towards the enemy
    ru: Наступать в сторону противника
    de: Auf den Feind zu vorrücken
    fr: Avancer vers l'ennemi
- id: rally
  name: {en: Rally, ru: Сбор, de: Sammeln, fr: Ralliement}
  effect: {en: Gather around the Leader, ru: Собраться возле Лидера, de: Sich um den Anführer scharen, fr: Se rassembler autour du Chef}
- id: retreat
  name: {en: Retreat, ru: Отступление, de: Rückzug, fr: Retraite}
  effect: {en: Move away from the enemy, ru: Уходить прочь от противника, de: Sich vom Feind weg bewegen, fr: S'éloigner de l'ennemi}
